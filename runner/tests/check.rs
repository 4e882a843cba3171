//! `runner check` with real processes. The days' own tests plant each mistake.
#![cfg(unix)]

mod common;

use std::process::{Command, Stdio};
use std::time::Duration;

use common::{Folder, Ran, finish};
use serde_json::{Value, json};

const RUNNER: &str = env!("CARGO_BIN_EXE_runner");

/// Checks a shell script, in which `solve` is a right solver.
fn check(folder: &Folder, words: &str, script: &str) -> Ran {
    folder.write("my.sh", format!("solve() {{ '{RUNNER}' -q \"$@\"; }}\n{script}\n"));
    folder.run(&format!("check {words}"))
}

#[test]
fn a_right_solver_passes_in_each_way_of_taking_input() {
    let folder = Folder::new();
    folder.write("input.txt", folder.out("generate 22 --side 5"));
    for (words, script) in [
        (
            "22 2 input.txt -- sh my.sh --file={}",
            "solve 22 ${1#--file=}; echo spoiled > ${1#--file=}",
        ),
        ("22 1 input.txt -- sh my.sh", "solve 22 -"),
        ("22 2 input.txt --as input.txt -- sh my.sh input.txt", "solve 22 2 $1; rm $1"),
        ("17 2 --example --as ../in/17.txt -- sh ./my.sh", "solve 17 ../in/17.txt"),
    ] {
        let ran = check(&folder, words, script);
        assert!(ran.status == 0 && ran.out.contains("Verdict: right"), "{ran:?}");
    }
    assert_eq!(folder.read("input.txt"), folder.out("generate 22 --side 5"));
    assert_eq!(folder.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn a_finding_is_given_as_json_and_kept_without_replacing_a_file() {
    let folder = Folder::new();
    folder.write("kept/flat-wrap-1.answer", "mine");
    let ran = check(&folder, "22 2 --example --json --keep kept -- sh my.sh", "solve 22 1 -");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let brief =
        json!([report["day"], report["part"], report["verdict"], report["findings"][0]["cause"]]);
    assert_eq!((ran.status, brief), (1, json!([22, 2, "wrong", "flat-wrap"])));
    assert!(report["runs"].as_u64() > Some(50) && !ran.out.contains("5031"));
    assert_eq!(folder.read("kept/flat-wrap-1.answer"), "mine");
    assert_eq!(folder.out("22 2 -q kept/flat-wrap-2.txt"), folder.read("kept/flat-wrap-2.answer"));
}

#[test]
fn a_number_alone_is_judged_without_giving_the_right_one() {
    let folder = Folder::new();
    assert!(
        folder.out("check 17 2 --example --answer 1,514,285,714,288").contains("Verdict: right")
    );
    let ran = folder.run("check 22 2 --example --answer 4027 --json");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &report["findings"][0]["cause"]), (1, &json!("counted-from-0")));
    assert!(!folder.run("check 17 1 --example --answer -5").out.contains("3068"));
}

#[test]
fn each_way_of_giving_no_answer_is_named() {
    let folder = Folder::new();
    for (words, script, says) in [
        ("-- no-such-program", "", "\"no-such-program\" could not be started"),
        ("-- sh my.sh", "printf 'first\\n\\033[2J\\007boom' >&2; exit 3", "  | \\u{7}boom"),
        ("-- sh my.sh", "echo oops >&2", "printed nothing.\n  | oops"),
        ("--timeout 0.2 -- sh my.sh", "sleep 60", "stopped after 200ms"),
        ("--timeout 60 -- sh my.sh", "yes", "over 64 MiB"),
    ] {
        let ran = check(&folder, &format!("17 1 --example {words}"), script);
        assert!(
            ran.status == 1 && ran.out.contains("Verdict: unclear") && ran.out.contains(says),
            "{ran:?}"
        );
    }
}

#[test]
fn an_input_like_a_real_one_that_gets_no_answer_is_kept() {
    let (folder, script) = (Folder::new(), "[ $(wc -c < $1) -lt 99 ] && solve 17 1 $1");
    let ran = check(&folder, "17 1 --example --keep kept -- sh my.sh {}", script);
    assert!(ran.status == 1 && ran.out.contains("there is nothing to submit"), "{ran:?}");
    assert_eq!(folder.read("kept/no-answer-1.txt").len(), 10_092);
}

