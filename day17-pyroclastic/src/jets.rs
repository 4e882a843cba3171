//! The jet pattern: reading it, and handing out its pushes.

use aoc_common::parse::{Parsed, line_break};
use aoc_common::scan::{BLOCK, Bits, Block, low_bits};
use aoc_common::{InputError, input};
use nom::Parser;
use nom::combinator::{fail, opt};

use crate::inputs;

/// A jet of hot gas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jet {
    /// `<`
    Left,
    /// `>`
    Right,
}

impl Jet {
    /// The jet in the lowest bit.
    pub(crate) const fn from_bit(bits: u64) -> Self {
        if bits & 1 == 0 { Self::Left } else { Self::Right }
    }

    /// The puzzle's sign for it.
    pub const fn sign(self) -> char {
        ['<', '>'][self as usize]
    }
}

/// A pattern of one jet or more, which repeats for ever.
#[derive(Clone, Debug)]
pub struct Jets {
    /// The pattern, and then a word of its repetition so that a read never has to wrap.
    bits: Bits,
    /// The length of the shortest pattern that gives the same pushes.
    unit: usize,
    written: usize,
}

impl Jets {
    /// Reads `<` and `>`. Line breaks, and padding around them, are not jets.
    ///
    /// Text that is more likely damage is refused: two inputs, or a line that a terminal has cut.
    #[inline]
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let text = input::check(text)?;
        let (mut bits, mut written) = (Bits::zeros(text.len() + 2 * BLOCK), 0);
        let (mut rest, mut above) = (text.trim_ascii_start(), None);
        while !rest.is_empty() {
            let parsed = (|rest| line(rest, &mut bits, written), opt(line_break)).parse(rest);
            let (after, (jets, gap)) = parsed.map_err(|_| inputs::stray(text, rest))?;
            inputs::check_line(text, jets)?;
            if let Some((above, Some(gap))) = above {
                inputs::check_one_input(text, [above, gap, jets], written)?;
            }
            (rest, above, written) = (after, Some((jets, gap)), written + jets.len());
        }

        for end in (written..written + BLOCK).step_by(written) {
            bits.write(end, bits.window(0), written.min(BLOCK));
        }
        Ok(Self { unit: shortest_unit(&bits, written), bits, written })
    }

    /// The number of jets in the input.
    pub fn written(&self) -> usize {
        self.written
    }

    /// The number of jets before the pushes repeat: fewer than were written, if the input is one
    /// pattern many times over.
    pub fn unit(&self) -> usize {
        self.unit
    }

    /// The jet at `index`, counting on from 0 through the pattern's repeats.
    pub fn get(&self, index: usize) -> Jet {
        Jet::from_bit(self.window(index))
    }

    /// 64 jets from the one at `index`, a bit each, the first lowest. A set bit pushes right.
    #[inline]
    pub(crate) fn window(&self, index: usize) -> u64 {
        self.bits.window(self.wrap(index))
    }

    #[inline]
    pub(crate) fn wrap(&self, index: usize) -> usize {
        if index < self.unit { index } else { index % self.unit }
    }
}

/// Parses one jet or more, and writes them into `bits` from `start` on.
///
/// The plain version matches a character at a time. This one compares a block of 64 at once.
fn line<'a>(input: &'a str, bits: &mut Bits, start: usize) -> Parsed<'a, &'a str> {
    let mut count = 0;
    let blocks = input.as_bytes().as_chunks::<BLOCK>().0.iter().map(|block| Block::new(block));
    for block in blocks.take_while(|block| block.only(b'<', b'>')) {
        // On the first line a block is a whole word, which is stored without a shift.
        match start {
            0 => bits.words[count / BLOCK] = block.mask(b'>'),
            _ => bits.write(start + count, block.mask(b'>'), BLOCK),
        }
        count += BLOCK;
    }
    let last = Block::new(&input.as_bytes()[count..]);
    let more = (last.mask(b'<') | last.mask(b'>')).trailing_ones() as usize;
    bits.write(start + count, last.mask(b'>'), more);
    match input.split_at(count + more) {
        ("", _) => fail().parse(input),
        (jets, rest) => Ok((rest, jets)),
    }
}

/// The shortest start of the first `length` bits that gives all of them when repeated.
fn shortest_unit(bits: &Bits, length: usize) -> usize {
    let repeats = |unit: usize| {
        let differences = |at| (bits.window(at) ^ bits.window(at - unit)) & low_bits(length - at);
        (unit..length).step_by(BLOCK).all(|at| differences(at) == 0)
    };
    // Every unit is a multiple of the shortest, so prime factors can come off one at a time.
    let (mut unit, mut unfactored, mut factor) = (length, length, 2);
    while unfactored > 1 {
        if factor * factor > unfactored {
            factor = unfactored;
        }
        if unfactored % factor != 0 {
            factor += 1 + factor % 2;
            continue;
        }
        unfactored /= factor;
        if repeats(unit / factor) {
            unit /= factor;
        }
    }
    unit
}
