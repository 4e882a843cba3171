//! Reading jets, and making them.

mod oracle;

use day17_pyroclastic::{Jets, REAL_JETS, Tower, generate};
use fastrand::Rng;

fn signs(jets: &Jets) -> String {
    (0..jets.written()).map(|index| jets.get(index).sign()).collect()
}

#[test]
fn the_way_it_was_saved_changes_nothing() {
    let jets = generate(3, 300).trim().to_owned();
    let mut forms = vec![format!("\u{feff}{jets}\r\n"), format!("\n \n{jets} \t\n\n")];
    for width in [1, 63, 64, 65, 128] {
        forms.push(
            jets.as_bytes()
                .chunks(width)
                .map(|line| format!("{} \r\n", line.escape_ascii()))
                .collect(),
        );
    }
    for text in forms {
        assert_eq!(signs(&Jets::parse(&text).unwrap()), jets, "{text:?}");
    }
}

#[test]
fn errors_word_for_word() {
    let error = |text: &str| Jets::parse(text).unwrap_err().to_string();
    assert_eq!(
        error(" \n"),
        "the input is empty\nhelp: download or paste it again, and save the file"
    );
    assert_eq!(
        error("<<>\n>x<"),
        "line 2, column 2: unexpected character 'x'\nhelp: expected `<` or `>`; correct it, or download the input again"
    );
    assert_eq!(
        error("<< >>"),
        "line 1, column 3: unexpected space\nhelp: expected `<` or `>`; remove it"
    );
    assert_eq!(
        error(&("<".repeat(9999) + "\0")),
        "line 1, column 10000: unexpected NUL byte\nhelp: expected `<` or `>`; save the input again as plain UTF-8 text"
    );
    assert_eq!(
        error("<html>"),
        "line 1, column 1: this is an HTML web page, not a puzzle input\n\
         help: save the plain text behind the puzzle's input link, not the page around it"
    );
}

#[test]
fn damaged_and_arbitrary_text_gives_the_oracles_answer_or_an_error() {
    let alphabet: Vec<char> = "<<<>>>\n\r \tx\u{0}é→".chars().collect();
    let mut rng = Rng::with_seed(1);
    for case in 0..3000 {
        let mut text: Vec<char> = generate(case, 30).repeat(case as usize % 4).chars().collect();
        for _ in 0..rng.usize(..6) {
            text.insert(rng.usize(..=text.len()), alphabet[rng.usize(..alphabet.len())]);
        }
        let text = String::from_iter(text);
        let plain: String = text.split('\n').map(str::trim).collect();
        let has_blank_line = text.trim().split('\n').any(|line| line.trim().is_empty());
        let valid = !has_blank_line && plain.chars().all(|c| c == '<' || c == '>');
        let expected = valid.then(|| oracle::rocks(&plain).nth(59).unwrap().height);
        assert_eq!(
            Jets::parse(&text).ok().map(|jets| Tower::new(jets).height_after(60).unwrap()),
            expected,
            "{text:?}"
        );
    }
}

#[test]
fn generated_jets_are_like_real_ones_and_never_change() {
    assert_eq!(generate(1, 30), ">>><<<<>><>><<<<>><<<<>><<>>><\n");
    let text = generate(2, REAL_JETS);
    assert_eq!(text.len(), 10_092);
    let mut runs = [0; 5];
    text.trim().as_bytes().chunk_by(|a, b| a == b).for_each(|run| runs[run.len()] += 1);
    assert!(runs[1..].iter().all(|count| (900..1120).contains(count)), "{runs:?}");
}

#[test]
fn a_line_end_is_no_jet_at_any_byte_of_a_block() {
    for count in 1..=200 {
        let text = "<".repeat(count) + "\n";
        assert_eq!(Jets::parse(&text).unwrap().written(), count);
    }
}
