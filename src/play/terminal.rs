//! A game in progress as text. Brackets show the owners, and colour only repeats them.

use super::game::Play;
use super::grid;
use super::strategy::Strategy;
use crate::game::Player;
use crate::game::arena::negation;
use crate::runtime::text::capitalised;
use avoidcert_check::{Board, Claim, Game, Vertex};
use itertools::{Either, Itertools};

const WIDTH: usize = 80;
const MOST_ROWS: usize = 24;
/// So that a row is one round of Theorem 1.
const MOST_COLUMNS: usize = crate::game::rounds::ROUND as usize;

pub(crate) struct Terminal {
    pub colour: bool,
}

impl Terminal {
    pub fn board(&self, play: &Play) -> String {
        let Strategy { arena, names, prover, claim, .. } = play.strategy;
        let (position, count) = (play.position(), arena.order());
        let losing = play.losing_vertices();
        let length = |vertex: Vertex| names[vertex].chars().count();
        let width = (0..count).map(Vertex).map(length).max().unwrap_or(0) + 3;
        let cell = |vertex: Vertex| {
            let text = match losing.binary_search(&vertex) {
                _ if position.offered.contains(&vertex) => {
                    self.paint("1;33", format!("<{}>", &names[vertex]))
                }
                Ok(_) => self.paint("33", format!("!{} ", &names[vertex])),
                Err(_) if position.owner(vertex).is_none() => format!(" {} ", &names[vertex]),
                Err(_) => self.token(play, vertex),
            };
            text + &" ".repeat(width - 2 - length(vertex))
        };
        let mut vertices = (0..count).map(Vertex);
        let rows: Vec<(usize, Vec<_>)> = match claim {
            &Claim::Game(Game { board: Board::Sim(points @ ..=12), .. }, _) => {
                let row = |a| (a - 1, vertices.by_ref().take(points as usize - a).collect());
                (1..points as usize).map(row).collect()
            }
            _ => {
                let columns = (WIDTH / width / 2 * 2).clamp(1, MOST_COLUMNS);
                let grid =
                    grid::rows(names.of_vertices()).filter(|rows| rows[0].len() * width <= WIDTH);
                let rows = grid.unwrap_or_else(|| {
                    vertices.chunks(columns).into_iter().map(Vec::from_iter).collect()
                });
                rows.into_iter().map(|row| (0, row)).collect()
            }
        };
        let is_open = |row: &[Vertex]| row.iter().any(|&vertex| position.owner(vertex).is_none());
        let shown = rows.iter().filter(|(_, row)| rows.len() <= MOST_ROWS || is_open(row));
        let line = |(indent, row): &(usize, Vec<Vertex>)| {
            let cells: String = row.iter().copied().map(cell).collect();
            format!("{}{}", " ".repeat(indent * width), cells.trim_end())
        };
        let mut lines: Vec<_> = shown.take(MOST_ROWS).map(line).collect();
        if lines.len() < rows.len() {
            lines.push(format!("... and {} more rows", rows.len() - lines.len()));
        }
        let (user, prover) = (arena.player(prover.other()), arena.player(*prover));
        let warning = match losing.is_empty() {
            _ if !position.offered.is_empty() => "   < > on offer",
            true => "",
            false => "   ! loses at once",
        };
        lines.push(format!("[ ] you, {user}   ( ) {prover}{warning}"));
        lines.join("\n")
    }

    /// For each player who has sets, the live ones that are closest to complete.
    pub fn open_sets(&self, play: &Play, most: usize) -> String {
        let (arena, position) = (&play.strategy.arena, play.position());
        let convention = arena.setup.convention;
        let of_player = |player| {
            let open = match convention.hits() {
                true => Either::Left(arena.sets_to_hit(position, player)),
                false => Either::Right(arena.live_sets(position, player)),
            };
            let free = |set: &&Vec<_>| set.iter().filter(|&&v| position.owner(v).is_none()).count();
            let open: Vec<_> = open.sorted_by_cached_key(free).collect();
            let written = |set: &&Vec<Vertex>| match arena.is_formula() {
                true => {
                    let unset = set.iter().filter(|&&v| position.owner(v).is_none());
                    format!("\n  {}", play.strategy.names.list(unset.copied().map(negation)))
                }
                false => format!("\n  {}", set.iter().map(|&v| self.token(play, v)).join(" ")),
            };
            let heading = match arena.is_formula() {
                true => "clauses not yet satisfied".into(),
                false if convention.hits() => {
                    format!("sets that {} has still to hit", arena.player(player))
                }
                false => {
                    format!("{}s still open to {}", convention.set_noun(), arena.player(player))
                }
            };
            let nearest = if open.len() > most { "; the nearest" } else { "" };
            let sets: String = open.iter().take(most).map(written).collect();
            format!("{} ({}{nearest}){sets}", capitalised(&heading), open.len())
        };
        Player::BOTH
            .into_iter()
            .filter(|&player| convention.gives_sets_to(player))
            .map(of_player)
            .join("\n")
    }

    fn token(&self, play: &Play, vertex: Vertex) -> String {
        let name = &play.strategy.names[vertex];
        let Some(owner) = play.position().owner(vertex) else { return name.into() };
        let text = match owner == play.strategy.prover {
            true => format!("({name})"),
            false => format!("[{name}]"),
        };
        // As in the Sim paper, the first player is red and the second blue.
        self.paint(["1;31", "1;34"][owner], text)
    }

    fn paint(&self, code: &str, text: String) -> String {
        if self.colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text }
    }
}
