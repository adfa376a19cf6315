mod libraries;
mod names;
mod writers;

use super::read::fuzz;
use super::{Format, ReadOptions, Reading, read};
use quickcheck::{Gen, QuickCheck};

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

/// A file with `/` for a line end, what it means, and part of its one warning.
const ACCEPTED: &[(&str, &str, &str)] = &[
    ("p cnf 2 2/a 1 0/e 2 0/1 -2 0/-1 2 0/", "p cnf 2 2/a 1 0/e 2 0/1 -2 0/-1 2 0/", ""),
    ("p cnf 9 1/a 4 0/e 2 0/9 4 -7 0/", "p cnf 9 1/e 7 9 0/a 4 0/e 2 0/9 4 -7 0/", ""),
    ("c p cnf 5 5/P CNF 2 2/1/c x/2 0 -1 +2 0 c y/", "p cnf 2 2/e 1 2 0/1 2 0/-1 2 0/", ""),
    ("p cnf 3 1/a 0/a 1 0/a 2/3 0/1 \u{2212}1 1 0/", "p cnf 3 1/a 1 2 3 0/1 -1 1 0/", ""),
    ("p cnf 1 1/1 0/%/0//", "p cnf 1 1/e 1 0/1 0/", ""),
    ("p cnf 0 1/0/", "p cnf 0 1/0/", ""),
    ("p cnf 0 0/", "p cnf 0 0/", ""),
    ("p cnf 2000000000 1/-2000000000 0/", "p cnf 2000000000 1/e 2000000000 0/-2000000000 0/", ""),
    ("p cnf 1 1/1 0/-1 0/", "p cnf 1 2/e 1 0/1 0/-1 0/", "line 1: the header gives 1 as the num"),
    ("p cnf 1 5/1 0/", "p cnf 1 1/e 1 0/1 0/", "check that it is complete"),
    ("p cnf 1 1/3 0/", "p cnf 3 1/e 3 0/3 0/", "highest variable"),
    ("c x/p hs 5 2/1 2//c y/2 3 4 # z/", "p hs 5 2/1 2/2 3 4/", ""),
    ("p hs 2 2//1 2/", "p hs 2 2//1 2/", "line 2: this blank line is read as an empty edge"),
    ("p hs 2 2//1 2///", "p hs 2 2//1 2/", "empty edge"),
    ("p hs 0 1//", "p hs 0 1//", "empty edge"),
    ("p hs 2 1/1/2/", "p hs 2 2/1/2/", "all are read"),
    ("p hs 2 9/1//2/", "p hs 2 2/1/2/", "check that it is complete"),
    ("% x/2 5/1 2/2 3 4/", "p hs 5 2/1 2/2 3 4/", ""),
    ("2 5/1 2/2 3 4/", "p hs 5 2/1 2/2 3 4/", "read as an hMETIS header"),
    ("% x/1 3/1 2/2 3/", "p hs 3 2/1 2/2 3/", "all are read"),
    ("% x/1 3 1/99 1 2/", "p hs 3 1/1 2/", "weights are ignored"),
    ("% x/1 2 11/9 1 2/7/8/", "p hs 2 1/1 2/", "weights are ignored"),
    ("% x/0 2 10/7/8/", "p hs 2 0/", "weights are ignored"),
    ("p tw 4 2/3 2/1 2/", "p ds 4 2/2 3/1 2/", ""),
    ("p td 2 3/1 2/2 2/2 1/", "p ds 2 1/1 2/", "loops"),
    ("p tw 0 0/", "p ds 0 0/", ""),
    ("p edge 3 2/n 1 7/e 1 2/e 2 1/", "p ds 3 1/1 2/", ""),
    ("p edge 2 1/d 2 L2/v 1 0 0/v 2 0 1/x MINLENGTH 0/e 1 2/", "p ds 2 1/1 2/", ""),
    ("p col 3 1/e 1 2 5/e 2 1 5/", "p ds 3 1/1 2/", ""),
    ("c x/e 1 2/e 4 2/", "p ds 4 2/1 2/2 4/", "no `p` line"),
    ("DQc/", "p ds 5 4/1 3/1 5/2 4/4 5/", ""),
    (":Fa@x^/", "p ds 7 4/1 2/1 3/2 3/6 7/", ""),
    (">A geng -d0D1 n=2/A?//A_/>Z 2 graphs/", "p ds 2 0/p ds 2 1/1 2/", ""),
    (">>graph6<<A_/>>sparse6<<:An/", "p ds 2 1/1 2/p ds 2 1/1 2/", ""),
    ("?/", "p ds 0 0/", ""),
    ("# x/a b c/c, d # y/p q a/", "p hs 6 3/1 2 3/1 5 6/3 4/", "every line is read as an edge"),
    ("Vertices: z, a, b/Edges:/a b/", "p hs 3 1/2 3/", ""),
    ("edges: 'a' \"b\"/a 5%/", "p hs 3 2/1 2/2 3/", ""),
    ("vertices: a/", "p hs 1 0/", ""),
    ("{a, b} {}/{b,/c}/", "p hs 3 3//1 2/2 3/", ""),
    ("[[0, 1], [1, 2]]/", "p hs 3 2/1 2/2 3/", ""),
    ("1 2 3/3 4 5/", "p hs 5 2/1 2 3/3 4 5/", "may be the weight"),
    ("edges:/2 3/1 2/1 3/", "p hs 3 3/1 2/1 3/2 3/", ""),
    ("a -- b--c, c - a/z/", "p ds 4 3/1 2/1 3/2 3/", ""),
];

