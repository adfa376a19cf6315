//! Uses every public item of `avoidcert` 0.1 and `avoidcert-check` 0.1.
//!
//! The wording of messages and statements, and the proof that a solver finds, are left free.

mod boards;
mod command;
mod encodings;
mod rejections;
mod samples;
mod shapes;
mod signatures;
mod sim;
mod solving;
mod traits;

use std::process::ExitCode;

fn main() -> ExitCode {
    // `command` starts this program again, as the command line.
    if std::env::args_os().len() > 1 {
        return avoidcert::cli::main();
    }
    boards::run();
    command::run();
    encodings::run();
    rejections::run();
    shapes::run();
    sim::run();
    solving::run();
    println!("The program written against release 0.1 works.");
    ExitCode::SUCCESS
}
