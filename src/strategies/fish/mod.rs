//! Fish: N base houses whose places for a digit lie in N cover houses, but for some fins.
//!
//! One search finds them all. The kinds of house that it may use, and the shape that it finds, give the name.

mod shape;

use shape::{Class, Fish};

use super::{Budget, Context, Findings};
use crate::grid::{Cell, CellSet, Digit, House, HouseSet, Layout};

pub(super) fn search(context: &mut Context<'_>, findings: &mut Findings<'_>) {
    let layout = context.position.layout();
    let (rows, columns, boxes) = (HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BOXES | HouseSet::EXTRAS);
    for size in 2..=4 {
        // A wider class finds the narrower ones too.
        let widest = [Class::Mutant, Class::Franken, Class::Basic].iter().find(|it| it.is_wanted(size, findings));
        let sides: &[(HouseSet, HouseSet)] = match widest {
            None => continue,
            Some(Class::Basic) => &[(rows, columns), (columns, rows)],
            Some(Class::Franken) => &[(rows | boxes, columns | boxes), (columns | boxes, rows | boxes)],
            Some(Class::Mutant) => &[(HouseSet::EVERY, HouseSet::EVERY)],
        };
        let fins_allowed = findings.wants_any(shape::FINNED);
        for digit in Digit::all() {
            let (position, targets) = (context.position, context.single_digit_targets(digit));
            if targets.is_empty() {
                continue;
            }
            let places = position.places(digit);
            let is_open = |house: &House| position.slots(*house, digit).count_ones() >= 2;
            let open: HouseSet = layout.houses().iter().filter(is_open).collect();
            for &(bases, covers) in sides {
                let budget = &mut context.budget;
                let mut hunt =
                    Hunt { layout, digit, places, size, covers, fins_allowed, budget, findings, shoal: Vec::new() };
                hunt.choose_bases(bases & open, HouseSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY, targets);
            }
        }
    }
}

/// The search for fish of one digit and size.
struct Hunt<'a, 'f> {
    layout: &'a Layout,
    digit: Digit,
    places: CellSet,
    size: usize,
    covers: HouseSet,
    fins_allowed: bool,
    budget: &'a mut Budget,
    findings: &'a mut Findings<'f>,
    /// The finned fish on the current bases, which may pair up as Siamese fish.
    shoal: Vec<Fish>,
}

impl Hunt<'_, '_> {
    /// `overlap` is the places in two bases. They are fins, so the `targets` that remain all see them.
    fn choose_bases(&mut self, free: HouseSet, bases: HouseSet, body: CellSet, overlap: CellSet, targets: CellSet) {
        if bases.len() == self.size {
            self.shoal.clear();
            return self.choose_covers(bases, HouseSet::EMPTY, self.covers - bases, body - overlap, targets);
        }
        for base in free {
            let places = self.places & self.layout.cells_of(base);
            let shared = places & body;
            let targets = if shared.is_empty() { targets } else { targets & self.layout.common_peers(shared) };
            let fins_are_fine = shared.is_empty() || (self.fins_allowed && shared != places);
            if !fins_are_fine || targets.is_empty() || !self.budget.spend(1) {
                continue;
            }
            // Small fish and those without fins are so few that this test would cost more than it saves.
            let may_do = |&target: &Cell| self.covers_may_do(body | places, target);
            let targets =
                if self.fins_allowed && self.size > 2 { targets.iter().filter(may_do).collect() } else { targets };
            if !targets.is_empty() {
                self.choose_bases(free.after(base), bases.with(base), body | places, overlap | shared, targets);
            }
        }
    }

    /// One cover holds the target, and the others must hold every place that it does not see, since those cannot be
    /// fins. They are too few if that many places share no cover.
    fn covers_may_do(&self, body: CellSet, target: Cell) -> bool {
        let mut unseen = body.without(target) - self.layout.peers(target);
        for _ in 1..self.size {
            let Some(cell) = unseen.first() else { break };
            unseen -= self.layout.cells_of_all(self.layout.houses_of(cell) & self.covers);
        }
        unseen.is_empty()
    }

    /// Takes the first uncovered place, and either covers it with one of its houses or leaves it as a fin.
    fn choose_covers(
        &mut self,
        bases: HouseSet,
        covers: HouseSet,
        mut free: HouseSet,
        mut rest: CellSet,
        mut targets: CellSet,
    ) {
        while let Some(cell) = rest.first() {
            if covers.len() < self.size {
                for cover in self.layout.houses_of(cell) & free {
                    free.remove(cover);
                    self.choose_covers(bases, covers.with(cover), free, rest - self.layout.cells_of(cover), targets);
                }
            }
            rest.remove(cell);
            targets &= self.layout.peers(cell);
            if !self.fins_allowed || targets.is_empty() || !self.budget.spend(1) {
                return;
            }
        }
        if covers.len() == self.size
            && targets.intersects(self.layout.cells_of_all(covers))
            && let Some(fish) = Fish::new(self.layout, self.digit, self.places, bases, covers)
        {
            fish.offer(self.findings);
            if fish.may_be_siamese(self.findings) {
                self.shoal.iter().for_each(|twin| twin.offer_with(&fish, self.findings));
                self.shoal.push(fish);
            }
        }
    }
}
