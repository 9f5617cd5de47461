//! What a link's picture may show. Drawing sees nothing else of the link.

use crate::links::Link;
use crate::play::group::{Group, Week};
use crate::play::{Day, Deal, Friends, Game, Kind, Standings, TurnNews};
use crate::rules::bloom::Round;
use crate::rules::five::{BySeat, Holds, Position, Roll, Seat, Totals};
use crate::strategy::bloom::Medal;

pub enum Subject {
    /// Dice Five before its first roll, with the games of the series that each seat has won.
    Invitation {
        wins: BySeat<u8>,
    },
    FiveUnderWay(FiveUnderWay),
    /// Dice Five at its end.
    Finished(Totals),
    /// Free play, with the medal that it has won.
    Bloom(Round, Option<Medal>),
    Contest(DealScores),
    /// With its first and last day, and the most points first.
    Week {
        kind: Kind,
        days: [Day; 2],
        points: Vec<u32>,
        left_out: usize,
    },
    PersonalLink,
}

/// A game of Dice Five under way.
pub struct FiveUnderWay {
    pub shown: ShownDice,
    pub totals: Totals,
    pub to_move: Seat,
    /// From 0.
    pub round: usize,
}

/// The dice that a picture shows.
pub enum ShownDice {
    Rolling { dice: Roll, held: Holds, rolls_made: usize },
    Scored(TurnNews),
}

/// A daily or a duel. It holds no dice, because others have yet to play them.
pub struct DealScores {
    pub kind: Kind,
    /// `None` for a duel.
    pub day: Option<Day>,
    /// That of a round of 50.
    pub par: Option<u32>,
    /// The score of an attempt that is not finished.
    pub so_far: Option<u32>,
    /// The best first.
    pub results: Vec<u32>,
    pub left_out: usize,
}

impl Subject {
    /// `kind` is the game whose week a group shows.
    pub fn of(link: &Link, kind: Kind) -> Self {
        match (link, link.table()) {
            (Link::Game(game), Some((deal, table))) if !game.is_over() => {
                Self::contest(deal, link.par(), &table, Some(game.score(Seat::FIRST)))
            }
            (_, Some((deal, table))) => Self::contest(deal, link.par(), &table, None),
            (Link::Game(Game::Five(five)), None) => Self::five(five.position(), five.friends()),
            (Link::Game(Game::Pad(pad)), None) => Self::five(pad.position(), None),
            (Link::Game(Game::Bloom(bloom)), None) => Self::Bloom(
                bloom.round().clone(),
                bloom.ladder().and_then(|ladder| ladder.won(bloom.round())),
            ),
            (Link::Week(week), None) => Self::week(week),
            (Link::Group(link), None) => Self::group(&link.group, kind),
            (_, None) => Self::PersonalLink,
        }
    }

    /// This week, or the last while nobody has played; and before any score, a pawn for each member.
    fn group(group: &Group, kind: Kind) -> Self {
        let weeks = [group.monday, group.monday.back(7)].map(|monday| group.week(kind, monday));
        let pawns = BySeat::new(group.present().map(|_| 0).take(Seat::MOST)).unwrap_or(BySeat::one(0));
        weeks.iter().find(|week| week.count() > 0).map_or(Self::Invitation { wins: pawns }, Self::week)
    }

    fn week(week: &Week) -> Self {
        Self::Week {
            kind: week.kind,
            days: [week.monday, week.sunday()],
            // A podium would name a leader.
            points: week.places.iter().map(|place| place.points).filter(|_| week.is_exact).collect(),
            left_out: if week.is_exact { week.left_out } else { week.count() },
        }
    }

    fn contest(deal: Deal, par: Option<u32>, table: &Standings, so_far: Option<u32>) -> Self {
        let results = table.entries().iter().map(|entry| entry.score).collect();
        Self::Contest(DealScores {
            kind: deal.kind(),
            day: deal.day(),
            par,
            so_far,
            results,
            left_out: table.left_out(),
        })
    }

    fn five(position: &Position, friends: Option<&Friends>) -> Self {
        let totals = position.totals();
        if position.is_over() {
            return Self::Finished(totals);
        }
        let turn = position.current();
        let rolling = turn.dice().map(|dice| ShownDice::Rolling {
            dice,
            held: turn.held(),
            rolls_made: turn.rolls_made(),
        });
        let scored = TurnNews::of(position).map(ShownDice::Scored);
        // A friend game's title tells the turn that was scored, even once the next has begun.
        match if friends.is_some() { scored.or(rolling) } else { rolling.or(scored) } {
            Some(shown) => Self::FiveUnderWay(FiveUnderWay {
                shown,
                totals,
                to_move: position.to_move(),
                round: position.round(),
            }),
            None => Self::Invitation {
                wins: friends.map_or_else(|| totals.map(|_, _| 0), |friends| friends.wins.clone()),
            },
        }
    }
}
