//! The personal link, and the settings that it shares with their cookie.

use super::kind;
use super::player::{read_text, write_text};
use crate::links::{Pack, Reader, Token, Unpack, Writer};
use crate::play::group::Membership;
use crate::play::history::Summary;
use crate::play::{PersonalLink, Preferences, Theme, Zone};
use crate::rules::bloom::Rule;

/// Past the room of a token, the seats go first, then the results, then the rivals who have gone unmet longest.
impl Pack for PersonalLink {
    fn pack(&self, out: &mut Writer) {
        let mut link = self.clone();
        while Writer::bytes_of(&Whole(&link)) > Token::MOST_BYTES {
            let Summary { tallies, results, .. } = &mut link.history;
            if link.seats.0.pop().is_none() && results.pop().is_none() {
                let Some(fewer) = tallies.rivals().list.len().checked_sub(1) else { break };
                tallies.keep_rivals(fewer);
            }
        }
        Whole(&link).pack(out);
    }
}

struct Whole<'a>(&'a PersonalLink);

impl Pack for Whole<'_> {
    fn pack(&self, out: &mut Writer) {
        let PersonalLink { made_by, preferences, history, seats, memberships } = self.0;
        out.number(kind::BITS, kind::PERSONAL);
        out.optional(*made_by, |out, browser| browser.pack(out));
        preferences.pack(out);
        history.tallies.pack(out);
        history.days.pack(out);
        history.results.pack(out);
        seats.pack(out);
        out.list(memberships, |out, membership| {
            (membership.group, membership.since).pack(out);
            out.optional(membership.member, |out, key| key.pack(out));
        });
    }
}

/// Reads what follows the kind.
impl Unpack for PersonalLink {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            made_by: from.optional(Reader::value)?,
            preferences: from.value()?,
            history: Summary { tallies: from.value()?, days: from.value()?, results: from.value()? },
            seats: from.value()?,
            memberships: from.list(|from| {
                let (group, since) = from.value()?;
                Some(Membership::new(group, from.optional(Reader::value)?, since))
            })?,
        })
    }
}

impl Pack for Preferences {
    fn pack(&self, out: &mut Writer) {
        self.nickname.pack(out);
        out.choice(&Rule::ALL, &self.rule);
        out.flag(self.show_time);
        out.flag(self.sound);
        out.choice(&Theme::ALL, &self.theme);
        write_text(self.zone.as_ref().map_or("", Zone::name), out);
        out.flag(self.zone_is_chosen);
        out.optional(self.player, |out, id| id.pack(out));
        out.flag(self.coach);
        out.optional(self.language.as_deref(), |out, tag| write_text(tag, out));
    }
}

impl Unpack for Preferences {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            nickname: from.value()?,
            rule: from.choice(&Rule::ALL)?,
            show_time: from.flag()?,
            sound: from.flag()?,
            theme: from.choice(&Theme::ALL)?,
            // A zone that this version does not know must not cost the player the rest.
            zone: Zone::named(&read_text(from)?),
            zone_is_chosen: from.flag()?,
            player: from.optional(Reader::value)?,
            coach: from.flag()?,
            language: from.optional(read_text)?,
        })
    }
}
