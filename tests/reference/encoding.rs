//! Certificates to bytes and back, with no checks: for writing forgeries and for editing samples.
//!
//! The types here spell out `spec/bytes.md`, and bincode lays them out. The checker reads by hand.

use super::random_rules::CONVENTIONS;
use avoidcert_check::{Board, Certificate, Claim, Construction, EdgeId, Entry, Form, Formula};
use avoidcert_check::{FormulaNode, Game, NodeId, Outcome, Player, Policy, Potential, Proof};
use avoidcert_check::{Replay, Rules, Script, Statement, Top, Vertex, ZoneNode};
use bincode::config::standard;
use serde::{Deserialize, Serialize};

pub trait Encoding: Sized {
    fn to_bytes(&self) -> Vec<u8>;
    fn from_bytes(bytes: &[u8]) -> Option<Self>;
}

impl Encoding for Certificate {
    fn to_bytes(&self) -> Vec<u8> {
        let proofs = self.proofs.iter().cloned().map(WrittenProof::of).collect();
        let statement = WrittenStatement::of(self.statement.clone(), self.form);
        Written { statement, proofs, notes: self.notes.clone() }.to_bytes()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Certificate> {
        let Written { statement, proofs, notes } = Written::from_bytes(bytes)?;
        let (statement, form) = statement.meaning()?;
        let proofs = proofs.into_iter().map(WrittenProof::meaning).collect();
        Some(Certificate { statement, form, proofs, notes })
    }
}

/// A file as it is written.
#[derive(Serialize, Deserialize)]
pub struct Written {
    statement: WrittenStatement,
    proofs: Vec<WrittenProof>,
    notes: Vec<u8>,
}

impl Encoding for Written {
    fn to_bytes(&self) -> Vec<u8> {
        use WrittenProof::{Clocked, Lemmas, Parts, Residual};
        use WrittenStatement::{General, Unbeaten};
        let is_of_2 = |proof: &WrittenProof| matches!(proof, Lemmas(_) | Residual(_) | Parts(_));
        let is_general = matches!(self.statement, General(_) | Unbeaten(..));
        let is_clocked = self.proofs.iter().any(|proof| matches!(proof, Clocked(_)));
        let version = if is_clocked || self.statement.games().iter().any(is_of_version_3) {
            3
        } else if is_general || self.proofs.iter().any(is_of_2) {
            2
        } else {
            1
        };
        let body = bincode::serde::encode_to_vec(self, standard()).unwrap();
        [b"avoidcert", &[version][..], &body].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Written> {
        let (_version, body) = bytes.strip_prefix(b"avoidcert")?.split_first()?;
        Some(bincode::serde::decode_from_slice(body, standard()).ok()?.0)
    }
}

fn is_of_version_3(game: &Game) -> bool {
    matches!(game.board, Board::TotalDomination(_)) || !CONVENTIONS.contains(&game.rules.convention)
}

#[derive(Serialize, Deserialize)]
enum WrittenStatement {
    Single(ShortClaim),
    Pair(ShortClaim, ShortClaim),
    Reduction(ShortClaim, Construction),
    LegitimateOrder(Formula, bool),
    Dominance(ShortGame, Outcome, Vertex, Vertex),
    SimPolicy(u32, Policy, bool),
    General(Vec<Claim>),
    Unbeaten(Game, bool),
}

impl WrittenStatement {
    fn of(statement: Statement, form: Form) -> Self {
        let short = ShortClaim::of;
        match (statement, form) {
            (Statement::Single(claim), Form::Full) => Self::General(vec![claim]),
            (Statement::Pair(claims), Form::Full) => Self::General(claims.into()),
            (Statement::Unbeaten(game, player), _) => {
                Self::Unbeaten(game, player == Player::Second)
            }
            (Statement::Single(claim), _) => Self::Single(short(claim)),
            (Statement::Pair([source, target]), _) => Self::Pair(short(source), short(target)),
            (Statement::Reduction(source, how), _) => Self::Reduction(short(source), how),
            (Statement::LegitimateOrder(given, truth), _) => Self::LegitimateOrder(given, truth),
            (Statement::Dominance(game, outcome, u, v), _) => {
                Self::Dominance(ShortGame::of(game), outcome, u, v)
            }
            (Statement::SimPolicy(points, policy, wins), _) => {
                Self::SimPolicy(points, policy, wins)
            }
        }
    }

