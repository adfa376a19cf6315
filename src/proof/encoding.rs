//! Certificates as bytes, by `spec/bytes.md`, in the lowest format version that has them.

use crate::game::Convention;
use avoidcert_check::{Board, Certificate, Claim, Form, Game, MAGIC, Player, Proof, Rules};
use avoidcert_check::{Statement, ZoneNode};
use serde::Serialize;

/// The short form if the statement has one, since more checkers read it.
pub(crate) fn shortest_form(statement: &Statement) -> Form {
    let is_short = |claim: &Claim| match claim {
        Claim::Formula(..) => true,
        Claim::Game(game, _) => short_rules(game).is_some(),
    };
    match statement {
        Statement::Single(claim) if !is_short(claim) => Form::Full,
        Statement::Pair(claims) if !claims.iter().all(is_short) => Form::Full,
        Statement::Unbeaten(..) => Form::Full,
        _ => Form::Short,
    }
}

/// The one number that stands for the game's rules in the short form.
fn short_rules(game: &Game) -> Option<usize> {
    Rules::OF_THE_PAPERS.iter().position(|rules| *rules == game.rules)
}

/// Format version 1 has no such node.
pub(crate) fn has_sum_or_potential(nodes: &[ZoneNode]) -> bool {
    nodes.iter().any(|node| matches!(node, ZoneNode::Sum(..) | ZoneNode::Potential(..)))
}

/// The games whose boards and rules the statement spells out.
fn games_of(statement: &Statement) -> impl Iterator<Item = &Game> {
    let (claims, game) = match statement {
        Statement::Single(claim) | Statement::Reduction(claim, _) => {
            (std::slice::from_ref(claim), None)
        }
        Statement::Pair(claims) => (&claims[..], None),
        Statement::Unbeaten(game, _) | Statement::Dominance(game, ..) => (&[][..], Some(game)),
        Statement::LegitimateOrder(..) | Statement::SimPolicy(..) => (&[][..], None),
    };
    let claimed = claims.iter().filter_map(|claim| match claim {
        Claim::Game(game, _) => Some(game),
        Claim::Formula(..) => None,
    });
    claimed.chain(game)
}

fn needs_version_3(Game { board, rules }: &Game) -> bool {
    matches!(board, Board::TotalDomination(_)) || !Convention::of(rules).has_replay_proofs()
}

fn lowest_version(proof: &Proof) -> u8 {
    match proof {
        Proof::Residual(script) if script.is_clocked => 3,
        Proof::Residual(_) | Proof::Parts(_) => 2,
        Proof::Zones(nodes) if has_sum_or_potential(nodes) => 2,
        Proof::Formula(_) | Proof::Replay(_) | Proof::Zones(_) => 1,
    }
}

pub(super) fn encode(Certificate { statement, form, proofs, notes }: &Certificate) -> Vec<u8> {
    let of_form = if *form == Form::Full { 2 } else { 1 };
    let of_statement = if games_of(statement).any(needs_version_3) { 3 } else { of_form };
    let version = proofs.iter().map(lowest_version).fold(of_statement, u8::max);
    let mut out = Writer([MAGIC, &[version]].concat());
    out.statement(statement, *form);
    out.put(proofs.len());
    proofs.iter().for_each(|proof| out.proof(proof));
    out.put(notes);
    out.0
}

/// A choice is written as the number of its alternative, and then its fields.
struct Writer(Vec<u8>);

impl Writer {
    fn put(&mut self, value: impl Serialize) {
        bincode::serde::encode_into_std_write(value, &mut self.0, bincode::config::standard())
            .expect("a vector takes any bytes");
    }

    fn statement(&mut self, statement: &Statement, form: Form) {
        match statement {
            Statement::Single(claim) if form == Form::Full => self.put((6_u32, vec![claim])),
            Statement::Pair(claims) if form == Form::Full => self.put((6_u32, &claims[..])),
            Statement::Unbeaten(game, player) => self.put((7_u32, game, *player == Player::Second)),
            Statement::Single(claim) => {
                self.put(0_u32);
                self.short_claim(claim);
            }
            Statement::Pair(claims) => {
                self.put(1_u32);
                claims.iter().for_each(|claim| self.short_claim(claim));
            }
            Statement::Reduction(source, construction) => {
                self.put(2_u32);
                self.short_claim(source);
                self.put(construction);
            }
            Statement::LegitimateOrder(formula, truth) => self.put((3_u32, formula, truth)),
            Statement::Dominance(game, outcome, u, v) => {
                self.put((4_u32, short_game(game), outcome, u, v));
            }
            Statement::SimPolicy(points, policy, wins) => self.put((5_u32, points, policy, wins)),
        }
    }

    fn short_claim(&mut self, claim: &Claim) {
        match claim {
            Claim::Formula(..) => self.put(claim),
            Claim::Game(game, outcome) => self.put((1_u32, short_game(game), outcome)),
        }
    }

    fn proof(&mut self, proof: &Proof) {
        match proof {
            Proof::Formula(nodes) => self.put((0_u32, nodes)),
            Proof::Replay(replay) => self.put((1_u32, replay)),
            Proof::Zones(nodes) if !has_sum_or_potential(nodes) => self.put((2_u32, nodes)),
            Proof::Zones(nodes) => {
                self.put((3_u32, nodes.len()));
                nodes.iter().for_each(|node| self.any_zone_node(node));
            }
            Proof::Residual(script) if script.is_clocked => self.put((6_u32, &script.bytes)),
            Proof::Residual(script) => self.put((4_u32, &script.bytes)),
            Proof::Parts(top) => self.put((5_u32, top)),
        }
    }

    fn any_zone_node(&mut self, node: &ZoneNode) {
        match node {
            ZoneNode::Sum(first, second) => self.put((1_u32, first, second)),
            ZoneNode::Potential(listed) => self.put((2_u32, listed)),
            plain => self.put((0_u32, plain)),
        }
    }
}

fn short_game(game: &Game) -> impl Serialize {
    (&game.board, short_rules(game).expect("the short form has only the papers' rules"))
}
