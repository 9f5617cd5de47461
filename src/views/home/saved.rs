//! The games that a device has saved, each in two lines that tell it from the others.

use crate::device::{Saved, Viewer};
use crate::play::history::{Played, Setting};
use crate::play::{Contest, Day, Deal, Five, Game, Kind, Mode, Name, Seats, Standings};
use crate::routes::{Href, View};
use crate::rules::five::{Position, Seat};
use crate::words::{Person, Scoreboard, Sentence, Words, nouns};

/// Something that the device has saved.
pub enum Listed {
    Saved(Box<Saved>, Href),
    /// With the link of the game or of its scores, if the device can still make one.
    Finished(Played, Option<Href>),
}

/// What a game asks of this player, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Their move, with other people waiting for it.
    Turn,
    /// A turn that they have played, and not sent.
    Unsent,
    /// Their move in a game of their own.
    Move,
    /// A game that they have opened, and have no seat in yet.
    Invitation,
    Nothing,
    /// A result to look at again.
    Finished,
}

pub struct SavedItem<'a> {
    pub link: Option<&'a Href>,
    pub kind: Kind,
    /// Shown as the face of a die.
    pub players: usize,
    pub title: Sentence,
    pub state: Sentence,
    pub urgency: Urgency,
    pub send_again: Option<Href>,
    pub can_remove: bool,
}

impl<'a> SavedItem<'a> {
    /// `None` for what is not worth listing.
    pub fn new(say: &Words, today: Day, listed: &'a Listed) -> Option<Self> {
        let (Saved { game, notes, .. }, link) = match listed {
            Listed::Finished(played, link) => return Some(Self::finished(say, played, link.as_ref())),
            Listed::Saved(saved, link) => (&**saved, link),
        };
        match game {
            Game::Five(five) if five.friends().is_some() => {
                let item = Self::with_friends(say, five, notes.seats, link);
                Some(if notes.is_to_send(game, today) {
                    Self { urgency: Urgency::Unsent, state: say.state_unsent(), ..item }
                } else if notes.friend.is_watching && !game.is_over() {
                    Self { urgency: Urgency::Nothing, ..item }
                } else {
                    item
                })
            }
            Game::Pad(_) if game.is_over() => {
                Some(Self { urgency: Urgency::Finished, ..Self::alone(say, game, link) })
            }
            // A finished daily or duel is listed by its result.
            _ if game.entry().is_some() || is_only_opened(game, today) => None,
            _ if game.is_over() => {
                let state = say.your_score(game.score(Seat::FIRST));
                Some(Self { state, urgency: Urgency::Finished, ..Self::alone(say, game, link) })
            }
            _ => Some(Self::alone(say, game, link)),
        }
    }

    /// No line breaks between a name and its score.
    pub fn title(&self) -> Sentence {
        self.title.respelt(|words| words.replace(": ", ":\u{a0}"))
    }

    pub fn action(&self, say: &Words) -> Option<Sentence> {
        match self.urgency {
            Urgency::Turn | Urgency::Move => Some(say.continue_game()),
            Urgency::Unsent => Some(say.send()),
            Urgency::Invitation => Some(say.open_game()),
            Urgency::Nothing | Urgency::Finished => None,
        }
    }

    /// Its opponents and scores, and under them its date.
    fn finished(say: &Words, played: &Played, link: Option<&'a Href>) -> Self {
        let (date, score) = (nouns::date(say, played.day), played.score);
        let alone = |game| (say.dated_game(game, &date), say.your_score(score));
        let (kind, players, (title, state)) = match &played.setting {
            Setting::Practice => (Kind::Five, 1, alone(say.five_practice())),
            &Setting::FreePlay(rule) => (Kind::Bloom, 1, alone(say.bloom_under(nouns::rule(say, rule)))),
            &Setting::Computer { level, score: theirs } => {
                let scores =
                    [Person::you(say).with_score(say, score), Person::computer(say).with_score(say, theirs)];
                let game = say.five_against_computer(nouns::level(say, level));
                (Kind::Five, 2, (say.short_list(scores), say.dated_game(game, date)))
            }
            Setting::Friends { players, .. } => {
                let label = |(seat, &(name, total)): (Seat, &(Option<Name>, u16))| {
                    let person = name.map_or_else(
                        || Person::numbered(say, seat.index() + 1),
                        |name| Person::named(say, name),
                    );
                    person.with_score(say, total)
                };
                let state = say.dated_game(say.state_finished(), date);
                (Kind::Five, players.seats().len(), (say.short_list(players.iter().map(label)), state))
            }
            &Setting::Deal { deal, .. } => {
                let board = Scoreboard::new(
                    say,
                    &Contest::new(deal, &Standings::default(), played.others(), played.entry()),
                );
                let game = if deal.day().is_some() {
                    nouns::deal(say, deal)
                } else {
                    say.dated_game(nouns::deal(say, deal), date)
                };
                let rival = board.rows.iter().find(|row| !row.is_own);
                let title = rival.map_or_else(
                    || game.clone(),
                    |rival| say.game_against(&game, &rival.name, rival.id.score),
                );
                let state = board
                    .own_place(say)
                    .map_or_else(|| say.your_score(score), |place| say.duel_place(score, place, board.count));
                (deal.kind(), board.rows.len().min(Seat::MOST), (title, state))
            }
        };
        let is_saved_game = link.is_some() && played.deal().is_none();
        let send_again = link.filter(|_| matches!(played.setting, Setting::Friends { .. }));
        let send_again = send_again.map(|link| link.view(View::Send).with_flag("again"));
        Self {
            link,
            kind,
            players,
            title,
            state,
            urgency: Urgency::Finished,
            send_again,
            can_remove: is_saved_game,
        }
    }