    /// Those that it spells out.
    fn games(&self) -> Vec<Game> {
        let game = |claim| match claim {
            Claim::Game(game, _) => Some(game),
            Claim::Formula(..) => None,
        };
        let short = |claim: &ShortClaim| game(claim.clone().meaning());
        match self {
            Self::Single(claim) | Self::Reduction(claim, _) => Vec::from_iter(short(claim)),
            Self::Pair(source, target) => [source, target].into_iter().filter_map(short).collect(),
            Self::Dominance(game, ..) => vec![game.clone().meaning()],
            Self::General(claims) => claims.iter().cloned().filter_map(game).collect(),
            Self::Unbeaten(game, _) => vec![game.clone()],
            Self::LegitimateOrder(..) | Self::SimPolicy(..) => Vec::new(),
        }
    }

    fn meaning(self) -> Option<(Statement, Form)> {
        let is_full = matches!(self, Self::General(_) | Self::Unbeaten(..));
        let statement = match self {
            Self::Single(claim) => Statement::Single(claim.meaning()),
            Self::Pair(source, target) => Statement::Pair([source.meaning(), target.meaning()]),
            Self::Reduction(source, how) => Statement::Reduction(source.meaning(), how),
            Self::LegitimateOrder(given, truth) => Statement::LegitimateOrder(given, truth),
            Self::Dominance(game, won, u, v) => Statement::Dominance(game.meaning(), won, u, v),
            Self::SimPolicy(points, policy, wins) => Statement::SimPolicy(points, policy, wins),
            Self::General(mut claims) if claims.len() == 1 => Statement::Single(claims.remove(0)),
            Self::General(claims) => Statement::Pair(claims.try_into().ok()?),
            Self::Unbeaten(game, true) => Statement::Unbeaten(game, Player::Second),
            Self::Unbeaten(game, false) => Statement::Unbeaten(game, Player::First),
        };
        Some((statement, if is_full { Form::Full } else { Form::Short }))
    }
}

#[derive(Clone, Serialize, Deserialize)]
enum ShortClaim {
    Formula(Formula, bool),
    Game(ShortGame, Outcome),
}

impl ShortClaim {
    fn of(claim: Claim) -> Self {
        match claim {
            Claim::Formula(given, truth) => Self::Formula(given, truth),
            Claim::Game(game, outcome) => Self::Game(ShortGame::of(game), outcome),
        }
    }

