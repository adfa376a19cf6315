//! Working on a stream of inputs with every thread, and handing over the results in order.
//!
//! Each thread takes whole inputs. A thread with none to take helps with the search of a lone
//! running one, and no input starts meanwhile. So a thread that waits inside a search can never be
//! drawn into that of another input while its own clock runs.

use super::error::{Error, Result};
use rayon::Yield;
use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Reading pauses while the inputs that have not been handed over weigh this many bytes.
const MOST_AHEAD: usize = 16 << 20;
/// What an input and its result weigh besides the input's text.
const OVERHEAD: usize = 2 << 10;
/// rayon cannot wake a thread that waits outside it, so a helper looks for work this often.
const HELPING_INTERVAL: Duration = Duration::from_micros(500);

pub(crate) trait Stages<I, T>: Sync {
    fn work(&self, input: &I) -> T;

    /// Whether other inputs may have caused this result. If any ran, the work is repeated alone.
    fn lacked_room(&self, result: &T) -> bool;
}

struct Task<I> {
    number: u64,
    weight: usize,
    input: I,
}

struct Started<I> {
    task: Task<I>,
    /// The count of starts, if no other task was running. While that stands, the task is alone.
    alone_since: Option<u64>,
}

struct State<I, T> {
    arrived: VecDeque<Task<I>>,
    /// How the inputs ended, once they have.
    end: Option<Result<()>>,
    /// To be repeated alone, before any other starts.
    crowded: Vec<Task<I>>,
    finished: BTreeMap<u64, (usize, T)>,
    /// The number of the next result to hand over.
    due: u64,
    /// Of all the inputs that have been read and not handed over.
    weight: usize,
    starts: u64,
    running: usize,
    is_repeating: bool,
    helpers: usize,
    failure: Option<Error>,
}

struct Shared<I, T> {
    state: Mutex<State<I, T>>,
    changed: Condvar,
    lightened: Condvar,
}

/// Hands `take` a result for each input, in order. If `take` fails, `stop` is set at once for the
/// work that is running. An error among the inputs is returned after the results before it.
pub(crate) fn run<I: Send + 'static, T: Send + 'static>(
    inputs: impl Iterator<Item = Result<I>> + Send + 'static,
    weigh: fn(&I) -> usize,
    stages: &impl Stages<I, T>,
    stop: &AtomicBool,
    take: impl FnMut(T) -> Result<()> + Send,
) -> Result<()> {
    let state = Mutex::new(State::new());
    let shared = Arc::new(Shared { state, changed: Condvar::new(), lightened: Condvar::new() });
    let reader = Arc::clone(&shared);
    // It is never joined, since it may be waiting for a producer that has no more to say.
    std::thread::Builder::new()
        .spawn(move || reader.read(inputs, weigh))
        .map_err(Error::no_threads)?;
    let take = Mutex::new(take);
    rayon::broadcast(|_| {
        let _guard = StopOnPanic(&shared, stop);
        while let Some(started) = shared.next_task(stop) {
            let mut state = shared.perform(started, stages);
            state.hand_over(&mut *take.lock().expect("no thread panicked"), stop);
            if state.weight < MOST_AHEAD / 2 {
                shared.lightened.notify_one();
            }
            shared.changed.notify_all();
        }
    });
    let mut state = shared.state();
    match state.failure.take() {
        Some(failure) => Err(failure),
        None => state.end.take().unwrap_or(Ok(())),
    }
}

/// The other threads would wait for ever for the result of one that has panicked.
struct StopOnPanic<'a, I, T>(&'a Shared<I, T>, &'a AtomicBool);

impl<I, T> Drop for StopOnPanic<'_, I, T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _state = self.0.state();
            self.1.store(true, Relaxed);
            self.0.changed.notify_all();
        }
    }
}

impl<I, T> Shared<I, T> {
    fn state(&self) -> MutexGuard<'_, State<I, T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, inputs: impl Iterator<Item = Result<I>>, weigh: fn(&I) -> usize) {
        let end = inputs.zip(0..).try_for_each(|(input, number)| {
            let input = input?;
            let weight = weigh(&input) + OVERHEAD;
            let mut state = self.state();
            state.weight += weight;
            state.arrived.push_back(Task { number, weight, input });
            self.changed.notify_all();
            drop(self.lightened.wait_while(state, |state| state.weight > MOST_AHEAD));
            Ok(())
        });
        self.state().end = Some(end);
        self.changed.notify_all();
    }

    /// Waits, or helps, until a task may start.
    fn next_task(&self, stop: &AtomicBool) -> Option<Started<I>> {
        let mut state = self.state();
        while !stop.load(Relaxed) && !state.is_done() {
            if state.helpers == 0 && state.has_task() {
                return state.start();
            }
            state = if state.running == 1 && !state.has_task() {
                self.help(state)
            } else {
                self.changed.wait(state).unwrap_or_else(PoisonError::into_inner)
            };
        }
        None
    }

    fn help<'a>(&'a self, mut state: MutexGuard<'a, State<I, T>>) -> MutexGuard<'a, State<I, T>> {
        state.helpers += 1;
        drop(state);
        let was_idle = rayon::yield_now() != Some(Yield::Executed);
        let mut state = self.state();
        state.helpers -= 1;
        if state.has_task() {
            self.changed.notify_all();
        } else if was_idle {
            let woken = self.changed.wait_timeout(state, HELPING_INTERVAL);
            return woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        state
    }

    fn perform(
        &self,
        Started { task, alone_since }: Started<I>,
        stages: &impl Stages<I, T>,
    ) -> MutexGuard<'_, State<I, T>> {
        let result = stages.work(&task.input);
        super::threads::run_leftovers();
        let mut state = self.state();
        state.running -= 1;
        state.is_repeating = false;
        if alone_since != Some(state.starts) && stages.lacked_room(&result) {
            state.crowded.push(task);
        } else {
            state.finished.insert(task.number, (task.weight, result));
        }
        state
    }
}

