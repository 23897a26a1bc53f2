//! The shortest chains of a graph, for many targets at once.
//!
//! Each node holds one bit for each target: whether the target, if true, makes the node true. A round of ORs over the
//! links makes every chain one strong link longer, and a target that makes true a node with which it conflicts is
//! false. Only then are chains spelled out, by a walk that the rounds guide and that never meets a dead end.

use std::iter::successors;

use super::graph::Graph;
use super::link::Link;
use crate::grid::{Candidate, CandidateSet, Position};

/// One bit for each target of a batch.
pub(super) type Targets = u128;

pub(super) const NONE: Targets = 0;

#[derive(Default)]
pub(crate) struct Reach {
    /// For each node, the targets that conflict with it.
    conflicts: Vec<Targets>,
    /// For each number of strong links and each node, the targets that make it true within that many.
    rounds: Vec<Targets>,
    /// For each node, the targets that make it false so far.
    off: Vec<Targets>,
    /// For each node, the targets that the last round added. Only they need to be passed on.
    news: Vec<Targets>,
    /// Each target's bit, by its index. Reading it is quicker than a shift of 128 bits.
    bits: Vec<Targets>,
    /// The targets for which no chain has been found.
    open: Targets,
    path: Vec<Link>,
}

impl Reach {
    /// Starts on a batch of the targets, and takes the batch out of them.
    pub(super) fn start(&mut self, graph: &Graph, position: &Position, targets: &mut CandidateSet) {
        let mut batch = CandidateSet::EMPTY;
        self.bits.resize(729, NONE);
        for (bit, target) in successors(Some(1), |bit: &Targets| bit.checked_add(*bit)).zip(targets.iter()) {
            batch.insert(target);
            self.bits[target.index()] = bit;
        }
        *targets -= batch;
        self.conflicts.clear();
        self.conflicts.extend(graph.nodes.iter().map(|node| {
            let mut conflicts = NONE;
            let mut add = |target: Candidate| conflicts |= self.bits[target.index()];
            (node.seen & batch[node.digit]).iter().for_each(|cell| add(Candidate::new(cell, node.digit)));
            if let Some(cell) = node.cells.single().filter(|_| graph.mask.weak_in_cells) {
                let mates = position.marks(cell).without(node.digit).iter().map(|digit| Candidate::new(cell, digit));
                mates.filter(|&mate| batch.contains(mate)).for_each(add);
            }
            conflicts
        }));
        self.off.clone_from(&self.conflicts);
        self.news.clear();
        self.open = !NONE;
        self.rounds.clear();
        self.rounds.resize(graph.nodes.len(), NONE);
    }

    /// Adds a strong link to every chain. Returns the targets whose shortest chains have this length, or nothing if no
    /// chain can grow.
    pub(super) fn grow(&mut self, graph: &Graph) -> Option<Targets> {
        let last = self.rounds.len() - graph.nodes.len();
        self.rounds.extend_from_within(last..);
        let (before, on) = self.rounds[last..].split_at_mut(graph.nodes.len());
        let (off, open) = (&mut self.off[..], self.open);
        for (node, new) in self.news.drain(..).enumerate().filter(|&(_, new)| new & open != NONE) {
            graph.weak.of(node).iter().for_each(|&other| off[usize::from(other)] |= new);
        }
        for hub in &graph.hubs {
            let (mut once, mut twice) = (NONE, NONE);
            for off in hub.members().iter().map(|&member| off[usize::from(member)]) {
                twice |= once & off;
                once |= off;
            }
            if once & open != NONE {
                for member in hub.members().iter().map(|&member| usize::from(member)) {
                    on[member] |= (twice | (once & !off[member])) & open;
                }
            }
        }
        self.news.extend(on.iter().zip(&*before).map(|(on, before)| on ^ before));
        let refuted = self.news.iter().zip(&self.conflicts).fold(NONE, |all, (new, conflicts)| all | new & conflicts);
        self.open &= !refuted;
        self.news.iter().any(|&new| new != NONE).then_some(refuted)
    }

    /// Visits chains of `length` links against the targets that [`grow`](Self::grow) has just returned: every one, or
    /// from each starting node just enough to remove all that can be removed from there.
    /// The visitor says whether it could use the chain, or returns nothing to stop.
    pub(super) fn spell_out(
        &mut self,
        graph: &Graph,
        length: usize,
        targets: Targets,
        every: bool,
        visit: impl FnMut(&[Link]) -> Option<bool>,
    ) {
        let (conflicts, rounds, path) = (&self.conflicts[..], &self.rounds[..], &mut self.path);
        let mut walk = Walk { graph, conflicts, rounds, path, visit, every, pending: NONE, patience: 0 };
        for start in 0..graph.nodes.len() {
            walk.pending = targets & conflicts[start] & rounds[length * graph.nodes.len() + start];
            walk.patience = PATIENCE;
            walk.path.clear();
            if walk.pending != NONE && walk.leave(start, length, walk.pending).is_none() {
                return;
            }
        }
    }
}

/// How many unusable chains from one node to sit through. Ties multiply with length, and are mostly alike.
const PATIENCE: u32 = 12;

struct Walk<'a, Visit> {
    graph: &'a Graph,
    conflicts: &'a [Targets],
    rounds: &'a [Targets],
    path: &'a mut Vec<Link>,
    visit: Visit,
    every: bool,
    /// The targets that no chain from the current start has removed yet.
    pending: Targets,
    patience: u32,
}

impl<Visit: FnMut(&[Link]) -> Option<bool>> Walk<'_, Visit> {
    /// Goes on from a false node. A target that makes a node true within some links is, turned round, removed within
    /// as many by that node being false, so the rounds tell which neighbours are worth visiting.
    fn leave(&mut self, from: usize, length: usize, live: Targets) -> Option<()> {
        let graph = self.graph;
        for hub in graph.hubs_of.of(from).iter().map(|&hub| &graph.hubs[usize::from(hub)]) {
            for to in hub.members().iter().map(|&to| usize::from(to)).filter(|&to| to != from) {
                let link = || Link { from: graph.nodes[from], to: graph.nodes[to], source: hub.source };
                if length == 1 {
                    self.finish(link, live & self.pending & self.conflicts[to])?;
                    continue;
                }
                for next in graph.weak.of(to).iter().map(|&next| usize::from(next)) {
                    let live = live & self.pending & self.rounds[(length - 1) * graph.nodes.len() + next];
                    if live != NONE {
                        self.path.push(link());
                        self.leave(next, length - 1, live)?;
                        self.path.pop();
                    }
                }
            }
        }
        Some(())
    }

    fn finish(&mut self, last: impl FnOnce() -> Link, removed: Targets) -> Option<()> {
        if removed != NONE {
            self.path.push(last());
            let used = (self.visit)(self.path)?;
            self.path.pop();
            self.patience = self.patience.saturating_sub(u32::from(!used));
            if !self.every && (used || self.patience == 0) {
                self.pending &= !removed;
            }
        }
        Some(())
    }
}
