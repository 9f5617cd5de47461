//! A browser's journal, in its cookie. Each name and each player stands once, and entries point at them.

use super::deal::{read_deal, write_deal};
use super::friends::{SEAT_COUNTS, by_seat};
use super::player::{COUNT, GIVEN_AWAY, SCORE, read_key, write_key};
use super::summary::{read_revision, read_rivals, write_rivals};
use crate::links::bits::Varying;
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::history::{Journal, Meeting, Played, Reviewed, Rivals, Setting, Verdict};
use crate::play::{Day, Entry, GameKey, Name, NameKey, Nickname, Player, PlayerId, Standings};
use crate::rules::bloom::Rule;
use crate::strategy::five::{Lapse, Level};

/// What the entries may add to the cookie.
const MOST_ENTRY_BYTES: usize = 800;
/// What the cookie may take, so that a response has room for it beside the days played.
const MOST_BYTES: usize = 1400;
const VERDICTS: [Verdict; 4] = [Verdict::Won, Verdict::Lost, Verdict::Tied, Verdict::Removed];
const SETTING_BITS: u32 = 3;
const PRACTICE: u8 = 0;
const COMPUTER: u8 = 1;
const FRIENDS: u8 = 2;
const FREE_PLAY: u8 = 3;
const DEAL: u8 = 4;

/// Lets the oldest entries leave until the rest fit.
pub fn fit_journal(journal: &mut Journal, today: Day) {
    let is_too_large = |journal: &Journal| {
        let past = Writer::bytes_of(&Journal { entries: Vec::new(), ..journal.clone() });
        journal.entries.len() > Journal::MOST_ENTRIES
            || Writer::bytes_of(journal) > MOST_BYTES.min(past.saturating_add(MOST_ENTRY_BYTES))
    };
    while is_too_large(journal) && journal.retire_oldest(today) {}
}

/// What entries point at.
struct Directory {
    /// No name, then those of the past rivals, then the others.
    names: Vec<Option<Name>>,
    /// One for each name.
    keys: Vec<Option<NameKey>>,
    players: Vec<Player>,
    latest: Day,
}

impl Pack for Journal {
    fn pack(&self, out: &mut Writer) {
        out.optional(self.browser, |out, browser| browser.pack(out));
        out.varying(SCORE, self.revision);
        self.horizon.pack(out);
        self.past_stats.pack(out);
        write_rivals(&[&self.past_rivals], out);
        let directory = Directory::write(self, out);
        out.list(&self.entries, |out, played| directory.write_entry(played, out));
    }
}

impl Unpack for Journal {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let mut journal = Self {
            browser: from.optional(Reader::value)?,
            revision: read_revision(from)?,
            horizon: from.optional(Reader::value)?,
            past_stats: from.value()?,
            ..Self::default()
        };
        read_rivals([&mut journal.past_rivals].into_iter(), from)?;
        let directory = Directory::read(&journal.past_rivals, from)?;
        journal.entries = from.list(|from| directory.read_entry(from))?;
        Some(journal)
    }
}

impl Directory {
    fn new(names: Vec<Option<Name>>, players: Vec<Player>, latest: Day) -> Self {
        Self { keys: names.iter().map(|name| name.map(Name::key)).collect(), names, players, latest }
    }

    fn known_names(rivals: &Rivals) -> Vec<Option<Name>> {
        [None].into_iter().chain(rivals.list.iter().map(|rival| Some(rival.name))).collect()
    }

    fn write(journal: &Journal, out: &mut Writer) -> Self {
        let (mut names, mut players) = (Self::known_names(&journal.past_rivals), Vec::new());
        let known = names.len();
        for played in &journal.entries {
            let rows = played.others().into_iter().flat_map(Standings::entries);
            add_new(&mut players, rows.map(|row| row.player));
            add_new(&mut names, played.met.iter().map(|meeting| Some(meeting.name)));
            match &played.setting {
                Setting::Friends { players, .. } => {
                    add_new(&mut names, players.values().iter().map(|&(name, _)| name));
                }
                Setting::Deal { player, .. } => add_new(&mut players, [*player].into_iter()),
                _ => {}
            }
        }
        add_new(&mut names, players.iter().map(|player| player.nickname.name));
        out.list(&names[known..], |out, name| name.pack(out));
        out.list(&players, |out, player| {
            player.id.pack(out);
            out.choice(&names, &player.nickname.name);
            out.varying(Varying::SMALL, player.nickname.renames);
        });
        let latest = journal.entries.iter().map(|played| played.day).max().unwrap_or_default();
        latest.pack(out);
        Self::new(names, players, latest)
    }

    fn read(rivals: &Rivals, from: &mut Reader<'_>) -> Option<Self> {
        let names = [Self::known_names(rivals), from.list(Reader::value)?].concat();
        let players = from.list(|from| {
            let (id, name) = (from.value()?, from.choice(&names)?);
            Some(Player { id, nickname: Nickname { name, renames: from.varying(Varying::SMALL)? } })
        })?;
        Some(Self::new(names, players, from.value()?))
    }

    fn key_of(&self, name: Name) -> Option<NameKey> {
        self.keys[self.names.iter().position(|&known| known == Some(name))?]
    }

