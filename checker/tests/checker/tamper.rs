//! Random edits to a certificate: to its structure, or to its bytes.

use crate::provers::{replay::swaps, zones::children};
use crate::reference::random::{Dice, POLICIES, RULES};
use crate::reference::random_contests::{HITTING, OFFERS};
use crate::reference::random_rules::{CONVENTIONS, SETTINGS};
use crate::support::{script_of_kind, steps_of, vertices};
use avoidcert_check::{Board, Certificate, Claim, Construction, EdgeId, Entry, Form, Formula};
use avoidcert_check::{FormulaNode, Game, Graph, MoveId, NodeId, Outcome, Outlast, Proof};
use avoidcert_check::{Quantifier, Replay, ResidualStep, Rules, SecondSets, Statement, Step};
use avoidcert_check::{Symmetry, SymmetryId, Top, Vertex, ZoneNode};

/// Edits the statement or the proofs, once or a few times.
pub fn tampered(original: &Certificate, dice: &mut Dice) -> Certificate {
    let mut forged = original.clone();
    while forged == *original || dice.one_in(3) {
        match dice.below(16) {
            0..7 => statement(&mut forged.statement, forged.form, dice),
            7 if dice.one_in(8) && matches!(forged.statement, Statement::Single(_)) => {
                forged.form = Form::Full;
            }
            7 => list(&mut forged.proofs, dice),
            _ => match one_of(&mut forged.proofs, dice) {
                Some(Proof::Formula(nodes)) => formula_proof(nodes, dice),
                Some(Proof::Replay(proof)) => replay_proof(proof, dice),
                Some(Proof::Parts(top)) => top_of_parts(top, dice),
                Some(Proof::Zones(nodes)) => zone_proof(nodes, dice),
                Some(proof @ Proof::Residual(_)) => {
                    let Proof::Residual(bytes) = &*proof else { unreachable!() };
                    let mut steps = steps_of(bytes);
                    residual_proof(&mut steps, dice);
                    *proof = script_of_kind(&steps, bytes.is_clocked != dice.one_in(12));
                }
                _ => {}
            },
        }
    }
    forged
}

fn one_of<'a, T>(items: &'a mut [T], dice: &mut Dice) -> Option<&'a mut T> {
    items.get_mut(dice.below(items.len().max(1) as u32) as usize)
}

/// Drops, repeats or exchanges items, or cuts the list short.
fn list<T: Clone>(items: &mut Vec<T>, dice: &mut Dice) {
    if !items.is_empty() {
        let [i, j] = [(); 2].map(|()| dice.below(items.len() as u32) as usize);
        match dice.below(5) {
            0 | 1 => drop(items.remove(i)),
            2 => items.insert(j, items[i].clone()),
            3 => items.swap(i, j),
            _ => items.truncate(i.max(j)),
        }
    }
}

/// A nearby number: a taken vertex, a later node, the node itself, or one just out of range.
fn nudge(number: &mut u32, dice: &mut Dice) {
    let anywhere = dice.below(*number + 3);
    *number = dice.pick(&[number.saturating_sub(1), *number + 1, anywhere]);
}

fn nudge_one<const N: usize>(mut numbers: [&mut u32; N], dice: &mut Dice) {
    nudge(one_of(&mut numbers, dice).unwrap(), dice);
}

fn statement(statement: &mut Statement, form: Form, dice: &mut Dice) {
    match (statement, dice.below(4)) {
        (Statement::Pair([source, target]), 0) => std::mem::swap(source, target),
        (Statement::Reduction(_, construction), 0) => match construction {
            Construction::HGame(k, _) if dice.one_in(2) => nudge(k, dice),
            Construction::HGame(_, h0) => graph(h0, dice),
            _ => *construction = dice.construction(),
        },
        (Statement::Dominance(_, _, u, v), 0) => nudge_one([&mut u.0, &mut v.0], dice),
        (Statement::SimPolicy(points, ..), 0) => nudge(points, dice),
        (Statement::SimPolicy(.., won) | Statement::LegitimateOrder(_, won), 1) => *won = !*won,
        (Statement::SimPolicy(_, policy, _), _) => *policy = dice.pick(&POLICIES),
        (Statement::LegitimateOrder(given, _), _) => formula(given, dice),
        (Statement::Dominance(given, outcome, ..), _) => game(given, outcome, dice),
        (Statement::Pair([_, claim]), 1)
        | (
            Statement::Single(claim) | Statement::Pair([claim, _]) | Statement::Reduction(claim, _),
            _,
        ) => match claim {
            Claim::Formula(_, truth) if dice.one_in(5) => *truth = !*truth,
            Claim::Formula(given, _) => formula(given, dice),
            Claim::Game(given, outcome) if form == Form::Full => general_game(given, outcome, dice),
            Claim::Game(given, outcome) => game(given, outcome, dice),
        },
        (Statement::Unbeaten(_, player), 0) => *player = player.other(),
        (Statement::Unbeaten(given, _), _) => general_game(given, &mut Outcome::Draw, dice),
    }
}

