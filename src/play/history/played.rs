//! One finished game, as a journal keeps it.

use std::cmp::Ordering;

use super::{Luck, Rival, Rivals, Row, Scores, Stats};
use crate::play::{
    Day, Deal, Entry, Five, Game, GameKey, Kind, Mode, Name, NameKey, Nickname, Player, PlayerId, Seats,
    Standings, Variant, whole_points,
};
use crate::rules::bloom::Rule;
use crate::rules::five::{BySeat, Seat, Totals};
use crate::strategy::five::{Lapse, Level, Review, ValueTable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub key: GameKey,
    pub begun: Day,
    /// When it was finished.
    pub day: Day,
    pub score: u32,
    pub setting: Setting,
    /// That of a game of Dice Five.
    pub review: Option<Reviewed>,
    /// The meetings that a deal's table does not show, or that overrule it. They are in the order of their keys.
    pub met: Vec<Meeting>,
    /// Whether some tally has it already, so that it is only shown.
    pub is_tallied: bool,
    pub is_hidden: bool,
}

/// What was played, and against whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Practice,
    Computer {
        level: Level,
        score: u32,
    },
    /// With no seats, the game is known not to be the player's.
    Friends {
        seats: Option<Seats>,
        players: Box<BySeat<(Option<Name>, u16)>>,
    },
    FreePlay(Rule),
    /// With the other scores that have been seen outside groups. The player has a name only if they gave it.
    Deal {
        deal: Deal,
        player: Player,
        begun_by: Option<PlayerId>,
        others: Standings,
    },
}

/// What the solver makes of a game, in whole points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reviewed {
    pub luck: i32,
    pub given_away: u16,
    pub computers_luck: i32,
    pub lapse: Option<Lapse>,
}

/// A game in which the player and a rival both have a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub key: NameKey,
    pub name: Name,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Tied,
    /// The rival was removed since, and this meeting does not bring them back.
    Removed,
}

/// From the player's score, compared with the other's.
impl From<Ordering> for Verdict {
    fn from(ordering: Ordering) -> Self {
        match ordering {
            Ordering::Greater => Self::Won,
            Ordering::Less => Self::Lost,
            Ordering::Equal => Self::Tied,
        }
    }
}

impl Meeting {
    fn new(name: Name, outcome: Ordering) -> Self {
        Self { key: name.key(), name: name.short(), verdict: outcome.into() }
    }
}

impl Reviewed {
    pub fn of(five: &Five, seat: Seat, table: &ValueTable) -> Self {
        let review = |seat| Review::of(five.position(), seat, table);
        let (own, has_computer) = (review(seat), matches!(five.mode, Mode::Computer(_)));
        Self {
            luck: whole_points(own.luck),
            given_away: whole_points(own.given_away).try_into().unwrap_or_default(),
            computers_luck: if has_computer { whole_points(review(Seat::SECOND).luck) } else { 0 },
            lapse: Lapse::of(&own, table),
        }
    }
}

impl Played {
    /// Past this many other scores in one deal, the lowest are not kept.
    const MOST_SCORES: usize = 24;

    pub fn new(key: GameKey, day: Day, score: u32, setting: Setting) -> Self {
        let met = Vec::new();
        Self { key, begun: day, day, score, setting, review: None, met, is_tallied: false, is_hidden: false }
    }

