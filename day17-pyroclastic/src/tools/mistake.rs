//! The known ways to get this puzzle wrong.

use std::fmt;

use aoc_common::Count;

use crate::Jet;

/// A known way to get this puzzle wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The line end after the jets was taken for a jet.
    LineEndAsJet {
        /// How it pushed, if at all.
        push: Option<Jet>,
        /// The jets that it made: two for CRLF.
        jets: usize,
    },
    /// The last jet was trimmed off.
    LastJetDropped,
    /// The corner rock is the wrong way round.
    RockShape {
        /// Left and right are swapped.
        mirrored: bool,
        /// Top and bottom are swapped.
        upside_down: bool,
    },
    /// A rock appears in the wrong place.
    StartPosition {
        /// The empty columns to its left.
        column: usize,
        /// The empty rows beneath it.
        gap: usize,
    },
    /// The last rock's top was taken for the tower's.
    HeightOfLastRock,
    /// The empty cells of a rock's box erase what lies there.
    EmptyCellsErase,
    /// The empty cells of a rock's box are stopped by what lies there.
    EmptyCellsHit,
    /// Only this many rows are kept, and the rest acts as a floor.
    TopRowsOnly(usize),
    /// Only this many of the latest rocks are kept.
    LastRocksOnly(usize),
    /// Only the top of each column is kept.
    ColumnTopsOnly,
    /// A repeat is trusted that is no period.
    FalsePeriod,
    /// This many rocks too many are dropped.
    RockCount(i64),
    /// A few rocks are lost or counted twice where whole periods are skipped.
    RocksAroundSkip,
    /// The answer is this much too high.
    AnswerOffBy(i64),
    /// The answer is the last rock's top, although the rocks fall as they should.
    LastRockGiven,
    /// The period is right, but the rocks before or after the whole periods are not.
    Remainder,
    /// A count or a height is kept in 32 bits.
    Overflow,
    /// The height goes through a float.
    Float,
}

impl Mistake {
    /// The mistakes that change how rocks fall, the commonest first. Those that keep too little of
    /// the tower keep up to `deepest` rows or rocks.
    pub(crate) fn of_falling(deepest: usize) -> Vec<Self> {
        let mut all = Vec::new();
        for jets in [1, 2] {
            let pushes = [Some(Jet::Left), Some(Jet::Right), None];
            all.extend(pushes.map(|push| Self::LineEndAsJet { push, jets }));
        }
        all.extend([Self::LastJetDropped, Self::EmptyCellsErase, Self::EmptyCellsHit]);
        all.extend([Self::HeightOfLastRock, Self::ColumnTopsOnly]);
        for (mirrored, upside_down) in [(true, false), (false, true), (true, true)] {
            all.push(Self::RockShape { mirrored, upside_down });
        }
        for (column, gap) in (0..=3).flat_map(|column| (1..=5).map(move |gap| (column, gap))) {
            all.extend(((column, gap) != (2, 3)).then_some(Self::StartPosition { column, gap }));
        }
        all.extend((1..=deepest.min(100)).map(Self::TopRowsOnly));
        let likely = (1..=deepest.min(50)).filter(|rocks| *rocks <= 20 || rocks % 5 == 0);
        all.extend(likely.map(Self::LastRocksOnly));
        all
    }
}

impl aoc_common::Mistake for Mistake {
    fn id(&self) -> &'static str {
        match self {
            Self::LineEndAsJet { .. } => "line-end-as-jet",
            Self::LastJetDropped => "last-jet-dropped",
            Self::RockShape { .. } => "rock-shape",
            Self::StartPosition { .. } => "start-position",
            Self::HeightOfLastRock | Self::LastRockGiven => "height-of-last-rock",
            Self::EmptyCellsErase | Self::EmptyCellsHit => "empty-cells-erase",
            Self::TopRowsOnly(_) | Self::LastRocksOnly(_) | Self::ColumnTopsOnly => "pruned-tower",
            Self::FalsePeriod => "false-period",
            Self::RockCount(_) | Self::RocksAroundSkip => "rock-count",
            Self::AnswerOffBy(_) => "answer-off-by-one",
            Self::Remainder => "remainder",
            Self::Overflow => "overflow",
            Self::Float => "float",
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const KEEP_MORE: &str = "`runner explain 17` says how many rows to keep";
        let text = match *self {
            Self::LineEndAsJet { .. } => "the line end is read as a jet: trim the input",
            Self::LastJetDropped => {
                "the last jet is lost, perhaps with the line end: trim only white space, and wrap after the last jet"
            }
            Self::RockShape { mirrored, upside_down } => &format!(
                "the corner rock is {}: its row of three is at the bottom, and its post on the right",
                match (mirrored, upside_down) {
                    (true, true) => "turned half round",
                    (true, false) => "mirrored",
                    _ => "upside down",
                }
            ),
            Self::StartPosition { column, gap } => &format!(
                "a rock appears with {column} empty column(s) to its left and {gap} empty row(s) beneath it: make that 2 and 3"
            ),
            Self::HeightOfLastRock => {
                "the last rock's top is taken for the tower's: keep the larger of the two"
            }
            Self::EmptyCellsErase => {
                "the empty cells of a rock's box erase settled rock: write only its solid cells"
            }
            Self::EmptyCellsHit => {
                "the empty cells of a rock's box hit settled rock: test only its solid cells"
            }
            Self::TopRowsOnly(rows) => &format!(
                "only about the top {rows} rows are kept, but rocks fall deeper: {KEEP_MORE}"
            ),
            Self::LastRocksOnly(rocks) => &format!(
                "only about the last {rocks} rocks are kept, but rocks fall past them: {KEEP_MORE}"
            ),
            Self::FalsePeriod => {
                "a repeat is trusted that is no period: compare the next rock, the next jet and every row that a rock can reach"
            }
            Self::RockCount(more) => &format!(
                "the answer is the height after {} too {}: check where the count starts and ends",
                Count(more.unsigned_abs(), "rock"),
                if more > 0 { "many" } else { "few" }
            ),
            Self::RocksAroundSkip => {
                "the period is right, but a rock or two is lost or counted twice at the skip: take the count and the height at the same moment"
            }
            Self::AnswerOffBy(more) => &format!(
                "the answer is {} too {}: give the number of rows, not the index of one",
                more.abs(),
                if more > 0 { "high" } else { "low" }
            ),
            Self::LastRockGiven => {
                "the answer is the last rock's top: give the top of the whole tower"
            }
            Self::Remainder => {
                "the period is right, but the rocks before or after the whole periods are not: add the height of each, once"
            }
            Self::Overflow => {
                "a number overflows 32 bits: use 64 bits for the count of rocks and for the height"
            }
            Self::Float => {
                "the height goes through a float, which rounds it: divide and multiply whole numbers"
            }
            Self::ColumnTopsOnly => {
                "only the top of each column is kept, but rocks slide under overhangs: keep the cells"
            }
        };
        f.write_str(text)
    }
}
