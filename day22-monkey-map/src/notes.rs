//! A whole input, and the walk that it describes.

use aoc_common::{Direction, InputError, Part, Point, input};

use crate::parse::{map::Map, outline, path::Path};
use crate::walk::{Walk, board::Board, faces::Faces, follow::Nobody, runs::Runs};
use crate::{fold::net::Net, moves::Move, pose::Pose, tile::Tile};
#[cfg(feature = "tools")]
use crate::{turn::Turn, walk::event::Event};

/// The monkeys' notes: a map and a path.
#[derive(Clone, Debug)]
pub struct Notes {
    board: Board,
    path: Path,
    start: Pose,
    size: Point,
}

impl Notes {
    /// Reads and checks an input.
    ///
    /// The map must be a cube's net that touches column 1, as every real one is. Any other is
    /// more likely damaged than meant, and would give a wrong answer to part 1.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        Self::read(text, false)
    }

    /// Like [`Self::parse`], for a map of any shape. If it does not fold, part 2 says why.
    ///
    /// ```
    /// use aoc_common::Part;
    /// use day22_monkey_map::Notes;
    ///
    /// let text = "...\n.#\n\n2R1";
    /// assert!(Notes::parse(text).is_err());
    /// assert_eq!(Notes::parse_any_map(text)?.end(Part::One)?.password(), 1013);
    /// # Ok::<(), aoc_common::InputError>(())
    /// ```
    pub fn parse_any_map(text: &str) -> Result<Self, InputError> {
        Self::read(text, true)
    }

    fn read(text: &str, any_map: bool) -> Result<Self, InputError> {
        let map = Map::read(input::check(text)?)?;
        let placed = |net: &Net| any_map || net.faces().iter().any(|face| face.corner.x == 0);
        let net = Net::fold(&map.rows).ok().filter(placed);
        let faces = net.and_then(|net| Faces::read(net, &map.rows));
        // Reading the faces checks every tile, but does not say which is wrong.
        if faces.is_none() {
            map.check_tiles()?;
        }
        let start = Pose { point: map.first_open()?, facing: Direction::Right };
        // The outline is judged last, since a fault in the path can end the map early.
        let path = Path::parse(map.text, map.path()?)?;
        let board = match faces {
            Some(faces) => Board::Net(Box::new(faces)),
            None if any_map => Board::Other(Box::new(Runs::read(&map)?), outline::no_cube(&map)),
            None => return Err(outline::refusal(&map)),
        };
        Ok(Self { board, path, start, size: map.size() })
    }

    /// The columns and rows that the map spans.
    pub fn size(&self) -> Point {
        self.size
    }

    /// The tile at `point`, or `None` off the map.
    pub fn tile(&self, point: Point) -> Option<Tile> {
        self.board.tile(point)
    }

    /// How the map folds into a cube, or why it does not.
    pub fn net(&self) -> Result<&Net, InputError> {
        self.board.net()
    }

    /// The path's moves.
    pub fn moves(&self) -> &[Move] {
        &self.path.moves
    }

    /// The first open tile, facing right.
    pub fn start(&self) -> Pose {
        self.start
    }

    /// Where the path ends.
    pub fn end(&self, part: Part) -> Result<Pose, InputError> {
        let mut walk = self.walk(part)?;
        walk.skip_moves(usize::MAX);
        Ok(walk.pose)
    }

    /// Where the path ends in both parts. It is quicker than [`Self::end`] for each.
    pub fn ends(&self) -> Result<[Pose; 2], InputError> {
        Ok(self.board.follow(Part::BOTH, self.walk(Part::Two)?.pose, self.moves(), &mut Nobody))
    }

    /// Where a distance leads from any tile. For part 2, there must be a [`Self::net`].
    #[cfg(feature = "tools")]
    pub(crate) fn advance(
        &self,
        part: Part,
        from: Pose,
        distance: u64,
        mut watch: impl FnMut(Event),
    ) -> Pose {
        self.board.follow([part], from, &[Move { distance, turn: Turn::None }], &mut watch)[0]
    }

    /// The walk, a move at a time.
    pub fn walk(&self, part: Part) -> Result<Walk<'_>, InputError> {
        if part == Part::Two {
            self.net()?;
        }
        let pose = self.start.turned(self.path.opening);
        Ok(Walk { board: &self.board, moves: self.moves(), part, pose, done: 0 })
    }
}
