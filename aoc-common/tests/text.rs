//! Grids, inputs and settings, as people really write them.

use std::io::{ErrorKind, Read, repeat};

use aoc_common::input::{MAX_BYTES, RawInput, check};
use aoc_common::setting::{Setting, Settings};
use aoc_common::{Grid, Point};

fn digits(text: &str) -> Result<Grid<u32>, String> {
    Grid::parse(text, |c| c.to_digit(10)).map_err(|error| error.to_string())
}

#[test]
fn a_grid_reads_the_same_however_it_was_saved() {
    for text in ["12\n34", "\u{feff}12\r\n34\r\n", "\n \n12  \n34\t\n\n"] {
        assert_eq!(digits(text).unwrap().to_string(), "12\n34\n");
    }
}

#[test]
fn grid_errors_give_the_place() {
    assert_eq!(
        digits("\n123\n4\n").unwrap_err(),
        "line 3, column 2: this row has 1 cells, but the longest has 3\nhelp: make the rows equally long"
    );
    assert_eq!(
        digits("12\n3é").unwrap_err(),
        "line 2, column 2: unexpected character 'é'\n\
         help: expected a cell of the grid; correct it, or download the input again"
    );
}

#[test]
fn a_ragged_grid_is_padded_unless_that_would_be_absurd() {
    assert_eq!(Grid::parse_ragged(" a\nbcd\n", '_', Some).unwrap().to_string(), " a_\nbcd\n");
    let sparse = "x".repeat(100_000) + &"\nx".repeat(99_999);
    let error = Grid::parse_ragged(&sparse, ' ', Some).unwrap_err();
    assert_eq!(error.message, "a grid of 100000 by 100000 cells is too large");
}

#[test]
fn get_never_gives_a_neighbouring_rows_cell() {
    let grid = digits("123\n456").unwrap();
    for (x, y) in [(3, 0), (-1, 1), (0, 2), (0, -1), (i64::MAX, i64::MAX), (i64::MIN, 0)] {
        assert_eq!(grid.get(Point::new(x, y)), None);
    }
}

#[test]
fn utf16_is_decoded_by_its_mark() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}<>\r\n".encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(RawInput::read(&bytes[..]).unwrap().text(), "<>\r\n");
        assert_eq!(RawInput::read(&bytes[..]).unwrap().bytes(), bytes);
    }
}

#[test]
fn an_endless_stream_is_refused_but_one_at_the_limit_is_read() {
    assert_eq!(RawInput::read(repeat(b'<')).unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert!(RawInput::read(repeat(b'<').take(MAX_BYTES as u64)).is_ok());
}

#[test]
fn a_binary_file_is_refused_from_its_start_or_once_it_outgrows_the_limit() {
    let kind =
        |stream: &mut dyn Read| RawInput::read(stream).map(|_| ()).map_err(|error| error.kind());
    for byte in [0, 0xff] {
        assert_eq!(kind(&mut repeat(byte)), Err(ErrorKind::InvalidData));
    }
    let late = |bytes| repeat(b'<').take(1 << 16).chain(repeat(0xff).take(bytes));
    assert_eq!(
        (kind(&mut late(1000)), kind(&mut late(100 << 20))),
        (Ok(()), Err(ErrorKind::InvalidData))
    );
}

#[test]
fn failed_downloads_are_named() {
    let message = |text| check(text).unwrap_err().message;
    assert_eq!(message("\u{feff} \r\n"), "the input is empty");
    assert_eq!(message("404: Not Found"), "this is a site's error message, not a puzzle input");
    assert_eq!(message("\n<!doctype html>"), "this is an HTML web page, not a puzzle input");
    assert_eq!(
        message("Puzzle inputs differ by user."),
        "this is the site's request to log in, not a puzzle input"
    );
}

#[test]
fn counts_are_read_as_people_write_them() {
    let count = |text| {
        let mut settings = Settings::default();
        settings.set(&Setting::SEED, text).ok().and_then(|()| settings.count(&Setting::SEED))
    };
    for text in ["1000000", "1_000_000", "1,000,000", "1e6", "10E5"] {
        assert_eq!(count(text), Some(1_000_000), "{text}");
    }
    for text in ["", "-1", "1,5", "1.000", "1e", "1e20", "18446744073709551616", "1_"] {
        assert_eq!(count(text), None, "{text}");
    }
}
