//! Writes a win as a residual proof, following the game as the checker will see it.

use super::board::{Board, Position};
use super::mask::Mask;
use super::threats::Line;
use super::wins::{Case, How, WinId, Wins};
use crate::game::group::{Permutation, compose, identity};
use crate::runtime::error::Result;
use crate::runtime::limits::Pace;
use crate::solve::residual::draft::{Tag, push_number};
use crate::solve::residual::make::timing::Timing;
use crate::solve::residual::stitch::SeenWriter;
use avoidcert_check::Script;
use itertools::Itertools;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
struct Game<'a, const W: usize> {
    position: Position<W>,
    /// The attacker's single vertices.
    singles: Mask<W>,
    timing: Timing<'a>,
}

struct Writer<'a, const W: usize> {
    board: &'a Board<W>,
    wins: &'a Wins<W>,
    script: Script,
    /// How often each win is needed, among those that may be kept.
    uses: FxHashMap<WinId, u32>,
    /// The number of each kept win, and the real vertices that its zone had.
    kept: FxHashMap<WinId, (u32, Vec<u16>)>,
    seen: SeenWriter,
    pace: Pace<'a>,
}

/// The proof goes on from `script`, which has given the defender every other vertex of a set.
pub(super) fn script<const W: usize>(
    script: Script,
    board: &Board<W>,
    wins: &Wins<W>,
    win: WinId,
    timing: Timing,
    pace: Pace,
) -> Result<Script> {
    let seen = SeenWriter::new(board.real.iter().max().map_or(0, |&last| usize::from(last) + 1));
    let (uses, kept) = Default::default();
    let mut writer = Writer { board, wins, script, uses, kept, seen, pace };
    writer.count_uses(win, timing);
    writer.prove(win, &identity(board.order()), writer.game(Position::START, timing))?;
    Ok(writer.script)
}

