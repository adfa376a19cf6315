//! An outline as text, in which the moves that get the same answer are one case.

use super::outline::{Branch, Outline};
use super::reason::Pairing;
use super::turn::{Origin, Turn};
use crate::runtime::text::capitalised;
use indexmap::IndexMap;
use itertools::Itertools;
use std::fmt;
use std::hash::Hash;

/// A case of more moves than this is given as "any other move", where that is exact.
const LONGEST_LIST: usize = 12;

/// What the branches of one case have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Answer<'a> {
    /// The position that they lead to, up to symmetry.
    Node(u32),
    Partner(Pairing, Option<&'a str>),
    Replies(Vec<&'a str>, Option<&'a str>),
    /// Nothing: the branch with this number goes on in a way of its own.
    Alone(usize),
}

struct Case<'a> {
    answer: Answer<'a>,
    branches: Vec<usize>,
    /// What to call its moves, in place of a list.
    title: Option<&'static str>,
}

/// The items by their keys, in the order in which the keys first occur.
fn grouped<K: Eq + Hash, T>(items: impl Iterator<Item = (K, T)>) -> IndexMap<K, Vec<T>> {
    let mut groups = IndexMap::<K, Vec<T>>::new();
    items.for_each(|(key, item)| groups.entry(key).or_default().push(item));
    groups
}

impl Branch {
    fn replies(&self) -> &[Turn] {
        &self.moves[1..]
    }

    fn reply_names(&self) -> Vec<&str> {
        self.replies().iter().map(|turn| turn.name.as_str()).collect()
    }
}

struct Tree<'a> {
    branches: &'a [Branch],
    children: Vec<Vec<usize>>,
}

impl<'a> Tree<'a> {
    fn new(branches: &'a [Branch]) -> Tree<'a> {
        let mut children = vec![Vec::new(); branches.len()];
        for (number, branch) in branches.iter().enumerate() {
            if let Some(parent) = branch.parent {
                children[parent].push(number);
            }
        }
        Tree { branches, children }
    }

    fn own_answer(&self, number: usize) -> Answer<'a> {
        let branch = &self.branches[number];
        match (branch.replies(), branch.result.as_deref()) {
            _ if !self.children[number].is_empty() => Answer::Alone(number),
            (&[Turn { origin: Origin::Partner { pairing, .. }, .. }, ..], result) => {
                Answer::Partner(pairing, result)
            }
            (_, result) => Answer::Replies(branch.reply_names(), result),
        }
    }

    /// Symmetric branches stay together, unless one reply serves them all and may serve others.
    fn cases(&self, parent: usize) -> Vec<Case<'a>> {
        let class = |&number: &usize| {
            (self.branches[number].class.map_or(Answer::Alone(number), Answer::Node), number)
        };
        let classes = grouped(self.children[parent].iter().map(class));
        let answers = classes.into_iter().map(|(class, numbers)| {
            let own = numbers.iter().map(|&number| self.own_answer(number)).all_equal_value();
            (own.unwrap_or(class), numbers)
        });
        let case = |(answer, classes): (_, Vec<Vec<usize>>)| Case {
            answer,
            branches: classes.into_iter().flatten().sorted().collect(),
            title: None,
        };
        let mut cases = grouped(answers).into_iter().map(case).collect_vec();
        if self.branches[parent].is_exhausted {
            put_longest_last(&mut cases);
        }
        cases
    }

    fn lines(&self, Case { answer, branches, title }: &Case) -> Vec<String> {
        let branches = branches.iter().map(|&number| &self.branches[number]).collect_vec();
        let first = branches[0];
        let mut lines = match answer {
            Answer::Partner(pairing, _) if branches.len() > 1 => {
                let (claimed, reply) = match pairing {
                    Pairing::Needed if first.replies().len() > 1 => {
                        ("any vertex of a pair", "its partners, and any others that are due")
                    }
                    Pairing::Needed => ("any vertex of a pair", "its partner"),
                    Pairing::Spare => ("any vertex that does not matter", "another of those"),
                };
                let [opponent, prover] = [0, 1].map(|place| first.moves[place].mover());
                vec![format!("{opponent} {claimed}"), format!("{prover} {reply}")]
            }
            Answer::Replies(..) if branches.len() > 1 => with_one_reply(&branches, *title),
            _ => first.moves.iter().map(Turn::to_string).collect(),
        };
        lines.extend(result_line(first));
        if let Answer::Node(_) = answer {
            let line = |branch: &&Branch| branch.moves.iter().map(|turn| &turn.name).join(" ");
            let others = branches[1..].iter().map(line).join(", ");
            lines.push(format!("By symmetry, the same after {others}"));
        }
        lines
    }
}

/// The cases must cover every move.
fn put_longest_last(cases: &mut Vec<Case>) {
    let length = |case: &Case| match case.answer {
        Answer::Replies(..) => case.branches.len(),
        _ => 0,
    };
    if let Some(place) = cases.iter().map(length).position_max()
        && length(&cases[place]) > LONGEST_LIST
    {
        let longest = cases.remove(place);
        let title = if cases.is_empty() { "any move" } else { "any other move" };
        cases.push(Case { title: Some(title), ..longest });
    }
}

fn with_one_reply(branches: &[&Branch], title: Option<&str>) -> Vec<String> {
    let claimed = |branches: &[&Branch]| branches.iter().map(|it| &it.moves[0].name).join(" ");
    let moves = title.map_or_else(|| format!("any of {}", claimed(branches)), String::from);
    let mut lines = vec![format!("{} {moves}", branches[0].moves[0].mover())];
    for (place, reply) in branches[0].replies().iter().enumerate() {
        let reason =
            |branch: &Branch| branch.replies()[place].reason().unwrap_or_default().to_owned();
        let reasons = grouped(branches.iter().map(|&branch| (reason(branch), branch)));
        if reasons.len() == 1 {
            lines.push(reply.to_string());
            continue;
        }
        lines.push(format!("{} {}", reply.mover(), reply.name));
        lines.extend(
            reasons.iter().map(|(reason, some)| format!("  after {}: {reason}", claimed(some))),
        );
    }
    lines
}

fn result_line(branch: &Branch) -> Option<String> {
    branch.result.as_ref().map(|result| format!("= {}", capitalised(result)))
}

impl fmt::Display for Outline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (tree, root) = (Tree::new(&self.branches), &self.branches[0]);
        let opening = root.moves.iter().map(Turn::to_string).chain(result_line(root));
        opening.into_iter().try_for_each(|line| writeln!(f, "{line}"))?;
        // A forced line stays in its column, so that long ones do not run off the screen.
        let below = |parent: usize, column: usize| {
            let forks = tree.children[parent].len() > 1;
            let column = column + 2 * usize::from(forks);
            tree.cases(parent).into_iter().rev().map(move |case| (case, column, forks))
        };
        let mut pending = below(0, 0).collect_vec();
        while let Some((case, column, forks)) = pending.pop() {
            for (place, line) in tree.lines(&case).into_iter().enumerate() {
                writeln!(f, "{:>column$}{line}", if forks && place == 0 { "- " } else { "" })?;
            }
            pending.extend(below(case.branches[0], column));
        }
        Ok(())
    }
}