fn formula(Formula { prefix, clauses }: &mut Formula, dice: &mut Dice) {
    let literal = one_of(prefix, dice).map_or(0, |bound| bound.1 as i32) * dice.pick(&[1, -1]);
    match (dice.below(8), one_of(prefix, dice), one_of(clauses, dice)) {
        (0, Some(bound), _) => bound.0 = dice.pick(&[Quantifier::ForAll, Quantifier::Exists]),
        (1, Some(bound), _) => nudge(&mut bound.1, dice),
        (2, ..) => list(prefix, dice),
        (3, _, Some(clause)) => list(clause, dice),
        (4, _, Some(clause)) => clause.push(literal),
        (5, _, Some(clause)) => one_of(clause, dice).into_iter().for_each(|l| *l = -*l),
        (6, ..) => clauses.push(vec![literal]),
        _ => list(clauses, dice),
    }
}

fn game(Game { board, rules }: &mut Game, outcome: &mut Outcome, dice: &mut Dice) {
    match (dice.below(8), board) {
        (0, _) => *outcome = dice.pick(&[Outcome::First, Outcome::Second, Outcome::Draw]),
        (1, _) => *rules = dice.pick(&RULES).into(),
        (choice, Board::Hypergraph(sets)) => {
            let [a, b] = [(); 2].map(|()| Vertex(dice.below(sets.vertices + 1)));
            match (choice, one_of(&mut sets.edges, dice)) {
                (2, _) => nudge(&mut sets.vertices, dice),
                (3, Some(edge)) => edge.push(a),
                (4, Some(edge)) => list(edge, dice),
                (5, _) => list(&mut sets.edges, dice),
                _ => sets.edges.push(vec![a, b]),
            }
        }
        (_, Board::Sim(points)) => nudge(points, dice),
        (2, board @ (Board::Domination(_) | Board::TotalDomination(_))) => {
            *board = match board.clone() {
                Board::Domination(given) => Board::TotalDomination(given),
                Board::TotalDomination(given) => Board::Domination(given),
                _ => unreachable!(),
            };
        }
        (_, Board::TotalDomination(given))
        | (2 | 3, Board::HGame(_, given) | Board::Ramsey(_, given))
        | (_, Board::Domination(given) | Board::HGame(given, _) | Board::Ramsey(given, _)) => {
            graph(given, dice);
        }
    }
}

fn general_game(given: &mut Game, outcome: &mut Outcome, dice: &mut Dice) {
    let Game { board, rules } = given;
    let vertex = Vertex(dice.below(7));
    match (dice.below(16), &mut rules.second_sets) {
        (0..4, _) => {
            let mut plain = Game { board: board.clone(), rules: Rules::AvoiderFirst };
            game(&mut plain, outcome, dice);
            *board = plain.board;
        }
        (4, Some(SecondSets::Listed(sets))) => list(sets, dice),
        (4, Some(SecondSets::Pattern(pattern))) => graph(pattern, dice),
        (5, own @ Some(_)) => *own = None,
        (6, _) if dice.one_in(2) => rules.first_holds.push(vertex),
        (6, _) => rules.second_holds.push(vertex),
        (7, _) => {
            let [first, second] = &mut rules.turns.bias;
            nudge_one([first, second], dice);
        }
        (8, _) => one_of(&mut rules.turns.opening, dice).into_iter().for_each(|q| nudge(q, dice)),
        (9, _) => rules.turns.limit.iter_mut().for_each(|limit| nudge(limit, dice)),
        (10, _) if !CONVENTIONS.contains(&rules.convention) || dice.one_in(3) => {
            rules.convention = dice.pick(&[&HITTING[..], &OFFERS].concat());
        }
        _ => {
            let setting = dice.pick(&SETTINGS);
            dice.vary(given, setting);
        }
    }
}

fn graph(graph: &mut Graph, dice: &mut Dice) {
    let [a, b] = [(); 2].map(|()| Vertex(dice.below(graph.vertices + 1)));
    match dice.below(6) {
        0 => nudge(&mut graph.vertices, dice),
        1 => graph.edges.push((a, b)),
        2 | 3 => graph.edges.push((a.min(b), a.max(b))),
        _ => list(&mut graph.edges, dice),
    }
}