#[test]
fn wrong_calls_exit_with_2() {
    for words in [
        "17 -- true",
        "17 1",
        "17 1 --answer 1 -- true",
        "17 1 --example --answer twelve",
        "17 1 --timeout 0 -- true",
        "17 1 --jobs 0 -- true",
        "17 1 -- true -encodedCommand -inputFormat xml -outputFormat text",
        "17 1 --as /tmp/input.txt -- true",
        "17 1 --as a/../../../b -- true",
    ] {
        assert_eq!(Folder::new().run(&format!("check {words}")).status, 2, "{words}");
    }
}

/// The script's child holds a pipe open, so reading it to the end returns once the child is gone.
fn child_ends_with(launcher: &str, words: &str, stop: impl FnOnce(u32)) -> Option<i32> {
    let folder = Folder::new();
    assert_eq!(finish(Command::new("mkfifo").arg(folder.path("pipe"))).status, 0);
    folder.write("my.sh", format!("{launcher} sh -c 'sleep 30; echo survived' > pipe & wait"));
    let mut runner =
        folder.command(words).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let pipe = std::fs::File::open(folder.path("pipe")).unwrap();
    std::thread::sleep(Duration::from_millis(20));
    stop(runner.id());
    assert_eq!(std::io::read_to_string(pipe).unwrap(), "");
    runner.wait().unwrap().code()
}

#[test]
fn a_time_out_or_ctrl_c_ends_the_programs_children_too() {
    assert_eq!(
        child_ends_with("", "check 17 1 --example --timeout 1 -- sh my.sh", |_| {}),
        Some(1)
    );
    // `timeout` puts itself into a process group of its own.
    if cfg!(target_os = "linux") {
        assert_eq!(
            child_ends_with("timeout 50", "check 17 1 --example --timeout 1 -- sh my.sh", |_| {}),
            Some(1)
        );
    }
    let ctrl_c = |id: u32| _ = finish(Command::new("sh").args(["-c", &format!("kill -INT {id}")]));
    assert_eq!(
        child_ends_with("", "check 17 1 --example --timeout 99 -- sh my.sh", ctrl_c),
        Some(130)
    );
}

#[test]
fn a_right_solver_that_shares_a_file_between_runs_is_not_accused() {
    let script = "solve 17 1 $1 > answer.tmp; sleep 0.1; cat answer.tmp";
    let ran = check(&Folder::new(), "17 1 --example --jobs 4 -- sh my.sh {}", script);
    assert!(ran.status == 0 && ran.out.contains("Verdict: right"), "{ran:?}");
}

#[test]
fn part_1_counts_although_part_2_never_ends_and_python_is_told_to_flush() {
    let script = "[ $PYTHONUNBUFFERED ] && echo Part 1: $(solve 17 1 -); sleep 60";
    let ran = check(&Folder::new(), "17 1 --example --timeout 1 --jobs 8 -- sh my.sh", script);
    assert!(ran.status == 0 && ran.out.contains("Verdict: right"), "{ran:?}");
}

#[test]
fn a_helper_that_is_left_running_does_not_hold_up_the_check() {
    let ran = check(&Folder::new(), "17 1 --example -- sh my.sh", "sleep 60 & solve 17 1 -");
    assert!(ran.status == 0 && ran.out.contains("Verdict: right"), "{ran:?}");
}

#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    for (trap, status) in
        [("trap '' HUP", 0), (":", 130)].into_iter().take(1 + cfg!(target_os = "linux") as usize)
    {
        let folder = Folder::new();
        folder.write("my.sh", format!("kill -HUP $PPID; sleep 0.05; '{RUNNER}' -q 17 1 -"));
        let call = format!("{trap}; exec '{RUNNER}' check 17 1 --example -- sh my.sh");
        let ran = finish(Command::new("sh").args(["-c", &call]).current_dir(folder.path("")));
        assert_eq!(ran.status, status, "{ran:?}");
    }
}

#[test]
fn a_count_of_rocks_is_not_taken_for_a_height() {
    let script = "h=$(solve 17 2 -); echo skipped to $((999999990000 + h % 9973)) rocks, $h high";
    let ran = check(&Folder::new(), "17 2 --example -- sh my.sh", script);
    assert!(ran.status == 0 && ran.out.contains("Verdict: right"), "{ran:?}");
}
