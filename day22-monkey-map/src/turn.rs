/// What the turns between two distances add up to, numbered in quarters clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// No turn, or turns that cancel.
    None,
    /// `R`
    Right,
    /// `RR` or `LL`
    About,
    /// `L`
    Left,
}

impl Turn {
    /// What this many quarters clockwise add up to.
    #[inline]
    pub(crate) fn of(quarters: usize) -> Self {
        const ALL: [Turn; 4] = [Turn::None, Turn::Right, Turn::About, Turn::Left];
        ALL[quarters % 4]
    }

    #[inline]
    pub(crate) fn is_quarter(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The shortest way to write it in a path.
    pub fn letters(self) -> &'static str {
        ["", "R", "RR", "L"][self as usize]
    }
}