fn formula_proof(nodes: &mut Vec<FormulaNode>, dice: &mut Dice) {
    let Some(node) = one_of(nodes, dice) else { return nodes.push(FormulaNode::Stop) };
    match (dice.below(6), &mut *node) {
        (0, _) => list(nodes, dice),
        (1, FormulaNode::Choose(_, value, _)) => *value = !*value,
        (1, &mut FormulaNode::Both(v, c, _)) => *node = FormulaNode::Choose(v, false, c),
        (2, &mut FormulaNode::Choose(v, _, c)) => *node = FormulaNode::Both(v, c, c),
        (2, FormulaNode::Both(_, c, d)) => std::mem::swap(c, d),
        (3, _) | (_, FormulaNode::Stop) => {
            *node = dice.pick(&[FormulaNode::Stop, FormulaNode::Falsify(0)])
        }
        (_, FormulaNode::Falsify(clause)) => nudge(clause, dice),
        (_, FormulaNode::Choose(v, _, c)) => nudge_one([v, &mut c.0], dice),
        (_, FormulaNode::Both(v, c, d)) => nudge_one([v, &mut c.0, &mut d.0], dice),
    }
}

fn replay_proof(Replay { symmetries, steps }: &mut Replay, dice: &mut Dice) {
    let Some(step) = one_of(steps, dice) else { return steps.push(Step::New(MoveId(0))) };
    match (dice.below(8), &mut *step) {
        (0 | 1, _) => list(steps, dice),
        (2, &mut Step::New(v)) => *step = Step::Seen(v, NodeId(dice.below(9)), SymmetryId(0)),
        (2, &mut Step::Seen(v, ..)) => *step = Step::New(v),
        (3 | 4, _) => match one_of(symmetries, dice) {
            Some(Symmetry::Given(images)) => list(images, dice),
            Some(Symmetry::Product(a, b)) => nudge_one([&mut a.0, &mut b.0], dice),
            None => {
                let order = 2 + dice.below(5);
                symmetries.push(Symmetry::Given(vertices(&dice.pick(&swaps(order)))));
            }
        },
        (_, Step::New(v)) => nudge(&mut v.0, dice),
        (_, Step::Seen(v, node, s)) => nudge_one([&mut v.0, &mut node.0, &mut s.0], dice),
    }
}

fn top_of_parts(Top { replay, parts }: &mut Top, dice: &mut Dice) {
    let other_name = one_of(parts, dice).map_or([0; 8], |part| part.name);
    match (dice.below(8), one_of(parts, dice)) {
        (0 | 1, Some(part)) => nudge_one([&mut part.node.0, &mut part.symmetry.0], dice),
        (2, Some(part)) => part.name = other_name,
        (3 | 4, _) => list(parts, dice),
        _ => replay_proof(replay, dice),
    }
}

pub fn zone_proof(nodes: &mut Vec<ZoneNode>, dice: &mut Dice) {
    let [a, b] = [(); 2].map(|()| Vertex(dice.below(6)));
    let (last, set) = (NodeId(nodes.len().max(1) as u32 - 1), EdgeId(dice.below(3)));
    let Some(node) = one_of(nodes, dice) else { return nodes.push(ZoneNode::Stop) };
    match (dice.below(10), &mut *node) {
        (0, _) => list(nodes, dice),
        (1, _) => nodes.push(ZoneNode::Pair(a, b, last)),
        (2, _) => nodes.push(ZoneNode::Branch(vec![Entry::Reply(a, last)])),
        (3, _) | (_, ZoneNode::Stop) => *node = dice.pick(&[ZoneNode::Stop, ZoneNode::Fill(set)]),
        (_, ZoneNode::Fill(set)) => nudge(&mut set.0, dice),
        (4 | 5, _) => {
            one_of(&mut children(node), dice).into_iter().for_each(|c| nudge(&mut c.0, dice))
        }
        (_, ZoneNode::Split(a, b, ..) | ZoneNode::Pair(a, b, _)) => {
            nudge_one([&mut a.0, &mut b.0], dice)
        }
        (6, ZoneNode::Branch(entries)) => list(entries, dice),
        (7, ZoneNode::Branch(entries)) => entries.push(Entry::Like(a)),
        (choice, ZoneNode::Branch(entries)) => match one_of(entries, dice) {
            Some(Entry::Reply(v, _) | Entry::Like(v)) if choice == 8 => nudge(&mut v.0, dice),
            Some(entry @ &mut Entry::Reply(v, _)) => *entry = Entry::Like(v),
            Some(entry @ &mut Entry::Like(v)) => *entry = Entry::Reply(v, NodeId(0)),
            None => {}
        },
        (_, ZoneNode::Sum(c, d)) => nudge_one([&mut c.0, &mut d.0], dice),
        (6 | 7, ZoneNode::Potential(listed)) => vertex_list(&mut listed.zone, dice),
        (8, ZoneNode::Potential(listed)) => list(&mut listed.sets, dice),
        (_, ZoneNode::Potential(listed)) => listed.sets.push(EdgeId(dice.below(4))),
    }
}

