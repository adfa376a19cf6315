//! Running the user's reduction, with bounds on its time and its output.

use super::guard::Launcher;
use std::io::{self, Read, Write};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

const MAX_OUTPUT_BYTES: u64 = 64 << 20;
/// How much of the end of standard error is kept, to explain a crash.
const ERROR_TAIL_BYTES: usize = 2000;
/// How long the last words of a killed command are waited for.
const ERROR_GRACE: Duration = Duration::from_secs(1);
/// How soon an interruption is noticed.
const PATIENCE: Duration = Duration::from_millis(50);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Failure {
    Crash(String),
    Hang(String),
    TooMuchOutput(String),
}

enum Event {
    Printed(io::Result<Vec<u8>>),
    Exited(io::Result<ExitStatus>),
}

/// Runs a shell command on `input`, and returns its standard output if it exits with code 0.
pub(super) fn run(
    launcher: &Launcher,
    line: &str,
    input: String,
    timeout: Duration,
    interrupted: &AtomicBool,
) -> Result<Vec<u8>, Failure> {
    let started = Instant::now();
    let broken = |cause: io::Error| Failure::Crash(format!("cannot run the command: {cause}"));
    let (mut child, guard) = launcher.launch(line).map_err(broken)?;
    let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (Some(mut stdin), Some(mut stdout), Some(stderr)) = pipes else {
        unreachable!("all piped")
    };
    let ((to_events, events), (to_errors, errors)) = (mpsc::channel(), mpsc::channel());
    let to_exit = to_events.clone();
    // A command need not read its input, so a closed pipe is no failure. Its output is closed only
    // after the event is sent, so that a flood is not taken for the crash that closing causes.
    detach(move || stdin.write_all(input.as_bytes()))
        .and_then(|()| detach(move || to_events.send(Event::Printed(head(&mut stdout)))))
        .and_then(|()| detach(move || to_errors.send(tail(stderr))))
        .and_then(|()| detach(move || to_exit.send(Event::Exited(child.wait()))))
        .map_err(broken)?;

    let time_left =
        || timeout.checked_sub(started.elapsed()).filter(|_| !interrupted.load(Relaxed));
    let mut output = Vec::new();
    // There is one event of each kind, in either order.
    for _ in 0..2 {
        match next(&events, time_left) {
            Some(Event::Printed(printed)) => output = printed.map_err(broken)?,
            Some(Event::Exited(status)) => {
                let status = status.map_err(broken)?;
                if !status.success() {
                    drop(guard);
                    let words = errors.recv_timeout(ERROR_GRACE).unwrap_or_default();
                    let cause = format!("the command ended with {status}\n{words}");
                    return Err(Failure::Crash(cause.trim_end().into()));
                }
            }
            None => {
                let seconds = timeout.as_secs_f64();
                return Err(Failure::Hang(format!("the command was stopped after {seconds} s")));
            }
        }
        if output.len() as u64 > MAX_OUTPUT_BYTES {
            let most = MAX_OUTPUT_BYTES >> 20;
            return Err(Failure::TooMuchOutput(format!("the command printed over {most} MiB")));
        }
    }
    guard.dismiss();
    Ok(output)
}

/// The next event, unless `time_left` runs out first.
fn next(events: &Receiver<Event>, time_left: impl Fn() -> Option<Duration>) -> Option<Event> {
    while let Some(left) = time_left() {
        if let Ok(event) = events.recv_timeout(left.min(PATIENCE)) {
            return Some(event);
        }
    }
    events.try_recv().ok()
}

/// These threads are never joined: a process that left the group may hold a pipe open for ever.
fn detach<T>(job: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
    std::thread::Builder::new().spawn(move || drop(job())).map(drop)
}

fn head(pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    pipe.take(MAX_OUTPUT_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn tail(mut pipe: impl Read) -> String {
    let (mut kept, mut buffer) = (Vec::new(), [0; 8192]);
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        kept.extend(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(ERROR_TAIL_BYTES));
    }
    String::from_utf8_lossy(&kept).into_owned()
}
