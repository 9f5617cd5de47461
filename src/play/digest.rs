use sha2::{Digest, Sha256};

/// The first 24 bits of the bytes' SHA-256. Links and cookies hold these, so they never change.
pub fn digest(bytes: &[u8]) -> u32 {
    let hash = Sha256::digest(bytes);
    u32::from_be_bytes([0, hash[0], hash[1], hash[2]])
}
