//! A card for each counterexample: what the text says, who should win, who does and how, and any repair.

use super::formula::in_symbols;
use super::passed::{not_drawn, passed};
use super::stories::{self, Focus, Story};
use super::targets::{self, Target};
use super::{badge, claims, winning};
use crate::audit::{Audit, File, Row};
use crate::draw::{Class, Layout, Picture, Style};
use crate::game::{Player, sets_of, words};
use crate::papers::catalogue::{Finding, Paper};
use crate::papers::sim::{self, Rulebook};
use crate::play::{Names, Play, Strategy, Turn};
use crate::proof::certified::Certified;
use crate::report::entry;
use crate::runtime::error::Result;
use crate::runtime::text::capitalised;
use avoidcert_check::{Claim, Policy, Statement, Verified, players};
use itertools::Itertools;
use maud::{Markup, html};

/// What a certificate adds to its story.
struct Evidence {
    source: Option<String>,
    should_win: String,
    wins: &'static str,
    /// The rest of the sentence that `wins` begins.
    rest: String,
    how: Markup,
    picture: Picture,
    legend: String,
}

pub(super) fn section(audit: &Audit) -> Result<Markup> {
    let mut groups = Vec::new();
    for row in &audit.rows {
        let cards = row.files.iter().filter_map(|file| card(audit, row, file).transpose());
        groups.push((row, cards.collect::<Result<Vec<_>>>()?));
    }
    Ok(html! {
        p.lead {
            "First the lines on which a Sim policy loses, then the targets with the wrong winner. "
            "In the arXiv:2209.11698 preprint only the index in the clause edges fails as printed. "
            "Where “a reading fails”, the text allows two or more, and another one is right. "
            "Where a hypothesis is needed, the text has it, and is right as it stands."
        }
        p.lead {
            "In a graph, Cj.1, Cj.2, … are the gadget of the source’s edge j. Each file’s entry has a game "
            "against the winner, in which a graph’s vertices are numbered: the source’s first, and then the gadgets."
        }
        @for (row, cards) in groups.iter().filter(|(_, cards)| !cards.is_empty()) {
            h3.finding { span { (claims::title(row)) } (badge::of_row(row)) }
            @for card in cards { (card) }
        }
    })
}

fn card(audit: &Audit, row: &Row, file: &File) -> Result<Option<Markup>> {
    let stem = file.name.trim_end_matches(".cert");
    let Some(story) = stories::of(stem) else { return Ok(None) };
    let Ok(certified) = &file.result else { return Ok(Some(not_drawn(&file.name))) };
    let Evidence { source, should_win, wins, rest, how, picture, legend } =
        match certified.verified().statement() {
            Statement::SimPolicy(points, ..) => losing_line(certified, *points, story.focus)?,
            _ => wrong_winner(certified, story.focus)?,
        };
    let place = match row.paper {
        Paper::Sim => "arXiv:2001.04024".into(),
        Paper::AvoidanceGames => format!("arXiv:2209.11698 preprint, {}", row.claim),
    };
    let remedy = match row.finding {
        Finding::FailsAsPrinted => "Repair",
        Finding::ReadingFails => "Right reading",
        _ => "No repair",
    };
    Ok(Some(html! {
        figure.card.counterexample id={ "card-" (stem) } {
            div.picture { (picture.to_markup(&legend)) p.fine { (legend) } }
            figcaption {
                dl.terms {
                    dt { "The text" } dd { (story.text) " " span.fine { "(" (place) ")" } }
                    dt { "Here" } dd { (story.here) }
                    @if let Some(source) = source { dt { "Source" } dd.formula { (source) } }
                    dt { "Should win" } dd { (should_win) }
                    dt { "Wins" } dd { strong { (wins) } (rest) " " span.fine { (entry::link(&file.name)) } }
                    dt { "How" } dd { @if let Some(reason) = stories::reason(stem) { p { (reason) } } (how) }
                    dt { (remedy) } dd { (remedied(audit, &story)) }
                }
            }
        }
    }))
}

/// With the winner that it gives, if the certificate for that passed.
fn remedied(audit: &Audit, story: &Story) -> Markup {
    let remedied = passed(audit).find(|&(name, _)| story.remedied.as_deref() == Some(name));
    html! {
        (story.remedy)
        @if let Some((name, certified)) = remedied {
            @match certified.claims() {
                [_, target] => { " Then " (winner(target)) " wins, which matches the source. " }
                _ => " Then P2 wins. ",
            }
            span.fine { (entry::link(name)) }
        }
    }
}

