import Avoidcert.Theory.Alternating
import Avoidcert.Theory.Normal
/-! A formula is true exactly when it is true with the paper's prefix, each variable in its slot. -/
namespace Avoidcert

/-- Each slot of the first `rounds` rounds stands in the relation `R` to its value. -/
def Settled (R : Nat → Bool → Prop) (rounds : Nat) (val : Nat → Bool) : Prop :=
  ∀ j, 1 ≤ j → j ≤ 2 * rounds → R j (val j)

theorem Settled.zero {R : Nat → Bool → Prop} {val : Nat → Bool} : Settled R 0 val := fun _ _ _ => by omega

theorem Settled.round {R : Nat → Bool → Prop} {i : Nat} {val : Nat → Bool} {p q : Bool} (h : Settled R i val)
    (odd : R (2 * i + 1) p) (even : R (2 * i + 2) q) :
    Settled R (i + 1) (assign (assign val (2 * i + 1) p) (2 * i + 2) q) := fun j _ _ => by
  have := h j
  grind [assign]

/-- The variables stand in increasing slots of the right parity, from `first` to `last`. -/
def Placed (slot : Nat → Nat) (first last : Nat) (binders : List (Quantifier × Nat)) : Prop :=
  binders.Pairwise (fun a b => slot a.2 < slot b.2) ∧
  ∀ b ∈ binders, first ≤ slot b.2 ∧ slot b.2 ≤ last ∧ (b.1 = .universal ↔ slot b.2 % 2 = 1)

namespace Formula
variable {f : Formula}

def slot (f : Formula) (x : Nat) : Nat := (f.slots.lookup x).getD 0

/-- The clauses hold when each variable has the value of its slot. -/
def Satisfied (f : Formula) (val : Nat → Bool) : Prop :=
  ∀ c ∈ f.clauses, ∃ l ∈ c, val (f.slot l.natAbs) = decide (0 < l)

theorem slots_reverse_cons (clauses : List (List Int)) (earlier : List (Quantifier × Nat)) (b : Quantifier × Nat) :
    let slots := Formula.slots ⟨earlier.reverse, clauses⟩
    let last := (slots.headD (0, 0)).2
    ∃ j, Formula.slots ⟨(b :: earlier).reverse, clauses⟩ = (b.2, j) :: slots ∧
      last < j ∧ j ≤ last + 2 ∧ (b.1 = .universal ↔ j % 2 = 1) := by
  simp only [slots, List.reverse_cons, List.foldl_append, List.foldl_cons, List.foldl_nil]
  exact ⟨_, rfl, by grind⟩

theorem rounds_pos (f : Formula) : 0 < f.rounds := Nat.le_max_left ..

theorem rounds_le (f : Formula) : f.rounds ≤ max 1 f.binders.length := by
  suffices ∀ earlier, ((Formula.slots ⟨List.reverse earlier, f.clauses⟩).headD (0, 0)).2 ≤ 2 * earlier.length by
    have : (f.slots.headD (0, 0)).2 ≤ 2 * f.binders.length := by simpa using this f.binders.reverse
    unfold rounds; omega
  intro earlier
  induction earlier with
  | nil => exact Nat.le_refl _
  | cons b earlier ih =>
    obtain ⟨j, eq, bounds⟩ := slots_reverse_cons f.clauses earlier b
    simp only [eq, List.headD_cons, List.length_cons]; omega

