//! What a picture is asked for, what it settles on, and where its frames go.

use std::io;

use super::{canvas::Canvas, palette::Palette};
use crate::Error;
use crate::setting::{Kind, Setting, Settings, Task};

/// The frames in a second of animation.
pub const FRAME_RATE: u64 = 20;
/// The most pixels along a side of a picture.
const MAX_SIDE: i64 = 8192;
/// The most pixels in all of an animation's frames together.
const MAX_PIXELS: u64 = 4_000_000_000;

/// The option for the size of a cell.
pub const SCALE: Setting =
    Setting::new("scale", Kind::Count { min: 1, max: 1000 }, &[Task::Render])
        .help("Pixels for each tile or cell [default: to suit the input]");
/// The option for an animation's length.
pub const SECONDS: Setting =
    Setting::new("seconds", Kind::Count { min: 1, max: 600 }, &[Task::Render])
        .help("The animation's length [default: at most 25]");
/// The option for where a picture starts.
pub const FROM: Setting =
    Setting::new("from", Kind::Count { min: 1, max: u64::MAX }, &[Task::Render])
        .help("The first step to show, from 1");

/// What any picture may be asked for. The rest is the picture's own choice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    /// The pixels for each tile or cell.
    pub scale: Option<i64>,
    /// The animation's length.
    pub seconds: Option<u64>,
    /// The steps before the first that is shown.
    pub skipped: Option<u64>,
}

impl Framing {
    /// Reads [`SCALE`], [`SECONDS`] and [`FROM`].
    pub fn new(settings: &Settings) -> Self {
        Self {
            scale: settings.count(&SCALE).map(|scale| scale as i64),
            seconds: settings.count(&SECONDS),
            skipped: settings.count(&FROM).map(|first| first - 1),
        }
    }

    /// The frames that an animation may have: as many as were asked for, or 25 seconds of them.
    pub fn frame_budget(self) -> u64 {
        FRAME_RATE * self.seconds.unwrap_or(25)
    }
}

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
                 {MAX_SIDE} a side and {MAX_PIXELS} in all; lower the option `scale` or the option `seconds`, or ask for a shorter range",
                self.frames
            )));
        }
        let canvas = Canvas::new(width as usize, height as usize);
        sink.begin(&self, &canvas)?;
        Ok(canvas)
    }
}

/// A moment of a run.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// The rock or the move, from 1.
    pub step: u64,
    /// The beats of it that have passed. Any more than it has mean all.
    pub beat: usize,
}

/// What goes with the pictures of one moment.
#[derive(Clone, Debug)]
pub struct Caption {
    /// The beats that its step is shown in, such as the tiles of a move.
    pub beats: usize,
    /// The step, in words.
    pub text: String,
    /// What is pointed at, in words, if anything is.
    pub aside: String,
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
