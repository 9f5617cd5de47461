//! What becomes of the other players' results that a device had seen.

use super::results::{Ledger, key_of};
use crate::play::group::{Announced, ClosedWeek, Group, GroupId, Member, Membership, Score, Season, Week};
use crate::play::history::{Played, Row, Setting, Streak};
use crate::play::{ByKind, Day, Deal, Entry, GameKey, Kind, Name, Player, Standings, digest};

/// As many as a ledger could hold. Those who played last come first.
const MOST_MEMBERS: usize = 16;

pub struct Seen<'a>(pub &'a [Ledger]);

impl Seen<'_> {
    pub fn tables(&self) -> impl Iterator<Item = &(Deal, Standings)> {
        self.0.iter().flat_map(|ledger| &ledger.tables)
    }

    pub fn table(&self, deal: Deal) -> Standings {
        self.tables().find(|(known, _)| *known == deal).map(|(_, table)| table.clone()).unwrap_or_default()
    }

    fn settled(&self, kind: Kind) -> Option<&Week> {
        self.0.iter().filter_map(|ledger| ledger.settled.as_ref()).find(|week| week.kind == kind)
    }

    /// A daily that was not in the days in a row is entered as begun late.
    pub fn entry(&self, Row { deal, id }: Row, streaks: &ByKind<Streak>, today: Day) -> Played {
        let day = deal.begun().unwrap_or(today);
        let begun = if deal.day().is_some() && !streaks[deal.kind()].has(day) { day.next() } else { day };
        let others = self.table(deal).without(|row| row.id() == id).lacking(0).with_short_names();
        let setting = Setting::Deal { deal, player: Entry::from(id).player, begun_by: None, others };
        Played { begun, is_tallied: true, ..Played::new(GameKey::of_deal(deal), day, id.score, setting) }
    }

    /// `None` if the device had seen nobody's daily.
    pub fn group(&self, own: Player, results: &[Row], streaks: &ByKind<Streak>, today: Day) -> Option<Group> {
        let score = |deal: Deal, points, is_on_time| {
            let is_unsettled = |day: &Day| self.settled(deal.kind()).is_none_or(|week| week.sunday() < *day);
            Some(Score {
                kind: deal.kind(),
                day: deal.day_in_groups().filter(is_unsettled)?,
                points,
                is_on_time,
            })
        };
        let rows =
            self.tables().flat_map(|(deal, table)| table.entries().iter().map(move |row| (*deal, row)));
        let others = rows.filter(|(_, row)| row.player.id != own.id);
        let mut scores: Vec<_> =
            others.filter_map(|(deal, row)| Some((row.player, score(deal, row.score, true)?))).collect();
        let mut settled: Vec<_> = Kind::BOTH.into_iter().filter_map(|kind| self.settled(kind)).collect();
        settled.retain(|week| !week.leaders().is_empty());
        if scores.is_empty() && settled.is_empty() {
            return None;
        }
        let is_on_time = |deal: Deal| deal.day().is_some_and(|day| streaks[deal.kind()].has(day));
        scores.extend(
            results
                .iter()
                .filter_map(|row| Some((own, score(row.deal, row.id.score, is_on_time(row.deal))?))),
        );
        scores.sort_by_key(|(_, score)| score.day);

        let first =
            settled.iter().map(|week| week.monday).chain(scores.first().map(|(_, score)| score.day)).min()?;
        let mut group = Group::new(GroupId(digest(&own.id.0.to_be_bytes())), None, first.min(today));
        let players = [own].into_iter().chain(scores.iter().rev().map(|&(player, _)| player));
        let champions = settled.iter().flat_map(|week| week.leaders()).map(|place| (place.key, place.name));
        for (key, name) in players.map(|player| (key_of(player), player.nickname.name)).chain(champions) {
            if group.member(key).is_none() && group.members.len() < MOST_MEMBERS {
                group.revise(Member { key, revision: 0, removed: None, name: name.map(Name::short) });
            }
        }
        for (player, score) in scores {
            group.advance(score.day.min(today));
            group.add_score(key_of(player), score);
        }
        group.advance(today);
        for week in
            settled.into_iter().filter(|week| week.monday.age(group.monday) <= 7 * Season::SHELF_WEEKS)
        {
            // It had at most so many scores, since each earns a point.
            let evidence =
                week.places.iter().fold(0, |all: u32, place| all.saturating_add(place.points.min(7)));
            let champions =
                week.leader_keys().into_iter().filter(|&key| group.member(key).is_some()).collect();
            group.seasons[week.kind].shelf.insert(week.monday, ClosedWeek { evidence, champions });
        }
        Some(group)
    }

    /// The player's scores so far are in the group already, so only those of this week on are given to it.
    pub fn membership(group: &Group, own: Player, announced: ByKind<Day>) -> Membership {
        let announced = ByKind::from_fn(|kind| Announced::of(group, kind, announced[kind]));
        Membership { announced, ..Membership::new(group.id, Some(key_of(own)), group.monday) }
    }
}
