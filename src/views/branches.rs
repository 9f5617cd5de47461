//! Where two branches of a friend game differ.

use crate::device::Viewer;
use crate::play::{Five, Game, Withdrawal};
use crate::routes::Href;
use crate::words::{Sentence, Words, nouns};

/// A link, and another branch of its game that the device has saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branches {
    pub link: Href,
    pub is_link_further: bool,
    /// Whose turn differs, how it went in each, what would go with either, and the question.
    pub difference: Sentence,
}

impl Branches {
    pub fn new(say: &Words, href: &Href, link: &Game, saved: &Game) -> Option<Self> {
        let is_link_further = link.distance() > saved.distance();
        let (link, saved) = link.five().zip(saved.five())?;
        let (turn, names) = (link.parting_turn(saved), nouns::seats(say, link, Viewer::Visitor));
        let seats = names.values().len();
        let cause = match link.withdrawal_of(saved).or_else(|| saved.withdrawal_of(link)) {
            Some(Withdrawal::Whole(mark) | Withdrawal::PlayedOn(mark)) => {
                super::Notice::taken_back(say, link, mark.by, mark.cause, turn).sentence(say)
            }
            None => say.turn_differs(&names.values()[turn % seats], turn / seats + 1),
        };
        let ending = |five: &Five| {
            let played = five.position().played();
            let Some(parting) = played.get(turn) else { return say.turn_unfinished() };
            let scored = say.points_in_box(parting.points, nouns::category(say, parting.category));
            match played.len() - turn - 1 {
                0 => scored,
                later => say.with_later_turns(scored, later),
            }
        };
        let both = (ending(link) != ending(saved)).then(|| say.branch_endings(ending(link), ending(saved)));
        let difference = say.paragraph([cause].into_iter().chain(both).chain([say.which_branch()]));
        Some(Self { link: href.clone(), is_link_further, difference })
    }
}
