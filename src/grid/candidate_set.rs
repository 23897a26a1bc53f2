//! A set of candidates, as one bitboard for each digit.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Candidate, Cell, CellSet, Digit, DigitSet};

/// A set of candidates. Index it by a digit to reach that digit's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// The set with no candidate.
    pub const EMPTY: CandidateSet = CandidateSet([CellSet::EMPTY; 9]);
    /// All 729 candidates.
    pub const ALL: CandidateSet = CandidateSet([CellSet::ALL; 9]);

    /// One digit in each of these cells.
    pub fn of_digit(digit: Digit, cells: CellSet) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        set[digit] = cells;
        set
    }

    /// Each of these digits in each of these cells.
    pub fn product(cells: CellSet, digits: DigitSet) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| set[digit] = cells);
        set
    }

    /// The number of candidates.
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Whether there is no candidate.
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Whether this is a member.
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    /// Whether the two sets share a member.
    pub fn intersects(&self, other: &CandidateSet) -> bool {
        !self.0.iter().zip(&other.0).fold(CellSet::EMPTY, |shared, (&a, &b)| shared | (a & b)).is_empty()
    }

    /// Whether every member is in the other set too.
    pub fn is_subset(&self, other: &CandidateSet) -> bool {
        self.0.iter().zip(&other.0).fold(CellSet::EMPTY, |outside, (&a, &b)| outside | (a - b)).is_empty()
    }

    /// Adds a candidate.
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// Takes a candidate out.
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The cells that have a member.
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The digits that have a member.
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits((0..9).fold(0, |digits, index| digits | u16::from(!self.0[index].is_empty()) << index))
    }

    /// The digits of the members in this cell.
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The first member in the order of [`iter`](Self::iter).
    pub fn first(&self) -> Option<Candidate> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    pub fn single(&self) -> Option<Candidate> {
        let digit = self.digits().single()?;
        Some(Candidate::new(self[digit].single()?, digit))
    }

    /// The members, digit by digit.
    pub fn iter(&self) -> Candidates<'_> {
        Candidates { set: self, digits: self.digits(), digit: Digit::default(), cells: CellSet::EMPTY }
    }

    /// The members in reading order: cell by cell, then by digit.
    pub fn to_vec(&self) -> Vec<Candidate> {
        // Most steps place one digit, and this spares them the walk.
        if let Some(single) = self.single() {
            return vec![single];
        }
        let (mut list, digits) = (Vec::new(), self.digits());
        for cell in self.cells() {
            list.extend(digits.iter().map(|digit| Candidate::new(cell, digit)).filter(|&member| self.contains(member)));
        }
        list
    }
}

/// The members of a [`CandidateSet`], digit by digit.
#[derive(Clone, Debug)]
pub struct Candidates<'a> {
    set: &'a CandidateSet,
    digits: DigitSet,
    digit: Digit,
    cells: CellSet,
}

impl Iterator for Candidates<'_> {
    type Item = Candidate;
    fn next(&mut self) -> Option<Candidate> {
        if self.cells.is_empty() {
            self.digit = self.digits.first()?;
            self.digits.remove(self.digit);
            self.cells = self.set[self.digit];
        }
        let cell = self.cells.first()?;
        self.cells.remove(cell);
        Some(Candidate::new(cell, self.digit))
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> CandidateSet {
        CandidateSet::of_digit(candidate.digit, candidate.cell.into())
    }
}

impl From<&[Candidate]> for CandidateSet {
    fn from(candidates: &[Candidate]) -> CandidateSet {
        candidates.iter().copied().collect()
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

macro_rules! digit_by_digit {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident) => {
        impl $assign_trait for CandidateSet {
            fn $assign(&mut self, other: CandidateSet) {
                self.0.iter_mut().zip(other.0).for_each(|(cells, others)| cells.$assign(others));
            }
        }
        impl $trait for CandidateSet {
            type Output = CandidateSet;
            fn $method(mut self, other: CandidateSet) -> CandidateSet {
                self.$assign(other);
                self
            }
        }
    };
}
digit_by_digit!(BitAnd::bitand, BitAndAssign::bitand_assign);
digit_by_digit!(BitOr::bitor, BitOrAssign::bitor_assign);
digit_by_digit!(Sub::sub, SubAssign::sub_assign);

impl Serialize for CandidateSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_vec().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CandidateSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<CandidateSet, D::Error> {
        Ok(Vec::<Candidate>::deserialize(deserializer)?.as_slice().into())
    }
}
