//! Both days, as the page calls them. Every error reaches JavaScript in the command's words.

mod check;
mod look;

use aoc_common::input::RawInput;
use aoc_common::setting::Settings;
use aoc_common::{Day, Error, Part, Solution, Tools, check::Output};
use day17_pyroclastic::{Tower, rocks_in};
use day22_monkey_map::{Look, Notes};
use wasm_bindgen::prelude::*;

fn days() -> [Day; 2] {
    [Day::with_tools::<Tower>(), Day::with_tools::<Notes>()]
}

/// A day, with its options, which are written `name=value`.
fn day_with(number: u8, options: &[String]) -> Result<(Day, Settings), Error> {
    let day = days().into_iter().find(|day| day.about.day == number).ok_or(Error::Unsupported)?;
    let mut settings = Settings::default();
    for (name, value) in options.iter().filter_map(|option| option.split_once('=')) {
        let setting = day.settings.iter().find(|setting| setting.name == name);
        settings.set(setting.ok_or(Error::Unsupported)?, value)?;
    }
    Ok((day, settings))
}

enum Contents {
    Tower(Box<Tower>),
    Notes(Box<Notes>),
}

/// A sound input.
#[wasm_bindgen]
pub struct Loaded {
    day: Day,
    input: RawInput,
    settings: Settings,
    contents: Contents,
    look: Look,
    /// A solver's runs so far.
    runs: Vec<Output>,
}

fn part(number: u8) -> Part {
    if number == 1 { Part::One } else { Part::Two }
}

#[wasm_bindgen]
impl Loaded {
    /// Reads a file's bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(number: u8, bytes: &[u8], options: Vec<String>) -> Result<Self, JsError> {
        let ((day, settings), input) = (day_with(number, &options)?, RawInput::read(bytes)?);
        let contents = match number {
            17 => Contents::Tower(Tower::parse_with(input.text(), &settings)?.into()),
            _ => Contents::Notes(Notes::parse_with(input.text(), &settings)?.into()),
        };
        Ok(Self { day, input, settings, contents, look: Look::default(), runs: Vec::new() })
    }

    fn tools(&mut self) -> &mut dyn Tools {
        match &mut self.contents {
            Contents::Tower(tower) => tower.as_mut(),
            Contents::Notes(notes) => notes.as_mut(),
        }
    }

    /// How much was read.
    pub fn size(&mut self) -> Option<String> {
        self.tools().size()
    }

    /// A part's rocks or moves.
    pub fn steps(&self, number: u8) -> f64 {
        match &self.contents {
            Contents::Tower(_) => rocks_in(part(number)) as f64,
            Contents::Notes(notes) => notes.moves().len() as f64,
        }
    }

    /// A part's answer.
    pub fn answer(&mut self, number: u8) -> Result<String, JsError> {
        Ok(self.tools().solve(part(number))?.to_string())
    }

    /// What `explain` prints.
    pub fn working(&mut self) -> Result<String, JsError> {
        let mut out = Vec::new();
        self.tools().explain(&Settings::default(), &mut out)?;
        Ok(String::from_utf8(out)?)
    }
}

/// An input like a real one, or with no options the example.
#[wasm_bindgen]
pub fn generate(number: u8, options: Vec<String>) -> Result<String, JsError> {
    let (day, settings) = day_with(number, &options)?;
    Ok(if options.is_empty() { day.about.example.into() } else { (day.generate)(&settings)? })
}

/// A file's text, however it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsError> {
    Ok(RawInput::read(bytes)?.text().into())
}

/// The day that a text is surely meant for.
#[wasm_bindgen]
pub fn recognise(text: &str) -> Option<u8> {
    days().iter().find(|day| (day.recognises)(text)).map(|day| day.about.day)
}
