import Avoidcert.Papers.Theorem3.Graphs
/-!
Theorem 3. Both players pair up the gadgets. Avoider then holds a copy of H if she holds an edge. If she
holds none, she has too few vertices in each gadget and its edge, and every copy lies within one of those.
-/
namespace Avoidcert
variable {k : Nat} {H0 : Graph} {H : Hypergraph} {S : Set}

/-- `S` has a vertex of each pair of each gadget. -/
def MeetsGadgets (k : Nat) (H0 : Graph) (H : Hypergraph) (S : Set) : Prop :=
  ∀ j < H.edges.length, ∀ t < k - 6 + H0.vertices,
    S (gadgetStart k H0 H j + 2 * t) ∨ S (gadgetStart k H0 H j + 2 * t + 1)

theorem Steers.gadgets {t : Bool} {P : Set → Prop} (h : Steers t (· < H.vertices) P) (upward : Upward P) :
    Steers t (· < (hGameGraph k H0 H).vertices) fun S => P S ∧ MeetsGadgets k H0 H S := by
  rw [hGameGraph_vertices]
  refine (h.extend upward _).mono fun S _ ⟨holds, pairs⟩ => ⟨holds, fun j lt t ht => ?_⟩
  have := Nat.mul_le_mul_right (k - 6 + H0.vertices) lt
  rw [Nat.succ_mul] at this
  simpa [gadgetStart, Nat.mul_add, Nat.add_assoc] using pairs (j * (k - 6 + H0.vertices) + t) (by omega)

/-! ## Enforcer -/

theorem hGame_filled (wf : H0.WellFormed) (large : 6 ≤ k) (uniform : H.IsUniform 6) (filled : Board.FilledBy H S)
    (pairs : MeetsGadgets k H0 H S) : (Board.hGame (hGameGraph k H0 H) (hGamePattern k H0)).FilledBy S := by
  classical
  obtain ⟨e, he, held⟩ := filledBy_hypergraph.1 filled
  obtain ⟨j, hj⟩ := List.getElem?_of_mem he
  have lt := (List.getElem?_eq_some_iff.1 hj).1
  have size := uniform.2 e he
  obtain ⟨nodup, old⟩ := uniform.1 e he
  have new : H.vertices ≤ gadgetStart k H0 H j := Nat.le_add_right ..
  have room (v) (h : InGadget k H0 H j v) := hGameGraph_vertices ▸ h.before lt
  have joins {a b} (h : (a, b) ∈ gadget k H0 e (gadgetStart k H0 H j)) := mem_hGameGraph.2 ⟨e, j, hj, h⟩
  have first : gadgetStart k H0 H 0 ≤ (hGameGraph k H0 H).vertices := by simp [hGameGraph_vertices, gadgetStart]
  replace pairs := pairs j lt
  simp only [InGadget] at room
  generalize gadgetStart k H0 H j = start at *
  -- The copy has H0 on twins, and its k other vertices on the edge and the padding.
  let hers (t : Nat) := if S (start + 2 * t) then start + 2 * t else start + 2 * t + 1
  have pick (t) : (hers t = start + 2 * t ∨ hers t = start + 2 * t + 1) ∧ (t < k - 6 + H0.vertices → S (hers t)) := by
    have := pairs t; grind
  let f (x : Nat) := if x < H0.vertices then hers (k - 6 + x)
    else if h : x - H0.vertices < e.length then e[x - H0.vertices] else hers (x - H0.vertices - 6)
  have place (x) (lt : x < H0.vertices + k) : S (f x) ∧
      (x < H0.vertices ∧ start ≤ f x ∧ (f x - start) / 2 = k - 6 + x ∨
       H0.vertices ≤ x ∧ f x < H.vertices ∧ e[x - H0.vertices]? = some (f x) ∨
       H0.vertices + 6 ≤ x ∧ start ≤ f x ∧ (f x - start) / 2 = x - H0.vertices - 6) := by
    simp only [f]
    split
    · have := pick (k - 6 + x); exact ⟨this.2 (by omega), .inl (by omega)⟩
    split
    · exact ⟨held _ (List.getElem_mem _), .inr (.inl ⟨by omega, old _ (List.getElem_mem _), by simp⟩)⟩
    · have := pick (x - H0.vertices - 6); exact ⟨this.2 (by omega), .inr (.inr (by omega))⟩
  clear_value f
  have edge {x y} (mem : (x, y) ∈ (hGamePattern k H0).edges) : (hGameGraph k H0 H).Adjacent (f x) (f y) := by
    have range : x < y ∧ y < H0.vertices + k := (hGamePattern_wellFormed wf).2 _ mem
    have hx := (place x (by omega)).2; have hy := (place y range.2).2
    rcases mem_hGamePattern.1 mem with mem | across
    · have : y < H0.vertices := (wf.2 _ mem).2
      refine .inl (joins (mem_gadget.2 (.inr (.inr ⟨by omega, by omega, ?_⟩))))
      rwa [show (f x - (start + 2 * (k - 6))) / 2 = x by omega, show (f y - (start + 2 * (k - 6))) / 2 = y by omega]
    · refine .inr (joins (mem_gadget.2 (.inr (.inl ⟨?_, by omega⟩))))
      rcases hy with _ | hy | _
      · omega
      · exact .inl (List.mem_of_getElem? hy.2.2)
      · exact .inr (by omega)
  refine ⟨_, ⟨f, ⟨fun x lt => ?_, fun x hx y hy same => ?_, fun _ _ h => h.elim edge (edge · |>.symm)⟩, rfl⟩,
    fun _ ⟨x, lt, eq⟩ => eq ▸ (place x lt).1⟩
  · have := (place x lt).2; have := room (f x); have : x < H0.vertices + k := lt
    simp only [gadgetStart] at first
    omega
  · have : x < H0.vertices + k := hx; have : y < H0.vertices + k := hy
    rcases (place x hx).2 with px | px | px <;> rcases (place y hy).2 with py | py | py <;> try omega
    have := (List.getElem?_inj (List.getElem?_eq_some_iff.1 px.2.2).1 nodup).1 (px.2.2.trans (same ▸ py.2.2.symm))
    omega

