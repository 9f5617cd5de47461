//! Gzip, for pages as they are served and for assets once.

use std::cell::RefCell;

use libdeflater::{CompressionLvl, Compressor};

/// The fastest that compresses.
const PAGE_LEVEL: i32 = 1;
/// Higher ones take megabytes to save a few bytes, and a crowded server may not have them.
const ASSET_LEVEL: i32 = 9;

thread_local! {
    /// Setting one up costs more than compressing a page, so each worker keeps its own.
    static FOR_PAGES: RefCell<Gzip> = RefCell::new(Gzip::new(PAGE_LEVEL));
}

pub fn page(bytes: &[u8]) -> Option<Vec<u8>> {
    FOR_PAGES.with_borrow_mut(|gzip| gzip.compress(bytes))
}

pub fn asset(bytes: &[u8]) -> Option<Vec<u8>> {
    Gzip::new(ASSET_LEVEL).compress(bytes)
}

struct Gzip {
    compressor: Compressor,
    /// Room for the worst case, which is several times what a response needs to hold on to.
    scratch: Vec<u8>,
}

impl Gzip {
    fn new(level: i32) -> Self {
        let level = CompressionLvl::new(level).unwrap_or_default();
        Self { compressor: Compressor::new(level), scratch: Vec::new() }
    }

    fn compress(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        let room = self.compressor.gzip_compress_bound(bytes.len()).max(self.scratch.len());
        self.scratch.resize(room, 0);
        let length = self.compressor.gzip_compress(bytes, &mut self.scratch).ok()?;
        Some(self.scratch[..length].to_vec())
    }
}
