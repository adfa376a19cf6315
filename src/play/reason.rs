//! Why the strategy made a move.

use super::names::Names;
use crate::papers::sim::{MiniBoard, members};
use avoidcert_check::{Part, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pairing {
    Needed,
    /// Of vertices that do not matter, only to keep the turn order.
    Spare,
}

#[derive(Clone)]
pub(super) enum Reason {
    /// The proof has this move for this case, and gives no reason.
    Case,
    /// The same, once a dominated move has been answered as if it were a better one.
    Exchanged,
    /// The answer to this vertex, which would have been at least as good for the opponent.
    Like(Vertex, Box<Reason>),
    Reserve,
    Refuge,
    /// The greedy strategy of a potential, for a prover with this bias.
    Heaviest {
        bias: u32,
    },
    CompletesASet,
    HitsTheRest,
    /// A vertex of a pair that is not yet hit, when no reply is due.
    HitsAPair,
    Offers,
    OffersAPair,
    /// Client's choice from an offer that the proof need not answer.
    CostsNothing,
    KeepsLightest,
    /// Why the prover can no longer lose.
    NothingLeftToProve(String),
    EitherValue,
    Rules {
        board: MiniBoard,
        edge: Vertex,
        later_rules: &'static [u8],
        /// The moves that the rules leave only on other mini-boards.
        elsewhere: u32,
    },
    NoAllowedMove,
    /// The opponent claimed this vertex of a pair.
    Partner(Pairing, Vertex),
    LeavesPartner(Vertex),
    /// Lu's strategy.
    Lightest,
    /// No reply was due, so this is the answer to a vertex that the opponent has yet to claim.
    Imagines(Vertex, Box<Reason>),
    /// The reason in the part with this name.
    InPart([u8; 8], Box<Reason>),
}

impl Reason {
    /// With the image of each vertex in its place. A policy's reasons come from no part, and stay.
    pub fn renamed(self, images: &[Vertex]) -> Reason {
        let image = |vertex: Vertex| images[vertex.index()];
        let inner = |reason: Box<Reason>| Box::new(reason.renamed(images));
        match self {
            Reason::Like(model, answer) => Reason::Like(image(model), inner(answer)),
            Reason::Partner(pairing, claimed) => Reason::Partner(pairing, image(claimed)),
            Reason::LeavesPartner(partner) => Reason::LeavesPartner(image(partner)),
            Reason::Imagines(left, answer) => Reason::Imagines(image(left), inner(answer)),
            names_no_vertex => names_no_vertex,
        }
    }

    /// The kind of pair, if the move is just the partner of the opponent's.
    pub fn pairing(&self) -> Option<Pairing> {
        match self {
            Reason::Partner(pairing, _) => Some(*pairing),
            Reason::InPart(_, reason) => reason.pairing(),
            _ => None,
        }
    }

    /// `purpose` says what the move achieves, for a proof that does not.
    pub fn in_words(&self, names: &Names, opponent: &str, purpose: &dyn Fn() -> String) -> String {
        let inner = |reason: &Reason| reason.in_words(names, opponent, purpose);
        match *self {
            Reason::Case => purpose(),
            Reason::Exchanged => {
                format!("as if {opponent} had played at least as well; {}", purpose())
            }
            Reason::Like(model, ref answer) => {
                format!("as if {opponent} had claimed {}; {}", &names[model], inner(answer))
            }
            Reason::Reserve => format!("from a reserve of safe moves that outlasts {opponent}"),
            Reason::Refuge => "from a refuge of safe moves that lasts until the deadline".into(),
            Reason::Heaviest { bias } => {
                format!("takes most off the potential ({})", authors_of_potential(bias))
            }
            Reason::CompletesASet => "completes a set".into(),
            Reason::HitsTheRest => "hits the last sets".into(),
            Reason::HitsAPair => "takes a vertex of a new pair".into(),
            Reason::Offers => "on offer".into(),
            Reason::OffersAPair => "on offer, as one of a pair".into(),
            Reason::CostsNothing => "costs him nothing".into(),
            Reason::KeepsLightest => "adds least to the potential".into(),
            Reason::NothingLeftToProve(ref why) => format!("any move will do: {why}"),
            Reason::EitherValue => "either value will do".into(),
            Reason::Rules { ref board, edge, later_rules, elsewhere } => {
                let here = deciding_rule(board, edge, later_rules, names);
                match names.list(members(elsewhere).map(Vertex)) {
                    others if others.is_empty() => here,
                    others => format!("{here}; other mini-boards leave {others}"),
                }
            }
            Reason::NoAllowedMove => "every move completes a triangle".into(),
            Reason::Partner(Pairing::Needed, claimed) => {
                format!("the partner of {}", &names[claimed])
            }
            Reason::Partner(Pairing::Spare, claimed) => {
                format!("matters no more than {}, and keeps the turn order", &names[claimed])
            }
            Reason::LeavesPartner(partner) => {
                format!("opens a pair and leaves {} to {opponent} (Lemma 2)", &names[partner])
            }
            Reason::Lightest => "adds least to the potential (Lu)".into(),
            Reason::Imagines(left, ref answer) => {
                format!(
                    "leaves {} to {opponent}, and answers it now; {}",
                    &names[left],
                    inner(answer)
                )
            }
            Reason::InPart(name, ref reason) => {
                format!("{}, in {}", inner(reason), Part::file_name(name))
            }
        }
    }
}

pub(super) fn authors_of_potential(bias: u32) -> &'static str {
    if bias == 1 { "Erdős and Selfridge" } else { "Beck" }
}

fn deciding_rule(board: &MiniBoard, edge: Vertex, later_rules: &[u8], names: &Names) -> String {
    let points: String = members(board.points).map(|point| point.to_string()).collect();
    let decided = board.left.iter().position(|moves| moves.count_ones() == 1);
    let verdict = match decided.map(|stage| stage.checked_sub(1)) {
        Some(None) => "Rule 1 decides: the only allowed move".into(),
        Some(Some(stage)) => {
            let (rule, counts) = (later_rules[stage], &board.counts[stage]);
            let rivals = members(board.left[stage]).map(Vertex).filter(|&rival| rival != edge);
            let next = rivals.map(|rival| counts[rival.index()]).max().unwrap_or(0);
            let player = if rule == 2 { "P2" } else { "P1" };
            let count = counts[edge.index()];
            format!("Rule {rule} decides: in {count} of {player}'s sets, against {next}")
        }
        None => {
            let tied = members(board.moves()).map(Vertex);
            format!("the rules leave a tie: {}", names.list(tied))
        }
    };
    format!("{verdict} (mini-board {points})")
}
