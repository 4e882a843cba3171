//! `runner check` on a program that finds its input by itself, in a copy of its project.
#![cfg(unix)]

mod common;

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::Command;

use common::{Folder, Ran, finish};

const RUNNER: &str = env!("CARGO_BIN_EXE_runner");

/// A folder with an input in `aoc/2022`, and beside it a script in which `solve` is a right solver.
fn project(script: &str) -> Folder {
    let folder = Folder::new();
    folder.write("aoc/2022/17.txt", folder.out("generate 17"));
    folder.write(
        "aoc/2022/my.sh",
        format!("set -e\nsolve() {{ '{RUNNER}' -q 17 1 \"$@\"; }}\n{script}\n"),
    );
    fs::create_dir(folder.path("scratch")).unwrap();
    folder
}

/// Runs a check in the folder `from`, and sees that it changes no file and leaves none.
fn check(folder: &Folder, from: &str, words: &str) -> Ran {
    let listing = || {
        let list = "find . -type f -size -99k -exec cksum {} + | sort; find . | sort";
        finish(Command::new("sh").args(["-c", list]).current_dir(folder.path(""))).out
    };
    let (before, mut command) = (listing(), folder.command(&format!("check 17 1 {words}")));
    command.current_dir(folder.path(from)).env("TMPDIR", folder.path("scratch"));
    let ran = finish(command.env("HOME", folder.path("")));
    assert_eq!(listing(), before);
    ran
}

fn is_right(ran: &Ran) -> bool {
    ran.status == 0
        && ran
            .out
            .contains("can submit its answer for your input: that one is right.\nVerdict: right")
}

fn git_init(folder: &Folder, ignored: &str) {
    assert_eq!(finish(Command::new("git").arg("init").arg(folder.path("aoc"))).status, 0);
    folder.write("aoc/.gitignore", ignored);
}

#[test]
fn a_path_beside_the_script_gets_each_input_and_no_file_changes() {
    let folder = project("cd $(dirname $(realpath $0)); solve 17.txt; rm 17.txt; echo x >> notes");
    folder.write("aoc/2022/notes", "mine");
    let ran = check(&folder, "aoc", "2022/17.txt -- sh 2022/my.sh");
    assert!(is_right(&ran), "{ran:?}");
}

#[test]
fn words_are_passed_as_typed_and_as_names_another_place() {
    let folder = project("[ $1 = 2022 ]; [ -f 2022/my.sh ]; solve ../inputs/new/in");
    folder.write("inputs/other", "kept");
    let ran = check(&folder, "aoc", "2022/17.txt --as ../inputs/new/in -- sh 2022/my.sh 2022");
    assert!(is_right(&ran), "{ran:?}");
}

#[test]
fn the_project_is_the_work_tree_and_what_is_around_it_can_be_read() {
    let folder = project("[ -f ../../library/code ]; echo x >> ../notes; solve 17.txt");
    git_init(&folder, "");
    folder.write("library/code", "");
    folder.write("aoc/notes", "mine");
    let ran = check(&folder, "aoc/2022", "17.txt -- sh my.sh");
    assert!(is_right(&ran), "{ran:?}");
}

#[test]
fn large_ignored_folders_are_linked_and_small_ones_copied() {
    let linked = "for it in .git big node_modules env; do [ -L $it ]; done; [ -f big/data ]";
    let folder = project(&format!("{linked}; echo x >> small/cache; solve 2022/17.txt"));
    git_init(&folder, "big/\nsmall/\n*.txt\n");
    for file in ["big/data", "small/cache", "node_modules/a.js", "env/pyvenv.cfg"] {
        folder.write(&format!("aoc/{file}"), "");
    }
    File::create(folder.path("aoc/big/data")).unwrap().set_len(2 << 30).unwrap();
    let ran = check(&folder, "aoc", "2022/17.txt -- sh 2022/my.sh");
    assert!(is_right(&ran), "{ran:?}");
}

