//! Making sure that nothing which a user's command starts outlives it, or the sweep.
//!
//! A command runs in a process group of its own. What leaves that group, as `timeout` does, is found
//! on Linux by a mark in its environment. The killing is done by a small shell that waits on a pipe
//! from us, so it happens even if we are killed.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

/// Its argument is the mark. A line on standard input saves the search for it.
const SCRIPT: &str = r#"
read -r _ || for round in 1 2 3 4 5 6 7 8; do
    marked=$(grep -lsF -e "$1" /proc/[0-9]*/environ | cut -d / -f 3)
    [ -n "$marked" ] || break
    kill -s KILL $marked
done
kill -s KILL 0
"#;

/// Kills its process group, and every process with its mark, when it is dropped or we die.
pub(super) struct Guard(Child);

impl Guard {
    fn new(mark: &str) -> io::Result<Guard> {
        let mut shell = shell_in_group(0)?;
        shell.args([SCRIPT, "sh", mark]).stdout(Stdio::null()).stderr(Stdio::null());
        shell.spawn().map(Guard)
    }

    /// For a command that ended well. Searching all processes each time would slow a sweep down, so
    /// whatever has left the group is killed when the sweep ends.
    pub fn dismiss(mut self) {
        if let Some(pipe) = &mut self.0.stdin {
            let _ = pipe.write_all(b"\n");
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // `wait` first closes the shell's standard input.
        let _ = self.0.wait();
    }
}

/// Starts the commands of one sweep.
pub(crate) struct Launcher {
    /// The name of the marking variable. It is unique, so that one sweep may run inside another.
    variable: String,
    launched: AtomicU64,
    _whole_sweep: Guard,
}

impl Launcher {
    pub fn new() -> io::Result<Launcher> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let variable = format!("AVOIDCERT_SWEEP_{}_{now}", std::process::id());
        let _whole_sweep = Guard::new(&format!("{variable}="))?;
        Ok(Launcher { variable, launched: AtomicU64::new(0), _whole_sweep })
    }

    /// Runs a shell command with all three streams piped.
    pub(super) fn launch(&self, line: &str) -> io::Result<(Child, Guard)> {
        // The dot keeps the mark of command 1 from matching that of command 10.
        let value = format!("{}.", self.launched.fetch_add(1, Relaxed));
        let guard = Guard::new(&format!("{}={value}", self.variable))?;
        let mut shell = shell_in_group(guard.0.id())?;
        shell.arg(line).env(&self.variable, value).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok((shell.spawn()?, guard))
    }
}

/// `sh -c`, in the group of this leader, or in a new group for 0.
#[cfg(unix)]
fn shell_in_group(leader: u32) -> io::Result<Command> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.arg("-c").process_group(leader as i32).stdin(Stdio::piped());
    Ok(shell)
}

#[cfg(not(unix))]
fn shell_in_group(_: u32) -> io::Result<Command> {
    Err(io::Error::other("--reduction needs a Unix shell"))
}
