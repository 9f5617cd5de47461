use askama::Template;
use askama::filters::HtmlSafe;

use crate::play::{Entry, Five, Mode, Name};

/// A player as a page names them, isolated so that a right-to-left name leaves its neighbours in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Template)]
#[template(
    ext = "html",
    source = "<bdi>{{ name }}{% if let Some(number) = number %} ({{ number }}){% endif %}</bdi>"
)]
pub struct Who<'a> {
    pub name: &'a str,
    /// Tells equal names apart.
    pub number: Option<usize>,
}

impl HtmlSafe for Who<'_> {}

impl<'a> Who<'a> {
    pub const YOU: Self = Self::named("You");

    pub const fn named(name: &'a str) -> Self {
        Self { name, number: None }
    }

    pub fn of(entry: &'a Entry) -> Self {
        Self::named(entry.name.as_ref().map_or("A friend", Name::as_str))
    }

    /// The name at `place`, numbered if the list has it more than once.
    pub fn among(names: &[&'a str], place: usize) -> Self {
        let name = names[place];
        let alike = |names: &[&str]| names.iter().filter(|&&other| other == name).count();
        Self { name, number: (alike(names) > 1).then(|| alike(&names[..=place])) }
    }

    /// The players by seat. A game for one has nobody in the second.
    pub fn seated(five: &'a Five) -> [Self; 2] {
        match &five.mode {
            Mode::Friend(friends) => {
                let names = [friends.names[0].as_str(), friends.names[1].as_str()];
                [Self::among(&names, 0), Self::among(&names, 1)]
            }
            Mode::Computer(level) => [Self::YOU, Self::named(level.name())],
            Mode::Practice | Mode::Daily(_) => [Self::YOU, Self::named("")],
        }
    }

    /// The name for titles and messages. Isolating marks go only round a right-to-left name,
    /// because one character outside GSM-7 cuts an SMS from 160 characters to 70.
    pub fn plain(&self) -> String {
        let is_right_to_left = |c| {
            matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
                || matches!(c, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
        };
        let name = if self.name.chars().any(is_right_to_left) {
            format!("\u{2068}{}\u{2069}", self.name)
        } else {
            self.name.to_owned()
        };
        match self.number {
            Some(number) => format!("{name} ({number})"),
            None => name,
        }
    }
}
