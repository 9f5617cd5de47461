//! The scripts that belong to neither game.

use super::assets::sources;

pub const EVERY_PAGE: &[&str] = sources!["js/taps.js", "js/moves.js", "js/keys.js", "js/zone.js"];
pub const HOME: &[&str] = sources!["js/today.js"];
pub const SHARING: &[&str] = sources!["js/share.js"];
pub const SOUND: &[&str] = sources!["js/sound.js"];
