//! The families into which techniques fall.

use serde::Serialize;
use strum::VariantNames;

/// A group of related techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[cfg_attr(bindings, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// A cell with one digit, or a digit with one place.
    Singles,
    /// A box and a line.
    Intersections,
    /// Naked and hidden pairs, triples and quads.
    Subsets,
    /// One digit in N houses, covered by N others.
    Fish,
    /// Other patterns in one digit.
    SingleDigit,
    /// A few cells with few candidates.
    Wings,
    /// Patterns that would give a second solution.
    Uniqueness,
    /// Two-colour logic over all digits.
    Mutex,
    /// Alternating inference chains and loops.
    Chains,
    /// Almost-locked sets.
    Als,
    /// Large patterns found in the hardest puzzles.
    Exotic,
    /// Case splits whose branches are plain chains.
    Forcing,
    /// The last resort: branching consequences of an assumption.
    Nets,
    /// Killer cages and the sums that follow from them.
    Cages,
    /// Patterns that need jigsaw regions, diagonals, windows, or knight's or king's moves.
    Geometry,
}

impl Family {
    /// The name by which options select the family.
    pub const fn id(self) -> &'static str {
        Family::VARIANTS[self as usize]
    }
}
