//! Masks and bit strings, against a byte or a bit at a time.

use aoc_common::scan::{BLOCK, Bits, Block};
use fastrand::Rng;

#[test]
fn masks_agree_with_looking_at_each_byte() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let kinds = rng.usize(1..=5);
        let bytes: Vec<u8> =
            (0..rng.usize(..100)).map(|_| b"19/:\xff"[rng.usize(..kinds)]).collect();
        let plain = |test: fn(&u8) -> bool| {
            (0..BLOCK).filter(|&at| bytes.get(at).is_some_and(test)).map(|at| 1 << at).sum::<u64>()
        };
        let block = Block::new(&bytes);
        assert_eq!(block.mask(b'9'), plain(|&byte| byte == b'9'));
        assert_eq!(block.mask_between(b'0', b'9'), plain(u8::is_ascii_digit));
        assert_eq!(block.only(b'1', b'9'), plain(u8::is_ascii_digit) == u64::MAX);
    }
}

#[test]
fn bits_read_back_from_any_place() {
    let mut rng = Rng::with_seed(2);
    let (mut bits, mut plain) = (Bits::zeros(2000), Vec::new());
    while plain.len() < 1900 {
        let (word, count) = (rng.u64(..), rng.usize(..=BLOCK));
        bits.write(plain.len(), word, count);
        plain.extend((0..count).map(|bit| word >> bit & 1 == 1));
    }
    for (index, &bit) in plain.iter().enumerate() {
        let window = plain[index..].iter().take(BLOCK).rfold(0, |all, &b| all << 1 | u64::from(b));
        assert_eq!((bits.get(index), bits.window(index)), (bit, window));
    }
}
