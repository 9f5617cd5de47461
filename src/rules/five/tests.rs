use std::collections::BTreeMap;

use serde::Deserialize;

use super::*;

/// Scores by pattern-matching sorted digits, sharing no code with [`Category::score`].
fn naive_score(slug: &str, digits: &str) -> u8 {
    let mut dice: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
    dice.sort_unstable();
    let sum = dice.iter().sum();
    let alike = |length: usize| dice.windows(length).any(|run| run[0] == run[length - 1]);
    let has = |faces: &str| faces.chars().all(|face| digits.contains(face));
    let house = dice[0] != dice[4] && dice[0] == dice[1] && dice[3] == dice[4] && alike(3);
    let upper = ["ones", "twos", "threes", "fours", "fives", "sixes"];
    match slug {
        "three-kind" if alike(3) => sum,
        "four-kind" if alike(4) => sum,
        "five-kind" if alike(5) => 50,
        "full-house" if house => 25,
        "small-straight" if has("1234") || has("2345") || has("3456") => 30,
        "large-straight" if has("12345") || has("23456") => 40,
        "chance" => sum,
        _ => dice.iter().filter(|&&die| upper[usize::from(die) - 1] == slug).sum(),
    }
}

fn play(game: &mut Position, digits: &str, category: Category) {
    game.roll(Holds::NONE, &[Roll::of(digits); 3]).unwrap();
    game.fill(category).unwrap();
}

#[test]
fn every_roll_scores_in_every_box_as_a_naive_scorer_says() {
    let rolls: Vec<String> = (11_111..=66_666)
        .map(|number: u32| number.to_string())
        .filter(|digits| digits.chars().all(|digit| ('1'..='6').contains(&digit)))
        .collect();
    assert_eq!(rolls.len(), 7776);
    for digits in &rolls {
        for category in Category::ALL {
            assert_eq!(
                Scorecard::default().offer(category, Roll::of(digits)),
                Ok(naive_score(category.slug(), digits)),
                "{digits} in {category:?}"
            );
        }
    }
}

#[test]
fn the_written_cases_hold() {
    #[derive(Deserialize)]
    struct Case {
        #[serde(rename = "case")]
        title: String,
        filled: BTreeMap<String, u8>,
        dice: String,
        offers: BTreeMap<String, u8>,
        extra: u16,
    }
    for line in include_str!("../../../tests/cases/five.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let filled = case.filled.iter();
        let card =
            Scorecard::with(filled.map(|(slug, &points)| (Category::from_slug(slug).unwrap(), points)));
        let roll = Roll::of(&case.dice);
        let offers = card.offers(roll).map(|(category, points)| (category.slug().to_owned(), points));
        assert_eq!(offers.collect::<BTreeMap<_, _>>(), case.offers, "{}", case.title);
        for (category, _) in card.offers(roll) {
            let mut after = card;
            after.fill(category, roll).unwrap();
            assert_eq!(after.extra_bonus(), case.extra, "{}", case.title);
        }
    }
}

#[test]
fn the_upper_bonus_counts_from_the_moment_of_63() {
    let card = |ones| {
        Scorecard::with([
            (Category::Sixes, 30),
            (Category::Fives, 25),
            (Category::Twos, 6),
            (Category::Ones, ones),
        ])
    };
    assert_eq!(card(1).total(), 62);
    assert_eq!(card(2).total(), 63 + 35);
}

#[test]
fn thirteen_times_five_alike_make_the_highest_score() {
    let mut game = Position::solo();
    play(&mut game, "66666", Category::FiveKind);
    for category in Category::ALL.into_iter().filter(|&category| category != Category::FiveKind) {
        let pips = category.face().map_or(6, crate::rules::Face::pips);
        play(&mut game, &pips.to_string().repeat(5), category);
    }
    assert_eq!(game.card(Seat::FIRST).total(), 1575);
    assert_eq!(game.roll(Holds::NONE, &[Roll::of("12345"); 3]), Err(Illegal::GameOver));
    assert_eq!(game.undo(), Err(Illegal::GameOver));
}

#[test]
fn loose_dice_take_the_first_faces_of_the_row() {
    let rows = ["35512", "46123", "21666"].map(Roll::of);
    let mut game = Position::solo();
    let fives = Holds::from_flags([false, true, true, false, false]).unwrap();
    assert_eq!(game.roll(fives, &rows), Err(Illegal::NotRolled));
    assert_eq!(game.fill(Category::Chance), Err(Illegal::NotRolled));
    assert_eq!(game.roll(Holds::NONE, &rows), Ok(Roll::of("35512")));
    assert_eq!(game.roll(fives, &rows), Ok(Roll::of("45561")));
    assert_eq!(game.roll(Holds::from_bits(0b01011).unwrap(), &rows), Ok(Roll::of("45261")));
    assert_eq!(game.roll(Holds::NONE, &rows), Err(Illegal::NoRollsLeft));
    assert_eq!(Holds::from_flags([true; 5]), None);
}

#[test]
fn undo_takes_back_a_box_with_its_extra_until_the_next_roll() {
    let mut game = Position::solo();
    assert_eq!(game.undo(), Err(Illegal::NothingToUndo));
    play(&mut game, "44444", Category::FiveKind);
    game.roll(Holds::NONE, &[Roll::of("44444"); 3]).unwrap();
    let before = game.clone();
    assert_eq!(game.undo(), Err(Illegal::NothingToUndo));
    game.fill(Category::Fours).unwrap();
    assert_eq!(game.card(Seat::FIRST).total(), 170);
    game.undo().unwrap();
    assert_eq!(game, before);
}

#[test]
fn two_seats_alternate_and_the_higher_total_wins() {
    for (second_dice, outcome) in
        [("12346", Outcome::Tie), ("12345", Outcome::Won(Seat::SECOND)), ("11246", Outcome::Won(Seat::FIRST))]
    {
        let mut game = Position::new(&BySeat::two((), ()));
        for category in Category::ALL {
            assert_eq!((game.to_move(), game.outcome()), (Seat::FIRST, None));
            play(&mut game, "12346", category);
            assert_eq!(game.to_move(), Seat::SECOND);
            play(&mut game, second_dice, category);
        }
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn six_seats_move_in_order_and_equal_totals_share_a_place() {
    let dice = BySeat::new(["11246", "12346", "12345", "12346", "12345", "11246"]).unwrap();
    let mut game = Position::new(&dice);
    for category in Category::ALL {
        for (seat, dice) in dice.iter() {
            assert_eq!((game.to_move(), game.outcome()), (seat, None));
            play(&mut game, dice, category);
        }
    }
    let totals = game.totals();
    assert_eq!(totals.map(|seat, _| totals.place(seat)).values(), [5, 3, 1, 3, 1, 5]);
    assert_eq!(game.outcome(), Some(Outcome::Tie));
    assert_eq!((BySeat::new([0; 7]), BySeat::new([0; 0])), (None, None));
}
