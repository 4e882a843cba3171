//! Solves this day without the runner: `cargo run -p day22-monkey-map -- [PART] [FILE]`.

fn main() -> std::process::ExitCode {
    aoc_common::solve_file::<day22_monkey_map::Notes>()
}
