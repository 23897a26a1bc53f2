//! The `sudoku-hints` command.

mod arguments;
mod batch;
mod grid;
mod input;
mod jobs;
mod moves;
mod picture;
mod progress;
mod report;
mod rules;

use std::error::Error;
use std::io::{IsTerminal, stdout};
use std::process::ExitCode;
use std::time::Instant;

use arguments::{Arguments, Command};
use batch::Batch;
use clap::ColorChoice;
use report::{Exit, Output, Report, Style};
use sudoku_hints::{Form, Setup, Solver};

fn main() -> ExitCode {
    let arguments = Arguments::from_command_line();
    run(&arguments).unwrap_or_else(|error| report::fail(&error.to_string())).into()
}

fn run(arguments: &Arguments) -> Result<Exit, Box<dyn Error>> {
    let style = style(arguments);
    let batch = Batch::new(arguments.threads, style)?;
    let started = Instant::now();
    let for_each = |source: &input::Source, job: &(dyn Fn(&Setup, &mut Report) + Sync)| {
        let (mut puzzles, progress) = source.open()?;
        let work = |puzzle, report: &mut Report| match puzzle {
            Ok(setup) => job(&setup, report),
            Err(error) => report.error(&error, Exit::Wrong),
        };
        Ok::<_, String>(batch.run(|most| input::take(&mut puzzles, most), progress, work))
    };
    let tally = match &arguments.command {
        Command::Solve(solve) => {
            let mut options = solve.search.options()?;
            (options.steps, options.path) = (solve.detail(style.output), solve.path);
            let solver = Solver::from_options(&options)?;
            for_each(&solve.source, &|setup, report| jobs::solve(setup, &solver, &options, solve, report))?
        }
        Command::Hint { source, search, explain } => {
            let options = search.options()?;
            for_each(source, &|setup, report| jobs::hint(setup, &options, *explain, report))?
        }
        Command::Judge { source, moves, search, explain } => {
            let (played, options) = (moves::together(moves), search.options()?);
            for_each(source, &|setup, report| jobs::judge(setup, &played, &options, *explain, report))?
        }
        Command::Rate { source, budget } => for_each(source, &|setup, report| jobs::rate(setup, *budget, report))?,
        Command::Grade { source, search } => {
            let options = search.options()?;
            for_each(source, &|setup, report| jobs::grade(setup, &options, report))?
        }
        Command::Count { source, limit } => for_each(source, &|setup, report| jobs::count(setup, *limit, report))?,
        Command::Convert { source, .. } => for_each(source, &jobs::convert)?,
        Command::Generate(generate) => {
            let options = generate.options()?;
            if style.verbosity > 0 {
                report::note(&format!("seed {}", options.seed));
            }
            let (mut numbers, progress) = (0..generate.count, progress::Progress::on_terminal(|| Some(generate.count)));
            let take = |most| numbers.by_ref().take(most).map(|number| (number + 1, number)).collect();
            batch.run(take, progress, |number, report| jobs::generate(&options, number, report))
        }
    };
    if style.verbosity > 0 {
        let (puzzles, threads, seconds) = (tally.puzzles, batch.threads(), started.elapsed().as_secs_f64());
        report::note(&format!("puzzles: {puzzles}, threads: {threads}, seconds: {seconds:.3}"));
    }
    Ok(tally.exit)
}

fn style(arguments: &Arguments) -> Style {
    let is_terminal = stdout().is_terminal();
    let (form, is_generating) = match &arguments.command {
        Command::Convert { to, .. } => (*to, false),
        Command::Generate(generate) => (generate.to, true),
        _ => (None, false),
    };
    // To ask for a form is to ask for its text, wherever the output goes.
    let wants_text = form.map_or(is_terminal, |form| form != Form::Json);
    let has_colour = match arguments.color {
        ColorChoice::Auto => is_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        choice => choice == ColorChoice::Always,
    };
    Style {
        output: arguments.output.unwrap_or(if wants_text { Output::Text } else { Output::Json }),
        form,
        is_terminal,
        has_colour,
        has_lines: !is_generating,
        verbosity: arguments.verbose,
    }
}
