//! End-to-end and property tests, in one target so that they link once.

#[path = "../reference/mod.rs"]
mod reference;

mod audit;
mod boards;
mod brute_force;
#[cfg(unix)]
mod contract;
mod deadlines;
mod docs;
mod empty;
mod export;
mod export_lean;
mod figures;
mod formats;
mod frozen;
mod general;
mod help;
mod hitting_and_offers;
mod ideas;
mod large_games;
mod last_mover;
mod layout;
mod library;
#[cfg(target_os = "linux")]
mod limits;
mod names;
#[cfg(target_os = "linux")]
mod outputs;
#[cfg(unix)]
mod parts;
mod patterns;
mod pg;
mod positions;
mod published;
mod referee;
mod regenerate;
mod replay;
mod report;
mod residual;
mod series;
mod session;
mod sim;
mod solving;
mod spec_example;
mod spelling;
mod strategies;
mod streams;
mod structure;
mod support;
mod sweep;
#[cfg(unix)]
mod sweep_prefixes;
#[cfg(target_os = "linux")]
mod sweep_signals;
mod theorems;
mod titles;
mod verify;
mod viewing;
