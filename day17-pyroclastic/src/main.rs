//! Solves this day without the runner: `cargo run -p day17-pyroclastic -- [PART] [FILE]`.

fn main() -> std::process::ExitCode {
    aoc_common::solve_file::<day17_pyroclastic::Tower>()
}
