//! Messages that need no plural rules. A game's page has dozens, and Fluent's resolver takes several
//! times as long over each as joining its pieces does.

use fluent_bundle::FluentValue;
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};

use super::Argument;
use super::sentence::message_html;

/// Nearly every sentence fits, so its text seldom has to grow.
const SENTENCE_BYTES: usize = 128;

pub struct Outline(Vec<Piece>);

/// Arguments go by their place in the message's signature.
enum Piece {
    Html(String),
    Argument(usize),
    /// Such as `[0] a 0 in { $box }`, with `*[other]` for any other number.
    ZeroOrOther {
        argument: usize,
        zero: Outline,
        other: Outline,
    },
}

impl Outline {
    /// `None` for a message that holds anything else, and so needs Fluent.
    pub fn of(pattern: &Pattern<&str>, arguments: &[&str]) -> Option<Self> {
        let place_of = |expression: &InlineExpression<&str>| match expression {
            InlineExpression::VariableReference { id } => arguments.iter().position(|&name| name == id.name),
            _ => None,
        };
        let piece = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Some(Piece::Html(message_html(value).into_owned())),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                place_of(inline).map(Piece::Argument)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let [zero, other @ Variant { default: true, .. }] = &variants[..] else { return None };
                (zero.key == VariantKey::NumberLiteral { value: "0" }).then_some(Piece::ZeroOrOther {
                    argument: place_of(selector)?,
                    zero: Self::of(&zero.value, arguments)?,
                    other: Self::of(&other.value, arguments)?,
                })
            }
        };
        pattern.elements.iter().map(piece).collect::<Option<_>>().map(Self)
    }

    pub fn fill(&self, arguments: &[&dyn Argument]) -> String {
        let mut html = String::with_capacity(SENTENCE_BYTES);
        self.write(arguments, &mut html);
        html
    }

    fn write(&self, arguments: &[&dyn Argument], html: &mut String) {
        for piece in &self.0 {
            match piece {
                Piece::Html(part) => html.push_str(part),
                Piece::Argument(place) => arguments[*place].write(html),
                Piece::ZeroOrOther { argument, zero, other } => {
                    let is_zero = arguments[*argument].value() == FluentValue::from(0);
                    if is_zero { zero } else { other }.write(arguments, html);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Language, MESSAGES};

    #[test]
    fn every_outline_reads_as_fluent_would_write_it() {
        let samples: [&dyn Argument; 4] = [&0_u8, &-7_i64, &1_234_567_u32, &"<Zoë>"];
        let mut choices = 0;
        for words in Language::all().iter().map(Language::words) {
            for (message, outline) in MESSAGES.iter().zip(&words.outlines) {
                let Some(outline) = outline else { continue };
                for first in 0..samples.len() {
                    let arguments: Vec<_> =
                        samples.into_iter().cycle().skip(first).take(message.arguments.len()).collect();
                    assert_eq!(outline.fill(&arguments), message.resolve(&words.bundle, &arguments));
                }
                choices +=
                    outline.0.iter().filter(|piece| matches!(piece, Piece::ZeroOrOther { .. })).count();
            }
        }
        assert!(choices > 0);
    }
}
