//! What each subcommand does with one puzzle.

use std::ops::ControlFlow;

use serde::Serialize;
use sudoku_hints::{
    Conclusion, Detail, ErrorCode, Form, GenerateOptions, Grade, Locale, Options, Problem, ProblemKind, Setup,
    SolveResult, Solver, Status, Step, SudokuError, format, next_step, rate_with_budget, try_count_solutions,
    try_format,
};

use crate::arguments::Solve;
use crate::report::{Exit, Output, Report};
use crate::{grid, moves, rules};

pub fn solve(setup: &Setup, solver: &Solver, options: &Options, arguments: &Solve, report: &mut Report) {
    let (style, notation, locale, mut steps) = (report.style, options.notation, &options.locale, Vec::new());
    let is_translated = *locale != Locale::default();
    let outcome = solver.run(setup, arguments.max_iterations, &mut |position, deduction| {
        report.log(2, || deduction.brief(position, notation).notation);
        match (style.output, options.steps) {
            (_, Detail::None) => {}
            (Output::Json, Detail::Brief) => steps.push(deduction.brief_in(position, notation, locale)),
            (Output::Json, Detail::Full) => steps.push(deduction.explain_in(position, notation, locale)),
            (Output::Text, _) => {
                if is_translated {
                    report.out += &line_of(&deduction.brief_in(position, notation, locale));
                } else {
                    deduction.write_notation(position, notation, &mut report.out);
                }
                report.out.push('\n');
                if arguments.explain {
                    report.out += "    ";
                    report.text(&deduction.explain_in(position, notation, locale).explanation.unwrap_or_default());
                }
            }
        }
        ControlFlow::Continue(())
    });
    report.exit_with(if outcome.status == Status::Solved { Exit::Done } else { Exit::Unsolved });
    let summary = || match (&outcome.problem, outcome.iterations) {
        (Some(problem), _) => invalid(problem),
        (None, count) => format!("{} after {count} step{}", ending(outcome.status), if count == 1 { "" } else { "s" }),
    };
    report.log(1, summary);
    if style.output == Output::Json {
        return report.json(&SolveResult::new(outcome, steps));
    }
    report.out += &summary();
    if style.is_rich() {
        report.out.push('\n');
        report.text(&grid::draw(&outcome.position, None, style.has_colour));
    } else if outcome.problem.is_some() {
        report.out.push('\n');
    } else {
        report.out += ": ";
        report.text(&outcome.position.values_line());
    }
}

/// A step's notation, with the technique's name in the chosen language.
fn line_of(step: &Step) -> String {
    let (_, pattern) = step.notation.split_once(": ").unwrap_or_default();
    format!("{}: {pattern}", step.name)
}

fn ending(status: Status) -> &'static str {
    match status {
        Status::Solved => "Solved",
        Status::Stuck => "Stuck",
        Status::OutOfBudget => "Out of budget",
        Status::MultipleSolutions => "Several solutions remain",
        _ => "Stopped",
    }
}

fn invalid(problem: &Problem) -> String {
    let verdict = if problem.kind == ProblemKind::Uncounted { ending(Status::OutOfBudget) } else { "Invalid" };
    format!("{verdict}: {}", problem.message)
}

pub fn hint(setup: &Setup, options: &Options, explains: bool, report: &mut Report) {
    let result = match next_step(setup, options) {
        Ok(result) => result,
        Err(error) => return report.error(&error, Exit::Wrong),
    };
    report.exit_with(if matches!(result.status, Status::Step | Status::Solved) { Exit::Done } else { Exit::Unsolved });
    let summary = match (&result.step, &result.problem) {
        (Some(step), _) => line_of(step),
        (_, Some(problem)) => invalid(problem),
        _ => format!("{}: there is no next step", ending(result.status)),
    };
    report.log(1, || summary.clone());
    if report.style.output == Output::Json {
        return report.json(&result);
    }
    let is_rich = report.style.is_rich();
    if is_rich {
        report.out += &grid::draw(setup, result.step.as_ref(), report.style.has_colour);
    }
    report.text(&summary);
    if let Some(explanation) = result.step.and_then(|step| step.explanation).filter(|_| explains || is_rich) {
        report.text(&if is_rich { explanation + "\n" } else { format!("    {explanation}") });
    }
}

