mod cases;
mod names;
mod writers;

use super::{ReadOptions, Reading, read};

/// The instances in the checker's spelling, with `/` for a line end.
fn spelled(reading: &Reading) -> String {
    reading.instances.iter().map(|p| p.instance.to_string()).collect::<String>().replace('\n', "/")
}

#[track_caller]
fn accept(text: impl AsRef<[u8]>) -> Reading {
    let shown = String::from_utf8_lossy(text.as_ref());
    read("f", text.as_ref(), ReadOptions::default())
        .unwrap_or_else(|error| panic!("{shown:?}: {error}"))
}

/// The message that refuses a file with `/` for a line end.
#[track_caller]
fn refusal(origin: &str, file: &str, options: ReadOptions) -> String {
    read(origin, file.replace('/', "\n").as_bytes(), options).expect_err(file).to_string()
}

#[test]
fn what_is_no_text_is_refused_by_name() {
    for (bytes, message) in [
        (&b"\x1f\x8b\x08"[..], "compressed with gzip"),
        (b"PK\x03\x04\0", "a spreadsheet"),
        (b"p\0 \0", "UTF-16 without a byte-order mark"),
        (b"p cnf 1 1\n1\0 0", "line 2: a zero byte"),
        (b"\x1b[32mc x\np hs 0 0", "line 1: a terminal's escape code"),
        (b" \n", "f: the input is empty"),
    ] {
        let error = read("f", bytes, ReadOptions::default()).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn limits_count_what_a_file_holds_as_well_as_its_header() {
    let numbers = (1..=65537).map(|number| format!("{number} ")).collect::<String>();
    for (file, message) in [
        (format!("p cnf 1 1\n{numbers}0"), "line 2: past the limit on variables"),
        (format!("vertices: {numbers}"), "line 1: past the limit on vertices"),
        (":~O??\n".repeat(999), "past the limit on the MiB that a stream"),
        ("[".repeat(100_000), "line 1: past the limit on brackets inside each other"),
        ("[".repeat(99) + &"]".repeat(99), "line 1: past the limit on brackets inside each other"),
        (format!("edges: {}", "a".repeat(1025)), "line 1: past the limit on the bytes of a name"),
    ] {
        let error = read("f", file.as_bytes(), ReadOptions::default()).unwrap_err();
        assert!(error.to_string().contains(message) && error.exit_code() == 3, "{error}");
    }
}

#[test]
fn names_and_lines_are_kept() {
    assert_eq!(accept("é x2\nx2 ~x2").instances[0].names, ["x2", "~x2", "é"]);
    assert!(accept("p hs 2 0").instances[0].names.is_empty());
    let stream = accept("A_\n\nBw").instances;
    assert_eq!((stream[0].line, stream[1].line), (1, 3));
    assert_eq!(stream[1].names, ["0", "1", "2"]);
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
