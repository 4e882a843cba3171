//! What puzzles of any year use: integers, sections, grids, points and conversions.

use aoc_common::parse::{integer_array, integers, lines, section_array, sections};
use aoc_common::{Answer, Direction, Error, Grid, InputError, Point, cycle};

fn place<T: std::fmt::Debug>(result: Result<T, InputError>) -> (usize, usize) {
    result.unwrap_err().place.map(|place| (place.line, place.column)).unwrap()
}

#[test]
fn a_dash_is_a_sign_only_where_it_joins_nothing() {
    assert_eq!(integers("-1 p=0,-3 2-4 x-5 --6 é-7 +8 -"), Ok(vec![-1, 0, -3, 2, 4, 5, -6, -7, 8]));
    assert_eq!(integers("-9223372036854775808"), Ok(vec![i64::MIN]));
    assert_eq!(place(integers::<u8>("1\n 255 256")), (2, 6));
    assert_eq!(place(integers::<u64>("1 -2")), (1, 3));
    assert_eq!(
        integer_array::<u8, 2>("1 2 3").unwrap_err().message,
        "expected 2 integers, but found 3"
    );
}

#[test]
fn a_line_is_used_as_its_text_is() {
    let line = lines("a\n3,-4").last().unwrap();
    assert!(line == "3,-4" && line != "a");
    assert_eq!(format!("{line:>5} {line:?}"), r#" 3,-4 "3,-4""#);
    assert_eq!(integer_array(line).map(Point::from), Ok(Point::new(3, -4)));
    let start = || -> Result<usize, InputError> { Ok(line.find('S').ok_or("no start")?) };
    assert_eq!(start().unwrap_err().message, "no start");
}

#[test]
fn sections_are_the_same_however_they_were_saved() {
    for text in
        ["  a\nb\n\nc", "\u{feff}\r\n  a\r\nb\r\n \t\r\n\r\nc\r\n\r\n", "\n\n  a\nb \n\n\nc\n"]
    {
        let found = sections(text)
            .into_iter()
            .map(|it| lines(it).map(|line| line.text()).collect::<Vec<_>>());
        assert!(found.eq([vec!["  a", "b"], vec!["c"]]), "{text:?}");
    }
    assert_eq!(sections("a\r\n\r\nb\r\n")[0].text(), "a");
    assert!(sections(" \n").is_empty() && section_array::<2>("a\nb").is_err());
}

#[test]
fn errors_from_a_section_give_the_line_in_the_whole_file() {
    let [_, second] = section_array("1\r\n2\r\n\r\n34\r\n5x: 999\r\n").unwrap();
    assert_eq!(place(Grid::parse_ragged(second, 0, |c| c.to_digit(10))), (5, 2));
    assert_eq!(place(Grid::parse(second, Some)), (4, 3));
    assert_eq!(place(integers::<u8>(second)), (5, 5));
    assert_eq!(place(second.cut("=")), (4, 1));
    let [name, number] = lines(second).nth(1).unwrap().cut(":").unwrap();
    assert_eq!((place(name.value::<u32>()), number.value()), ((5, 1), Ok(999)));
}

#[test]
fn grid_methods() {
    let mut grid = Grid::parse(&String::from("abc\ndbf"), Some).unwrap();
    assert_eq!((grid.find('b'), grid.find('z')), (Some(Point::new(1, 0)), None));
    assert_eq!(grid.iter().nth(4), Some((Point::new(1, 1), &'b')));
    assert!(grid.rows().rev().eq([['d', 'b', 'f'], ['a', 'b', 'c']]));
    assert_eq!(grid.transpose().to_string(), "ad\nbb\ncf\n");
    assert_eq!(grid.map(|&c| c == 'b').picture(), ".#.\n.#.");
    assert_eq!((grid.wrapping(Point::new(-1, 7)), grid.contains(Point::new(3, 0))), (&'f', false));
    grid.swap(Point::ORIGIN, Point::new(2, 1));
    assert_eq!(grid.to_string(), "fbc\ndba\n");
    assert_eq!(
        Grid::parse_with_spaces("\n a  \r\n \r\nb\n", Some).unwrap().to_string(),
        " a  \n    \nb   \n"
    );
}

#[test]
fn point_and_direction_arithmetic() {
    let mut point = Point::new(3, -4);
    assert_eq!((point.manhattan(-point), point.to_string()), (14, "3,-4".into()));
    assert_eq!((2 * point / 3, point - Direction::Up), (Point::new(2, -2), Point::new(3, -3)));
    point -= Direction::Right * 2;
    point *= 3;
    assert_eq!((point, point.signum()), (Point::new(3, -12), Point::new(1, -1)));
    let around = Point::rectangle(Point::new(3, 3)).filter(|&at| at != Point::new(1, 1));
    assert!(around.eq(Point::new(1, 1).neighbours8()));
    for signs in [">v<^", "RDLU", "eswn"] {
        assert!(signs.chars().map(Direction::try_from).eq(Direction::ALL.map(Ok)));
    }
    assert_eq!(("U".parse(), -Direction::Up), (Ok(Direction::Up), Direction::Down));
    assert!("UU".parse::<Direction>().is_err() && Direction::from_char('x').is_none());
}

#[test]
fn conversions_for_a_parts_result() {
    let part = |text: &str| -> Result<Answer, Error> {
        let first: u8 = text.parse()?;
        Ok(cycle::brent(&first, 9, |n: &mut u8| *n /= 2)?.length.into())
    };
    assert_eq!(part("0").unwrap(), 1i8.into());
    assert!(part("x").unwrap_err().to_string().starts_with("invalid digit"));
    assert!(part("255").unwrap_err().to_string().starts_with("no cycle"));
    assert_eq!(Answer::from(u128::MAX), "340282366920938463463374607431768211455".into());
}

#[test]
fn a_grammar_is_blamed_at_the_furthest_place_that_it_reached() {
    use aoc_common::nom::character::complete::{char, u32};
    use aoc_common::nom::combinator::verify;
    use aoc_common::nom::{Parser, branch::alt, multi::separated_list0, sequence::delimited};
    use aoc_common::parse::{Parsed, whole};

    fn packet(text: &str) -> Parsed<'_, u32> {
        let list = delimited(char('['), separated_list0(char(','), packet), char(']'));
        alt((u32, list.map(|items| items.iter().sum()))).parse(text)
    }
    let column = |text| {
        let small = verify(packet, |&sum| sum < 10);
        whole(text, text, "a packet", small).unwrap_err().place.unwrap().column
    };
    assert_eq!(["[1,[2,x]]", "[1,", "[1]]", "[1,[2", "[5,[6]]"].map(column), [7, 4, 4, 6, 1]);
}
