//! What things and people are called.

use super::{Person, Sentence, Words};
use crate::device::Viewer;
use crate::play::{Attempt, Bloom, Day, Deal, Five, Game, Kind, Mode, Name, Pad, Player, PlayerId};
use crate::rules::bloom::Rule;
use crate::rules::five::{BySeat, Category, Outcome, Seat, Totals};
use crate::strategy::five::Level;

pub fn category(say: &Words, category: Category) -> Sentence {
    match category {
        Category::Ones => say.box_ones(),
        Category::Twos => say.box_twos(),
        Category::Threes => say.box_threes(),
        Category::Fours => say.box_fours(),
        Category::Fives => say.box_fives(),
        Category::Sixes => say.box_sixes(),
        Category::ThreeKind => say.box_three_kind(),
        Category::FourKind => say.box_four_kind(),
        Category::FullHouse => say.box_full_house(),
        Category::SmallStraight => say.box_small_straight(),
        Category::LargeStraight => say.box_large_straight(),
        Category::FiveKind => say.box_five_kind(),
        Category::Chance => say.box_chance(),
    }
}

pub fn level(say: &Words, level: Level) -> Sentence {
    match level {
        Level::Easy => say.level_easy(),
        Level::Medium => say.level_medium(),
        Level::Hard => say.level_hard(),
    }
}

pub fn rule(say: &Words, rule: Rule) -> Sentence {
    match rule {
        Rule::Rows => say.rule_rows(),
        Rule::Groups => say.rule_groups(),
    }
}

pub fn kind(say: &Words, kind: Kind) -> Sentence {
    match kind {
        Kind::Five => say.dice_five(),
        Kind::Bloom => say.dice_bloom(),
    }
}

pub fn daily(say: &Words, kind: Kind) -> Sentence {
    match kind {
        Kind::Five => say.daily_roll(),
        Kind::Bloom => say.daily_bloom(),
    }
}

/// Such as "Daily Roll, 25 December".
pub fn deal(say: &Words, deal: Deal) -> Sentence {
    match (deal.day(), deal.kind()) {
        (Some(day), kind) => say.dated_game(daily(say, kind), date(say, day)),
        (None, Kind::Five) => say.five_duel(),
        (None, Kind::Bloom) => say.bloom_duel(),
    }
}

pub fn five_mode(say: &Words, mode: &Mode) -> Sentence {
    match mode {
        Mode::Practice => say.five_practice(),
        Mode::Attempt(attempt) => deal(say, attempt.deal),
        Mode::Friend(friends) if friends.names.seats().len() == 2 => say.five_with_friend(),
        Mode::Friend(_) => say.five_with_friends(),
        Mode::Computer(computer) => say.five_against_computer(level(say, *computer)),
    }
}

pub fn bloom_mode(say: &Words, bloom: &Bloom) -> Sentence {
    match &bloom.attempt {
        Some(attempt) => deal(say, attempt.deal),
        None => say.bloom_under(rule(say, bloom.round().state().rule)),
    }
}

pub fn mode(say: &Words, game: &Game) -> Sentence {
    match game {
        Game::Five(five) => five_mode(say, &five.mode),
        Game::Bloom(bloom) => bloom_mode(say, bloom),
        Game::Pad(_) => say.pad(),
    }
}

pub fn date(say: &Words, day: Day) -> Sentence {
    say.date(day.date().day(), u8::from(day.date().month()))
}

pub fn weekday(say: &Words, day: Day) -> Sentence {
    say.weekday(day.date().weekday().number_from_monday())
}

/// A minute that has begun counts, so it never says 0.
pub fn wait(say: &Words, seconds: i64) -> Sentence {
    let minutes = (seconds + 59) / 60;
    say.wait(minutes / 60, minutes % 60)
}

/// Such as "Ana: 57, Sam: 78".
pub fn scores(say: &Words, names: &BySeat<Person>, totals: &Totals) -> Sentence {
    say.short_list(names.iter().map(|(seat, name)| name.with_score(say, totals[seat])))
}

