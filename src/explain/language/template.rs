//! What Fluent makes of a message: its words, with a slot in the place of each argument.
//!
//! That depends only on what a message can select on, so there are few templates. Each is made once, since asking
//! Fluent takes many times as long as finding a step.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use fluent_bundle::FluentArgs;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::bundle::{Bundle, ENGLISH};
use super::message::{Argument, MessageRef};
use super::prose::Words;
use super::slot::{self, MARK, Wish};

/// A bound on the memory that a long-running thread spends on them.
const MOST_TEMPLATES: usize = 10_000;

thread_local! {
    /// Each thread has its own, so that saying a sentence takes no lock.
    static TEMPLATES: RefCell<FxHashMap<Key, Rc<Template>>> = const { RefCell::new(FxHashMap::with_hasher(FxBuildHasher)) };
}

pub(super) struct Template {
    /// Most templates have few, and inline they are one pointer nearer.
    pub pieces: SmallVec<[Piece; 4]>,
    /// Whether the language lacks the message, so that these words are the English ones.
    pub is_borrowed: bool,
}

/// A run of words, and the argument that follows it.
pub(super) struct Piece {
    pub words: Words,
    /// The argument's index, and how to word it.
    pub slot: Option<(usize, Wish)>,
    /// Whether the argument is the first word of a sentence, if the message is one.
    pub opens_sentence: bool,
}

/// All that Fluent is told. Constants are known by their addresses, which is quicker than reading them.
#[derive(PartialEq, Eq)]
struct Key {
    bundle: usize,
    is_variant: bool,
    id: *const str,
    names: *const &'static str,
    /// [`SELECTOR_BITS`] for each argument.
    selectors: u128,
    form: Option<Rc<str>>,
}

/// Keys seldom differ in the rest alone, and hashing it all is slow.
impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.id.addr(), self.selectors as u64).hash(hasher);
    }
}

const SELECTOR_BITS: usize = 14;

/// The index of `$kinds`, which every message gets: the kinds of house that the grid has.
pub(super) const KINDS: usize = 25;

/// The messages of one language for one kind of grid.
#[derive(Clone, Copy)]
pub(super) struct Phrasebook<'a> {
    pub bundle: &'a Bundle,
    /// Whether the rules go beyond rows, columns and boxes. Then `ID-variant`, where there is one, stands in for `ID`.
    pub is_variant: bool,
}

impl Phrasebook<'_> {
    pub fn template(self, message: &MessageRef<'_>, form: &Option<Rc<str>>) -> Rc<Template> {
        debug_assert!(message.arguments.len() * SELECTOR_BITS <= u128::BITS as usize);
        let ask = || Rc::new(self.ask_fluent(message, form.as_deref().unwrap_or_default()));
        let packed = message.arguments.iter().try_fold(0, |all, it| Some(all << SELECTOR_BITS | self.selector(it)?));
        let Some(selectors) = packed else { return ask() };
        let (id, names, form) = (message.id, message.names.as_ptr(), form.clone());
        let key = Key { bundle: self.bundle.serial, is_variant: self.is_variant, id, names, selectors, form };
        TEMPLATES.with_borrow_mut(|known| known.get(&key).cloned().unwrap_or_else(|| remember(known, key, ask())))
    }

    #[cold]
    fn ask_fluent(self, message: &MessageRef<'_>, form: &str) -> Template {
        let reworded = format!("{}-variant", message.id);
        let id = if self.is_variant && ENGLISH.pattern(&reworded).is_some() { &reworded } else { message.id };
        let text = self.bundle.format(id, Some(&self.fluent_arguments(message, form)));
        let (mut parts, mut pieces) = (text.split(MARK), SmallVec::new());
        while let Some(words) = parts.next() {
            let opens_sentence = (pieces.is_empty() && words.is_empty()) || words.ends_with(". ");
            pieces.push(Piece { words: words.into(), slot: parts.next().and_then(slot::read), opens_sentence });
        }
        Template { pieces, is_borrowed: self.bundle.pattern(id).is_none() }
    }

    /// The number that Fluent is given for an argument, if it is not given a slot.
    fn number(self, argument: &Argument) -> Option<usize> {
        match argument {
            Argument::Number(number) => Some(*number),
            Argument::Digit(digit) if self.bundle.chooses_by_digit => Some(digit.get().into()),
            _ => None,
        }
    }

    /// What Fluent can learn of an argument, with two bits for whether that is a number or a count.
    /// None if it is too large for a key, as the number of a huge net's inferences can be.
    fn selector(self, argument: &Argument) -> Option<u128> {
        let (value, tag) = self.number(argument).map_or_else(|| (argument.count(), 2), |number| (number, 1));
        (value < 1 << (SELECTOR_BITS - 2)).then_some((value as u128) << 2 | tag)
    }

    fn fluent_arguments<'a>(self, message: &MessageRef<'a>, form: &'a str) -> FluentArgs<'a> {
        let mut arguments = FluentArgs::new();
        arguments.set("form", form);
        arguments.set("kinds", slot::value(KINDS, 3));
        for (index, (&name, argument)) in message.names.iter().zip(message.arguments).enumerate() {
            let slot = || slot::value(index, argument.count());
            arguments.set(name, self.number(argument).map_or_else(slot, Into::into));
        }
        arguments
    }
}

#[cold]
fn remember(known: &mut FxHashMap<Key, Rc<Template>>, key: Key, template: Rc<Template>) -> Rc<Template> {
    if known.len() == MOST_TEMPLATES {
        known.clear();
    }
    known.entry(key).or_insert(template).clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_number_does_not_get_the_words_of_a_smaller_one() {
        let book = Phrasebook { bundle: &ENGLISH, is_variant: false };
        let names = &["other", "number"];
        for number in [100, 100 + (1 << 12), 100 + (1 << 13)] {
            let arguments = &[Argument::Number(0), Argument::Number(number)];
            let template = book.template(&MessageRef { id: "count", names, arguments }, &None);
            assert_eq!(template.pieces[0].words.text.to_string(), number.to_string());
        }
    }
}
