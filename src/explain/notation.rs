//! The names of cells, and the pieces of forum notation. They are the same in every language.

use super::houses::{HouseSort, rank};
use crate::grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Layout};
use crate::proof::Conclusion;

/// How cells are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(bindings, derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Notation {
    /// `r1c6`: row 1, column 6.
    #[default]
    Rc,
    /// `a6`: a row letter from the top, then the column.
    A1,
}

impl Notation {
    /// The number or letter of a house among those of its kind.
    #[inline]
    pub(super) fn symbol(self, house: House) -> char {
        let first = if self == Notation::A1 && HouseSet::ROWS.contains(house) { b'a' } else { b'1' };
        char::from(first + rank(house) as u8)
    }

    /// Writes a cell's name.
    #[inline]
    pub(super) fn spell(self, layout: &Layout, cell: Cell, out: &mut String) {
        // The mask shows the compiler that a character is one byte.
        let mut push = |byte: u8| out.push(char::from(byte & 0x7f));
        let (row, column) = (layout.row_of(cell) as u8, layout.column_of(cell) as u8);
        match self {
            Notation::Rc => [b'r', b'1' + row, b'c', b'1' + column].into_iter().for_each(&mut push),
            Notation::A1 => [b'a' + row, b'1' + column].into_iter().for_each(&mut push),
        }
    }
}

/// Splits candidates into blocks of digits that have the same cells.
pub(super) fn blocks(candidates: &CandidateSet) -> impl Iterator<Item = (DigitSet, CellSet)> {
    let mut rest = candidates.digits();
    std::iter::from_fn(move || {
        let cells = candidates[rest.first()?];
        let digits = rest.iter().filter(|&digit| candidates[digit] == cells).collect();
        rest -= digits;
        Some((digits, cells))
    })
}

/// A line of forum notation as it is written.
pub(super) struct Line<'a> {
    pub out: &'a mut String,
    pub notation: Notation,
    pub layout: &'a Layout,
}

impl Line<'_> {
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    /// Writes each item, with a separator between them.
    pub fn join<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
        mut write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(separator);
            }
            write(self, item);
        }
        self
    }

    #[inline]
    pub fn digit(&mut self, digit: Digit) -> &mut Self {
        self.out.push(digit.to_char());
        self
    }

    /// `123`
    pub fn digits(&mut self, digits: DigitSet) -> &mut Self {
        self.join(digits, "", Line::digit)
    }

    #[inline]
    pub fn cell(&mut self, cell: Cell) -> &mut Self {
        self.notation.spell(self.layout, cell, self.out);
        self
    }

    /// `r12c3,r4c56` or `ab3,d56`: rows that have the same columns are written together.
    pub fn cells(&mut self, cells: CellSet) -> &mut Self {
        let (mut rest, layout) = (cells, self.layout);
        let rectangles = std::iter::from_fn(|| {
            let [first_row, ..] = layout.main_houses(rest.first()?);
            let columns = layout.any_houses(rest & layout.cells_of(first_row)) & HouseSet::COLUMNS;
            let unlike = rest ^ layout.cells_of_all(columns);
            let rows = (layout.any_houses(rest) & HouseSet::ROWS).iter();
            let rows: HouseSet = rows.filter(|&row| !unlike.intersects(layout.cells_of(row))).collect();
            rest -= layout.cells_of_all(rows);
            Some((rows, columns))
        });
        let (row_label, column_label) = if self.notation == Notation::Rc { ("r", "c") } else { ("", "") };
        self.join(rectangles, ",", |line, (rows, columns)| {
            line.text(row_label).symbols(rows).text(column_label).symbols(columns)
        })
    }

    /// `r26b3` or `row bf box 3`: beside row letters, `c` and `b` would be misread. A diagonal is `d`, and a window `w`.
    pub fn houses(&mut self, houses: HouseSet) -> &mut Self {
        let (labels, separator) = match self.notation {
            Notation::Rc => (["r", "c", "b", "b", "d", "w"], ""),
            Notation::A1 => (["row ", "col ", "box ", "region ", "diagonal ", "window "], " "),
        };
        self.join(HouseSort::split(self.layout, houses), separator, |line, (sort, houses)| {
            line.text(labels[sort as usize]).symbols(houses)
        })
    }

    fn symbols(&mut self, houses: HouseSet) -> &mut Self {
        houses.iter().for_each(|house| self.out.push(self.notation.symbol(house)));
        self
    }

    /// `(57)r1c23`
    pub fn group(&mut self, digits: DigitSet, cells: CellSet) -> &mut Self {
        self.text("(").digits(digits).text(")").cells(cells)
    }

    /// `(5)r1c23,(7)r4c4`
    pub fn candidates(&mut self, candidates: &CandidateSet) -> &mut Self {
        self.join(blocks(candidates), ",", |line, (digits, cells)| line.group(digits, cells))
    }

    /// `8 r14\c25`: a digit, the houses that need it, and those that cover its places there.
    pub fn fish(&mut self, digit: DigitSet, bases: HouseSet, covers: HouseSet) -> &mut Self {
        self.digits(digit).text(" ").houses(bases).text("\\").houses(covers)
    }

    /// `r1c2=5, r1c34<>7`
    pub fn conclusion(&mut self, conclusion: &Conclusion) -> &mut Self {
        let placed = blocks(&conclusion.placements).map(|block| ("=", block));
        let removed = blocks(&conclusion.eliminations).map(|block| ("<>", block));
        self.join(placed.chain(removed), ", ", |line, (sign, (digits, cells))| {
            line.cells(cells).text(sign).digits(digits)
        })
    }
}
