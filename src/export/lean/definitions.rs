//! Boards, games and formulas as Lean definitions, in the terms of `spec/lean/Avoidcert/Meaning/`.
//! A field that has its default value is left out.

use super::comments;
use super::lists::Lists;
use crate::proof::notes::Notes;
use avoidcert_check::{Board, Convention, Formula, Game, Graph, Rules, SecondSets, Turns, Vertex};
use itertools::Itertools;

/// Which claim of its statement a game or a formula belongs to.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Only,
    FirstOfTwo,
    SecondOfTwo,
}

impl Place {
    fn name(self, noun: &str) -> String {
        match self {
            Place::Only => noun.into(),
            Place::FirstOfTwo => format!("{noun}1"),
            Place::SecondOfTwo => format!("{noun}2"),
        }
    }
}

type Fields = Vec<(&'static str, String)>;

/// Each method that adds definitions gives the term that stands for them.
pub(super) struct Definitions {
    notes: Notes,
    lists: Lists,
    paragraphs: Vec<String>,
}

impl Definitions {
    pub fn new(notes: Notes) -> Definitions {
        Definitions { notes, lists: Lists::default(), paragraphs: Vec::new() }
    }

    pub fn finish(self) -> String {
        self.lists.readers().into_iter().chain(self.paragraphs).join("\n\n")
    }

    pub fn formula(&mut self, formula: &Formula, place: Place) -> String {
        let fields = vec![
            ("binders", self.lists.binders(&formula.prefix)),
            ("clauses", self.lists.clauses(&formula.clauses)),
        ];
        self.structure(&comments::on_formula(), place.name("formula"), "Formula", fields)
    }

    pub fn game(&mut self, game: &Game, place: Place) -> String {
        let Rules { convention, second_sets, first_holds, second_holds, turns } = &game.rules;
        let names = match place {
            Place::Only | Place::FirstOfTwo => &self.notes.source,
            Place::SecondOfTwo => &self.notes.target,
        };
        self.paragraphs.extend(comments::names(&game.board, names));

        let mut fields = vec![
            ("board", self.board(&game.board, place)),
            ("convention", convention_term(*convention).into()),
        ];
        if let Some(own) = second_sets {
            fields.push(("secondSets", self.second_sets(own, place)));
        }
        for (field, held) in [("firstHolds", first_holds), ("secondHolds", second_holds)] {
            if !held.is_empty() {
                fields.push((field, self.lists.numbers(held.iter().map(|vertex| vertex.0))));
            }
        }
        if *turns != Turns::default() {
            fields.push(("turns", self.turns(&game.rules, place)));
        }
        self.structure(&comments::on_game(game), place.name("game"), "Game", fields)
    }

    pub fn graph(&mut self, graph: &Graph, name: String) -> String {
        if is_complete(graph) {
            self.paragraphs.push(format!("def {name} : Graph := complete {}", graph.vertices));
            return name;
        }
        let edges = self.lists.edges(&graph.edges);
        let fields = vec![("vertices", graph.vertices.to_string()), ("edges", edges)];
        self.structure("", name, "Graph", fields)
    }

    fn board(&mut self, board: &Board, place: Place) -> String {
        let mut graph = |graph, noun| self.graph(graph, place.name(noun));
        match board {
            Board::Hypergraph(sets) => {
                let edges = self.lists.sets(&sets.edges);
                let fields = vec![("vertices", sets.vertices.to_string()), ("edges", edges)];
                let name = self.structure("", place.name("board"), "Hypergraph", fields);
                format!(".hypergraph {name}")
            }
            Board::TotalDomination(host) => format!(".totalDomination {}", graph(host, "graph")),
            Board::Domination(host) => format!(".domination {}", graph(host, "graph")),
            Board::HGame(host, pattern) => {
                format!(".hGame {} {}", graph(host, "host"), graph(pattern, "pattern"))
            }
            Board::Ramsey(host, pattern) => {
                format!(".ramsey {} {}", graph(host, "host"), graph(pattern, "pattern"))
            }
            Board::Sim(points) => format!(".sim {points}"),
        }
    }

    fn second_sets(&mut self, own: &SecondSets, place: Place) -> String {
        match own {
            SecondSets::Listed(sets) => format!("some <| .listed <| {}", self.lists.sets(sets)),
            SecondSets::Pattern(pattern) => {
                format!("some (.pattern {})", self.graph(pattern, place.name("secondPattern")))
            }
        }
    }

    fn turns(&mut self, rules: &Rules, place: Place) -> String {
        let Turns { second_to_move, opening, bias, monotone, limit } = &rules.turns;
        let mut fields = Fields::new();
        if *second_to_move {
            fields.push(("mover", ".second".into()));
        }
        if !opening.is_empty() {
            fields.push(("opening", self.lists.numbers(opening.iter().copied())));
        }
        for (field, quota) in [("firstBias", bias[0]), ("secondBias", bias[1])] {
            if quota != 1 {
                fields.push((field, quota.to_string()));
            }
        }
        if *monotone {
            fields.push(("monotone", "true".into()));
        }
        if let Some(limit) = limit {
            fields.push(("limit", format!("some {limit}")));
        }
        self.structure(&comments::on_turns(rules), place.name("turns"), "Turns", fields)
    }

    fn structure(&mut self, comment: &str, name: String, kind: &str, fields: Fields) -> String {
        let fields = fields.iter().map(|(field, value)| format!("  {field} := {value}")).join("\n");
        self.paragraphs.push(format!("{comment}def {name} : {kind} where\n{fields}"));
        name
    }
}

/// With its edges in the order of Lean's `complete`, which is their numbering on a Ramsey board.
fn is_complete(graph: &Graph) -> bool {
    let pairs = (0..graph.vertices).map(Vertex).tuple_combinations::<(_, _)>();
    graph.edges.iter().copied().eq(pairs)
}

fn convention_term(convention: Convention) -> &'static str {
    match convention {
        Convention::AvoiderFirst => ".avoiderFirst",
        Convention::EnforcerFirst => ".enforcerFirst",
        Convention::AvoiderAvoider => ".avoiderAvoider",
        Convention::MakerFirst => ".makerFirst",
        Convention::BreakerFirst => ".breakerFirst",
        Convention::MakerMaker => ".makerMaker",
        Convention::Race => ".race",
        Convention::HitterFirst => ".hitterFirst",
        Convention::HitterSecond => ".hitterSecond",
        Convention::HitterHitter => ".hitterHitter",
        Convention::WaiterClient => ".waiterClient",
        Convention::ClientWaiter => ".clientWaiter",
    }
}
