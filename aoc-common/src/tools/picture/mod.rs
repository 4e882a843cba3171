//! What a day needs to draw: a palette, a canvas, and somewhere to send frames.
//!
//! Nothing here knows a file format. A runner's [`Sink`] does the encoding.

mod canvas;
mod palette;
mod plan;

pub use canvas::Canvas;
pub use palette::{Colour, Ink, Palette, Ramp, Theme};
pub use plan::{Caption, Cue, FRAME_RATE, FROM, Framing, Medium, Plan, SCALE, SECONDS, Sink};