pub fn judge(setup: &Setup, played: &Conclusion, options: &Options, explains: bool, report: &mut Report) {
    let played = match moves::on_grid(played, rules::size_of(setup)) {
        Ok(played) => played,
        Err(message) => return report.fault(ErrorCode::InvalidArgument, &message, Exit::Wrong),
    };
    let judgement = match sudoku_hints::judge(setup, &played, options) {
        Ok(judgement) => judgement,
        Err(error) => return report.error(&error, Exit::Wrong),
    };
    report.exit_with(if judgement.right { Exit::Done } else { Exit::Unsolved });
    let verdict = if judgement.right { "Right" } else { "Wrong" };
    let summary = match (&judgement.problem, judgement.status) {
        (Some(problem), _) => invalid(problem),
        (_, Status::Solved) => verdict.into(),
        (_, status) => format!("{verdict}, but the steps do not show it: {}", ending(status).to_lowercase()),
    };
    report.log(1, || summary.clone());
    if report.style.output == Output::Json {
        return report.json(&judgement);
    }
    for step in &judgement.steps {
        report.text(&line_of(step));
        if let Some(explanation) = step.explanation.as_ref().filter(|_| explains) {
            report.text(&format!("    {explanation}"));
        }
    }
    report.text(&summary);
}

pub fn rate(setup: &Setup, budget: Option<u64>, report: &mut Report) {
    let rating = budget.map_or_else(|| sudoku_hints::rate(setup), |budget| rate_with_budget(setup, budget));
    measurement(rating, || setup.givens_line(), |rating| format!("ED={rating} {}", rating.level), report);
}

pub fn grade(setup: &Setup, options: &Options, report: &mut Report) {
    let summary = |grade: &Grade| format!("{} {} {}", grade.difficulty, grade.level, grade.hardest);
    measurement(sudoku_hints::grade(setup, options), || setup.givens_line(), summary, report);
}

pub fn count(setup: &Setup, limit: usize, report: &mut Report) {
    let summary = |&count: &usize| match count {
        _ if count == limit => format!("{count} or more solutions"),
        1 => "1 solution".into(),
        _ => format!("{count} solutions"),
    };
    measurement(try_count_solutions(setup, limit), || setup.values_line(), summary, report);
}

/// Reports something that was measured of a grid. In text it takes one line, after the grid's cells.
fn measurement<T: Serialize>(
    result: Result<T, SudokuError>,
    cells: impl Fn() -> String,
    summary: impl Fn(&T) -> String,
    report: &mut Report,
) {
    let result = match result {
        Ok(result) => result,
        Err(error) => return report.error(&error, Exit::Unsolved),
    };
    report.log(1, || summary(&result));
    match report.style.output {
        Output::Json => report.json(&result),
        Output::Text => report.text(format!("{} {}", cells(), summary(&result)).trim_end()),
    }
}

pub fn convert(setup: &Setup, report: &mut Report) {
    let has_marks = setup.candidates() != setup.without_marks().candidates();
    write(setup, if has_marks { Form::PencilMarks } else { Form::Grid }, report);
}

pub fn generate(options: &GenerateOptions, number: usize, report: &mut Report) {
    let mut options = options.clone();
    options.seed = options.seed.wrapping_add(number as u64);
    match sudoku_hints::generate(&options) {
        Ok(setup) => write(&setup, if options.technique.is_some() { Form::Hodoku } else { Form::Line }, report),
        Err(error) => {
            report.error(&error, if error.code() == ErrorCode::GenerationFailed { Exit::Unsolved } else { Exit::Wrong })
        }
    }
}

fn write(setup: &Setup, usual: Form, report: &mut Report) {
    report.log(1, || format!("{} givens", setup.givens().len()));
    let written = match (report.style.output, report.style.form) {
        (_, Some(form)) => try_format(setup, form),
        (Output::Json, None) => Ok(format(setup, Form::Json)),
        // Where the usual form cannot hold the rules, this is JSON.
        (Output::Text, None) => Ok(format(setup, usual)),
    };
    match written {
        Err(error) => report.error(&error, Exit::Wrong),
        Ok(text) if report.style.output == Output::Json && report.style.form.is_some_and(|form| form != Form::Json) => {
            report.json(&text)
        }
        Ok(text) => {
            report.text(&text);
            if text.contains('\n') {
                report.out.push('\n');
            }
        }
    }
}
