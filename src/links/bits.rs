//! Fields of any width, most significant bit first.

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use crate::play::ByKind;

/// A value with a byte format.
pub trait Pack {
    fn pack(&self, out: &mut Writer);
}

/// A value that can be read back with no more than its bits.
pub trait Unpack: Sized {
    /// `None` if the bits run out or make no such value.
    fn unpack(from: &mut Reader<'_>) -> Option<Self>;
}

/// A value did not fit its field. That is a fault of the program: no input causes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a value is too large for its field")]
pub struct TooLarge;

/// A number of variable length, in an exponential Golomb code: one bit more than `short_bits` holds
/// the values that fit in those, and each two further bits double the range.
#[derive(Clone, Copy)]
pub struct Varying {
    pub short_bits: u32,
}

impl Varying {
    /// For numbers that are most often 0.
    pub const SMALL: Self = Self { short_bits: 0 };

    /// What a value takes.
    pub const fn bits(self, value: u64) -> u32 {
        2 * (value + (1 << self.short_bits)).ilog2() + 1 - self.short_bits
    }
}

/// The bits that tell this many options apart.
pub const fn bits_for(options: usize) -> u32 {
    options.next_power_of_two().ilog2()
}

pub struct Writer {
    bits: BitWriter<Vec<u8>, BigEndian>,
    has_failed: bool,
}

impl Writer {
    /// The value's bits, padded with zeros to whole bytes.
    pub fn pack(value: &impl Pack) -> Result<Vec<u8>, TooLarge> {
        let mut out = Self { bits: BitWriter::new(Vec::new()), has_failed: false };
        value.pack(&mut out);
        while !out.bits.byte_aligned() {
            out.flag(false);
        }
        if out.has_failed { Err(TooLarge) } else { Ok(out.bits.into_writer()) }
    }

    /// What a value takes; the most of all if it cannot be written.
    pub fn bytes_of(value: &impl Pack) -> usize {
        Self::pack(value).map_or(usize::MAX, |bytes| bytes.len())
    }

    /// Writes a number in up to 64 bits. One too large for them fails the whole value.
    pub fn number(&mut self, bits: u32, value: impl TryInto<u64>) {
        let fits = value.try_into().is_ok_and(|value: u64| self.bits.write_var(bits, value).is_ok());
        self.has_failed |= !fits;
    }

    pub fn varying(&mut self, code: Varying, value: impl TryInto<u64>) {
        let Some(shifted) =
            value.try_into().ok().and_then(|value: u64| value.checked_add(1 << code.short_bits))
        else {
            return self.fail();
        };
        self.number(shifted.ilog2() - code.short_bits, 0);
        self.number(shifted.ilog2() + 1, shifted);
    }

    pub fn signed(&mut self, code: Varying, value: i32) {
        self.flag(value < 0);
        self.varying(code, value.unsigned_abs());
    }

    pub fn flag(&mut self, value: bool) {
        self.number(1, value);
    }

    /// Writes an option as its place in the list, in as few bits as the list needs.
    pub fn choice<T: PartialEq>(&mut self, options: &[T], chosen: &T) {
        match options.iter().position(|option| option == chosen) {
            Some(place) => self.number(bits_for(options.len()), place),
            None => self.fail(),
        }
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.has_failed |= self.bits.write_bytes(bytes).is_err();
    }

    /// Writes whether there is a value, and then the value.
    pub fn optional<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.flag(value.is_some());
        if let Some(value) = value {
            write(self, value);
        }
    }

    /// Writes how many items there are, and then each.
    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.varying(LIST_LENGTH, items.len());
        for item in items {
            write(self, item);
        }
    }

    /// Marks the value as one that its format cannot hold.
    pub fn fail(&mut self) {
        self.has_failed = true;
    }
}

const LIST_LENGTH: Varying = Varying { short_bits: 2 };

pub struct Reader<'a> {
    bits: BitReader<&'a [u8], BigEndian>,
}

impl<'a> Reader<'a> {
    pub fn new(body: &'a [u8]) -> Self {
        Self { bits: BitReader::new(body) }
    }

    /// Reads a value that fills the bytes, but for zeros that pad the last. A 1 may follow the value:
    /// it begins the optional fields of a later release, which are passed over.
    pub fn whole<T>(mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let value = read(&mut self)?;
        let rest: Vec<bool> = std::iter::from_fn(|| self.flag()).collect();
        ((rest.len() < 8 && !rest.contains(&true)) || rest[0]).then_some(value)
    }

    pub fn value<T: Unpack>(&mut self) -> Option<T> {
        T::unpack(self)
    }

    pub fn number<T: TryFrom<u64>>(&mut self, bits: u32) -> Option<T> {
        self.bits.read_var::<u64>(bits).ok()?.try_into().ok()
    }

    pub fn varying<T: TryFrom<u64>>(&mut self, code: Varying) -> Option<T> {
        let bits = self.bits.read_unary::<1>().ok()? + code.short_bits;
        let shifted = 1_u64.checked_shl(bits)? | self.number::<u64>(bits)?;
        (shifted - (1 << code.short_bits)).try_into().ok()
    }

    pub fn signed(&mut self, code: Varying) -> Option<i32> {
        let (is_negative, size): (_, u32) = (self.flag()?, self.varying(code)?);
        if is_negative { 0_i32.checked_sub_unsigned(size) } else { size.try_into().ok() }
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.bits.read_bit().ok()
    }

    pub fn choice<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.number::<usize>(bits_for(options.len()))?).copied()
    }

    pub fn text(&mut self, bytes: usize) -> Option<String> {
        let mut text = vec![0; bytes];
        self.bits.read_bytes(&mut text).ok()?;
        String::from_utf8(text).ok()
    }

    #[expect(clippy::option_option, reason = "the outer one fails the reading, as everywhere here")]
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag()? { read(self).map(Some) } else { Some(None) }
    }

    /// A list has 255 items at most.
    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.varying::<u8>(LIST_LENGTH)?).map(|_| read(self)).collect()
    }
}

impl<T: Pack, const N: usize> Pack for [T; N] {
    fn pack(&self, out: &mut Writer) {
        for item in self {
            item.pack(out);
        }
    }
}

impl<T: Unpack, const N: usize> Unpack for [T; N] {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        let items: Option<arrayvec::ArrayVec<T, N>> = (0..N).map(|_| from.value()).collect();
        items?.into_inner().ok()
    }
}

impl<T: Pack> Pack for &T {
    fn pack(&self, out: &mut Writer) {
        (**self).pack(out);
    }
}

impl<A: Pack, B: Pack> Pack for (A, B) {
    fn pack(&self, out: &mut Writer) {
        self.0.pack(out);
        self.1.pack(out);
    }
}

impl<A: Unpack, B: Unpack> Unpack for (A, B) {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some((from.value()?, from.value()?))
    }
}

impl<T: Pack> Pack for ByKind<T> {
    fn pack(&self, out: &mut Writer) {
        (&self.five, &self.bloom).pack(out);
    }
}

impl<T: Unpack> Unpack for ByKind<T> {
    fn unpack(from: &mut Reader<'_>) -> Option<Self> {
        Some(Self { five: from.value()?, bloom: from.value()? })
    }
}
