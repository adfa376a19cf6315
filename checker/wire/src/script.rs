//! The bytes of residual proofs.

use crate::reader::{Reader, no_such_value};
use avoidcert_core::error::Result;
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::NodeId;
use avoidcert_core::sets::Vertex;
use avoidcert_lemmas::residual::{Outlast, ResidualStep, Steps};

/// The bytes of a residual proof's steps, end to end. They take far less memory than the steps would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub bytes: Vec<u8>,
    /// Whether it may have the steps of format version 3, and serve turns that are not plain.
    pub is_clocked: bool,
}

pub fn script(from: &mut Reader, is_clocked: bool) -> Result<Script> {
    Ok(Script { bytes: from.raw_list()?, is_clocked })
}

impl Script {
    /// Decodes one step at a time. Stop at the first error.
    pub fn steps<'a>(&'a self, meter: &'a Meter) -> ScriptReader<'a> {
        use ResidualStep::{
            Answers, Apart, Cases, Give, Keep, Lemma, Move, Offer, Pairs, Potential, Refuge, Safe,
            Seen, Split, Sum, Win,
        };
        let mut latest = vec![
            Keep,
            Seen(NodeId(0), Vec::new()),
            Safe,
            Move(Vertex(0)),
            Cases(Vec::new(), Vec::new()),
            ResidualStep::Outlast(Outlast::default()),
            Give(Vec::new()),
            Pairs(Vec::new()),
            Sum(Vec::new()),
            Potential,
        ];
        if self.is_clocked {
            latest.extend([Win, Refuge(Vec::new()), Lemma(Vec::new(), Vec::new(), None)]);
            latest.extend([Apart(Vec::new()), Split(Vec::new(), [0; 2])]);
            latest.extend([Offer(Vec::new()), Answers(Vec::new(), Vec::new())]);
        }
        ScriptReader { from: Reader::new(&self.bytes, meter), latest, spare: Vec::new() }
    }
}

/// Reads each step over the last one of its kind, so that few steps need new memory.
pub struct ScriptReader<'a> {
    from: Reader<'a>,
    /// One step of each kind that the script may have, in the order of their numbers.
    latest: Vec<ResidualStep>,
    /// Lists that earlier cases and groups no longer need.
    spare: Vec<Vec<Vertex>>,
}

impl Steps for ScriptReader<'_> {
    #[inline]
    fn next_step(&mut self) -> Result<Option<&ResidualStep>> {
        let ScriptReader { from, latest, spare } = self;
        if from.rest.is_empty() {
            return Ok(None);
        }
        let step = latest.get_mut(from.number()? as usize).ok_or_else(no_such_value)?;
        match step {
            ResidualStep::Keep
            | ResidualStep::Safe
            | ResidualStep::Potential
            | ResidualStep::Win => {}
            ResidualStep::Seen(game, swaps) => {
                *game = from.node()?;
                from.refill(swaps, Reader::pair)?;
            }
            ResidualStep::Move(vertex) => *vertex = from.vertex()?,
            ResidualStep::Cases(cases, likes) => {
                refill_lists(from, cases, spare)?;
                from.refill(likes, Reader::pair)?;
            }
            ResidualStep::Outlast(Outlast { reserve, pairs, groups, splits }) => {
                from.refill(reserve, Reader::vertex)?;
                from.refill(pairs, Reader::pair)?;
                refill_lists(from, groups, spare)?;
                from.refill(splits, Reader::number)?;
            }
            ResidualStep::Give(list)
            | ResidualStep::Sum(list)
            | ResidualStep::Refuge(list)
            | ResidualStep::Offer(list) => {
                from.refill(list, Reader::vertex)?;
            }
            ResidualStep::Pairs(pairs) => from.refill(pairs, Reader::pair)?,
            ResidualStep::Lemma(held, zone, turns) => {
                from.refill(held, Reader::vertex)?;
                from.refill(zone, Reader::vertex)?;
                *turns = from.option(Reader::number)?;
            }
            ResidualStep::Apart(sets) => refill_lists(from, sets, spare)?,
            ResidualStep::Split(part, turns) => {
                from.refill(part, Reader::vertex)?;
                *turns = [from.number()?, from.number()?];
            }
            ResidualStep::Answers(zone, kept) => {
                from.refill(zone, Reader::vertex)?;
                from.refill(kept, Reader::vertex)?;
            }
        }
        Ok(Some(step))
    }
}

impl Iterator for ScriptReader<'_> {
    type Item = Result<ResidualStep>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_step().map(Option::<&ResidualStep>::cloned).transpose()
    }
}

#[inline]
fn refill_lists(
    from: &mut Reader,
    lists: &mut Vec<Vec<Vertex>>,
    spare: &mut Vec<Vec<Vertex>>,
) -> Result<()> {
    // Each list is counted with its place among the spare ones, and with the allocator's share.
    let length = from.make_room(lists, 4 * size_of::<Vec<Vertex>>())?;
    spare.extend(lists.drain(length.min(lists.len())..));
    lists.resize_with(length, || spare.pop().unwrap_or_default());
    lists.iter_mut().try_for_each(|list| from.refill(list, Reader::vertex))
}
