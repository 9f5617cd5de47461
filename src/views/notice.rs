//! What a page says beyond the state of its link.

use super::branches::Branches;
use crate::device::Viewer;
use crate::messages;
use crate::play::group::{Group, Refused};
use crate::play::{Five, Game, Grounds, Name};
use crate::routes::Href;
use crate::rules::{bloom, five};
use crate::words::{Person, Sentence, Words, nouns};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Problem(Problem),
    /// A game in progress had to go, to make room in the cookies.
    GameDropped,
    LanguageNotKept,
    /// No move was made, because the game was further on than the page that sent it.
    PageWasBehind,
    PlayedElsewhere,
    TurnCameBack,
    /// Who took back which turn.
    TakenBack(Sentence),
    /// That the computer has played for someone.
    StoodIn(Sentence),
    Parted(Branches),
    /// With the link of an attempt that the player has just said is theirs.
    Claimed(Href),
    /// With the days in a row at which the personal link is offered.
    Milestone(u16),
    /// The others learn of it only from the link.
    GroupChanged,
}

/// Why a form is shown again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Senseless,
    Five(five::Illegal),
    Bloom(bloom::Illegal),
    OtherSeat,
    NotYourBox,
    NoStandIn,
    /// With the name as it was typed.
    Name(String),
    Zone,
    TooManyPlayers,
    /// With the number of seats that the game has.
    NoSuchSeat(usize),
    NoSuchResult,
    NoClaim,
    DayOutOfReach,
    NoSuchDate,
    /// With a member's name as it was typed.
    MemberName(String),
    NoName,
    NoGroupName,
    NotInGroup,
    NotFiveDice,
    EmptyBox,
    Group(Refused),
}

impl From<Refused> for Problem {
    fn from(refused: Refused) -> Self {
        Self::Group(refused)
    }
}

impl From<five::Illegal> for Problem {
    fn from(illegal: five::Illegal) -> Self {
        Self::Five(illegal)
    }
}

impl From<bloom::Illegal> for Problem {
    fn from(illegal: bloom::Illegal) -> Self {
        Self::Bloom(illegal)
    }
}

impl Notice {
    pub fn stood_in(say: &Words, game: &Game) -> Option<Self> {
        let Game::Five(five) = game else { return None };
        let names = nouns::seats(say, five, Viewer::Visitor);
        messages::five::stood_in(say, five, &names, 0).map(Self::StoodIn)
    }

    /// `turn` is counted over all seats from 0.
    pub fn taken_back(say: &Words, five: &Five, by: Option<five::Seat>, cause: Grounds, turn: usize) -> Self {
        let names = nouns::seats(say, five, Viewer::Visitor);
        let seats = names.seats();
        let (seat, number) = (seats[turn % seats.len()], turn / seats.len() + 1);
        let author =
            by.filter(|by| seats.contains(by)).map_or_else(|| Person::friend(say), |by| names[by].clone());
        Self::TakenBack(match cause {
            Grounds::Mistake if by == Some(seat) => say.box_taken_back(&author, number),
            Grounds::Mistake => say.turn_taken_back(&author, &names[seat], number),
            Grounds::Choice => {
                say.paragraph([say.turn_differs(&names[seat], number), say.branch_chosen(&author)])
            }
        })
    }

    pub(super) fn sentence(&self, say: &Words) -> Sentence {
        match self {
            Self::Problem(problem) => problem.sentence(say),
            Self::LanguageNotKept => say.language_not_kept(),
            Self::Milestone(days) => say.milestone(days),
            Self::GroupChanged => say.group_changed(),
            Self::GameDropped => say.game_dropped(),
            Self::PageWasBehind => say.game_was_further(),
            Self::TurnCameBack => say.turn_came_back(),
            Self::PlayedElsewhere => say.played_elsewhere(),
            Self::StoodIn(sentence) | Self::TakenBack(sentence) => sentence.clone(),
            Self::Claimed(_) => say.claimed(),
            Self::Parted(branches) => branches.difference.clone(),
        }
    }

    /// The value of `data-notice`.
    pub(super) fn slug(&self) -> &'static str {
        match self {
            Self::Problem(_) => "problem",
            Self::LanguageNotKept => "language-not-kept",
            Self::Milestone(_) => "milestone",
            Self::GroupChanged => "group-changed",
            Self::GameDropped => "dropped",
            Self::StoodIn(_) => "stood-in",
            Self::PageWasBehind => "page-was-behind",
            Self::PlayedElsewhere => "played-elsewhere",
            Self::TurnCameBack => "came-back",
            Self::TakenBack(_) => "taken-back",
            Self::Claimed(_) => "claimed",
            Self::Parted(Branches { is_link_further: true, .. }) => "further-branch",
            Self::Parted(_) => "saved-is-further",
        }
    }
}

impl Problem {
    pub(super) fn sentence(&self, say: &Words) -> Sentence {
        match *self {
            Self::Senseless => say.problem_senseless(),
            Self::NotYourBox => say.problem_not_your_box(),
            Self::NoStandIn => say.problem_no_stand_in(),
            Self::OtherSeat => say.problem_other_player(),
            Self::Name(_) => say.problem_name(Name::MOST_GRAPHEMES),
            Self::MemberName(_) => say.problem_member_name(Name::MOST_GRAPHEMES),
            Self::NotFiveDice => say.problem_not_five_dice(),
            Self::EmptyBox => say.problem_empty_box(),
            Self::NoName => say.problem_no_name(),
            Self::NoGroupName => say.problem_no_group_name(),
            Self::NotInGroup => say.problem_not_in_group(),
            Self::Group(Refused::Full) => say.problem_group_full(Group::MOST_MEMBERS),
            Self::Group(Refused::NameTaken) => say.problem_name_taken(),
            Self::Group(Refused::NoSuchMember) => say.problem_no_such_member(),
            Self::Zone => say.problem_zone(),
            Self::TooManyPlayers => say.problem_too_many(five::Seat::MOST),
            Self::NoSuchSeat(seats) => say.problem_no_such_player(seats),
            Self::NoSuchResult | Self::Group(Refused::NoSuchScore) => say.problem_no_such_result(),
            Self::NoClaim => say.problem_no_claim(),
            Self::NoSuchDate => say.problem_week(),
            Self::DayOutOfReach => say.problem_day(),
            Self::Bloom(bloom::Illegal::RoundOver) => say.problem_round_over(),
            Self::Bloom(bloom::Illegal::NoFit) => say.problem_no_fit(),
            Self::Five(illegal) => match illegal {
                five::Illegal::GameOver => say.problem_game_over(),
                five::Illegal::NotRolled => say.problem_not_rolled(),
                five::Illegal::NoRollsLeft => say.problem_no_rolls_left(),
                five::Illegal::AllHeld => say.problem_all_held(),
                five::Illegal::Filled(category) => say.problem_filled(nouns::category(say, category)),
                five::Illegal::JokerNeedsUpper(category) => {
                    say.problem_joker_upper(nouns::category(say, category))
                }
                five::Illegal::JokerNeedsLower => say.problem_joker_lower(),
                five::Illegal::NothingToUndo => say.problem_nothing_to_undo(),
            },
        }
    }
}
