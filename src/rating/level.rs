//! The five levels into which ratings fall.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantNames};

use crate::error::{ErrorCode, SudokuError};

/// How hard a puzzle is, by its hardest step.
///
/// In a puzzle whose cages have sums, easy goes up to 2.4 and medium to 2.9, since every killer needs combinations.
///
/// ```
/// use sudoku_hints::Level;
/// assert_eq!("expert".parse(), Ok(Level::Expert));
/// assert!(Level::Hard < Level::Expert);
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, Display, EnumString, VariantNames,
)]
#[cfg_attr(bindings, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = SudokuError, parse_err_fn = unknown)]
pub enum Level {
    /// ER up to 1.5: hidden singles.
    Easy,
    /// ER up to 2.8: naked singles, pointing and claiming.
    Medium,
    /// ER up to 5.4: subsets, basic fish, wings and unique rectangles.
    Hard,
    /// ER up to 8.4: chains.
    Expert,
    /// ER above 8.4: nets.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

    /// The name by which it is parsed, displayed and serialized, such as `easy`.
    pub const fn name(self) -> &'static str {
        Level::VARIANTS[self as usize]
    }

    /// The highest ER of the level, in tenths.
    pub(crate) const fn ceiling(self) -> u8 {
        [15, 28, 54, 84, u8::MAX][self as usize]
    }

    /// The ratings of the level, in tenths, for a puzzle with or without sums.
    pub(crate) fn ratings(self, has_sums: bool) -> RangeInclusive<u8> {
        let ceiling = |level: Level| match level {
            Level::Easy if has_sums => 24,
            Level::Medium if has_sums => 29,
            _ => level.ceiling(),
        };
        let below = Level::ALL.into_iter().rfind(|&level| level < self);
        below.map_or(0, |level| ceiling(level) + 1)..=ceiling(self)
    }

    /// The level of an ER in tenths.
    pub(crate) fn of(tenths: u8) -> Level {
        Level::ALL.into_iter().find(|level| tenths <= level.ceiling()).unwrap_or(Level::Extreme)
    }
}

fn unknown(name: &str) -> SudokuError {
    let message = format!("\"{name}\" is not a level. The levels are easy, medium, hard, expert and extreme.");
    SudokuError::new(ErrorCode::InvalidArgument, message)
}
