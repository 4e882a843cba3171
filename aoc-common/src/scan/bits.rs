use super::block::{BLOCK, low_bits};

/// A string of bits of a fixed length, which can be read and written 64 at a time from any bit.
///
/// ```
/// use aoc_common::scan::Bits;
///
/// let mut bits = Bits::zeros(100);
/// bits.write(62, 0b101, 3);
/// assert_eq!((bits.get(64), bits.window(61)), (true, 0b1010));
/// ```
#[derive(Clone, Debug)]
pub struct Bits {
    /// The first bit is the lowest of the first word. One word is spare, so that a window may
    /// start at any bit.
    pub words: Vec<u64>,
}

impl Bits {
    /// This many bits, all clear.
    pub fn zeros(length: usize) -> Self {
        Self { words: vec![0; length / BLOCK + 2] }
    }

    /// Whether a bit is set.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / BLOCK] >> (index % BLOCK) & 1 == 1
    }

    /// Writes the lowest `count` of `bits` from `index` on, where all must still be clear.
    #[inline]
    pub fn write(&mut self, index: usize, bits: u64, count: usize) {
        let spread = u128::from(bits & low_bits(count)) << (index % BLOCK);
        let pair = &mut self.words[index / BLOCK..][..2];
        pair[0] |= spread as u64;
        pair[1] |= (spread >> BLOCK) as u64;
    }

    /// The 64 bits from `index` on.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        window(&self.words, index)
    }
}

/// The 64 bits of `words` from bit `index` on. Panics unless a word follows the one that holds it.
#[inline]
pub fn window(words: &[u64], index: usize) -> u64 {
    let pair = &words[index / BLOCK..][..2];
    ((u128::from(pair[1]) << BLOCK | u128::from(pair[0])) >> (index % BLOCK)) as u64
}
