//! The two games as pure types. They are handed their dice and know nothing of links or pages.

pub mod bloom;
mod face;
pub mod five;

pub use face::Face;
