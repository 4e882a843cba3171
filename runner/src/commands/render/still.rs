//! PNG output.

use std::io::{self, Write};

use aoc_common::picture::Canvas;

pub(super) fn write(out: impl Write, palette: &[u8], canvas: &Canvas) -> io::Result<()> {
    let mut encoder =
        png::Encoder::new(out, canvas.pixels.width() as u32, canvas.pixels.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    // Differences between palette indices mean nothing, so filters only get in the way.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.pixels.cells())?;
    Ok(writer.finish()?)
}
