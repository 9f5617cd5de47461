//! A round in a line, for its title and preview.

use crate::play::{Bloom, Kind};
use crate::views::preview::Preview;
use crate::views::{Frame, nouns};

pub fn preview(frame: &Frame<'_>, bloom: &Bloom) -> Preview {
    let title = frame.say.title_bloom(nouns::bloom_mode(frame.say, bloom), bloom.round().state().score);
    Preview::new(frame, Kind::Bloom, title)
}
