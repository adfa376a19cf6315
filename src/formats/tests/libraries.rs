//! What graph libraries write, and the texts that look like two of those things.

use super::{refusal, spelled};
use crate::formats::{Format, ReadOptions, read};

const PATH: &str = "p ds 3 2/1 2/2 3/";
const PATH_AS_SETS: &str = "p hs 3 2/1 2/2 3/";
const TWO_GRAPHS: &str = "p ds 2 1/1 2/p ds 3 2/1 2/2 3/";

/// In the form of `ACCEPTED`.
pub(super) const WRITTEN: &[(&str, &str, &str)] = &[
    ("0 1/1 2/", PATH_AS_SETS, ""),
    ("1 2/2 3/3 4/", "p hs 4 3/1 2/2 3/3 4/", ""),
    ("0 1/1 2/2 2/", "p hs 3 3/1 2/2 3/3 3/", "may be a loop"),
    ("0 1 {}/1 2 {}/", PATH, ""),
    ("a b {'w': [1, (2, 3)], 't': date(1, 2)}/b c {}/", PATH, "line 1: what follows the two ends"),
    ("0 1 2.5/1 2/", PATH, "is ignored"),
    ("(0, 0) (0, 1) {}/(0, 1) (0, 2) {}/", PATH, ""),
    ("(0, 0) (0, 1)/(0, 1) (0, 2)/", PATH, "each tuple is read as a vertex"),
    ("((0, 0), (0, 1), {})/", "p ds 2 1/1 2/", ""),
    ("[((0, 0), (0, 1)),/ ((0, 1), (0, 2))]/", PATH_AS_SETS, ""),
    ("(0, 1), (1, 2),/(2, 3)/", "p hs 4 3/1 2/2 3/3 4/", ""),
    ("vertices: (0, 0) (0, 1) (0, 2)/(0, 0) (0, 1)/(0, 1) (0, 2)/", PATH_AS_SETS, ""),
    ("[(0, 1, None), (1, 2, 'x')]/", PATH, "is ignored"),
    ("vertices: [0, 1, 2, 3]/edges: [(0, 1, None)]/", "p ds 4 1/1 2/", ""),
    ("[({1, 2}, {3}, None), ({2, 1}, {0}, None)]/", PATH, ""),
    ("EdgeView([(0, 1), (1, 2)])/", PATH, ""),
    ("MultiEdgeView([(0, 1, 0), (0, 1, 1), (1, 2, 0)])/", PATH, "is ignored"),
    ("[(np.int64(0), np.int64(1)), (1, 2)]/", PATH_AS_SETS, ""),
    ("{frozenset({0, 1}), frozenset([2, 1]), frozenset()}/", "p hs 3 3//1 2/2 3/", ""),
    ("{a, b} {b, c} {}/", "p hs 3 3//1 2/2 3/", ""),
    ("[[0, 1, 7], [1, 2, 9]]/", "p hs 5 2/1 2 4/2 3 5/", "may be the weight"),
    ("0 1 7 8/1 2 9 8/", "p hs 6 2/1 2 4 5/2 3 5 6/", "may be the weight"),
    ("[('a', 'b', 'c'), ('a', 'b', 'd')]/", "p hs 4 2/1 2 3/1 2 4/", "may be the weight"),
    ("[((0, 0), (0, 1), (0, 2))]/", "p hs 3 1/1 2 3/", ""),
    ("[[(0, 0), (0, 1)], [(0, 1), (0, 2)]]/", PATH_AS_SETS, "one of several graphs"),
    ("\"0\",\"1\"/\"1\",\"0\"/", "p ds 2 1/1 2/", ""),
    ("edges:/0 1 7/1 2 9/", "p hs 5 2/1 2 4/2 3 5/", ""),
    ("[[1], [0, 2], [1]]/", "p hs 3 3/1 3/2/2/", "may be the neighbours"),
    ("{'edges': [[0, 1], [1, 2]]}/", PATH_AS_SETS, ""),
    ("{\"edges\": [[1, 2]],/\"vertices\": [1, 2, 3]}/", "p hs 3 1/1 2/", ""),
    ("{'vertices': ['a'], 'edges': []}/", "p hs 1 0/", ""),
    ("cat cow/cow crow/", PATH_AS_SETS, "every line is read as an edge"),
    ("vertices: a b/edges: []/", "p hs 2 0/", ""),
    ("vertices: a b/edges: set()/", "p hs 2 0/", ""),
    ("vertices: a b/edges: [[]]/", "p hs 2 1//", ""),
    ("vertices: a b/{}/", "p hs 2 1//", "one empty losing set"),
    ("edges:/a b #2 is next/b c/", PATH_AS_SETS, "line 2: `#2 is next` is read as a comment"),
    ("{0: [1], 1: [0, 2], 2: [1]}/", PATH, ""),
    ("{\"0\":[1],\"1\":[0,2],\"2\":[1]}/", PATH, ""),
    ("{'a': {'b': {}}, 'b': {'a': {}}, 'c': {}}/", "p ds 3 1/1 2/", ""),
    ("1: 2/2: 1//1: 2/2: 1 3/3: 2/", TWO_GRAPHS, ""),
    ("1: 2//2: 1/3:/", "p ds 3 1/1 2/", ""),
    ("0 1/1 0//0 1 0/1 0 1/0 1 0/", TWO_GRAPHS, ""),
    ("0 1 0/1 0 0/0 0 0/", "p ds 3 1/1 2/", ""),
    ("0,1,0/1,0,1/0,1,0/", PATH, ""),
    ("[[0. 1. 0.]/ [1. 0. 1.]/ [0. 1. 0.]]/", PATH, ""),
    ("[0 1 0]/[1 0 1]/[0 1 0]/", PATH, ""),
    ("array([[False, True],/ [True, False]], dtype=bool)/", "p ds 2 1/1 2/", ""),
    ("0.0e+00 1.0e+00/1.0e+00 0.0e+00/", "p ds 2 1/1 2/", ""),
    ("% x/4 2/2/1 3/2//", "p ds 4 2/1 2/2 3/", ""),
    ("% x/3 2 011/7 2 5/7 1 5 3 6/7 2 6/", PATH, "weights are ignored"),
    (
        "{\"directed\": false, \"graph\": {\"x\": NaN}, \"links\": [{\"target\": [0, 1],/\
         \"source\": 1}], \"nodes\": [{\"id\": [0, 1]}, {\"id\": 2}, {\"id\": 1}]}/",
        "p ds 3 1/1 3/",
        "",
    ),
];

