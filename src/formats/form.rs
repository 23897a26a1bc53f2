//! The forms that can be written, and their names.

use std::str::FromStr;

use super::programs::{coach, exchange, f_puzzles, hodoku, solo, sudokuwiki};
use super::refusal::quoted;
use super::write;
use crate::error::{ErrorCode, SudokuError};
use crate::grid::{Rules, Setup};

/// A way to write a puzzle. Each keeps as much of a game as it has room for.
///
/// The first three hold a plain grid of any size. The others hold only a classic puzzle, unless they say more.
///
/// ```
/// use sudoku_hints::Form;
/// assert_eq!("pencil-marks".parse(), Ok(Form::PencilMarks));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A character for each cell, with `.` for an open cell. Placed digits read back as givens.
    Line,
    /// The rows in a frame. Placed digits read back as givens.
    Grid,
    /// The grid of pencil marks that forums use. Placed digits read back as givens.
    PencilMarks,
    /// 729 characters, nine for each cell. Placed digits read back as givens.
    Candidates,
    /// A line of a HoDoKu library. It keeps everything.
    Hodoku,
    /// A `.sdk` file. It keeps givens apart from placed digits, and has no pencil marks.
    Sdk,
    /// The `Position` of the JavaScript API. It holds any rules, and keeps everything.
    Json,
    /// A link to the SudokuWiki solver. It keeps everything.
    SudokuWiki,
    /// A link to the sudoku.coach solver. It keeps everything.
    SudokuCoach,
    /// A link to play at Sudoku Exchange. Placed digits read back as givens.
    SudokuExchange,
    /// A link to f-puzzles. It holds any rules, keeps givens apart from placed digits, and has no pencil marks.
    FPuzzles,
    /// The JSON inside a link to f-puzzles.
    FPuzzlesJson,
    /// The same JSON in a link to play at SudokuPad.
    SudokuPad,
    /// A game id of Solo, which has jigsaws, diagonals and killers too. Placed digits read back as givens.
    Solo,
}

/// Each form's name, its aliases without punctuation, its writer and the rules that it holds, in the order of the enum.
const FORMS: [(Form, &str, &[&str], Writer, Holds); 14] = [
    (Form::Line, "line", &["81", "string", "oneline", "sdm"], write::line, is_plain),
    (Form::Grid, "grid", &["ascii", "text"], write::grid, is_plain),
    (Form::PencilMarks, "pencilmarks", MARKS_ALIASES, write::pencil_marks, is_plain),
    (Form::Candidates, "candidates", &["729", "candidates729", "729candidates", "sukaku"], write::slots, is_classic),
    (Form::Hodoku, "hodoku", &["library", "hodokulibrary"], hodoku::write, is_classic),
    (Form::Sdk, "sdk", &["sdkfile"], write::sdk, is_classic),
    (Form::Json, "json", &["position"], write::json, is_any),
    (Form::SudokuWiki, "sudokuwiki", &["link", "url", "wiki", "s9b"], sudokuwiki::write_link, is_classic),
    (Form::SudokuCoach, "sudokucoach", &["coach"], coach::write_link, is_classic),
    (Form::SudokuExchange, "sudokuexchange", &["exchange"], exchange::write_link, is_classic),
    (Form::FPuzzles, "fpuzzles", &[], f_puzzles::write_link, is_any),
    (Form::FPuzzlesJson, "fpuzzlesjson", &[], f_puzzles::write_json, is_any),
    (Form::SudokuPad, "sudokupad", &[], f_puzzles::write_pad_link, is_any),
    (Form::Solo, "solo", &["soloid"], solo::write, solo::holds),
];
const MARKS_ALIASES: &[&str] =
    &["marks", "pm", "forum", "pencilmark", "pencilmarkgrid", "pmgrid", "marksgrid", "pencil"];

type Writer = fn(&Setup) -> String;
type Holds = fn(&Setup) -> bool;

fn is_classic(setup: &Setup) -> bool {
    setup.rules().is_none()
}

/// Whether it has no rule but its size.
fn is_plain(setup: &Setup) -> bool {
    setup.rules().is_none_or(|rules| *rules == Rules { size: rules.size, ..Rules::default() })
}

fn is_any(_: &Setup) -> bool {
    true
}

/// Writes a puzzle in a form that [`parse`](super::parse) reads back. The text has no final line end.
///
/// A rule is never dropped: where the form cannot hold the puzzle's, this writes [`Form::Json`] and [`try_format`] fails.
///
/// ```
/// use sudoku_hints::{Form, Setup, format};
/// let setup: Setup = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let grid = format(&setup, Form::Grid);
/// assert_eq!(grid.lines().nth(1), Some("| 5 3 . | . 7 . | . . . |"));
/// assert_eq!(grid.parse(), Ok(setup));
/// # Ok::<(), sudoku_hints::SudokuError>(())
/// ```
pub fn format(setup: &Setup, form: Form) -> String {
    try_format(setup, form).unwrap_or_else(|_| write::json(setup))
}

/// As [`format()`], but a form that cannot hold the puzzle's rules is an error, which names those that can.
pub fn try_format(setup: &Setup, form: Form) -> Result<String, SudokuError> {
    let (_, name, _, write, holds) = FORMS[form as usize];
    if holds(setup) {
        return Ok(write(setup));
    }
    let others: Vec<&str> = FORMS.iter().filter(|(.., holds)| holds(setup)).map(|(_, name, ..)| *name).collect();
    let message =
        format!("the form {name} cannot hold this puzzle's rules; the forms that can are {}", others.join(", "));
    Err(SudokuError::new(ErrorCode::InvalidArgument, message))
}

impl Form {
    /// Every form.
    pub fn all() -> impl Iterator<Item = Form> {
        FORMS.iter().map(|&(form, ..)| form)
    }

    /// The name by which the command and the JavaScript API know the form.
    pub fn name(self) -> &'static str {
        let (_, name, ..) = FORMS[self as usize];
        name
    }
}

impl FromStr for Form {
    type Err = SudokuError;

    /// Reads a name or an alias, ignoring case and punctuation.
    fn from_str(name: &str) -> Result<Form, SudokuError> {
        let mut plain = name.to_ascii_lowercase().replace([' ', '_', '.', '-'], "");
        // Beside the name of a site, `url` and `link` add nothing.
        if name.len() > "link".len() {
            plain = plain.replace("url", "").replace("link", "");
        }
        let found = FORMS.iter().find(|(_, name, aliases, ..)| *name == plain || aliases.contains(&plain.as_str()));
        found.map(|&(form, ..)| form).ok_or_else(|| {
            let names = Form::all().map(Form::name).collect::<Vec<_>>().join(", ");
            let message = format!("{} is not a form; the forms are {names}", quoted(name));
            SudokuError::new(ErrorCode::InvalidArgument, message)
        })
    }
}
