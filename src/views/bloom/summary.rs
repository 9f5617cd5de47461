//! A round in a line, for its title and preview.

use crate::play::Bloom;
use crate::views::preview::Preview;
use crate::views::{Frame, nouns};

pub fn preview(frame: &Frame<'_>, bloom: &Bloom) -> Preview {
    let (say, state) = (frame.say, bloom.round().state());
    let title = say.title_bloom(nouns::bloom_mode(say, bloom), state.score);
    let popped = (state.popped > 0).then(|| say.preview_popped(state.popped, state.moves));
    Preview::new(frame, title, popped.into_iter().chain([say.preview_bloom()]))
}
