//! The table `tests/inputs/cases.txt`, whose head says how to read it.

use super::spelled;
use crate::formats::read::fuzz;
use crate::formats::{Format, ReadOptions, read};
use itertools::Itertools;
use quickcheck::{Gen, QuickCheck};

struct Case {
    origin: String,
    options: ReadOptions,
    file: String,
    expected: String,
}

fn cases() -> Vec<Case> {
    let table = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/cases.txt");
    let table = std::fs::read_to_string(table).unwrap();
    let case = |row: &str| {
        let (setup, file, expected) = row.split(" | ").collect_tuple().expect(row);
        let has = |option: &str| setup.split(' ').any(|word| word == option);
        let is_named = |format: &Format| has(&format!("{format:?}"));
        let options = ReadOptions {
            format: Format::ALL.into_iter().find(is_named),
            wants_graph: has("graph"),
            assume_complete: has("complete"),
            spaced_names: has("spaced"),
            titles: has("titles"),
            padded: has("padded"),
            bipartite: None,
        };
        let origin = setup.split(' ').next().unwrap().into();
        let file = file.replace('/', "\n").replace("N\nA", "N/A").replace("\\t", "\t");
        Case { origin, options, file, expected: expected.into() }
    };
    table.lines().filter(|row| !row.is_empty() && !row.starts_with('#')).map(case).collect()
}

impl Case {
    /// What was found, if that is not what the table says.
    fn fault(&self, bytes: &[u8], is_exact: bool) -> Option<String> {
        let (meaning, warning) = self.expected.split_once(" + ").unwrap_or((&self.expected, ""));
        let (holds, found) = match read(&self.origin, bytes, self.options) {
            Ok(reading) => {
                let (found, warnings) = (spelled(&reading), reading.warnings.concat());
                let warns = warnings.contains(warning) && warnings.is_empty() == warning.is_empty();
                (found == meaning && (warns || !is_exact), format!("{found} + {warnings}"))
            }
            Err(error) => {
                let found = error.to_string();
                let says = self.expected.starts_with("line ")
                    && self.expected.split(" ... ").all(|part| found.contains(part))
                    && (error.exit_code() == 3) == found.contains("past the limit");
                (if is_exact { says } else { self.expected.starts_with("line ") }, found)
            }
        };
        (!holds).then(|| format!("{} {:?}: {found}", self.origin, String::from_utf8_lossy(bytes)))
    }
}

#[test]
fn each_file_has_its_meaning_or_is_refused_with_its_line_and_cause() {
    let faults =
        cases().iter().filter_map(|case| case.fault(case.file.as_bytes(), true)).join("\n");
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let mut faults = Vec::new();
    for case in cases() {
        let windows = format!("\u{feff}{}", case.file.replace('\n', "\r\n"));
        let utf16 = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect();
        let spellings: [Vec<u8>; 7] = [
            case.file.replace('\n', "\r").into(),
            case.file.replace('\n', "\r\r\n").into(),
            format!("{windows}\x1a").into(),
            format!("\n {}", case.file.replace(' ', " \u{a0} ").replace('\n', " \n")).into(),
            [&b"# caf\xe9 \x85 1\n"[..], case.file.as_bytes()].concat(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        // Wider gaps change a name that holds spaces, and the marks that other programs write.
        let is_phrase = case.expected.contains("this is") || case.file.contains(['\'', '"', '#']);
        let kept = spellings.iter().enumerate().filter(|&(place, _)| place != 3 || !is_phrase);
        faults.extend(kept.filter_map(|(_, bytes)| case.fault(bytes, false)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_damaged_file_is_refused_or_survives_a_round_trip() {
    static FILES: std::sync::LazyLock<Vec<Case>> = std::sync::LazyLock::new(cases);
    fn property(sample: usize, edits: Vec<(usize, u8, bool)>) {
        const LIKELY: &[u8] = b"0123 \n\n-ace%#{}:~?[](),'\".\\\xff";
        let mut bytes = FILES[sample % FILES.len()].file.clone().into_bytes();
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
