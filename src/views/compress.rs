//! Gzip, for pages as they are served and for assets once.

use std::cell::RefCell;

use libdeflater::{CompressionLvl, Compressor};

thread_local! {
    /// Setting a compressor up costs more than compressing a page, so each worker keeps one.
    static FOR_PAGES: RefCell<Compressor> =
        RefCell::new(Compressor::new(CompressionLvl::new(PAGE_LEVEL).unwrap_or_default()));
}

/// The fastest that compresses.
const PAGE_LEVEL: i32 = 1;

pub fn page(bytes: &[u8]) -> Option<Vec<u8>> {
    FOR_PAGES.with_borrow_mut(|compressor| gzip(bytes, compressor))
}

pub fn asset(bytes: &[u8]) -> Option<Vec<u8>> {
    gzip(bytes, &mut Compressor::new(CompressionLvl::best()))
}

fn gzip(bytes: &[u8], compressor: &mut Compressor) -> Option<Vec<u8>> {
    let mut gzipped = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut gzipped).ok()?;
    gzipped.truncate(length);
    Some(gzipped)
}
