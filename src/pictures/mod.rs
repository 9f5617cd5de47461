//! The picture that a messaging app shows for a link.
//!
//! Pictures hold shapes and digits only, so they need no language and no font. Everything is placed
//! from the centre, and what matters stays within the middle 630 × 630, which is all that a square
//! thumbnail keeps. Colours are flat, so that the file can have a palette.

mod backdrop;
mod bloom;
mod code;
mod dice;
mod digits;
mod encoding;
mod five;
mod palette;
mod pen;
mod props;
mod results;
mod subject;

use png::EncodingError;
use tiny_skia::Pixmap;

pub use code::qr_code;
pub use subject::Subject;

use self::encoding::Palette;
use self::pen::Pen;

pub const WIDTH: u16 = 1200;
pub const HEIGHT: u16 = 630;

/// 4 MB of pixels, on which one picture after another is drawn.
pub struct Canvas {
    pixmap: Pixmap,
    palette: Palette,
}

impl Canvas {
    pub fn new() -> Option<Self> {
        Some(Self { pixmap: Pixmap::new(WIDTH.into(), HEIGHT.into())?, palette: Palette::new() })
    }

    /// Gives the picture as a PNG. It takes milliseconds, so it is no job for a worker's thread.
    pub fn draw(&mut self, subject: &Subject) -> Result<Vec<u8>, EncodingError> {
        let pen = &mut Pen::on(&mut self.pixmap, palette::FELT);
        match subject {
            Subject::Invitation { wins } => five::invitation(pen, wins),
            Subject::FiveUnderWay(game) => five::under_way(pen, game),
            Subject::Finished(totals) => results::of_game(pen, totals),
            Subject::Bloom(round, medal) => bloom::round(pen, round, *medal),
            Subject::Contest(scores) => results::of_contest(pen, scores),
            Subject::Week { kind, days, points, left_out } => {
                results::of_week(pen, *kind, *days, points, *left_out);
            }
            Subject::PersonalLink => props::personal_link(pen),
        }
        self.palette.encode(&self.pixmap)
    }
}