    /// A finished game, for whoever held `seats` in it. It has no review yet.
    pub fn of(game: &Game, key: GameKey, seats: Option<Seats>, today: Day) -> Self {
        let setting = match (game, game.attempt()) {
            (_, Some(attempt)) => Setting::Deal {
                deal: attempt.deal,
                player: Player {
                    nickname: Nickname::first(
                        attempt.player.nickname.name.filter(|_| attempt.player.nickname.renames > 0),
                    )
                    .short(),
                    ..attempt.player
                },
                begun_by: attempt.begun_by,
                others: Standings::default(),
            },
            (Game::Pad(_), None) => Setting::Practice,
            (Game::Bloom(bloom), None) => Setting::FreePlay(bloom.round().state().rule),
            (Game::Five(five), None) => match five.mode {
                Mode::Friend(_) => {
                    return Self::among_friends(five, &five.position().totals(), key, seats, today);
                }
                Mode::Computer(level) => Setting::Computer { level, score: game.score(Seat::SECOND) },
                Mode::Practice | Mode::Attempt(_) => Setting::Practice,
            },
        };
        let day = game.attempt().and_then(|attempt| attempt.finished).unwrap_or(today);
        let begun = game.begun().unwrap_or_default();
        let mut played = Self { begun, ..Self::new(key, day, game.score(Seat::FIRST), setting) };
        if let Some(attempt) = game.attempt() {
            played.see(&attempt.rivals);
        }
        played
    }

    /// A friend game that ended with these totals. It is no meeting on one phone, or where the
    /// computer stood in for either player. Of two seats with one name, only the first is met.
    pub fn among_friends(
        five: &Five,
        totals: &Totals,
        key: GameKey,
        seats: Option<Seats>,
        today: Day,
    ) -> Self {
        let name = |seat: Seat| five.friends().and_then(|friends| friends.names[seat]).map(Name::short);
        let players = Box::new(totals.map(|seat, &total| (name(seat), total)));
        let score = seats.map_or(0, |seats| totals[seats.own()].into());
        let mut played = Self::new(key, today, score, Setting::Friends { seats, players });
        played.begun = five.id.begun().unwrap_or_default();
        if let (Some(friends), Some(Seats::One(own))) = (five.friends(), seats) {
            let meeting = |(seat, name)| Meeting::new(name, totals[own].cmp(&totals[seat]));
            played.met = once_a_name(friends.met_by(own).map(meeting).collect());
        }
        played
    }

    /// The seats that the player held; `None` in a game that is not theirs.
    pub fn seats(&self) -> Option<Seats> {
        match self.setting {
            Setting::Friends { seats, .. } => seats,
            _ => Some(Seats::One(Seat::FIRST)),
        }
    }

    pub fn deal(&self) -> Option<Deal> {
        if let Setting::Deal { deal, .. } = self.setting { Some(deal) } else { None }
    }

    /// The player's own row in a deal, with no name.
    pub fn entry(&self) -> Option<Entry> {
        let Setting::Deal { player: Player { id, .. }, begun_by, .. } = self.setting else { return None };
        let (player, given_away) =
            (Player { id, nickname: Nickname::default() }, self.review.map(|review| review.given_away));
        Some(Entry { player, score: self.score, begun_by, given_away })
    }

    pub fn others(&self) -> Option<&Standings> {
        if let Setting::Deal { others, .. } = &self.setting { Some(others) } else { None }
    }

    /// Everyone who was met, each name once. Of two scores under one name, the higher counts, and one
    /// under the player's own is theirs from another browser. An endless round is no meeting, since its
    /// score says only who played longest.
    pub fn meetings(&self) -> Vec<Meeting> {
        let mut meetings = self.met.clone();
        if let Setting::Deal { deal, player, others, .. } = &self.setting
            && deal.variant != Variant::Endless
        {
            let rows = others.entries().iter().filter(|row| row.player.id != player.id);
            let met = rows.filter_map(|row| Some(Meeting::new(row.name()?, self.score.cmp(&row.score))));
            let own = player.nickname.name.map(Name::key);
            meetings.extend(met.filter(|meeting| Some(meeting.key) != own));
        }
        meetings = once_a_name(meetings);
        meetings.retain(|meeting| meeting.verdict != Verdict::Removed);
        meetings
    }

    /// The date of a daily that adds to the days in a row.
    pub fn day_in_a_row(&self) -> Option<(Kind, Day)> {
        let deal = self.deal()?;
        deal.day().filter(|_| deal.is_on_time(self.begun, self.day)).map(|day| (deal.kind(), day))
    }

