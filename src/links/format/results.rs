//! The results that a device keeps in cookies: those it has seen, and its own.

use super::player::SCORE;
use super::version1;
use crate::links::{Pack, Reader, Unpack, Varying, Version, Writer};
use crate::play::{Day, Deal, Entry, Kind, Ledger, Nickname, OwnResults, Player, Standings};

/// The room of the results seen, which makes a cookie of about 1,200 bytes.
pub const LEDGER_BYTES: usize = 880;

/// Each player stands once, and each row names its player by their place in that list.
impl Pack for Ledger {
    fn pack(&self, out: &mut Writer) {
        let players = self.players();
        out.list(&players, |out, player| {
            player.id.pack(out);
            player.nickname.pack(out);
        });
        for tables in [&self.recent, &self.others] {
            let mut previous = None;
            out.list(tables, |out, (deal, table)| {
                write_deal(*deal, &mut previous, out);
                out.varying(Varying::SMALL, table.left_out().min(u8::MAX.into()));
                out.list(table.entries(), |out, entry| {
                    out.choice(&players, &entry.player);
                    write_score(entry, out);
                });
            });
        }
    }
}

impl Unpack for Ledger {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let players = from.list(|from| Some(Player { id: from.value()?, nickname: from.value()? }))?;
        let mut tables = || {
            let mut previous = None;
            from.list(|from| {
                let deal = read_deal(&mut previous, from)?;
                let left_out: u8 = from.varying(Varying::SMALL)?;
                let entries = from.list(|from| read_score(from.choice(&players)?, from))?;
                Some((deal, Standings::new(entries).lacking(left_out.into())))
            })
        };
        let ledger = Self { recent: tables()?, others: tables()? };
        players.is_sorted_by(|a, b| a.id < b.id).then_some(ledger)
    }
}

/// A player's id is written only where it differs from the one before.
impl Pack for OwnResults {
    fn pack(&self, out: &mut Writer) {
        let (mut previous, mut previous_id) = (None, None);
        out.list(&self.0, |out, (deal, entry)| {
            write_deal(*deal, &mut previous, out);
            let id = Some(entry.player.id);
            out.optional(id.filter(|_| id != previous_id), |out, id| id.pack(out));
            previous_id = id;
            write_score(entry, out);
        });
    }
}

impl Unpack for OwnResults {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        if from.version() == Version::One {
            return version1::own_results(from);
        }
        let (mut previous, mut id) = (None, None);
        let results = from.list(|from| {
            let deal = read_deal(&mut previous, from)?;
            id = from.optional(Reader::value)?.or(id);
            Some((deal, read_score(Player { id: id?, nickname: Nickname::default() }, from)?))
        });
        results.map(Self)
    }
}

/// A date that is no later than the one before it in the list is written as the days between them.
fn write_deal(deal: Deal, previous: &mut Option<Day>, out: &mut Writer) {
    out.choice(&Kind::BOTH, &deal.kind);
    let step = previous.zip(deal.day()).and_then(|(previous, day)| previous.0.checked_sub(day.0));
    out.optional(step, |out, step| out.varying(Varying::SMALL, step));
    if step.is_none() {
        deal.occasion.pack(out);
    }
    *previous = deal.day();
}

fn read_deal(previous: &mut Option<Day>, from: &mut Reader<'_>) -> Option<Deal> {
    let kind = from.choice(&Kind::BOTH)?;
    let deal = match from.optional(|from| from.varying(Varying::SMALL))? {
        Some(step) => Deal::daily(kind, Day((*previous)?.0.checked_sub(step)?)),
        None => Deal { kind, occasion: from.value()? },
    };
    *previous = deal.day();
    Some(deal)
}

fn write_score(entry: &Entry, out: &mut Writer) {
    out.varying(SCORE, entry.score);
    out.optional(entry.begun_by, |out, id| id.pack(out));
}

fn read_score(player: Player, from: &mut Reader<'_>) -> Option<Entry> {
    Some(Entry { player, score: from.varying(SCORE)?, begun_by: from.optional(Reader::value)? })
}
