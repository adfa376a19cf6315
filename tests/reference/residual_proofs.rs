//! Residual proofs, by trying the steps of `spec/residual.md` in a random order.

use super::general::General;
use super::random::Dice;
use super::random_rules::Setting;
use super::time::Time;
use avoidcert_check::{Game, NodeId, Outcome, Outlast, ResidualStep, Turns, Vertex};
use std::collections::HashSet;

/// A condition that the prover does not keep to. Family 0 is ours, and 1 is theirs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    /// The prover is content with a full board.
    NeverForces,
    SeenIgnoresFamily(usize),
    SeenIgnoresTurn,
    /// In avoidance, one board may fill before the other.
    SeenIgnoresFilling,
    LikeIgnoresFamily(usize),
    LikeBackwards,
    /// The prover's threats count though the opponent has one.
    IgnoresThreat,
    /// In avoidance, an opponent on a full board has no safe move.
    FullBoardWins,
    PotentialOfOneHalf,
    /// Sets that meet both parts are forgotten.
    SumCutsSets,
    /// Sets with one vertex of a pair are forgotten.
    HalfPairs,
    PublicReserve,
    ShortReserve,
    LooseGroups,
    NoMirror,
    NoSplits,
    SeenIgnoresQuota,
    SeenIgnoresOpening,
    SeenIgnoresDeadline,
    /// A feared set is dropped though there is just time for it.
    DropsTooSoon,
    /// The prover's threats count though the next claim is not the prover's.
    ThreatsAlwaysCount,
    /// These three are the conditions on the opponent's claims for `Pairs`, `Sum` and `Outlast`.
    AnyClaimsOwed,
    AnyOpening,
    AnyBiasOfTheirs,
    OutlastsAtAnyBias,
    /// The prover reckons with one more turn in which to force.
    OutlastsTooLate,
    /// The prover reckons with one more vertex a turn.
    PairsBeyondBias,
    PotentialBeyondBias,
    WinsWithoutThreat,
    ShortRefuge,
    UnsafeRefuge,
    LemmaIsNotCompared,
}

/// Sets as masks, in order, with none inside another.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Family(Vec<u64>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Residual {
    time: Time,
    free: u64,
    families: [Family; 2],
}

/// A step, and the games that it leads to.
type Attempt = (ResidualStep, Vec<Residual>);
type Pair = (Vertex, Vertex);

fn bit(vertex: Vertex) -> u64 {
    1 << vertex.0
}

fn members(mask: u64) -> Vec<Vertex> {
    (0..u64::BITS - mask.leading_zeros()).map(Vertex).filter(|&v| mask & bit(v) != 0).collect()
}

fn mask(vertices: &[Vertex]) -> u64 {
    vertices.iter().fold(0, |all, &v| all | bit(v))
}

fn both(&(a, b): &Pair) -> u64 {
    bit(a) | bit(b)
}

fn swapped(set: u64, pair: &Pair) -> u64 {
    if [0, both(pair)].contains(&(set & both(pair))) { set } else { set ^ both(pair) }
}

impl Family {
    fn new(sets: impl IntoIterator<Item = u64>) -> Family {
        let mut all: Vec<_> = sets.into_iter().collect();
        all.sort();
        all.dedup();
        let is_minimal = |&set: &u64| all.iter().all(|&other| other == set || other & !set != 0);
        Family(all.iter().copied().filter(is_minimal).collect())
    }

    fn covers(&self, held: u64) -> bool {
        self.0.iter().any(|set| set & !held == 0)
    }

    fn singles(&self) -> u64 {
        self.0.iter().filter(|set| set.is_power_of_two()).sum()
    }

    fn support(&self) -> u64 {
        self.0.iter().fold(0, |all, set| all | set)
    }

    fn only(&self, keeps: impl Fn(u64) -> bool) -> Family {
        Family(self.0.iter().copied().filter(|&set| keeps(set)).collect())
    }

    fn claimed(&self, taken: u64) -> Option<Family> {
        (!self.covers(taken)).then(|| Family::new(self.0.iter().map(|set| set & !taken)))
    }

