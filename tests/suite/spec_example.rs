use crate::support::{committed, repository};

#[test]
fn the_spec_takes_apart_the_real_bytes() {
    let page = std::fs::read_to_string(repository().join("spec/example.md")).unwrap();
    let mut bytes = Vec::new();
    for row in page.lines().filter(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        if let Ok(offset) = cells[1].parse::<usize>() {
            assert_eq!(offset, bytes.len(), "{row}");
            bytes.extend(cells[2].split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap()));
        }
    }
    assert_eq!(bytes, committed("lemma4-copy1-false.cert"));
}
