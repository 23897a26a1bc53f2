//! The command line.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;

use clap::{ArgAction, Args, ColorChoice, Parser, Subcommand, ValueEnum};
use sudoku_hints::{
    Conclusion, Detail, Difficulty, Form, GenerateOptions, Level, Locale, Notation, Options, Path, Rules, Solver,
    SudokuError, Symmetry, Technique,
};

use crate::input::Source;
use crate::report::{Output, printable};
use crate::{moves, rules};

const EXIT_STATUS: &str = "Exit status: 0 all solved, 1 some not solved, 2 wrong call or unreadable input.";

/// Solves sudokus as a person does, and shows why.
#[derive(Parser)]
#[command(name = "sudoku-hints", version, after_help = EXIT_STATUS)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// What to print [default: text on a terminal, otherwise a line of JSON for each puzzle]
    #[arg(long, short, global = true, display_order = 90)]
    pub output: Option<Output>,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short = 'j', global = true, value_name = "N", display_order = 91)]
    pub threads: Option<NonZeroUsize>,
    /// Whether text has colour
    #[arg(long, alias = "colour", global = true, value_name = "WHEN", default_value = "auto", display_order = 92)]
    pub color: ColorChoice,
    /// Log each puzzle to standard error; twice, each step too
    #[arg(long, short, global = true, action = ArgAction::Count, display_order = 93)]
    pub verbose: u8,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve step by step
    Solve(Solve),
    /// Show the easiest next step
    Hint {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        search: Search,
        /// In text, add the explanation, as a terminal always does
        #[arg(long)]
        explain: bool,
    },
    /// Say whether a move is right, with the steps that lead to it or refute it
    #[command(mut_arg("input", |input| input.index(1).required(true).help("The grid from before the move")))]
    Judge {
        #[command(flatten)]
        source: Source,
        /// r1c2=5 places a digit, and r3c4-7 or 'r3c4<>7' removes one
        #[arg(value_name = "MOVE", index = 2, required = true, value_parser = moves::read)]
        moves: Vec<Conclusion>,
        #[command(flatten)]
        search: Search,
        /// In text, put each step's explanation under it
        #[arg(long)]
        explain: bool,
    },
    /// Rate a classic puzzle on the Sudoku Explainer scale: ER, EP, ED and a level
    Rate {
        #[command(flatten)]
        source: Source,
        /// The work allowed for one puzzle; counted, not timed
        #[arg(long, value_name = "N")]
        budget: Option<u64>,
    },
    /// Say what the hints' own path takes, under any rules: a level, the hardest step and the techniques
    Grade {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        search: Search,
    },
    /// Count solutions
    Count {
        #[command(flatten)]
        source: Source,
        /// Stop counting here
        #[arg(long, value_name = "N", default_value = "2")]
        limit: usize,
    },
    /// Write puzzles in another form
    Convert {
        #[command(flatten)]
        source: Source,
        #[arg(long, short, aliases = ["form", "format"], value_name = "FORM", help = form_help())]
        to: Option<Form>,
    },
    /// Make puzzles with exactly one solution
    Generate(Box<Generate>),
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub source: Source,
    /// Stop after this many steps
    #[arg(long, alias = "max_iterations", value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number)]
    pub max_iterations: Option<usize>,
    /// Put the steps in the JSON; brief ones have no clues, explanation, scene or proof
    #[arg(long, alias = "return_steps", value_name = "DETAIL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "full")]
    return_steps: Option<Detail>,
    /// The easiest step each time, or few hard steps (slower)
    #[arg(long, default_value = "easiest")]
    pub path: Path,
    /// In text, put each step's explanation under it
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub struct Search {
    /// Technique ids, families or presets (default, all, analyzer), with commas, tried in this order
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "default")]
    techniques: Vec<String>,
    /// The same names, taken out
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    exclude: Vec<String>,
    /// Name cells as r1c6 or as a6
    #[arg(long, default_value = "rc")]
    notation: Notation,
    /// The language of names and explanations: en, de, es, fr, ja or zh
    #[arg(long, default_value = "en", value_parser = Locale::built_in)]
    lang: Locale,
    /// The work allowed for finding one step; counted, not timed
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
}

