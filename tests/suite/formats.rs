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
        assert!(run.code == 0 && run.stderr.contains("taken to be complete"), "{run:?}");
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
    run.assert_fails(3, "K1449: past the limit on losing sets (1048576)");
}
