use crate::pose::Pose;

/// Something that happens in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// One step or more, straight across the page.
    Walked {
        /// Where they began.
        from: Pose,
        /// How many they were.
        steps: u64,
    },
    /// One step off the map's outline and back onto it.
    Crossed {
        /// Before the step.
        from: Pose,
        /// After it.
        to: Pose,
    },
    /// A wall ended the move.
    Blocked {
        /// Where the walker stays.
        at: Pose,
        /// The wall, and the facing that the walker would have had there.
        wall: Pose,
    },
    /// Whole laps without a wall, beyond those that the other events tell of.
    Lapped {
        /// The steps in them.
        steps: u64,
    },
}

impl Event {
    /// Whether it is a step off the map's outline, taken or blocked.
    pub fn meets_outline(self) -> bool {
        match self {
            Self::Crossed { .. } => true,
            Self::Blocked { at, wall } => wall != at.ahead(1),
            Self::Walked { .. } | Self::Lapped { .. } => false,
        }
    }

    /// The steps that it stands for.
    pub fn steps(self) -> u64 {
        match self {
            Self::Walked { steps, .. } | Self::Lapped { steps } => steps,
            Self::Crossed { .. } => 1,
            Self::Blocked { .. } => 0,
        }
    }
}
