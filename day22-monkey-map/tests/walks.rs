//! Walks and seams, against known values and the oracle.

mod oracle;

use std::collections::HashSet;

use aoc_common::{Part, Point};
use day22_monkey_map::{EXAMPLE, Event, Layout, Notes, Pose, Recipe, Tile};
use fastrand::Rng;
use oracle::{Oracle, State};

fn state(Pose { point, facing }: Pose) -> State {
    (point.y + 1, point.x + 1, facing as usize)
}

fn answers(text: &str) -> [i64; 2] {
    Notes::parse(text).unwrap().ends().unwrap().map(Pose::password)
}

fn example_map() -> &'static str {
    EXAMPLE.split("10R").next().unwrap()
}

fn open_map() -> String {
    example_map().replace('#', ".")
}

/// Checks each move, each event's steps and the passwords.
fn check(text: &str) {
    let (notes, oracle) = (Notes::parse_any_map(text).unwrap(), Oracle::new(text).unwrap());
    assert_eq!(notes.net().is_ok(), oracle.folds(), "{text}");
    for part in Part::BOTH.into_iter().filter(|&part| part == Part::One || oracle.folds()) {
        let (moves, password) = oracle.run(part as u8);
        let mut walk = notes.walk(part).unwrap();
        for expected in moves {
            let mut events = Vec::new();
            let step = walk.next_watched(|event| events.push(event)).unwrap();
            assert_eq!(state(step.to), expected.to, "part {part}, move {} of\n{text}", step.number);
            let walked: u64 = events.iter().map(|event| event.steps()).sum();
            assert_eq!(
                walked < step.asked.distance,
                matches!(events.last(), Some(Event::Blocked { .. }))
            );
            assert!(walked <= step.asked.distance);
        }
        assert_eq!(notes.end(part).unwrap().password(), password);
        assert!(
            notes.ends().is_err()
                || notes.ends().unwrap()[part as usize - 1].password() == password
        );
    }
}

fn random_path(rng: &mut Rng, moves: usize, side: u64) -> String {
    let piece = |_| {
        let distance = if rng.u8(..12) == 0 { rng.u64(..) } else { rng.u64(..=3 * side) };
        format!("{distance}{}", ["L", "R", "L", "R", "LL", "RL", "r"][rng.usize(..7)])
    };
    (0..moves).map(piece).collect()
}

#[test]
fn the_example() {
    assert_eq!(answers(EXAMPLE), [6032, 5031]);
}

#[test]
fn a_last_step_across_a_seam_changes_the_facing() {
    assert_eq!(answers(&(open_map() + "4")), [1036, 12066]);
}

#[test]
fn a_wall_just_across_a_seam_changes_neither_tile_nor_facing() {
    assert_eq!(
        answers(&(open_map().trim_end().strip_suffix('.').unwrap().to_owned() + "#\n\n9")),
        [1040, 1048]
    );
}

#[test]
fn a_reversed_seam_is_not_off_by_one() {
    // Rows 1 to 4 of the top face lead to rows 12 to 9 of the last.
    for row in 1..=4 {
        assert_eq!(
            answers(&format!("{}R{}L4", open_map(), row - 1))[1],
            1000 * (13 - row) + 4 * 16 + 2
        );
    }
}

#[test]
fn a_row_that_begins_with_a_wall_blocks_the_wrap() {
    assert_eq!(Notes::parse_any_map("#...\n\n9").unwrap().end(Part::One).unwrap().password(), 1016);
}

#[test]
fn the_start_is_the_first_open_tile_and_not_the_corner() {
    assert_eq!(answers(&EXAMPLE.replacen("...#", "##..", 1)), [7008, 8049]);
    assert_eq!(Notes::parse_any_map("####\n#.##\n\n0").unwrap().start().point, Point::new(1, 1));
}

#[test]
fn a_path_may_start_or_end_with_a_turn() {
    assert_eq!(answers(&format!("{}R10LL5R0R7L", example_map())), [2036, 2036]);
    assert_eq!(answers(&format!("{}L", example_map())), [1039, 1039]);
}

#[test]
fn laps_are_not_walked() {
    assert_eq!(
        answers(&(open_map() + "1000000000001R4294967297L18446744073709551615")),
        [6004, 2036]
    );
}

#[test]
fn every_layout_agrees_with_the_oracle_at_small_sides_and_round_a_word() {
    let mut rng = Rng::with_seed(22);
    let pictures: HashSet<String> =
        Layout::all().iter().map(|layout| layout.grid().to_string()).collect();
    assert_eq!(pictures.len(), 64);
    for (index, layout) in Layout::all().iter().enumerate() {
        let large = [62, 63, 64, 65, 127, 128, 129].get(index / 9).filter(|_| index % 9 == 0);
        for &side in [1, 2, 3, 7].iter().chain(large) {
            let text =
                Recipe { seed: rng.u64(..), layout: layout.clone(), side, moves: 1 }.generate();
            // On the larger maps, most walls go, so that moves are long.
            let thinned = |c| if c == '#' && side > 7 && rng.u8(..40) > 0 { '.' } else { c };
            let map: String = text.split_once("\n\n").unwrap().0.chars().map(thinned).collect();
            check(&format!("{map}\n\n{}", random_path(&mut rng, 40, side.into())));
            assert_eq!(&Layout::of(Notes::parse(&text).unwrap().net().unwrap()), layout);
        }
    }
}

