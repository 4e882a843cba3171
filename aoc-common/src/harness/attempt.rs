//! Runs a day's code, which may be unfinished.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::time::{Duration, Instant};

use crate::Error;

thread_local! {
    /// While this thread is in an attempt: the place and message of its panic, or nothing yet.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// A result, and the time that it took.
#[derive(Debug)]
pub struct Timed<T> {
    /// The result.
    pub result: Result<T, Error>,
    /// The time.
    pub time: Duration,
}

/// Times `work`, and turns its panic into [`Error::Panicked`].
///
/// After a panic, whatever `work` was changing may be half changed, and should not be used.
pub fn attempt<T>(work: impl FnOnce() -> Result<T, Error>) -> Timed<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info.location().map(|place| format!(" at {place}")).unwrap_or_default();
            let payload = info.payload();
            let message =
                payload.downcast_ref().copied().or(payload.downcast_ref().map(String::as_str));
            let report = format!("panicked{place}: {}", message.unwrap_or("with no message"));
            let caught =
                PANIC.with_borrow_mut(|slot| slot.as_mut().map(|slot| *slot = report).is_some());
            if !caught || std::env::var("RUST_BACKTRACE").is_ok_and(|wanted| wanted != "0") {
                usual(info);
            }
        }));
    });

    let outer = PANIC.replace(Some("panicked in another thread".into()));
    // A page has no clock.
    let start = (!cfg!(target_arch = "wasm32")).then(Instant::now);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let time = start.map(|start| start.elapsed()).unwrap_or_default();
    let report = PANIC.replace(outer).unwrap_or_default();
    Timed { result: result.unwrap_or(Err(Error::Panicked(report))), time }
}
