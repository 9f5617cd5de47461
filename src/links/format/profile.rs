//! Settings and statistics, the same in their cookies and in the link that moves them.

use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Entry, Preferences, Recent, Record, Stats, Streak, Tally, Theme, Zone};
use crate::rules::bloom::Rule;

const GAMES_BITS: u32 = 20;
const POINTS_BITS: u32 = 40;
const RECENT_COUNT_BITS: u32 = 4;
/// By game. Dice Five's highest score is 1,575.
const RECENT_SCORE_BITS: [u32; 2] = [11, Entry::SCORE_BITS];

impl Pack for Preferences {
    fn pack(&self, out: &mut Writer) {
        self.name.pack(out);
        out.number(1, self.rule.index());
        out.flag(self.show_time);
        out.flag(self.sound);
        out.number(2, self.theme.index());
        out.text(self.zone.as_ref().map_or("", Zone::name));
        out.flag(self.zone_is_chosen);
    }
}

impl Unpack for Preferences {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            name: from.value()?,
            rule: from.choice(1, &Rule::ALL)?,
            show_time: from.flag()?,
            sound: from.flag()?,
            theme: from.choice(2, &Theme::ALL)?,
            // A zone that this version does not know must not cost the player the rest.
            zone: Some(from.text()?).filter(|name| !name.is_empty()).and_then(|name| Zone::named(&name)),
            zone_is_chosen: from.flag()?,
        })
    }
}

impl Pack for Stats {
    fn pack(&self, out: &mut Writer) {
        self.five.pack(out);
        self.bloom.pack(out);
        for (recent, bits) in self.recent.iter().zip(RECENT_SCORE_BITS) {
            out.number(RECENT_COUNT_BITS, recent.len());
            recent.iter().for_each(|&score| out.number(bits, score));
        }
        self.streaks.pack(out);
        self.against_computer.pack(out);
        self.against_friends.pack(out);
    }
}

impl Unpack for Stats {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let [five_bits, bloom_bits] = RECENT_SCORE_BITS;
        Some(Self {
            five: from.value()?,
            bloom: from.value()?,
            recent: [read_recent(five_bits, from)?, read_recent(bloom_bits, from)?],
            streaks: from.value()?,
            against_computer: from.value()?,
            against_friends: from.value()?,
        })
    }
}

fn read_recent(bits: u32, from: &mut Reader<'_>) -> Option<Recent> {
    let mut recent = Recent::new();
    for _ in 0..from.number::<u8>(RECENT_COUNT_BITS)? {
        recent.try_push(from.number(bits)?).ok()?;
    }
    Some(recent)
}

impl Pack for Tally {
    fn pack(&self, out: &mut Writer) {
        out.number(GAMES_BITS, self.games);
        out.number(POINTS_BITS, self.points);
        out.number(32, self.best);
    }
}

impl Unpack for Tally {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            games: from.number(GAMES_BITS)?,
            points: from.number(POINTS_BITS)?,
            best: from.number(32)?,
        })
    }
}

impl Pack for Streak {
    fn pack(&self, out: &mut Writer) {
        self.newest.pack(out);
        for field in [self.recent, self.before, self.longest] {
            out.number(16, field);
        }
    }
}

impl Unpack for Streak {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            newest: from.value()?,
            recent: from.number(16)?,
            before: from.number(16)?,
            longest: from.number(16)?,
        })
    }
}

impl Pack for Record {
    fn pack(&self, out: &mut Writer) {
        for count in [self.won, self.lost, self.tied] {
            out.number(16, count);
        }
    }
}

impl Unpack for Record {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { won: from.number(16)?, lost: from.number(16)?, tied: from.number(16)? })
    }
}
