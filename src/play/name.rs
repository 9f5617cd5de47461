use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use arrayvec::ArrayString;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::digest;

/// A player's name: short, visible, and free of characters that could disturb the text around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    text: ArrayString<{ Name::MOST_BYTES }>,
    /// Whether the name went on, and is shown with an ellipsis.
    is_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

/// What a name comes to once letter case, spaces and the encoding of accents are set aside, in 24 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameKey(pub u32);

impl NameKey {
    pub const BITS: u32 = 24;
}

impl fmt::Display for NameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for NameKey {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl Name {
    pub const MOST_BYTES: usize = 48;
    pub const MOST_GRAPHEMES: usize = 20;
    /// What a cookie keeps of another player's name, and all that a member's may take.
    pub const SHORT_BYTES: usize = 24;

    /// Tidies what a player typed. `None` if nothing visible is left of it.
    pub fn parse(typed: &str) -> Result<Option<Self>, NameTooLong> {
        let kept: String = typed.chars().filter(|&c| c.is_whitespace() || !is_banned(c)).collect();
        let tidy: String = kept.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if tidy.chars().all(is_blank) {
            return Ok(None);
        }
        // A shortened name comes back from its field with the ellipsis that it was shown with.
        let text = tidy.strip_suffix('…').unwrap_or(&tidy);
        if text.len() > Self::MOST_BYTES || text.graphemes(true).count() > Self::MOST_GRAPHEMES {
            return Err(NameTooLong);
        }
        Ok(Self::restore(text, text != tidy))
    }

    /// Takes back a stored name. Graphemes and normal form are not checked again: they change with
    /// the Unicode version, and an old link must still open.
    pub fn restore(stored: &str, is_cut: bool) -> Option<Self> {
        let text = ArrayString::from(stored).ok()?;
        ((is_cut || !text.is_empty()) && !text.chars().any(is_banned)).then_some(Self { text, is_cut })
    }

    /// It is that of the short form, so that a name which a cookie has cut is still the same one.
    pub fn key(self) -> NameKey {
        let short = self.short();
        // Capitals first, so that ß is ss and both of Greek's small sigmas are one.
        let folded = short.text.nfd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
        NameKey(digest(folded.filter(|c| !c.is_whitespace()).collect::<String>().as_bytes()))
    }

    /// Its first letter, as a capital.
    pub fn initial(self) -> String {
        self.text.graphemes(true).next().unwrap_or_default().to_uppercase()
    }

    pub fn short(self) -> Self {
        self.cut_to(Self::SHORT_BYTES)
    }

    /// The name within this many bytes, cut between graphemes. Of a first one that is too long,
    /// such as a family emoji, the first character stays.
    fn cut_to(mut self, bytes: usize) -> Self {
        if self.text.len() > bytes {
            let starts = self.text.grapheme_indices(true).map(|(start, _)| start);
            let first_char = self.text.chars().next().map(char::len_utf8);
            let end = starts.chain(first_char).filter(|&end| end <= bytes).max().unwrap_or(0);
            let end = self.text[..end].trim_end().len();
            self.text.truncate(end);
            self.is_cut = true;
        }
        self
    }

    /// The text without its ellipsis.
    pub fn stored(&self) -> &str {
        &self.text
    }

    pub fn is_cut(&self) -> bool {
        self.is_cut
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.text, if self.is_cut { "…" } else { "" })
    }
}

/// A name with the number of times it was given, so that the newest wins wherever two meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nickname {
    pub name: Option<Name>,
    /// It saturates. A name with none is only borrowed, from a game or a row that the player took as theirs.
    pub renames: u8,
}

impl Nickname {
    pub fn first(name: Option<Name>) -> Self {
        Self::default().renamed(name)
    }

    pub fn renamed(self, name: Option<Name>) -> Self {
        Self { name, renames: self.renames.saturating_add((name != self.name).into()) }
    }

    /// The one renamed more often, or else the longer form. The order of the two does not matter.
    pub fn newer(self, other: Self) -> Self {
        let rank = |Self { name, renames }| (renames, name.map(|name| (name.text.len(), !name.is_cut)), name);
        if rank(other) > rank(self) { other } else { self }
    }

    /// For a player who has never given a name: another's, which any name that they give outranks.
    pub fn or_borrowed(self, other: Self) -> Self {
        self.newer(Self { renames: 0, ..other })
    }

    pub fn short(self) -> Self {
        Self { name: self.name.map(Name::short), ..self }
    }
}

/// Characters that leave no mark by themselves. The four listed ones have a width all the same:
/// a Hangul filler, the empty Braille cell, the object placeholder and the null notehead.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.width() == Some(0)
        || matches!(c, '\u{115F}' | '\u{2800}' | '\u{FFFC}' | '\u{1D159}')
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
    fn a_name_that_leaves_no_mark_is_no_name() {
        for typed in [
            "\u{200B}",
            "\u{3164}",
            "\u{FFA0} \u{115F}\u{1160}",
            "\u{2800}",
            "\u{AD}\u{FEFF}\u{FE0F}\u{200D}",
        ] {
            assert_eq!(shown(typed), Ok(None), "{typed:?}");
        }
    }

    #[test]
    fn a_name_is_cut_between_graphemes_and_comes_back_from_its_field_the_same() {
        for (typed, bytes, cut) in
            [("Ana Lee", 7, "Ana Lee"), ("Ana Lee", 4, "Ana…"), ("प्रिया", 17, "प्रि…"), ("👩‍👩‍👧 Mum", 8, "👩…")]
        {
            let name = Name::parse(typed).unwrap().unwrap().cut_to(bytes);
            assert_eq!((name.to_string().as_str(), Name::parse(cut)), (cut, Ok(Some(name))));
        }
    }

    #[test]
    fn the_later_name_wins_and_then_the_longer_form() {
        let long = Nickname::first(Name::restore("Alexandra", false));
        let renamed = long.renamed(Name::restore("Al", false));
        for (newer, older) in [
            (long, Nickname::first(Name::restore("Alex", true))),
            (renamed, long),
            (renamed.renamed(None), renamed),
        ] {
            assert_eq!((newer.newer(older), older.newer(newer)), (newer, newer));
        }
    }

    #[test]
    fn a_key_ignores_letter_case_spaces_and_how_accents_are_written() {
        let key = |stored| Name::restore(stored, false).unwrap().key();
        for (one, other) in
            [("Tom", "tOM"), ("Mary Ann", "maryann"), ("Zoë", "ZOE\u{308}"), ("Groß", "GROSS")]
        {
            assert_eq!(key(one), key(other), "{one}");
        }
        assert_ne!(key("Zoë"), key("Zoe"));
        let long = Name::restore("Александра Смирнова", false).unwrap();
        assert_eq!((long.short().key(), key("Tom")), (long.key(), NameKey(0x00E1_608F)));
    }

    #[test]
    fn both_limits_hold_to_the_letter() {
        assert!(shown(&"é".repeat(20)).is_ok());
        assert_eq!(shown(&"a".repeat(21)), Err(NameTooLong));
        assert!(shown(&"美".repeat(16)).is_ok());
        assert_eq!(shown(&format!("{}a", "美".repeat(16))), Err(NameTooLong));
    }
}
