//! What a day needs to draw: a palette, a canvas, and somewhere to send frames.
//!
//! Nothing here knows a file format. A runner's [`Sink`] does the encoding.

mod canvas;
mod font;
mod framing;
mod palette;
mod plan;

pub use canvas::Canvas;
pub use framing::{FROM, Framing, SCALE, SECONDS};
pub use palette::{Colour, Ink, Palette, Ramp, Theme};
pub use plan::{FRAME_RATE, Medium, Plan, Sink};
