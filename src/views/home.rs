use askama::Template;

use super::preview::Tags;
use super::week::{self, Strip, WeekPage};
use super::{Frame, LineUpForm, Notice, nouns, standings};
use crate::device::{Contest, Entrant, Seats, Viewer};
use crate::play::{Day, DayTable, Deal, Five, Game, Kind};
use crate::routes::{Href, Route, View};
use crate::rules::bloom::Rule;
use crate::rules::five::{Position, Seat};
use crate::strategy::Level;
use crate::words::Sentence;

#[derive(Template)]
#[template(path = "home.html")]
pub struct HomePage<'a> {
    pub frame: &'a Frame<'a>,
    /// The most recently played first.
    pub listed: Vec<(Listed, Href)>,
    pub today: Day,
    pub seconds_to_midnight: i64,
    pub dailies: [DailyState; 2],
    pub line_up: LineUpForm,
}

/// Something that the device has saved.
pub enum Listed {
    Game(Game, Option<Seats>),
    FinishedDuel(Contest),
}

/// What the device knows of one game's dailies.
pub struct DailyState {
    pub today: Contest,
    pub week: [DayTable; 7],
    pub streak: u16,
}

struct Item<'a> {
    link: &'a Href,
    title: Sentence,
    state: Sentence,
    /// Whether it is this player's move.
    can_continue: bool,
    send_again: Option<Href>,
    can_remove: bool,
}

struct Tile {
    kind: Kind,
    action: Sentence,
    remarks: Vec<Sentence>,
}

impl HomePage<'_> {
    fn items(&self) -> Vec<Item<'_>> {
        let say = self.frame.say;
        let items = self.listed.iter().filter_map(|(listed, link)| {
            let plain = |title, state| Item {
                link,
                title,
                state,
                can_continue: false,
                send_again: None,
                can_remove: false,
            };
            match listed {
                Listed::FinishedDuel(contest) => {
                    let score = contest.own()?.score;
                    let placed = standings::place(say, contest)
                        .map(|(place, count)| say.duel_place(score, place, count));
                    Some(plain(
                        nouns::deal(say, contest.deal),
                        placed.unwrap_or_else(|| say.your_score(score)),
                    ))
                }
                Listed::Game(Game::Five(five), seats) if five.friends().is_some() => {
                    Some(self.friend_item(five, *seats, link))
                }
                Listed::Game(game, _) if game.is_over() || is_only_opened(game) => None,
                Listed::Game(game, _) => {
                    let can_remove = game.deal().and_then(Deal::day).is_none();
                    Some(Item {
                        can_continue: true,
                        can_remove,
                        ..plain(nouns::mode(say, game), self.progress(game))
                    })
                }
            }
        });
        items.collect()
    }

    fn friend_item<'l>(&self, five: &Five, seats: Option<Seats>, link: &'l Href) -> Item<'l> {
        let (say, position) = (self.frame.say, five.position());
        let (names, mover) = (nouns::seats(say, five, Viewer::Visitor), position.to_move());
        let (turn, turns) = (position.round() + 1, Position::ROUNDS);
        let can_continue = !position.is_over() && seats.is_some_and(|seats| seats.hold(mover));
        let state = match seats {
            _ if position.is_over() => say.state_finished(),
            Some(Seats::One(_)) if can_continue => say.state_your_turn(turn, turns),
            Some(Seats::One(own)) if own == names.before(mover) => say.state_waiting(turn, turns),
            _ => say.state_turn_of(&names[mover], turn, turns),
        };
        let send_again = seats.map(|_| link.view(View::Send).with_flag("again"));
        Item {
            link,
            title: nouns::scores(say, &names, &position.totals()),
            state,
            can_continue,
            send_again,
            can_remove: true,
        }
    }

    fn progress(&self, game: &Game) -> Sentence {
        let (say, points) = (self.frame.say, game.score(Seat::FIRST));
        match game {
            Game::Five(five) => say.state_five(points, five.position().round() + 1, Position::ROUNDS),
            Game::Bloom(bloom) => say.state_bloom(points, bloom.round().state().moves + 1),
        }
    }

    fn tile(&self, daily: &DailyState) -> Tile {
        let (say, contest) = (self.frame.say, &daily.today);
        let results = contest.standings.entries().len();
        let (action, standing) = match (contest.own(), contest.entrant) {
            (Some(own), _) => (
                say.your_score(own.score),
                standings::place(say, contest).map(|(place, count)| say.place_today(place, count)),
            ),
            (None, entrant) => (
                if entrant == Entrant::UnderWay { say.continue_game() } else { say.play() },
                (results > 0).then(|| say.results_to_beat(results)),
            ),
        };
        let streak = (daily.streak > 1).then(|| say.streak(daily.streak));
        Tile { kind: contest.deal.kind, action, remarks: standing.into_iter().chain(streak).collect() }
    }

    /// The games whose last seven days are worth showing: those with any result in them.
    fn strips(&self) -> Vec<(Kind, Strip<'_>)> {
        let played = self
            .dailies
            .iter()
            .filter(|daily| daily.week.iter().any(|(table, _)| !table.entries().is_empty()));
        played
            .map(|daily| daily.today.deal.kind)
            .map(|kind| (kind, Strip::new(self.frame, kind, self.today, &self.dailies[kind.index()].week)))
            .collect()
    }

    fn other_rule(&self) -> Rule {
        Rule::ALL[1 - self.frame.preferences.rule.index()]
    }
}

/// A daily that was started and left, with no move and nobody to beat.
fn is_only_opened(game: &Game) -> bool {
    let attempt = game.attempt().filter(|attempt| attempt.deal.day().is_some());
    !game.is_begun() && attempt.is_some_and(|attempt| attempt.rivals.entries().is_empty())
}
