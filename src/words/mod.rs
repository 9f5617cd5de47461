//! Everything that a player reads, as whole Fluent messages from `assets/locales/`.
//!
//! `build.rs` gives [`Words`] a method for each message.

mod argument;
mod language;
mod outline;
mod sentence;
mod tenths;

use std::borrow::Borrow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::CharacterDirection;

pub use argument::Argument;
pub use language::Language;
pub use sentence::Sentence;
pub use tenths::Tenths;

use self::outline::Outline;

/// A message as English declares it.
struct Signature {
    id: &'static str,
    arguments: &'static [&'static str],
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The messages of one language.
pub struct Words {
    /// The values of a page's `lang` and `dir`.
    pub tag: &'static str,
    pub direction: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// By message: its HTML, if it takes no arguments. Most of a page's messages take none.
    fixed: Vec<String>,
    outlines: Vec<Option<Outline>>,
}

impl Words {
    pub fn english() -> &'static Self {
        Language::all()[0].words()
    }

    /// A message that the source lacks shows as its id.
    pub fn new(tag: &'static str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        let identifier = language::identifier(tag);
        let direction =
            if identifier.character_direction() == CharacterDirection::RTL { "rtl" } else { "ltr" };
        let mut bundle = FluentBundle::new_concurrent(vec![identifier]);
        // Fluent would put direction marks round every argument, and turn an SMS into UCS-2.
        // `Sentence::name` isolates the only ones that need it.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(sentence::message_html));
        bundle.add_resource_overriding(resource);
        let fixed = |message: &Signature| match message.arguments {
            [] => message.resolve(&bundle, &[]),
            _ => String::new(),
        };
        let outline =
            |message: &Signature| Outline::of(bundle.get_message(message.id)?.value()?, message.arguments);
        let (fixed, outlines) =
            (MESSAGES.iter().map(fixed).collect(), MESSAGES.iter().map(outline).collect());
        Self { tag, direction, bundle, fixed, outlines }
    }

    /// Some sentences, one after the other.
    pub fn paragraph(&'static self, sentences: impl IntoIterator<Item = impl Borrow<Sentence>>) -> Sentence {
        let mut html = String::with_capacity(256);
        for sentence in sentences {
            if !html.is_empty() {
                self.sentence_gap().write(&mut html);
            }
            sentence.borrow().write(&mut html);
        }
        Sentence(html.into())
    }

    fn say(&'static self, message: usize) -> Sentence {
        Sentence(self.fixed[message].as_str().into())
    }

    /// The arguments come in the order of the message's signature.
    fn say_with(&self, message: usize, arguments: &[&dyn Argument]) -> Sentence {
        Sentence(match &self.outlines[message] {
            Some(outline) => outline.fill(arguments).into(),
            None => MESSAGES[message].resolve(&self.bundle, arguments).into(),
        })
    }
}

impl Signature {
    fn resolve(&self, bundle: &FluentBundle<FluentResource>, arguments: &[&dyn Argument]) -> String {
        let Some(pattern) = bundle.get_message(self.id).and_then(|message| message.value()) else {
            return self.id.to_owned();
        };
        let values = arguments.iter().map(|argument| argument.value());
        let named: FluentArgs<'_> = self.arguments.iter().copied().zip(values).collect();
        bundle.format_pattern(pattern, Some(&named), &mut Vec::new()).into_owned()
    }
}
