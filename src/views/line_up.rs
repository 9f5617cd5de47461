//! The form that sets up a game for two to six.

use super::Problem;
use crate::play::{LineUp, Name};
use crate::rules::five::Seat;
use crate::words::{Sentence, Words};

/// What the form's fields hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineUpForm {
    pub you: String,
    pub friend: String,
    /// `friend2` and up. A refused form can have more than there are seats for.
    pub more: Vec<String>,
    pub is_together: bool,
    /// Why the form is shown again.
    pub problem: Option<Problem>,
}

/// The field of a third or later player.
pub struct ExtraField {
    /// Such as `friend2`.
    pub name: String,
    /// Counted from 1.
    pub player: usize,
    pub label: Sentence,
    pub value: String,
    /// Whether it is in view without a tap on "Add a player".
    pub is_open: bool,
}

impl LineUpForm {
    pub const FIELDS: [&str; Seat::MOST] = ["you", "friend", "friend2", "friend3", "friend4", "friend5"];

    pub fn remembering(you: Option<Name>, line_up: &LineUp) -> Self {
        let text = |name: Option<Name>| name.map(|name| name.to_string()).unwrap_or_default();
        let mut others = line_up.others.iter().copied().map(text);
        Self {
            you: text(you),
            friend: others.next().unwrap_or_default(),
            more: others.collect(),
            is_together: line_up.is_together,
            problem: None,
        }
    }

    /// Why the form is shown again. Of a name that is too long it says whose, and how it begins.
    pub(super) fn refusal(&self, say: &Words) -> Option<Sentence> {
        let problem = self.problem.as_ref()?;
        let whose = || {
            let Problem::Name(typed) = problem else { return None };
            let place =
                [&self.you, &self.friend].into_iter().chain(&self.more).position(|name| name == typed)?;
            let start = Name::parse(&typed.trim().chars().take(10).collect::<String>()).ok()??;
            Some(say.about_name(say.player_number(place + 1), Sentence::from(start)))
        };
        Some(say.paragraph(whose().into_iter().chain([problem.sentence(say)])))
    }

    pub(super) fn extra_fields(&self, say: &Words) -> Vec<ExtraField> {
        let filled = self.more.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let field = |place: usize| ExtraField {
            name: format!("friend{}", place + 2),
            player: place + 3,
            label: say.player_number(place + 3),
            value: self.more.get(place).cloned().unwrap_or_default(),
            is_open: place < filled,
        };
        (0..filled.max(Seat::MOST - 2)).map(field).collect()
    }
}
