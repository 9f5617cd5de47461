//! A finished game of Dice Five.

use askama::Template;

use super::attributes::FiveAttributes;
use super::card::FilledBoxes;
use super::coach::CoachNote;
use super::luck_and_skill::LuckAndSkill;
use super::players::PlayersMenu;
use super::recap::Timing;
use super::series;
use super::turns::{Showing, TurnReport};
use crate::device::Viewer;
use crate::messages::{self, Preview};
use crate::play::{Five, Friends, Mode};
use crate::routes::{Href, Route, View};
use crate::rules::five::{BySeat, Outcome, Scorecard, Seat};
use crate::views::cue::Cue;
use crate::views::preview::PreviewTags;
use crate::views::ranking::{Rank, Ranking};
use crate::views::share::Share;
use crate::views::{ContestPanel, Frame, Notice, Scene};
use crate::words::{Person, Sentence, nouns};

#[derive(Template)]
#[template(path = "five/result.html")]
pub struct FiveResultPage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    five: &'a Five,
    names: BySeat<Person>,
    /// Present for a daily or a duel.
    contest: Option<ContestPanel<'a>>,
    /// Present on a friend game's Send page: the link to send.
    outgoing: Option<Href>,
}

/// What the page leads with.
enum Hero<'a> {
    Contest(&'a ContestPanel<'a>),
    Solo { headline: Sentence, total: u16, remark: Option<Sentence> },
    Podium { headline: Sentence, podium: Ranking },
}

/// The next game that the page offers.
enum NextGame {
    PracticeAgain,
    /// It leads unless there is a result to send or a question to answer.
    Rematch {
        leads: bool,
    },
}

impl<'a> FiveResultPage<'a> {
    pub fn new(scene: &'a Scene<'a>, five: &'a Five, contest: Option<ContestPanel<'a>>) -> Self {
        let names = nouns::seats(scene.frame.say, five, scene.viewer);
        let contest = contest.map(|contest| contest.with_luck_and_skill(LuckAndSkill::new(scene, five)));
        Self { frame: &scene.frame, scene, five, names, contest, outgoing: None }
    }

    /// The Send page of a finished friend game.
    pub fn to_send(scene: &'a Scene<'a>, five: &'a Five, outgoing: Href) -> Self {
        Self { outgoing: Some(outgoing), ..Self::new(scene, five, None) }
    }

    fn preview(&self) -> Preview {
        self.contest.as_ref().map_or_else(
            || messages::five::preview(self.frame.say, self.five, &self.names),
            ContestPanel::preview,
        )
    }

