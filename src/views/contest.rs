//! A deal's results, as a challenge and a finished daily or duel of either game show them.

mod menu;

use askama::Template;
use askama::filters::HtmlSafe;

use self::menu::ContestMenu;
use super::cue::Cue;
use super::five::LuckAndSkill;
use super::preview::PreviewTags;
use super::ranking::{Rank, Ranking};
use super::rivals::RunningTotals;
use super::share::Share;
use super::{Frame, GroupSend, Notice, Problem, slugs};
use crate::messages::contest::Scope;
use crate::messages::{self, Preview, Strip};
use crate::play::{Attempt, Contest, Day, Entrant, Entry, EntryId, Kind, Name, Variant};
use crate::routes::{self, Href, Route};
use crate::words::{NamedEntry, Person, Scoreboard, Sentence, nouns};

/// What the Send button carries.
pub struct Sending {
    pub link: Href,
    pub scope: Scope,
    /// The page that offers the other of the two: the whole table, or the viewer's score alone.
    pub other_page: Href,
    /// That of the viewer's own game, if its moves are at hand.
    pub strip: Option<Strip>,
    /// That of a round of 50.
    pub par: Option<u32>,
    /// The row of whoever sent the link that is open.
    pub opened_from: EntryId,
}

/// What the panel says and leads to beyond its own table.
pub struct Beyond {
    /// The viewer's finished game, if the device has it and the page is not that game's.
    pub own_game: Option<Href>,
    pub totals: RunningTotals,
    pub today: Day,
    pub seconds_to_midnight: i64,
    /// The other game, if the viewer has yet to play today's daily of it.
    pub other_daily: Option<Kind>,
    /// The groups that the viewer's daily is played in.
    pub groups: Vec<GroupSend>,
    /// Whether the link has three people on it, who are not in one of the viewer's groups.
    pub is_crowd_ungrouped: bool,
    /// Whether the game is a guest's, which touches only their group.
    pub is_guest: bool,
}

#[derive(Template)]
#[template(path = "parts/contest.html")]
pub struct ContestPanel<'a> {
    frame: &'a Frame<'a>,
    /// The page's own link, where its forms post.
    link: &'a Href,
    contest: Contest,
    board: Scoreboard,
    /// The scores that are passed on.
    thread: Scoreboard,
    sending: Sending,
    beyond: Beyond,
    /// On the page of a game of Dice Five.
    luck_and_skill: Option<LuckAndSkill<'a>>,
}

impl HtmlSafe for ContestPanel<'_> {}

/// What the page leads with: who is winning, and where that leaves the viewer.
pub struct ContestSummary {
    pub headline: Sentence,
    /// Whether the headline compares results.
    pub is_verdict: bool,
    /// With one result in all, it has a single step.
    pub podium: Ranking,
    pub remark: Option<Sentence>,
}

/// What the viewer is asked to do.
enum ViewerStep<'a> {
    Play {
        rules: Sentence,
        button: Sentence,
    },
    /// To say whether this row is theirs.
    Confirm(&'a NamedEntry),
    Send(EntryId),
}

/// A name is asked for until there is one. After that it can be changed, out of the way.
enum NamePrompt {
    Ask,
    Known(Sentence),
}

/// What there is to play after this deal.
enum NextDeal {
    Tomorrow(Sentence),
    /// With the value of `game`, and the button's label.
    Start(&'static str, Sentence),
}

impl<'a> ContestPanel<'a> {
    pub fn new(
        frame: &'a Frame<'a>,
        link: &'a Href,
        contest: Contest,
        sending: Sending,
        beyond: Beyond,
    ) -> Self {
        let board = Scoreboard::new(frame.say, &contest);
        let thread = Scoreboard::new(frame.say, &contest.as_sent());
        Self { frame, link, contest, board, thread, sending, beyond, luck_and_skill: None }
    }

    pub(super) fn with_luck_and_skill(self, luck_and_skill: LuckAndSkill<'a>) -> Self {
        Self { luck_and_skill: Some(luck_and_skill), ..self }
    }

    pub(super) fn menu(&self) -> ContestMenu<'_> {
        ContestMenu::new(self)
    }

