//! Damaged inputs get the true answer, or an error that names the cause and the place.

mod oracle;

use aoc_common::InputError;
use aoc_common::input::TERMINAL_LINE;
use day22_monkey_map::{EXAMPLE, Layout, Notes, Pose, Recipe};
use fastrand::Rng;
use oracle::Oracle;

fn answers(text: &str) -> Result<[i64; 2], InputError> {
    Ok(Notes::parse(text)?.ends()?.map(Pose::password))
}

/// A sound input, and one of its rows.
struct Sample {
    text: String,
    rows: Vec<String>,
    path: String,
    side: usize,
    row: usize,
}

fn samples() -> impl Iterator<Item = Sample> {
    let mut rng = Rng::with_seed(10);
    (0..256).map(move |case| {
        let side = if case % 32 == 0 { 50 } else { rng.u32(3..9) };
        let layout = Layout::all()[case % 64].clone();
        let text = Recipe { seed: rng.u64(..), layout, side, moves: 6 }.generate();
        let (map, path) = text.trim_end().split_once("\n\n").unwrap();
        let rows: Vec<String> = map.lines().map(String::from).collect();
        let row = rng.usize(..rows.len());
        Sample { path: path.into(), rows, side: side as usize, row, text }
    })
}

impl Sample {
    fn with_rows(&self, damage: impl FnOnce(&mut Vec<String>)) -> String {
        let mut rows = self.rows.clone();
        damage(&mut rows);
        format!("{}\n\n{}\n", rows.join("\n"), self.path)
    }

    /// The first row, from 1, whose ends are not where they were.
    fn first_changed(&self, damaged: &str) -> usize {
        let ends = |row: &str| (row.len(), row.trim_start().len());
        let rows: Vec<&str> = damaged.lines().take_while(|row| !row.is_empty()).collect();
        let same = rows.iter().zip(&self.rows).take_while(|(new, old)| ends(new) == ends(old));
        (same.count() + 1).min(rows.len())
    }
}

/// The line that the error names, once it is seen to name `cause`.
#[track_caller]
fn refused(text: &str, cause: &str) -> usize {
    let error = Notes::parse(text).err().unwrap_or_else(|| panic!("this was taken:\n{text}"));
    assert!(error.to_string().contains(cause), "{error}\n{text}");
    error.place.unwrap().line
}

#[test]
fn a_row_or_tile_lost_doubled_or_wrapped_names_the_row() {
    for sample in samples() {
        let row = sample.row;
        for text in [
            sample.with_rows(|rows| _ = rows.remove(row)),
            sample.with_rows(|rows| rows.insert(row, rows[row].clone())),
            sample.with_rows(|rows| _ = rows[row].pop()),
            sample.with_rows(|rows| rows[row].push('.')),
            sample.with_rows(|rows| {
                let last = rows[row].pop().unwrap();
                rows.insert(row + 1, last.into());
            }),
        ] {
            assert_eq!(refused(&text, "not the net"), sample.first_changed(&text), "{text}");
            refused(&text, "the option `any-map`");
        }
        let gap = sample.rows[row].len() - 2;
        let text = sample.with_rows(|rows| rows[row].replace_range(gap..=gap, " "));
        assert_eq!(refused(&text, "gap"), row + 1);
    }
}

#[test]
fn a_shifted_row_is_named_and_blamed_on_indentation() {
    for sample in samples() {
        let text = sample.with_rows(|rows| rows[sample.row].insert(0, ' '));
        assert_eq!(refused(&text, "indentation"), sample.row + 1, "{text}");
        let text = sample.with_rows(|rows| rows[0].insert_str(0, &" ".repeat(sample.side)));
        assert_eq!(refused(&text, "indentation"), 1, "{text}");
        if sample.text.starts_with(' ') {
            assert_eq!(refused(sample.text.trim(), "indentation"), 1);
        }
    }
}

#[test]
fn a_map_indented_anew_is_refused_unless_it_is_another_net() {
    let indents: [fn(usize) -> usize; 5] = [|_| 0, |n| n.min(1), |n| n / 2, |n| 2 * n, |n| n + 4];
    for (sample, indent) in samples().zip(indents.into_iter().cycle()) {
        let shift = |row: &mut String| {
            let tiles = row.trim_start();
            *row = " ".repeat(indent(row.len() - tiles.len())) + tiles;
        };
        let text = sample.with_rows(|rows| rows.iter_mut().for_each(shift));
        if indent(0) > 0 || !Oracle::new(&text).unwrap().folds() {
            // Whole faces moved, so the row at fault is the top of one.
            assert_eq!(refused(&text, "indentation") % sample.side, 1, "{text}");
            refused(&text, "the option `any-map`");
        }
    }
}