theorem placed (wf : f.WellFormed) : Placed f.slot 1 (2 * f.rounds) f.binders := by
  suffices ∀ earlier : List (Quantifier × Nat), (earlier.map (·.2)).Nodup →
      Placed (slot ⟨earlier.reverse, f.clauses⟩) 1 ((Formula.slots ⟨earlier.reverse, f.clauses⟩).headD (0, 0)).2
        earlier.reverse by
    have := this f.binders.reverse (by rw [List.map_reverse]; exact (List.reverse_perm _).nodup_iff.2 wf.1)
    simp only [List.reverse_reverse] at this
    exact ⟨this.1, fun b hb => (this.2 b hb).imp_right (·.imp_left fun le => Nat.le_trans le (by
      show (f.slots.headD (0, 0)).2 ≤ _
      unfold rounds; omega))⟩
  intro earlier nodup
  induction earlier with
  | nil => simp [Placed]
  | cons b earlier ih =>
    obtain ⟨fresh, nodup⟩ := List.nodup_cons.1 nodup
    obtain ⟨increasing, range⟩ := ih nodup
    obtain ⟨j, eq, bounds⟩ := slots_reverse_cons f.clauses earlier b
    have new : slot ⟨(b :: earlier).reverse, f.clauses⟩ b.2 = j := by simp only [slot, eq]; simp
    have old (a) (ha : a ∈ earlier.reverse) :
        slot ⟨(b :: earlier).reverse, f.clauses⟩ a.2 = slot ⟨earlier.reverse, f.clauses⟩ a.2 := by
      have : (a.2 == b.2) = false := beq_false_of_ne fun same => fresh (List.mem_map.2 ⟨a, by simpa using ha, same⟩)
      simp only [slot, eq, List.lookup_cons, this]
    rw [eq]
    generalize slot ⟨(b :: earlier).reverse, f.clauses⟩ = after at *
    simp only [Placed, List.reverse_cons, List.pairwise_append, List.forall_mem_append, List.forall_mem_singleton,
      List.headD_cons, new]
    refine ⟨⟨increasing.imp_of_mem fun ha hb lt => by rwa [old _ ha, old _ hb], by simp, fun a ha => ?_⟩,
      fun a ha => ?_, by omega, by omega, bounds.2.2⟩ <;> rw [old a ha] <;> have := range a ha
    · omega
    · exact ⟨this.1, by omega, this.2.2⟩

theorem slot_range (wf : f.WellFormed) {c : List Int} {l : Int} (hc : c ∈ f.clauses) (hl : l ∈ c) :
    1 ≤ f.slot l.natAbs ∧ f.slot l.natAbs ≤ 2 * f.rounds := by
  obtain ⟨b, hb, eq⟩ := List.mem_map.1 (wf.2.2 c hc l hl)
  exact eq ▸ ((placed wf).2 b hb).imp_right (·.1)

theorem trueFrom_iff {left j last : Nat} {binders : List (Quantifier × Nat)} {value val : Nat → Bool}
    (total : left + j = last + 1) (placed : Placed f.slot j last binders)
    (agree : ∀ c ∈ f.clauses, ∀ l ∈ c,
      l.natAbs ∈ binders.map (·.2) ∨ f.slot l.natAbs < j ∧ val (f.slot l.natAbs) = value l.natAbs) :
    f.TrueFrom binders value ↔ Alternates f.Satisfied left j val := by
  induction left generalizing j binders value val with
  | zero =>
    obtain rfl : binders = [] := List.eq_nil_iff_forall_not_mem.2 fun b hb => by have := placed.2 b hb; omega
    exact forall₂_congr fun c hc => exists_congr fun l => and_congr_right fun hl => by
      rw [((agree c hc l hl).resolve_left (by simp)).2]
  | succ left ih =>
    by_cases empty : ∀ b ∈ binders, j < f.slot b.2
    · have next (b : Bool) := ih (j := j + 1) (value := value) (val := assign val j b) (by omega)
        ⟨placed.1, fun b hb => ⟨empty b hb, (placed.2 b hb).2⟩⟩
        fun c hc l hl => (agree c hc l hl).imp_right (by clear agree ih; grind [assign])
      simp [Alternates, ← next]
    obtain _ | ⟨⟨q, x⟩, rest⟩ := binders
    · simp at empty
    obtain ⟨⟨later, increasing⟩, ⟨low, -, parity⟩, range⟩ := placed.imp List.pairwise_cons.1 List.forall_mem_cons.1
    obtain rfl : f.slot x = j := by clear agree ih; grind
    have next (b : Bool) := ih (j := f.slot x + 1) (value := fun y => if y = x then b else value y)
      (val := assign val (f.slot x) b)
      (by omega) ⟨increasing, fun b hb => ⟨later b hb, (range b hb).2⟩⟩
      fun c hc l hl => by have := agree c hc l hl; clear agree ih; grind [assign]
    cases q <;> simp only [TrueFrom, Alternates, next, ← parity, reduceCtorEq, if_true, if_false]

theorem isTrue_iff (wf : f.WellFormed) : f.IsTrue ↔ Alternates f.Satisfied (2 * f.rounds) 1 fun _ => false :=
  trueFrom_iff rfl (placed wf) fun c hc l hl => .inl (wf.2.2 c hc l hl)

end Formula
end Avoidcert