    fn write_entry(&self, played: &Played, out: &mut Writer) {
        out.varying(COUNT, played.day.age(self.latest));
        Some(played.begun).filter(|&begun| begun != played.day).pack(out);
        out.varying(SCORE, played.score);
        self.write_setting(played, out);
        if played.deal().is_none() {
            played.key.pack(out);
        }
        out.optional(played.review, |out, review| {
            out.signed(GIVEN_AWAY, review.luck);
            out.varying(GIVEN_AWAY, review.given_away);
            out.varying(GIVEN_AWAY, Lapse::code(review.lapse));
            out.optional(Some(review.computers_luck).filter(|&luck| luck != 0), |out, luck| {
                out.signed(GIVEN_AWAY, luck);
            });
        });
        out.list(&played.met, |out, meeting| {
            out.choice(&self.names, &Some(meeting.name));
            write_key(meeting.key, self.key_of(meeting.name), out);
            out.choice(&VERDICTS, &meeting.verdict);
        });
        out.flag(played.is_tallied);
        out.flag(played.is_hidden);
    }

    fn read_entry(&self, from: &mut Reader<'_>) -> Option<Played> {
        let day = self.latest.back(from.varying(COUNT)?);
        let (begun, score) = (from.optional(Reader::value)?.unwrap_or(day), from.varying(SCORE)?);
        let setting = self.read_setting(day, from)?;
        let key =
            if let Setting::Deal { deal, .. } = setting { GameKey::of_deal(deal) } else { from.value()? };
        let review = from.optional(|from| {
            Some(Reviewed {
                luck: from.signed(GIVEN_AWAY)?,
                given_away: from.varying(GIVEN_AWAY)?,
                lapse: Lapse::from_code(from.varying(GIVEN_AWAY)?),
                computers_luck: from.optional(|from| from.signed(GIVEN_AWAY))?.unwrap_or(0),
            })
        })?;
        let met = from.list(|from| {
            let name = from.choice(&self.names)??;
            Some(Meeting { name, key: read_key(self.key_of(name), from)?, verdict: from.choice(&VERDICTS)? })
        })?;
        Some(Played {
            key,
            begun,
            day,
            score,
            setting,
            review,
            met,
            is_tallied: from.flag()?,
            is_hidden: from.flag()?,
        })
    }

    fn write_setting(&self, played: &Played, out: &mut Writer) {
        match &played.setting {
            Setting::Practice => out.number(SETTING_BITS, PRACTICE),
            Setting::Computer { level, score } => {
                out.number(SETTING_BITS, COMPUTER);
                out.choice(&Level::ALL, level);
                out.varying(SCORE, *score);
            }
            Setting::Friends { seats, players } => {
                out.number(SETTING_BITS, FRIENDS);
                out.choice(&SEAT_COUNTS, &players.seats().len());
                for (name, total) in players.values() {
                    out.choice(&self.names, name);
                    out.varying(SCORE, *total);
                }
                out.optional(*seats, |out, seats| seats.pack(out));
            }
            Setting::FreePlay(rule) => {
                out.number(SETTING_BITS, FREE_PLAY);
                out.choice(&Rule::ALL, rule);
            }
            Setting::Deal { deal, player, begun_by, others } => {
                out.number(SETTING_BITS, DEAL);
                write_deal(*deal, played.day, out);
                self.write_player(*player, *begun_by, out);
                out.list(others.entries(), |out, row| {
                    self.write_player(row.player, row.begun_by, out);
                    out.varying(SCORE, row.score);
                    out.optional(row.given_away, |out, points| out.varying(GIVEN_AWAY, points));
                });
            }
        }
    }

    fn read_setting(&self, day: Day, from: &mut Reader<'_>) -> Option<Setting> {
        Some(match from.number(SETTING_BITS)? {
            PRACTICE => Setting::Practice,
            COMPUTER => Setting::Computer { level: from.choice(&Level::ALL)?, score: from.varying(SCORE)? },
            FRIENDS => {
                let count = from.choice(&SEAT_COUNTS)?;
                let players = by_seat(count, || Some((from.choice(&self.names)?, from.varying(SCORE)?)))?;
                Setting::Friends { players: Box::new(players), seats: from.optional(Reader::value)? }
            }
            FREE_PLAY => Setting::FreePlay(from.choice(&Rule::ALL)?),
            DEAL => {
                let (deal, (player, begun_by)) = (read_deal(day, from)?, self.read_player(from)?);
                let others = from.list(|from| {
                    let ((player, begun_by), score) = (self.read_player(from)?, from.varying(SCORE)?);
                    let given_away = from.optional(|from| from.varying(GIVEN_AWAY))?;
                    Some(Entry { player, score, begun_by, given_away })
                })?;
                Setting::Deal { deal, player, begun_by, others: Standings::new(others) }
            }
            _ => return None,
        })
    }

    fn write_player(&self, player: Player, begun_by: Option<PlayerId>, out: &mut Writer) {
        out.choice(&self.players, &player);
        out.optional(begun_by, |out, id| id.pack(out));
    }

    fn read_player(&self, from: &mut Reader<'_>) -> Option<(Player, Option<PlayerId>)> {
        Some((from.choice(&self.players)?, from.optional(Reader::value)?))
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
