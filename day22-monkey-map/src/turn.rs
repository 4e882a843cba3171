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
    pub(crate) const ALL: [Self; 4] = [Self::None, Self::Right, Self::About, Self::Left];

    pub(crate) fn then(self, next: Self) -> Self {
        Self::ALL[(self as usize + next as usize) % 4]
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
