//! The options of a call.

use crate::explain::{Locale, Notation};

/// The work allowed for one step unless the options say otherwise. It is enough for the hardest puzzles known.
pub const DEFAULT_BUDGET: u64 = 100_000_000;

/// How to solve, and how to report it. Start from `Options::default()` and set the fields that you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Technique ids, families and presets (`default`, `all`, `analyzer`), tried in this order.
    pub techniques: Vec<String>,
    /// The same names, taken out.
    pub exclude: Vec<String>,
    /// How cells are named.
    pub notation: Notation,
    /// The language of the words.
    pub locale: Locale,
    /// The work allowed for finding one step. It is counted, not timed, so results repeat.
    pub budget: u64,
    /// How much each step of a solve carries.
    pub steps: Detail,
    /// Which path a solve takes.
    pub path: Path,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            techniques: vec!["default".into()],
            exclude: Vec::new(),
            notation: Notation::default(),
            locale: Locale::default(),
            budget: DEFAULT_BUDGET,
            steps: Detail::default(),
            path: Path::default(),
        }
    }
}

impl Options {
    /// The default options with these technique ids, families or presets.
    pub fn with_techniques(names: &[&str]) -> Options {
        Options { techniques: names.iter().map(|&name| name.into()).collect(), ..Options::default() }
    }
}

/// How much a step carries. On an easy puzzle, words and scenes cost more than the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(bindings, derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Detail {
    /// Everything.
    #[default]
    Full,
    /// No clues, explanation, scene or proof.
    Brief,
    /// No steps are returned.
    None,
}

/// Which of the many ways through a puzzle a solve takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(bindings, derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Path {
    /// The easiest step each time: what repeated hints give.
    #[default]
    Easiest,
    /// Few hard steps, none harder than the easiest path's hardest. It looks ahead, and is much slower.
    Short,
}
