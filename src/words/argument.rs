//! What a message can be given: a number, another sentence, or text that stays text.

use askama::{FastWritable, NO_VALUES};
use fluent_bundle::FluentValue;

use super::sentence::{Sentence, push_escaped};
use crate::play::Name;

pub trait Argument {
    /// Appends it as HTML.
    fn write(&self, html: &mut String);

    /// The same for Fluent, which chooses plural forms by numbers.
    fn value(&self) -> FluentValue<'_> {
        let mut html = String::new();
        self.write(&mut html);
        html.into()
    }
}

macro_rules! number_arguments {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn write(&self, html: &mut String) {
                // Writing to a string cannot fail.
                let _ = self.write_into(html, NO_VALUES);
            }

            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        }
    )+};
}

number_arguments!(u8, u16, u32, u64, usize, i32, i64);

impl Argument for str {
    fn write(&self, html: &mut String) {
        push_escaped(html, self);
    }
}

impl Argument for String {
    fn write(&self, html: &mut String) {
        push_escaped(html, self);
    }
}

impl Argument for Name {
    fn write(&self, html: &mut String) {
        for part in self.shown() {
            push_escaped(html, part);
        }
    }
}

impl Argument for Sentence {
    fn write(&self, html: &mut String) {
        html.push_str(&self.0);
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn write(&self, html: &mut String) {
        (**self).write(html);
    }

    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}
