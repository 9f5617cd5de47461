//! Messages that only put arguments between pieces of text. A game's page has dozens, and Fluent's
//! resolver takes several times as long over each as joining the pieces does.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::Argument;

/// Room for a name or a number, so that the text seldom has to grow.
const ARGUMENT_BYTES: usize = 24;

pub struct Outline {
    pieces: Vec<Piece>,
    bytes: usize,
}

enum Piece {
    Text(String),
    Argument(String),
}

impl Outline {
    /// `None` for a message that chooses between forms, or holds anything else that needs Fluent.
    pub fn of(pattern: &Pattern<&str>) -> Option<Self> {
        let piece = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Some(Piece::Text((*value).to_owned())),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => Some(Piece::Argument(id.name.to_owned())),
            PatternElement::Placeable { .. } => None,
        };
        let pieces: Vec<_> = pattern.elements.iter().map(piece).collect::<Option<_>>()?;
        let room = |piece: &Piece| if let Piece::Text(text) = piece { text.len() } else { ARGUMENT_BYTES };
        Some(Self { bytes: pieces.iter().map(room).sum(), pieces })
    }

    /// `None` if the message wants an argument that is not there.
    pub fn fill(&self, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
        let mut text = String::with_capacity(self.bytes);
        for piece in &self.pieces {
            match piece {
                Piece::Text(part) => text.push_str(part),
                Piece::Argument(wanted) => {
                    arguments.iter().find(|(name, _)| name == wanted)?.1.write(&mut text);
                }
            }
        }
        Some(text)
    }
}

#[cfg(test)]
mod tests {
    use fluent_bundle::FluentArgs;

    use super::*;
    use crate::words::{IDS, Language};

    #[test]
    fn every_outline_reads_as_fluent_would_write_it() {
        let samples: [&dyn Argument; 4] = [&0_u8, &-7_i64, &1_234_567_u32, &"Zoë"];
        let mut compared = 0;
        for words in Language::all().iter().map(Language::words) {
            for pattern in IDS.iter().filter_map(|id| words.bundle.get_message(id)?.value()) {
                let Some(outline) = Outline::of(pattern) else { continue };
                let names = outline.pieces.iter().filter_map(|piece| match piece {
                    Piece::Argument(name) => Some(name.as_str()),
                    Piece::Text(_) => None,
                });
                let arguments: Vec<_> =
                    names.map(|name| (name, samples[name.len() % samples.len()])).collect();
                let values: FluentArgs<'_> =
                    arguments.iter().map(|(name, sample)| (*name, sample.value())).collect();
                let resolved = words.bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
                assert_eq!(outline.fill(&arguments).as_deref(), Some(&*resolved));
                compared += usize::from(!arguments.is_empty());
            }
        }
        assert!(compared > 0);
    }
}
