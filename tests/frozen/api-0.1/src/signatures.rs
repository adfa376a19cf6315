//! The exact type of every function, constant and tuple constructor. Compiling is the test.

use avoidcert::{Certified, Limits, Problem};
use avoidcert_check::{
    Board, Certificate, Claim, Construction, EdgeId, Entry, Error, Formula, FormulaNode, Game,
    Graph, Hypergraph, Limit, NodeId, Outcome, Policy, Proof, Replay, Sim, Statement, Step,
    Symmetry, SymmetryId, Verified, Vertex, ZoneNode,
};

type Solved = Result<Certified, avoidcert::Error>;
type Checked<T> = Result<T, Error>;

const _: fn(Game, Limits) -> Solved = avoidcert::solve;
const _: fn(Problem, Construction, Limits) -> Solved = avoidcert::reduce;
const _: fn() -> std::process::ExitCode = avoidcert::cli::main;
const _: fn(&[u8]) -> Checked<Verified> = avoidcert::check::verify;
const _: fn(&Certified) -> &[u8] = Certified::bytes;
const _: fn(&Certified) -> &Verified = Certified::verified;

const _: fn(&[u8]) -> Checked<Verified> = avoidcert_check::verify;
const _: fn(&Verified) -> &Certificate = Verified::certificate;
const _: fn(&Verified) -> &[Claim] = Verified::claims;
const _: fn(Vertex) -> usize = Vertex::index;
const _: fn(u32) -> Graph = Graph::complete;
const _: fn(&Board) -> Checked<Hypergraph> = Board::losing_sets;
const _: fn(&Formula) -> Vec<u32> = Formula::slots;
const _: fn(&Game) -> [&'static str; 2] = Game::players;
const _: fn(&Construction, &Claim) -> Checked<(Game, Outcome)> = Construction::apply;
const _: fn(u32, Policy) -> Checked<Sim> = Sim::new;
const _: fn(&Sim, u32, u32) -> u32 = Sim::allowed_moves;
const _: fn(&Sim, u32, u32) -> Vec<u32> = Sim::mini_boards;
const _: fn(&Sim, u32, u32, u32) -> u32 = Sim::moves_left;
const _: fn(&Sim, u32, u32) -> Vec<u32> = Sim::count_sets;

const _: &[u8] = avoidcert_check::HEADER;
const _: [Limit; 4] = [Limit::FILE_BYTES, Limit::VERTICES, Limit::EDGES, Limit::PATTERN_VERTICES];

// A limit may rise.
const _: () = assert!(Limit::FILE_BYTES.0 >= 512_u64 << 20);
const _: () = assert!(Limit::VERTICES.0 >= 65_536);
const _: () = assert!(Limit::EDGES.0 >= 1_048_576);
const _: () = assert!(Limit::PATTERN_VERTICES.0 >= 256);

const _: fn(String) -> avoidcert::Error = avoidcert::Error::Input;
const _: fn(String) -> avoidcert::Error = avoidcert::Error::Limit;
const _: fn(String) -> avoidcert::Error = avoidcert::Error::Rejected;
const _: fn(Formula) -> Problem = Problem::Formula;
const _: fn(Game) -> Problem = Problem::Game;
const _: fn(&'static str, String) -> Error = Error::Rejected;
const _: fn(&'static str) -> Error = Error::Limit;

const _: fn(u32) -> Vertex = Vertex;
const _: fn(Hypergraph) -> Board = Board::Hypergraph;
const _: fn(Graph) -> Board = Board::Domination;
const _: fn(Graph, Graph) -> Board = Board::HGame;
const _: fn(Graph, Graph) -> Board = Board::Ramsey;
const _: fn(u32) -> Board = Board::Sim;
const _: fn(Formula, bool) -> Claim = Claim::Formula;
const _: fn(Game, Outcome) -> Claim = Claim::Game;
const _: fn(u32, Graph) -> Construction = Construction::HGame;
const _: fn(Claim) -> Statement = Statement::Single;
const _: fn(Claim, Claim) -> Statement = Statement::Pair;
const _: fn(Claim, Construction) -> Statement = Statement::Reduction;
const _: fn(Formula, bool) -> Statement = Statement::LegitimateOrder;
const _: fn(Game, Outcome, Vertex, Vertex) -> Statement = Statement::Dominance;
const _: fn(u32, Policy, bool) -> Statement = Statement::SimPolicy;

const _: fn(u32) -> NodeId = NodeId;
const _: fn(u32) -> EdgeId = EdgeId;
const _: fn(u32) -> SymmetryId = SymmetryId;
const _: fn(Vec<FormulaNode>) -> Proof = Proof::Formula;
const _: fn(Replay) -> Proof = Proof::Replay;
const _: fn(Vec<ZoneNode>) -> Proof = Proof::Zones;
const _: fn(u32) -> FormulaNode = FormulaNode::Falsify;
const _: fn(u32, bool, NodeId) -> FormulaNode = FormulaNode::Choose;
const _: fn(u32, NodeId, NodeId) -> FormulaNode = FormulaNode::Both;
const _: fn(Vec<Vertex>) -> Symmetry = Symmetry::Given;
const _: fn(SymmetryId, SymmetryId) -> Symmetry = Symmetry::Product;
const _: fn(Vertex) -> Step = Step::New;
const _: fn(Vertex, NodeId, SymmetryId) -> Step = Step::Seen;
const _: fn(EdgeId) -> ZoneNode = ZoneNode::Fill;
const _: fn(Vertex, Vertex, NodeId, NodeId) -> ZoneNode = ZoneNode::Split;
const _: fn(Vertex, Vertex, NodeId) -> ZoneNode = ZoneNode::Pair;
const _: fn(Vec<Entry>) -> ZoneNode = ZoneNode::Branch;
const _: fn(Vertex, NodeId) -> Entry = Entry::Reply;
const _: fn(Vertex) -> Entry = Entry::Like;