impl<I, T> State<I, T> {
    fn new() -> State<I, T> {
        State {
            arrived: VecDeque::new(),
            end: None,
            crowded: Vec::new(),
            finished: BTreeMap::new(),
            due: 0,
            weight: 0,
            starts: 0,
            running: 0,
            is_repeating: false,
            helpers: 0,
            failure: None,
        }
    }

    fn is_done(&self) -> bool {
        self.end.is_some() && self.weight == 0
    }

    fn has_task(&self) -> bool {
        match self.crowded.is_empty() {
            true => !self.is_repeating && !self.arrived.is_empty(),
            false => self.running == 0,
        }
    }

    fn start(&mut self) -> Option<Started<I>> {
        self.is_repeating = !self.crowded.is_empty();
        let task = self.crowded.pop().or_else(|| self.arrived.pop_front())?;
        self.starts += 1;
        self.running += 1;
        Some(Started { task, alone_since: (self.running == 1).then_some(self.starts) })
    }

    fn hand_over(&mut self, take: &mut impl FnMut(T) -> Result<()>, stop: &AtomicBool) {
        while !stop.load(Relaxed)
            && let Some((weight, result)) = self.finished.remove(&self.due)
        {
            self.due += 1;
            self.weight -= weight;
            self.failure = take(result).err();
            stop.fetch_or(self.failure.is_some(), Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::error::usage;
    use std::sync::Barrier;
    use std::sync::atomic::AtomicUsize;

    /// A result of `None` lacked room.
    impl<F: Fn(u64) -> Option<u64> + Sync> Stages<u64, Option<u64>> for F {
        fn work(&self, &input: &u64) -> Option<u64> {
            self(input)
        }

        fn lacked_room(&self, result: &Option<u64>) -> bool {
            result.is_none()
        }
    }

    /// What is taken on four threads, until `most` results make the taking fail.
    fn taken(
        inputs: impl Iterator<Item = Result<u64>> + Send + 'static,
        most: usize,
        work: impl Fn(u64) -> Option<u64> + Sync,
    ) -> (Vec<u64>, Result<()>) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        let mut taken = Vec::new();
        let take = |result: Option<u64>| {
            taken.push(result.unwrap());
            if taken.len() < most { Ok(()) } else { usage("full") }
        };
        let end = pool.install(|| run(inputs, |_| 0, &work, &AtomicBool::new(false), take));
        (taken, end)
    }

    #[test]
    fn an_endless_stream_comes_in_order_and_is_read_only_so_far_ahead() {
        let read = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&read);
        let inputs = std::iter::repeat_with(move || Ok(counter.fetch_add(1, Relaxed) as u64));
        let (results, end) = taken(inputs, 30_000, Some);
        assert_eq!(results, Vec::from_iter(0..30_000));
        assert_eq!(end.unwrap_err().to_string(), "full");
        assert!(read.load(Relaxed) <= 30_001 + MOST_AHEAD / OVERHEAD);
    }

    #[test]
    fn an_error_among_the_inputs_comes_after_the_results_before_it() {
        let (results, end) = taken([Ok(0), Ok(1), usage("lost"), Ok(3)].into_iter(), 9, Some);
        assert_eq!((results, end.unwrap_err().to_string()), (vec![0, 1], "lost".into()));
    }

    /// Either would hang on fewer threads.
    #[test]
    fn many_inputs_or_one_keep_every_thread_busy() {
        let all = Barrier::new(4);
        let meet = || all.wait();
        let many = |input| {
            meet();
            Some(input)
        };
        assert_eq!(taken((0..8).map(Ok), 9, many).0.len(), 8);
        let one = |input| {
            rayon::join(|| rayon::join(meet, meet), || rayon::join(meet, meet));
            Some(input)
        };
        assert_eq!(taken((0..1).map(Ok), 9, one).0, [0]);
    }

    #[test]
    fn an_input_that_lacked_room_among_others_is_repeated_alone() {
        let running = AtomicUsize::new(0);
        let work = |input| {
            let is_alone = running.fetch_add(1, Relaxed) == 0;
            std::thread::yield_now();
            running.fetch_sub(1, Relaxed);
            is_alone.then_some(input)
        };
        assert_eq!(taken((0..500).map(Ok), 999, work).0, Vec::from_iter(0..500));
    }
}
