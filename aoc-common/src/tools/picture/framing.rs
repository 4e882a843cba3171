use super::plan::FRAME_RATE;
use crate::setting::{Kind, Setting, Settings, Task};

/// The option for the size of a cell.
pub const SCALE: Setting = Setting {
    name: "scale",
    help: "Pixels for each tile or cell [default: to suit the input]",
    tasks: &[Task::Render],
    kind: Kind::Count { min: 1, max: 1000 },
};
/// The option for an animation's length.
pub const SECONDS: Setting = Setting {
    name: "seconds",
    help: "The animation's length [default: at most 25]",
    tasks: &[Task::Render],
    kind: Kind::Count { min: 1, max: 600 },
};
/// The option for where a picture starts.
pub const FROM: Setting = Setting {
    name: "from",
    help: "The first step to show, from 1",
    tasks: &[Task::Render],
    kind: Kind::Count { min: 1, max: u64::MAX },
};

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
