//! The boards with short names, against their definitions.

use crate::reference::boards::Set;
use crate::solving::run;
use crate::support::Scratch;
use avoidcert::check::{Board, Claim, verify};
use serde_json::Value;
use std::collections::BTreeSet;

type Named = BTreeSet<BTreeSet<String>>;

/// The sets that a certificate of this board has, under the names that `show` gives.
fn sets(board: &str) -> Named {
    let scratch = Scratch::new();
    run(&scratch, &format!("solve {board} --rules maker-breaker --within 1 -o c --json")).json();
    let shown: Value = run(&scratch, "show c --depth 0 --json").json();
    let verified = verify(&scratch.read("c")).unwrap();
    let claims = verified.claims();
    let Claim::Game(game, _) = &claims[0] else { panic!() };
    let Board::Hypergraph(sets) = &game.board else { panic!() };
    let name = |index: usize| shown["names"][index].as_str().unwrap().to_owned();
    sets.edges.iter().map(|set| set.iter().map(|v| name(v.index())).collect()).collect()
}

/// Every shift of these shapes that fits the board.
fn placed(shapes: &[Vec<(i32, i32)>], columns: i32, rows: i32) -> Named {
    let name = |(x, y): (i32, i32)| {
        let fits = (0..columns).contains(&x) && (0..rows).contains(&y);
        fits.then(|| format!("{}{}", char::from(b'a' + x as u8), y + 1))
    };
    let shifts = (-9..19).flat_map(|x| (-9..19).map(move |y| (x, y)));
    let shifted = |(dx, dy)| {
        shapes.iter().filter_map(move |s| s.iter().map(|(x, y)| name((x + dx, y + dy))).collect())
    };
    shifts.flat_map(shifted).collect()
}

#[test]
fn mnk_has_every_row_column_and_diagonal() {
    for (m, n, k) in [(3, 3, 3), (5, 3, 3), (2, 6, 4), (4, 4, 2), (2, 2, 1), (3, 3, 4)] {
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)]
            .map(|(dx, dy)| (0..k).map(|step| (step * dx, step * dy)).collect());
        assert_eq!(sets(&format!("mnk:{m},{n},{k}")), placed(&lines, m, n), "{m},{n},{k}");
    }
}

#[test]
fn a_polyomino_is_turned_and_reflected_by_name_or_as_drawn() {
    let mut turned = vec![vec![(0, 0), (1, 0), (2, 0), (2, 1), (3, 1)]];
    for step in 0..7 {
        let next = |&(x, y): &(i32, i32)| if step == 3 { (y, x) } else { (-y, x) };
        turned.push(turned[step].iter().map(next).collect());
    }
    for shape in ["N5", "n5", ".x/xx/x/x"] {
        assert_eq!(sets(&format!("polyomino:{shape},5")), placed(&turned, 5, 5), "{shape}");
    }
}

#[test]
fn the_twelve_pentominoes_have_63_orientations() {
    let in_the_corner = |set: &BTreeSet<String>| {
        set.iter().any(|cell| cell.starts_with('a')) && set.iter().any(|cell| cell.ends_with('1'))
    };
    let all = "FILNPTUVWXYZ".chars().flat_map(|letter| sets(&format!("polyomino:{letter}5,5")));
    let fixed: Named = all.filter(in_the_corner).collect();
    assert!(fixed.iter().all(|set| set.len() == 5));
    assert_eq!(fixed.len(), 63);
}

#[test]
fn a_cube_has_its_geometric_lines() {
    for (n, d) in [(3_usize, 1), (3, 2), (3, 3), (4, 3), (2, 4)] {
        assert_eq!(sets(&format!("cube:{n},{d}")).len(), ((n + 2).pow(d) - n.pow(d)) / 2);
    }
    assert_eq!(sets("cube:3,2"), sets("mnk:3,3,3"));
    assert!(sets("cube:3,3").contains(&["113", "222", "331"].map(String::from).into()));
}

#[test]
fn ap_has_every_progression_in_1_to_n() {
    let from = |first: u32| (1..10).map(move |gap| (0..4).map(|term| first + term * gap).collect());
    let fitting = (1..12).flat_map(from).filter(|set: &Set| set.iter().all(|&term| term <= 11));
    let named: Named = fitting.map(|set| set.iter().map(u32::to_string).collect()).collect();
    assert_eq!(sets("ap:11,4"), named);
}

#[test]
fn a_wrong_or_huge_name_is_refused() {
    let scratch = Scratch::new();
    for (board, code, cause) in [
        ("mnk:3,3", 2, "as in mnk:7,7,5"),
        ("cube:0,2", 2, "sizes from 1 up"),
        ("polyomino:Q5,6", 2, "`Q5` is no shape"),
        ("polyomino:L5", 2, "a shape and the side of the board"),
        ("mnk:999,999,5", 3, "limit on vertices"),
        ("cube:2,99999999999999999999", 3, "limit on dimensions"),
        ("ap:60000,3", 3, "limit on sets"),
    ] {
        run(&scratch, &format!("solve {board} --rules maker-breaker")).assert_fails(code, cause);
    }
}
