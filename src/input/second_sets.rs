//! The second player's sets, from a file of their own.

use crate::formats::{Parsed, name_of, quoted};
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Hypergraph, Vertex};
use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub(super) struct SecondFile {
    sets: Hypergraph,
    names: Vec<String>,
    origin: String,
}

impl SecondFile {
    pub fn new(Parsed { instance, names, .. }: Parsed, origin: String) -> Result<SecondFile> {
        let sets = instance.into_hypergraph().map_err(|error| error.about(&origin))?;
        Ok(SecondFile { sets, names, origin })
    }

    /// The sets on a board of this order and with these names. Vertices go by their names.
    pub fn on_board(&self, order: u32, names: &[String]) -> Result<Vec<Vec<Vertex>>> {
        let board = by_name(order, names)?;
        by_name(self.sets.vertices, &self.names).map_err(|error| error.about(&self.origin))?;
        let find = |name: String| {
            board.get(&name).copied().ok_or_else(|| {
                Error::input(format!(
                    "{} has the vertex {}, which is not on this board; declare it here too",
                    self.origin,
                    quoted(&name)
                ))
            })
        };
        let places =
            all_names(self.sets.vertices, &self.names).map(find).collect::<Result<Vec<_>>>()?;
        let placed = |set: &Vec<Vertex>| set.iter().map(|vertex| places[vertex.index()]).collect();
        Ok(self.sets.edges.iter().map(placed).collect())
    }
}

fn all_names(order: u32, given: &[String]) -> impl Iterator<Item = String> {
    (0..order).map(Vertex).map(|vertex| name_of(vertex, given))
}

fn by_name(order: u32, given: &[String]) -> Result<FxHashMap<String, Vertex>> {
    let mut vertices = FxHashMap::default();
    for (name, vertex) in all_names(order, given).zip((0..).map(Vertex)) {
        if vertices.insert(name.clone(), vertex).is_some() {
            let name = quoted(&name);
            return Err(Error::input(format!(
                "--second-sets needs names, but {name} is two vertices"
            )));
        }
    }
    Ok(vertices)
}
