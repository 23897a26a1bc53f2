//! A fish's victims, name and proof.

use crate::grid::{CandidateSet, CellSet, Digit, House, HouseSet, Layout, Unit};
use crate::proof::{Conclusion, Count, Part, Proof, Truth};
use crate::strategies::Findings;
use crate::technique::{Kind, Kind::*, KindSet};

/// Which houses a fish mixes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    /// Rows against columns.
    Basic,
    /// Rows and boxes against columns and boxes.
    Franken,
    Mutant,
}

/// By class, then plain, finned or sashimi, then size.
const NAMES: [[[Kind; 3]; 3]; 3] = {
    let finned_franken = [FinnedFrankenXWing, FinnedFrankenSwordfish, FinnedFrankenJellyfish];
    let finned_mutant = [FinnedMutantXWing, FinnedMutantSwordfish, FinnedMutantJellyfish];
    [
        [
            [XWing, Swordfish, Jellyfish],
            [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
            [SashimiXWing, SashimiSwordfish, SashimiJellyfish],
        ],
        [[FrankenXWing, FrankenSwordfish, FrankenJellyfish], finned_franken, finned_franken],
        [[MutantXWing, MutantSwordfish, MutantJellyfish], finned_mutant, finned_mutant],
    ]
};
const SIAMESE: [Kind; 3] = [SiameseFish, SiameseFrankenFish, SiameseMutantFish];

pub(super) const FINNED: KindSet = KindSet::span(FinnedXWing, SiameseFish)
    .union(KindSet::span(FinnedFrankenXWing, SiameseFrankenFish))
    .union(KindSet::span(FinnedMutantXWing, SiameseMutantFish));

impl Class {
    /// Whether any fish of this class and size is wanted.
    pub fn is_wanted(self, size: usize, findings: &Findings<'_>) -> bool {
        let names = NAMES[self as usize].iter().map(|by_size| by_size[size - 2]);
        names.chain([SIAMESE[self as usize]]).any(|kind| findings.wants(kind))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fish {
    digit: Digit,
    bases: HouseSet,
    covers: HouseSet,
    fins: CellSet,
    victims: CellSet,
    class: Class,
    is_sashimi: bool,
}

impl Fish {
    /// The fish on these houses, unless it removes nothing or is a simpler pattern with houses to spare.
    pub fn new(layout: &Layout, digit: Digit, places: CellSet, bases: HouseSet, covers: HouseSet) -> Option<Fish> {
        let (mut fins, mut victims) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in places {
            match (layout.houses_of(cell) & covers).len().cmp(&(layout.houses_of(cell) & bases).len()) {
                std::cmp::Ordering::Less => fins.insert(cell),
                std::cmp::Ordering::Greater => victims.insert(cell),
                std::cmp::Ordering::Equal => {}
            }
        }
        victims &= layout.common_peers(fins);
        let is_needed = |cover: House| {
            let own = (places & layout.cells_of(cover)) - layout.cells_of_all(covers.without(cover));
            own.iter().any(|cell| (layout.houses_of(cell) & bases).len() == 1)
        };
        if victims.is_empty() || !covers.iter().all(is_needed) {
            return None;
        }
        let thinnest = bases.iter().map(|base| ((places - fins) & layout.cells_of(base)).len()).min()?;
        let crosses = |a, b| !bases.intersects(a) && !covers.intersects(b);
        let class = if !crosses(HouseSet::ROWS, HouseSet::COLUMNS) && !crosses(HouseSet::COLUMNS, HouseSet::ROWS) {
            Class::Mutant
        } else if !(bases | covers).is_subset(HouseSet::LINES) {
            Class::Franken
        } else {
            Class::Basic
        };
        let fish = Fish { digit, bases, covers, fins, victims, class, is_sashimi: thinnest == 1 };
        let is_box_line = |base: House| victims.intersects(layout.common_peers(places & layout.cells_of(base)));
        (thinnest > 0 && (class == Class::Basic || fins.is_empty() || !bases.iter().any(is_box_line))).then_some(fish)
    }

    pub fn offer(&self, findings: &mut Findings<'_>) {
        let form = if self.fins.is_empty() { 0 } else { 1 + usize::from(self.is_sashimi) };
        let kind = NAMES[self.class as usize][form][self.bases.len() - 2];
        let (difficulty, size) = (kind.technique().difficulty, self.bases.len() + self.fins.len());
        findings.offer_rated(kind, difficulty, &self.removing(self.victims), size, || self.proof());
    }

    pub fn may_be_siamese(&self, findings: &Findings<'_>) -> bool {
        !self.fins.is_empty() && SIAMESE[self.class as usize..].iter().any(|&kind| findings.wants(kind))
    }

    /// Offers two finned fish on the same bases as one, if they differ in one cover and each has victims of its own.
    pub fn offer_with(&self, twin: &Fish, findings: &mut Findings<'_>) {
        let both_count = !self.victims.is_subset(twin.victims) && !twin.victims.is_subset(self.victims);
        if both_count && (self.covers - twin.covers).len() == 1 {
            let kind = SIAMESE[self.class.max(twin.class) as usize];
            let (difficulty, size) =
                (kind.technique().difficulty, 2 * self.bases.len() + (self.fins | twin.fins).len());
            findings.offer_rated(kind, difficulty, &self.removing(self.victims | twin.victims), size, || {
                let second = Part::new(twin.proof(), &self.removing(twin.victims - self.victims));
                Proof::Parts(vec![Part::new(self.proof(), &self.removing(self.victims)), second])
            });
        }
    }

    fn removing(&self, cells: CellSet) -> Conclusion {
        Conclusion::eliminating(CandidateSet::of_digit(self.digit, cells))
    }

    fn proof(&self) -> Proof {
        Proof::Count(Count {
            truths: self.bases.iter().map(|base| Truth::Unit(Unit::House(base, self.digit))).collect(),
            links: self.covers.iter().map(|cover| Unit::House(cover, self.digit)).collect(),
            fins: CandidateSet::of_digit(self.digit, self.fins).to_vec(),
        })
    }
}