#[test]
fn files_mean_what_they_say() {
    for (file, meaning, warning) in ACCEPTED.iter().chain(libraries::WRITTEN) {
        let reading = accept(file.replace('/', "\n"));
        assert_eq!(spelled(&reading), *meaning, "{file}");
        assert_eq!(reading.warnings.len(), usize::from(!warning.is_empty()), "{reading:?}");
        assert!(reading.warnings.concat().contains(warning), "{reading:?}");
    }
}

#[test]
fn encodings_line_ends_and_spacing_change_nothing() {
    for (file, meaning, _) in ACCEPTED.iter().chain(libraries::WRITTEN) {
        let utf16 = |unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{}", file.replace('/', "\r\n")).encode_utf16().flat_map(unit).collect()
        };
        for bytes in [
            file.replace('/', "\r").into_bytes(),
            file.replace('/', "\r\r\n").into_bytes(),
            format!("\u{feff}{}\x1a", file.replace('/', "\r\n")).into_bytes(),
            format!("\n {}", file.replace(' ', "\t\u{a0} ").replace('/', " \n")).into_bytes(),
            [&b"# caf\xe9 \x85 1\n"[..], file.replace('/', "\n").as_bytes()].concat(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(spelled(&accept(&bytes)), *meaning, "{bytes:?}");
        }
    }
}

#[test]
fn refusals_give_the_line_and_the_cause() {
    for (file, code, message) in [
        (" /", 2, "f: the input is empty"),
        ("c x/c y z/", 2, "line 2: the input holds nothing but comments"),
        ("p cnf 1 1/1\0 0/", 2, "line 2: a zero byte"),
        ("Dear reader./", 2, "line 1: the format is not recognised"),
        ("p sp 2 1/a 1 2 5/", 2, "line 1: unknown kind of header"),
        ("title/p cnf 1 1/1 0/", 2, "line 1: expected the header"),
        ("p cnf 1/", 2, "line 1: expected the header"),
        ("p cnf 1 -1/", 2, "line 1: expected a count, found `-1`"),
        ("a 1 0/1 -2 0/", 2, "line 1: the `p` line is missing"),
        ("1 2 0/2 3 0/", 2, "line 1: the `p` line is missing"),
        ("c x/1 2/2 3 4/3 4/", 2, "line 2: the `p` line is missing"),
        ("p cnf 1 1/1 0/p cnf 1 1/1 0/", 2, "line 3: a second header"),
        ("p cnf 2 2/1 2 0/-1", 2, "line 3: the file is cut off: the last clause"),
        ("p cnf 2 2/1 2 0", 2, "line 2: the file is cut off"),
        ("p cnf 2 2/a 1 0/", 2, "line 2: the file is cut off"),
        ("p cnf 2 0/a 1", 2, "line 2: the file is cut off: the last quantifier block"),
        ("p cnf 2 2/1 2/-1 0/", 2, "line 2: this clause has no closing 0"),
        ("p cnf 2 1/a 1/e 2 0/1 0/", 2, "line 3: the previous quantifier block"),
        ("p cnf 2 1/a 1 0/e 1 0/1 0/", 2, "line 3: variable 1 is bound twice, first on line 2"),
        ("p cnf 2 1/a -1 0/1 0/", 2, "line 2: a quantifier block holds the literal -1"),
        ("p cnf 2 1/1 0/a 1 0/", 2, "line 3: a quantifier block comes after a clause"),
        ("p cnf 2 1/d 2 1 0/", 2, "line 2: expected a literal, found `d`"),
        ("p cnf 2 1/1 -0/", 2, "line 2: expected a literal, found `-0`"),
        ("p hs 3 1/1 4/", 2, "line 2: vertex `4` is out of range"),
        ("p hs 3 1/0 1/", 2, "line 2: there is no vertex 0"),
        ("p hs 3 1/1.0/", 2, "line 2: expected a vertex number"),
        ("p hs 3 3/1 2/2", 2, "line 3: the file is cut off"),
        ("p hs 3 2/1 2///", 2, "line 3: ambiguous"),
        ("3 4/1 2/2 3/", 2, "line 1: ambiguous"),
        ("% x/1 2 10/1 2/7/", 2, "line 4: the file is cut off or miscounted"),
        ("% x/1 2 10/1 2/1 2/7/", 2, "line 4: expected the weight of one vertex"),
        ("% x/1 2 1/5/", 2, "line 3: this edge has a weight but no vertices"),
        ("% x/1 2 7/1/", 2, "line 2: expected the header"),
        ("p ds 3 2/1 2/2", 2, "line 3: expected the two ends of an edge"),
        ("p edge 3 1/e 1", 2, "line 2: expected the two ends of an edge"),
        ("p ds 3 3/1 2/2 3", 2, "line 3: the file is cut off"),
        ("DQc/DQ", 2, "line 2: the line is cut off"),
        ("DQcc/", 2, "line 1: the line is too long"),
        ("DQc/D1c/", 2, "line 2: `1` cannot occur"),
        ("~?/", 2, "line 1: the line is cut off"),
        (":~?@E_/", 2, "line 1: the line is cut off inside an edge"),
        (":D]~~/", 2, "line 1: an edge has an end past the last vertex"),
        ("&DI?AO?/", 2, "line 1: this is digraph6"),
        (":An/;n/", 2, "line 2: this is incremental sparse6"),
        ("vertices: a b/a c/", 2, "line 2: `c` is not in the list of vertices"),
        ("edges:/New York, Boston/", 2, "line 2: ambiguous: both spaces and commas"),
        ("{\"New York}/", 2, "line 1: the line is cut off: a quote"),
        ("\x1b[32mc x/p hs 0 0/", 2, "line 1: a terminal's escape code"),
        ("{a b}/{b", 2, "line 2: the file is cut off"),
        ("{a b}}/", 2, "line 1: a bracket closes"),
        ("{a b} c/", 2, "line 1: `c` stands outside"),
        ("a -- b/b --", 2, "line 2: the last edge is cut off"),
        ("a -- b/b c/", 2, "line 2: in a graph, write each edge"),
        ("edges:/a-b/b-c/", 2, "line 2: ambiguous: `a-b` is one name"),
        ("edges:/e1: a b/", 2, "line 2: `e1:` cannot be the name"),
        ("p hs 65537 0/", 3, "line 1: past the limit on vertices (65536)"),
        ("p hs 1 99999999999999999999999/", 3, "line 1: past the limit on losing sets"),
        ("1 4000000000/1/", 3, "line 1: past the limit on vertices"),
        ("p ds 2 4000000000/", 3, "line 1: past the limit on edges of a graph"),
        ("p cnf 1 1048577/", 3, "line 1: past the limit on clauses"),
        ("p cnf 1 1/-2147483648 0/", 3, "line 2: past the limit on the number of a variable"),
        (":~~~~~~~~/", 3, "line 1: past the limit on vertices"),
        (&":~O??/".repeat(999), 3, "past the limit on the MiB that a stream"),
    ] {
        let error =
            read("f", file.replace('/', "\n").as_bytes(), ReadOptions::default()).expect_err(file);
        assert!(error.to_string().contains(message), "{file}: {error}");
        assert_eq!(error.exit_code(), code, "{file}");
    }
    let refusal = |bytes| read("f", bytes, ReadOptions::default()).unwrap_err().to_string();
    assert!(refusal(b"\x1f\x8b\x08").contains("compressed"));
    assert!(refusal(b"p\0 \0").contains("UTF-16 without a byte-order mark"));
}

