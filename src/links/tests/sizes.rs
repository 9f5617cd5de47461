//! How long the links of a group and of a person get.

use super::tokens::round_trip;
use crate::links::{Link, Token};
use crate::play::group::{Group, GroupId, GroupLink, Membership};
use crate::play::*;
use crate::testing::*;

fn chars_of(group: Group) -> usize {
    let sender = Some(group.members[0].key);
    round_trip(&Link::Group(Box::new(GroupLink { group, sender })), &keyring()).as_str().len()
}

fn personal_link(browsers: u32, rivals: usize, name_bytes: usize, games: u32) -> PersonalLink {
    let name = numbered_name(99, name_bytes);
    PersonalLink {
        made_by: Some(BrowserId(0)),
        preferences: Preferences {
            player: Some(PlayerId(0)),
            nickname: Nickname::first(Some(name)),
            zone: Zone::named("America/Los_Angeles"),
            ..Preferences::default()
        },
        history: busy_summary(browsers, rivals, name_bytes),
        seats: KnownSeats(
            (0..games).map(|key| (GameKey(key), Seats::One(crate::rules::five::Seat::FIRST))).collect(),
        ),
        memberships: (0..2).map(|id| Membership::new(GroupId(id), Some(name.key()), TODAY)).collect(),
    }
}

#[test]
fn the_fullest_group_takes_500_characters_for_five_short_names_and_1500_for_twelve_of_the_longest() {
    let sizes = [chars_of(busy_group(1, 5, 6)), chars_of(busy_group(1, 12, Name::SHORT_BYTES))];
    assert!(sizes[0] <= 500 && sizes[1] <= 1500, "{sizes:?}");
}

#[test]
fn a_group_survives_its_token_with_strikes_second_tries_renames_and_removals() {
    let mut group = busy_group(1, 12, Name::SHORT_BYTES);
    let keys: Vec<_> = group.present().map(|member| member.key).collect();
    let points = group.score(Kind::Bloom, TODAY, keys[0]).unwrap();
    group.strike(keys[0], Kind::Bloom, TODAY, points);
    group.add_score(keys[1], group::Score { kind: Kind::Five, day: TODAY, points: 5, is_on_time: false });
    group.rename(keys[2], numbered_name(40, 9)).unwrap();
    group.remove(keys[3], TODAY).unwrap();
    chars_of(group);
}

#[test]
fn a_personal_link_is_whole_for_four_browsers_and_24_rivals_and_has_a_code_for_two_and_eight() {
    for (link, most) in [(personal_link(4, 24, 12, 5), 2048), (personal_link(2, 8, 8, 5), 1024)] {
        let token = round_trip(&Link::Personal(Box::new(link)), &keyring());
        assert!(token.as_str().len() <= most, "{} characters", token.as_str().len());
    }
}

#[test]
fn with_the_longest_names_a_personal_link_still_has_every_figure_and_rival() {
    let (link, keyring) = (personal_link(4, 24, Name::SHORT_BYTES, 24), keyring());
    let token = Token::seal(&link, keyring.current()).unwrap();
    let Ok((Link::Personal(opened), _)) = Token::open(token.as_str(), &keyring) else { panic!() };
    assert_eq!(opened.history.tallies, link.history.tallies);
}