impl<const W: usize> Writer<'_, W> {
    fn count_uses(&mut self, id: WinId, timing: Timing) {
        let how = &self.wins[id].how;
        if timing.begins_an_attack() && matches!(how, How::Move(..)) {
            let uses = self.uses.entry(id).or_default();
            *uses += 1;
            if *uses > 1 {
                return;
            }
        }
        match how {
            How::Threats(_) => {}
            How::Move(_, next) => self.count_uses(*next, timing.next()),
            How::Cases(cases) => {
                cases.iter().for_each(|case| self.count_uses(case.win, timing.next()))
            }
            How::Image(of, _) => self.count_uses(*of, timing),
        }
    }

    fn game<'t>(&self, position: Position<W>, timing: Timing<'t>) -> Game<'t, W> {
        Game { position, singles: position.singles(&self.board.attacker.all), timing }
    }

    fn number(&mut self, number: usize) {
        push_number(&mut self.script.bytes, number as u32);
    }

    fn tag(&mut self, tag: Tag) {
        self.script.is_clocked |= matches!(tag, Tag::Win | Tag::Lemma);
        self.number(tag as usize);
    }

    fn set(&mut self, set: Mask<W>) {
        self.number(set.count());
        set.members().for_each(|vertex| self.number(self.board.real[vertex].into()));
    }

    /// `map` takes the win's vertices to the game's.
    fn prove(&mut self, id: WinId, map: &Permutation, mut game: Game<W>) -> Result<()> {
        self.pace.step(1)?;
        let win = &self.wins[id];
        if game.timing.attacks() && !game.singles.is_empty() {
            self.tag(Tag::Win);
            return Ok(());
        }
        match &win.how {
            How::Image(of, image) => self.prove(*of, &compose(image, map), game),
            How::Threats(moves) => {
                self.threats(&moves.iter().map(|&v| map[usize::from(v)]).collect_vec(), game);
                Ok(())
            }
            How::Cases(cases) => self.cases(cases, map, game),
            &How::Move(vertex, next) => {
                let real = |vertex: usize| self.board.real[usize::from(map[vertex])];
                let real = win.zone.members().map(real).collect_vec();
                if let Some((number, earlier)) = self.kept.get(&id) {
                    self.seen.write(&mut self.script.bytes, *number, earlier, &real);
                    return Ok(());
                }
                let is_kept = self.keep_if_needed(id, map, &mut game);
                if game.singles.is_empty() {
                    let after = self.moved(map[usize::from(vertex)].into(), game);
                    self.prove(next, map, after)?;
                } else {
                    self.tag(Tag::Win);
                }
                if is_kept {
                    self.kept.insert(id, (self.kept.len() as u32, real));
                }
                Ok(())
            }
        }
    }

    /// A win is kept if it is needed again, or if it names a vertex that the attacker holds already. Its
    /// game is then cut down to what it relies on.
    fn keep_if_needed(&mut self, id: WinId, map: &Permutation, game: &mut Game<W>) -> bool {
        let win = &self.wins[id];
        let (held, zone) = (win.held.image(map), win.zone.image(map));
        if self.uses.get(&id).is_none_or(|&uses| uses == 1) && !zone.meets(game.position.own) {
            return false;
        }
        if !self.board.is_one_sided() {
            self.tag(Tag::Keep);
            return true;
        }
        self.tag(Tag::Lemma);
        self.set(held);
        self.set(zone);
        let turns = game.timing.clock.turns_left().map(|_| win.turns);
        self.number(turns.is_some().into());
        if let Some(turns) = turns {
            self.number(turns as usize);
        }
        let position = Position { own: held, other: self.board.vertices - held - zone };
        *game = self.game(position, game.timing);
        true
    }

    fn moved<'t>(&mut self, vertex: usize, game: Game<'t, W>) -> Game<'t, W> {
        self.tag(Tag::Move);
        self.number(self.board.real[vertex].into());
        let position = game.position.after(vertex, true);
        let singles = position.singles(self.board.attacker.through(vertex));
        Game { position, singles, timing: game.timing.next() }
    }

    /// A `Cases` step with no likes.
    fn case_step(&mut self, cases: &[Mask<W>]) {
        self.tag(Tag::Cases);
        self.number(cases.len());
        cases.iter().for_each(|&case| self.set(case));
        self.number(0);
    }

    fn threats(&mut self, moves: &[u16], mut game: Game<W>) {
        for &vertex in moves {
            game = self.moved(vertex.into(), game);
            if game.singles.has_two() {
                return self.case_step(&[]);
            }
            self.case_step(&[game.singles]);
            game = game.without(game.singles);
        }
    }

    fn cases(&mut self, cases: &[Case<W>], map: &Permutation, game: Game<W>) -> Result<()> {
        let free = self.board.free(game.position);
        let must_block = game.timing.ends_turn() && !game.singles.is_empty();
        let mut open = match must_block {
            true if game.singles.has_two() => Mask::EMPTY,
            true => game.singles,
            false => free,
        };
        let mut answers = Vec::new();
        for case in cases {
            let replies = case.replies.image(map) & free;
            while replies.meets(open) {
                let group = self.group(case.win, map, game, replies, open);
                open = open - group;
                answers.push((group, case.win));
            }
        }
        self.case_step(&answers.iter().map(|answer| answer.0).collect_vec());
        answers.into_iter().try_for_each(|(group, win)| self.prove(win, map, game.without(group)))
    }

    /// Some of these replies, open ones among them, that the defender may have all at once. If he has
    /// sets of his own, too many would make a threat.
    fn group(
        &self,
        id: WinId,
        map: &Permutation,
        game: Game<W>,
        replies: Mask<W>,
        open: Mask<W>,
    ) -> Mask<W> {
        let (How::Threats(moves), false) = (&self.wins[id].how, self.board.is_one_sided()) else {
            return replies;
        };
        let moves = moves.iter().map(|&vertex| map[usize::from(vertex)]).collect_vec();
        let mut replies = (replies & open).members();
        let first = replies.next().expect("one is open");
        let line = Line::new(
            [&self.board.attacker, &self.board.defender],
            game.position.after(first, false),
            &moves,
        );
        let add = |group: Mask<W>, reply| {
            if line.survives(reply, group) { group.with(reply) } else { group }
        };
        replies.fold(Mask::of([first]), add)
    }
}

impl<const W: usize> Game<'_, W> {
    /// After a case in which the defender takes these.
    fn without(self, taken: Mask<W>) -> Self {
        let position = Position { other: self.position.other | taken, ..self.position };
        Game { position, singles: self.singles - taken, timing: self.timing.next() }
    }
}
