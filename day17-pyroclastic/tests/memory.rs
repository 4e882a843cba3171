//! A pattern that needs more memory than there is gets an error, and does not abort.

#![cfg(target_os = "linux")]

use std::process::Command;

use day17_pyroclastic::{Jets, MAX_ROCKS, Tower};

const CAPPED: &str = "DAY17_MEMORY_IS_CAPPED";

/// The test runs itself again, in a process with 256 MiB of address space.
#[test]
fn a_search_that_outgrows_memory_is_refused() {
    if std::env::var_os(CAPPED).is_none() {
        let capped = Command::new("sh")
            .args(["-c", r#"ulimit -v 262144 && exec "$0""#])
            .arg(std::env::current_exe().unwrap())
            .env(CAPPED, "1")
            .output()
            .unwrap();
        return assert!(capped.status.success(), "{capped:?}");
    }

    // Proving its period takes 400 MB.
    let jets = Jets::parse(&("<".repeat(10_000_000) + &">".repeat(10_000_000))).unwrap();
    let mut tower = Tower::new(jets);
    let error = tower.height_after(MAX_ROCKS).unwrap_err();
    assert!(error.message.contains("before memory ran short"), "{error}");

    // What was simulated is still there, and enough memory is left for a proof or a report.
    assert_eq!(tower.height_after(2022), Ok(4448));
    assert!(std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(64 << 20).is_ok());
}