    pub(super) fn preview(&self) -> Preview {
        messages::contest::preview(self.frame.say, &self.thread, self.sending.opened_from, self.sending.par)
    }

    pub(super) fn summary(&self) -> ContestSummary {
        let say = self.frame.say;
        let remark = match self.board.own() {
            // The headline has said it.
            Some(_) if self.board.count == 2 => None,
            Some(_) => self.board.own_place(say).map(|place| say.your_place(place, self.board.count)),
            None => Some(say.can_you_beat(nouns::kind(say, self.contest.deal.kind()))),
        };
        let podium = Ranking::podium(self.frame.say, self.ranks());
        ContestSummary { headline: self.headline(), is_verdict: self.has_rivals(), podium, remark }
    }

    /// The winner so far; with one result, whose it is.
    fn headline(&self) -> Sentence {
        let (say, leaders) = (self.frame.say, self.board.leaders().len());
        match &self.board.rows[..] {
            [] => Sentence::default(),
            [only] => say.scored(only.person(say)),
            [own, other] | [other, own] if own.is_own && leaders == 2 => {
                say.you_tied(&other.name, own.id.score)
            }
            [best, ..] if leaders > 1 => say.share_lead(leaders, best.id.score),
            [best, other] if best.is_own => say.you_beat(&other.name, best.id.score, other.id.score),
            [best, other] if other.is_own => say.beat_you(&best.name, best.id.score, other.id.score),
            [best, other] => say.beat(&best.name, &other.name, best.id.score, other.id.score),
            [best, ..] => say.leads(best.person(say), best.id.score),
        }
    }

    fn ranks(&self) -> impl Iterator<Item = Rank> {
        self.board.rows.iter().map(|row| Rank::of_entry(self.frame.say, row))
    }

    /// Whether the viewer has yet to play these dice.
    pub(super) fn hides_dice(&self) -> bool {
        self.board.own().is_none()
    }

    pub(super) fn has_rivals(&self) -> bool {
        self.board.rows.len() > 1
    }

    pub(super) fn has_won(&self) -> bool {
        matches!(&self.board.rows[..], [best, second, ..] if best.is_own && second.place > 1)
    }

    /// Whose game a finished attempt's page holds.
    pub(super) fn caption(&self, attempt: &Attempt, score: u32) -> Option<Sentence> {
        let row =
            self.board.rows.iter().find(|row| row.id == EntryId { player: attempt.player.id, score })?;
        Some(self.frame.say.game_by(row.person(self.frame.say), score))
    }

    /// In a duel for two, on the page of the viewer's own game: the one who waits for its score.
    fn challenger(&self) -> Option<&NamedEntry> {
        let is_duel = self.contest.deal.day().is_none();
        match &self.board.rows[..] {
            [own, other] | [other, own] if is_duel && own.is_own && own.id == self.sending.opened_from => {
                Some(other)
            }
            _ => None,
        }
    }