    pub(super) fn row(&self) -> Option<Row> {
        Some(Row { deal: self.deal()?, id: self.entry()?.id() })
    }

    pub(super) fn counts(&self) -> bool {
        !self.is_tallied && self.seats().is_some()
    }

    /// Takes in another account of the same game. Only a friend game can turn out otherwise: in
    /// another seat, or on another branch.
    pub(super) fn correct(&mut self, other: Self) {
        if matches!(self.setting, Setting::Friends { .. }) {
            self.met.retain(|meeting| meeting.verdict == Verdict::Removed);
            self.met = once_a_name([&self.met[..], &other.met].concat());
            (self.score, self.setting, self.review) = (other.score, other.setting, other.review);
        } else if self.score == other.score {
            self.review = self.review.or(other.review);
        }
    }

    pub(super) fn see(&mut self, table: &Standings) {
        let own = self.entry().map(|entry| entry.id());
        if let Setting::Deal { others, .. } = &mut self.setting {
            let seen = table.without(|row| Some(row.id()) == own).with_short_names();
            *others = Standings::new(others.merged(&seen).entries().iter().copied().take(Self::MOST_SCORES));
        }
    }

    /// A meeting with a rival who has been removed stays as it is.
    pub(super) fn set_meeting(&mut self, key: NameKey, meeting: Option<Meeting>) {
        self.met.retain(|known| known.key != key || known.verdict == Verdict::Removed);
        self.met = once_a_name(self.met.iter().copied().chain(meeting).collect());
    }

    /// The scores among which this game's belongs.
    pub(super) fn scores_in<'s>(&self, stats: &'s mut Stats) -> &'s mut Scores {
        match (&self.setting, self.deal().map(|deal| deal.variant)) {
            (Setting::FreePlay(rule), _) => &mut stats.bloom[rule.index()],
            (_, Some(Variant::Endless)) => &mut stats.bloom[Rule::Rows.index()],
            (_, Some(Variant::Fifty)) => &mut stats.fifty,
            (_, Some(Variant::Five) | None) => &mut stats.five,
        }
    }

    pub(super) fn add_to(&self, stats: &mut Stats) {
        if !self.counts() {
            return;
        }
        self.scores_in(stats).count(self.day, self.score);
        match &self.setting {
            Setting::Computer { level, score } => {
                stats.against_computer[level.index()].count(self.score.cmp(score).into());
            }
            Setting::Friends { seats, players } => {
                let others = players.iter().filter(|&(seat, _)| Some(seat) != seats.map(Seats::own));
                let best_other = others.map(|(_, &(_, total))| total.into()).max();
                stats.against_friends.count(Some(self.score).cmp(&best_other).into());
            }
            _ => {}
        }
        let (Some(review), skill) = (self.review, &mut stats.skill) else { return };
        skill.own_luck.add(Luck { games: 1, points: review.luck });
        if let Setting::Computer { .. } = self.setting {
            skill.computers_luck.add(Luck { games: 1, points: review.computers_luck });
        }
        skill.lapses.note(self.day, Lapse::code(review.lapse));
        // Practice has hints.
        if self.setting != Setting::Practice {
            skill.given_away.note(self.day, review.given_away.into());
        }
    }

    pub(super) fn add_meetings_to(&self, rivals: &mut Rivals) {
        for Meeting { key, name, verdict } in self.meetings().into_iter().filter(|_| self.counts()) {
            let mut rival = Rival { since: Some(self.day), last_met: self.day, ..Rival::new(key, name) };
            rival.record.count(verdict);
            rivals.add_one(&rival);
        }
    }
}

/// The first meeting of each name, in the order of their keys.
fn once_a_name(mut meetings: Vec<Meeting>) -> Vec<Meeting> {
    meetings.sort_by_key(|meeting| meeting.key);
    meetings.dedup_by_key(|meeting| meeting.key);
    meetings
}
