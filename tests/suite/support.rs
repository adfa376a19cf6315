//! Running the `avoidcert` binary in a scratch folder.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_avoidcert");

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The bytes of a file in `certificates/`.
pub fn committed(name: &str) -> Vec<u8> {
    std::fs::read(repository().join("certificates").join(name)).unwrap()
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The one JSON object of a successful run.
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.code, 0, "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_fails(&self, code: i32, reason: &str) {
        assert_eq!(self.code, code, "{self:?}");
        assert!(self.stderr.contains(reason) || self.stdout.contains(reason), "{self:?}");
    }
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Copies a folder of the repository here, under the same name.
    pub fn copy_folder(&self, name: &str) {
        std::fs::create_dir_all(self.path(name)).unwrap();
        for entry in std::fs::read_dir(repository().join(name)).unwrap().map(Result::unwrap) {
            let inner = format!("{name}/{}", entry.file_name().to_str().unwrap());
            if entry.path().is_dir() {
                self.copy_folder(&inner);
            } else {
                std::fs::copy(entry.path(), self.path(&inner)).unwrap();
            }
        }
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        self.execute(Command::new(BINARY).args(arguments), input.as_ref())
    }

    /// Runs a line of `sh`, with both of the workspace's binaries on its path.
    pub fn shell(&self, line: &str) -> Run {
        let binaries = Path::new(BINARY).parent().unwrap();
        let checker = binaries.join("avoidcert-check");
        assert!(checker.exists(), "run `cargo test` for the whole workspace");
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        self.execute(Command::new("sh").args(["-c", line]).env("PATH", path), b"")
    }

    pub fn execute(&self, command: &mut Command, input: &[u8]) -> Run {
        let command = command.current_dir(self.0.path()).stdin(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may stop before it has read everything.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        let code = output.status.code().unwrap_or_else(|| panic!("killed by a signal: {stderr}"));
        Run { code, stdout, stderr }
    }
}
