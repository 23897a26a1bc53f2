//! The places between the items of a list. They are of so few sorts that a language keeps their words in a table.

use fluent_bundle::FluentArgs;
use strum::VariantNames;

use crate::grid::Digit;

#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub word: JointWord,
    pub of: Listing,
    /// Of a list of digits. Spanish chooses its "or" by the sound that follows.
    pub last_digit: Option<Digit>,
}

#[derive(Clone, Copy)]
pub(super) enum JointWord {
    Comma,
    And,
    Or,
}

/// What a list is of.
#[derive(Clone, Copy, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Listing {
    Cells,
    Digits,
    Lines,
    Houses,
    /// Kinds of house.
    Kinds,
    Phrases,
    /// Phrases that hold lists of their own.
    Lists,
}

const IDS: [&str; 3] = ["list-comma", "list-and", "list-or"];

impl Joint {
    /// The last factor is for the nine digits, and none.
    pub const COUNT: usize = IDS.len() * Listing::VARIANTS.len() * 10;

    pub fn index(self) -> usize {
        (self.next() * Listing::VARIANTS.len() + self.of as usize) * IDS.len() + self.word as usize
    }

    pub fn id(self) -> &'static str {
        IDS[self.word as usize]
    }

    pub fn arguments(self) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::from_iter([("form", ""), ("of", Listing::VARIANTS[self.of as usize])]);
        arguments.set("next", self.next());
        arguments
    }

    fn next(self) -> usize {
        self.last_digit.map_or(0, Digit::get).into()
    }
}
