//! Reads arguments with serde. Each error says what was expected, and what came.

use std::fmt;

use js_sys::{Array, JSON, JsString, Object, Reflect};
use serde::de::{DeserializeOwned, Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_path_to_error::{Path, Segment};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

use crate::{ErrorCode, SudokuError};

/// Well above the readers' own limit. It keeps an absurd text out of wasm memory, which never shrinks.
const LONGEST_TEXT: u32 = 1 << 25;
/// No list in a step that the engine made comes near this.
const LONGEST_LIST: usize = 10_000;
/// How much of a wrong text an error quotes.
const LONGEST_QUOTE: u32 = 40;

/// An argument with named fields.
pub(super) trait Record: DeserializeOwned {
    /// What errors call it.
    const NAME: &str;
    /// The code of those errors.
    const CODE: ErrorCode;
    /// Each field at any depth, with what it must be.
    const FIELDS: &[(&str, &str)];

    fn read(value: &JsValue) -> Result<Self, SudokuError> {
        if !is_record(value) {
            return Err(wrong(Self::CODE, Self::NAME, "an object", value));
        }
        serde_path_to_error::deserialize(serde_wasm_bindgen::Deserializer::from(value.clone()))
            .map_err(|error| wrong_field(Self::CODE, Self::FIELDS, value, error.path()))
    }

    /// As `read`, for options: they may be left out, and a misspelt one is refused.
    fn read_options(value: &JsValue) -> Result<Self, SudokuError>
    where
        Self: Default,
    {
        if value.is_null_or_undefined() {
            return Ok(Self::default());
        }
        let options = Self::read(value)?;
        match unknown_key::<Self>(value, &["signal"]) {
            Some(key) => Err(SudokuError::new(Self::CODE, format!("there is no option {}", summary(&key.into())))),
            None => Ok(options),
        }
    }
}

/// The first key of an object that is neither a field of its record nor one of the `others`.
pub(super) fn unknown_key<R: Record>(object: &JsValue, others: &[&str]) -> Option<String> {
    let is_known = |key: &str| others.contains(&key) || R::FIELDS.iter().any(|(name, _)| *name == key);
    Object::keys(object.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string()).find(|key| !is_known(key))
}

/// A simple argument.
pub(super) fn read<T: DeserializeOwned>(name: &str, expected: &str, value: &JsValue) -> Result<T, SudokuError> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(|_| wrong(ErrorCode::InvalidArgument, name, expected, value))
}

pub(super) fn read_text(name: &str, value: &JsValue) -> Result<String, SudokuError> {
    match value.dyn_ref::<JsString>().map(JsString::length) {
        Some(length) if length > LONGEST_TEXT => {
            Err(SudokuError::new(ErrorCode::TooLarge, format!("{name} is too long: {length} characters")))
        }
        _ => read(name, "a string", value),
    }
}

/// An upper bound on steps, results or work. Infinity is allowed, and is as good as the largest that fits.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Bound(pub u64);

impl Bound {
    pub const EXPECTED: &str = "a whole number, 0 or more";

    pub fn count(self) -> usize {
        self.0.try_into().unwrap_or(usize::MAX)
    }
}

impl TryFrom<f64> for Bound {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Bound, Self::Error> {
        if number >= 0.0 && number.floor() == number { Ok(Bound(number as u64)) } else { Err(Bound::EXPECTED) }
    }
}

/// An array of bounded length. A `Vec` would be read from any iterable, even an endless one.
pub(super) struct List<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<List<T>, D::Error> {
        deserializer.deserialize_any(List(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = List<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "an array of at most {LONGEST_LIST} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<List<T>, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == LONGEST_LIST {
                return Err(A::Error::invalid_length(LONGEST_LIST + 1, &self));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}

/// An object with named fields: not an array, a date, a map, a promise or the like.
pub(super) fn is_record(value: &JsValue) -> bool {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call)]
        fn type_tag(value: &JsValue) -> JsString;
    }
    // Comparing in JavaScript saves copying a string in on every call.
    thread_local!(static RECORD_TAG: JsString = "[object Object]".into());
    value.is_object() && RECORD_TAG.with(|tag| type_tag(value) == *tag)
}

pub(super) fn wrong(code: ErrorCode, name: &str, expected: &str, value: &JsValue) -> SudokuError {
    SudokuError::new(code, format!("{name} must be {expected}, not {}", summary(value)))
}

/// The error for what lies at a path inside a record. It says what the last field on that path must be.
fn wrong_field(code: ErrorCode, fields: &[(&str, &str)], record: &JsValue, path: &Path) -> SudokuError {
    let (mut value, mut field) = (record.clone(), None);
    for segment in path {
        let key = match segment {
            Segment::Seq { index } => index.to_string(),
            Segment::Map { key } => key.clone(),
            _ => break,
        };
        field = fields.iter().find(|(name, _)| *name == key).or(field);
        value = Reflect::get(&value, &key.into()).unwrap_or_default();
    }
    match field {
        Some((name, expected)) if path.to_string().ends_with(name) => wrong(code, &path.to_string(), expected, &value),
        Some((name, expected)) => {
            SudokuError::new(code, format!("{name} must be {expected}, but {path} is {}", summary(&value)))
        }
        None => {
            let absent = |name: &&str| Reflect::get(record, &(*name).into()).unwrap_or_default().is_undefined();
            let missing = fields.iter().map(|(name, _)| *name).find(absent).unwrap_or("a field");
            SudokuError::new(code, format!("{missing} is missing"))
        }
    }
}

/// A short description of any value, which never runs the value's own code.
pub(super) fn summary(value: &JsValue) -> String {
    if let Some(text) = value.dyn_ref::<JsString>() {
        let ellipsis = if text.length() > LONGEST_QUOTE { "…" } else { "" };
        let start: String = text.slice(0, LONGEST_QUOTE).into();
        serde_json::Value::from(start + ellipsis).to_string()
    } else if let Some(array) = value.dyn_ref::<Array>() {
        format!("an array of length {}", array.length())
    } else if value.is_object() {
        "an object".into()
    } else if value.is_function() || value.is_symbol() || value.is_bigint() {
        format!("a {}", value.js_typeof().as_string().unwrap_or_default())
    } else {
        #[wasm_bindgen]
        extern "C" {
            #[wasm_bindgen(js_name = String)]
            fn primitive_text(value: &JsValue) -> String;
        }
        primitive_text(value)
    }
}

/// A value as JSON text.
pub(super) fn json_of(name: &str, value: &JsValue) -> Result<String, SudokuError> {
    match JSON::stringify(value) {
        Ok(text) => read_text(name, &text),
        Err(_) => Err(SudokuError::new(ErrorCode::InvalidArgument, format!("{name} cannot be written as JSON"))),
    }
}
