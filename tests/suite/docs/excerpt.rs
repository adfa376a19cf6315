//! Whether the lines that a page shows are an excerpt of what a command printed.

const ELLIPSIS: &str = "...";

/// The first run of consecutive shown lines that the output lacks, after the runs above it.
pub fn first_missing<'a>(shown: &'a [&'a str], output: &str) -> Option<&'a [&'a str]> {
    let printed: Vec<_> = output.lines().collect();
    let mut rest = printed.as_slice();
    for run in shown.split(|&line| line == ELLIPSIS).filter(|run| !run.is_empty()) {
        let is_run = |lines: &[&str]| run.iter().zip(lines).all(|(a, b)| stands_for(a, b));
        match rest.windows(run.len()).position(is_run) {
            Some(start) => rest = &rest[start + run.len()..],
            None => return Some(run),
        }
    }
    None
}

fn stands_for(shown: &str, printed: &str) -> bool {
    match shown.strip_suffix(ELLIPSIS) {
        Some(start) => printed.starts_with(start),
        None => printed == shown,
    }
}

const SAMPLE: &str = "one\ntwo words\n  three\nfour\n";

#[test]
fn excerpts_are_accepted() {
    let excerpts: [&[&str]; 6] = [
        &[],
        &["one", "two words", "  three", "four"],
        &["two words", "  three"],
        &["one", "...", "four"],
        &["...", "one", "...", "two words", "..."],
        &["one", "two ...", "  three"],
    ];
    for shown in excerpts {
        assert_eq!(first_missing(shown, SAMPLE), None);
    }
}

#[test]
fn anything_else_is_refused() {
    let refusals: [(&str, &[&str]); 10] = [
        ("a line that is not printed", &["five"]),
        ("the start of a line", &["two"]),
        ("the end of a line", &["words"]),
        ("another indentation", &["three"]),
        ("a shortened line from the middle", &["words..."]),
        ("an unmarked gap", &["one", "four"]),
        ("a shortened line as a gap", &["one...", "four"]),
        ("another order", &["four", "...", "one"]),
        ("one line shown twice", &["one", "...", "one"]),
        ("a line past the end", &["four", ""]),
    ];
    for (fault, shown) in refusals {
        assert!(first_missing(shown, SAMPLE).is_some(), "{fault}");
    }
}
