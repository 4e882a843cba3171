//! Reading notes, and making them.

mod oracle;

use std::collections::HashSet;

use aoc_common::Part;
use day22_monkey_map::{EXAMPLE, Event, Layout, Notes, Pose, Recipe};
use fastrand::Rng;
use oracle::Oracle;

fn error(text: &str) -> String {
    Notes::parse(text).and_then(|notes| notes.ends()).unwrap_err().to_string()
}

#[test]
fn the_way_it_was_saved_changes_nothing() {
    for text in [
        EXAMPLE.replace('\n', "\r\n"),
        format!("\u{feff}{}", EXAMPLE.trim_end()),
        format!("\n  \n{EXAMPLE}\n \n"),
        EXAMPLE.lines().map(|line| format!("{line:20}\n")).collect(),
        EXAMPLE.replace("\n\n", "\n"),
        EXAMPLE.replace("R10", "\nR1 \r\n0").replace("L4", "L\n\n4"),
        EXAMPLE.to_lowercase(),
    ] {
        assert_eq!(
            Notes::parse(&text).unwrap().ends().unwrap().map(Pose::password),
            [6032, 5031],
            "{text}"
        );
    }
}

#[test]
fn errors_word_for_word() {
    let if_meant = "only if the map is meant to be like this, give the option `any-map`";
    assert_eq!(
        error(EXAMPLE.trim()),
        format!(
            "line 1, column 1: the map's indentation has probably changed: row 1 covers columns 1 to 4, but faces of side 4 need columns 9 to 12\n\
             help: download the input again, with its leading spaces; {if_meant}"
        )
    );
    assert_eq!(
        error(&EXAMPLE.replace("..#....#....", "..#....#...")),
        format!(
            "line 7, column 1: the map is not the net of a cube: row 7 covers columns 1 to 11, but faces of side 4 need columns 1 to 12\n\
             help: download the input again, as a row or tile may be lost or doubled; {if_meant}"
        )
    );
    assert_eq!(
        error(&EXAMPLE.replacen("#...\n", "#.o.\n", 1)),
        "line 3, column 11: unexpected character 'o'\n\
         help: expected `.`, `#` or a space in the map; correct it, or download the input again"
    );
    assert_eq!(
        error("\t..\n\n1"),
        "line 1, column 1: unexpected tab\n\
         help: expected `.`, `#` or a space in the map; a tab has no fixed width, so use spaces or remove it"
    );
    assert_eq!(
        error("..\n\n1R18446744073709551616"),
        "line 3, column 3: this distance is too large\nhelp: the limit is 18446744073709551615, or 2^64 - 1"
    );
    assert_eq!(
        error("..\n"),
        "line 1, column 3: there is no path after the map\nhelp: copy the whole input: it ends with a line like `10R5L5`"
    );
    assert_eq!(
        error("##\n\n1"),
        "line 1, column 1: the map has no open tile to start on\nhelp: an open tile is `.`"
    );
    assert_eq!(
        error("10R5"),
        "line 1, column 1: there is no map before the path\nhelp: copy the whole input"
    );
}

#[test]
fn ambiguous_files_name_the_cause() {
    let indented: String = EXAMPLE.lines().map(|line| format!("    {line}\n")).collect();
    for (text, cause) in [
        (
            format!("{EXAMPLE}\n60R32\n"),
            "line 16, column 1: this number stands after a blank line, so it may not belong to the path",
        ),
        (
            indented,
            "line 14, column 5: every line is indented, the path too, which would shift the map's columns",
        ),
        (EXAMPLE.replacen('\n', "\n\n", 1), "line 3, column 9: the map goes on after a blank line"),
        (EXAMPLE.replace("R10", "R 10"), "line 14, column 8: unexpected space"),
    ] {
        assert_eq!(error(&text).lines().next(), Some(cause));
    }
}

