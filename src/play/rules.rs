//! The rules of a strategy's game, and what its opponent is to try, in words.

use super::strategy::Strategy;
use crate::game::{Convention, Player, Restriction, words};
use crate::runtime::text::{capitalised, counted};
use avoidcert_check::{Board, Claim, Game};
use itertools::{Itertools, chain};

const OF_A_FORMULA: &str = "The variables are set in order, the universal ones by Falsifier and the \
    existential ones by Satisfier. X1 makes variable 1 true, and ~X1 makes it false. Satisfier wins if \
    every clause is satisfied, and Falsifier if one is false.";

impl Strategy<'_> {
    pub fn rules_in_words(&self) -> String {
        let Claim::Game(game, _) = &self.claim else { return OF_A_FORMULA.into() };
        let sentences = chain![self.turns(), [self.ending()], self.sets(game), self.restriction()];
        sentences.map(|sentence| capitalised(&sentence) + ".").join(" ")
    }

    pub fn opponents_aim(&self) -> String {
        let (convention, opponent) = (self.arena.setup.convention, self.prover.other());
        let [you, prover] = [opponent, self.prover].map(|player| self.arena.player(player));
        let Claim::Game(game, _) = &self.claim else {
            let aim = ["make a clause false", "satisfy every clause"][opponent];
            return format!(
                "You are {you}: try to {aim}. The certificate shows that {prover} wins."
            );
        };
        let both_have_sets = self.holders().count() == 2;
        let first = if both_have_sets { " first" } else { "" };
        let aim = match (self.holders().contains(&opponent), convention.makes()) {
            (true, _) if convention.hits() => format!("hit every set{first}"),
            (false, _) if convention.hits() => format!("stop {prover} from hitting every set"),
            (true, true) => format!("complete a winning set{first}"),
            (false, true) => format!("stop {prover} from completing a winning set"),
            (true, false) if both_have_sets => {
                format!("make {prover} complete a losing set before you do")
            }
            (true, false) => "avoid every losing set".into(),
            (false, false) => format!("make {prover} complete a losing set"),
        };
        let shown = match self.is_losing_line() {
            true => "one line of play on which you can".into(),
            false => format!("that {}", words::goal(game, convention, self.goal())),
        };
        format!("You are {you}: try to {aim}. The certificate shows {shown}.")
    }

    /// What the players claim: one of them, and several.
    pub fn claimed_nouns(&self) -> [&'static str; 2] {
        match &self.claim {
            Claim::Formula(..) => ["literal", "literals"],
            Claim::Game(Game { board: Board::Sim(_) | Board::Ramsey(..), .. }, _) => {
                ["edge", "edges"]
            }
            Claim::Game(..) => ["vertex", "vertices"],
        }
    }

    /// The players who have sets. In many races only the first has.
    fn holders(&self) -> impl Iterator<Item = Player> {
        let setup = &self.arena.setup;
        let has_none = |player| setup.families.len() > 1 && setup.sets_of(player).is_empty();
        Player::BOTH
            .into_iter()
            .filter(move |&it| setup.convention.gives_sets_to(it) && !has_none(it))
    }

    fn turns(&self) -> Vec<String> {
        let (setup, [one, many]) = (&self.arena.setup, self.claimed_nouns());
        let (turns, name) = (&setup.turns, |player| self.arena.player(player));
        if let Convention::Offers { client_makes } = setup.convention {
            let offered = u64::from(turns.bias[Player::WAITER]) + 1;
            let most = if client_makes && offered > 2 { "up to " } else { "" };
            let limit = turns.limit.map(|limit| counted(limit as usize, "round", "rounds"));
            let round = format!(
                "in each round Waiter offers {most}{offered} free {many}. Client keeps one, and Waiter gets the rest"
            );
            return chain![[round], limit.map(|limit| format!("play stops after {limit}"))]
                .collect();
        }
        let (starter, other) = (setup.start.clock.mover, setup.start.clock.mover.other());
        let quota = |player: Player| counted(turns.bias[player] as usize, one, many);
        let mut sentences = vec![match turns.bias {
            [1, 1] => format!(
                "the players take turns to claim a free {one}, and {} starts",
                name(starter)
            ),
            _ => format!(
                "in turn, {} claims {} and {} claims {}",
                name(starter),
                quota(starter),
                name(other),
                quota(other)
            ),
        }];
        if !turns.opening.is_empty() {
            let quotas = turns.opening.iter().join(", ");
            sentences.push(format!("the opening turns take these numbers instead: {quotas}"));
        }
        sentences.extend(turns.monotone.then(|| "a turn may take more".into()));
        let limit = turns.limit.map(|limit| counted(limit as usize, "turn", "turns"));
        sentences
            .extend(limit.map(|limit| format!("play stops after {limit}, counting both players’")));
        sentences
    }

    fn ending(&self) -> String {
        let setup = &self.arena.setup;
        let what = match setup.convention.hits() {
            true => format!("some {} of every set", self.claimed_nouns()[0]),
            false => format!("a whole {}", self.set_noun()),
        };
        let own = if setup.families.len() > 1 { " of their own" } else { "" };
        let [result, opposite] =
            if setup.convention.makes() { ["wins", "loses"] } else { ["loses", "wins"] };
        // Holding out until a deadline is not always a win.
        let otherwise = match setup.convention {
            convention if setup.turns.limit.is_some() || convention == Convention::Race => {
                String::new()
            }
            convention if convention.has_draws() => ". If nobody does, it is a draw".into(),
            _ => format!(", and {opposite} otherwise"),
        };
        match self.holders().exactly_one() {
            Ok(holder) => {
                format!("{} {result} on holding {what}{otherwise}", self.arena.player(holder))
            }
            Err(_) => format!("whoever first holds {what}{own} {result}{otherwise}"),
        }
    }

    fn sets(&self, game: &Game) -> Option<String> {
        let sets = match game.board {
            Board::Hypergraph(_) => return None,
            Board::Sim(_) => "the triangles",
            Board::Ramsey(..) | Board::HGame(..) => "the copies of the pattern",
            Board::Domination(_) => {
                "the closed neighbourhoods: each is a vertex with its neighbours"
            }
            Board::TotalDomination(_) => {
                "the open neighbourhoods: each is the neighbours of a vertex"
            }
        };
        let whose = if game.rules.second_sets.is_some() { "first player’s " } else { "" };
        Some(format!("the {whose}{}s are {sets}", self.set_noun()))
    }

    fn restriction(&self) -> Option<String> {
        Some(match self.arena.restriction()? {
            Restriction::LegitimateOrder => {
                "the vertices are claimed in order, but for a choice between each x and its ~x"
                    .into()
            }
            Restriction::Defers { player, u, v } => {
                let (player, names) = (self.arena.player(player), &self.names);
                format!("{player} does not claim {} while {} is free", &names[v], &names[u])
            }
        })
    }
}