    fn covers_all(&self, other: &Family, within: u64) -> bool {
        other.0.iter().all(|&set| set & !within != 0 || self.covers(set))
    }

    fn yields(&self, x: Vertex, y: Vertex) -> bool {
        self.0.iter().all(|&set| set & bit(x) == 0 || self.covers(swapped(set, &(x, y))))
    }

    /// The splits that refute it, using the pairs from number `next` on.
    fn refute(&self, pairs: &[Pair], next: usize) -> Option<Vec<u32>> {
        let &(a, b) = pairs.get(next)?;
        let mut splits = vec![next as u32];
        for rest in [a, b].into_iter().filter_map(|v| self.claimed(bit(v))) {
            splits.extend(rest.refute(pairs, next + 1)?);
        }
        Some(splits)
    }
}

impl Residual {
    fn after(&self, player: usize, taken: u64) -> Option<Residual> {
        let mut families = self.families.clone().map(|family| family.only(|set| set & taken == 0));
        families[player] = self.families[player].claimed(taken)?;
        Some(Residual { time: self.time, free: self.free & !taken, families })
    }

    fn against(&self, theirs: Family) -> Residual {
        Residual { families: [Family::default(), theirs], ..*self }
    }

    fn swapped(&self, pair: &Pair) -> Residual {
        let rename = |family: &Family| Family::new(family.0.iter().map(|&set| swapped(set, pair)));
        let families = self.families.each_ref().map(rename);
        Residual { time: self.time, free: swapped(self.free, pair), families }
    }

    fn safe(&self, player: usize) -> u64 {
        self.free & !self.families[player].singles()
    }

    fn has_dead_vertex(&self) -> bool {
        self.safe(0) | self.safe(1) != self.free
    }
}

struct Prover<'a> {
    rules: &'a General,
    player: usize,
    is_clocked: bool,
    first: Residual,
    makes: bool,
    forces: bool,
    order: u32,
    cheat: Option<Cheat>,
    dice: &'a mut Dice,
    steps: Vec<ResidualStep>,
    kept: Vec<Residual>,
    failed: HashSet<Residual>,
}

