//! One proof of a certificate: its idea, its rules, and a game against it.
//!
//! `game.js` finds the parts by their classes, and replaces those of a `Scene` after each move.

use super::mini_board;
use crate::draw::{Class, Layout, Picture, Style};
use crate::game::Player;
use crate::papers::sim::members;
use crate::play::{Idea, Play, Strategy, Turn};
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use crate::runtime::text::{capitalised, counted};
use avoidcert_check::Vertex;
use itertools::Itertools;
use maud::{Markup, html};

const MOST_LISTED_SETS: usize = 500;

/// What a move changes.
pub(super) struct Scene {
    pub menu: Markup,
    pub board: Markup,
    pub status: String,
    pub commentary: Markup,
}

/// A verdict never depends on this, so whatever cannot be shown is only noted.
pub(super) fn all(certified: &Certified) -> Markup {
    html! {
        @for index in 0..certified.strategies().len() {
            @match Strategy::new(certified, index).and_then(|it| explained(&it, index)) {
                Ok(shown) => (shown),
                Err(error) => p.fine { "This proof cannot be shown: " (error) },
            }
        }
    }
}

fn explained(strategy: &Strategy, index: usize) -> Result<Markup> {
    let (play, opening) = Play::start(strategy)?;
    Ok(html! {
        section.strategy {
            h3 { "The strategy of " (strategy.arena.player(strategy.prover)) }
            (idea(&play, &opening))
            (sets(strategy))
            @if let Some(renamed) = strategy.names.doubtful() {
                p.fine {
                    "The checker numbers the vertices, and does not check the names that the certificate gives them: "
                    (renamed) ". " code { "avoidcert verify" } " compares those with the game’s file."
                }
            }
            (game(&play, &opening, index))
        }
    })
}

/// `opening` has the strategy's moves so far.
pub(super) fn idea(play: &Play, opening: &[Turn]) -> Markup {
    html! {
        @if !opening.is_empty() {
            p { (capitalised(opening[0].player().name())) " opens with " (opening.iter().map(Turn::name).join(" ")) "." }
        }
        @for point in Idea::of(play).points {
            p { (point.sentence) }
            @if !point.lines.is_empty() { p.list { code { (unbroken(&point.lines)) } } }
        }
    }
}

/// A list of pairs flows as text, and breaks only between pairs.
fn unbroken(lines: &[String]) -> String {
    match lines[0].ends_with('}') {
        true => lines.join(" ").split("} {").map(|pair| pair.replace(' ', "\u{a0}")).join("} {"),
        false => lines.join("\n"),
    }
}

fn sets(strategy: &Strategy) -> Markup {
    let (families, noun) = (strategy.families(), strategy.set_noun());
    let owner =
        |player| (families.len() > 1).then(|| format!(" of {}", strategy.arena.player(player)));
    html! {
        @for (sets, player) in families.iter().zip(Player::BOTH).filter(|it| !it.0.is_empty()) {
            details.sets {
                summary { (counted(sets.len(), noun, &format!("{noun}s"))) (owner(player).unwrap_or_default()) }
                @if sets.len() > MOST_LISTED_SETS {
                    p.fine { code { "avoidcert show --sets" } " lists them." }
                } @else {
                    p.list { code { (sets.iter().map(|set| strategy.names.set(set)).join("\n")) } }
                }
            }
        }
    }
}

