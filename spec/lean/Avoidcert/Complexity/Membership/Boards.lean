import Avoidcert.Complexity.Membership.Games
import Avoidcert.Complexity.Words
/-! The paper's three kinds of board are definable. -/
namespace Avoidcert.DefinableBoard

theorem hypergraph : DefinableBoard fun w => .hypergraph (.read w) where
  wellFormed w := (Hypergraph.read_simple w).wellFormed
  size := .leadingOnes
  filled {S} held := by
    have member := @Shift.subst S held
    have vertices := Definable.leadingOnes
    have rows := (vertices.add (.const 1)).leadingOnes_drop
    have : Testable fun e => ∃ j < leadingOnes (e.input.drop (leadingOnes e.input + 1)), ∀ v < leadingOnes e.input,
        e.input.getD (leadingOnes e.input + leadingOnes (e.input.drop (leadingOnes e.input + 1)) + 2 +
          j * leadingOnes e.input + v) false = true → S e v := by definable
    refine this.congr fun e => ?_
    simp only [filledBy_hypergraph, Hypergraph.read, List.mem_map, List.mem_range]
    exact ⟨fun ⟨j, lt, held⟩ => ⟨_, ⟨j, lt, rfl⟩, by simpa using held⟩,
      fun ⟨_, ⟨j, lt, same⟩, held⟩ => ⟨j, lt, by simpa [← same] using held⟩⟩

variable {G : Word → Graph}

theorem domination (h : DefinableGraph G) : DefinableBoard fun w => .domination (G w) where
  wellFormed := h.wellFormed
  size := h.vertices
  filled {S} held := by
    have ⟨wf, _, _⟩ := h
    have member := @Shift.subst S held
    have : Testable fun e => ∃ c < (G e.input).vertices, ∀ v < (G e.input).vertices,
        v = c ∨ (G e.input).Adjacent c v → S e v := by unfold Graph.Adjacent; definable
    refine this.congr fun e => ⟨fun ⟨c, lt, held⟩ => ⟨_, ⟨c, lt, rfl⟩, fun v near => ?_⟩,
      fun ⟨_, ⟨c, lt, same⟩, held⟩ => ⟨c, lt, fun v _ near => held v (same ▸ near)⟩⟩
    exact held v (Board.WellFormed.range (board := .domination _) (wf _) ⟨c, lt, rfl⟩ v near) near

/-- The pattern is fixed, so there are only polynomially many maps of it into the host. -/
theorem hGame (h : DefinableGraph G) {H : Graph} (pattern : H.WellFormed) : DefinableBoard fun w => .hGame (G w) H where
  wellFormed w := ⟨h.wellFormed w, pattern⟩
  size := h.vertices
  filled {S} held := by
    have ⟨wf, _, _⟩ := h
    have member := @Shift.subst S held
    have : Testable fun e => ∃ code < (G e.input).vertices ^ H.vertices, ∀ x y : Fin H.vertices,
        let f := digit (G e.input).vertices code
        f x < (G e.input).vertices ∧ S e (f x) ∧ (f x = f y → x = y) ∧
        (H.Adjacent x y → (G e.input).Adjacent (f x) (f y)) := by
      simp only [digit, Graph.Adjacent]; definable
    have ends {x y} (adjacent : H.Adjacent x y) : x < H.vertices ∧ y < H.vertices := by
      rcases adjacent with mem | mem <;> have := pattern.2 _ mem <;> omega
    refine this.congr fun e => ⟨fun ⟨code, _, copy⟩ => ?_, ?_⟩
    · refine ⟨_, ⟨digit _ code, ⟨fun x lt => (copy ⟨x, lt⟩ ⟨x, lt⟩).1,
        fun x hx y hy same => Fin.mk.inj ((copy ⟨x, hx⟩ ⟨y, hy⟩).2.2.1 same),
        fun x y adjacent => (copy ⟨x, (ends adjacent).1⟩ ⟨y, (ends adjacent).2⟩).2.2.2 adjacent⟩, rfl⟩, ?_⟩
      exact fun _ ⟨x, lt, same⟩ => same ▸ (copy ⟨x, lt⟩ ⟨x, lt⟩).2.1
    · rintro ⟨_, ⟨f, copy, rfl⟩, held⟩
      obtain ⟨code, lt, digits⟩ := exists_digits H.vertices f copy.1
      refine ⟨code, lt, fun x y => ?_⟩
      simp only [digits _ x.isLt, digits _ y.isLt]
      exact ⟨copy.1 _ x.isLt, held _ ⟨_, x.isLt, rfl⟩,
        fun same => Fin.ext (copy.2.1 _ x.isLt _ y.isLt same), copy.2.2 _ _⟩

end Avoidcert.DefinableBoard
