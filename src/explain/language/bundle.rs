//! One language's parsed messages.

use std::borrow::Cow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Pattern;

use super::joint::Joint;
use super::prose::Words;
use super::slot::FUNCTIONS;

pub(super) static ENGLISH_MESSAGES: LazyLock<Arc<FluentResource>> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    Arc::new(FluentResource::try_new(source.into()).unwrap_or_else(|(resource, _)| resource))
});

pub(super) static ENGLISH: LazyLock<Bundle> =
    LazyLock::new(|| Bundle { chooses_by_digit: false, ..Bundle::new("en", [ENGLISH_MESSAGES.clone()]) });

pub(super) struct Bundle {
    fluent: FluentBundle<Arc<FluentResource>>,
    /// A number that no other bundle has had.
    pub serial: usize,
    /// What stands between two sentences.
    pub gap: Words,
    /// Whether a message may choose its words by a digit. If none does, one template serves all nine.
    pub chooses_by_digit: bool,
    joints: Box<[OnceLock<Words>]>,
}

// Fluent boxes its functions, which hides that ours have no state. `Options` holds a bundle, and must keep these traits.
impl UnwindSafe for Bundle {}
impl RefUnwindSafe for Bundle {}

impl Bundle {
    /// `language` chooses the plural rules. Of two messages with one id, the later counts.
    pub fn new(language: &str, resources: impl IntoIterator<Item = Arc<FluentResource>>) -> Bundle {
        let mut fluent = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        fluent.set_use_isolating(false);
        for (name, function) in FUNCTIONS {
            fluent.add_function(name, function).expect("an empty bundle has no such name");
        }
        resources.into_iter().for_each(|resource| fluent.add_resource_overriding(resource));
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let serial = MADE.fetch_add(1, Ordering::Relaxed);
        let joints = (0..Joint::COUNT).map(|_| OnceLock::new()).collect();
        let mut bundle = Bundle { fluent, serial, gap: "".into(), chooses_by_digit: true, joints };
        bundle.gap = Words::from(&*bundle.format("sentence-gap", None));
        bundle
    }

    /// What stands between two items of a list.
    pub fn joint(&self, joint: Joint) -> &Words {
        self.joints[joint.index()].get_or_init(|| Words::from(&*self.format(joint.id(), Some(&joint.arguments()))))
    }

    pub fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        self.fluent.get_message(id)?.value()
    }

    /// Formats a message, in English if this language lacks it.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs<'_>>) -> Cow<'_, str> {
        let Some(pattern) = self.pattern(id) else {
            assert!(ENGLISH.pattern(id).is_some(), "there is no message {id}");
            return ENGLISH.format(id, arguments);
        };
        let mut errors = Vec::new();
        let text = self.fluent.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty() || !std::ptr::eq(self, &*ENGLISH), "{id}: {errors:?}");
        text
    }
}
