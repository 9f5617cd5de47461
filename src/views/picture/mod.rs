//! The picture that a messaging app shows for a link.
//!
//! Pictures hold shapes and digits only, so they need no language and no font. Everything is placed
//! from the centre, and what matters stays within the middle 630 × 630, which is all that a square
//! thumbnail keeps. Colours are flat, because a gradient would double the size of the file.

mod backdrop;
mod bloom;
mod dice;
mod digits;
mod five;
mod palette;
mod pen;
mod props;
mod results;
mod subject;

use png::{ColorType, Compression, Encoder, EncodingError, Filter};
use tiny_skia::Pixmap;

pub use subject::Subject;

use self::pen::Pen;

pub const WIDTH: u16 = 1200;
pub const HEIGHT: u16 = 630;

/// 3 MB of pixels, on which one picture after another is drawn.
pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new() -> Option<Self> {
        Pixmap::new(WIDTH.into(), HEIGHT.into()).map(Self)
    }

    /// Gives the picture as a PNG. It takes milliseconds, so it is no job for a worker's thread.
    pub fn draw(&mut self, subject: &Subject) -> Result<Vec<u8>, EncodingError> {
        let pen = &mut Pen::on_felt(&mut self.0);
        match subject {
            Subject::Invitation { wins } => five::invitation(pen, wins),
            Subject::Table(table) => five::table(pen, table),
            Subject::Finished(totals) => results::of_game(pen, totals),
            Subject::Bloom(round) => bloom::round(pen, round),
            Subject::Contest(scores) => results::of_contest(pen, scores),
            Subject::Transfer => props::transfer(pen),
        }
        self.encode()
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, WIDTH.into(), HEIGHT.into());
        // Every pixel is opaque, so the canvas's premultiplied bytes are plain RGBA.
        encoder.set_color(ColorType::Rgba);
        encoder.set_compression(Compression::Fast);
        encoder.set_filter(Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.0.data())?;
        writer.finish()?;
        Ok(file)
    }
}
