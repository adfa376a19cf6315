//! Decoding a list only after charging for it, since a few bytes can claim any length.

use crate::limits::{LIST_OVERHEAD, Meter, go_on};
use serde::Deserialize;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use std::fmt;
use std::marker::PhantomData;

pub fn list<'de, D, T>(from: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    from.deserialize_seq(ListOf(PhantomData))
}

pub fn lists<'de, D, T>(from: D) -> Result<Vec<Vec<T>>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    #[derive(Deserialize)]
    struct Inner<T>(#[serde(deserialize_with = "list", bound = "T: Deserialize<'de>")] Vec<T>);

    Ok(list(from)?.into_iter().map(|Inner(items)| items).collect())
}

struct ListOf<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListOf<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> Result<Vec<T>, A::Error> {
        let length = from.size_hint().unwrap_or(0);
        Meter::Memory.charge(length, size_of::<T>()).map_err(Error::custom)?;
        Meter::Memory.charge(1, LIST_OVERHEAD).map_err(Error::custom)?;
        let mut items = Vec::with_capacity(length);
        while let Some(item) = from.next_element()? {
            items.push(item);
            if items.len().is_multiple_of(1 << 14) {
                go_on().map_err(Error::custom)?;
            }
        }
        Ok(items)
    }
}