fn winner(claim: &Claim) -> &'static str {
    Player::winner(words::outcome(claim)).map_or("Nobody", |player| words::players(claim)[player])
}

fn wrong_winner(certified: &Certified, focus: Focus) -> Result<Evidence> {
    let (claims, verified) = (certified.claims(), certified.verified());
    let (source, target) = (&claims[0], &claims[1]);
    let players = words::players(target);
    let (should_win, rest) = match Player::winner(words::outcome(target)) {
        Some(winner) => (winner.other(), format!(", with {} starting.", players[Player::First])),
        // Only Corollary 1 has draws, and there Enforcer's part goes to the second player.
        None => (Player::Second, ": it is a draw.".into()),
    };
    let because = match source {
        Claim::Formula(_, truth) => format!("the formula is {truth}"),
        Claim::Game(..) => format!("{} wins the source", winner(source)),
    };
    let Target { picture, legend, names } = targets::target(verified, focus)?;
    Ok(Evidence {
        source: Some(source_in_symbols(verified)?),
        should_win: format!("{}, since {because}.", capitalised(players[should_win])),
        wins: winner(target),
        rest,
        how: winning::how(certified, should_win.other(), names)?,
        picture,
        legend,
    })
}

fn source_in_symbols(verified: &Verified) -> Result<String> {
    let game = match &verified.claims()[0] {
        Claim::Formula(formula, _) => return Ok(in_symbols(formula)),
        Claim::Game(game, _) => game,
    };
    let (names, sets) = (Names::new(verified, 0)?, sets_of(&game.board)?);
    let mut edges = sets.edges.iter().map(|set| set.iter().map(|&vertex| &names[vertex]).join(""));
    let (vertices, edges) = (names.of_vertices().join(", "), edges.join(", "));
    Ok(format!("Vertices: {vertices}. Edges: {edges}. {} starts.", players(game)[Player::First]))
}

fn losing_line(certified: &Certified, points: u32, focus: Focus) -> Result<Evidence> {
    let strategy = Strategy::new(certified, 0)?;
    let edge_of = |turn: &Turn| strategy.arena.vertex_of(turn.made);
    let (mut play, mut turns) = Play::start(&strategy)?;
    while let Some(&made) = play.covered_moves().first() {
        turns.extend(play.answer(made)?);
    }
    // The picture stops before the move that completes P2's triangle.
    let last = turns.pop().map(|last| edge_of(&last));
    let held_by = |player| play.position().held_by(player).filter(|&edge| Some(edge) != last);
    let (marked, meaning, should_win) = match focus {
        Focus::Departure => (
            Vec::from_iter(first_departure(&turns, points)?.map(edge_of)),
            "P2’s first move that the paper’s rules do not leave",
            "P2, if the change did no harm.",
        ),
        _ => (
            held_by(None).chain(last).sorted().collect(),
            "the free edges, each of which completes a triangle of P2",
            "P2, if the rules carried over.",
        ),
    };
    let line = turns.iter().map(|turn| &turn.name).join(" ");
    let listed = strategy.names.list(marked.iter().copied());
    let classes = vec![
        Class::new(Style::First, held_by(Some(Player::First)), "P1"),
        Class::new(Style::Second, held_by(Some(Player::Second)), "P2"),
        Class::new(Style::Complete, marked, ""),
    ];
    Ok(Evidence {
        source: None,
        should_win: should_win.into(),
        wins: "P1",
        rest: ".".into(),
        how: html! { "P1 starts, and play runs " code { (line) } ". Then P2 has no allowed move." },
        picture: Picture::new(&Layout::of(&strategy)?, strategy.names.of_vertices(), classes),
        legend: format!("In a band: {listed}, {meaning}."),
    })
}

/// P2's first move that the three rules leave on no mini-board.
fn first_departure(turns: &[Turn], points: u32) -> Result<Option<&Turn>> {
    let rules = Rulebook::new(points, Policy::Paper)?;
    let mut position = sim::Position::default();
    for (attack, reply) in turns.iter().tuples() {
        position.red |= 1 << attack.made.0;
        if !sim::members(rules.moves(position)).contains(&reply.made.0) {
            return Ok(Some(reply));
        }
        position.blue |= 1 << reply.made.0;
    }
    Ok(None)
}
