//! Certificates to bytes and back, as in `spec/bytes.md`.

use crate::error::{Error, Result, require};
use crate::limits::{Allowance, LIST_OVERHEAD, MAX_FILE_BYTES, at_most};
use crate::{Certificate, Statement};
use bincode::{config, enc::write::SizeWriter};
use serde::de::{self, Deserialize, Deserializer, SeqAccess};
use std::{cell::RefCell, marker::PhantomData};

const HEADER: &[u8] = b"avoidcert\x01";

thread_local! {
    /// The memory left while decoding, kept here because serde passes no context to `list`.
    static ROOM: RefCell<Result<Allowance>> = const { RefCell::new(Ok(Allowance::MEMORY)) };
}

impl Certificate {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        bincode::serde::encode_into_std_write(self, &mut bytes, config::standard())
            .expect("a vector takes any bytes");
        bytes
    }

    /// Decodes without verifying.
    pub fn from_bytes(bytes: &[u8]) -> Result<Certificate> {
        Ok(decode(bytes)?.0)
    }
}

/// The certificate, and the memory left for checking it.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Certificate, Allowance)> {
    at_most(bytes.len(), MAX_FILE_BYTES, "file size (512 MiB)")?;
    require!(bytes.starts_with(HEADER), "bytes", "not an avoidcert file of format version 1");
    let body = &bytes[HEADER.len()..];
    ROOM.set(Ok(Allowance::MEMORY));
    take_room(bytes.len(), 1)?;
    // The statement is decoded twice, to charge for the copy that `verify` keeps.
    let decoded = bincode::serde::decode_from_slice::<Statement, _>(body, config::standard())
        .and_then(|_| bincode::serde::decode_from_slice(body, config::standard()));
    let room = ROOM.replace(Ok(Allowance::MEMORY))?;
    let damaged = |cause| Error::Rejected("bytes", format!("cut short or damaged: {cause}"));
    let (certificate, _): (Certificate, usize) = decoded.map_err(damaged)?;
    // The one valid encoding is the shortest, so this refuses padded numbers and trailing bytes.
    let mut size = SizeWriter::default();
    let sized = bincode::serde::encode_into_writer(&certificate, &mut size, config::standard());
    require!(sized.is_ok() && size.bytes_written == body.len(), "bytes", "spare bytes");
    Ok((certificate, room))
}

fn take_room(count: usize, each: usize) -> Result<()> {
    let room = ROOM.with_borrow(Clone::clone).and_then(|mut r| r.charge(count, each).map(|()| r));
    ROOM.set(room.clone());
    room.map(drop)
}

/// Decodes a vector, charging for it first: a few bytes can claim any length.
pub(crate) fn list<'a, D: Deserializer<'a>, T: Deserialize<'a>>(from: D) -> Decoded<T, D::Error> {
    from.deserialize_seq(List(PhantomData))
}

pub(crate) fn lists<'a, D: Deserializer<'a>, T: Deserialize<'a>>(
    from: D,
) -> Decoded<Vec<T>, D::Error> {
    #[derive(serde::Deserialize)]
    struct Inner<T>(#[serde(deserialize_with = "list", bound = "T: Deserialize<'de>")] Vec<T>);
    Ok(list(from)?.into_iter().map(|Inner(items)| items).collect())
}

type Decoded<T, E> = std::result::Result<Vec<T>, E>;
struct List<T>(PhantomData<T>);

impl<'a, T: Deserialize<'a>> de::Visitor<'a> for List<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut from: A) -> Decoded<T, A::Error> {
        let length = from.size_hint().unwrap_or(0);
        let charged = take_room(length, size_of::<T>()).and(take_room(1, LIST_OVERHEAD));
        charged.map_err(de::Error::custom)?;
        let mut items = Vec::with_capacity(length);
        while let Some(item) = from.next_element()? {
            items.push(item);
        }
        Ok(items)
    }
}