fn vertex_list(items: &mut Vec<Vertex>, dice: &mut Dice) {
    match (dice.below(3), one_of(items, dice)) {
        (0, Some(vertex)) => nudge(&mut vertex.0, dice),
        (1, Some(_)) => list(items, dice),
        _ => items.push(Vertex(dice.below(7))),
    }
}

fn vertex_lists(lists: &mut Vec<Vec<Vertex>>, dice: &mut Dice) {
    match (dice.below(3), one_of(lists, dice)) {
        (0, Some(items)) => vertex_list(items, dice),
        (1, Some(_)) => list(lists, dice),
        _ => lists.push(vec![Vertex(dice.below(7))]),
    }
}

fn pair_list(pairs: &mut Vec<(Vertex, Vertex)>, dice: &mut Dice) {
    match (dice.below(4), one_of(pairs, dice)) {
        (0, Some((a, b))) => nudge_one([&mut a.0, &mut b.0], dice),
        (1, Some((a, b))) => std::mem::swap(a, b),
        (2, Some(_)) => list(pairs, dice),
        _ => pairs.push((Vertex(dice.below(7)), Vertex(dice.below(7)))),
    }
}

fn outlast(Outlast { reserve, pairs, groups, splits }: &mut Outlast, dice: &mut Dice) {
    match dice.below(5) {
        0 => vertex_list(reserve, dice),
        1 => pair_list(pairs, dice),
        2 => vertex_lists(groups, dice),
        3 => list(splits, dice),
        _ => splits.push(dice.below(3)),
    }
}

pub fn residual_proof(steps: &mut Vec<ResidualStep>, dice: &mut Dice) {
    use ResidualStep::{Answers, Apart, Cases, Give, Keep, Lemma, Move, Offer, Pairs, Potential};
    use ResidualStep::{Refuge, Safe, Seen, Split, Sum, Win};
    let leaves = [
        Safe,
        Potential,
        Win,
        Refuge(vertices(&[0, 1])),
        Seen(NodeId(0), Vec::new()),
        Cases(Vec::new(), Vec::new()),
        Pairs(vec![(Vertex(0), Vertex(1))]),
        Apart(vec![vertices(&[0]), vertices(&[1, 2])]),
        Answers(vertices(&[0]), Vec::new()),
    ];
    let Some(step) = one_of(steps, dice) else { return steps.push(dice.pick(&leaves)) };
    match (dice.below(8), &mut *step) {
        (0, _) | (_, Keep) => list(steps, dice),
        (1, _) | (_, Safe | Potential | Win) => *step = dice.pick(&leaves),
        (2 | 3, Seen(game, _)) => nudge(&mut game.0, dice),
        (2..5, Cases(cases, _)) => vertex_lists(cases, dice),
        (_, Seen(_, pairs) | Cases(_, pairs) | Pairs(pairs)) => pair_list(pairs, dice),
        (_, Move(vertex)) => nudge(&mut vertex.0, dice),
        (2 | 3, Lemma(held, ..)) => vertex_list(held, dice),
        (4 | 5, Lemma(_, _, turns)) => *turns = dice.pick(&[None, Some(1), Some(3), Some(5)]),
        (_, Give(vertices) | Sum(vertices) | Refuge(vertices) | Lemma(_, vertices, _)) => {
            vertex_list(vertices, dice)
        }
        (_, Apart(sets)) => vertex_lists(sets, dice),
        (2..6, Split(_, [s, t])) => nudge_one([s, t], dice),
        (2..6, Answers(_, kept)) => vertex_list(kept, dice),
        (_, Split(vertices, _) | Offer(vertices) | Answers(vertices, _)) => {
            vertex_list(vertices, dice)
        }
        (_, ResidualStep::Outlast(plan)) => outlast(plan, dice),
    }
}

/// Changes, adds or removes one byte, or cuts the file short.
pub fn damaged(mut bytes: Vec<u8>, dice: &mut Dice) -> Vec<u8> {
    let place = dice.below(bytes.len() as u32) as usize;
    match dice.below(8) {
        0 => bytes.insert(place, dice.pick(&[0, 1, 251, 252, 253, 255])),
        1 => drop(bytes.remove(place)),
        2 => bytes.truncate(place),
        3 => bytes.push(0),
        4 => drop(bytes.splice(place..=place, [251, bytes[place], 0])),
        _ => bytes[place] ^= 1 << dice.below(3),
    }
    bytes
}
