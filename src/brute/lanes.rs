//! The vector on which the search runs: one small set for each of the nine boxes.
//!
//! The trait's own methods are always inlined, so that they are compiled with the instructions that their caller has enabled.

use wide::u32x4;

/// The nine digits, one bit each.
pub(super) const DIGITS: u16 = 0x1ff;

/// Nine lanes of ten bits, one for each box in reading order. The tenth bit is there to take a carry.
pub(super) trait Lanes: Copy {
    /// How far apart the lanes of a band are, in bits.
    const STRIDE: usize;

    /// The vector whose bands are these words, each with three lanes from its lowest bit up.
    fn from_bands(bands: [u64; 3]) -> Self;
    fn bands(self) -> [u64; 3];
    /// The value in one lane, and zero in the others.
    fn only(lane: usize, value: u16) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    /// Adds lane by lane. No sum may pass ten bits.
    fn add(self, other: Self) -> Self;
    /// Gives each box the lane of the box to its right, wrapping round.
    fn right(self) -> Self;
    /// Gives each box the lane of the box below it, wrapping round.
    fn below(self) -> Self;
    /// A mask that passes the digits of the lanes in which this vector of digits has none.
    fn vacant(self) -> Self;
    fn is_zero(self) -> bool;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        let band = value as u64 * (1 | 1 << Self::STRIDE | 1 << (2 * Self::STRIDE));
        Self::from_bands([band; 3])
    }

    #[inline(always)]
    fn lane(self, lane: usize) -> u16 {
        (self.bands()[lane / 3] >> (lane % 3 * Self::STRIDE)) as u16 & DIGITS
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.add(Self::splat(DIGITS)))
    }
}

/// The lanes of a band side by side in a 32-bit word. The fourth word copies the first.
#[derive(Clone, Copy)]
pub(super) struct Packed(u32x4);

impl Lanes for Packed {
    const STRIDE: usize = 10;

    fn from_bands([top, middle, bottom]: [u64; 3]) -> Packed {
        Packed(u32x4::from_array([top, middle, bottom, top].map(|band| band as u32)))
    }

    fn bands(self) -> [u64; 3] {
        let [top, middle, bottom, _] = self.0.to_array();
        [top, middle, bottom].map(u64::from)
    }

    fn only(lane: usize, value: u16) -> Packed {
        let band = u32x4::from_array([0, 1, 2, 0]).simd_eq(u32x4::splat(lane as u32 / 3));
        Packed(band & u32x4::splat(u32::from(value) << (lane % 3 * Packed::STRIDE)))
    }

    fn and(self, other: Packed) -> Packed {
        Packed(self.0 & other.0)
    }

    fn or(self, other: Packed) -> Packed {
        Packed(self.0 | other.0)
    }

    fn and_not(self, other: Packed) -> Packed {
        Packed(self.0 & !other.0)
    }

    fn add(self, other: Packed) -> Packed {
        Packed(self.0 + other.0)
    }

    fn right(self) -> Packed {
        // The first lane goes to the top of the word, which drops the others, and then down to the third place.
        Packed(self.0 >> 10 | self.0 << 22 >> 2)
    }

    fn below(self) -> Packed {
        let [top, middle, bottom, _] = self.0.to_array();
        Packed(u32x4::from_array([middle, bottom, top, middle]))
    }

    fn vacant(self) -> Packed {
        let carries = Packed::splat(DIGITS + 1).0;
        let unborrowed = (carries - self.0) & carries;
        Packed(unborrowed - (unborrowed >> 9))
    }

    fn is_zero(self) -> bool {
        self.0 == u32x4::ZERO
    }
}
