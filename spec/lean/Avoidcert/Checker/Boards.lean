import Avoidcert.Checker.VertexSets
import Avoidcert.Theory.Play
/-! From a board to the list of its losing sets, in normal form. -/
namespace Avoidcert

def checkGraph (G : Graph) : Check (Indexed G) := do
  atMost G.vertices maxVertices "vertices"
  afford (G.edges.length * 384 + min G.vertices (2 * G.edges.length) * maskBytes G.vertices)
    (G.edges.length * (1024 + 4 * maskSteps G.vertices))
  let ⟨range⟩ ← require (∀ e ∈ G.edges, e.1 < e.2 ∧ e.2 < G.vertices) "an edge of a graph is not a < b < count"
  let ⟨nodup⟩ ← require (distinct (G.edges.map fun e => e.1 * G.vertices + e.2)) "an edge of a graph is repeated"
  return G.index ⟨nodup_of_map (nodup_of_distinct nodup), range⟩

def checkPattern (H : Graph) : Check (Indexed H) := do
  atMost H.vertices maxPattern "vertices in a pattern"
  checkGraph H

/-- The memory that a graph's tables keep. -/
def Indexed.bytes {G : Graph} (g : Indexed G) : Nat := G.edges.length * 96 + g.masks.foldl (· + maskBytes ·.log2) 0

theorem family_range {n : Nat} {set : Nat → Set} {list : Nat → List Nat} (same : ∀ c, set c = (· ∈ list c)) :
    (fun S => ∃ c < n, S = set c) = Family ((List.range n).map list) := funext fun _ => propext ⟨
  fun ⟨c, lt, eq⟩ => ⟨_, List.mem_map_of_mem (List.mem_range.2 lt), eq.trans (same c)⟩,
  fun ⟨_, mem, eq⟩ => (List.mem_map.1 mem).elim fun c h => ⟨c, List.mem_range.1 h.1, by rw [same, h.2, eq]⟩⟩

def losingSets : (board : Board) → Check {sets // board.WellFormed ∧ board.Losing = Family sets}
  | .hypergraph H => do
    atMost H.vertices maxVertices "vertices"
    let ⟨wf⟩ ← require (∀ e ∈ H.edges, ∀ v ∈ e, v < H.vertices) "a vertex of an edge is out of range"
    return ⟨H.edges, wf, rfl⟩
  | .domination G => do
    let g ← checkGraph G
    let closed (c : Nat) := c :: (g.incident[c]?.getD []).map (·.1)
    have same (c) : (fun v => v = c ∨ G.Adjacent c v) = (· ∈ closed c) := by
      funext v; simp [closed, g.incident_iff, Graph.adjacent_iff]
    return ⟨(List.range G.vertices).map closed, g.wf, family_range same⟩
  | .totalDomination G => do
    let g ← checkGraph G
    let near (c : Nat) := (g.incident[c]?.getD []).map (·.1)
    have same (c) : G.Adjacent c = (· ∈ near c) := by funext v; simp [near, g.incident_iff, Graph.adjacent_iff]
    return ⟨(List.range G.vertices).map near, g.wf, family_range same⟩
  | .hGame G H => do
    let (host, pattern) := (← checkGraph G, ← checkPattern H)
    let ⟨sets, h⟩ ← holding host.bytes (Copies.vertexSets host pattern)
    return ⟨sets, ⟨host.wf, pattern.wf⟩, h⟩
  | .ramsey G H => do
    atMost G.edges.length maxVertices "vertices"
    let (host, pattern) := (← checkGraph G, ← checkPattern H)
    let ⟨sets, h⟩ ← holding host.bytes (Copies.edgeSets host pattern)
    return ⟨sets, ⟨host.wf, pattern.wf⟩, h⟩
  | .sim n => do
    atMost (n * (n - 1) / 2) maxVertices "vertices"
    atMost (n * (n - 1) * (n - 2) / 6) maxSets "sets"
    let ⟨sets, h⟩ ← Copies.edgeSets (← checkGraph (complete n)) (← checkPattern (complete 3))
    return ⟨sets, trivial, h⟩

/-- The memory that a list of sets takes. -/
def listBytes (sets : List (List Nat)) : Nat := 24 * (sets.length + totalLength sets)

def checkBoard (board : Board) : Check {_listed : Listed board // board.WellFormed} := do
  let ⟨sets, wf, losing⟩ ← losingSets board
  afford (3 * listBytes sets) 0
  let sets' := normal sets
  atMost sets'.length maxSets "sets"
  let size := board.size
  let ⟨range⟩ ← require (∀ e ∈ sets', ∀ v ∈ e, v < size) "a set is out of range"
  return ⟨⟨size, sets', rfl, by rw [losing, family_normal], range⟩, wf⟩

end Avoidcert
