//! How a certificate's game or formula differs from a user's.
//!
//! Games are the same if they have the same convention, turns, kind of board, vertices, sets and
//! held vertices. The order of sets and edges does not count.

use crate::game::{Player, Role, sets_of, words};
use avoidcert_check::{
    Board, Convention, Formula, Game, Graph, SecondSets, Turns, Vertex, players,
};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

/// The error says how the two differ.
pub(super) type Compared<T = ()> = Result<T, String>;

pub(super) fn compare_formulas(certified: &Formula, given: &Formula) -> Compared {
    if certified.prefix != given.prefix {
        return Err("the variables or their quantifiers differ, or come in another order".into());
    }
    let clauses = |formula: &Formula| {
        formula.clauses.iter().map(|clause| clause.iter().copied().collect()).collect()
    };
    compare_families(&clauses(certified), &clauses(given), "clause", |literal| literal.to_string())
}

/// Everything but the sets. After this, the user's game is no larger than the certificate's.
pub(super) fn compare_frames(certified: &Game, given: &Game) -> Compared {
    let differ = |what: &str, ours: String, theirs: String| {
        Err(format!("the certificate has {ours}{what}, and your game has {theirs}"))
    };
    let (ours, theirs) = (Frame::of(&certified.board), Frame::of(&given.board));
    let claimable = |game: &Game| words::claimable(&game.board);
    if ours.kind != theirs.kind {
        differ("", ours.kind.into(), theirs.kind.into())
    } else if certified.rules.convention != given.rules.convention {
        differ(", in that order", convention_words(certified), convention_words(given))
    } else if ours.vertices != theirs.vertices {
        differ(" vertices", ours.vertices.to_string(), theirs.vertices.to_string())
    } else if claimable(certified) != claimable(given) {
        differ(" edges", claimable(certified).to_string(), claimable(given).to_string())
    } else if !are_isomorphic(ours.pattern, theirs.pattern) {
        Err("the patterns differ".into())
    } else {
        compare_second_frames(certified, given)?;
        let ours = turn_words(players(certified), &certified.rules.turns);
        let theirs = turn_words(players(given), &given.rules.turns);
        let difference = ours.into_iter().zip(theirs).find(|(ours, theirs)| ours != theirs);
        difference.map_or(Ok(()), |(ours, theirs)| differ("", ours, theirs))
    }
}

fn convention_words(game: &Game) -> String {
    match (Role::in_game(game), game.rules.convention) {
        (_, Convention::AvoiderAvoider) => "Avoider against Avoider".into(),
        (_, Convention::MakerMaker) => "Maker against Maker".into(),
        (_, Convention::HitterHitter) => "two players who race to hit every set".into(),
        (_, Convention::WaiterClient) => "Waiter against a Client who avoids the sets".into(),
        (_, Convention::ClientWaiter) => "Waiter against a Client who builds a set".into(),
        ([first, second], Convention::HitterFirst | Convention::HitterSecond) => {
            format!("{first} against {second} with every set to be hit")
        }
        (
            [first @ (Role::Staller | Role::Dominator), second],
            Convention::MakerFirst | Convention::BreakerFirst,
        ) => {
            format!("{first} against {second} in the Maker-Breaker form")
        }
        ([first, second], _) => format!("{first} against {second}"),
    }
}

fn compare_second_frames(certified: &Game, given: &Game) -> Compared {
    match (&certified.rules.second_sets, &given.rules.second_sets) {
        (None, None) | (Some(SecondSets::Listed(_)), Some(SecondSets::Listed(_))) => Ok(()),
        (Some(SecondSets::Pattern(a)), Some(SecondSets::Pattern(b)))
            if are_isomorphic(a.clone(), b.clone()) =>
        {
            Ok(())
        }
        (Some(_), Some(_)) => Err("the second player's patterns differ".into()),
        (Some(_), None) => Err("only the certificate gives the second player other sets".into()),
        (None, Some(_)) => Err("only your game gives the second player other sets".into()),
    }
}

/// A phrase for each field, so that turns are the same if their phrases are.
fn turn_words([first, second]: [&str; 2], turns: &Turns) -> [String; 5] {
    let Turns { second_to_move, opening, bias, monotone, limit } = turns;
    [
        format!("{} to move", if *second_to_move { second } else { first }),
        format!("bias {} for {first} to {} for {second}", bias[0], bias[1]),
        format!("the opening quotas {opening:?}"),
        if *monotone { "monotone play" } else { "exact quotas" }.into(),
        limit.map_or("no limit on turns".into(), |limit| format!("{limit} turns in all")),
    ]
}

struct Frame {
    kind: &'static str,
    vertices: u32,
    /// Empty if the board has none.
    pattern: Graph,
}

