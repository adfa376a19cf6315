//! When two names are one vertex, and what the vertices are called.

use super::refusal;
use crate::formats::{Format, ReadOptions, read};

#[test]
fn names_are_typeable_distinct_and_in_natural_order() {
    for (file, names) in [
        ("{v10, 10, v2, 2, b, a}", "2 10 a b v2 v10"),
        ("vertices: b 10 2", "b 10 2"),
        ("[((0, 10), (0, 2))]", "(0,2) (0,10)"),
        ("[(frozenset({2, 1}), frozenset({3})), (frozenset({1, 2}),)]", "{1,2} {3}"),
        ("{'New York', \"O'Hare\", 'a\\tb', 'room#1'}", "New_York O'Hare a_b room#1"),
        ("[['a', 'b'], [a, \"b\"]]", "a b"),
        ("{caf\u{e9}} {cafe\u{301}} {\"caf\\u00e9\"} {'caf\\xe9'}", "caf\u{e9}"),
        ("{\u{1f600}} {'\\U0001f600'}", "\u{1f600}"),
        ("[[\"\u{1f600}\"], [\"\\ud83d\\ude00\"]]", "\u{1f600}"),
        ("{a\u{200c}b, c}", "ab c"),
        ("[[1, 2.0], [1.0, 2.5]]", "1 2 2.5"),
    ] {
        let reading = read("f", file.as_bytes(), Format::Named.into()).expect(file);
        assert_eq!(reading.instances[0].names.join(" "), names, "{file}");
    }
}

#[test]
fn names_that_may_be_one_or_two_are_refused() {
    for (file, message) in [
        ("edges:/ab c/a\u{200b}b c/", "line 3: ambiguous: `a\\u{200b}b` and an earlier name"),
        ("edges:/a c/a\u{200e} c/", "both show as `a`"),
        ("edges:/a c/a\u{fe0f} c/", "both show as `a`"),
        ("edges:/\u{202e}ab c/", "line 2: `\\u{202e}ab` cannot be the name of a vertex: it has a"),
        ("edges:/a \u{200b}/", "line 2: `\\u{200b}` cannot be the name"),
        ("edges:/1,2/\"1\",3/", "line 3: ambiguous: `1` with and without quotes"),
        ("[('a b', a_b)]", "both show as `a_b`"),
        ("[(('a,b',), ('a', 'b'))]", "both show as `(a,b)`"),
        ("[((1, 2), (1, '2'))]", "both show as `(1,2)`"),
        ("{\"\\ud83d\"}", "unknown escape"),
        ("p hs 12 1/1\u{200b}2/", "line 2: expected a vertex number"),
    ] {
        let error = refusal("f", file, ReadOptions::default());
        assert!(error.contains(message), "{file}: {error}");
    }
}

#[test]
fn bytes_that_are_not_utf8_never_merge_two_names() {
    for file in [&b"edges:\n\xe9 \xe8"[..], b"edges:\n\xc3\xa9 \xe9", b"[\n['\xe9', '\xe8']]"] {
        let error = read("f", file, ReadOptions::default()).unwrap_err().to_string();
        assert!(error.contains("line 2") && error.contains("save the file as UTF-8"), "{error}");
    }
}

#[test]
fn names_hold_spaces_on_request() {
    let options = ReadOptions { spaced_names: true, ..ReadOptions::default() };
    for file in [
        "edges:\nNew York, Le Mans # x y",
        "New York\tLe Mans\t{}",
        "New York -- Le Mans",
        "# GMT x\nNew York,Le Mans\nLe Mans",
    ] {
        let reading = read("f", file.as_bytes(), options).expect(file);
        assert_eq!(reading.instances[0].names, ["Le_Mans", "New_York"]);
    }
}
