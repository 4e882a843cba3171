//! Runs the days in `days.rs`.

mod days;

fn main() -> std::process::ExitCode {
    runner::run(days::TABLE)
}
