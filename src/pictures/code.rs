//! A link's QR code, for people who are in one room.

use qrcode::types::QrError;
use qrcode::{Color, EcLevel, QrCode};

/// In squares, as the standard asks.
const MARGIN: usize = 4;

/// Black on white with a margin of its own, so that it scans on a dark page too. A screen gets no
/// scratches, so the least error correction will do, and that gives the largest squares.
pub fn qr_code(url: &str) -> Result<String, QrError> {
    let code = QrCode::with_error_correction_level(url, EcLevel::L)?;
    let (side, path) = (code.width() + 2 * MARGIN, strokes(&code.to_colors(), code.width()));
    Ok(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' shape-rendering='crispEdges'>\
         <path fill='#fff' d='M0 0h{side}v{side}H0'/><path stroke='#000' d='{path}'/></svg>"
    ))
}

/// One stroke for each run of dark squares. The crate's own SVG has a rectangle for each square, which
/// is five times as much for a worker to compress.
fn strokes(squares: &[Color], width: usize) -> String {
    let run = |run: &[Color]| match run[0] {
        Color::Dark => format!("h{}", run.len()),
        Color::Light => format!("m{} 0", run.len()),
    };
    let row = |(row, y): (&[Color], usize)| {
        std::iter::once(format!("M{MARGIN} {y}.5"))
            .chain(row.chunk_by(Color::eq).map(run))
            .collect::<String>()
    };
    squares.chunks(width).zip(MARGIN..).map(row).collect()
}
