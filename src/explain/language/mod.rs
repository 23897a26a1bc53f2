//! Turns messages into prose in some language. Every word, and all grammar, is in `locales/<lang>/engine`.

mod bundle;
mod joint;
mod locale;
mod message;
mod prose;
mod slot;
mod template;
mod validation;
mod voice;

pub use locale::Locale;
pub(crate) use message::{Argument, Message, message};
pub use prose::Mention;
pub(crate) use prose::Prose;
#[cfg(bindings)]
pub(crate) use prose::utf16_length;
pub(crate) use voice::Voice;
