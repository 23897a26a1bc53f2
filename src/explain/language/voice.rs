//! Says messages: Fluent makes the sentence, and the language's grammar messages name what stands in it.

use super::bundle::ENGLISH;
use super::joint::{Joint, JointWord, Listing};
use super::locale::Locale;
use super::message::{Argument, Message, MessageRef};
use super::prose::{Prose, Words};
use super::slot::Wish;
use super::template::{KINDS, Phrasebook, Piece};
use crate::explain::houses::{HouseSort, is_variant};
use crate::explain::notation::{Notation, blocks};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, HouseSet, Layout};

/// The bytes set aside for a sentence on its own, and for the first of several. Most need no more.
const ROOM_FOR_ONE: usize = 72;
const ROOM_FOR_SEVERAL: usize = 240;
const MENTIONS_IN_SEVERAL: usize = 12;

/// A language, and a way to name cells.
#[derive(Clone, Default)]
pub(crate) struct Voice {
    pub locale: Locale,
    pub notation: Notation,
}

impl Voice {
    /// Adds a sentence to some prose.
    pub fn say(&self, sentence: &Message, layout: &Layout, prose: &mut Prose) {
        if prose.is_empty() {
            *prose = Prose::with_capacity(ROOM_FOR_SEVERAL);
            prose.mentions.reserve_exact(MENTIONS_IN_SEVERAL);
        }
        self.writer(layout, prose).sentence(&sentence.as_ref());
    }

    /// A sentence on its own.
    pub fn prose(&self, sentence: &Message, layout: &Layout) -> Prose {
        let mut prose = Prose::with_capacity(ROOM_FOR_ONE);
        self.writer(layout, &mut prose).sentence(&sentence.as_ref());
        prose
    }

    fn writer<'a>(&'a self, layout: &'a Layout, prose: &'a mut Prose) -> Writer<'a> {
        let book = Phrasebook { bundle: self.locale.bundle(), is_variant: is_variant(layout) };
        Writer { book, layout, notation: self.notation, prose, capitalise: false }
    }
}

struct Writer<'a> {
    book: Phrasebook<'a>,
    layout: &'a Layout,
    notation: Notation,
    prose: &'a mut Prose,
    /// Whether an argument opens the sentence, and has written nothing yet.
    capitalise: bool,
}

