//! Wings: small patterns of cells with few candidates. Each is proved as a chain, and every instance is listed.

use super::chains::is_restricted;
use super::chains::link::{self, Link, Node, Source};
use super::{Context, Findings};
use crate::grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Layout, Position};
use crate::proof::{Conclusion, Part, Proof};
use crate::technique::Kind;

pub(super) fn search(context: &mut Context<'_>, findings: &mut Findings<'_>) {
    let (position, bivalue) = (context.position, context.position.bivalue_cells());
    if findings.wants(Kind::XyWing) || findings.wants(Kind::XyzWing) {
        bent_sets(position, 3, findings);
    }
    if findings.wants(Kind::WxyzWing) {
        bent_sets(position, 4, findings);
    }
    let mut rest = bivalue;
    while let Some(cell) = rest.first().filter(|_| findings.wants(Kind::WWing) || findings.wants(Kind::RemotePair)) {
        let pair = position.marks(cell);
        let twins = pair.iter().fold(bivalue, |twins, digit| twins & position.places(digit));
        rest -= twins;
        if let (Some(low), Some(high), true) = (pair.first(), pair.last(), twins.has_several()) {
            w_wings(position, twins, low, high, findings);
            w_wings(position, twins, high, low, findings);
            remote_pairs(position, twins, [low, high], findings);
        }
    }
}

/// Finds `size` cells with `size` digits, made of two almost-locked sets that share two digits, one of them restricted.
fn bent_sets(position: &Position, size: usize, findings: &mut Findings<'_>) {
    let layout = position.layout();
    let (bivalue, mut couples) = (position.bivalue_cells(), Vec::new());
    let small: CellSet =
        position.open().iter().filter(|&cell| (2..=size).contains(&position.marks(cell).len())).collect();
    let mut with_lone_cell = |cells: CellSet, digits: DigitSet| {
        let outside = (!digits).iter().fold(CellSet::EMPTY, |outside, digit| outside | position.places(digit));
        for lone in (bivalue - outside - cells) & layout.any_peers(cells) {
            offer_bent_set(position, [lone.into(), cells], position.marks(lone), findings);
        }
    };
    for a in small {
        for b in small.after(a) & layout.peers(a) {
            let (cells, digits) = (CellSet::from(a).with(b), position.marks(a) | position.marks(b));
            match (size, digits.len()) {
                (3, 3) => with_lone_cell(cells, digits),
                (4, 3 | 4) => {
                    couples.extend((digits.len() == 3).then_some((cells, digits)));
                    let thirds = small.after(b) & layout.peers(a) & layout.peers(b);
                    for c in thirds {
                        let marks = position.marks(c);
                        // With a naked pair among them, the three cells are a simpler pattern.
                        let pairs_with = |other: Cell| marks == position.marks(other) && bivalue.contains(c);
                        if (digits | marks).len() == 4 && !pairs_with(a) && !pairs_with(b) {
                            with_lone_cell(cells.with(c), digits | marks);
                        }
                    }
                }
                _ => {}
            }
        }
    }
    for (index, &(first, digits)) in couples.iter().enumerate() {
        let near = layout.any_peers(first);
        for &(second, others) in &couples[..index] {
            // One branch is quicker than three, which the processor cannot predict.
            if ((digits | others).len() == 4) & near.intersects(second) & !first.intersects(second) {
                offer_bent_set(position, [first, second], digits & others, findings);
            }
        }
    }
}

/// `shared` holds the two digits that both sets have.
fn offer_bent_set(position: &Position, [first, second]: [CellSet; 2], shared: DigitSet, findings: &mut Findings<'_>) {
    let (Some(low), Some(high), cells) = (shared.first(), shared.last(), first | second) else { return };
    let (x, z) = match [low, high].map(|digit| is_restricted(position, first, second, digit)) {
        [true, false] => (low, high),
        [false, true] => (high, low),
        // With both digits restricted it is a subset or a doubly linked pair of sets.
        _ => return,
    };
    let holders = cells & position.places(z);
    let victims = position.layout().common_peers(holders) & position.places(z);
    if victims.is_empty() {
        return;
    }
    let kind = match (cells.len(), cells.is_subset(position.bivalue_cells())) {
        (3, true) if holders != cells => Kind::XyWing,
        (3, false) if holders == cells => Kind::XyzWing,
        (4, false) => Kind::WxyzWing,
        _ => return,
    };
    findings.offer(kind, &Conclusion::eliminating(CandidateSet::of_digit(z, victims)), || {
        let mut links = vec![Link::within(position, first, z, x)];
        match position.marks_in(cells).without(x).without(z).single().filter(|_| kind == Kind::XyWing) {
            Some(y) => links.extend([
                Link::within(position, cells - holders, x, y),
                Link::within(position, second & holders, y, z),
            ]),
            None => links.push(Link::within(position, second, x, z)),
        }
        link::proof(&links, false)
    });
}