    fn boxes(&self) -> FilledBoxes<'_> {
        FilledBoxes::new(self.frame.say, self.five.position(), &self.names)
    }

    fn players(&self) -> Option<PlayersMenu<'_>> {
        PlayersMenu::new(self.scene, self.five, &self.names)
    }

    fn card(&self) -> &Scorecard {
        self.five.position().card(Seat::FIRST)
    }

    fn is_own(&self) -> bool {
        self.scene.viewer != Viewer::Visitor
    }

    fn is_spoiler(&self) -> bool {
        self.contest.as_ref().is_some_and(ContestPanel::hides_dice)
    }

    fn caption(&self) -> Option<Sentence> {
        self.contest.as_ref()?.caption(self.five.attempt()?, self.card().total().into())
    }

    /// The viewer's score alone leads the page already.
    fn is_caption_news(&self) -> bool {
        !self.is_own() || self.contest.as_ref().is_some_and(ContestPanel::has_rivals)
    }

    fn hero(&self) -> Hero<'_> {
        let (say, position) = (self.frame.say, self.five.position());
        let total = self.card().total();
        match (&self.contest, position.outcome()) {
            (Some(contest), _) => Hero::Contest(contest),
            (_, None) if !self.is_own() => Hero::Solo { headline: say.final_score(), total, remark: None },
            (_, None) => {
                let (headline, remark) = self.praise();
                Hero::Solo { headline, total, remark: Some(remark) }
            }
            (_, Some(outcome)) => Hero::Podium {
                headline: nouns::verdict(self.frame.say, outcome, &self.names),
                podium: Ranking::podium(self.frame.say, self.ranks()),
            },
        }
    }

    fn praise(&self) -> (Sentence, Sentence) {
        let say = self.frame.say;
        match self.card().total() {
            300.. => (say.band_outstanding(), say.band_outstanding_why()),
            250.. => (say.band_excellent(), say.band_excellent_why()),
            200.. => (say.band_good(), say.band_good_why()),
            _ => (say.band_modest(), say.band_modest_why()),
        }
    }

    fn ranks(&self) -> Vec<Rank> {
        Rank::of_seats(&self.five.position().totals(), &self.names, self.scene.viewer.seats())
    }

    fn rest(&self) -> Option<Ranking> {
        Ranking::rest(self.frame.say, self.ranks(), 0)
    }

    /// The state of a series, or what a player alone made of the bonuses.
    fn tags(&self) -> Vec<Sentence> {
        series::standing(self.frame.say, self.five, &self.names)
            .filter(|_| self.five.friends().is_some_and(Friends::is_rematch))
            .map_or_else(|| self.bonuses(), |series| vec![series])
    }

    /// With an opponent, the turn that ended the game.
    fn last_turn(&self) -> Option<TurnReport<'_>> {
        let position = self.five.position();
        let played = position.played().last().filter(|_| position.outcome().is_some())?;
        Some(TurnReport::new(self.frame.say, position, played, &self.names[played.seat]))
    }

    /// The computer's last turn, which is played out before the verdict shows.
    fn finale(&self) -> Option<TurnReport<'_>> {
        self.last_turn().filter(|_| self.is_own() && matches!(self.five.mode, Mode::Computer(_)))
    }

    fn bonuses(&self) -> Vec<Sentence> {
        let (say, card) = (self.frame.say, self.card());
        let has_rivals = self.contest.as_ref().is_some_and(ContestPanel::has_rivals);
        let upper = match card.upper_bonus() {
            _ if !self.is_own() || self.names.seats().len() > 1 || has_rivals => return Vec::new(),
            0 => say.bonus_missed(Scorecard::UPPER_GOAL - card.upper_sum()),
            points => say.bonus_won(points),
        };
        [upper]
            .into_iter()
            .chain((card.extra_bonus() > 0).then(|| say.extra_won(card.extra_bonus())))
            .collect()
    }

    fn next_game(&self) -> Option<NextGame> {
        match self.five.mode {
            Mode::Practice => Some(NextGame::PracticeAgain),
            Mode::Attempt(_) => None,
            Mode::Friend(_) | Mode::Computer(_) => {
                Some(NextGame::Rematch { leads: self.outgoing.is_none() && self.scene.question.is_none() })
            }
        }
    }

    /// A friend game's Send page, from its result.
    fn send_page(&self) -> Option<Href> {
        (self.five.friends().is_some() && self.outgoing.is_none()).then(|| self.scene.link.view(View::Send))
    }

    fn share(&self) -> Option<Share<'_>> {
        let (say, link) = (self.frame.say, self.outgoing.as_ref()?);
        Some(
            Share::new(
                self.frame,
                link,
                say.send_result(),
                messages::five::message(say, self.five, &self.names, messages::five::Reader::Others),
            )
            .leading(!self.scene.leads_elsewhere()),
        )
    }

    fn cue(&self) -> Cue {
        let has_won = match (self.five.position().outcome(), &self.contest) {
            (Some(Outcome::Won(winner)), _) => {
                self.scene.viewer.seats().is_some_and(|seats| seats.hold(winner))
            }
            (Some(Outcome::Tie), _) => false,
            (None, Some(contest)) if contest.has_rivals() => contest.has_won(),
            (None, _) => self.is_own() && self.card().total() >= 250,
        };
        Cue::of_result(has_won, self.scene.is_new_best)
    }
}