    fn meaning(self) -> Claim {
        match self {
            Self::Formula(given, truth) => Claim::Formula(given, truth),
            Self::Game(game, outcome) => Claim::Game(game.meaning(), outcome),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct ShortGame(Board, ShortRules);

#[derive(Clone, Copy, Serialize, Deserialize)]
enum ShortRules {
    AvoiderFirst,
    EnforcerFirst,
    AvoiderAvoider,
}

const SHORT_RULES: [(ShortRules, Rules); 3] = [
    (ShortRules::AvoiderFirst, Rules::AvoiderFirst),
    (ShortRules::EnforcerFirst, Rules::EnforcerFirst),
    (ShortRules::AvoiderAvoider, Rules::AvoiderAvoider),
];

impl ShortGame {
    fn of(Game { board, rules }: Game) -> Self {
        let short = SHORT_RULES.into_iter().find(|(_, full)| *full == rules);
        Self(board, short.expect("the short form has only the papers' rules").0)
    }

    fn meaning(self) -> Game {
        Game { board: self.0, rules: SHORT_RULES[self.1 as usize].1.clone() }
    }
}

#[derive(Serialize, Deserialize)]
enum WrittenProof {
    Formula(Vec<FormulaNode>),
    Replay(Replay),
    Zones(Vec<PlainNode>),
    Lemmas(Vec<LemmaNode>),
    Residual(Vec<u8>),
    Parts(Top),
    Clocked(Vec<u8>),
}

impl WrittenProof {
    fn of(proof: Proof) -> Self {
        match proof {
            Proof::Formula(nodes) => Self::Formula(nodes),
            Proof::Replay(replay) => Self::Replay(replay),
            Proof::Zones(nodes) => {
                let nodes: Vec<_> = nodes.into_iter().map(LemmaNode::of).collect();
                let plain = nodes.iter().map(|node| match node {
                    LemmaNode::Zone(plain) => Some(plain.clone()),
                    _ => None,
                });
                plain.collect::<Option<_>>().map_or(Self::Lemmas(nodes), Self::Zones)
            }
            Proof::Residual(Script { bytes, is_clocked: false }) => Self::Residual(bytes),
            Proof::Residual(Script { bytes, is_clocked: true }) => Self::Clocked(bytes),
            Proof::Parts(top) => Self::Parts(top),
        }
    }

    fn meaning(self) -> Proof {
        match self {
            Self::Formula(nodes) => Proof::Formula(nodes),
            Self::Replay(replay) => Proof::Replay(replay),
            Self::Zones(nodes) => Proof::Zones(nodes.into_iter().map(PlainNode::meaning).collect()),
            Self::Lemmas(nodes) => {
                Proof::Zones(nodes.into_iter().map(LemmaNode::meaning).collect())
            }
            Self::Residual(bytes) => Proof::Residual(Script { bytes, is_clocked: false }),
            Self::Clocked(bytes) => Proof::Residual(Script { bytes, is_clocked: true }),
            Self::Parts(top) => Proof::Parts(top),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
enum PlainNode {
    Stop,
    Fill(EdgeId),
    Split(Vertex, Vertex, NodeId, NodeId),
    Pair(Vertex, Vertex, NodeId),
    Branch(Vec<Entry>),
}

impl PlainNode {
    fn meaning(self) -> ZoneNode {
        match self {
            Self::Stop => ZoneNode::Stop,
            Self::Fill(set) => ZoneNode::Fill(set),
            Self::Split(a, b, c, d) => ZoneNode::Split(a, b, c, d),
            Self::Pair(a, b, c) => ZoneNode::Pair(a, b, c),
            Self::Branch(entries) => ZoneNode::Branch(entries),
        }
    }
}

#[derive(Serialize, Deserialize)]
enum LemmaNode {
    Zone(PlainNode),
    Sum(NodeId, NodeId),
    Potential(Vec<Vertex>, Vec<EdgeId>),
}

impl LemmaNode {
    fn of(node: ZoneNode) -> Self {
        match node {
            ZoneNode::Stop => Self::Zone(PlainNode::Stop),
            ZoneNode::Fill(set) => Self::Zone(PlainNode::Fill(set)),
            ZoneNode::Split(a, b, c, d) => Self::Zone(PlainNode::Split(a, b, c, d)),
            ZoneNode::Pair(a, b, c) => Self::Zone(PlainNode::Pair(a, b, c)),
            ZoneNode::Branch(entries) => Self::Zone(PlainNode::Branch(entries)),
            ZoneNode::Sum(c, d) => Self::Sum(c, d),
            ZoneNode::Potential(listed) => Self::Potential(listed.zone, listed.sets),
        }
    }

    fn meaning(self) -> ZoneNode {
        match self {
            Self::Zone(node) => node.meaning(),
            Self::Sum(c, d) => ZoneNode::Sum(c, d),
            Self::Potential(zone, sets) => ZoneNode::Potential(Potential { zone, sets }.into()),
        }
    }
}
