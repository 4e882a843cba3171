//! Inputs that were damaged on their way to a file.

use day17_pyroclastic::{EXAMPLE, Jets, REAL_JETS, Tower, generate};
use fastrand::Rng;

fn error(text: &str) -> String {
    Jets::parse(text).unwrap_err().to_string()
}

fn answer(text: &str) -> u64 {
    Tower::new(Jets::parse(text).unwrap()).height_after(1_000_000_000_000).unwrap()
}

fn wrapped(jets: &str, width: usize) -> String {
    jets.as_bytes().chunks(width).map(|line| format!("{}\n", line.escape_ascii())).collect()
}

#[test]
fn errors_word_for_word() {
    assert_eq!(
        error("<<>\n\n><"),
        "line 3, column 1: the file seems to hold two inputs: these jets come after a blank line\n\
         help: keep only your own input; only if all the jets are one pattern, join them into one line"
    );
    assert_eq!(
        error("<<>\n3068\n"),
        "line 2, column 1: this seems to be a note after the jets, such as an answer\n\
         help: remove the whole note, with any `<` or `>` in it"
    );
    assert_eq!(
        error("&gt;&lt;"),
        "line 1, column 1: this is HTML, in which the jets are escaped or stand between tags\n\
         help: download the input, or copy it from the page as it is shown and not from its source"
    );
    assert_eq!(
        error("> ><<"),
        "line 1, column 2: this line seems to be quoted, as in Markdown or an email\n\
         help: a quote's `>` would count as a jet, so download the input or copy it again unquoted"
    );
}

#[test]
fn a_stray_character_is_not_taken_for_a_note_or_a_quote() {
    for text in ["<<>\n3<<>", "<<3", "3068", "<<>\nx", "<> <", ">x<", "<<>\n x"] {
        assert!(error(text).contains("unexpected"), "{text:?}");
    }
}

#[test]
fn jets_that_were_meant_pass_once_they_are_joined_or_broken() {
    let real = generate(1, REAL_JETS);
    let (real, example) = (real.trim(), EXAMPLE.trim());
    for (joined, column) in [([example, real].concat(), 41), ([real, example].concat(), 10_092)] {
        assert_eq!(Jets::parse(&joined).unwrap_err().place.unwrap().column, column);
        for width in [1, 6000] {
            assert_eq!(Jets::parse(&wrapped(&joined, width)).unwrap().written(), REAL_JETS + 40);
        }
        // Beside any other number of jets, the example's are no sign of damage.
        let shorter = [&joined[..100], &joined[101..]].concat();
        assert_eq!(Jets::parse(&shorter).unwrap().written(), REAL_JETS + 39);
    }
    assert_eq!(Jets::parse(&wrapped(&real[..4095], 4094)).unwrap().written(), 4095);
}

#[test]
fn no_generated_input_is_refused() {
    for jets in [1, 40, 4094, 4095, 4096, 2 * 4095, REAL_JETS, REAL_JETS + 40, 2 * REAL_JETS] {
        assert_eq!(Jets::parse(&generate(5, jets)).unwrap().written(), jets);
    }
}

#[test]
fn damage_gives_the_true_answer_or_an_error_that_names_it() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..30 {
        let [real, other] = [(); 2].map(|()| generate(rng.u64(..), REAL_JETS));
        let (real, other, example) = (real.trim(), other.trim(), EXAMPLE.trim());
        let width = rng.usize(41..200);
        let (lines, other_lines) = (wrapped(real, width), wrapped(other, width));
        let quoted: String = lines.lines().map(|line| format!("> {line}\n")).collect();
        let number = rng.u64(1..1 << 41);
        let damaged = [
            ("two inputs", format!("{example}{real}")),
            ("two inputs", format!("{real}{example}")),
            ("two inputs", format!("{example}\n{real}")),
            ("two inputs", format!("{real}\n{example}")),
            ("two inputs", format!("{real}\n{real}")),
            ("two inputs", format!("{real} {other}")),
            ("two inputs", format!("{} {example}", &real[..width])),
            ("two inputs", format!("{example} {}", &real[..width])),
            ("two inputs", format!("{real}\n{}", &other[..width])),
            ("two inputs", format!("{}\n \n{}", &other[..width], &real[..width])),
            ("two inputs", format!("{lines}{example}")),
            ("two inputs", format!("{example}\n{lines}")),
            ("two inputs", format!("{lines}{other_lines}")),
            ("terminal", real[..4095].to_owned()),
            ("terminal", format!("  {}", &real[..4093])),
            ("terminal", format!("  {}", &real[..4095])),
            ("terminal", format!("{}\n{number}", &real[..4095])),
            ("note", format!("{real}\n{number}\n{number}")),
            ("note", format!("{lines}\npart 1 -> {number}")),
            ("note", format!("{real}  # {number}")),
            ("HTML", real.replace('<', "&lt;").replace('>', "&gt;")),
            ("HTML", real.replace('<', "&#60;")),
            ("HTML", format!("<pre><code>{real}</code></pre>")),
            ("quoted", format!("> {real}")),
            ("quoted", format!(">> {real}")),
            ("quoted", format!(">\n{quoted}>")),
        ];
        let (line_end, last) =
            (["\n", "\r\n", " \n"][rng.usize(..3)], ["", "\n", "\n\n"][rng.usize(..3)]);
        let saved = |text: &str| format!("{last}{text}{last}").replace('\n', line_end);
        for (case, (cause, text)) in damaged.iter().enumerate() {
            let error = error(&saved(text));
            assert!(error.contains(cause), "case {case}: {error}");
        }
        assert_eq!(answer(&saved(&lines)), answer(real));
    }
}