/// The controls stand above everything that changes, so that they never move under a finger.
pub(super) fn game(play: &Play, opening: &[Turn], index: usize) -> Markup {
    let (strategy, layout) = (play.strategy, Layout::of(play.strategy));
    let Scene { menu, board, status, commentary } = Scene::of(play, opening, &layout);
    let button = |action, label| html! { button type="button" data-action=(action) { (label) } };
    let how = if layout.is_err() {
        "Choose your move from the menu.".into()
    } else if strategy.names.of_points().is_empty() {
        format!("Click a {}, or choose it from the menu.", strategy.claimed_nouns()[0])
    } else {
        "Click an edge or its two ends, or choose it from the menu.".into()
    };
    html! {
        // It takes the focus from a click on the board, so that the keys go on working.
        div.game data-proof=(index) tabindex="-1" {
            div.rules {
                p { strong { "The rules." } " " (strategy.rules_in_words()) }
                p.scripted { strong { "Your aim." } " " (strategy.opponents_aim()) " " (how) }
            }
            div {
                div.controls.scripted {
                    select aria-label="Your move" { (menu) }
                    (button("play", "Play")) (button("auto", "Move for me"))
                    (button("undo", "Undo")) (button("restart", "Restart"))
                    @if layout.is_ok() {
                        button type="button" data-action="shrink" aria-label="Zoom out" { "−" }
                        button type="button" data-action="grow" aria-label="Zoom in" { "+" }
                    }
                    @if strategy.arena.has_moves_that_go_on() {
                        label { input type="checkbox"; " Keep the turn after a click, as + does in the menu" }
                    }
                }
                div.board { (board) }
            }
            div.scripted {
                p.notice role="status" {}
                p.status role="status" { (status) }
                div.commentary { (commentary) }
            }
        }
    }
}

impl Scene {
    /// `turns` are all the moves so far.
    pub fn of(play: &Play, turns: &[Turn], layout: &Result<Layout>) -> Scene {
        let Strategy { arena, names, prover, .. } = play.strategy;
        let is_reply = |turn: &&Turn| turn.player() == arena.role(*prover);
        let mut replies = turns.iter().rev().take_while(is_reply).collect_vec();
        replies.reverse();
        let ruling = replies.last().and_then(|last| play.ruling_on(last.made));
        let last = replies.iter().map(|turn| arena.vertex_of(turn.made));
        let mini_board = ruling.iter().flat_map(|it| members(it.board.edges)).map(Vertex);
        let losing = play.losing_vertices();
        let is_not_on_offer = |vertex: &Vertex| !play.position().offered.contains(vertex);
        let classes = vec![
            Class::new(
                Style::Losing,
                losing.iter().copied().filter(is_not_on_offer),
                "you would lose at once",
            ),
            Class::new(Style::MiniBoard, mini_board, "the mini-board"),
            Class::new(Style::Last, last, "the last reply"),
        ];
        let board = match layout {
            Ok(layout) => Picture::of_play(layout, play, classes).to_markup("The board"),
            Err(error) => html! { p.fine { (capitalised(&error.to_string())) "." } },
        };
        let legal = play.ending().is_none().then(|| arena.legal_moves(play.position()));
        let menu = html! {
            option value="" { "Choose…" }
            @for made in legal.unwrap_or_default() {
                @let loses = losing.binary_search(&arena.vertex_of(made)).is_ok();
                option value=(names[made]) { (names[made]) @if loses { " (loses)" } }
            }
        };
        let commentary = html! {
            @if let Some(ruling) = &ruling { (mini_board::table(ruling, names)) }
            ol.log {
                @for turn in turns {
                    li {
                        (capitalised(turn.player().name())) " " (turn.name())
                        @if let Some(reason) = turn.reason() { ": " (reason) }
                    }
                }
            }
        };
        Scene { menu, board, status: status(play, &replies), commentary }
    }
}

fn status(play: &Play, replies: &[&Turn]) -> String {
    let Strategy { arena, prover, .. } = play.strategy;
    let moves = replies.iter().map(|turn| turn.name()).join(" ");
    let sentences = [
        (!replies.is_empty()).then(|| format!("{} played {moves}", arena.player(*prover))),
        play.result(),
        play.ending().is_none().then(|| format!("your move, as {}", arena.player(prover.other()))),
    ];
    sentences.iter().flatten().map(|sentence| capitalised(sentence) + ".").join(" ")
}
