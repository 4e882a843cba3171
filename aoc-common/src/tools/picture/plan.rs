use std::io;

use super::{canvas::Canvas, palette::Palette};
use crate::Error;

/// The frames in a second of animation.
pub const FRAME_RATE: u64 = 20;
/// The most pixels along a side of a picture.
const MAX_SIDE: i64 = 8192;
/// The most pixels in all of an animation's frames together.
const MAX_PIXELS: u64 = 4_000_000_000;

/// Whether a sink takes one frame or many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// One.
    Still,
    /// [`FRAME_RATE`] a second.
    Animation,
}

/// What a sink is told before the first frame.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The colour of each ink.
    pub palette: Palette,
    /// How many frames will come.
    pub frames: u64,
    /// What the picture shows, in a few words.
    pub subject: String,
}

impl Plan {
    /// Refuses an absurd size, or else starts `sink` and gives a canvas of that size.
    pub fn begin(self, width: i64, height: i64, sink: &mut dyn Sink) -> Result<Canvas, Error> {
        if width.max(height) > MAX_SIDE || (width * height) as u64 * self.frames > MAX_PIXELS {
            return Err(Error::Usage(format!(
                "the picture would be too large: {width} by {height} pixels in {} frame(s), where the limits are \
                 {MAX_SIDE} a side and {MAX_PIXELS} in all; ask for a smaller --scale, a shorter range or fewer --seconds",
                self.frames
            )));
        }
        let canvas = Canvas::new(width as usize, height as usize);
        sink.begin(&self, &canvas)?;
        Ok(canvas)
    }
}

/// Takes a picture's frames one at a time.
pub trait Sink {
    /// Whether it takes one frame or many.
    fn medium(&self) -> Medium;

    /// Called once, first. Every frame has the size of `blank`.
    fn begin(&mut self, plan: &Plan, blank: &Canvas) -> io::Result<()>;

    /// Takes the next frame.
    fn frame(&mut self, canvas: &Canvas) -> io::Result<()>;
}