/-! ## Avoider -/

theorem gadget_neighbour (wf : H0.WellFormed) (simple : H.Simple) {j a b : Nat} {e : List Nat}
    (hj : H.edges[j]? = some e) (inside : InGadget k H0 H j a) (near : (hGameGraph k H0 H).Adjacent a b) :
    InGadget k H0 H j b ∨ b ∈ e := by
  rcases near with mem | mem <;> obtain ⟨e', i, hi, high, low⟩ := hGameGraph_ends wf mem
  · rcases low with low | low
    · have := (simple e' (List.mem_of_getElem? hi)).2 a low; have := inside.new; omega
    · exact .inl (low.1.unique inside ▸ high)
  · obtain rfl := high.unique inside
    obtain rfl : e' = e := by simpa [hi] using hj
    exact low.symm.imp_left (·.1)

/-- Every copy of H lies within one gadget and its edge. -/
theorem copy_confined (wf : H0.WellFormed) (large : 6 ≤ k) (allowed : H0.edges ≠ [] ∨ 6 ≤ H0.vertices)
    (uniform : H.IsUniform 6) {f : Nat → Nat} (copy : IsCopy (hGameGraph k H0 H) (hGamePattern k H0) f) {S : Set}
    (hit : Board.HitBy H S) (missed : ∀ x < H0.vertices + k, ¬S (f x)) :
    ∃ e j, H.edges[j]? = some e ∧ ∀ x < H0.vertices + k, InGadget k H0 H j (f x) ∨ f x ∈ e := by
  obtain ⟨-, injective, adjacent⟩ := copy
  have across {x y} (hx : x < H0.vertices + k) (hy : y < H0.vertices + k) (sides : x < H0.vertices ↔ H0.vertices ≤ y) :
      (hGameGraph k H0 H).Adjacent (f x) (f y) :=
    adjacent x y (by
      by_cases x < H0.vertices
      · exact .inl (mem_hGamePattern.2 (.inr (by omega)))
      · exact .inr (mem_hGamePattern.2 (.inr (by omega))))
  have enters {x y} (h : (hGameGraph k H0 H).Adjacent (f x) (f y)) :
      ∃ z, (z = x ∨ z = y) ∧ ∃ e j, H.edges[j]? = some e ∧ InGadget k H0 H j (f z) := by
    rcases h with mem | mem <;> obtain ⟨e, j, hj, inside, -⟩ := hGameGraph_ends wf mem
    · exact ⟨y, .inr rfl, e, j, hj, inside⟩
    · exact ⟨x, .inl rfl, e, j, hj, inside⟩
  -- Some vertex x is in a gadget, and the side opposite to it has six vertices.
  obtain ⟨x, hx, wide, e, j, hj, inside⟩ : ∃ x < H0.vertices + k, (x < H0.vertices ∨ 6 ≤ H0.vertices) ∧
      ∃ e j, H.edges[j]? = some e ∧ InGadget k H0 H j (f x) := by
    rcases allowed with some | six
    · obtain ⟨⟨s, t⟩, mem⟩ := List.exists_mem_of_ne_nil _ some
      have : s < t ∧ t < H0.vertices := wf.2 _ mem
      obtain ⟨z, _, h⟩ := enters (adjacent s t (.inl (mem_hGamePattern.2 (.inl mem))))
      exact ⟨z, by omega, by omega, h⟩
    · obtain ⟨z, _, h⟩ := enters (@across 0 H0.vertices (by omega) (by omega) (by omega))
      exact ⟨z, by omega, .inr six, h⟩
  have spreads {x y} (inside : InGadget k H0 H j (f x)) (hx hy sides) :=
    gadget_neighbour wf uniform.1 hj inside (@across x y hx hy sides)
  -- Avoider has at most five vertices of the edge, so one of those six is in the gadget too.
  obtain ⟨other, opposite⟩ : ∃ other, other + 6 ≤ H0.vertices + k ∧
      ∀ i < 6, (x < H0.vertices ↔ H0.vertices ≤ other + i) :=
    if _ : x < H0.vertices then ⟨H0.vertices, by omega, by omega⟩ else ⟨0, by omega, by omega⟩
  obtain ⟨i, lt, second⟩ : ∃ i < 6, InGadget k H0 H j (f (other + i)) := Classical.byContradiction fun none => by
    obtain ⟨v, hv, his⟩ := hitBy_hypergraph.1 hit e (List.mem_of_getElem? hj)
    have := pigeonhole (n := 6) (holes := e.erase v) (fun i => f (other + i))
      (fun i lt => (List.mem_erase_of_ne fun eq => missed _ (by omega) (eq ▸ his)).2
        ((spreads inside hx (by omega) (opposite.2 i lt)).resolve_left fun h => none ⟨i, lt, h⟩))
      fun a _ b _ same => Nat.add_left_cancel (injective _ (show _ < _ + k by omega) _ (show _ < _ + k by omega) same)
    simp [hv, uniform.2 e (List.mem_of_getElem? hj)] at this
  refine ⟨e, j, hj, fun y hy => ?_⟩
  by_cases sides : x < H0.vertices ↔ H0.vertices ≤ y
  · exact spreads inside hx hy sides
  · exact spreads second (by omega) hy (by have := opposite.2 i lt; omega)

theorem hGame_hit (wf : H0.WellFormed) (large : 6 ≤ k) (allowed : H0.edges ≠ [] ∨ 6 ≤ H0.vertices)
    (uniform : H.IsUniform 6) (hit : Board.HitBy H S) (pairs : MeetsGadgets k H0 H S) :
    (Board.hGame (hGameGraph k H0 H) (hGamePattern k H0)).HitBy S := by
  rintro _ ⟨f, copy, rfl⟩
  refine Classical.byContradiction fun none => ?_
  have missed (x) (lt : x < H0.vertices + k) (his : S (f x)) : False := none ⟨_, ⟨x, lt, rfl⟩, his⟩
  obtain ⟨e, j, hj, confined⟩ := copy_confined wf large allowed uniform copy hit missed
  have he := List.mem_of_getElem? hj
  obtain ⟨v, hv, his⟩ := hitBy_hypergraph.1 hit e he
  have old := (uniform.1 e he).2
  have new : H.vertices ≤ gadgetStart k H0 H j := Nat.le_add_right ..
  replace pairs := pairs j (List.getElem?_eq_some_iff.1 hj).1
  simp only [InGadget] at confined
  generalize gadgetStart k H0 H j = start at *
  -- She has a place for five vertices in the edge, and for one in each pair.
  have := pigeonhole (n := H0.vertices + k) (holes := e.erase v ++ List.range' start (k - 6 + H0.vertices))
    (fun x => if f x < start then f x else start + (f x - start) / 2) (fun x lt => ?_) fun x hx y hy same => ?_
  · simp [hv, uniform.2 e he] at this
    omega
  · rcases confined x lt with inside | mem
    · exact List.mem_append_right _ (List.mem_range'_1.2 (by split <;> omega))
    · rw [if_pos (by have := old _ mem; omega)]
      exact List.mem_append_left _ ((List.mem_erase_of_ne fun eq : f x = v => missed x lt (eq ▸ his)).2 mem)
  · refine copy.2.1 x hx y hy (Classical.byContradiction fun ne => ?_)
    have inside := (confined x hx).imp_right (old _)
    have same : start ≤ f x ∧ start ≤ f y ∧ (f x - start) / 2 = (f y - start) / 2 := by
      split at same <;> split at same <;> omega
    have hers (w) (h : w = f x ∨ w = f y) : ¬S w := by rcases h with rfl | rfl <;> exact missed _ ‹_›
    exact (pairs ((f x - start) / 2) (by omega)).elim (hers _ (by omega)) (hers _ (by omega))

theorem simulates_hGame (wf : H0.WellFormed) (large : 6 ≤ k) (allowed : H0.edges ≠ [] ∨ 6 ≤ H0.vertices)
    (uniform : H.IsUniform 6) : Simulates H (.hGame (hGameGraph k H0 H) (hGamePattern k H0)) :=
  ⟨fun _ h => (h.gadgets Board.HitBy.upward).mono fun _ _ h => hGame_hit wf large allowed uniform h.1 h.2,
    fun _ h => (h.gadgets Board.FilledBy.upward).mono fun _ _ h => hGame_filled wf large uniform h.1 h.2⟩

end Avoidcert