#[test]
fn moves_at_the_limits_of_the_fast_route_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(14);
    for (side, layout) in [1, 2, 5, 31, 32, 33, 61, 62, 63, 64, 65].into_iter().zip(Layout::all()) {
        let text = Recipe { seed: 0, layout: layout.clone(), side, moves: 1 }.generate();
        for walls_kept in [0, 25] {
            let thinned = |c| if c == '#' && rng.u8(..) >= walls_kept { '.' } else { c };
            let map: String = text.split_once("\n\n").unwrap().0.chars().map(thinned).collect();
            // Moves of about a side, from a corner, keep meeting the ends of lanes and of words.
            let piece = |_| {
                let near = [0, side, side, 2 * side, 63][rng.usize(..5)];
                format!("{}{}", (near + rng.u32(..4)).saturating_sub(2), ["L", "R"][rng.usize(..2)])
            };
            check(&format!("{map}\n\n{}", (0..120).map(piece).collect::<String>()));
        }
    }
}

#[test]
fn skipping_moves_arrives_where_making_each_does() {
    let text = format!("{}{}", example_map(), random_path(&mut Rng::with_seed(3), 60, 2));
    let notes = Notes::parse(&text).unwrap();
    for count in 0..62 {
        let mut walk = notes.walk(Part::Two).unwrap();
        walk.skip_moves(count);
        assert!(walk.eq(notes.walk(Part::Two).unwrap().skip(count)));
    }
}

#[test]
fn a_far_wall_is_found_from_either_side() {
    for gap in [63, 64, 200, 319, 320, 321, 1000] {
        let open = ".".repeat(gap);
        check(&format!("{open}#{open}\n\n9999RR9999RR{gap}"));
    }
}

#[test]
fn rows_below_the_height_of_any_net_are_still_read() {
    let walls = "#\n".repeat(70_000);
    let notes = Notes::parse_any_map(&format!("{walls}..\n.\n\nR5")).unwrap();
    assert_eq!(notes.end(Part::One).unwrap().password(), 70_002_005);
    let error = Notes::parse(&format!("{walls}.x\n\n1")).unwrap_err();
    assert_eq!(error.place.unwrap().line, 70_001);
}

#[test]
fn tiles_are_where_the_text_has_them() {
    for map in [example_map(), " .# .\n#\n  ..\n\n"] {
        let notes = Notes::parse_any_map(&format!("{map}1")).unwrap();
        let far = [i64::MIN, i64::MAX].map(|far| [Point::new(far, 0), Point::new(0, far)]);
        let near = Point::rectangle(Point::new(20, 20)).map(|point| point - Point::new(1, 1));
        for point in near.chain(far.into_iter().flatten()) {
            let line = map.lines().nth(point.y as usize).unwrap_or("");
            let expected = match line.as_bytes().get(point.x as usize) {
                Some(b'.') => Some(Tile::Open),
                Some(b'#') => Some(Tile::Wall),
                _ => None,
            };
            assert_eq!(notes.tile(point), expected, "{point:?}");
        }
    }
}

#[test]
fn irregular_maps_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(5);
    for case in 0..150 {
        let (width, odds) = if case % 10 == 0 {
            ([63, 127, 300][case / 10 % 3], 200)
        } else {
            (rng.usize(1..12), 8)
        };
        let mut row = |_| {
            (0..width).map(|_| [' ', '#', '.'][rng.usize(..odds).min(2)]).collect::<String>()
                + ".\n"
        };
        let map: String = (0..5 + case % 3).map(&mut row).collect();
        let text = format!("{map}\n{}", random_path(&mut rng, 30, width as u64));
        check(&text);
    }
}

#[test]
fn a_net_away_from_the_left_margin_still_folds() {
    check(
        &(example_map().trim_end().lines().map(|row| format!("   {row}\n")).collect::<String>()
            + "\n10R5L5R10L4R5L5"),
    );
}

#[test]
fn a_sparse_map_takes_no_rectangle_of_memory() {
    let text = ".".repeat(200_000) + &"\n.".repeat(199_999) + "\n\nR1000000000005L";
    assert_eq!(Notes::parse_any_map(&text).unwrap().end(Part::One).unwrap().password(), 6004);
}

#[test]
fn the_seam_table_is_the_oracles_and_each_seam_leads_back() {
    for layout in Layout::all() {
        let text = Recipe { seed: 0, layout: layout.clone(), side: 3, moves: 1 }.generate();
        let (seams, oracle) =
            (Notes::parse(&text).unwrap().net().unwrap().seams(), Oracle::new(&text).unwrap());
        assert_eq!(seams.len(), 14);
        for seam @ day22_monkey_map::Seam { from, to, join } in &seams {
            for (start, end) in [(from.first, to.first), (from.last, to.last)] {
                assert_eq!(
                    oracle.wrap(2, state(Pose { point: start, facing: from.facing })),
                    state(Pose { point: end, facing: to.facing })
                );
            }
            let back: Vec<_> =
                seams.iter().filter(|other| other.join == *join && other != &seam).collect();
            assert_eq!(
                (back.len(), back[0].to.face, back[0].to.facing),
                (1, from.face, from.facing.reverse())
            );
            assert!(from.first < from.last && back[0].reverses() == seam.reverses());
        }
    }
}