impl Prover<'_> {
    fn waives(&self, cheat: Cheat) -> bool {
        self.cheat == Some(cheat)
    }

    fn is_our_turn(&self, time: Time) -> bool {
        time.mover(self.rules) == Some(self.player)
    }

    fn is_their_turn(&self, time: Time) -> bool {
        time.mover(self.rules) == Some(1 - self.player)
    }

    /// Family 0 is ours, and 1 is theirs.
    fn bias(&self, family: usize) -> u32 {
        self.rules.rules.turns.bias[self.player ^ family]
    }

    fn at(&self, game: Residual, time: Time) -> Residual {
        let families = [0, 1].map(|family| {
            let is_hasty = self.waives(Cheat::DropsTooSoon) && family == usize::from(self.makes);
            let claims = time.claims_left(self.rules, self.player ^ family).unwrap_or(u32::MAX);
            game.families[family].only(|set| set.count_ones() + u32::from(is_hasty) <= claims)
        });
        Residual { time, families, ..game }
    }

    fn after_a_claim(&self, game: &Residual, family: usize, taken: u64) -> Option<Residual> {
        Some(self.at(game.after(family, taken)?, game.time.next(self.rules)))
    }

    fn has_single_claims(&self, time: Time) -> bool {
        self.is_their_turn(time)
            && (time.owed(self.rules) == 1 || self.waives(Cheat::AnyClaimsOwed))
            && (time.opening_to_come(self.rules) == 0 || self.waives(Cheat::AnyOpening))
            && (self.bias(1) == 1 || self.waives(Cheat::AnyBiasOfTheirs))
    }

    fn can_outlast(&self, time: Time) -> bool {
        self.has_single_claims(time) && (self.bias(0) == 1 || self.waives(Cheat::OutlastsAtAnyBias))
    }

    fn is_as_timely(&self, time: Time, known: Time) -> bool {
        let rules = self.rules;
        let [here, there] = [time, known].map(|time| time.turns_left().unwrap_or(u32::MAX));
        let is_in_time = if self.forces { here >= there } else { here <= there };
        let is_as_opened = time.opening_to_come(rules) == known.opening_to_come(rules);
        (rules.mover(time.turn) == rules.mover(known.turn) || self.waives(Cheat::SeenIgnoresTurn))
            && (time.owed(rules) == known.owed(rules) || self.waives(Cheat::SeenIgnoresQuota))
            && (is_as_opened || self.waives(Cheat::SeenIgnoresOpening))
            && (is_in_time || self.waives(Cheat::SeenIgnoresDeadline))
    }

    fn subset(&mut self, set: u64) -> u64 {
        mask(&Vec::from_iter(members(set).into_iter().filter(|_| self.dice.one_in(2))))
    }

    fn some_pairs(&mut self, among: u64) -> Vec<Pair> {
        let shuffled = self.dice.shuffled(members(among));
        let count = self.dice.below(among.count_ones() / 2 + 2) as usize;
        shuffled.chunks_exact(2).take(count).map(|pair| (pair[0], pair[1])).collect()
    }

    fn is_as_good(&self, game: &Residual, known: &Residual) -> bool {
        let is_as_good_for = |player: usize| {
            let (more, less) = if player == 0 { (game, known) } else { (known, game) };
            let (here, there) = (&more.families[player], &less.families[player]);
            let safe = less.safe(player);
            match self.makes {
                true => here.covers_all(there, u64::MAX),
                false => safe & !more.safe(player) == 0 && there.covers_all(here, safe),
            }
        };
        let fills = game.free == known.free || (game.has_dead_vertex() && known.has_dead_vertex());
        self.is_as_timely(game.time, known.time)
            && (self.makes || fills || self.waives(Cheat::SeenIgnoresFilling))
            && (0..2).all(|p| is_as_good_for(p) || self.waives(Cheat::SeenIgnoresFamily(p)))
    }

    fn seen(&mut self, game: &Residual) -> Option<Attempt> {
        for number in (0..self.kept.len()).rev().take(6) {
            let (mut known, mut swaps) = (self.kept[number].clone(), Vec::new());
            for _ in 0..4 {
                if self.is_as_good(game, &known) {
                    return Some((ResidualStep::Seen(NodeId(number as u32), swaps), Vec::new()));
                }
                let [a, b] = [known.free & !game.free, game.free & !known.free].map(|only| {
                    let any = Vertex(self.dice.below(self.order));
                    members(only).pop().unwrap_or(any)
                });
                swaps.push((a, b));
                known = known.swapped(&(a, b));
            }
        }
        None
    }

    fn is_like(&self, game: &Residual, d: Vertex, v: Vertex) -> bool {
        let (x, y) = if self.makes != self.waives(Cheat::LikeBackwards) { (d, v) } else { (v, d) };
        (0..2).all(|p| game.families[p].yields(x, y) || self.waives(Cheat::LikeIgnoresFamily(p)))
    }

    fn open(&self, game: &Residual) -> Option<u64> {
        let [ours, theirs] = &game.families;
        if !self.makes {
            return (game.free != 0 || self.waives(Cheat::FullBoardWins)).then(|| game.safe(1));
        }
        let we_reply = self.is_our_turn(game.time.next(self.rules));
        let threats_count = we_reply || self.waives(Cheat::ThreatsAlwaysCount);
        let open = match if threats_count { ours.singles().count_ones() } else { 0 } {
            0 => Some(ours.support() | theirs.support()).filter(|&open| open != 0),
            1 => Some(ours.singles()),
            _ => Some(0),
        };
        open.filter(|_| theirs.singles() == 0 || self.waives(Cheat::IgnoresThreat))
    }

    /// With `merges`, a case may have several vertices.
    fn cases(&mut self, game: &Residual, merges: bool) -> Option<Attempt> {
        let (mut cases, mut likes) = (Vec::<Vec<Vertex>>::new(), Vec::new());
        for d in self.dice.shuffled(members(self.open(game)?)) {
            let like = cases.iter().flatten().copied().find(|&v| self.is_like(game, d, v));
            match (like, cases.last_mut()) {
                (Some(v), _) if !self.dice.one_in(3) => likes.push((d, v)),
                (_, Some(case)) if merges && self.dice.one_in(2) => case.push(d),
                _ => cases.push(vec![d]),
            }
        }
        let games = cases.iter().map(|case| self.after_a_claim(game, 1, mask(case)));
        let games = games.collect::<Option<_>>()?;
        Some((ResidualStep::Cases(cases, likes), games))
    }

    fn groups(&mut self, theirs: &Family, among: u64) -> Vec<Vec<Vertex>> {
        let mut groups = Vec::<Vec<Vertex>>::new();
        for v in self.dice.shuffled(members(among)) {
            let fits =
                |&w: &Vertex| theirs.covers(both(&(v, w))) || self.waives(Cheat::LooseGroups);
            match groups.iter_mut().find(|group| group.iter().all(fits)) {
                Some(group) => group.push(v),
                None => groups.push(vec![v]),
            }
        }
        groups
    }

    fn outlast(&mut self, game: &Residual) -> Option<Attempt> {
        let [ours, theirs] = &game.families;
        let pairs = self.some_pairs(game.free);
        let paired: u64 = pairs.iter().map(both).sum();
        let public = if self.waives(Cheat::PublicReserve) { self.subset(game.free) } else { 0 };
        let reserve = (theirs.singles() | public) & !paired & !self.subset(ours.support());
        let mut groups = self.groups(theirs, game.safe(1) & !paired & !reserve);
        let moves = groups.len();
        groups.retain(|group| group.len() > 1);
        let is_harmless = |&set: &u64| {
            let partners = pairs.iter().fold(set & paired, swapped);
            set & !(reserve | paired) != 0
                || pairs.iter().any(|pair| both(pair) & !set == 0)
                || theirs.covers(partners)
        };
        let spare = usize::from(self.waives(Cheat::ShortReserve));
        (moves <= reserve.count_ones() as usize + spare).then_some(())?;
        (ours.0.iter().all(is_harmless) || self.waives(Cheat::NoMirror)).then_some(())?;
        let longest_play = game.free.count_ones().min(2 * (moves + pairs.len()) as u32 + 1);
        let grace = u32::from(self.waives(Cheat::OutlastsTooLate));
        let is_late = game.time.turns_left().is_some_and(|left| left + grace < longest_play);
        (!self.forces || !is_late).then_some(())?;
        let may_fill = game.free.count_ones() as usize <= 2 * (moves + pairs.len());
        let needs_splits = self.forces && may_fill && !self.waives(Cheat::NoSplits);
        let splits = if needs_splits { theirs.refute(&pairs, 0)? } else { Vec::new() };
        let plan = Outlast { reserve: members(reserve), pairs, groups, splits };
        Some((ResidualStep::Outlast(plan), Vec::new()))
    }

    fn give(&mut self, game: &Residual) -> Option<Attempt> {
        let given = self.subset(game.free) & self.subset(game.free);
        let next = game.after(1, given).filter(|_| given != 0)?;
        Some((ResidualStep::Give(members(given)), vec![next]))
    }

    fn pairs(&mut self, game: &Residual) -> Option<Attempt> {
        let rounds = self.bias(0) + u32::from(self.waives(Cheat::PairsBeyondBias));
        let support = game.families[1].support();
        let pairs = Vec::from_iter((0..rounds).flat_map(|_| self.some_pairs(support)));
        let enough = if self.waives(Cheat::HalfPairs) { 1 } else { 2 };
        let survives = |set: u64| pairs.iter().all(|pair| (both(pair) & set).count_ones() < enough);
        let rest = game.against(game.families[1].only(survives));
        let next = rest.after(1, pairs.iter().fold(0, |all, pair| all | both(pair)))?;
        (!pairs.is_empty()).then(|| (ResidualStep::Pairs(pairs), vec![next]))
    }

    fn sum(&mut self, game: &Residual) -> Option<Attempt> {
        let theirs = &game.families[1];
        let seed = *self.dice.shuffled(&theirs.0).first()?;
        let part = theirs.only(|set| set & seed != 0).support();
        let parts = [theirs.only(|set| set & !part == 0), theirs.only(|set| set & part == 0)];
        let is_whole = parts[0].0.len() + parts[1].0.len() == theirs.0.len();
        let applies = parts[0] != *theirs && (is_whole || self.waives(Cheat::SumCutsSets));
        applies.then(|| (ResidualStep::Sum(members(part)), parts.map(|f| game.against(f)).into()))
    }

    fn potential(&self, theirs: &Family) -> Option<Attempt> {
        // In units of base^-12, since no set here is larger.
        let base = u64::from(self.bias(0)) + 1 + u64::from(self.waives(Cheat::PotentialBeyondBias));
        let sum: u64 = theirs.0.iter().map(|set| base.pow(12 - set.count_ones())).sum();
        let is_low = sum < base.pow(11) + u64::from(self.waives(Cheat::PotentialOfOneHalf));
        is_low.then(|| (ResidualStep::Potential, Vec::new()))
    }

    fn win(&self, game: &Residual) -> Option<Attempt> {
        let wins = game.families[0].singles() != 0 || self.waives(Cheat::WinsWithoutThreat);
        (wins && self.is_clocked).then(|| (ResidualStep::Win, Vec::new()))
    }

    fn refuge(&mut self, game: &Residual) -> Option<Attempt> {
        let claims =
            game.time.claims_left(self.rules, 0)? + game.time.claims_left(self.rules, 1)?;
        let refuge = self.subset(game.free) | self.subset(game.free);
        let lasts = claims <= refuge.count_ones() + u32::from(self.waives(Cheat::ShortRefuge));
        let is_safe = !game.families[0].covers(refuge) || self.waives(Cheat::UnsafeRefuge);
        (lasts && is_safe).then(|| (ResidualStep::Refuge(members(refuge)), Vec::new()))
    }

    /// The zone is smaller than the free vertices, so that lemmas cannot follow each other for ever.
    fn lemma(&mut self, game: &Residual) -> Option<Attempt> {
        let held = self.subset(self.first.free & !game.free);
        let zone = game.free & !bit(*self.dice.shuffled(members(game.free)).first()?);
        let turns = self.dice.pick(&[game.time.turns_left(), None, Some(1), Some(3), Some(5)]);
        let cut = self.first.after(1, self.first.free & !held & !zone)?.after(0, held)?;
        let lemma = self.at(cut, Time::after_the_opening(self.rules, self.player, turns));
        let applies = self.is_as_good(game, &lemma) || self.waives(Cheat::LemmaIsNotCompared);
        applies.then(|| (ResidualStep::Lemma(members(held), members(zone), turns), vec![lemma]))
    }

    fn shortcuts_in_making(&mut self, game: &Residual, is_safe: bool) -> Vec<Option<Attempt>> {
        let mut shortcuts = vec![self.give(game)];
        if self.is_their_turn(game.time) {
            shortcuts.push(self.cases(game, true));
        }
        if self.is_our_turn(game.time) && self.forces && self.is_clocked {
            shortcuts.extend([(); 2].map(|()| self.lemma(game)));
        }
        if self.has_single_claims(game.time) && !self.forces && !is_safe {
            shortcuts.extend([self.pairs(game), self.sum(game), self.potential(&game.families[1])]);
        }
        shortcuts
    }

    fn shortcuts_in_avoidance(&mut self, game: &Residual) -> Vec<Option<Attempt>> {
        let mut shortcuts = Vec::new();
        if self.can_outlast(game.time) {
            shortcuts.extend([(); 3].map(|()| self.outlast(game)));
        }
        if !self.forces {
            shortcuts.push(self.refuge(game));
        }
        shortcuts
    }

    /// Some shortcuts, and then steps that are enough by themselves.
    fn attempts(&mut self, game: &Residual) -> Vec<Attempt> {
        let is_safe = !self.forces && game.families[usize::from(self.makes)].0.is_empty();
        let mut shortcuts = vec![self.seen(game)];
        shortcuts.extend(match self.makes {
            true => self.shortcuts_in_making(game, is_safe),
            false => self.shortcuts_in_avoidance(game),
        });
        let mut attempts = self.dice.shuffled(shortcuts);
        attempts.push(is_safe.then(|| (ResidualStep::Safe, Vec::new())));
        if self.is_our_turn(game.time) {
            attempts.push(self.win(game).filter(|_| self.makes));
            for v in self.dice.shuffled(members(game.free)) {
                let next = self.after_a_claim(game, 0, bit(v));
                attempts.push(next.map(|next| (ResidualStep::Move(v), vec![next])));
            }
        } else if self.is_their_turn(game.time) {
            attempts.push(self.cases(game, false));
        }
        attempts.into_iter().flatten().collect()
    }

    fn prove(&mut self, game: &Residual) -> bool {
        if self.failed.contains(game) {
            return false;
        }
        let (steps, kept) = (self.steps.len(), self.kept.len());
        for (step, games) in self.attempts(game) {
            let keeps = !self.dice.one_in(3);
            self.steps.extend(keeps.then_some(ResidualStep::Keep));
            let is_lemma = matches!(step, ResidualStep::Lemma(..));
            self.steps.push(step);
            if games.iter().all(|next| self.prove(next)) {
                self.kept.extend(games.into_iter().filter(|_| is_lemma));
                self.kept.extend(keeps.then(|| game.clone()));
                return true;
            }
            self.steps.truncate(steps);
            self.kept.truncate(kept);
        }
        self.failed.insert(game.clone());
        false
    }
}

