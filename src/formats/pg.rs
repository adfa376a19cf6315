//! `.pg` files, which ask whether Black completes a set in time, and before White does.

use super::instance::{Instance, Parsed, WholeGame};
use super::limit::Limit;
use super::text::{Line, Text, quoted};
use crate::game::Clock;
use crate::runtime::error::Result;
use avoidcert_check::{Board, Convention, Game, Hypergraph, Rules, SecondSets, Turns, Vertex};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

const REQUIRED: [&str; 4] = ["#positions", "#times", "#blackturns", "#blackwins"];
const OPTIONAL: [&str; 5] =
    ["#whitewins", "#blackinitials", "#whiteinitials", "#firstmoves", "#version"];

/// Other dialects define the winning sets by these sections. To skip one would be another game.
const DIALECTS: [(&str, &[&str]); 3] = [
    ("gives Hex by each cell's neighbours", &["#neighbours", "#startboarder", "#endboarder"]),
    (
        "gives a connection game by a graph",
        &["#edges", "#source", "#target", "#distances", "#unreachablepairs"],
    ),
    ("gives Black's goal as a shape", &["#blackgoal"]),
];

/// The words before any comment.
fn words(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.content.split('%').next().unwrap_or_default().split_whitespace()
}

/// Whether the line opens a section that only a `.pg` file has.
pub(super) fn is_telltale(line: Line) -> bool {
    let is_blacks =
        |word: &str| ["#blackturns", "#blackwins"].iter().any(|s| word.eq_ignore_ascii_case(s));
    line.content.starts_with('#') && words(line).next().is_some_and(is_blacks)
}

/// The lines of each section that is present, without its heading. A section may come in pieces.
struct Sections<'a>(FxHashMap<&'static str, Vec<Line<'a>>>);

impl<'a> Sections<'a> {
    fn read(text: &'a Text) -> Result<Sections<'a>> {
        let mut sections: FxHashMap<_, Vec<_>> = FxHashMap::default();
        let mut open = None;
        for (mut line, count) in text.lines().filter(|&line| words(line).next().is_some()).zip(1..)
        {
            line.within(Limit::TERMS, count)?;
            if let Some(heading) = words(line).next().filter(|word| word.starts_with('#')) {
                open = Some(section(line, heading)?);
                line.content = &line.content[heading.len()..];
            }
            let Some(section) = open else {
                return Err(line.error("this line comes before any section, such as #positions"));
            };
            sections.entry(section).or_default().extend(words(line).next().map(|_| line));
        }
        match REQUIRED.iter().find(|section| !sections.contains_key(*section)) {
            Some(missing) => Err(text.error_at_end(format!("there is no {missing} section"))),
            None => Ok(Sections(sections)),
        }
    }

    fn lines(&self, section: &str) -> impl Iterator<Item = Line<'a>> {
        self.0.get(section).into_iter().flatten().copied()
    }

    fn words(&self, section: &str) -> impl Iterator<Item = (Line<'a>, &'a str)> {
        self.lines(section).flat_map(|line| words(line).map(move |word| (line, word)))
    }
}

fn section(line: Line, heading: &str) -> Result<&'static str> {
    let is_it = |known: &&str| known.eq_ignore_ascii_case(heading);
    if let Some(known) = REQUIRED.into_iter().chain(OPTIONAL).find(is_it) {
        return Ok(known);
    }
    let heading = quoted(heading);
    Err(line.error(match DIALECTS.iter().find(|(_, sections)| sections.iter().any(is_it)) {
        Some((dialect, _)) => format!(
            "{heading} is from the .pg dialect that {dialect}, which is not read; \
             list the winning sets under #blackwins"
        ),
        None => format!("{heading} is no known section of a .pg file; a comment begins with %"),
    }))
}

/// The names in `#positions` or in `#times`, numbered in order.
struct Declared {
    section: &'static str,
    names: Vec<String>,
    numbers: FxHashMap<String, u32>,
}

