//! A day of plain functions for `new-year`, with no part 2. An input of 0 never ends.

aoc_common::day! {
    option steps: u64 = 64, example 6;
    25, "Last", parse;
    part1(steps) { "1" => 7 }
}

fn parse(text: &str) -> Vec<&str> {
    text.lines().collect()
}

fn part1(lines: &[&str], steps: u64) -> Option<u64> {
    println!("solving {}", lines[0]);
    while lines[0] == "0" {
        std::thread::park();
    }
    Some(lines[0].parse::<u64>().ok()? + steps)
}
