use std::fmt;

use arrayvec::ArrayString;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::five::Seat;

/// A player's name: short, not empty, and free of characters that could disturb the text around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(ArrayString<{ Name::MOST_BYTES }>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "That name is too long. The limit is {} characters and {} bytes, so fewer with emoji or some alphabets.",
    Name::MOST_GRAPHEMES,
    Name::MOST_BYTES
)]
pub struct NameTooLong;

impl Name {
    pub const MOST_BYTES: usize = 48;
    const MOST_GRAPHEMES: usize = 20;

    /// Tidies what a player typed. `None` if nothing is left of it.
    pub fn parse(typed: &str) -> Result<Option<Self>, NameTooLong> {
        let kept: String = typed.chars().filter(|&c| c.is_whitespace() || !is_banned(c)).collect();
        let tidy: String = kept.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if tidy.len() > Self::MOST_BYTES || tidy.graphemes(true).count() > Self::MOST_GRAPHEMES {
            return Err(NameTooLong);
        }
        Ok(Self::restore(&tidy))
    }

    /// Takes back a stored name. Graphemes and normal form are not checked again: they change with
    /// the Unicode version, and an old link must still open.
    pub fn restore(stored: &str) -> Option<Self> {
        let text = ArrayString::from(stored).ok()?;
        (!text.is_empty() && !text.chars().any(is_banned)).then_some(Self(text))
    }

    /// What a player who gave no name is called.
    pub fn stand_in(seat: Seat) -> Self {
        let mut text = ArrayString::new();
        text.push_str(["Player 1", "Player 2"][seat.index()]);
        Self(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Control characters, and those that embed, override or isolate a writing direction.
fn is_banned(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(typed: &str) -> Result<Option<String>, NameTooLong> {
        Ok(Name::parse(typed)?.map(|name| name.to_string()))
    }

    #[test]
    fn white_space_collapses_round_dropped_characters() {
        assert_eq!(shown("Ana\t\u{0} \u{2067}\nLee"), Ok(Some("Ana Lee".into())));
        assert_eq!(shown("Zoe\u{202E}\u{308}"), Ok(Some("Zoë".into())));
        assert_eq!(shown(" \u{202E}\r\n"), Ok(None));
    }

    #[test]
    fn both_limits_hold_to_the_letter() {
        assert!(shown(&"é".repeat(20)).is_ok());
        assert_eq!(shown(&"a".repeat(21)), Err(NameTooLong));
        assert!(shown(&"美".repeat(16)).is_ok());
        assert_eq!(shown(&format!("{}a", "美".repeat(16))), Err(NameTooLong));
    }
}