impl Declared {
    fn read(sections: &Sections, section: &'static str, limit: Limit) -> Result<Declared> {
        let (mut names, mut numbers) = (Vec::new(), FxHashMap::default());
        for (line, word) in sections.words(section) {
            line.within(limit, names.len() + 1)?;
            if word.contains(char::REPLACEMENT_CHARACTER) {
                return Err(
                    line.error("a name has a byte that is not UTF-8; save the file as UTF-8")
                );
            }
            if word.starts_with('#') {
                return Err(line.error(format!("{} must begin its line", quoted(word))));
            }
            let name: String = word.nfc().collect();
            if numbers.insert(name.clone(), names.len() as u32).is_some() {
                return Err(line.error(format!("{} is in {section} twice", quoted(word))));
            }
            names.push(name);
        }
        Ok(Declared { section, names, numbers })
    }

    fn number(&self, line: Line, word: &str) -> Result<u32> {
        let known =
            self.numbers.get(word).or_else(|| self.numbers.get(&word.nfc().collect::<String>()));
        known
            .copied()
            .ok_or_else(|| line.error(format!("{} is not in {}", quoted(word), self.section)))
    }
}

pub(super) fn read(text: &Text) -> Result<Parsed> {
    let sections = Sections::read(text)?;
    if let Some((line, other)) =
        sections.words("#version").find(|(_, v)| !matches!(*v, "1" | "1.0"))
    {
        return Err(line.error(format!("version {} is not read, only 1.0", quoted(other))));
    }
    let positions = Declared::read(&sections, "#positions", Limit::VERTICES)?;
    let edges = sets(&sections, "#blackwins", &positions)?;
    let mut rules = Rules::from(Convention::Race);
    rules.second_sets = Some(SecondSets::Listed(sets(&sections, "#whitewins", &positions)?));
    [rules.first_holds, rules.second_holds] = stones(&sections, &positions)?;
    rules.turns = turns(&sections)?;
    let first_moves = sets(&sections, "#firstmoves", &positions)?.concat();
    let board = Board::Hypergraph(Hypergraph { vertices: positions.names.len() as u32, edges });
    let instance = Instance::Game(Box::new(WholeGame { game: Game { board, rules }, first_moves }));
    Ok(Parsed { instance, names: positions.names, line: 1 })
}

fn sets(sections: &Sections, section: &str, positions: &Declared) -> Result<Vec<Vec<Vertex>>> {
    let (mut sets, mut members) = (Vec::new(), 0);
    for line in sections.lines(section) {
        members += words(line).count();
        line.within(Limit::MEMBERS, members)?;
        line.within(Limit::SETS, sets.len() + 1)?;
        sets.push(
            words(line)
                .map(|word| positions.number(line, word).map(Vertex))
                .collect::<Result<_>>()?,
        );
    }
    Ok(sets)
}

/// Black's and White's at the start.
fn stones(sections: &Sections, positions: &Declared) -> Result<[Vec<Vertex>; 2]> {
    let mut colours = vec![None; positions.names.len()];
    for (colour, section) in ["#blackinitials", "#whiteinitials"].into_iter().enumerate() {
        for (line, word) in sections.words(section) {
            if *colours[positions.number(line, word)? as usize].get_or_insert(colour) != colour {
                return Err(line.error(format!("{} has a stone of each colour", quoted(word))));
            }
        }
    }
    let of_colour = |colour| {
        (0..)
            .map(Vertex)
            .zip(&colours)
            .filter(|(_, its)| **its == Some(colour))
            .map(|(v, _)| v)
            .collect()
    };
    Ok([0, 1].map(of_colour))
}

/// Each time is one stone, so a run of times of one colour is a turn.
fn turns(sections: &Sections) -> Result<Turns> {
    let times = Declared::read(sections, "#times", Limit(Limit::VERTICES.0, "times"))?;
    let mut is_black = vec![false; times.names.len()];
    for (line, word) in sections.words("#blackturns") {
        is_black[times.number(line, word)? as usize] = true;
    }
    let runs: Vec<_> = is_black.chunk_by(|a, b| a == b).collect();
    // With each colour's longest turn as its bias, few quotas are left to list.
    let bias = [true, false].map(|black| {
        let own = runs.iter().filter(|run| run[0] == black);
        own.map(|run| run.len() as u32).max().unwrap_or(1)
    });
    let turns = Turns {
        second_to_move: is_black.first() == Some(&false),
        opening: runs.iter().map(|run| run.len() as u32).collect(),
        bias,
        monotone: false,
        limit: Some(runs.len() as u32),
    };
    Ok(Clock::start(&turns).turns_to_come(&turns))
}
