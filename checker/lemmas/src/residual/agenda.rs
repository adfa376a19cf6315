//! What remains to be proved, and what has been.

use super::cost::Account;
use super::game::Game;
use super::set::Set;
use super::timing::Timing;
use avoidcert_core::error::Result;
use avoidcert_core::sets::Vertex;
use std::ops::Range;

pub enum Task {
    Prove,
    /// Prove the cases with these numbers, of which so many are begun.
    Cases(Range<usize>, usize),
    /// Number the game, which the later tasks prove.
    Keep,
}

pub struct Agenda<'m, const W: usize, S: Set<W>> {
    tasks: Vec<Task>,
    /// The game of each task, in the same order. `Cases` gives up its game as its last case begins.
    games: Vec<Game<'m, W, S>>,
    /// The cases of all the tasks, end to end. Case k lies between the borders k and k + 1.
    vertices: Vec<Vertex>,
    borders: Vec<usize>,
    kept: Vec<Game<'m, W, S>>,
    account: &'m Account<'m>,
}

impl<'m, const W: usize, S: Set<W>> Agenda<'m, W, S> {
    pub fn new(account: &'m Account<'m>) -> Self {
        let (games, kept) = (Vec::new(), Vec::new());
        Agenda { tasks: Vec::new(), games, vertices: Vec::new(), borders: vec![0], kept, account }
    }

    pub fn push(&mut self, task: Task, game: Game<'m, W, S>) -> Result<()> {
        self.account.push(&mut self.tasks, task)?;
        self.account.push(&mut self.games, game)
    }

    pub fn push_cases(&mut self, cases: &[Vec<Vertex>], game: &Game<'m, W, S>) -> Result<()> {
        if cases.is_empty() {
            return Ok(());
        }
        let first = self.borders.len() - 1;
        for case in cases {
            case.iter().try_for_each(|&vertex| self.account.push(&mut self.vertices, vertex))?;
            self.account.push(&mut self.borders, self.vertices.len())?;
        }
        self.push(Task::Cases(first..first + cases.len(), 0), game.clone())
    }

    fn case(&self, number: usize) -> &[Vertex] {
        &self.vertices[self.borders[number]..self.borders[number + 1]]
    }

    /// The proved game with this number.
    pub fn kept(&self, number: u32) -> Option<&Game<'m, W, S>> {
        self.kept.get(number as usize)
    }

    fn pop_game(&mut self) -> Game<'m, W, S> {
        self.games.pop().expect("the task has a game")
    }

    /// The game is proved. Replaces it with the next, and says whether there is one.
    pub fn next(&mut self, game: &mut Game<'m, W, S>, timing: &Timing) -> Result<bool> {
        while let Some(task) = self.tasks.last_mut() {
            match task {
                Task::Cases(cases, begun) if *begun < cases.len() => {
                    let number = cases.start + *begun;
                    *begun += 1;
                    if *begun == cases.len() {
                        *game = self.pop_game();
                    } else {
                        game.clone_from(self.games.last().expect("the task has a game"));
                    }
                    game.they_take(&game.free_set(self.case(number))?)?;
                    game.tick(timing)?;
                    return Ok(true);
                }
                Task::Prove => {
                    self.tasks.pop();
                    *game = self.pop_game();
                    return Ok(true);
                }
                Task::Cases(cases, _) => {
                    self.vertices.truncate(self.borders[cases.start]);
                    self.borders.truncate(cases.start + 1);
                }
                Task::Keep => {
                    let proved = self.pop_game();
                    self.account.push(&mut self.kept, proved)?;
                }
            }
            self.tasks.pop();
        }
        Ok(false)
    }

    /// The cases that are being proved, from the first game on.
    pub fn line(&self) -> Vec<Vec<Vertex>> {
        let current = self.tasks.iter().filter_map(|task| match task {
            Task::Cases(cases, begun) => cases.clone().take(*begun).next_back(),
            Task::Prove | Task::Keep => None,
        });
        current.map(|number| self.case(number).to_vec()).collect()
    }
}
