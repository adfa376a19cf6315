//! QDIMACS and plain CNF.

use super::dimacs::{self, Header, VARIABLE_NUMBERS};
use crate::formats::format::Format;
use crate::formats::instance::{Instance, Parsed};
use crate::formats::limit::Limit;
use crate::formats::text::{Line, Text, quoted};
use crate::runtime::error::Result;
use avoidcert_check::{Formula, Quantifier};
use std::collections::{BTreeMap, BTreeSet};

pub(in crate::formats) fn read(text: &Text) -> Result<Parsed> {
    let header = Header::read(text, Format::Qdimacs)?;
    let (mut reader, end) = (Reader::default(), trailer(header));
    for line in header.body().take_while(|line| Some(line.number) != end) {
        reader.line(line)?;
    }
    let instance = Instance::Formula(reader.finish(header)?);
    Ok(Parsed { instance, names: Vec::new(), line: header.line.number })
}

/// The line of the `%` with which SATLIB's files end. The `0` after it is no clause.
fn trailer(header: Header) -> Option<usize> {
    let kept = header.body().filter(|&line| line.content == "%" || dimacs::has_data(line));
    match kept.fold([None, None], |[_, last], line| [last, Some(line)]) {
        [Some(mark), Some(last)] if (mark.content, last.content) == ("%", "0") => Some(mark.number),
        _ => None,
    }
}

#[derive(Default)]
struct Reader<'a> {
    prefix: Vec<(Quantifier, u32)>,
    /// The line that binds each variable.
    bound: BTreeMap<u32, usize>,
    free: BTreeSet<u32>,
    clauses: Vec<Vec<i32>>,
    literals: usize,
    /// The quantifier block, or the clause, that still waits for its 0.
    block: Option<Quantifier>,
    clause: Vec<i32>,
    /// The first line that ends inside a clause, and how many do.
    unended: Option<(Line<'a>, usize)>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: Line<'a>) -> Result<()> {
        for word in dimacs::words(line) {
            match word {
                "a" | "A" => self.open_block(line, Quantifier::ForAll)?,
                "e" | "E" => self.open_block(line, Quantifier::Exists)?,
                _ => self.literal(line, literal(line, word)?)?,
            }
            line.within(Limit::VARIABLES, self.bound.len() + self.free.len())?;
            line.within(Limit::CLAUSES, self.clauses.len())?;
        }
        if dimacs::has_data(line) && !self.clause.is_empty() {
            self.unended.get_or_insert((line, 0)).1 += 1;
        }
        Ok(())
    }

    fn open_block(&mut self, line: Line, quantifier: Quantifier) -> Result<()> {
        if !self.clauses.is_empty() || !self.clause.is_empty() {
            return Err(line.error("a quantifier block comes after a clause"));
        }
        match self.block.replace(quantifier) {
            Some(_) => Err(line.error("the previous quantifier block has no closing 0")),
            None => Ok(()),
        }
    }

    fn literal(&mut self, line: Line, literal: i32) -> Result<()> {
        let variable = literal.unsigned_abs();
        match (self.block, literal) {
            (Some(_), 0) => self.block = None,
            (Some(_), ..0) => {
                return Err(line.error(format!("a quantifier block holds the literal {literal}")));
            }
            (Some(quantifier), _) => {
                if let Some(first) = self.bound.insert(variable, line.number) {
                    let cause =
                        format!("variable {variable} is bound twice, first on line {first}");
                    return Err(line.error(cause));
                }
                self.prefix.push((quantifier, variable));
            }
            (None, 0) => {
                self.clause.shrink_to_fit();
                self.clauses.push(std::mem::take(&mut self.clause));
            }
            (None, _) => {
                if !self.bound.contains_key(&variable) {
                    self.free.insert(variable);
                }
                self.literals += 1;
                line.within(Limit::MEMBERS, self.literals)?;
                self.clause.push(literal);
            }
        }
        Ok(())
    }

    fn finish(self, header: Header) -> Result<Formula> {
        if self.block.is_some() || !self.clause.is_empty() {
            let part = if self.block.is_some() { "quantifier block" } else { "clause" };
            let cause = format!("the file is cut off: the last {part} has no closing 0");
            return Err(header.line.text.error_at_end(cause));
        }
        if let Some((line, count)) = self.unended
            && self.clauses.len() + count == header.size
        {
            return Err(line.error("this clause has no closing 0, going by the header's count"));
        }
        header.compare_size(self.clauses.len(), "clauses")?;
        let free = self.free.into_iter().map(|variable| (Quantifier::Exists, variable));
        let prefix: Vec<_> = free.chain(self.prefix).collect();
        let highest = prefix.iter().map(|&(_, variable)| variable).max().unwrap_or(0);
        if highest as usize > header.order {
            let declared = header.order;
            header.line.warn(format!(
                "the header gives {declared} as the highest variable, but the file has {highest}"
            ));
        }
        Ok(Formula { prefix, clauses: self.clauses })
    }
}

fn literal(line: Line, word: &str) -> Result<i32> {
    // U+2212 is the minus sign of typeset text.
    let negated = word.strip_prefix(['-', '\u{2212}']);
    let digits = negated.or(word.strip_prefix('+')).unwrap_or(word);
    match line.number(digits, "a literal") {
        Ok(variable) if variable > 0 || negated.is_none() => {
            line.within(VARIABLE_NUMBERS, variable)?;
            Ok(if negated.is_some() { -(variable as i32) } else { variable as i32 })
        }
        _ => Err(line.error(format!("expected a literal, found {}", quoted(word)))),
    }
}
