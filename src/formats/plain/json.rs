//! JSON as terms. `serde_json` parses it one level at a time, so that each value keeps its line.

use super::term::{Kind, Term};
use crate::formats::limit::Limit;
use crate::formats::text::Text;
use crate::runtime::error::Result;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// `None` unless the whole text is one JSON list or object.
pub(super) fn parse<'a>(text: &'a Text) -> Option<Result<Term<'a>>> {
    let whole: &RawValue = serde_json::from_str(&text.content).ok()?;
    let marks = whole.get().bytes().filter(|byte| b",:[{".contains(byte)).count();
    let mut reader = Reader { text, offset: 0, line: 1 };
    let read = || text.at(1).within(Limit::TERMS, marks).and_then(|()| reader.term(whole, 1));
    whole.get().starts_with(['[', '{']).then(read)
}

struct Reader<'a> {
    text: &'a Text<'a>,
    /// Where the last value began.
    offset: usize,
    line: u32,
}

impl<'a> Reader<'a> {
    fn term(&mut self, value: &'a RawValue, depth: usize) -> Result<Term<'a>> {
        let (source, content) = (value.get(), &self.text.content);
        let offset = source.as_ptr().addr() - content.as_ptr().addr();
        self.line += content[self.offset..offset].matches('\n').count() as u32;
        self.offset = offset;
        let mut term = Term::atom(Kind::Word, source, self.line);
        let line = self.text.at(self.line as usize);
        let fault = |_| line.error("a string has an escape that stands for no character");
        if source.starts_with('"') {
            let content: String = serde_json::from_str(source).map_err(fault)?;
            return Ok(Term::atom(Kind::Quoted, content, term.line));
        }
        if source.starts_with('[') {
            line.within(Limit::DEPTH, depth)?;
            let values: Vec<&RawValue> = serde_json::from_str(source).map_err(fault)?;
            term.kind = Kind::List;
            term.items.reserve_exact(values.len());
            for value in values {
                term.items.push(self.term(value, depth + 1)?);
            }
        } else if source.starts_with('{') {
            line.within(Limit::DEPTH, depth)?;
            let entries = serde_json::Deserializer::from_str(source).deserialize_map(Entries);
            for (key, value) in entries.map_err(fault)? {
                let key = Term { kind: Kind::Cell, ..self.term(key, depth)? };
                term.items.push(Term::entry(key, self.term(value, depth + 1)?));
            }
            term.kind = if term.items.is_empty() { Kind::Set } else { Kind::Dictionary };
        }
        Ok(term)
    }
}

/// A map would keep only the last value of a repeated key.
struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> std::result::Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
