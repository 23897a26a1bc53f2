//! What the engine has to say, in no language yet.

use std::borrow::Cow;

use smallvec::SmallVec;

use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};

/// A whole sentence, or a phrase that names something, by its id in the Fluent files.
#[derive(Clone)]
pub(crate) struct Message {
    id: &'static str,
    names: &'static [&'static str],
    arguments: SmallVec<[Argument; 4]>,
}

/// A message whose arguments are kept elsewhere.
pub(super) struct MessageRef<'a> {
    pub id: &'static str,
    pub names: &'static [&'static str],
    pub arguments: &'a [Argument],
}

impl MessageRef<'_> {
    pub fn bare(id: &'static str) -> Self {
        MessageRef { id, names: &[], arguments: &[] }
    }
}

impl Message {
    // Inlined at each of its two hundred calls, this would be a good part of the wasm.
    #[inline(never)]
    pub fn new(id: &'static str, names: &'static [&'static str], values: &[&dyn ToArgument]) -> Message {
        let mut message = Message { id, names, arguments: SmallVec::new() };
        values.iter().for_each(|value| value.add_to(&mut message));
        message
    }

    pub(super) fn as_ref(&self) -> MessageRef<'_> {
        MessageRef { id: self.id, names: self.names, arguments: &self.arguments }
    }
}

/// Makes a [`Message`]. Arguments are named as a struct's fields are: `message!("id", cell, digit = single.digit)`.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::explain::language::Message::new(
            $id,
            &[$(stringify!($name)),*],
            &[$(&$crate::explain::language::message!(@value $name $($value)?)),*],
        )
    };
}
pub(crate) use message;

/// Something that a message speaks of.
#[derive(Clone)]
pub(crate) enum Argument {
    /// A small number, written in figures. A message may choose its words by it.
    Number(usize),
    Digit(Digit),
    /// Written as it is.
    Text(Cow<'static, str>),
    /// Written in words, so that it is not taken for a digit.
    Count(usize),
    Cells(CellSet),
    Digits(DigitSet),
    Houses(HouseSet),
    /// The bare numbers or letters of some houses of one kind.
    Lines(HouseSet),
    /// Some cages, each by its first cell.
    Cages(CellSet),
    /// One alone needs no box, and most steps speak of one.
    Candidate(Candidate),
    Candidates(Box<CandidateSet>),
    Phrases(Vec<Message>),
    /// Joined as a list.
    List(Vec<Argument>),
    /// One after the other, with nothing between.
    Run(Vec<Argument>),
}

impl Argument {
    /// A number in figures, such as a sum, by which no message chooses its words.
    pub fn figure(number: i32) -> Argument {
        Argument::Text(number.to_string().into())
    }

    /// How many things it names, for a message to choose between singular and plural.
    pub fn count(&self) -> usize {
        match self {
            Argument::Number(_)
            | Argument::Digit(_)
            | Argument::Text(_)
            | Argument::Candidate(_)
            | Argument::Run(_) => 1,
            Argument::Count(count) => *count,
            Argument::Cells(cells) | Argument::Cages(cells) => cells.len(),
            Argument::Digits(digits) => digits.len(),
            Argument::Houses(houses) | Argument::Lines(houses) => houses.len(),
            Argument::Candidates(candidates) => candidates.len(),
            Argument::Phrases(phrases) => phrases.len(),
            Argument::List(items) => items.len(),
        }
    }
}

/// A value that a message can speak of.
pub(crate) trait ToArgument {
    /// It builds the argument in place, which saves copying it.
    fn add_to(&self, message: &mut Message);
}

macro_rules! arguments_from {
    ($($value:ident: $source:ty => $argument:expr,)*) => {
        $(impl ToArgument for $source {
            fn add_to(&self, message: &mut Message) {
                let $value = Clone::clone(self);
                message.arguments.push($argument);
            }
        })*
    };
}

arguments_from! {
    argument: Argument => argument,
    count: usize => Argument::Count(count),
    text: &str => Argument::Text(text.to_owned().into()),
    text: Cow<'static, str> => Argument::Text(text),
    letter: char => Argument::Text(letter.to_string().into()),
    digit: Digit => Argument::Digit(digit),
    digits: DigitSet => Argument::Digits(digits),
    cell: Cell => Argument::Cells(cell.into()),
    cells: CellSet => Argument::Cells(cells),
    house: House => Argument::Houses(house.into()),
    houses: HouseSet => Argument::Houses(houses),
    candidate: Candidate => Argument::Candidate(candidate),
    candidates: CandidateSet => candidates.single().map_or_else(|| Argument::Candidates(Box::new(candidates)), Argument::Candidate),
    phrase: Message => Argument::Phrases(vec![phrase]),
    phrases: Vec<Message> => Argument::Phrases(phrases),
}
