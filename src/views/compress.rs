//! Compression, for pages as they are served and for assets once.

use std::cell::RefCell;
use std::io;

use libdeflater::{CompressionLvl, Compressor};
use zstd::zstd_safe::CParameter;

/// The fastest level of either format that codes every byte.
const PAGE_LEVEL: i32 = 1;
/// Higher ones take megabytes to save a few bytes, and a crowded server may not have them.
const ASSET_LEVEL: i32 = 9;
/// Markup repeats in long runs, so passing over short matches saves a tenth of the time for 2% more
/// bytes, and a table this small stays in the processor's nearest cache.
const ZSTD_TUNING: [CParameter; 2] = [CParameter::MinMatch(7), CParameter::HashLog(12)];

thread_local! {
    /// Setting one up costs more than compressing a page, so each worker keeps its own.
    static GZIP: RefCell<Compressor> = RefCell::new(gzip_compressor(PAGE_LEVEL));
    static ZSTD: RefCell<io::Result<zstd::bulk::Compressor<'static>>> = RefCell::new(zstd_compressor());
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

pub fn page(bytes: &[u8], format: Format) -> Option<Vec<u8>> {
    match format {
        Format::Gzip => GZIP.with_borrow_mut(|compressor| gzip(compressor, bytes)),
        Format::Zstd => ZSTD.with_borrow_mut(|compressor| compressor.as_mut().ok()?.compress(bytes).ok()),
    }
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
    let mut compressor = zstd::bulk::Compressor::new(PAGE_LEVEL)?;
    ZSTD_TUNING.into_iter().try_for_each(|parameter| compressor.set_parameter(parameter))?;
    Ok(compressor)
}