/// No set may be complete. The turns must be plain unless the proof is clocked.
pub fn prove(
    game: &Game,
    (outcome, prover): (Outcome, usize),
    is_clocked: bool,
    cheat: Option<Cheat>,
    dice: &mut Dice,
) -> Option<Vec<ResidualStep>> {
    let game = General::new(game)?;
    let held = game.start.held;
    let family = |player: usize| {
        let open = game.sets[player].iter().filter(|&set| set & held[1 - player] == 0);
        Family::new(open.map(|set| set & !held[player]))
    };
    let first = Residual {
        time: Time { turn: 0, taken: 0, end: game.rules.turns.limit },
        free: ((1 << game.vertices) - 1) & !held[0] & !held[1],
        families: [prover, 1 - prover].map(family),
    };
    let mut search = Prover {
        rules: &game,
        player: prover,
        is_clocked,
        first: first.clone(),
        makes: game.makes,
        forces: game.if_run_out != outcome && cheat != Some(Cheat::NeverForces),
        order: game.vertices,
        cheat,
        dice,
        steps: Vec::new(),
        kept: Vec::new(),
        failed: HashSet::new(),
    };
    let first = search.at(first.clone(), first.time);
    search.first = first.clone();
    search.prove(&first).then_some(search.steps)
}

/// A game that a residual proof of this kind can settle.
pub fn some_game(dice: &mut Dice, most_vertices: u32, is_clocked: bool) -> Game {
    if is_clocked { clocked_game(dice, most_vertices) } else { plain_game(dice, most_vertices) }
}

