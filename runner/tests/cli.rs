//! The command line, as scripts and people use it.

mod common;

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use common::{Folder, finish};
use day17_pyroclastic::EXAMPLE as JETS;
use day22_monkey_map::EXAMPLE as NOTES;
use serde_json::{Value, json};

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn with_no_input_it_solves_the_example_and_says_so() {
    let ran = Folder::new().run("22 2");
    let lines: Vec<Vec<&str>> =
        ran.out.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(lines[0].join(" "), "Day 22: Monkey Map (example: side 4, 7 moves)");
    assert_eq!((&lines[2][..3], lines[2][4].ends_with('s')), (&["part", "2", "5031"][..], true));
    assert_eq!(ran.out.contains("unoptimised"), cfg!(debug_assertions));
    assert_eq!(
        ran.err,
        "note: using the example; save your own input as data/22.txt, name a FILE, or give - for standard input\n"
    );
    assert_eq!(Folder::new().run("22 -q").err, ran.err);
    assert_eq!(Folder::new().run("22 --example").err, "");
}

#[test]
fn no_day_means_every_day_or_the_one_that_a_file_is_for() {
    let folder = Folder::new();
    assert!(
        folder.out("-q").contains("3068\n1514285714288\n")
            && folder.out("-q").contains("6032\n5031\n")
    );
    folder.write("a", NOTES);
    folder.write("b", JETS);
    assert_eq!(folder.out("a b -q"), "6032\n5031\n3068\n1514285714288\n");
}

#[test]
fn data_is_found_from_any_folder_of_a_workspace() {
    let folder = Folder::new();
    folder.write("data/17.txt", ">");
    assert_eq!(folder.out("17 1 -q"), "5256\n");
    assert_eq!(folder.out("17 1 -q --example"), "3068\n");
    ["Cargo.toml", "runner/Cargo.toml", "runner/src/main.rs"]
        .iter()
        .for_each(|file| folder.write(file, ""));
    assert_eq!(
        finish(folder.command("17 1 -q").current_dir(folder.path("runner/src"))).out,
        "5256\n"
    );
    folder.write("data/22.txt", "");
    assert_eq!(folder.run("22").status, 1);
}