/// The players by seat. Those with no name or the same name go by their number in the series.
pub fn seats(say: &Words, five: &Five, viewer: Viewer) -> BySeat<Person> {
    match &five.mode {
        Mode::Practice | Mode::Attempt(_) => BySeat::one(soloist(say, five.attempt(), viewer)),
        // A visitor may be the player on a new phone, or someone who was sent the link.
        Mode::Computer(_) if viewer == Viewer::Visitor => {
            BySeat::two(Person::numbered(say, 1), Person::computer(say))
        }
        Mode::Computer(_) => BySeat::two(Person::you(say), Person::computer(say)),
        Mode::Friend(friends) => at_a_table(say, &friends.names, |seat| friends.number(seat)),
    }
}

pub fn pad_seats(say: &Words, pad: &Pad) -> BySeat<Person> {
    match pad.names.values() {
        [None] => BySeat::one(Person::you(say)),
        _ => at_a_table(say, &pad.names, |seat| seat.index() + 1),
    }
}

fn at_a_table(say: &Words, names: &BySeat<Option<Name>>, number: impl Fn(Seat) -> usize) -> BySeat<Person> {
    names.map(|seat, &name| {
        let is_shared = names.values().iter().filter(|&&other| other == name).count() > 1;
        match name {
            None => Person::numbered(say, number(seat)),
            Some(name) if is_shared => namesake(say, name, number(seat)),
            Some(name) => Person::named(say, name),
        }
    })
}

pub fn verdict(say: &Words, outcome: Outcome, names: &BySeat<Person>) -> Sentence {
    match outcome {
        Outcome::Tie => say.a_tie(),
        Outcome::Won(winner) => say.wins(&names[winner]),
    }
}

/// The one person in a game that is not played with friends.
pub fn soloist(say: &Words, attempt: Option<&Attempt>, viewer: Viewer) -> Person {
    match attempt.and_then(|attempt| attempt.player.nickname.name) {
        _ if viewer != Viewer::Visitor && attempt.and_then(Attempt::guest).is_none() => Person::you(say),
        Some(name) => Person::named(say, name),
        None => Person::friend(say),
    }
}

/// A player of dailies and duels, to the viewer whose id is `own`. Those of `all` who share a name are
/// numbered in the order of their ids, which is the same whoever leads.
pub fn player(
    say: &Words,
    player: Player,
    own: Option<PlayerId>,
    all: impl Iterator<Item = Player>,
) -> Person {
    let is_you = |player: &Player| player.nickname.name.is_none() && Some(player.id) == own;
    let name = player.nickname.name;
    let mut namesakes: Vec<_> =
        all.filter(|other| other.nickname.name == name && !is_you(other)).map(|other| other.id).collect();
    namesakes.sort();
    namesakes.dedup();
    let number = namesakes.iter().position(|&id| id == player.id).filter(|_| namesakes.len() > 1);
    match (name, number) {
        _ if is_you(&player) => Person::you(say),
        (None, None) => Person::friend(say),
        (None, Some(before)) => Person::one_of_friends(say, before + 1),
        (Some(name), None) => Person::named(say, name),
        (Some(name), Some(before)) => namesake(say, name, before + 1),
    }
}

/// What stands beside a member's score.
pub fn row_label(say: &Words, name: Option<Name>, is_own: bool) -> Sentence {
    match name.map(|name| Person::named(say, name)) {
        Some(person) if is_own => person.as_own_row(say),
        Some(person) => person.label,
        None if is_own => say.you(),
        None => say.a_friend(),
    }
}

/// The best of an attempt's rivals, with their score.
pub fn best_rival(say: &Words, attempt: &Attempt) -> Option<(Person, u32)> {
    let rivals = attempt.rivals.entries();
    let best = rivals.first()?;
    Some((player(say, best.player, None, rivals.iter().map(|rival| rival.player)), best.score))
}

fn namesake(say: &Words, name: Name, number: usize) -> Person {
    Person::named(say, say.numbered_name(Sentence::from(name), number))
}
