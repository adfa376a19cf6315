//! Numbers, lists and choices. Each value has one encoding.

use avoidcert_core::error::{Error, Result, Rule};
use avoidcert_core::meter::{LIST_OVERHEAD, Meter};
use avoidcert_core::replay::NodeId;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;

pub const BYTES: Rule = Rule("bytes");

pub struct Reader<'a> {
    /// The bytes that are not yet read.
    pub rest: &'a [u8],
    /// The lowest version of the format that has all that was read.
    pub version: u8,
    meter: &'a Meter,
}

pub fn no_such_value() -> Error {
    BYTES.broken("cut short or damaged: the file holds a value that the format does not have")
}

fn cut_short() -> Error {
    BYTES.broken("cut short or damaged: the file ends before its contents do")
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], meter: &'a Meter) -> Reader<'a> {
        Reader { rest: bytes, version: 1, meter }
    }

    pub fn needs_version(&mut self, version: u8) {
        self.version = self.version.max(version);
    }

    pub fn raw<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (bytes, rest) = self.rest.split_first_chunk().ok_or_else(cut_short)?;
        self.rest = rest;
        Ok(*bytes)
    }

    #[inline]
    pub fn number(&mut self) -> Result<u32> {
        let &[byte @ ..=250, ref rest @ ..] = self.rest else { return self.long_number() };
        self.rest = rest;
        Ok(byte.into())
    }

    fn long_number(&mut self) -> Result<u32> {
        let (number, least) = match self.raw()? {
            [251] => (u16::from_le_bytes(self.raw()?).into(), 251),
            [252] => (u32::from_le_bytes(self.raw()?), 1 << 16),
            _ => return Err(no_such_value()),
        };
        require!(number >= least, BYTES, "spare bytes");
        Ok(number)
    }

    #[inline]
    pub fn vertex(&mut self) -> Result<Vertex> {
        self.number().map(Vertex)
    }

    pub fn node(&mut self) -> Result<NodeId> {
        self.number().map(NodeId)
    }

    /// A choice among alternatives that have no fields.
    pub fn one_of<T: Clone>(&mut self, alternatives: &[T]) -> Result<T> {
        alternatives.get(self.number()? as usize).cloned().ok_or_else(no_such_value)
    }

    pub fn bool(&mut self) -> Result<bool> {
        self.one_of(&[false, true])
    }

    pub fn option<T>(&mut self, value: fn(&mut Self) -> Result<T>) -> Result<Option<T>> {
        if self.bool()? { value(self).map(Some) } else { Ok(None) }
    }

    /// A few bytes can claim any length, so the memory is charged before it is taken.
    fn length(&mut self, bytes_each: usize) -> Result<usize> {
        let length = self.number()? as usize;
        self.meter.memory(1, length.saturating_mul(bytes_each).saturating_add(LIST_OVERHEAD))?;
        if length <= self.rest.len() { Ok(length) } else { Err(cut_short()) }
    }

    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let length = self.length(size_of::<T>())?;
        let mut items = Vec::with_capacity(length);
        for _ in 0..length {
            self.meter.go_on()?;
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn raw_list(&mut self) -> Result<Vec<u8>> {
        let length = self.length(1)?;
        let (bytes, rest) = self.rest.split_at(length);
        self.rest = rest;
        Ok(bytes.to_vec())
    }

    pub fn vertices(&mut self) -> Result<Vec<Vertex>> {
        self.list(Reader::vertex)
    }

    pub fn pairs(&mut self) -> Result<Vec<(Vertex, Vertex)>> {
        self.list(Reader::pair)
    }

    #[inline]
    pub fn pair(&mut self) -> Result<(Vertex, Vertex)> {
        Ok((self.vertex()?, self.vertex()?))
    }
}

#[cfg(feature = "lemmas")]
impl Reader<'_> {
    /// Reads a length, and lets the list grow to it. Only the growth is charged.
    #[inline]
    pub fn make_room<T>(&mut self, list: &mut Vec<T>, bytes_each: usize) -> Result<usize> {
        let length = self.number()? as usize;
        if length > list.capacity() {
            self.meter.memory(length - list.capacity(), bytes_each)?;
            if length > self.rest.len() {
                return Err(cut_short());
            }
            list.reserve_exact(length - list.len());
        }
        Ok(length)
    }

    /// Reads a list in place of this one.
    #[inline(always)]
    pub fn refill<T>(
        &mut self,
        list: &mut Vec<T>,
        item: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<()> {
        list.clear();
        for _ in 0..self.make_room(list, size_of::<T>())? {
            list.push(item(self)?);
        }
        Ok(())
    }
}
