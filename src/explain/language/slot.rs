//! How typed arguments pass through Fluent.
//!
//! Fluent knows only strings and numbers, and its functions cannot call other messages. So it is given a slot for each
//! argument, on which `OR` and `FORM` note their wishes, and it prints the slot between two marks. The argument is then
//! put in that place, which also tells where in the text each name stands.

use std::borrow::Cow;
use std::rc::Rc;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

/// A noncharacter: Unicode keeps it for a program's internal use.
pub(super) const MARK: char = '\u{fdd0}';

type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs<'_>) -> FluentValue<'a>;

/// The functions that a message may call.
pub(super) const FUNCTIONS: [(&str, Function); 3] = [("COUNT", count), ("OR", or), ("FORM", form)];

/// How a message asks for an argument to be worded.
#[derive(Clone, Default)]
pub(super) struct Wish {
    /// Whether a list offers alternatives.
    pub or: bool,
    /// A word that only the language's own messages understand, such as a grammatical case.
    pub form: Option<Rc<str>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Slot {
    /// Which of the message's arguments it stands for.
    index: u8,
    count: usize,
    or: bool,
    form: String,
}

/// The value that stands for an argument which names `count` things.
pub(super) fn value(index: usize, count: usize) -> FluentValue<'static> {
    Slot { index: index as u8, count, or: false, form: String::new() }.into()
}

/// Reads what stands between two marks: the argument's index, and how to word it.
pub(super) fn read(printed: &str) -> Option<(usize, Wish)> {
    let ([index, conjunction], form) = (printed.as_bytes().first_chunk()?, printed.get(2..)?);
    Some((
        index.checked_sub(b'a')?.into(),
        Wish { or: *conjunction == b'|', form: (!form.is_empty()).then(|| form.into()) },
    ))
}

impl Slot {
    fn of<'a>(value: Option<&'a FluentValue<'_>>) -> Option<&'a Slot> {
        if let FluentValue::Custom(custom) = value? { custom.as_ref().as_any().downcast_ref() } else { None }
    }

    fn print(&self) -> Cow<'static, str> {
        let (index, conjunction) = (char::from(b'a' + self.index), if self.or { '|' } else { '&' });
        format!("{MARK}{index}{conjunction}{}{MARK}", self.form).into()
    }
}

impl From<Slot> for FluentValue<'_> {
    fn from(slot: Slot) -> Self {
        FluentValue::Custom(Box::new(slot))
    }
}

impl FluentType for Slot {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.print()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.print()
    }
}

fn count<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    Slot::of(values.first()).map_or(1, |slot| slot.count).into()
}

fn or<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match Slot::of(values.first()) {
        Some(slot) => Slot { or: true, ..slot.clone() }.into(),
        None => unchanged(values),
    }
}

fn form<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match (Slot::of(values.first()), values.get(1)) {
        (Some(slot), Some(FluentValue::String(form))) => Slot { form: form.to_string(), ..*slot }.into(),
        _ => unchanged(values),
    }
}

/// A plain digit or word has only one wording.
fn unchanged<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    values.first().cloned().unwrap_or(FluentValue::Error)
}
