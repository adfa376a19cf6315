//! Reading files, as seen from the command line.

use crate::support::Scratch;

#[test]
fn what_libraries_write_is_solved_as_the_same_game() {
    let scratch = Scratch::new();
    for (name, file, vertices, winner) in [
        ("sage.txt", "[(0, 4, None), (1, 4, None), (2, 4, None), (3, 4, None)]", 5, "enforcer"),
        ("cycle.mat", "0 0 1 1\n0 0 1 1\n1 1 0 0\n1 1 0 0\n", 4, "enforcer"),
        ("none.txt", "vertices: a b c\nedges: []\n", 3, "avoider"),
        ("path.adjlist", "0 2 3\n1 3\n2\n3\n", 4, "avoider"),
        ("path.edgelist", "3 2\n2 1\n1 0\n", 4, "avoider"),
        ("bow.graph", "5 6\n2 3\n1 3\n1 2 4 5\n3 5\n3 4\n", 5, "enforcer"),
    ] {
        scratch.write(name, file);
        let result = scratch.run(&["solve", name, "--json"]).json();
        assert_eq!(result["vertices"], vertices, "{name}");
        assert_eq!(result["winner"], winner, "{name}");
    }
}

#[test]
fn the_order_of_the_sets_does_not_change_the_certificate() {
    let scratch = Scratch::new();
    scratch.pipe(&["solve", "-", "-o", "one", "--json"], "{a10, b} {a2, b, c}").json();
    scratch.pipe(&["solve", "-", "-o", "two", "--json"], "[['c', 'a2', 'b'], ['b', 'a10']]").json();
    assert_eq!(scratch.read("one"), scratch.read("two"));
}

#[test]
fn every_command_that_reads_a_file_takes_the_reading_options() {
    let scratch = Scratch::new();
    scratch.write("f", "p cnf 2 3\na 1 0\ne 2 0\n1 -2 0\n-1 2 0");
    scratch.write("g", "p hs 2 2\n1 2");
    for command in
        ["solve f", "export g", "reduce f --to avoider-enforcer", "sweep f --to avoider-enforcer"]
    {
        let mut arguments: Vec<_> = command.split(' ').collect();
        scratch.run(&arguments).assert_fails(2, "give --assume-complete");
        arguments.push("--assume-complete");
        let run = scratch.run(&arguments);
        assert!(run.code == 0 && run.stderr.contains("the count is ignored"), "{run:?}");
    }
}

#[test]
fn an_unfinished_clause_is_never_complete() {
    let run = Scratch::new().pipe(&["solve", "-", "--assume-complete"], "p cnf 2 2\n1 2 0\n-1");
    run.assert_fails(2, "the last clause has no closing 0");
}

#[test]
fn reading_options_need_a_file() {
    let scratch = Scratch::new();
    scratch.run(&["solve", "K2,2", "--bipartite", "2"]).assert_fails(2, "only with a file");
    scratch.run(&["sweep", "--to", "uniform", "--bipartite", "2"]).assert_fails(2, "<FILE>");
}

#[test]
fn a_graph_with_too_many_edges_is_no_hypergraph() {
    let run = Scratch::new().run(&["solve", "K1449"]);
    run.assert_fails(3, "K1449: past the limit on sets (1048576)");
}

#[test]
fn the_game_says_whether_a_third_column_is_a_vertex_or_a_weight() {
    let scratch = Scratch::new();
    scratch.write("f", "1 2 5\n2 3 6\n");
    let sets = scratch.run(&["solve", "f", "--json"]);
    assert_eq!((sets.json()["vertices"].as_u64(), sets.stderr.as_str()), (Some(5), ""));
    assert_eq!(
        scratch.run(&["solve", "f", "--rules", "domination", "--json"]).json()["vertices"],
        3
    );
    let pattern = scratch.run(&["solve", "K4", "--pattern", "f"]);
    assert!(pattern.stdout.contains("pattern (3 vertices, 2 edges)"), "{pattern:?}");
}

#[test]
fn each_option_that_a_refusal_names_gives_its_own_reading() {
    let scratch = Scratch::new();
    for (name, file, readings) in [
        ("a.txt", "3 4\n1 2\n2 3\n1 4\n", [("--format named", 4, 4), ("--format hmetis", 4, 3)]),
        ("b.csv", "u,v\na,b\nb,c\n", [("--format named", 5, 3), ("--titles", 3, 2)]),
        ("c.csv", "a,b,c\nc,d,NA\n", [("--format named", 5, 2), ("--padded", 4, 2)]),
    ] {
        scratch.write(name, file);
        let refused = scratch.run(&["solve", name, "-o", "refused.cert"]);
        assert!(!scratch.path("refused.cert").exists());
        for (option, vertices, edges) in readings {
            refused.assert_fails(2, option);
            let run = scratch.shell(&format!("avoidcert solve {name} {option}"));
            assert!(
                run.stdout.contains(&format!("({vertices} vertices, {edges} edges)")),
                "{run:?}"
            );
        }
    }
}

#[test]
fn a_name_that_is_neither_a_file_nor_a_board_lists_the_boards() {
    let scratch = Scratch::new();
    for line in ["solve go:5", "solve R3", "solve K4 --pattern W5"] {
        let run = scratch.run(&line.split(' ').collect::<Vec<_>>());
        ["mnk:M,N,K", "K3,3", "petersen"].iter().for_each(|known| run.assert_fails(2, known));
    }
    scratch.run(&["solve", "absent.txt"]).assert_fails(2, "absent.txt: cannot read");
}
