/// What is on the map at some point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `.`
    Open,
    /// `#`
    Wall,
}
