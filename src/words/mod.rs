//! Everything that a player reads, as whole Fluent messages from `assets/locales/`.
//!
//! `build.rs` gives [`Words`] a method for each message.

mod language;
mod outline;
mod sentence;
mod tenths;

use askama::{FastWritable, NO_VALUES};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::CharacterDirection;

pub use language::Language;
pub use sentence::Sentence;
pub use tenths::Tenths;

use self::outline::Outline;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The messages of one language.
pub struct Words {
    /// The values of a page's `lang` and `dir`.
    pub tag: &'static str,
    pub direction: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// By message: its text, if it has no arguments. Most of a page's messages have none.
    fixed: Vec<Option<String>>,
    outlines: Vec<Option<Outline>>,
}

impl Words {
    pub fn english() -> &'static Self {
        Language::all()[0].words()
    }

    /// A message that the source lacks shows as its id.
    pub fn new(tag: &'static str, source: &str) -> Self {
        let resource =
            FluentResource::try_new(sentence::mark_emphasis(source)).unwrap_or_else(|(rest, _)| rest);
        let identifier = language::identifier(tag);
        let direction =
            if identifier.character_direction() == CharacterDirection::RTL { "rtl" } else { "ltr" };
        let mut bundle = FluentBundle::new_concurrent(vec![identifier]);
        // Fluent would put direction marks round every argument, and turn an SMS into UCS-2.
        // `Sentence::name` isolates the only ones that need it.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let fixed_text = |id: &&str| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut errors);
            errors.is_empty().then(|| text.into_owned())
        };
        let outlines = IDS.iter().map(|id| Outline::of(bundle.get_message(id)?.value()?)).collect();
        Self { tag, direction, fixed: IDS.iter().map(fixed_text).collect(), outlines, bundle }
    }

    fn say(&'static self, message: usize, arguments: &[(&'static str, &dyn Argument)]) -> Sentence {
        if let Some(text) = &self.fixed[message] {
            return Sentence(text.into());
        }
        if let Some(text) = self.outlines[message].as_ref().and_then(|outline| outline.fill(arguments)) {
            return Sentence(text.into());
        }
        let Some(pattern) = self.bundle.get_message(IDS[message]).and_then(|message| message.value()) else {
            return Sentence(IDS[message].into());
        };
        let values: FluentArgs<'_> =
            arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        Sentence(self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned().into())
    }
}

/// What a message can be given: a number, or text that stays text.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;

    /// Appends it as Fluent would.
    fn write(&self, text: &mut String) {
        if let FluentValue::String(value) = self.value() {
            text.push_str(&value);
        }
    }
}

macro_rules! number_arguments {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }

            fn write(&self, text: &mut String) {
                // Writing to a string cannot fail.
                let _ = self.write_into(text, NO_VALUES);
            }
        }
    )+};
}

number_arguments!(u8, u16, u32, u64, usize, i32, i64);

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for Sentence {
    fn value(&self) -> FluentValue<'_> {
        self.0.as_ref().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }

    fn write(&self, text: &mut String) {
        (**self).write(text);
    }
}
