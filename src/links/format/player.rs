//! Names and players.

use crate::links::bits::Varying;
use crate::links::{Pack, Reader, Unpack, Writer};
use crate::play::{Name, NameKey, Nickname, Player, PlayerId};

const TEXT_LENGTH_BITS: u32 = 6;
/// Its length, its bytes, and whether it was cut.
#[expect(clippy::cast_possible_truncation, reason = "a name has 48 bytes")]
pub const MOST_NAME_BITS: u32 = TEXT_LENGTH_BITS + 8 * Name::MOST_BYTES as u32 + 1;
pub const MOST_PLAYER_BITS: u32 =
    2 * (PlayerId::BITS + 1) + MOST_NAME_BITS + Varying::SMALL.bits(u8::MAX as u64);
/// Nine bits up to 255, and eleven up to 767.
pub const SCORE: Varying = Varying { short_bits: 8 };
/// Six bits up to 31, and eight up to 95.
pub const GIVEN_AWAY: Varying = Varying { short_bits: 5 };
pub const COUNT: Varying = Varying { short_bits: 2 };

/// Writes who played a game. Most players were named once and began it themselves, which takes one bit.
pub fn write_player(player: Player, begun_by: Option<PlayerId>, out: &mut Writer) {
    player.id.pack(out);
    player.nickname.name.pack(out);
    let is_plain = begun_by.is_none() && player.nickname == Nickname::first(player.nickname.name);
    out.optional((!is_plain).then_some(()), |out, ()| {
        out.varying(Varying::SMALL, player.nickname.renames);
        out.optional(begun_by, |out, id| id.pack(out));
    });
}

pub fn read_player(from: &mut Reader<'_>) -> Option<(Player, Option<PlayerId>)> {
    let (id, name) = (from.value()?, from.value()?);
    if !from.flag()? {
        return Some((Player { id, nickname: Nickname::first(name) }, None));
    }
    let nickname = Nickname { name, renames: from.varying(Varying::SMALL)? };
    Some((Player { id, nickname }, from.optional(Reader::value)?))
}

/// A key is written only where it is not that of the name beside it.
pub fn write_key(key: NameKey, of_name: Option<NameKey>, out: &mut Writer) {
    out.optional(Some(key).filter(|_| of_name != Some(key)), |out, key| key.pack(out));
}

pub fn read_key(of_name: Option<NameKey>, from: &mut Reader<'_>) -> Option<NameKey> {
    from.optional(Reader::value)?.or(of_name)
}

impl Pack for NameKey {
    fn pack(&self, out: &mut Writer) {
        out.number(Self::BITS, self.0);
    }
}

impl Unpack for NameKey {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.number(Self::BITS).map(Self)
    }
}

impl Pack for PlayerId {
    fn pack(&self, out: &mut Writer) {
        out.number(Self::BITS, self.0);
    }
}

impl Unpack for PlayerId {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        from.number(Self::BITS).map(Self)
    }
}

impl Pack for Nickname {
    fn pack(&self, out: &mut Writer) {
        self.name.pack(out);
        out.varying(Varying::SMALL, self.renames);
    }
}

impl Unpack for Nickname {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { name: from.value()?, renames: from.varying(Varying::SMALL)? })
    }
}

impl Pack for Option<Name> {
    fn pack(&self, out: &mut Writer) {
        write_text(self.as_ref().map_or("", Name::stored), out);
        out.flag(self.is_some_and(|name| name.is_cut()));
    }
}

impl Unpack for Option<Name> {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        match (read_text(from)?.as_str(), from.flag()?) {
            ("", false) => Some(None),
            (text, is_cut) => Name::restore(text, is_cut).map(Some),
        }
    }
}

pub fn write_text(text: &str, out: &mut Writer) {
    out.number(TEXT_LENGTH_BITS, text.len());
    out.bytes(text.as_bytes());
}

pub fn read_text(from: &mut Reader<'_>) -> Option<String> {
    let bytes = from.number(TEXT_LENGTH_BITS)?;
    from.text(bytes)
}
