//! Builds the checker for the wheel. It stays a program of its own, with none of the generator in it.

use std::env::var;
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../checker");
    if !cfg!(feature = "checker") {
        return Ok(());
    }
    let (out, target) = (PathBuf::from(var("OUT_DIR")?), var("TARGET")?);
    let profile = if var("PROFILE")? == "release" { "release" } else { "unoptimised" };
    let status = Command::new(var("CARGO")?)
        .args(["build", "--manifest-path", "../checker/Cargo.toml", "--profile", profile])
        .args(["--target", &target, "--target-dir"])
        .arg(out.join("build"))
        .status()?;
    if !status.success() {
        return Err("the checker did not build".into());
    }
    let is_for_windows = var("CARGO_CFG_TARGET_OS")? == "windows";
    let program = if is_for_windows { "avoidcert-check.exe" } else { "avoidcert-check" };
    // pip puts what is in this folder of a wheel on the PATH.
    let scripts = out.join(format!("avoidcert-{}.data/scripts", var("CARGO_PKG_VERSION")?));
    fs::create_dir_all(&scripts)?;
    fs::copy(out.join("build").join(target).join(profile).join(program), scripts.join(program))?;
    Ok(())
}