#[test]
fn part_2_says_why_a_map_does_not_fold() {
    for (map, why) in [
        (".\n...\n.", "row 3 is the last, short of six faces of side 1"),
        (".\n....\n.\n.", "row 4 goes beyond six faces of side 1"),
        (".. ..\n..", "row 1 has a gap in it"),
        (".\n. ..\n.", "row 2 has a gap in it"),
        ("......", "row 1 starts face 5, which folds onto face 1"),
        ("    ...\n...", "row 2 has a face not joined to the first"),
        (
            "......\n......\n ......\n ......",
            "row 3 covers columns 2 to 7, which fits no faces of side 2",
        ),
    ] {
        let notes = Notes::parse_any_map(&format!("{map}\n\n1")).unwrap();
        assert!(notes.end(Part::One).is_ok());
        assert_eq!(
            notes.end(Part::Two).unwrap_err().message,
            format!("the map does not fold into a cube: {why}")
        );
    }
}

#[test]
fn damaged_and_arbitrary_text_gives_the_oracles_answer_or_an_error() {
    let alphabet: Vec<char> = "...##  \n\n\r\tLRl0199x→".chars().collect();
    let tiny = Recipe { moves: 30, ..Recipe::with_side(1) }.generate();
    let (mut rng, mut answered) = (Rng::with_seed(2), 0);
    for case in 0..6000 {
        let mut text: Vec<char> = [EXAMPLE, &tiny, ""][case % 3].chars().collect();
        for _ in 0..rng.usize(1..if case % 3 == 2 { 12 } else { 4 }) {
            let at = rng.usize(..=text.len());
            let cut = at..(at + rng.usize(..2)).min(text.len());
            text.splice(cut, rng.bool().then(|| alphabet[rng.usize(..alphabet.len())]));
        }
        let text = String::from_iter(text);
        match (Notes::parse_any_map(&text), Oracle::new(&text)) {
            (Ok(notes), Some(oracle)) => {
                assert_eq!(notes.end(Part::One).unwrap().password(), oracle.run(1).1, "{text:?}");
                assert_eq!(
                    notes.end(Part::Two).ok().map(Pose::password),
                    oracle.folds().then(|| oracle.run(2).1),
                    "{text:?}"
                );
                answered += 1;
            }
            (Ok(_), None) => panic!("{text:?} was taken"),
            // Only these may be refused though the rules would give an answer.
            (Err(error), Some(_)) => {
                let ambiguous =
                    ["indent", "a note", "blank line", "two paths", "tab", "carriage return"];
                assert!(
                    ambiguous.iter().any(|cause| error.message.contains(cause)),
                    "{text:?}: {error}"
                );
            }
            (Err(_), None) => {}
        }
    }
    assert!(answered > 1500, "{answered}");
}

#[test]
fn generated_notes_are_like_real_ones_and_never_change() {
    assert_eq!(
        Recipe { seed: 1, moves: 9, ..Recipe::with_side(2) }.generate(),
        "  ....\n  .#..\n  #.\n  ..\n....\n....\n..\n.#\n\n1L1R1L2L2L2R2L1R2\n"
    );
    let text = Recipe::default().generate();
    let notes = Notes::parse(&text).unwrap();
    assert_eq!((notes.size().x, notes.size().y, notes.moves().len()), (150, 200, 2001));
    assert!((1400..1600).contains(&text.matches('#').count()));
    assert_eq!(notes.moves().map(|next| next.distance).collect::<HashSet<_>>(), (1..=50).collect());
}

#[test]
fn a_small_generated_path_crosses_every_seam_and_is_blocked_at_some() {
    for (seed, layout) in (0..).zip(Layout::all()) {
        let side = [2, 3, 4, 5, 8, 1, 4, 20][seed as usize % 8];
        let notes = Notes::parse(
            &Recipe { seed, layout: layout.clone(), ..Recipe::with_side(side) }.generate(),
        )
        .unwrap();
        let (net, mut walk) = (notes.net().unwrap(), notes.walk(Part::Two).unwrap());
        let (mut crossed, mut blocked) = (HashSet::new(), 0);
        let mut watch = |event| match event {
            Event::Crossed { from, .. } => {
                _ = crossed.insert((net.face_at(from.point), from.facing))
            }
            Event::Blocked { at, .. } => {
                blocked += usize::from(notes.tile(at.ahead(1).point).is_none())
            }
            _ => {}
        };
        while walk.next_watched(&mut watch).is_some() {}
        assert_eq!((crossed.len(), blocked >= 2), (14, side > 1), "seed {seed}");
    }
}