impl Frame {
    fn of(board: &Board) -> Frame {
        let on_edges = "a pattern on edges";
        let (kind, vertices, pattern) = match board {
            Board::Hypergraph(sets) => ("listed sets", sets.vertices, Graph::complete(0)),
            Board::Domination(host) => ("the domination game", host.vertices, Graph::complete(0)),
            Board::TotalDomination(host) => ("total domination", host.vertices, Graph::complete(0)),
            Board::HGame(host, h) => ("a pattern on vertices", host.vertices, h.clone()),
            Board::Ramsey(host, h) => (on_edges, host.vertices, h.clone()),
            Board::Sim(points) => (on_edges, *points, Graph::complete(3)),
        };
        Frame { kind, vertices, pattern }
    }
}

/// The labels of a pattern mean nothing. Of two with equal counts, one holds the other only if
/// they are the same graph.
fn are_isomorphic(a: Graph, b: Graph) -> bool {
    if a.vertices != b.vertices || a.edges.len() != b.edges.len() {
        return false;
    }
    a.edges.iter().sorted().eq(b.edges.iter().sorted())
        || sets_of(&Board::HGame(a, b)).is_ok_and(|copies| !copies.edges.is_empty())
}

/// `number` takes each of the user's vertices to the certificate's.
pub(super) fn compare_sets(
    certified: &Game,
    given: &Game,
    names: &[String],
    number: impl Fn(Vertex) -> Vertex,
) -> Compared {
    let name = |vertex: Vertex| {
        let mut users = (0..).map(Vertex).zip(names);
        users
            .find(|&(own, _)| number(own) == vertex)
            .map_or(vertex.to_string(), |(_, name)| name.clone())
    };
    let noun = if matches!(given.board, Board::Hypergraph(_)) { "set" } else { "edge" };
    compare_families(&listed(&certified.board, |v| v), &listed(&given.board, &number), noun, name)?;
    if let (Some(SecondSets::Listed(ours)), Some(SecondSets::Listed(theirs))) =
        (&certified.rules.second_sets, &given.rules.second_sets)
    {
        compare_families(&family(ours, |v| v), &family(theirs, &number), "second set", name)?;
    }
    for player in Player::BOTH {
        let ours = held(certified, player, |v| v);
        compare_families(&ours, &held(given, player, &number), "starting stone", name)
            .map_err(|difference| format!("for {}, {difference}", players(given)[player]))?;
    }
    Ok(())
}

/// Gives a vertex of the game as its own number, or if it is an edge of a graph as its two ends.
fn points_on(
    board: &Board,
    number: impl Fn(Vertex) -> Vertex,
) -> impl Fn(Vertex) -> BTreeSet<Vertex> {
    let edges = match board {
        Board::Ramsey(host, _) => host.edges.clone(),
        Board::Sim(points) => Graph::complete(*points).edges,
        _ => Vec::new(),
    };
    move |vertex| match edges.get(vertex.index()) {
        Some(&(a, b)) => [number(a), number(b)].into(),
        None => [number(vertex)].into(),
    }
}

/// Each vertex that a player starts with.
fn held(game: &Game, player: Player, number: impl Fn(Vertex) -> Vertex) -> Family<Vertex> {
    let held = [&game.rules.first_holds, &game.rules.second_holds][player];
    held.iter().copied().map(points_on(&game.board, number)).collect()
}

/// For each vertex of the certificate's game, its place in the user's. The sets must be the same.
pub(super) fn places(
    certified: &Board,
    given: &Board,
    number: impl Fn(Vertex) -> Vertex,
) -> Vec<usize> {
    let all = |board| (0..words::claimable(board) as u32).map(Vertex);
    let places: BTreeMap<_, _> = all(given).map(points_on(given, number)).zip(0..).collect();
    all(certified).map(points_on(certified, |v| v)).map(|points| places[&points]).collect()
}

fn family(sets: &[Vec<Vertex>], number: impl Fn(Vertex) -> Vertex) -> Family<Vertex> {
    sets.iter().map(|set| set.iter().map(|&v| number(v)).collect()).collect()
}

type Family<T> = BTreeSet<BTreeSet<T>>;

/// The sets of a hypergraph, or the edges of any other board's graph.
fn listed(board: &Board, number: impl Fn(Vertex) -> Vertex) -> Family<Vertex> {
    let edges =
        |graph: &Graph| graph.edges.iter().map(|&(a, b)| [number(a), number(b)].into()).collect();
    match board {
        Board::Hypergraph(sets) => family(&sets.edges, &number),
        Board::Domination(host)
        | Board::TotalDomination(host)
        | Board::HGame(host, _)
        | Board::Ramsey(host, _) => edges(host),
        Board::Sim(points) => edges(&Graph::complete(*points)),
    }
}

fn compare_families<T: Ord + Copy>(
    certified: &Family<T>,
    given: &Family<T>,
    noun: &str,
    name: impl Fn(T) -> String,
) -> Compared {
    let written = |set: &BTreeSet<T>| set.iter().map(|&member| name(member)).join(" ");
    if let Some(set) = given.difference(certified).next() {
        return Err(format!("the certificate lacks your {noun} {{{}}}", written(set)));
    }
    match certified.difference(given).next() {
        Some(set) => {
            Err(format!("the certificate has the {noun} {{{}}}, which you do not", written(set)))
        }
        None => Ok(()),
    }
}
