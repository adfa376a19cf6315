//! Certificates to bytes and back, with no checks: for writing forgeries and for editing samples.

use avoidcert_check::Certificate;
use bincode::config::standard;

const HEADER: &[u8] = b"avoidcert\x01";

pub trait Encoding: Sized {
    fn to_bytes(&self) -> Vec<u8>;
    fn from_bytes(bytes: &[u8]) -> Option<Self>;
}

impl Encoding for Certificate {
    fn to_bytes(&self) -> Vec<u8> {
        [HEADER, &bincode::serde::encode_to_vec(self, standard()).unwrap()].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Certificate> {
        Some(bincode::serde::decode_from_slice(bytes.strip_prefix(HEADER)?, standard()).ok()?.0)
    }
}