#[test]
fn a_text_with_two_readings_is_refused_and_the_option_that_it_names_settles_it() {
    for (file, message, format, meaning) in [
        ("0 1 5/1 2 7/", "--format edge-list", Format::EdgeList, PATH),
        ("0 1 1/1 2 1/", "--format matrix or edge-list", Format::EdgeList, PATH),
        ("0 1 red/1 2 blue/", "--format edge-list", Format::EdgeList, PATH),
        ("[(1, 2, 0), (2, 3, 0), (2, 3, 1)]", "--format edge-list", Format::EdgeList, PATH),
        ("# GMT x/0 1/1/2 1/", "--format adjacency-list", Format::AdjacencyList, PATH),
        ("a b 1/b c 2/", "--format edge-list", Format::EdgeList, PATH),
        ("[(0, 1, 3), (1, 2, 3)]", "--format edge-list", Format::EdgeList, PATH),
        ("[(0, 1, 3), (1, 2, 3)]", "--format named", Format::Named, "p hs 4 2/1 2 4/2 3 4/"),
        ("[(0, 1, 'a'), (1, 2, 'b')]", "--format edge-list", Format::EdgeList, PATH),
        ("[('a', 'b', 'x'), ('b', 'c', 'y')]", "--format edge-list", Format::EdgeList, PATH),
        ("[[[0, 0], [0, 1]], [[0, 1], [0, 2]]]", "--format edge-list", Format::EdgeList, PATH),
        ("(a, b) (b, c)/(c, d)/", "--format named", Format::Named, "p hs 4 3/1 2/2 3/3 4/"),
        ("(0, 0) (0, 1)/(0, 1)/", "adjacency-list", Format::AdjacencyList, "p ds 2 1/1 2/"),
        ("0 1/1 2/2/", "--format adjacency-list", Format::AdjacencyList, PATH),
        ("a b/b a c/c b/", "--format adjacency-list", Format::AdjacencyList, PATH),
        ("{0: [1], 1: [2]}", "--format adjacency-list", Format::AdjacencyList, PATH),
        ("0 2 0/2 0 3/0 3 0/", "--format", Format::Matrix, PATH),
        ("1 1 0/1 0 1/0 1 0/", "--format matrix", Format::Matrix, PATH),
        ("3 3/2 3/1 3/1 2/", "--format metis", Format::Metis, "p ds 3 3/1 2/1 3/2 3/"),
        ("3 3/2 3/1 3/1 2/", "--format hmetis", Format::Hmetis, "p hs 3 3/2 3/1 3/1 2/"),
        ("3 2/0 1/1 2/", "--format edge-list", Format::EdgeList, "p ds 4 3/1 2/2 3/3 4/"),
    ] {
        let error = refusal("f", file, ReadOptions::default());
        assert!(error.contains("f, line ") && error.contains(message), "{file}: {error}");
        let reading = read("f", file.replace('/', "\n").as_bytes(), format.into()).expect(file);
        assert_eq!(spelled(&reading), meaning, "{file}");
    }
}