#[test]
fn standard_input_may_be_utf16() {
    let folder = Folder::new();
    folder.write(
        "a",
        format!("\u{feff}{NOTES}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    assert_eq!(
        finish(folder.command("22 - -q").stdin(File::open(folder.path("a")).unwrap())).out,
        "6032\n5031\n"
    );
}

#[test]
fn json_has_an_object_for_each_file_and_part_and_a_failure_stops_no_other() {
    let folder = Folder::new();
    folder.write("flat", "..\n\n1");
    folder.write("it's", NOTES);
    let ran = folder.run("22 missing flat it's --json --any-map");
    let brief = |line: &Value| {
        json!([line["day"], line["part"], line["input"], line["answer"], line["error"].is_string()])
    };
    let expected = json!([
        [22, 1, "missing", null, true],
        [22, 2, "missing", null, true],
        [22, 1, "flat", "1008", false],
        [22, 2, "flat", null, true],
        [22, 1, "it's", "6032", false],
        [22, 2, "it's", "5031", false],
    ]);
    assert_eq!((ran.status, objects(&ran.out).iter().map(brief).collect()), (1, expected));
    assert!(
        objects(&ran.out).iter().all(|line| line["parse_ns"].is_u64() && line["solve_ns"].is_u64())
    );
}

#[test]
fn a_files_name_stays_text() {
    let ran = Folder::new().run("17 1 a\"\x1b[2Jb --json");
    assert_eq!(objects(&ran.out)[0]["input"], "a\"\x1b[2Jb");
    assert!(ran.err.contains("a\"\\u{1b}[2Jb"), "{ran:?}");
}

#[test]
fn json_has_the_size_and_each_parts_own_time() {
    let folder = Folder::new();
    folder.write("jets.txt", folder.out("generate 17 --jets 1e6"));
    let [one, two] = &objects(&folder.out("17 jets.txt --json"))[..] else { panic!() };
    assert_eq!((&one["size"], &one["parse_ns"]), (&"1,000,000 jets".into(), &two["parse_ns"]));
    // No processor reads a jet in a thousandth of a nanosecond, or drops a rock in one.
    let times =
        [&one["parse_ns"], &one["solve_ns"], &two["solve_ns"]].map(|it| it.as_u64().unwrap());
    assert!(times[0] > 1000 && times[1] > 2022 && times[2] > 100_000, "{times:?}");
}

#[test]
fn rocks_gives_one_answer() {
    for count in ["1000000", "1_000_000", "1,000,000", "1e6"] {
        assert_eq!(Folder::new().out(&format!("17 -q --rocks {count}")), "1514288\n");
    }
    assert_eq!(Folder::new().out("-q --rocks 0"), "0\n");
}

#[test]
fn wrong_calls_exit_with_2() {
    for words in [
        "99",
        "22 3",
        "22 --rocks 5",
        "17 --rocks 2e18",
        "17 --rocks -1",
        "17 -q --json",
        "17 a --example",
        "17 - -",
        "trace",
        "explain 17 1",
        "generate 17 --side 4",
        "generate 22 --net 64",
        "render 22",
        "render 22 -o a.jpg",
        "render 22 1 --view cube -o a.png",
        "render 22 --colors red -o a.png",
        "new 26 a",
        "new 5 Bad_Name",
    ] {
        let ran = Folder::new().run(words);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{words}");
    }
}

#[test]
fn an_error_shows_only_the_place_around_the_fault() {
    let folder = Folder::new();
    folder.write("a", "<".repeat(5000) + "x" + &">".repeat(5000));
    let expected = format!(
        "error: a:1:5001: unexpected character 'x'\n  |\n1 | ...{}x{}...\n  | {}^\n  |\n  \
         = help: expected `<` or `>`; correct it, or download the input again\n",
        "<".repeat(36),
        ">".repeat(35),
        " ".repeat(39)
    );
    assert_eq!(folder.run("17 a").err, expected);
}

#[test]
fn the_other_days_input_is_named() {
    let folder = Folder::new();
    folder.write("jets", JETS);
    assert!(folder.run("22 jets").err.starts_with(
        "error: jets:1:1: this is an input for day 17 (Pyroclastic Flow), not for day 22\n"
    ));
}

#[test]
fn a_closed_pipe_ends_an_endless_trace_quietly() {
    let folder = Folder::new();
    let mut child = folder
        .command("trace 17 2 --example")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut start = [0; 22];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(
        (&start, ended.status.code(), ended.stderr),
        (b"# rock\theight\n1\t1\n2\t4\n", Some(0), vec![])
    );
}

#[test]
fn a_log_sets_the_exit_status() {
    let folder = Folder::new();
    for (log, status) in [("1\n4\n", 0), ("1\n5\n", 1), ("1\n4\nPart 1: 7\n", 1), ("no steps\n", 1)]
    {
        folder.write("log", log);
        assert_eq!(folder.run("trace 17 --against log").status, status, "{log}");
    }
}

#[test]
fn generate_takes_the_layout_of_a_map() {
    let folder = Folder::new();
    folder.write("own", folder.out("generate 22 --net 41 --side 30"));
    assert_eq!(
        folder.out("generate 22 --like own --side 3"),
        folder.out("generate 22 --net 41 --side 3")
    );
    assert!(folder.out("explain 22 own").contains("A cube of side 30, in layout 41."));
}

#[test]
fn explain_gives_the_period_and_both_fronts_of_a_well() {
    let folder = Folder::new();
    assert!(folder.out("explain 17 --example").contains("Period  35 rocks and 53 rows\n"));
    folder.write("well", ">><><><>>><<");
    let fronts = "the top takes 14 of the rocks and rises 28 rows\n          the well's floor takes 1 and rises 4 rows\n";
    assert!(folder.out("explain 17 well").contains(fronts));
}

#[test]
fn bench_reports_the_total_and_each_stage() {
    let alone = objects(&Folder::new().out("bench 22 2 --json")).remove(0);
    assert!(alone["stages"].as_object().unwrap().keys().eq(["parse", "part 2"]));
    let line = objects(&Folder::new().out("bench 22 --json")).remove(0);
    assert_eq!((&line["day"], &line["inputs"]), (&json!(22), &json!(64)));
    for stage in
        [&line, &line["stages"]["parse"], &line["stages"]["part 1"], &line["stages"]["part 2"]]
    {
        assert!(["p10_ns", "median_ns", "p90_ns"].iter().all(|&key| stage[key].is_u64()));
    }
}

#[test]
fn quiet_does_not_take_the_example_for_redirected_input() {
    let folder = Folder::new();
    folder.write("own", NOTES);
    for redirected in [Stdio::from(File::open(folder.path("own")).unwrap()), Stdio::piped()] {
        let ran = finish(folder.command("-q").stdin(redirected));
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains("add - to read it, or --example"), "{ran:?}");
    }
    assert_eq!(finish(folder.command("22 -q --example").stdin(Stdio::piped())).out, "6032\n5031\n");
    assert_eq!(finish(folder.command("22").stdin(Stdio::piped())).status, 0);
}

#[test]
fn a_map_that_is_no_net_needs_the_flag_in_every_command() {
    let folder = Folder::new();
    folder.write("flat", "..\n\n1");
    for words in ["22 1 flat", "22 1 flat --json", "trace 22 flat", "render 22 flat -o a.png"] {
        assert!(folder.run(words).err.contains("--any-map"), "{words}");
        folder.out(&format!("{words} --any-map"));
    }
    for words in ["explain 22 flat", "bench 22 flat", "generate 22 --like flat", "flat"] {
        assert!(folder.run(words).err.contains("--any-map"), "{words}");
        assert!(folder.run(&format!("{words} --any-map")).err.contains("does not fold"), "{words}");
    }
}

#[test]
fn a_mistyped_word_is_one_wrong_call_with_a_suggestion() {
    let folder = Folder::new();
    for (words, help) in [
        ("day22", "alone: 22"),
        ("22 part2", "alone: 2"),
        ("trce 22", "`runner trace`"),
        ("all", "every day runs"),
    ] {
        let ran = folder.run(words);
        assert_eq!((ran.status, ran.err.matches("error").count()), (2, 1), "{ran:?}");
        assert!(ran.err.contains(help), "{ran:?}");
    }
    let ran = folder.run("missing.txt");
    assert_eq!((ran.status, ran.err.matches("cannot read").count()), (1, 1));
    folder.write("day22", NOTES);
    assert_eq!(folder.out("day22 -q"), "6032\n5031\n");
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let folder = Folder::new();
    folder.write("bad", "x");
    folder.write("good", JETS);
    folder.write("log", "1\n4\nPart 1: 7\n");
    for (words, status) in [
        ("17 bad good", 1),
        ("17 good bad --json", 1),
        ("trace 17 good --against log", 1),
        ("17 good", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(finish(folder.command(words).stdout(writer)).status, status, "{words}");
    }
}