impl Writer<'_> {
    fn sentence(&mut self, sentence: &MessageRef<'_>) {
        let template = self.book.template(sentence, &None);
        // A sentence that the language lacks is English throughout, with its lists and houses.
        if template.is_borrowed {
            self.book.bundle = &ENGLISH;
        }
        if !self.prose.is_empty() {
            self.prose.push_words(&self.book.bundle.gap);
        }
        for Piece { words, slot, opens_sentence } in &template.pieces {
            self.prose.push_words(words);
            if let Some((index, wish)) = slot {
                self.capitalise = *opens_sentence;
                self.slot(sentence, *index, wish);
            }
        }
    }

    fn phrase(&mut self, phrase: &MessageRef<'_>, wish: &Wish) {
        for Piece { words, slot, .. } in &self.book.template(phrase, &wish.form).pieces {
            self.words(words);
            if let Some((index, inner)) = slot {
                self.slot(phrase, *index, &Wish { or: inner.or || wish.or, ..inner.clone() });
            }
        }
    }

    fn words(&mut self, words: &Words) {
        let mut rest = words.text.chars();
        if self.capitalise
            && let Some(first) = rest.next()
        {
            self.capitalise = false;
            first.to_uppercase().for_each(|capital| self.prose.push_char(capital));
            self.prose.push(rest.as_str());
        } else {
            self.prose.push_words(words);
        }
    }

    /// Writes a character that keeps its case.
    fn symbol(&mut self, symbol: char) {
        self.capitalise = false;
        self.prose.push_char(symbol);
    }

    fn slot(&mut self, message: &MessageRef<'_>, index: usize, wish: &Wish) {
        match message.arguments.get(index) {
            Some(argument) => self.argument(argument, wish),
            None if index == KINDS => {
                self.list(HouseSort::all(self.layout), joining(Listing::Kinds, wish), |writer, sort| {
                    writer.phrase(&MessageRef::bare(sort.noun()), wish);
                })
            }
            // A user's own words can look like a slot.
            None => {}
        }
    }

    fn argument(&mut self, argument: &Argument, wish: &Wish) {
        match argument {
            Argument::Text(text) => {
                self.capitalise = false;
                self.prose.push(text);
            }
            Argument::Digit(digit) => self.symbol(digit.to_char()),
            Argument::Count(count) => {
                let arguments = &[Argument::Number(*count)];
                self.phrase(&MessageRef { id: "count", names: &["number"], arguments }, wish);
            }
            Argument::Cells(cells) => self.list(cells.iter(), joining(Listing::Cells, wish), Self::cell),
            Argument::Digits(digits) => {
                let joint = Joint { last_digit: digits.last(), ..joining(Listing::Digits, wish) };
                self.list(digits.iter(), joint, |writer, digit| writer.symbol(digit.to_char()));
            }
            Argument::Houses(houses) => self.houses(*houses, wish),
            Argument::Lines(houses) => self.list(houses.iter(), joining(Listing::Lines, wish), |writer, house| {
                writer.symbol(writer.notation.symbol(house));
            }),
            Argument::Cages(firsts) => self.list(firsts.iter(), joining(Listing::Houses, wish), |writer, first| {
                writer.cage(first, wish);
            }),
            Argument::Candidate(Candidate { cell, digit }) => self.block((*digit).into(), (*cell).into(), wish),
            Argument::Candidates(candidates) => self.candidates(candidates, wish),
            Argument::Phrases(phrases) => self.phrases(phrases, wish),
            Argument::List(items) => self.list(items.iter(), joining(Listing::Houses, wish), |writer, item| {
                writer.argument(item, wish);
            }),
            Argument::Run(parts) => parts.iter().for_each(|part| self.argument(part, wish)),
            // Fluent writes these itself.
            Argument::Number(_) => {}
        }
    }

    fn cell(&mut self, cell: Cell) {
        let start = self.prose.length();
        self.capitalise = false;
        self.prose.push_ascii(|text| self.notation.spell(self.layout, cell, text));
        self.prose.mention(start, cell.into());
    }

    /// Houses of one kind share a noun, as in "rows 2 and 6". Mixed houses, and alternatives, each have their own.
    fn houses(&mut self, houses: HouseSet, wish: &Wish) {
        match HouseSort::shared_by(self.layout, houses) {
            Some(sort) if !wish.or => self.houses_of_a_sort(sort, houses, wish),
            _ => self.list(houses.iter(), joining(Listing::Houses, wish), |writer, house| {
                writer.houses_of_a_sort(HouseSort::of(writer.layout, house), house.into(), wish);
            }),
        }
    }

    fn houses_of_a_sort(&mut self, sort: HouseSort, houses: HouseSet, wish: &Wish) {
        let (start, id) = (self.prose.length(), sort.phrase(houses));
        self.phrase(&MessageRef { id, names: &["names"], arguments: &[Argument::Lines(houses)] }, wish);
        self.prose.mention(start, self.layout.cells_of_all(houses));
    }

    /// A cage is known by its sum and its first cell. The whole phrase is one mention.
    fn cage(&mut self, first: Cell, wish: &Wish) {
        let Some(cage) = self.layout.cage_of(first).map(|index| self.layout.cages()[index]) else { return };
        let (start, earlier) = (self.prose.length(), self.prose.mentions.len());
        let arguments = &[Argument::Cells(first.into()), Argument::figure(cage.sum.unwrap_or_default().into())];
        let id = if cage.sum.is_some() { "cage-with-sum" } else { "cage-without-sum" };
        self.phrase(&MessageRef { id, names: &["cell", "sum"], arguments }, wish);
        self.prose.mentions.truncate(earlier);
        self.prose.mention(start, cage.cells);
    }

    fn candidates(&mut self, candidates: &CandidateSet, wish: &Wish) {
        let holds_list = candidates.len() > blocks(candidates).count();
        self.list(blocks(candidates), joining_phrases(holds_list, wish), |writer, (digits, cells)| {
            writer.block(digits, cells, wish);
        });
    }

    /// Each of some digits in each of some cells.
    fn block(&mut self, digits: DigitSet, cells: CellSet, wish: &Wish) {
        let arguments = &[Argument::Digits(digits), Argument::Cells(cells)];
        self.phrase(&MessageRef { id: "candidates", names: &["digits", "cells"], arguments }, wish);
    }

    fn phrases(&mut self, phrases: &[Message], wish: &Wish) {
        let holds_list = phrases.iter().flat_map(|phrase| phrase.as_ref().arguments).any(|it| it.count() > 1);
        let joint = joining_phrases(holds_list, wish);
        self.list(phrases.iter(), joint, |writer, phrase| writer.phrase(&phrase.as_ref(), wish));
    }

    fn list<T>(&mut self, items: impl Iterator<Item = T>, last_joint: Joint, mut write: impl FnMut(&mut Self, T)) {
        let mut items = items.peekable();
        if let Some(first) = items.next() {
            write(self, first);
        }
        while let Some(item) = items.next() {
            let word = if items.peek().is_some() { JointWord::Comma } else { last_joint.word };
            self.prose.push_words(self.book.bundle.joint(Joint { word, ..last_joint }));
            write(self, item);
        }
    }
}

/// The last joint of a list.
fn joining(of: Listing, wish: &Wish) -> Joint {
    Joint { word: if wish.or { JointWord::Or } else { JointWord::And }, of, last_digit: None }
}

fn joining_phrases(holds_list: bool, wish: &Wish) -> Joint {
    joining(if holds_list { Listing::Lists } else { Listing::Phrases }, wish)
}
