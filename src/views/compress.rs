//! Gzip, for pages as they are served and for assets once.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

pub fn page(bytes: &[u8]) -> Option<Vec<u8>> {
    gzip(bytes, Compression::default())
}

pub fn asset(bytes: &[u8]) -> Option<Vec<u8>> {
    gzip(bytes, Compression::best())
}

fn gzip(bytes: &[u8], level: Compression) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::with_capacity(bytes.len() / 2), level);
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok()
}
