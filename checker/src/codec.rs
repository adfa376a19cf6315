//! Bytes to certificates, as in `spec/bytes.md`.

use crate::*;
use bincode::{config::standard, enc::write::SizeWriter, serde::*};
use serde::de::{self, Deserializer, SeqAccess};

/// The magic and the format's version. The bincode encoding of a [`Certificate`] follows.
pub const HEADER: &[u8] = b"avoidcert\x01";

pub fn decode(bytes: &[u8]) -> Result<Certificate> {
    Limit::FILE_BYTES.admit(bytes.len()).and(MEMORY.charge(bytes.len(), 1))?;
    require!(bytes.starts_with(HEADER), "bytes", "not an avoidcert file of format version 1");
    let body = &bytes[HEADER.len()..];
    // The statement is decoded twice, to charge for the copy that `verify` keeps.
    let statement = decode_from_slice::<Statement, _>(body, standard());
    let decoded = statement.and_then(|_| decode_from_slice::<Certificate, _>(body, standard()));
    // A list that was too long is a limit, not damage.
    MEMORY.charge(0, 0)?;
    let damaged = |cause| Error::Rejected("bytes", format!("cut short or damaged: {cause}"));
    // The one valid encoding is the shortest, so this refuses padded numbers and trailing bytes.
    let (certificate, mut size) = (decoded.map_err(damaged)?.0, SizeWriter::default());
    let sized = encode_into_writer(&certificate, &mut size, standard()).is_ok();
    require!(sized && size.bytes_written == body.len(), "bytes", "spare bytes");
    Ok(certificate)
}

type Decoded<T, E> = std::result::Result<Vec<T>, E>;

/// Decodes a vector, charging for it first: a few bytes can claim any length.
pub fn list<'a, D: Deserializer<'a>, T: Deserialize<'a>>(from: D) -> Decoded<T, D::Error> {
    from.deserialize_seq(Items(Vec::new()))
}

pub fn lists<'a, D: Deserializer<'a>, T: Deserialize<'a>>(from: D) -> Decoded<Vec<T>, D::Error> {
    #[derive(Deserialize)]
    struct Inner<T>(#[serde(deserialize_with = "list", bound = "T: Deserialize<'de>")] Vec<T>);
    Ok(list(from)?.into_iter().map(|Inner(items)| items).collect())
}

struct Items<T>(Vec<T>);

impl<'a, T: Deserialize<'a>> de::Visitor<'a> for Items<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut from: A) -> Decoded<T, A::Error> {
        let length = from.size_hint().unwrap_or(0);
        let charged = MEMORY.charge(length, size_of::<T>()).and(MEMORY.charge(1, LIST_OVERHEAD));
        charged.map_err(de::Error::custom)?;
        self.0.reserve_exact(length);
        while let Some(item) = from.next_element()? {
            self.0.push(item);
        }
        Ok(self.0)
    }
}