/// Any turns but monotone ones, and no set complete.
fn clocked_game(dice: &mut Dice, most_vertices: u32) -> Game {
    loop {
        let mut game = dice.general_game(most_vertices);
        game.rules.turns.monotone = false;
        for setting in [Setting::Opening, Setting::Bias, Setting::Limit] {
            if dice.one_in(4) {
                dice.vary(&mut game, setting);
            }
        }
        let rules = General::new(&game).unwrap();
        if !(0..2).any(|player| rules.holds_a_set(rules.start.held, player)) {
            return game;
        }
    }
}

/// Plain turns, no set complete, and none that the mover can make at once.
fn plain_game(dice: &mut Dice, most_vertices: u32) -> Game {
    loop {
        let mut game = dice.general_game(most_vertices);
        let second_to_move = game.rules.turns.second_to_move;
        game.rules.turns = Turns::default();
        game.rules.turns.second_to_move = second_to_move;
        let rules = General::new(&game).unwrap();
        let is_decided = |held| (0..2).any(|player| rules.holds_a_set(held, player));
        let completes = |&number: &u32| is_decided(rules.after(rules.start, number).held);
        let is_won = rules.makes && rules.moves(rules.start).iter().any(completes);
        if !is_decided(rules.start.held) && !is_won {
            return game;
        }
    }
}