#[derive(Args)]
pub struct Generate {
    /// How many puzzles
    #[arg(long, short = 'n', value_name = "N", default_value = "1")]
    pub count: usize,
    /// easy, medium, hard, expert or extreme [default: any]
    #[arg(long)]
    level: Option<Level>,
    /// Make a position in which this technique is the easiest step
    #[arg(long, value_name = "ID")]
    technique: Option<String>,
    /// none, rotational, quarter-turn, horizontal, vertical, diagonal, anti-diagonal or full
    #[arg(long)]
    symmetry: Option<Symmetry>,
    /// The first puzzle's seed; each later one takes the next number [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "RULES", value_parser = rules::read, help = rules::HELP)]
    rules: Option<Rules>,
    /// Lay out cages
    #[arg(long)]
    killer: bool,
    /// Lay out regions in place of the boxes
    #[arg(long)]
    jigsaw: bool,
    /// Technique ids, families or presets, with commas, that are enough to finish it
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solvable_by: Option<Vec<String>>,
    /// The same names; without any one of them it cannot be finished
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    needs: Vec<String>,
    /// The fewest givens
    #[arg(long, value_name = "N")]
    min_givens: Option<usize>,
    /// The most givens
    #[arg(long, value_name = "N")]
    max_givens: Option<usize>,
    /// The lowest ER of a classic puzzle, or difficulty of a variant's grade
    #[arg(long, value_name = "RATING", value_parser = rating)]
    min_rating: Option<Difficulty>,
    /// The highest
    #[arg(long, value_name = "RATING", value_parser = rating)]
    max_rating: Option<Difficulty>,
    #[arg(long, short, aliases = ["form", "format"], value_name = "FORM", help = form_help())]
    pub to: Option<Form>,
}

fn whole_number(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "a whole number from 0 up is needed")
}

fn rating(text: &str) -> Result<Difficulty, &'static str> {
    let tenths = text.parse::<f64>().ok().map(|rating| rating * 10.0);
    let whole = tenths.filter(|tenths| *tenths >= 0.0 && (tenths - tenths.round()).abs() < 1e-6);
    whole
        .map(|tenths| Difficulty::from_tenths(tenths.round() as u8))
        .ok_or("a rating in tenths, such as 4.2, is needed")
}

fn trimmed(names: &[String]) -> Vec<String> {
    names.iter().map(|name| name.trim().to_owned()).collect()
}

fn form_help() -> String {
    format!("The form to write: {}", Form::all().map(Form::name).collect::<Vec<_>>().join(", "))
}

impl Arguments {
    /// Parses the command line, or exits with its fault.
    pub fn from_command_line() -> Arguments {
        let mut words: Vec<OsString> = Vec::new();
        for word in std::env::args_os() {
            let is_steps_flag = |flag: &&mut OsString| *flag == "--return-steps" || *flag == "--return_steps";
            let text = word.to_str().unwrap_or_default();
            match words.last_mut().filter(is_steps_flag) {
                // The value is optional, so clap would take it for the input.
                Some(flag) if Detail::from_str(text, false).is_ok() => flag.push(format!("={text}")),
                // A puzzle may start with a dash for a blank or a rule. A byte-order mark hides it from clap.
                _ if starts_with_dashed_cells(text) => words.push(format!("\u{feff}{text}").into()),
                _ => words.push(word),
            }
        }
        Arguments::try_parse_from(&words).unwrap_or_else(|error| {
            // clap repeats a wrong argument as it is, so it is asked about one that is safe to print.
            let safe_words = words.iter().map(|word| printable(&word.to_string_lossy()));
            Arguments::try_parse_from(safe_words).err().unwrap_or(error).exit()
        })
    }
}

fn starts_with_dashed_cells(word: &str) -> bool {
    word.len() > 30 && word.starts_with('-') && !word.bytes().take(3).any(|byte| byte.is_ascii_alphabetic())
}

impl Solve {
    /// Text shows the steps unless asked not to, and JSON only if asked to.
    pub fn detail(&self, output: Output) -> Detail {
        self.return_steps.unwrap_or(if output == Output::Json { Detail::None } else { Detail::Brief })
    }
}

impl Search {
    /// Fails at once on an unknown name, and not for each puzzle.
    pub fn options(&self) -> Result<Options, SudokuError> {
        let mut options = Options::default();
        options.techniques = trimmed(&self.techniques);
        options.exclude = trimmed(&self.exclude);
        options.budget = self.budget.unwrap_or(options.budget);
        options.locale = self.lang.clone();
        options.notation = self.notation;
        Solver::from_options(&options).map(|_| options)
    }
}

impl Generate {
    pub fn options(&self) -> Result<GenerateOptions, String> {
        if let Some(id) = self.technique.as_deref().filter(|id| Technique::by_id(id).is_none()) {
            return Err(format!("\"{id}\" is not the id of a technique, such as x-wing"));
        }
        let mut options = GenerateOptions::default();
        options.level = self.level;
        options.technique = self.technique.clone();
        options.symmetry = self.symmetry;
        options.rules = self.rules.clone().unwrap_or_default();
        (options.killer, options.jigsaw) = (self.killer, self.jigsaw);
        (options.solvable_by, options.needs) = (self.solvable_by.as_deref().map(trimmed), trimmed(&self.needs));
        (options.min_givens, options.max_givens) = (self.min_givens, self.max_givens);
        (options.min_rating, options.max_rating) = (self.min_rating, self.max_rating);
        // Short enough to be exact in JavaScript, long enough that two batches share no puzzle.
        options.seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 16);
        Ok(options)
    }
}
