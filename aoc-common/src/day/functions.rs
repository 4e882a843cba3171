//! A day that is plain functions: the macro [`day!`](crate::day!), and what it expands to use.
#![doc(hidden)]

use std::collections::BTreeMap;
use std::error::Error as StdError;
use std::sync::Mutex;

use super::answer::{Answer, Part};
use super::row::{Plain, Puzzle};
use crate::{Error, InputError, input};

/// Declares a day whose parts are plain functions. It defines `day`, which is the day's row in a
/// runner's table, a `main`, and a test of the examples.
///
/// ```
/// # mod words {
/// aoc_common::day! {
///     option least: usize = 10, example 3;
///     1, "Longest Words", parse;
///     part1(least) { "a bcd efgh" => 2, "a bcd efgh" => 1 if least = 4 }
///     part2 { "a bcd efgh" => "efgh" }
/// }
///
/// fn parse(text: &str) -> Vec<&str> {
///     text.split_whitespace().collect()
/// }
///
/// fn part1(words: &[&str], least: usize) -> usize {
///     words.iter().filter(|word| word.len() >= least).count()
/// }
///
/// fn part2<'a>(words: &[&'a str]) -> Option<&'a str> {
///     words.iter().copied().max_by_key(|word| word.len())
/// }
/// # }
/// ```
///
/// - `parse` gives any value or a `Result` of one, and each part gets a shared reference to it.
///   Without `, parse`, the parts get the text. That has LF line ends, and none at its end.
/// - A part gives an integer or text, or an `Option` or a `Result` of one. While it gives `()`, it
///   is not solved yet. A day may have no `part2`.
/// - An option is a whole number. `parse` or a part that names it gets it as a further argument.
#[macro_export]
macro_rules! day {
    (
        $(option $option:ident: $kind:ty = $default:literal $(, example $small:literal)?;)*
        $day:literal, $title:literal $(, $parse:tt $(($($parse_option:tt),*))?)?;
        $($part:tt $(($($part_option:tt),*))? {
            $($text:expr $(=> $answer:literal $(if $($set:ident = $value:literal)&&+)?)?),* $(,)?
        })+
    ) => {
        /// This day, for a runner's table.
        pub fn day() -> $crate::Day {
            use $crate::{About, Day, Example, functions, functions::Bare as _, setting::Setting};

            let examples = || {
                $(#[allow(unused_variables)] let $option = stringify!($option);)*
                let example = |part, text| Example::new(part, text)
                    $($(.option($option, ::std::convert::identity::<$kind>($small)))?)*;
                vec![$($(example(functions::$part, $text) $(
                    .answer(concat!($answer)) $($(.option($set, $value))+)?
                )?,)*)+]
            };
            let example = examples().first().map_or("", |first: &Example| first.text);
            let settings = const {
                &[$(Setting::count(stringify!($option), concat!("[default: ", $default, "]"))),*]
            };
            let about = About { day: $day, title: $title, example, settings };
            // Each value is named after the function that takes it, so that a compiler error
            // about the value points at that name in the declaration. Only a `tt` keeps its place.
            Day::plain(about, &[$(functions::$part),+], examples, |text, _settings| {
                $(
                    let $option = _settings.count(&Setting::count(stringify!($option), ""));
                    let $option: $kind = $option.map_or(Ok($default), TryFrom::try_from)
                        .map_err(|_| concat!("--", stringify!($option), " is too large"))?;
                )*
                let input = functions::tidy(text)?;
                $(
                    let $parse = input;
                    let $parse = self::$parse($parse $($(, $parse_option)*)?);
                    let input = functions::Parsed($parse).value()?;
                )?
                Ok(functions::puzzle(move |part| {
                    $(if part == functions::$part {
                        let $part = &input;
                        let $part = self::$part($part $($(, $part_option)*)?);
                        return functions::Reply::answer($part);
                    })+
                    Err($crate::Error::Unwritten)
                }))
            })
        }

        /// Solves this day without the runner.
        pub fn main() -> ::std::process::ExitCode {
            $crate::harness::solve_alone(&day())
        }

        #[test]
        fn the_examples() {
            $crate::harness::assert_examples(&day());
        }
    };
}

pub use Part::{One as part1, Two as part2};

/// The same text however it was saved, so that a day needs no code for that.
pub fn tidy(text: &str) -> Result<&str, InputError> {
    // A parsed input may borrow from its text, so each text that is changed is kept for good.
    static CHANGED: Mutex<BTreeMap<String, &str>> = Mutex::new(BTreeMap::new());
    let text = input::check(text)?.trim_end_matches(['\r', '\n']);
    if !text.contains('\r') {
        return Ok(text);
    }
    let with_lf = || text.replace("\r\n", "\n").replace('\r', "\n");
    let mut changed = CHANGED.lock().expect("nothing panics while it is held");
    Ok(changed.entry(text.into()).or_insert_with(|| with_lf().leak()))
}

/// A parsed input, which `solve` holds.
pub fn puzzle<'a>(solve: impl Fn(Part) -> Result<Answer, Error> + 'a) -> Puzzle<'a> {
    Box::new(Plain { input: solve, solve: |solve, part| solve(part), size: |_| None })
}

/// What `parse` gave. A method of the type is chosen before one of a trait, so [`Bare`] serves
/// whatever is no `Result`.
pub struct Parsed<T>(pub T);

impl<T, E: Into<Box<dyn StdError>>> Parsed<Result<T, E>> {
    /// The parsed input.
    pub fn value(self) -> Result<T, InputError> {
        self.0.map_err(|error| input_error(error.into()))
    }
}

/// See [`Parsed`].
pub trait Bare<T> {
    /// The parsed input.
    fn value(self) -> Result<T, InputError>;
}

impl<T> Bare<T> for Parsed<T> {
    fn value(self) -> Result<T, InputError> {
        Ok(self.0)
    }
}

/// What a part may give.
#[diagnostic::on_unimplemented(message = "a part gives an integer or text, not `{Self}`")]
pub trait Reply {
    /// The answer, or why there is none.
    fn answer(self) -> Result<Answer, Error>;
}

#[diagnostic::do_not_recommend]
impl<T: Into<Answer>> Reply for T {
    fn answer(self) -> Result<Answer, Error> {
        Ok(self.into())
    }
}

impl Reply for () {
    fn answer(self) -> Result<Answer, Error> {
        Err(Error::Unwritten)
    }
}

impl<T: Reply> Reply for Option<T> {
    fn answer(self) -> Result<Answer, Error> {
        self.ok_or("the part found no answer")?.answer()
    }
}

impl<T: Reply, E: Into<Box<dyn StdError>>> Reply for Result<T, E> {
    fn answer(self) -> Result<Answer, Error> {
        self.map_err(|error| input_error(error.into()))?.answer()
    }
}

/// Any error. One of ours keeps its place and its help.
fn input_error(error: Box<dyn StdError>) -> InputError {
    match (error.downcast_ref::<InputError>(), error.downcast_ref()) {
        (Some(ours), _) | (_, Some(Error::Input(ours))) => ours.clone(),
        _ => error.to_string().as_str().into(),
    }
}
