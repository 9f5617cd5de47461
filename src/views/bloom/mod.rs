//! The pages of a round of Dice Bloom.

mod achievement;
mod attributes;
mod comparison;
mod drawing;
mod goal;
mod grid;
mod hand;
mod hint;
mod labels;
mod lesson;
mod play;
mod result;
mod retry;
mod review;

pub use comparison::{Comparison, rough_cost};
pub use drawing::Drawing;
pub use lesson::Lesson;
pub use play::BloomPage;
pub use result::BloomResultPage;
pub use retry::{BloomRetryPage, retry_page};
pub use review::BloomReviewPage;
