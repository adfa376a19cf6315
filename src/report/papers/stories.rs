//! What the papers say about each counterexample, in our words. `docs/slips.md` and `docs/sim.md` say the same.

pub(super) struct Story {
    pub text: &'static str,
    /// What this instance does with the text.
    pub here: &'static str,
    /// The repair, the right reading, or why neither is needed.
    pub remedy: &'static str,
    /// The file with the right winner, if there is one.
    pub remedied: Option<String>,
    pub focus: Focus,
}

/// What the picture marks. `targets` finds it in the certificate.
#[derive(Clone, Copy)]
pub(super) enum Focus {
    /// P2's first move that the three rules do not leave.
    Departure,
    FreeEdges,
    /// Whatever is not as in Theorem 1's repaired hypergraph.
    Difference,
    AddedVertex,
    Neighbourhood,
    MissingCover,
    Padding,
    StrayCopy,
}

/// For a file of the catalogue, by its name without `.cert`, if it is a counterexample.
pub(super) fn of(stem: &str) -> Option<Story> {
    let after = |prefix| stem.strip_prefix(prefix);
    let printed = |prefix| after(prefix)?.strip_suffix("-printed");
    match stem {
        "sim-k7-three-rules" => Some(larger_board()),
        "slip-padding-printed" => Some(padding()),
        "needed-even-order" => Some(even_order()),
        _ => (after("sim-k6-").and_then(weakening))
            .or_else(|| printed("slip-clause-index-").map(clause_index))
            .or_else(|| printed("slip-missing-u-").and_then(missing_vertices))
            .or_else(|| printed("slip-roles-").and_then(roles))
            .or_else(|| after("needed-edges-").and_then(family))
            .or_else(|| after("needed-cover-").and_then(cover))
            .or_else(|| after("needed-h0-").and_then(small_h0)),
    }
}

/// Why the winner wins, where the certificate goes by cases and there is a shorter reason.
pub(super) fn reason(stem: &str) -> Option<&'static str> {
    Some(match stem {
        "slip-clause-index-unit-printed" => {
            "Any two of x2, u12, x4 and ~x4 hold an edge. Enforcer can keep to the other 16 vertices \
             while they last, and so leave Avoider two of those four."
        }
        "slip-padding-printed" => {
            "Enforcer can keep to the 12 independent vertices while they last. That leaves Avoider two \
             of the K4, which make a copy of H with her other six."
        }
        "slip-roles-dominator-avoids-second-printed" | "needed-cover-deleted" => {
            "Dominator takes an end of the path, which leaves Staller its middle and an end."
        }
        "needed-cover-kept" => {
            "Staller gets two vertices, and only C1.1 with C1.2 would be safe. Dominator takes one of those."
        }
        _ => return None,
    })
}

fn weakening(case: &str) -> Option<Story> {
    let (text, here) = match case {
        "no-rule2" => ("Rule 2 counts P2’s maximum sets.", "Rule 2 is left out."),
        "no-rule3" => ("Rule 3 counts P1’s maximum sets.", "Rule 3 is left out."),
        "rule3-first" => ("Rule 3 only breaks the ties of Rule 2.", "Rule 3 comes before Rule 2."),
        "whole-board" => ("The rules apply on a mini-board.", "They apply on the whole board."),
        "maximal-sets" => (
            "Rules 2 and 3 count the largest allowed sets.",
            "They count all that are maximal under inclusion.",
        ),
        _ => return None,
    };
    Some(Story {
        text,
        here,
        remedy: "Keep the rules as the paper has them.",
        remedied: Some("sim-k6-three-rules.cert".into()),
        focus: Focus::Departure,
    })
}

fn larger_board() -> Story {
    Story {
        text: "The rules are for K6. The paper makes no claim about K7.",
        here: "P2 follows the same rules on K7.",
        remedy: "On K7, P2 has to use another strategy.",
        remedied: Some("sim-k7-winner.cert".into()),
        focus: Focus::FreeEdges,
    }
}

fn clause_index(case: &str) -> Story {
    Story {
        text: "In a clause’s edge, each literal of variable j comes with u(6j−1) or u(6j+1). \
               Those are the indices for round j.",
        here: match case {
            "three-rounds" => {
                "The edge is as printed. It needs no interpretation, since u13 is on the board."
            }
            "unit" => {
                "The printed edge also names u13. Two rounds have no such vertex, so it is left out."
            }
            _ => {
                "The printed edge also names u13 and u17. Two rounds have neither, so they are left out."
            }
        },
        remedy: "Use u(6i−1) for X(2i−1), and u(6i+1) for X(2i).",
        remedied: Some(format!("slip-clause-index-{case}-repaired.cert")),
        focus: Focus::Difference,
    }
}

