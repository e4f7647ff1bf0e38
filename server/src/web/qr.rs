//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};
use std::fmt::Write;

/// The light margin that a scanner needs, in modules.
const MARGIN: usize = 4;

/// An `<svg>` that holds no text but numbers, and so is safe in any page.
pub fn svg(link: &str) -> String {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return String::new() };
    let (width, mut path) = (code.width(), String::new());
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark) {
        write!(path, "M{} {}h1v1h-1z", index % width + MARGIN, index / width + MARGIN)
            .expect("a String takes any write");
    }
    let side = width + 2 * MARGIN;
    format!(
        r##"<svg class="qr" viewBox="0 0 {side} {side}" shape-rendering="crispEdges" aria-hidden="true"><path d="M0 0h{side}v{side}H0z" fill="#fff"/><path d="{path}" fill="#000"/></svg>"##
    )
}
