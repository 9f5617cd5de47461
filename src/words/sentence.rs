//! A message with its arguments filled in, for a page or for plain text.

use std::borrow::Cow;
use std::fmt;

use askama::filters::{Escaper, Html, HtmlSafe};
use askama::{FastWritable, Values};

use super::Argument;

const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// HTML whose only tags are `<b>` for emphasis and `<bdi>` round names. Text is escaped on its way
/// in, so a player's can never become markup, and a page copies a sentence as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub(super) Cow<'static, str>);

impl Sentence {
    /// A player's name, isolated so that a right-to-left one leaves its neighbours in order.
    pub fn name(name: impl Argument) -> Self {
        let mut html = String::with_capacity(64);
        html.push_str("<bdi>");
        name.write(&mut html);
        html.push_str("</bdi>");
        Self(html.into())
    }

    /// For titles and attributes. Only right-to-left names get isolating marks in place of their
    /// tags, because one character outside GSM-7 cuts an SMS from 160 characters to 70.
    pub fn without_tags(self) -> Self {
        if !self.0.contains('<') {
            return self;
        }
        let (mut html, mut rest) = (String::with_capacity(self.0.len()), &*self.0);
        let mut is_isolated = false;
        while let Some((before, tag, after)) = split_between(rest, b'<', b'>') {
            html.push_str(before);
            match tag {
                "bdi" if after.chars().take_while(|&c| c != '<').any(is_right_to_left) => {
                    is_isolated = true;
                    html.push(ISOLATE);
                }
                "/bdi" if std::mem::take(&mut is_isolated) => html.push(END_ISOLATE),
                _ => {}
            }
            rest = after;
        }
        Self((html + rest).into())
    }

    /// The text for messages that are sent.
    pub fn plain(&self) -> String {
        let html = self.clone().without_tags();
        let (mut text, mut rest) = (String::with_capacity(html.0.len()), &*html.0);
        // Escaping gives only references by number, such as `&#60;`.
        while let Some((before, reference, after)) = split_between(rest, b'&', b';') {
            text.push_str(before);
            text.extend(reference.trim_start_matches('#').parse::<u8>().map(char::from));
            rest = after;
        }
        text + rest
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FastWritable for Sentence {
    #[inline]
    fn write_into(&self, html: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(html.write_str(&self.0)?)
    }
}

impl HtmlSafe for Sentence {}

pub(super) fn push_escaped(html: &mut String, text: &str) {
    // Writing to a string cannot fail.
    let _ = Html.write_escaped_str(html, text);
}

/// A piece of a message's own text as HTML. `<b>` is the one tag that it may use.
pub(super) fn message_html(text: &str) -> Cow<'_, str> {
    if !text.contains(['"', '&', '\'', '<', '>']) {
        return text.into();
    }
    let mut html = String::new();
    push_escaped(&mut html, text);
    html.replace("&#60;b&#62;", "<b>").replace("&#60;/b&#62;", "</b>").into()
}

/// What stands before, between and after the first pair of two ASCII characters.
fn split_between(text: &str, open: u8, close: u8) -> Option<(&str, &str, &str)> {
    let start = text.bytes().position(|byte| byte == open)?;
    let end = start + text.as_bytes()[start..].iter().position(|&byte| byte == close)?;
    Some((&text[..start], &text[start + 1..end], &text[end + 1..]))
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
        assert_eq!(took("<b>&").without_tags().to_string(), "&#60;b&#62;&#38; took Chance, 20.");
        assert_eq!(took("مريم").plain(), "\u{2068}مريم\u{2069} took Chance, 20.");
    }

    #[test]
    fn text_comes_back_as_it_went_in_whichever_way_a_message_is_filled() {
        let say = Words::english();
        for text in ["<b>&", "</bdi><bdi>", "&#60;", "&amp;;", "a > b", "\"O'Neil\"", "{ $name }"] {
            // The first has an outline, and the second a plural that needs Fluent.
            for (sentence, rest) in [
                (say.took(text, "Ones", 1), " took Ones, 1."),
                (say.message_won(text, 1), " wins Dice Five by 1 point!"),
            ] {
                assert_eq!(sentence.plain(), format!("{text}{rest}"));
                let html = sentence.to_string().replace("<b>Ones, 1</b>", "");
                assert!(!html.contains(['<', '>', '"', '\'']), "{html}");
            }
        }
    }

    #[test]
    fn a_translation_can_bring_no_markup_but_emphasis() {
        let source = "home = <i>\"A\"</i> & <b>B</b>\nyour-turn = <i>{ $name }";
        let say: &Words = Box::leak(Box::new(Words::new("en", source)));
        assert_eq!(say.home().to_string(), "&#60;i&#62;&#34;A&#34;&#60;/i&#62; &#38; <b>B</b>");
        assert_eq!(say.your_turn("Ana").to_string(), "&#60;i&#62;Ana");
    }
}