    pub(super) fn share(&self) -> Share<'_> {
        let (say, Sending { link, scope, strip, .. }) = (self.frame.say, &self.sending);
        let label = match (self.board.own(), scope, self.challenger()) {
            (None, ..) => say.pass_it_on(),
            _ if self.thread.count == 1 && self.contest.deal.day().is_some() => say.send_beat_my_score(),
            _ if self.thread.count == 1 => say.send_challenge(),
            (_, Scope::OwnScore, _) => say.send_own_score(),
            (_, Scope::WholeTable, Some(challenger)) => say.send_score_to(&challenger.name),
            (_, Scope::WholeTable, None) => say.send_scores(),
        };
        Share::new(
            self.frame,
            link,
            label,
            messages::contest::message(say, &self.thread, *scope, strip.as_ref()),
        )
    }

    /// Each with whether it is the next thing to do.
    fn group_sends(&self) -> impl Iterator<Item = (&GroupSend, bool)> {
        let next = self.beyond.groups.iter().position(|send| send.is_sent != Some(true));
        self.beyond.groups.iter().enumerate().map(move |(place, send)| (send, Some(place) == next))
    }

    fn is_sent_to_every_group(&self) -> bool {
        !self.beyond.groups.is_empty() && self.group_sends().all(|(_, is_next)| !is_next)
    }

    /// With a Send for each group, the one for everyone else stays under the menu.
    fn is_own_send_folded(&self) -> bool {
        !self.beyond.groups.is_empty() && !self.beyond.is_guest
    }

    /// The page that starts a group with the people of a daily's link.
    fn new_group(&self) -> Option<Href> {
        let token = routes::token_in(self.sending.link.as_str().strip_prefix(self.frame.base)?)?;
        let is_offered = self.contest.deal.day_in_groups().is_some() && self.contest.own().is_some();
        is_offered.then(|| self.frame.href(Route::Groups).with("from", token))
    }

    /// The same, once three people are on the link.
    fn offered_group(&self) -> Option<Href> {
        self.new_group().filter(|_| self.beyond.is_crowd_ungrouped)
    }

    /// A group knows its member's name already.
    fn asks_name(&self) -> bool {
        matches!(self.name_prompt(), NamePrompt::Ask)
            && (self.beyond.groups.is_empty() || self.frame.problem().is_some())
    }

    fn title(&self) -> Sentence {
        nouns::deal(self.frame.say, self.contest.deal)
    }

    fn step(&self) -> ViewerStep<'_> {
        let (say, deal) = (self.frame.say, self.contest.deal);
        if let Some(own) = self.contest.own() {
            return ViewerStep::Send(own.id());
        }
        if let Some(row) = self.board.rows.iter().find(|row| self.contest.entrant == Entrant::InDoubt(row.id))
        {
            return ViewerStep::Confirm(row);
        }
        let button =
            if self.contest.entrant == Entrant::UnderWay { say.play_on() } else { say.play_same_dice() };
        let rules = match deal.variant {
            Variant::Five => say.same_dice(),
            Variant::Endless => say.same_pieces(),
            Variant::Fifty => say.same_fifty(),
        };
        ViewerStep::Play { rules, button }
    }

    fn name(&self) -> Option<Name> {
        self.contest.own().map_or(self.frame.preferences.nickname.name, Entry::name)
    }

    fn has_nameless_rival(&self) -> bool {
        self.board.rows.iter().any(|row| !row.is_own && row.player.nickname.name.is_none())
    }

    fn name_field(&self) -> String {
        self.frame.name_field(self.name())
    }

    fn name_prompt(&self) -> NamePrompt {
        match (self.name(), self.frame.problem()) {
            (None, _) | (_, Some(Problem::Name(_))) => NamePrompt::Ask,
            (Some(name), _) => NamePrompt::Known(Person::named(self.frame.say, name).label),
        }
    }

    fn rest(&self) -> Option<Ranking> {
        Ranking::rest(self.frame.say, self.ranks(), self.contest.standings.left_out())
    }

    fn next_deal(&self) -> NextDeal {
        let (say, deal) = (self.frame.say, self.contest.deal);
        let daily = nouns::daily(say, deal.kind());
        let play = |kind| NextDeal::Start(slugs::DAILY[kind], say.todays_daily(nouns::daily(say, kind)));
        match deal.day() {
            Some(day) if day == self.beyond.today => self.beyond.other_daily.map_or_else(
                || {
                    NextDeal::Tomorrow(
                        say.next_daily(daily, nouns::wait(say, self.beyond.seconds_to_midnight)),
                    )
                },
                play,
            ),
            Some(_) => play(deal.kind()),
            None => NextDeal::Start(slugs::DUEL[deal.kind()], say.another_duel()),
        }
    }
}

#[derive(Template)]
#[template(path = "challenge.html")]
pub struct ChallengePage<'a> {
    frame: &'a Frame<'a>,
    panel: ContestPanel<'a>,
}

impl<'a> ChallengePage<'a> {
    pub fn new(panel: ContestPanel<'a>) -> Self {
        Self { frame: panel.frame, panel }
    }

    fn cue(&self) -> Cue {
        if self.panel.has_won() { Cue::Win } else { Cue::Nothing }
    }
}
