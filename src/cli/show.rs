//! `avoidcert show`: a certificate's statement, sizes and strategy.

use super::output;
use super::proof_choice::ProofChoice;
use super::verdict::Verdict;
use crate::draw::Picture;
use crate::game::{Asked, Player, offers};
use crate::library::Solver;
use crate::play::{self, Idea, Names, Outline, Play, Strategy};
use crate::proof::certified::Certified;
use crate::runtime::error::{Result, usage};
use crate::runtime::text::capitalised;
use avoidcert_check::Vertex;
use itertools::Itertools;
use serde_json::json;

/// Above this, even one line for each first move is too much to show unasked.
const LARGEST_LISTED_BOARD: u32 = 256;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    choice: ProofChoice,
    /// Answer every move of the opponent, this many deep [default: 1, or 0 after --line]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// First follow these moves of the opponent, such as 01,23 or u2,~x1
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    line: Option<String>,
    /// Also list the losing or winning sets
    #[arg(long, conflicts_with = "drawing")]
    sets: bool,
    /// Print the strategy as a Graphviz graph
    #[arg(long, group = "drawing")]
    dot: bool,
    /// Draw the board, with the position and the strategy's pairs and parts, as SVG
    #[arg(long, group = "drawing", conflicts_with = "depth")]
    svg: bool,
    /// Draw the same as a tikzpicture
    #[arg(long, group = "drawing", conflicts_with = "depth")]
    tikz: bool,
}

struct Shown<'a> {
    certified: &'a Certified,
    /// Of the proof.
    index: usize,
    outline: Outline<'a>,
    /// Empty unless they were asked for.
    families: Vec<Vec<Vec<Vertex>>>,
}

pub(super) fn run(args: Args, solver: &Solver, json: bool) -> Result<Verdict> {
    for (is_given, flag) in [(args.dot, "dot"), (args.svg, "svg"), (args.tikz, "tikz")] {
        if is_given && json {
            return usage(&format!("choose one of --{flag} and --json"));
        }
    }
    let text = args
        .choice
        .limits
        .without_default()
        .enforce("following the proof", |_| text(&args, solver, json))?;
    output::print(text).map(|()| Verdict::Verified)
}

fn text(args: &Args, solver: &Solver, json: bool) -> Result<String> {
    let (certified, index) = args.choice.open(solver)?;
    let strategy = Strategy::new(&certified, index)?;
    let line = strategy.names.split(args.line.as_deref().unwrap_or(""));
    let depth = match args.depth {
        Some(depth) => depth,
        None if args.svg || args.tikz || !line.is_empty() => 0,
        None => usual_depth(&strategy)?,
    };
    let outline = Outline::new(&strategy, &line, depth)?;
    let title =
        [certified.verified().to_string()].into_iter().chain(strategy.names.caveat()).join("\n");
    let families = if args.sets { strategy.families() } else { Vec::new() };
    let shown = Shown { certified: &certified, index, outline, families };
    Ok(match args {
        Args { dot: true, .. } => shown.outline.to_dot(&title),
        Args { svg: true, .. } => Picture::of(&shown.outline.start)?.to_svg(&title),
        Args { tikz: true, .. } => Picture::of(&shown.outline.start)?.to_tikz(&title),
        _ if json => format!("{}\n", shown.json()),
        _ => shown.statement() + &shown.strategy(),
    })
}

/// The opponent's first turn, or as much of it as can be listed.
fn usual_depth(strategy: &Strategy) -> Result<usize> {
    if strategy.is_losing_line() {
        return Ok(usize::MAX);
    }
    let (play, setup) = (Play::start(strategy)?.0, &strategy.arena.setup);
    let owed = play.position().clock.owed;
    let fits = |&depth: &u32| strategy.arena.order().saturating_pow(depth) <= LARGEST_LISTED_BOARD;
    if setup.convention.has_offers() {
        // Part of an offer has no answer to show.
        let moves = [1, *offers::lengths(setup, play.position()).start() as u32][strategy.prover];
        return Ok(if fits(&moves) { moves as usize } else { 0 });
    }
    Ok((1..=owed.min(8)).take_while(fits).count())
}

