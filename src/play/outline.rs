//! A strategy along one line of play, and then against every move to some depth.

use super::game::Play;
use super::strategy::Strategy;
use super::turn::Turn;
use crate::game::MoveId;
use crate::runtime::error::{Error, Result};
use crate::runtime::text::capitalised;
use itertools::Itertools;
use serde::Serialize;

const MOST_BRANCHES: usize = 100_000;
/// The most branches times the size of the board, which bounds the time.
const MOST_WORK: usize = 1 << 31;
/// The most depth times vertices, which bounds the memory.
const MOST_CELLS: usize = 1 << 24;

pub(crate) struct Outline<'a> {
    /// The game at the end of the given line.
    pub start: Play<'a>,
    /// Depth first. The first is the root, and has the moves of the given line.
    pub branches: Vec<Branch>,
}

#[derive(Serialize)]
pub(crate) struct Branch {
    pub(super) parent: Option<usize>,
    depth: usize,
    /// One move of the opponent, then the strategy's replies.
    pub moves: Vec<Turn>,
    /// Where this leads in the proof.
    node: Option<u32>,
    pub(super) result: Option<String>,
    /// Branches that share this lead to symmetric positions.
    #[serde(skip)]
    pub(super) class: Option<u32>,
    /// Whether the branches below it answer every move that does not lose at once.
    #[serde(skip)]
    pub(super) is_exhausted: bool,
}

impl Branch {
    fn new(parent: Option<usize>, depth: usize, moves: Vec<Turn>, play: &Play) -> Branch {
        let (node, result, class) = (play.node(), play.result(), play.symmetric_node());
        Branch { parent, depth, moves, node, result, class, is_exhausted: false }
    }

    /// The moves to list below it. `play` is the game at its end.
    fn open(&mut self, play: &Play) -> std::vec::IntoIter<MoveId> {
        let (arena, position) = (&play.strategy.arena, play.position());
        // A proof may leave out a dominated move, but its strategy has an answer that a reader wants.
        let has_more = arena.setup.convention.makes() && !play.situation().is_decided();
        let listed = if has_more { arena.legal_moves(position) } else { play.covered_moves() };
        self.is_exhausted = listed == arena.moves(position, &arena.safe_vertices(position));
        listed.into_iter()
    }
}

impl<'a> Outline<'a> {
    /// `line` names the opponent's moves. It may repeat the strategy's replies between them.
    pub fn new(strategy: &'a Strategy, line: &[&str], depth: usize) -> Result<Outline<'a>> {
        let (mut play, mut moves) = Play::start(strategy)?;
        let mut repeated = 0;
        for (number, word) in (1..).zip(line) {
            let named = strategy.names.find(word);
            if moves.get(repeated).is_none_or(|turn| Some(turn.made) != named) {
                let at_fault = |cause| Error::input(format!("move {number} of the line: {cause}"));
                let made = play.read_move(word).map_err(at_fault)?;
                repeated = moves.len();
                moves.extend(play.answer(made)?);
            }
            repeated += 1;
        }
        let mut outline =
            Outline { branches: vec![Branch::new(None, 0, moves, &play)], start: play };
        if depth > 0 {
            outline.grow(depth)?;
        }
        Ok(outline)
    }

    fn grow(&mut self, depth: usize) -> Result<()> {
        let arena = &self.start.strategy.arena;
        let most = MOST_BRANCHES.min(MOST_WORK / arena.size());
        let mut path = vec![(0, self.branches[0].open(&self.start), self.start.clone())];
        while let Some((parent, moves, play)) = path.last_mut() {
            let Some(made) = moves.next() else {
                path.pop();
                continue;
            };
            let (parent, mut next) = (Some(*parent), play.clone());
            if self.branches.len() > most || path.len() * arena.order() as usize > MOST_CELLS {
                let advice = "give a smaller --depth, or a longer --line";
                let deepest = MOST_CELLS / arena.order().max(1) as usize;
                return Err(Error::too_large(format!(
                    "too many lines of play to show (over {most}, or {deepest} moves deep): {advice}"
                )));
            }
            let moves = next.answer(made)?;
            let mut branch = Branch::new(parent, path.len(), moves, &next);
            if path.len() < depth {
                path.push((self.branches.len(), branch.open(&next), next));
            }
            self.branches.push(branch);
        }
        Ok(())
    }

    /// Graphviz: an arrow for each move of the opponent, and a box for the replies to it.
    pub fn to_dot(&self, title: &str) -> String {
        let mut dot = format!("digraph strategy {{\n  label={};\n", quoted(title));
        dot += "  labelloc=t;\n  rankdir=LR;\n  node [shape=box, style=rounded];\n";
        for (number, Branch { parent, moves, result, .. }) in self.branches.iter().enumerate() {
            let (arrow, inside) = moves.split_at(parent.is_some().into());
            let lines =
                inside.iter().map(Turn::to_string).chain(result.as_deref().map(capitalised));
            let label = Some(lines.format("\n").to_string()).filter(|label| !label.is_empty());
            let border = if result.is_some() { ", peripheries=2" } else { "" };
            let label = quoted(label.as_deref().unwrap_or(if number == 0 { "Start" } else { "" }));
            dot += &format!("  n{number} [label={label}{border}];\n");
            if let (Some(parent), [turn]) = (parent, arrow) {
                dot += &format!("  n{parent} -> n{number} [label={}];\n", quoted(&turn.name));
            }
        }
        dot + "}\n"
    }
}

/// Graphviz reads backslash escapes and HTML entities inside quotes.
fn quoted(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", text.replace('\n', "\\n"))
}
