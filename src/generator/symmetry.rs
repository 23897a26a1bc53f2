//! The symmetries that the pattern of givens can have.

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::error::{ErrorCode, SudokuError};
use crate::grid::{Cell, CellSet, Layout};

/// A symmetry of the cells that hold givens.
///
/// ```
/// use sudoku_hints::Symmetry;
/// assert_eq!("quarter-turn".parse(), Ok(Symmetry::QuarterTurn));
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, Display, EnumString, VariantArray, VariantNames,
)]
#[cfg_attr(bindings, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = SudokuError, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Symmetry {
    /// Givens go anywhere.
    None,
    /// The same after a half turn, as in newspapers.
    #[strum(to_string = "rotational", serialize = "rotate180", serialize = "half-turn")]
    Rotational,
    /// The same after a quarter turn.
    #[strum(to_string = "quarter-turn", serialize = "rotate90")]
    QuarterTurn,
    /// Mirrored in the horizontal axis: the top reflects the bottom.
    #[strum(to_string = "horizontal", serialize = "flip")]
    Horizontal,
    /// Mirrored in the vertical axis: the left reflects the right.
    #[strum(to_string = "vertical", serialize = "mirror")]
    Vertical,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
    /// Mirrored in the diagonal from the top right.
    AntiDiagonal,
    /// All of these at once.
    #[strum(to_string = "full", serialize = "dihedral")]
    Full,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &'static [Symmetry] = <Symmetry as VariantArray>::VARIANTS;

    /// The name by which it is parsed, displayed and serialized, such as `quarter-turn`.
    pub const fn name(self) -> &'static str {
        <Symmetry as VariantNames>::VARIANTS[self as usize]
    }

    /// The sets of cells that hold givens together or not at all.
    pub(super) fn orbits(self, layout: &Layout) -> Vec<CellSet> {
        let orbit = |cell| Some(self.images(layout, cell).collect::<CellSet>()).filter(|it| it.first() == Some(cell));
        layout.cells().iter().filter_map(orbit).collect()
    }

    /// The cell's image under each motion, in an order that is the same for every cell.
    pub(super) fn images(self, layout: &Layout, cell: Cell) -> impl Iterator<Item = Cell> {
        // The eight motions of a square: bit 0 flips the rows, bit 1 flips the columns, and bit 2 transposes.
        let motions: &[u8] = match self {
            Symmetry::None => &[0],
            Symmetry::Rotational => &[0, 3],
            Symmetry::QuarterTurn => &[0, 3, 5, 6],
            Symmetry::Horizontal => &[0, 1],
            Symmetry::Vertical => &[0, 2],
            Symmetry::Diagonal => &[0, 4],
            Symmetry::AntiDiagonal => &[0, 7],
            Symmetry::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        motions.iter().map(move |&motion| {
            let flip = |line: usize, flipped: u8| if flipped == 0 { line } else { layout.size() - 1 - line };
            let (row, column) = (flip(layout.row_of(cell), motion & 1), flip(layout.column_of(cell), motion & 2));
            if motion & 4 == 0 { layout.cell_at(row, column) } else { layout.cell_at(column, row) }
        })
    }
}

fn unknown(name: &str) -> SudokuError {
    let expected = "none, rotational, quarter-turn, horizontal, vertical, diagonal, anti-diagonal or full";
    SudokuError::new(ErrorCode::InvalidArgument, format!("unknown symmetry \"{name}\": expected {expected}"))
}
