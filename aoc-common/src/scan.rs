//! Turns text into bit masks, 64 bytes at a time, and keeps them in a string of bits.

use wide::u8x16;

/// The bytes that one mask covers.
pub const BLOCK: usize = 64;

/// The first [`BLOCK`] bytes of a text, ready to be compared all at once.
///
/// ```
/// use aoc_common::scan::Block;
///
/// assert_eq!(Block::new(b"#..#.").mask(b'#'), 0b01001);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Block([u8x16; 4]);

impl Block {
    /// Takes the start of `bytes`. A short text is padded with zeros.
    #[inline]
    pub fn new(bytes: &[u8]) -> Self {
        let block = bytes.first_chunk().copied().unwrap_or_else(|| padded(bytes));
        let quarters = block.as_chunks().0;
        Self([
            u8x16::from(quarters[0]),
            u8x16::from(quarters[1]),
            u8x16::from(quarters[2]),
            u8x16::from(quarters[3]),
        ])
    }

    /// Its bytes.
    #[inline]
    pub fn bytes(&self) -> [u8; BLOCK] {
        let mut bytes = [0; BLOCK];
        bytes.copy_from_slice(self.0.map(u8x16::to_array).as_flattened());
        bytes
    }

    /// Bit `i` is set where byte `i` is `wanted`.
    #[inline]
    pub fn mask(&self, wanted: u8) -> u64 {
        self.mask_where(|bytes| bytes.simd_eq(u8x16::splat(wanted)))
    }

    /// Bit `i` is set where byte `i` is any of `wanted`.
    #[inline]
    pub fn mask_any<const N: usize>(&self, wanted: [u8; N]) -> u64 {
        self.mask_where(|bytes| {
            wanted.iter().fold(u8x16::ZERO, |any, &one| any | bytes.simd_eq(u8x16::splat(one)))
        })
    }

    /// Bit `i` is set where byte `i` is from `least` to `most`.
    #[inline]
    pub fn mask_between(&self, least: u8, most: u8) -> u64 {
        self.mask_where(|bytes| {
            bytes.max(u8x16::splat(least)).min(u8x16::splat(most)).simd_eq(bytes)
        })
    }

    #[inline]
    fn mask_where(&self, test: impl Fn(u8x16) -> u8x16) -> u64 {
        let quarter = |index: usize| u64::from(test(self.0[index]).to_bitmask()) << (16 * index);
        quarter(0) | quarter(1) | quarter(2) | quarter(3)
    }

    /// Whether every byte is `one` or `other`.
    #[inline]
    pub fn only(&self, one: u8, other: u8) -> bool {
        let (one, other) = (u8x16::splat(one), u8x16::splat(other));
        let quarter = |index: usize| self.0[index].simd_eq(one) | self.0[index].simd_eq(other);
        // Without SIMD, as on wasm32, `all` in wide 1.3 overlooks every eighth byte.
        (quarter(0) & quarter(1) & quarter(2) & quarter(3)).to_bitmask() == 0xffff
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; BLOCK] {
    let mut block = [0; BLOCK];
    block[..bytes.len()].copy_from_slice(bytes);
    block
}

/// A mask of the lowest `count` bits, or of all 64.
#[inline]
pub const fn low_bits(count: usize) -> u64 {
    if count < BLOCK { (1 << count) - 1 } else { u64::MAX }
}

/// The places of a mask's set bits, from the lowest.
///
/// ```
/// assert!(aoc_common::scan::ones(0b10110).eq([1, 2, 4]));
/// ```
#[inline]
pub fn ones(mut mask: u64) -> impl ExactSizeIterator<Item = usize> {
    (0..mask.count_ones()).map(move |_| {
        let lowest = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        lowest
    })
}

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
        let pair = &self.words[index / BLOCK..][..2];
        ((u128::from(pair[1]) << BLOCK | u128::from(pair[0])) >> (index % BLOCK)) as u64
    }
}