impl Shown<'_> {
    fn held(&self) -> [Vec<Vertex>; 2] {
        let start = &self.outline.start.strategy.arena.setup.start;
        Player::BOTH.map(|player| start.held_by(Some(player)).collect())
    }

    fn json(&self) -> serde_json::Value {
        let Shown { certified, index, outline, families } = self;
        let names = &outline.start.strategy.names;
        let named = |set: &Vec<Vertex>| set.iter().map(|&v| &names[v]).collect_vec();
        let verified = |set: &Vec<Vertex>| set.iter().map(|&v| names.verified(v)).collect_vec();
        let (sets, second_sets, held) = (families.first(), families.get(1), self.held());
        json!({
            "statement": certified.verified().to_string(),
            "digest": certified.digest(),
            "board": certified.board(),
            "figure": Asked::shown_in(certified.verified()).map(|shown| shown.to_string()),
            "bytes": certified.bytes().len(),
            "blake3": blake3::hash(certified.bytes()).to_string(),
            "proofs": play::summaries(certified),
            "proof": index + 1,
            "names": names.of_vertices(),
            "names_verified": names.are_verified(),
            "sets": sets.map(|sets| sets.iter().map(named).collect_vec()),
            "verified_sets": sets.map(|sets| sets.iter().map(verified).collect_vec()),
            "second_sets": second_sets.map(|sets| sets.iter().map(named).collect_vec()),
            "verified_second_sets": second_sets.map(|sets| sets.iter().map(verified).collect_vec()),
            "holds": held.iter().map(named).collect_vec(),
            "verified_holds": held.iter().map(verified).collect_vec(),
            "idea": Idea::of(&outline.start).to_json(names),
            "branches": outline.branches,
        })
    }

    fn statement(&self) -> String {
        let (certified, strategy) = (self.certified, self.outline.start.strategy);
        let Strategy { arena, names, .. } = strategy;
        let (bytes, hash) = (certified.bytes().len(), blake3::hash(certified.bytes()));
        let (statement, digest) = (certified.verified(), certified.digest());
        let mut text =
            format!("Verified: {statement}\ndigest: {digest}\n{bytes} bytes, BLAKE3 {hash}\n");
        text.extend(certified.board().map(|board| format!("board: {board}\n")));
        text.extend(Asked::shown_in(certified.verified()).map(|shown| format!("{shown}\n")));
        for (number, proof) in (1..).zip(play::summaries(certified)) {
            text += &format!("Proof {number}: {proof}\n");
        }
        text.extend(names.caveat().map(|caveat| caveat + "\n"));
        for (held, player) in self.held().iter().zip(Player::BOTH).filter(|it| !it.0.is_empty()) {
            let holder = capitalised(arena.player(player));
            text += &format!("{holder} starts with:{}", set_line(held, names));
        }
        for (sets, player) in self.families.iter().zip(Player::BOTH) {
            let whose = (self.families.len() > 1).then(|| format!(" of {}", arena.player(player)));
            let noun = capitalised(strategy.set_noun());
            text += &format!("\n{noun}s{}:\n", whose.unwrap_or_default());
            text.extend(sets.iter().map(|set| set_line(set, names)));
        }
        text
    }

    fn strategy(&self) -> String {
        let Shown { outline, index, .. } = self;
        let (strategy, moves) = (outline.start.strategy, &outline.branches[0].moves);
        let mut heading = format!(
            "The idea for {} (proof {})",
            strategy.arena.player(strategy.prover),
            index + 1
        );
        if !moves.is_empty() {
            heading += &format!(", after {}", moves.iter().map(|turn| &turn.name).join(" "));
        }
        let text = format!("\n{heading}:\n{}", Idea::of(&outline.start));
        match (outline.branches.len(), moves.len()) {
            (1, 0) => text,
            _ if strategy.is_losing_line() => format!("{text}\nA losing line:\n{outline}"),
            (1, _) => format!("{text}\nThe line:\n{outline}"),
            _ => format!("{text}\nThe cases:\n{outline}"),
        }
    }
}

/// The set as it was verified comes first, so that edited notes cannot pass for another game.
fn set_line(set: &[Vertex], names: &Names) -> String {
    let verified = set.iter().map(|&vertex| names.verified(vertex)).join(" ");
    if names.are_verified() {
        return format!("  {{{verified}}}\n");
    }
    format!("  {{{verified}}}   in the notes: {}\n", names.set(set))
}