/// Finds two of the twin cells that cannot both be `linked`, because a house has only two places for it.
fn w_wings(position: &Position, twins: CellSet, linked: Digit, removed: Digit, findings: &mut Findings<'_>) {
    let layout = position.layout();
    for a in twins {
        for b in twins.after(a) - layout.peers(a) {
            let victims = layout.peers(a) & layout.peers(b) & position.places(removed);
            if victims.is_empty() {
                continue;
            }
            for house in layout.houses().iter().filter(|&house| position.slots(house, linked).count_ones() == 2) {
                let places = position.places(linked) & layout.cells_of(house);
                let (near_a, near_b) = (places & layout.peers(a), places & layout.peers(b));
                if near_a ^ near_b == places && near_a.len() == 1 && !places.contains(a) && !places.contains(b) {
                    let conclusion = Conclusion::eliminating(CandidateSet::of_digit(removed, victims));
                    findings.offer(Kind::WWing, &conclusion, || {
                        let (from, to) = (Node::new(position, linked, near_a), Node::new(position, linked, near_b));
                        let first = Link::within(position, a.into(), removed, linked);
                        let last = Link::within(position, b.into(), linked, removed);
                        link::proof(&[first, Link { from, to, source: Source::House(house) }, last], false)
                    });
                }
            }
        }
    }
}

/// Makes one step of each connected group of twin cells.
fn remote_pairs(position: &Position, mut twins: CellSet, digits: [Digit; 2], findings: &mut Findings<'_>) {
    let layout = position.layout();
    while let Some(seed) = twins.first().filter(|_| twins.len() >= 4) {
        let layers = layers_from(layout, seed, twins);
        let group = layers.iter().fold(CellSet::EMPTY, |group, &layer| group | layer);
        let opposite = layers.iter().skip(1).step_by(2).fold(CellSet::EMPTY, |cells, &layer| cells | layer);
        twins -= group;
        let mut chains: Vec<(Vec<Cell>, CandidateSet)> = Vec::new();
        for start in group - opposite {
            for end in opposite - layout.peers(start) {
                let seen = CandidateSet::product(layout.peers(start) & layout.peers(end), digits.into_iter().collect());
                if seen.intersects(position.candidates()) {
                    chains.push((path(layout, start, end, group), seen & *position.candidates()));
                }
            }
        }
        chains.sort_by_cached_key(|chain| chain.0.len() as u32);
        let victims = chains.iter().fold(CandidateSet::EMPTY, |victims, chain| victims | chain.1);
        findings.offer(Kind::RemotePair, &Conclusion::eliminating(victims), || {
            let (mut parts, mut owed) = (Vec::new(), victims);
            for (cells, seen) in &chains {
                for (side, digit) in digits.into_iter().enumerate() {
                    let share = CandidateSet::of_digit(digit, seen[digit] & owed[digit]);
                    owed -= share;
                    let link = |(rank, &cell): (usize, &Cell)| {
                        Link::within(position, cell.into(), digits[(side + rank) % 2], digits[(side + rank + 1) % 2])
                    };
                    if !share.is_empty() {
                        let links: Vec<Link> = cells.iter().enumerate().map(link).collect();
                        parts.push(Part::new(link::proof(&links, false), &Conclusion::eliminating(share)));
                    }
                }
            }
            Proof::from_parts(parts)
        });
    }
}

/// The cells at each distance from a start, stepping from peer to peer.
fn layers_from(layout: &Layout, start: Cell, mut among: CellSet) -> Vec<CellSet> {
    let (mut layers, mut layer) = (Vec::new(), CellSet::from(start));
    while !layer.is_empty() {
        layers.push(layer);
        among -= layer;
        layer = layout.any_peers(layer) & among;
    }
    layers
}

fn path(layout: &Layout, start: Cell, end: Cell, among: CellSet) -> Vec<Cell> {
    let mut path = vec![start];
    for layer in layers_from(layout, end, among).iter().rev().skip_while(|layer| !layer.contains(start)).skip(1) {
        path.extend((*layer & layout.peers(path[path.len() - 1])).first());
    }
    path
}
