//! A message with its arguments filled in, for a page or for plain text.

use std::borrow::Cow;
use std::fmt;

use askama::filters::{Escaper, Html, HtmlSafe};
use askama::{FastWritable, NO_VALUES, Values};

// No name can hold these four, so a player's text can never become markup.
const BOLD: char = '\u{1}';
const END_BOLD: char = '\u{2}';
const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// Text in which names and emphasis are marked. It displays as HTML.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub(super) Cow<'static, str>);

impl Sentence {
    /// A player's name, isolated so that a right-to-left one leaves its neighbours in order.
    pub fn name(name: impl fmt::Display) -> Self {
        Self(format!("{ISOLATE}{name}{END_ISOLATE}").into())
    }

    /// The text for titles, attributes and messages. Only right-to-left names keep their isolating
    /// marks, because one character outside GSM-7 cuts an SMS from 160 characters to 70.
    pub fn plain(&self) -> String {
        let (mut text, mut rest) = (String::with_capacity(self.0.len()), self.0.as_ref());
        let mut is_isolated = false;
        while let Some((before, c, after)) = split_at_special(rest) {
            text.push_str(before);
            if c == ISOLATE {
                is_isolated = after.chars().take_while(|&c| c != END_ISOLATE).any(is_right_to_left);
            }
            if !matches!(c, BOLD | END_BOLD) && (is_isolated || !matches!(c, ISOLATE | END_ISOLATE)) {
                text.push(c);
            }
            rest = after;
        }
        text + rest
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_into(f, NO_VALUES).map_err(|_| fmt::Error)
    }
}

impl FastWritable for Sentence {
    fn write_into(&self, html: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        let mut rest = self.0.as_ref();
        while let Some((before, c, after)) = split_at_special(rest) {
            html.write_str(before)?;
            match c {
                BOLD => html.write_str("<b>"),
                END_BOLD => html.write_str("</b>"),
                ISOLATE => html.write_str("<bdi>"),
                END_ISOLATE => html.write_str("</bdi>"),
                _ => Html.write_escaped_char(&mut *html, c),
            }?;
            rest = after;
        }
        Ok(html.write_str(rest)?)
    }
}

/// Splits round the first character that may be a mark or need escaping. It looks at bytes, and
/// both isolating marks begin with 0xE2.
fn split_at_special(text: &str) -> Option<(&str, char, &str)> {
    let at =
        text.bytes().position(|byte| matches!(byte, 1 | 2 | 0xE2 | b'"' | b'&' | b'\'' | b'<' | b'>'))?;
    let (before, rest) = text.split_at(at);
    let mut after = rest.chars();
    Some((before, after.next()?, after.as_str()))
}

impl HtmlSafe for Sentence {}

/// Turns the one tag that messages may use into marks, before any argument joins them.
pub(super) fn mark_emphasis(source: &str) -> String {
    source.replace("<b>", &BOLD.to_string()).replace("</b>", &END_BOLD.to_string())
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
        || matches!(c, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}

#[cfg(test)]
mod tests {
    use super::Sentence;
    use crate::words::Words;

    #[test]
    fn a_name_stays_text_and_is_isolated_only_where_that_costs_nothing() {
        let took = |name| Words::english().took(Sentence::name(name), "Chance", 20);
        assert_eq!(took("<b>&").to_string(), "<bdi>&#60;b&#62;&#38;</bdi> took <b>Chance, 20</b>.");
        assert_eq!(took("<b>&").plain(), "<b>& took Chance, 20.");
        assert_eq!(took("مريم").plain(), "\u{2068}مريم\u{2069} took Chance, 20.");
    }
}