#[test]
fn an_input_in_a_linked_folder_or_behind_a_link_is_never_written_through() {
    let folder = project("solve 2022/link.txt; echo x >> 2022/whole");
    folder.write("aoc/target/17.txt", folder.out("generate 17"));
    folder.write("aoc/notes", "mine");
    symlink("../target/17.txt", folder.path("aoc/2022/link.txt")).unwrap();
    symlink(folder.path("aoc/notes"), folder.path("aoc/2022/whole")).unwrap();
    let ran = check(&folder, "aoc", "2022/link.txt -- sh 2022/my.sh");
    assert!(is_right(&ran), "{ran:?}");
}

#[test]
fn cargo_builds_an_input_into_the_copy_and_not_into_the_persons_target() {
    let folder = project("");
    let main = format!(
        "use std::{{io::Write, process::*}};
        fn main() {{
            let mut solver = Command::new({RUNNER:?}).args([\"-q\", \"17\", \"1\", \"-\"]).stdin(Stdio::piped()).spawn().unwrap();
            solver.stdin.take().unwrap().write_all(include_bytes!(\"../2022/17.txt\")).unwrap();
            solver.wait().unwrap();
        }}"
    );
    folder.write("aoc/src/main.rs", main);
    folder.write("aoc/Cargo.toml", "[package]\nname = \"mine\"\nedition = \"2021\"\n[workspace]\n");
    let cargo = env!("CARGO");
    let own = || {
        let mut run = Command::new(cargo);
        finish(
            run.args(["run", "-q"]).current_dir(folder.path("aoc")).env_remove("CARGO_TARGET_DIR"),
        )
        .out
    };
    let before = own();
    let ran = folder
        .command(&format!("check 17 1 2022/17.txt --timeout 99 -- {cargo} run -q"))
        .current_dir(folder.path("aoc"))
        .output()
        .unwrap();
    assert!(ran.status.success(), "{ran:?}");
    assert_eq!((own(), before), (folder.out("-q 17 1 aoc/2022/17.txt"), own()));
}

#[test]
fn a_home_folder_or_a_project_past_the_limit_is_not_copied() {
    let folder = project("solve ${1:--}");
    let in_home = check(&folder, "", "aoc/2022/17.txt -- sh aoc/2022/my.sh");
    File::create(folder.path("aoc/film")).unwrap().set_len((256 << 20) + 1).unwrap();
    for ran in [in_home, check(&folder, "aoc", "2022/17.txt -- sh 2022/my.sh")] {
        assert!(is_right(&ran) && ran.err.contains("standard input alone"), "{ran:?}");
    }
    let ran = check(&folder, "aoc", "2022/17.txt --as 2022/17.txt -- sh 2022/my.sh 2022/17.txt");
    assert!(is_right(&ran) && ran.err.is_empty(), "{ran:?}");
}

#[test]
fn an_error_shows_the_persons_own_paths() {
    let folder = project("echo Error in $(realpath $0) >&2; exit 1");
    let ran = check(&folder, "aoc", "2022/17.txt -- sh 2022/my.sh");
    let script = folder.path("aoc/2022/my.sh").canonicalize().unwrap();
    assert!(ran.out.contains(&format!("Error in {}", script.display())), "{ran:?}");
}

#[test]
fn the_current_folder_is_always_copied_and_no_other_user_can_read_a_copy() {
    let folder =
        project("ls -ld $TMPDIR/.tmp* | grep ^drwx------; echo x >> notes; solve ../2022/17.txt");
    folder.write("aoc/target/notes", "mine");
    let ran = check(&folder, "aoc/target", "../2022/17.txt -- sh ../2022/my.sh");
    assert!(is_right(&ran), "{ran:?}");
}

#[test]
fn each_worker_has_one_copy() {
    let log = Folder::new();
    let folder = project(&format!("pwd >> {}; solve -", log.path("places").display()));
    for jobs in [1, 3] {
        log.write("places", "");
        assert!(is_right(&check(
            &folder,
            "aoc",
            &format!("2022/17.txt --jobs {jobs} -- sh 2022/my.sh")
        )));
        let places = log.read("places");
        let copies = std::collections::HashSet::<&str>::from_iter(places.lines()).len();
        assert!(places.lines().count() == 8 && copies <= jobs, "{places}");
    }
}
