import Avoidcert.Complexity.Matrix
import Avoidcert.Theory.Normal
/-! A matrix may list a hypergraph's edges in another order, and with repeats. The games are the same. -/
namespace Avoidcert

/-- The same vertices and the same sets. -/
structure SameSets (A B : Board) : Prop where
  size : A.size = B.size
  losing : A.Losing = B.Losing

namespace SameSets
variable {A B : Board}

theorem symm (h : SameSets A B) : SameSets B A := ⟨h.size.symm, h.losing.symm⟩

theorem canForce (h : SameSets A B) {convention : Convention} {may team goal c pos}
    (forces : (Game.plain A convention).CanForce may team goal c pos) :
    (Game.plain B convention).CanForce may team goal c pos := by
  have free : (Game.plain A convention).Free = (Game.plain B convention).Free := by unfold Game.Free; rw [h.size]
  have finished : (Game.plain A convention).Finished = (Game.plain B convention).Finished := by
    funext pos p; simp only [Game.Finished, Game.HitAll, Game.plain_completed, Game.plain_sets, h.losing]
  have result (c pos) : (Game.plain B convention).result c pos = (Game.plain A convention).result c pos := by
    rw [Game.result, Game.result, free, finished]
  induction forces with
  | ended ends good => exact .ended ((result ..).trans ends) good
  | ours v goesOn going ours isFree legal onward _ ih =>
    exact .ours v goesOn ((result ..).trans going) ours (free ▸ isFree) legal onward ih
  | theirs going theirs moves _ ih =>
    exact .theirs ((result ..).trans going) theirs (free ▸ moves) fun v goesOn isFree => ih v goesOn (free ▸ isFree)

theorem wins (h : SameSets A B) {convention : Convention} {p : Player} (inTurn : convention.hasOffers = false)
    (wfA : (Game.plain A convention).WellFormed) (wfB : (Game.plain B convention).WellFormed) :
    (Game.plain A convention).Has (.win p) ↔ (Game.plain B convention).Has (.win p) := by
  rw [Game.has_win_iff inTurn, Game.has_win_iff inTurn]
  exact ⟨fun has => ⟨wfB, h.canForce has.2⟩, fun has => ⟨wfA, h.symm.canForce has.2⟩⟩

theorem avoiderWins (h : SameSets A B) (wfA : A.WellFormed) (wfB : B.WellFormed) (avoider : Player) :
    AvoiderWins A avoider ↔ AvoiderWins B avoider :=
  h.wins avoider.avoids_inTurn (wellFormed_avoids wfA) (wellFormed_avoids wfB)

end SameSets

/-- The rows of `A` are the edges of `H`. -/
structure Matrix.Lists (A : Matrix) (H : Hypergraph) : Prop where
  vertices : A.vertices = H.vertices
  edges : ∀ e, e ∈ H.edges ↔ ∃ j < A.rows, A.row j = e

namespace Matrix.Lists
variable {A : Matrix} {H : Hypergraph} {k : Nat}

theorem of {sets : List (List Nat)} (rows : ∀ j < A.rows, ∃ s ∈ sets, ∀ v, v ∈ s ↔ v ∈ A.row j)
    (all : ∀ s ∈ sets, ∃ j < A.rows, ∀ v, v ∈ s ↔ v ∈ A.row j) : A.Lists (.of A.vertices sets) := by
  have sorted {s j} := tidy_eq (e := s) (sorted := A.row j) (List.pairwise_lt_range.filter _)
  refine ⟨rfl, fun e => Hypergraph.mem_of.trans ⟨?_, ?_⟩⟩
  · exact fun ⟨s, mem, same⟩ => (all s mem).imp fun _ h => ⟨h.1, (sorted h.2).symm.trans same⟩
  · exact fun ⟨j, lt, same⟩ => (rows j lt).imp fun _ h => ⟨h.1, (sorted h.2).trans same⟩

theorem mem (h : A.Lists H) (e : List Nat) : e ∈ A.hypergraph.edges ↔ e ∈ H.edges := by rw [h.edges, mem_edges]

theorem simple (h : A.Lists H) : H.Simple := fun e he => h.vertices ▸ A.simple e ((h.mem e).2 he)

theorem sameSets (h : A.Lists H) : SameSets A.hypergraph H :=
  ⟨h.vertices, funext fun _ => by simp only [Board.Losing, h.mem]⟩

theorem avoiderWins (h : A.Lists H) (avoider : Player) : AvoiderWins A.hypergraph avoider ↔ AvoiderWins H avoider :=
  h.sameSets.avoiderWins A.simple.wellFormed h.simple.wellFormed avoider

theorem rank (h : A.Lists H) : A.hypergraph.rank ≤ k ↔ H.rank ≤ k := by simp only [Hypergraph.rank_le, h.mem]

theorem isUniform (h : A.Lists H) (uniform : H.IsUniform k) : A.hypergraph.IsUniform k :=
  ⟨A.simple, fun e he => uniform.2 e ((h.mem e).1 he)⟩

end Matrix.Lists
end Avoidcert
