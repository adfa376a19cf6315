//! `.pg` files, against a search that plays them one time at a time.

use crate::reference::random::{Dice, Seed, check};
use crate::support::{Run, Scratch};

const RACE: &str = "#positions\na b c\n#times\nt1 t2 t3\n#blackturns\nt1 t3\n\
                    #blackwins\na b\n#whitewins\nb c\n";

fn solve(text: impl AsRef<[u8]>) -> Run {
    Scratch::new().pipe(&["solve", "-", "--json"], text)
}

/// Black is player 0. Sets and stones are masks.
struct Pg {
    order: u32,
    sets: [Vec<u32>; 2],
    stones: [u32; 2],
    movers: Vec<usize>,
}

impl Pg {
    fn draw(dice: &mut Dice) -> Pg {
        let order = 3 + dice.below(5);
        let mut set = |_| (0..1 + dice.below(3)).fold(0, |set, _| set | 1 << dice.below(order));
        let sets = [(0..5).map(&mut set).collect(), (0..2).map(&mut set).collect()];
        let stones = [dice.below(2), 2 * dice.below(2)];
        let movers = (0..dice.below(order + 2)).map(|_| dice.below(2) as usize).collect();
        Pg { order, sets, stones, movers }
    }

    fn text(&self) -> String {
        let cells = |mask: &u32| -> String {
            let members = (0..self.order).filter(|cell| mask >> cell & 1 == 1);
            members.map(|cell| format!("c{cell} ")).chain(["\n".into()]).collect()
        };
        let times = |movers: &[usize]| -> String {
            let own = (0..self.movers.len()).filter(|&time| movers.contains(&self.movers[time]));
            own.map(|time| format!("t{time} ")).collect()
        };
        let mut text = format!("#positions\n{}", cells(&u32::MAX));
        text += &format!("#times\n{}\n#blackturns\n{}\n", times(&[0, 1]), times(&[0]));
        for (player, colour) in ["black", "white"].into_iter().enumerate() {
            text += &format!("#{colour}initials\n{}#{colour}wins\n", cells(&self.stones[player]));
            text.extend(self.sets[player].iter().map(cells));
        }
        text
    }

    fn complete(&self, held: [u32; 2]) -> [bool; 2] {
        [0, 1].map(|player| self.sets[player].iter().any(|set| set & !held[player] == 0))
    }

    fn black_wins(&self, held: [u32; 2], time: usize) -> bool {
        let [black, white] = self.complete(held);
        let free: Vec<_> = (0..self.order).filter(|c| (held[0] | held[1]) >> c & 1 == 0).collect();
        if black || white || free.is_empty() || time == self.movers.len() {
            return black;
        }
        let mover = self.movers[time];
        let mut results = free.iter().map(|cell| {
            let mut next = held;
            next[mover] |= 1 << cell;
            self.black_wins(next, time + 1)
        });
        if mover == 0 { results.any(|wins| wins) } else { results.all(|wins| wins) }
    }
}

#[test]
fn black_wins_exactly_when_a_naive_search_says_so() {
    fn property(seed: Seed) {
        let game = Pg::draw(&mut Dice::new(seed));
        let run = solve(game.text());
        if game.complete(game.stones) == [true, true] {
            run.assert_fails(2, "both players hold a whole winning set");
        } else {
            assert_eq!(
                run.json()["black_wins"],
                game.black_wins(game.stones, 0),
                "{}",
                game.text()
            );
        }
    }
    check(300, property as fn(Seed));
}

#[test]
fn black_not_winning_is_not_called_a_win_for_white() {
    let found = solve(RACE).json();
    assert_eq!((found["black_wins"].as_bool(), found["winner"].is_null()), (Some(false), true));
    let words = found["statement"].as_str().unwrap();
    assert!(words.starts_with("Black cannot force a win"), "{words}");
    assert!(words.ends_with("stopping after 2 turns of Black and 1 of White"), "{words}");
}

#[test]
fn any_usual_spelling_is_the_same_statement() {
    let utf16 = format!("\u{feff}{RACE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for spelled in [
        format!("\u{feff}% a race\n#version\n1.0\n{RACE}").into_bytes(),
        RACE.replace('\n', " \r\n\r\n").replace(' ', "\t").into_bytes(),
        RACE.replace("a b\n", "b a % Black's\n").replace("#times\n", "#TIMES ").into_bytes(),
        RACE.trim_end().into(),
        utf16,
    ] {
        assert_eq!(solve(spelled).json()["digest"], solve(RACE).json()["digest"]);
    }
}

#[test]
fn first_moves_never_change_an_answer_unnoticed() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let game = Pg::draw(&mut dice);
        let listed = [dice.below(game.order), dice.below(game.order)];
        if game.complete(game.stones).contains(&true) || game.movers.is_empty() {
            return;
        }
        let (mover, taken) = (game.movers[0], game.stones[0] | game.stones[1]);
        let mut results = listed.iter().filter(|&&cell| taken >> cell & 1 == 0).map(|cell| {
            let mut next = game.stones;
            next[mover] |= 1 << cell;
            game.black_wins(next, 1)
        });
        let by_the_rule = if mover == 0 { results.any(|it| it) } else { results.all(|it| it) };
        let text = format!("{}#firstmoves\nc{} c{}\n", game.text(), listed[0], listed[1]);
        if by_the_rule == game.black_wins(game.stones, 0) {
            assert_eq!(solve(&text).json()["black_wins"], by_the_rule, "{text}");
        } else {
            solve(&text).assert_fails(2, "the answer depends on #firstmoves");
        }
    }
    check(200, property as fn(Seed));
}

#[test]
fn a_first_move_that_is_given_must_be_listed() {
    let game =
        "#positions p q r\n#times 1 2 3\n#blackturns 1 3\n#blackwins\np q\nq r\n#firstmoves p r";
    let after = |moves| Scratch::new().pipe(&["solve", "-", "--json", "--moves", moves], game);
    solve(game).assert_fails(2, "Black does better with a first move that it forbids");
    assert_eq!(after("p").json()["black_wins"], false);
    after("q").assert_fails(2, "`q` is not in #firstmoves");
}

#[test]
fn other_dialects_and_faults_are_refused_by_name() {
    for (more, cause) in [
        ("#neighbours\n", "line 11: `#neighbours` is from the .pg dialect that gives Hex"),
        ("#edges\na b\n", "line 11: `#edges` is from the .pg dialect that gives a connection game"),
        ("#blackgoal\n", "line 11: `#blackgoal` is from the .pg dialect that gives Black's goal"),
        ("#greywins\n", "line 11: `#greywins` is no known section"),
        ("#version\n2\n", "line 12: version `2` is not read"),
        ("a d\n", "line 11: `d` is not in #positions"),
        ("#blackturns\nt4\n", "line 12: `t4` is not in #times"),
        ("#positions\nb\n", "line 12: `b` is in #positions twice"),
        ("#blackinitials\na\n#whiteinitials\na\n", "line 14: `a` has a stone of each colour"),
    ] {
        solve(format!("{RACE}{more}")).assert_fails(2, cause);
    }
    solve(RACE.replace("#times\nt1 t2 t3\n", "")).assert_fails(2, "there is no #times section");
    let with_rules = Scratch::new().pipe(&["solve", "-", "--rules", "maker-maker"], RACE);
    with_rules.assert_fails(2, "a .pg file has its own rules");
}