fn missing_vertices(case: &str) -> Option<Story> {
    Some(Story {
        text: "The last round’s edges name u(6n+1) and u(6n+3), while the vertex set ends at u(6n).",
        here: match case {
            "even" => "The two are added to the board.",
            "odd" => "The two are added to the board, and so is u(6n+2).",
            _ => return None,
        },
        remedy: "Leave them out of the edges, as the base case of Lemma 5 does.",
        remedied: Some("slip-missing-u-repaired.cert".into()),
        focus: Focus::Difference,
    })
}

fn roles(case: &str) -> Option<Story> {
    let (here, source_winner) = match case {
        "dominator-avoids-first" => ("Dominator has Avoider’s part, and starts.", "avoider"),
        "dominator-avoids-second" => {
            ("Dominator has Avoider’s part, and Staller starts.", "enforcer")
        }
        "staller-avoids-second" => {
            ("Staller has Avoider’s part, and Dominator starts.", "enforcer")
        }
        _ => return None,
    };
    Some(Story {
        text: "Dominator avoids a dominating set, which suggests that he is Avoider. But the edges \
               become closed neighbourhoods, which Staller avoids.",
        here,
        remedy: "Give Staller Avoider’s part, and let Staller start if Avoider does.",
        remedied: Some(format!("slip-roles-{source_winner}-repaired.cert")),
        focus: Focus::Neighbourhood,
    })
}

fn padding() -> Story {
    Story {
        text: "Step 2 makes 2(k−6) padding vertices for each edge, while Step 3 and both \
               strategies count up to 2k−6.",
        here: "The edge gets 2k−6 of them, with k = 6 and H0 = K2.",
        remedy: "Read 2(k−6) throughout, so that k = 6 has no padding.",
        remedied: Some("slip-padding-repaired.cert".into()),
        focus: Focus::Padding,
    }
}

fn family(case: &str) -> Option<Story> {
    Some(Story {
        text: "Each round has eight edges: A, B, and a C+ and a C− for each of 6i, 6i−2 and 6i−4.",
        here: match case {
            "b" => "B is dropped from every round.",
            "c0-plus" => "C+(6i) is dropped from every round.",
            "c0-minus" => "C−(6i) is dropped from every round.",
            "c2-plus" => "C+(6i−2) is dropped from every round.",
            "c2-minus" => "C−(6i−2) is dropped from every round.",
            "c4-both" => "Both C+(6i−4) and C−(6i−4) are dropped from every round.",
            _ => return None,
        },
        remedy: "Keep those edges, as the text does.",
        remedied: None,
        focus: Focus::Difference,
    })
}

fn even_order() -> Story {
    Story {
        text: "The proof has the first player take the new vertex v0 last, which needs an even \
               number of vertices before v0 is added.",
        here: "The source has an odd number of vertices.",
        remedy: "The paper’s hypergraphs have an even number.",
        remedied: None,
        focus: Focus::AddedVertex,
    }
}

fn cover(case: &str) -> Option<Story> {
    Some(Story {
        text: "The proof assumes, without loss of generality, that every vertex lies in an edge. \
               The hypergraph of Section 3.1 always has u1 in none.",
        here: match case {
            "kept" => "The vertex b lies in no edge, and is kept as an isolated vertex.",
            "deleted" => "The vertex b lies in no edge, and is deleted.",
            _ => return None,
        },
        remedy: "The assumption loses no generality. To meet it, make the whole vertex set an edge: \
                 with two or more vertices, Avoider can never fill that.",
        remedied: Some("needed-cover-repaired.cert".into()),
        focus: Focus::MissingCover,
    })
}

fn small_h0(case: &str) -> Option<Story> {
    Some(Story {
        text: "H0 must have an edge, or at least 6 vertices.",
        here: match case {
            "i1" => "H0 is a single vertex, and k = 6.",
            "i2" => "H0 has two vertices and no edge, and k = 6.",
            "i3" => "H0 has three vertices and no edge, and k = 6.",
            _ => return None,
        },
        remedy: "Keep the condition. This is about the construction, and does not \
                 say that the H-game is easy for this H.",
        remedied: None,
        focus: Focus::StrayCopy,
    })
}