#[test]
fn what_fits_no_grammar_is_refused_with_its_line() {
    let nodes = "{\"nodes\": [{\"id\": 1}],/";
    for (file, message) in [
        ("edges:/room#1 room#2/", "line 2: ambiguous: `room#1` is one name, or a name and a"),
        ("vertices: a/edges: {}/", "line 2: ambiguous: `edges: {}`"),
        ("edges:/a b; c d/", "line 2: ambiguous: both spaces and semicolons"),
        ("edges:/a b % c/", "line 2: ambiguous: `%` is a name, or punctuation"),
        ("edges:/a -> b/", "line 2: an arrow"),
        ("{a-b, b-c}", "line 1: ambiguous: `a-b` is one name, or an edge"),
        ("{0:1, 1:2}", "line 1: ambiguous: `0:1` is a name, or an entry"),
        ("edges:/x[1] x[2]/", "line 2: nothing separates `x` from `[1]`"),
        ("edges:/f(a) b/", "line 2: `f(a)` cannot be the name of a vertex unless"),
        ("[(0, 1),/(1, 2]]", "line 2: `]` closes the `(` of line 2"),
        ("[(0, 1),/(1,, 2)]", "line 2: an item is missing before `2`"),
        ("[[0 1 ... 0]]", "line 1: `...` stands for items"),
        ("[{0, 1, None}]", "line 1: `None` cannot be the name"),
        ("[(0, 1)]/[(1, 2)]/", "line 1: ambiguous: the inner brackets"),
        ("([0, 1, 2], [(0, 1), (1, 2)])", "line 1: ambiguous: `(0, 1)` may be a vertex"),
        ("OutEdgeView([(0, 1)])", "line 1: these edges are directed"),
        ("source,target/a,b/b,c/", "line 1: ambiguous: this line holds vertices, or the titles"),
        ("New York Paris {}/", "line 1: expected the two ends of an edge and its data"),
        ("New York Oslo/Rome New York/", "line 1: ambiguous: `New York` may be one name"),
        ("0,1,{}/0,,{}/", "line 2: an end of this edge is an empty field"),
        ("# GMT x/New York Oslo/Oslo/", "line 2: `York` has no line of its own"),
        ("# GMT x/0 1/1 {}/", "line 3: an adjacency list holds no data"),
        ("1: 2/2: 1/2: 1/", "line 3: `2` has a second list"),
        ("1: 2/2 1/", "line 2: expected `vertex: neighbours`"),
        ("{'e1': ['a', 'b']}", "line 1: ambiguous: `'e1'` lists `'a'`, but not the reverse"),
        ("{0: [1],/1: 0}", "line 2: expected neighbours"),
        ("{0: [1],/1}", "line 2: in a dictionary, each entry"),
        ("0 1 0/0 0 1/0 0 0/", "line 2: the matrix is not symmetric between vertices 0 and 1"),
        ("0 1 0/1 0 1/", "line 2: the matrix is not square"),
        ("0 1 0/1 0 1/0 1", "line 3: this row has 2 entries, not 3"),
        ("%%MatrixMarket matrix/2 2 1/2 1/", "line 1: this is Matrix Market"),
        (&format!("{nodes}\"directed\": true}}"), "line 2: the graph is directed"),
        (&format!("{nodes}\"sets\": []}}"), "line 2: `sets` is not a field"),
        (&format!("{nodes}\"edges\": [], \"links\": []}}"), "line 2: `edges` or `links` is given"),
        (&format!("{nodes}\"edges\": [{{\"source\": 1}}]}}"), "line 2: expected an object with `t"),
        (&format!("{nodes}\"edges\": [{{\"source\": \"1\"}}]}}"), "line 2: `\"1\"` is not in the"),
        ("{'nodes': [{'id': 1},/{'id': 1}]}", "line 2: a second node `1`"),
        (&"[".repeat(100_000), "line 1: past the limit on brackets inside each other"),
        (&format!("edges: {}", "a".repeat(1025)), "line 1: past the limit on the bytes of a name"),
    ] {
        let error = refusal("f", file, ReadOptions::default());
        assert!(error.contains(message), "{file}: {error}");
    }
}

#[test]
fn a_damaged_metis_file_does_not_pass_for_hmetis() {
    for (file, message) in [
        ("3 3/2 3/1 3/", "line 3: the file is cut off"),
        ("3 3/2 3/1 3/1/", "line 3: vertex 2 lists 3, but not the reverse"),
        (
            "3 3/2/1 3/2/",
            "line 1: the header gives 3 as the number of edges, but the file has fewer",
        ),
        ("3 1/2/1 3/2/", "but the file has more"),
        ("2 1/2/1/1/", "line 4: a line too many"),
        ("2 1 1/2 5/1/", "line 3: a weight is missing"),
    ] {
        let error = refusal("f.graph", file, ReadOptions::default());
        assert!(error.contains(message), "{file}: {error}");
    }
}

#[test]
fn a_bipartite_graph_is_a_hypergraph_on_request() {
    let first = |vertices| ReadOptions { bipartite: Some(vertices), ..ReadOptions::default() };
    // From `genbg 3 2`.
    let reading = read("f", b"D??\nDAG\nDFw\n", first(3)).unwrap();
    assert_eq!(spelled(&reading), "p hs 3 2///p hs 3 2/2/3/p hs 3 2/1 2 3/1 2 3/");
    assert_eq!(reading.instances[1].names, ["0", "1", "2"]);
    let error = refusal("f", "D??/DFw", first(2));
    assert!(error.contains("line 2: --bipartite 2 does not fit: the edge 2 -- 3 has"), "{error}");
    assert!(refusal("f", "D??", first(6)).contains("the graph has only 5 vertices"));
}
