//! Fields of any width, most significant bit first.

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

/// The width of a text's length, in bytes.
const LENGTH_BITS: u32 = 6;

/// A value with a byte format.
pub trait Pack {
    fn pack(&self, out: &mut Writer);
}

/// A value that can be read back with no more than its bits.
pub trait Unpack: Sized {
    /// `None` if the bits run out or make no such value.
    fn unpack(from: &mut Reader<'_>) -> Option<Self>;
}

pub struct Writer(BitWriter<Vec<u8>, BigEndian>);

impl Writer {
    /// The value's bits, padded with zeros to whole bytes.
    pub fn pack(value: &impl Pack) -> Vec<u8> {
        let mut out = Self(BitWriter::new(Vec::with_capacity(224)));
        value.pack(&mut out);
        while !out.0.byte_aligned() {
            out.flag(false);
        }
        out.0.into_writer()
    }

    /// Writes a number in 1 to 64 bits. One too large for them is written as their largest.
    pub fn number(&mut self, bits: u32, value: impl TryInto<u64>) {
        let largest = u64::MAX >> (u64::BITS - bits);
        let written =
            self.0.write_var(bits, value.try_into().map_or(largest, |value: u64| value.min(largest)));
        debug_assert!(written.is_ok(), "the value fits, and a Vec takes any write");
    }

    pub fn flag(&mut self, value: bool) {
        self.number(1, value);
    }

    /// Writes a text of at most 63 bytes.
    pub fn text(&mut self, text: &str) {
        self.number(LENGTH_BITS, text.len());
        text.bytes().for_each(|byte| self.number(8, byte));
    }
}

pub struct Reader<'a>(BitReader<&'a [u8], BigEndian>);

impl<'a> Reader<'a> {
    /// Reads a value that fills the bytes. Anything after it but zero padding is refused, so that
    /// one value has one encoding.
    pub fn whole<T>(bytes: &'a [u8], read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut from = Self(BitReader::new(bytes));
        let value = read(&mut from)?;
        while !from.0.byte_aligned() {
            if from.flag()? {
                return None;
            }
        }
        from.0.into_reader().is_empty().then_some(value)
    }

    /// Reads a value from the start of the bytes.
    pub fn start<T: Unpack>(bytes: &'a [u8]) -> Option<T> {
        Self(BitReader::new(bytes)).value()
    }

    pub fn value<T: Unpack>(&mut self) -> Option<T> {
        T::unpack(self)
    }

    pub fn number<T: TryFrom<u64>>(&mut self, bits: u32) -> Option<T> {
        self.0.read_var::<u64>(bits).ok()?.try_into().ok()
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.read_bit().ok()
    }

    /// The option whose place in the list comes next.
    pub fn choice<T: Copy>(&mut self, bits: u32, options: &[T]) -> Option<T> {
        options.get(self.number::<usize>(bits)?).copied()
    }

    pub fn text(&mut self) -> Option<String> {
        let mut bytes = vec![0; self.number(LENGTH_BITS)?];
        self.0.read_bytes(&mut bytes).ok()?;
        String::from_utf8(bytes).ok()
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