#[test]
fn indentation_is_not_blamed_where_no_indents_would_give_a_net() {
    for map in ["......", ".\n. ..\n."] {
        refused(&format!("{map}\n\n1"), "not the net of a cube");
    }
}

#[test]
fn a_wrapped_file_gets_the_true_answer_or_an_error() {
    for sample in samples() {
        let width = 2 + sample.row;
        let pieces = sample.text.lines().flat_map(|line| line.as_bytes().chunks(width));
        let text = String::from_utf8(pieces.collect::<Vec<_>>().join(&b'\n')).unwrap();
        assert!(answers(&text).is_err() || answers(&text) == answers(&sample.text), "{text}");
    }
}

#[test]
fn notes_second_inputs_and_line_numbers_are_named() {
    for Sample { text, rows, .. } in samples() {
        let ([one, two], path_line) = (answers(&text).unwrap(), rows.len() + 2);
        for (note, lines_below) in [
            (format!("\n{one}"), 1),
            (format!("\r\n{one}\r\n{two}\r\n"), 1),
            (format!("\n{one} {two}"), 1),
            (format!("\n{one} low"), 1),
            (format!("\n\n{one}\n"), 2),
            (format!(" {one}\n"), 0),
        ] {
            let noted = format!("{}{note}", text.trim_end());
            assert_eq!(refused(&noted, "an answer or a note"), path_line + lines_below);
        }
        for (lines_below, gap) in ["", "\n", "\n\n"].into_iter().enumerate() {
            let both = format!("{}{gap}{EXAMPLE}", text.trim_end());
            assert_eq!(refused(&both, "two inputs"), path_line + lines_below);
        }
        for after in ["\t", " ", ": ", " | "] {
            let numbered = (1..).zip(text.lines()).map(|(n, line)| format!("{n:4}{after}{line}\n"));
            assert_eq!(refused(&numbered.collect::<String>(), "line numbers"), 1);
        }
    }
}

#[test]
fn two_paths_are_refused_until_they_are_joined() {
    let text = Recipe::default().generate();
    let (map, real) = text.trim_end().split_once("\n\n").unwrap();
    let example = EXAMPLE.lines().last().unwrap();
    let lower_case = example.to_lowercase();
    let pairs = [[real, real], [real, "R5"], ["5R", real], [example, "L7"], ["7L", &lower_case]];
    for [above, below] in pairs {
        for line_end in ["\n", " \r\n"] {
            assert_eq!(refused(&format!("{map}\n\n{above}{line_end}{below}\n"), "two paths"), 203);
        }
        let joined = format!("{map}\n\n{above}{below}\n\n \n");
        assert_eq!(answers(&joined).unwrap()[0], Oracle::new(&joined).unwrap().run(1).1);
    }
    assert_eq!(refused(&format!("{map}\n\n{example}\n\nR5"), "two paths"), 204);

    // A line with a distance more or fewer is only part of a path.
    let fewer = &real[..real.rfind(['L', 'R']).unwrap()];
    for (above, moves) in [(fewer, 2001), (&format!("{real}L1"), 2003)] {
        assert_eq!(Notes::parse(&format!("{map}\n\n{above}\nR5")).unwrap().moves().len(), moves);
    }
}

#[test]
fn a_stray_character_is_not_taken_for_other_damage() {
    assert_eq!(refused(&EXAMPLE.replace("..#....#....", "1.#....#...."), "character '1'"), 7);
    assert_eq!(refused(&format!("{}.\n", EXAMPLE.trim_end()), "character '.'"), 14);
    assert_eq!(refused("1..\n\n1", "character '1'"), 1);
}

#[test]
fn a_path_that_a_terminal_cut_is_refused_until_it_is_broken_in_two() {
    let text = Recipe::default().generate();
    let cut = text.find("\n\n").unwrap() + 2 + TERMINAL_LINE;
    for line_end in ["", "\n", "\r\n", "\nR5\n"] {
        assert_eq!(refused(&format!("{}{line_end}", &text[..cut]), "terminal"), 202);
    }
    let (start, end) = text[..cut].split_at(text[..cut].rfind('L').unwrap());
    for sound in [&format!("{start}\n{end}"), &text[..cut - 1], &text[..cut + 1]] {
        assert_eq!(answers(sound).unwrap()[0], Oracle::new(sound).unwrap().run(1).1);
    }
}

#[test]
fn a_generated_path_is_never_one_that_looks_cut() {
    // Up to side 9, each distance is one digit.
    let text = Recipe { moves: TERMINAL_LINE.div_ceil(2), ..Recipe::with_side(9) }.generate();
    assert_eq!(text.split_once("\n\n").unwrap().1.replace('\n', "").len(), TERMINAL_LINE);
    assert_eq!(Notes::parse(&text).unwrap().moves().len(), 2048);
}
