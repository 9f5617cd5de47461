//! The laws of a merge, within the room of four browsers and 24 rivals.

use proptest::prelude::*;

use super::*;
use crate::play::{BrowserId, GameKey, Standings};
use crate::testing::*;

/// The personal links that four browsers made over three weeks, in which they also took each other's.
fn summaries(seed: u64) -> Vec<Summary> {
    let mut chance = Chance::new(seed);
    let mut browsers = [1, 2, 3, 4].map(|id| History {
        journal: Journal { browser: Some(BrowserId(id)), ..Journal::default() },
        ..History::default()
    });
    let mut made = vec![Summary::default()];
    for day in (0..21).rev().map(|age| TODAY.back(age)) {
        let history = &mut browsers[chance.below(4)];
        let deal = Deal::offered(chance.pick(&Kind::BOTH), day);
        let rival = |_| {
            let id = chance.within(1..25);
            entry(id, Some(numbered_name(id as usize, 4)), chance.within(100..110))
        };
        let (player, others) = (entry(0, None, 0).player, Standings::new((0..5).map(rival)));
        let setting = Setting::Deal { deal, player, begun_by: None, others };
        history.record(Played::new(GameKey::of_deal(deal), day, chance.within(100..110), setting), true);
        history.merge(chance.pick(&made));
        made.push(history.summary(day));
    }
    made
}

fn merged(mut summary: Summary, other: &Summary) -> Summary {
    summary.merge(other.clone());
    summary
}

/// All that pages show of a summary.
fn figures(summary: &Summary) -> impl PartialEq + std::fmt::Debug + use<> {
    (summary.tallies.stats(), summary.tallies.rivals(), summary.days.clone(), summary.results.clone())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn order_grouping_and_repetition_do_not_change_a_merge(seed: u64, picks in [0..22_usize, 0..22, 0..22]) {
        let made = summaries(seed);
        let [a, b, c] = picks.map(|pick| &made[pick]);
        let both = merged(a.clone(), b);
        prop_assert_eq!(figures(&both), figures(&merged(b.clone(), a)));
        prop_assert_eq!(figures(&merged(both.clone(), c)), figures(&merged(a.clone(), &merged(b.clone(), c))));
        prop_assert_eq!(figures(&merged(both.clone(), b)), figures(&both));
        prop_assert_eq!(&merged(a.clone(), a), a);
    }
}

#[test]
fn past_four_browsers_the_two_heard_from_longest_ago_are_joined_and_never_count_again() {
    let all = busy_summary(4, 3, 4).tallies;
    let copy = |id, heard| Tally { browsers: vec![BrowserId(id)], heard, ..all.0[0].clone() };
    let mut tallies = all.clone();
    tallies.merge(Tallies(vec![copy(8, TODAY.back(9)), copy(9, TODAY.back(8))]));
    let games = all.0[0].stats.games();
    assert_eq!((tallies.0.len(), tallies.stats().games()), (4, 6 * games));

    tallies.merge(Tallies(vec![Tally { revision: 9999, ..copy(8, TODAY) }]));
    assert_eq!(tallies.stats().games(), 6 * games);
}

#[test]
fn past_24_rivals_whoever_has_gone_unmet_longest_leaves_whole_and_a_record_says_since_when_it_counts() {
    let mut history = History::default();
    let days = (0..60).rev().map(|age| TODAY.back(age));
    for (day, rival) in days.zip((0..30).cycle()) {
        let deal = Deal::offered(Kind::Five, day);
        let others = Standings::new([entry(1, Some(numbered_name(rival, 4)), 1)]);
        let setting = Setting::Deal { deal, player: entry(0, None, 0).player, begun_by: None, others };
        history.record(Played::new(GameKey::of_deal(deal), day, 2, setting), true);
        history.journal.retire_oldest(TODAY);
    }
    let rivals = history.rivals().list;
    assert_eq!(rivals.len(), 24);
    for rival in rivals {
        assert_eq!((rival.record.won, rival.since), (1, Some(rival.last_met)));
        assert!(rival.last_met.age(TODAY) < 24);
    }
}