    fn with_friends(say: &Words, five: &Five, seats: Option<Seats>, link: &'a Href) -> Self {
        let position = five.position();
        let (names, mover) = (nouns::seats(say, five, Viewer::Visitor), position.to_move());
        let (turn, turns) = (position.round() + 1, Position::ROUNDS);
        let turn_of = || say.state_turn_of(&names[mover], turn, turns);
        let (urgency, state) = match seats {
            _ if position.is_over() => (Urgency::Finished, say.state_finished()),
            None => (Urgency::Invitation, turn_of()),
            Some(Seats::All { .. }) => (Urgency::Move, turn_of()),
            Some(Seats::One(own)) if own == mover => (Urgency::Turn, say.state_your_turn(turn, turns)),
            Some(Seats::One(_)) => (Urgency::Nothing, turn_of()),
        };
        Self {
            link: Some(link),
            kind: Kind::Five,
            players: names.seats().len(),
            title: nouns::scores(say, &names, &position.totals()),
            state,
            urgency,
            send_again: seats.map(|_| link.view(View::Send).with_flag("again")),
            can_remove: true,
        }
    }

    fn alone(say: &Words, game: &Game, link: &'a Href) -> Self {
        let points = game.score(Seat::FIRST);
        let rivals = game.attempt().map_or(0, |attempt| attempt.rivals.entries().len());
        let title = match game.attempt().and_then(|attempt| nouns::best_rival(say, attempt)) {
            Some((name, score)) => say.game_against(nouns::mode(say, game), name, score),
            None => match game.attempt().filter(|attempt| attempt.guest().is_some()) {
                Some(attempt) => say.game_and_news(
                    nouns::soloist(say, Some(attempt), Viewer::Visitor).label,
                    nouns::mode(say, game),
                ),
                None => nouns::mode(say, game),
            },
        };
        let (kind, players, title, state) = match game {
            Game::Bloom(bloom) => {
                let state = match bloom.fifty() {
                    Some(fifty) => say.state_fifty(points, fifty.left()),
                    None => say.state_bloom(points, bloom.round().state().moves),
                };
                (Kind::Bloom, 1, title, state)
            }
            Game::Pad(pad) => {
                let scores = nouns::scores(say, &nouns::pad_seats(say, pad), &pad.position().totals());
                let state =
                    pad.id.begun().map_or(title.clone(), |day| say.dated_game(title, nouns::date(say, day)));
                (Kind::Five, game.seats().len(), scores, state)
            }
            Game::Five(five) => {
                let (position, turns) = (five.position(), Position::ROUNDS);
                let turn = position.round() + 1;
                if let Mode::Computer(level) = five.mode {
                    let names = nouns::seats(say, five, Viewer::Player(Seats::One(Seat::FIRST)));
                    (
                        Kind::Five,
                        2,
                        nouns::scores(say, &names, &position.totals()),
                        say.state_computer(nouns::level(say, level), turn, turns),
                    )
                } else {
                    (Kind::Five, 1, title, say.state_five(points, turn, turns))
                }
            }
        };
        Self {
            link: Some(link),
            kind,
            players: (players + rivals).min(Seat::MOST),
            title,
            state,
            urgency: Urgency::Move,
            send_again: None,
            can_remove: game.deal().and_then(Deal::day).is_none(),
        }
    }
}

/// A daily that was started and left, with no move and nobody to beat. The home page has other ways
/// to it, unless it is tomorrow's, from a friend further east.
fn is_only_opened(game: &Game, today: Day) -> bool {
    let attempt = game.attempt().filter(|attempt| attempt.deal.day().is_some_and(|day| day <= today));
    !game.is_begun() && attempt.is_some_and(|attempt| attempt.rivals.entries().is_empty())
}