#[test]
fn limits_count_what_a_file_holds_as_well_as_its_header() {
    let numbers = (1..=65537).map(|number| format!("{number} ")).collect::<String>();
    for (file, message) in [
        (format!("p cnf 1 1\n{numbers}0"), "line 2: past the limit on variables"),
        (format!("vertices: {numbers}"), "line 1: past the limit on vertices"),
    ] {
        assert!(
            read("f", file.as_bytes(), ReadOptions::default())
                .unwrap_err()
                .to_string()
                .contains(message)
        );
    }
}

#[test]
fn the_option_or_the_extension_settles_a_file_of_numbers() {
    let meaning = |origin, format| spelled(&read(origin, b"3 4\n1 2\n2 3\n", format).unwrap());
    assert_eq!(meaning("f", Format::Hmetis.into()), "p hs 4 2/1 2/2 3/");
    assert_eq!(meaning("f.HGR", ReadOptions::default()), "p hs 4 2/1 2/2 3/");
    assert_eq!(meaning("f.hgr", Format::Named.into()), "p hs 4 3/1 2/2 3/3 4/");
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
fn a_damaged_file_is_refused_or_survives_a_round_trip() {
    fn property(sample: usize, edits: Vec<(usize, u8, bool)>) {
        const LIKELY: &[u8] = b"0123 \n\n-ace%#{}:~?[](),'\".\\\xff";
        let samples = [ACCEPTED, libraries::WRITTEN].concat();
        let mut bytes = samples[sample % samples.len()].0.replace('/', "\n").into_bytes();
        for (place, byte, inserts) in edits {
            let place = place % bytes.len();
            let replaced = place..place + usize::from(!inserts);
            bytes.splice(replaced, [LIKELY[usize::from(byte) % LIKELY.len()]]);
        }
        fuzz(&bytes);
    }
    let mut runner = QuickCheck::new().rng(Gen::from_size_and_seed(4, 1)).tests(5000);
    runner.quickcheck(property as fn(_, _));
}
