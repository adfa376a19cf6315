//! Each certificate has one encoding, and nothing else decodes.

use crate::judge::assert_decodes_as_the_reference_does;
use crate::provers::{lists, valid, with_total_domination};
use crate::reference::encoding::Encoding;
use crate::reference::random::{Dice, Seed, check};
use crate::tamper::damaged;
use avoidcert_check::{Certificate, Error, MAGIC, verify};

/// "Satisfier wins: for all 1, true", laid out by `spec/bytes.md`, with these bytes for its variable.
fn sample(variable: &[u8]) -> Vec<u8> {
    let (single_formula, one_universal, no_clauses_true) = ([0, 0], [1, 0], [0, 1]);
    let (one_formula_proof, only_stop, no_notes) = ([1, 0], [1, 0], [0]);
    let before = [&b"avoidcert\x01"[..], &single_formula, &one_universal];
    let after = [variable, &no_clauses_true, &one_formula_proof, &only_stop, &no_notes];
    [before.concat(), after.concat()].concat()
}

#[track_caller]
fn is_malformed(bytes: &[u8]) {
    assert!(matches!(verify(bytes), Err(Error::Rejected("bytes", _))), "{bytes:?}");
}

#[test]
fn a_number_takes_its_shortest_form() {
    for shortest in [&[250][..], &[251, 251, 0], &[251, 255, 255], &[252, 0, 0, 1, 0]] {
        assert_eq!(verify(&sample(shortest)).unwrap().certificate().to_bytes(), sample(shortest));
    }
    for other in
        [&[251, 250, 0][..], &[252, 255, 255, 0, 0], &[253, 1, 0, 0, 0, 0, 0, 0, 0], &[255]]
    {
        is_malformed(&sample(other));
    }
}

#[test]
fn the_header_the_choices_and_the_end_are_exact() {
    let good = sample(&[1]);
    assert!(verify(&good).is_ok());
    let (magic, version, statement, quantifier, truth) = (0, 9, 10, 13, 16);
    for (place, byte) in
        [(magic, b'A'), (version, 0), (version, 2), (statement, 7), (quantifier, 2), (truth, 2)]
    {
        let mut bytes = good.clone();
        bytes[place] = byte;
        is_malformed(&bytes);
    }
    is_malformed(&[&good[..], &[0]].concat());
    (0..good.len()).for_each(|length| is_malformed(&good[..length]));
}

#[test]
fn a_rejection_tells_a_short_file_from_a_damaged_one() {
    let good = sample(&[0]);
    let reason = |bytes: &[u8]| verify(bytes).unwrap_err().to_string();
    assert!(reason(&good[..good.len() - 1]).ends_with("the file ends before its contents do"));
    let no_such_statement = [MAGIC, &[1, 200]].concat();
    assert!(reason(&no_such_statement).ends_with("a value that the format does not have"));
}

#[test]
fn the_version_is_the_lowest_that_has_the_statement() {
    let (version, statement) = (9, 10);
    let mut general = sample(&[1]);
    general.splice(statement..=statement, [6, 1]);
    for (byte, is_right) in [(1, false), (2, true), (3, false)] {
        general[version] = byte;
        if is_right { drop(verify(&general).unwrap()) } else { is_malformed(&general) }
    }
}

#[test]
fn notes_are_any_bytes_and_change_nothing() {
    let plain = verify(&sample(&[1])).unwrap();
    let noted = Certificate { notes: (0..=255).collect(), ..plain.certificate().clone() };
    assert!(noted.to_bytes().ends_with(&noted.notes));
    assert_eq!(verify(&noted.to_bytes()).unwrap().to_string(), plain.to_string());
}

#[test]
fn whatever_decodes_encodes_to_the_same_bytes() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let original = valid(&mut dice);
        assert_eq!(Certificate::from_bytes(&original.to_bytes()).unwrap(), original);
        for _ in 0..40 {
            let bytes = damaged(original.to_bytes(), &mut dice);
            assert_decodes_as_the_reference_does(&bytes);
        }
    }
    check(300, property as fn(Seed));
}

#[test]
fn hitting_offers_and_total_domination_have_one_encoding_too() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let games = [dice.hitting_game(4), dice.offers_game(4)];
        let [hitting, offers] = games.map(|game| lists::valid(&game, dice));
        for original in [hitting, offers, with_total_domination(dice)] {
            assert_eq!(Certificate::from_bytes(&original.to_bytes()).unwrap(), original);
            for _ in 0..20 {
                assert_decodes_as_the_reference_does(&damaged(original.to_bytes(), dice));
            }
        }
    }
    check(100, property as fn(Seed));
}
