//! The error for a wrong call. A fault in a puzzle is a result, not an error.

/// A wrong call: unreadable text, an unknown technique, a request that cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SudokuError {
    code: ErrorCode,
    message: String,
}

/// What kind of wrong call it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(bindings, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The text or data is not a sudoku in any known form.
    InvalidGrid,
    /// The input is past a stated limit.
    TooLarge,
    /// An argument or option has the wrong type or value.
    InvalidArgument,
    /// A name is not a technique, a family or a preset.
    UnknownTechnique,
    /// A step is malformed, or cannot be applied to this grid.
    InvalidStep,
    /// The puzzle has a duplicate digit, no solution, or a player's mistake.
    InvalidPuzzle,
    /// The call needs a puzzle with exactly one solution.
    MultipleSolutions,
    /// The work allowed ran out before there was an answer.
    OutOfBudget,
    /// No puzzle that meets the request was found.
    GenerationFailed,
}

impl SudokuError {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> SudokuError {
        SudokuError { code, message: message.into() }
    }

    /// What kind of wrong call it was.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// A sentence that names the cause.
    pub fn message(&self) -> &str {
        &self.message
    }
}
