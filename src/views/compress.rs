//! Compression, for pages as they are served and for assets once.
//!
//! A player on a slow line gains from every byte, so a worker with time to spare takes pains over a
//! page. A busy one would keep everyone waiting that way, and settles for a larger page.

use std::cell::{Cell, RefCell};
use std::io;
use std::time::{Duration, Instant};

use libdeflater::{CompressionLvl, Compressor};
use zstd::zstd_safe::CParameter;

/// Higher ones take megabytes to save a few bytes, and a crowded server may not have them.
const ASSET_LEVEL: i32 = 9;
const THOROUGH_GZIP_LEVEL: i32 = 6;
const QUICK_GZIP_LEVEL: i32 = 1;
/// Below 0, zstd takes out the repeats and leaves the rest uncoded.
const QUICK_ZSTD_LEVEL: i32 = -1;
/// Markup repeats in long runs, so short matches are passed over, and a table this small stays in
/// the processor's nearest cache.
const ZSTD_TUNING: [CParameter; 2] = [CParameter::MinMatch(7), CParameter::HashLog(12)];

thread_local! {
    // Setting a compressor up costs more than compressing a page, so each worker keeps its own.
    static THOROUGH_GZIP: RefCell<Compressor> = RefCell::new(gzip_compressor(THOROUGH_GZIP_LEVEL));
    static QUICK_GZIP: RefCell<Compressor> = RefCell::new(gzip_compressor(QUICK_GZIP_LEVEL));
    static QUICK_ZSTD: RefCell<io::Result<zstd::bulk::Compressor<'static>>> = RefCell::new(zstd_compressor());
    static LOAD: Cell<Load> = Cell::new(Load { clear_at: Instant::now() });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gzip,
    Zstd,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gzip => "gzip",
            Self::Zstd => "zstd",
        }
    }
}

/// `None` if the client accepts neither format.
pub fn page(bytes: &[u8], accepts: impl Fn(Format) -> bool) -> Option<(Format, Vec<u8>)> {
    let now = Instant::now();
    let load = LOAD.get().after(bytes.len(), now);
    LOAD.set(load);
    page_under(load.is_heavy(now), bytes, accepts)
}

fn page_under(is_busy: bool, bytes: &[u8], accepts: impl Fn(Format) -> bool) -> Option<(Format, Vec<u8>)> {
    let (formats, gzip_compressor) = if is_busy {
        ([Format::Zstd, Format::Gzip], &QUICK_GZIP)
    } else {
        ([Format::Gzip, Format::Zstd], &THOROUGH_GZIP)
    };
    let format = formats.into_iter().find(|&format| accepts(format))?;
    let compressed = match format {
        Format::Gzip => gzip_compressor.with_borrow_mut(|compressor| gzip(compressor, bytes)),
        Format::Zstd => {
            QUICK_ZSTD.with_borrow_mut(|compressor| compressor.as_mut().ok()?.compress(bytes).ok())
        }
    };
    Some((format, compressed?))
}

/// Always gzip, which does as well as zstd on files this small.
pub fn asset(bytes: &[u8]) -> Option<Vec<u8>> {
    gzip(&mut gzip_compressor(ASSET_LEVEL), bytes)
}

fn gzip_compressor(level: i32) -> Compressor {
    Compressor::new(CompressionLvl::new(level).unwrap_or_default())
}

fn gzip(compressor: &mut Compressor, bytes: &[u8]) -> Option<Vec<u8>> {
    let mut gzipped = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut gzipped).ok()?;
    gzipped.truncate(length);
    Some(gzipped)
}

fn zstd_compressor() -> io::Result<zstd::bulk::Compressor<'static>> {
    let mut compressor = zstd::bulk::Compressor::new(QUICK_ZSTD_LEVEL)?;
    ZSTD_TUNING.into_iter().try_for_each(|parameter| compressor.set_parameter(parameter))?;
    Ok(compressor)
}

/// A worker's recent pages, as a bucket that leaks 20 MB a second: about 2,000 pages of a game.
#[derive(Clone, Copy)]
struct Load {
    /// When the bucket will be empty.
    clear_at: Instant,
}

impl Load {
    const NANOS_A_BYTE: u64 = 50;
    /// A shorter rush is no load. The bucket holds twice this, so a load is soon forgotten.
    const RUSH: Duration = Duration::from_millis(100);

    fn after(self, bytes: usize, now: Instant) -> Self {
        let added = Duration::from_nanos(bytes as u64 * Self::NANOS_A_BYTE);
        Self { clear_at: (self.clear_at.max(now) + added).min(now + 2 * Self::RUSH) }
    }

    fn is_heavy(self, now: Instant) -> bool {
        self.clear_at > now + Self::RUSH
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::Format::{Gzip, Zstd};
    use super::*;

    #[test]
    fn a_page_comes_back_whole_in_an_accepted_format_and_is_smallest_when_there_is_time() {
        let page = include_bytes!("../../templates/five/card.html");
        let length = |is_busy, accepted: &[Format], expected| {
            let (format, packed) = page_under(is_busy, page, |format| accepted.contains(&format)).unwrap();
            let mut unpacked = Vec::new();
            match format {
                Gzip => drop(flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut unpacked).unwrap()),
                Zstd => unpacked = zstd::decode_all(&packed[..]).unwrap(),
            }
            assert_eq!((format, &unpacked[..]), (expected, &page[..]));
            packed.len()
        };
        assert!(length(false, &[Gzip, Zstd], Gzip) < length(true, &[Gzip], Gzip));
        assert_eq!(length(true, &[Gzip, Zstd], Zstd), length(false, &[Zstd], Zstd));
        assert_eq!(page_under(false, page, |_| false), None);
    }

    #[test]
    fn only_a_lasting_rush_is_a_load_and_it_is_soon_forgotten() {
        let start = Instant::now();
        let after = |pages: u32, micros_apart| {
            let times = (0..pages).map(|page| start + page * Duration::from_micros(micros_apart));
            times.fold((Load { clear_at: start }, start), |(load, _), now| (load.after(10_000, now), now))
        };
        for (pages, micros_apart, is_heavy) in [(150, 0, false), (50_000, 600, false), (50_000, 400, true)] {
            let (load, now) = after(pages, micros_apart);
            assert_eq!(load.is_heavy(now), is_heavy, "{pages} pages, {micros_apart} µs apart");
            assert!(!load.is_heavy(now + Load::RUSH));
        }
    }
}
