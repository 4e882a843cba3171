/// Red, green and blue, written as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Okabe and Ito's orange, sky blue, bluish green, reddish purple and yellow, which
    /// colour-blind viewers can tell apart.
    pub const DISTINCT: [Self; 5] =
        [Self(0xe69f00), Self(0x56b4e9), Self(0x009e73), Self(0xcc79a7), Self(0xf0e442)];
    /// For what someone's solver got wrong.
    pub const WRONG: Self = Self(0xff4d5e);

    /// Its three channels.
    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `share` of the way from this to `other`, where `share` is from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel = |i: usize| {
            (f32::from(from[i]) + (f32::from(to[i]) - f32::from(from[i])) * share).round() as u8
        };
        Self(u32::from_be_bytes(std::array::from_fn(channel)))
    }
}

/// A colour's place in a [`Palette`].
pub type Ink = u8;

/// Up to 255 colours. An encoder may use the last index for transparency.
#[derive(Clone, Debug)]
pub struct Palette(Vec<Colour>);

/// Inks that go evenly from one colour to another.
#[derive(Clone, Copy, Debug)]
pub struct Ramp {
    first: Ink,
    steps: u8,
}

impl Ramp {
    /// The ink nearest to `share` of the way along, where `share` is from 0 to 1.
    #[inline]
    pub fn at(self, share: f32) -> Ink {
        self.first + ((share * f32::from(self.steps - 1) + 0.5) as u8).min(self.steps - 1)
    }
}

/// The inks that every palette starts with, so that all pictures belong together.
#[derive(Clone, Copy, Debug)]
pub struct Theme;

impl Theme {
    /// The dark behind everything.
    pub const BACKGROUND: Ink = 0;
    /// Captions and markers.
    pub const BRIGHT: Ink = 1;
    /// Lesser labels.
    pub const MUTED: Ink = 2;
}

impl Default for Palette {
    fn default() -> Self {
        Self(vec![Colour(0x0f0f23), Colour(0xffffff), Colour(0x9aa3b8)])
    }
}

impl Palette {
    /// The colour of each ink.
    pub fn colours(&self) -> &[Colour] {
        &self.0
    }

    /// Adds a colour. Panics if the palette is full.
    pub fn add(&mut self, colour: Colour) -> Ink {
        assert!(self.0.len() < 255, "a palette holds 255 colours");
        self.0.push(colour);
        (self.0.len() - 1) as Ink
    }

    /// Adds `steps` colours, at least two, from `from` to `to`. Panics if they do not fit.
    pub fn ramp(&mut self, from: Colour, to: Colour, steps: u8) -> Ramp {
        let first = self.add(from);
        for step in 1..steps {
            self.add(from.mix(to, f32::from(step) / f32::from(steps - 1)));
        }
        Ramp { first, steps }
    }
}
