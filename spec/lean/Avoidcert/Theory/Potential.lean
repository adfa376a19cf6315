import Avoidcert.Theory.Pairing
/-! The sum of (q + 1)^-size over a list of masks, each term rounded up to units of 2^-64, and Lu's criterion. -/
namespace Avoidcert

/-- `m &&& (m - 1)` is `m` without one member. -/
theorem exists_dropped {m : Nat} (nonempty : m ≠ 0) :
    ∃ v, m.testBit v ∧ ∀ w, (m &&& (m - 1)).testBit w ↔ m.testBit w ∧ w ≠ v := by
  induction m using Nat.strongRecOn with
  | _ m ih =>
    by_cases odd : m % 2 = 1
    · refine ⟨0, by simpa, fun | 0 => by simp; omega | w + 1 => ?_⟩
      simp [Nat.testBit_succ, Nat.and_div_two, show (m - 1) / 2 = m / 2 by omega]
    · obtain ⟨v, has, others⟩ := ih (m / 2) (by omega) (by omega)
      refine ⟨v + 1, by rwa [Nat.testBit_succ], fun | 0 => by simp [odd] | w + 1 => ?_⟩
      simpa [Nat.testBit_succ, Nat.and_div_two, show (m - 1) / 2 = m / 2 - 1 by omega] using others w

def addSize (m sum : Nat) : Nat := if m = 0 then sum else addSize (m &&& (m - 1)) (sum + 1)
termination_by m
decreasing_by exact Nat.lt_of_le_of_lt Nat.and_le_right (by omega)

def size (m : Nat) : Nat := addSize m 0

theorem count_size (m : Nat) : Count (bits m) (size m) := by
  suffices ∀ sum, ∃ k, Count (bits m) k ∧ addSize m sum = sum + k by
    obtain ⟨k, count, eq⟩ := this 0
    simpa [size, eq] using count
  intro sum
  fun_induction addSize m sum with
  | case1 => exact ⟨0, ⟨[], by simp [bits]⟩, rfl⟩
  | case2 m sum nonempty ih =>
    obtain ⟨_, ⟨l, nodup, mem, rfl⟩, eq⟩ := ih
    obtain ⟨v, has, others⟩ := exists_dropped nonempty
    have mem (w) := (mem w).trans (others w)
    exact ⟨l.length + 1, ⟨v :: l, by grind, by grind, rfl⟩, by omega⟩

theorem Count.le_length {S : Set} {k : Nat} {l : List Nat} (h : Count S k) (sub : ∀ v, S v → v ∈ l) : k ≤ l.length := by
  induction l generalizing S k with
  | nil => cases k; exact Nat.le_refl _; exact h.nonempty.elim fun v h => nomatch sub v h
  | cons a l ih =>
    by_cases mem : S a
    · have := ih (h.erase mem).2 (by grind); simp; omega
    · exact Nat.le_succ_of_le (ih h (by grind))

namespace Potential

def one : Nat := 2 ^ 64

/-- A set of 64 vertices already weighs one unit. -/
def weight (q size : Nat) : Nat := (one - 1) / (q + 1) ^ min size 64 + 1

def total (q : Nat) (sets : List Nat) : Nat := (sets.map fun m => weight q (size m)).sum

/-- The weight of the sets with a vertex. -/
def danger (q : Nat) (sets : List Nat) (v : Nat) : Nat := total q (sets.filter (·.testBit v))

def shrink (sets : List Nat) (v : Nat) : List Nat := sets.map (minus · (bit v))

def kill (sets : List Nat) (v : Nat) : List Nat := sets.filter (!·.testBit v)

variable {sets : List Nat} {m q : Nat}

theorem total_map {α : Type} (l : List α) (f : α → Nat) :
    total q (l.map f) = l.foldl (fun s x => s + weight q (size (f x))) 0 := by
  simp [total, List.sum_eq_foldl, List.foldl_map]

theorem weight_pred (q k : Nat) : weight q (k - 1) ≤ weight q k + q * weight q k := by
  rcases (by omega : min k 64 = min (k - 1) 64 ∨ min k 64 = min (k - 1) 64 + 1) with eq | eq
  · simp [weight, eq]
  · have := Nat.lt_mul_div_succ ((one - 1) / (q + 1) ^ min (k - 1) 64) (Nat.add_one_pos q)
    rw [Nat.div_div_eq_div_mul, ← Nat.pow_add_one, ← eq, Nat.add_one_mul] at this
    unfold weight
    omega

theorem weight_minus (q m v : Nat) :
    weight q (size (minus m (bit v))) ≤ weight q (size m) + if m.testBit v then q * weight q (size m) else 0 := by
  split
  · have smaller : size (minus m (bit v)) = size m - 1 :=
      (count_size _).unique (((count_size m).erase ‹_›).2.congr (by simp [bits]))
    exact smaller ▸ weight_pred ..
  · simp [show minus m (bit v) = m from mask_ext.2 (by grind)]

theorem total_kill (q : Nat) (sets : List Nat) (v : Nat) :
    total q (kill sets v) + danger q sets v = total q sets := by
  induction sets <;> grind [kill, danger, total]

theorem total_shrink (q : Nat) (sets : List Nat) (v : Nat) :
    total q (shrink sets v) ≤ total q sets + q * danger q sets v := by
  induction sets with
  | nil => exact Nat.zero_le _
  | cons m sets ih =>
    have := weight_minus q m v
    cases has : m.testBit v <;> simp [shrink, danger, total, has, Nat.mul_add] at ih this ⊢ <;> omega

theorem danger_kill (q : Nat) (sets : List Nat) (a b : Nat) : danger q (kill sets b) a ≤ danger q sets a := by
  induction sets <;> grind [kill, danger, total]

theorem total_shrink_le (q : Nat) (sets : List Nat) (v : Nat) : total q (shrink sets v) ≤ (q + 1) * total q sets := by
  have := total_shrink q sets v
  have := Nat.mul_le_mul_left q (Nat.le_of_add_left_le (Nat.le_of_eq (total_kill q sets v)))
  rw [Nat.add_one_mul]
  omega

/-- A round does not raise the sum, if the vertex that kills is at least as dangerous as the one that shrinks. -/
theorem total_round {a b : Nat} (le : danger 1 sets a ≤ danger 1 sets b) :
    total 1 (shrink (kill sets b) a) ≤ total 1 sets := by
  have := total_shrink 1 (kill sets b) a; have := total_kill 1 sets b; have := danger_kill 1 sets a b; omega

theorem weight_le (q : Nat) (mem : m ∈ sets) : weight q (size m) ≤ total q sets := by induction sets <;> grind [total]

theorem nonempty (low : total q sets < one) (mem : m ∈ sets) : ∃ v, m.testBit v := by
  refine Nat.exists_testBit_of_ne_zero fun zero => ?_
  have : weight q (size m) = one := by simp [zero, weight, size, addSize, one]
  have := weight_le q mem
  omega

theorem exists_lightest {Z : Set} (f : Nat → Nat) (h : ∃ v, Z v) : ∃ a, Z a ∧ ∀ b, Z b → f a ≤ f b := by
  obtain ⟨_, ⟨a, mem, rfl⟩, least⟩ := exists_least (fun d => ∃ a, Z a ∧ f a = d) (h.elim fun a h => ⟨_, a, h, rfl⟩)
  exact ⟨a, mem, fun b hb => Nat.le_of_not_lt fun lt => least _ lt ⟨b, hb, rfl⟩⟩

/-- Killing `j` times at the most dangerous vertex removes `j` times the danger of any vertex that is left. -/
theorem exists_kills (q j : Nat) (sets : List Nat) : ∃ (kills left : List Nat), kills.length ≤ j ∧
    (∀ m ∈ sets, (∀ b ∈ kills, ¬m.testBit b) → m ∈ left) ∧
    ∀ a, danger q left a ≤ danger q sets a ∧ total q left + j * danger q left a ≤ total q sets := by
  induction j generalizing sets with
  | zero => exact ⟨[], sets, by simp⟩
  | succ j ih =>
    obtain ⟨b, -, most⟩ := exists_lightest (Z := fun _ => True) (total q <| kill sets ·) ⟨0, trivial⟩
    obtain ⟨kills, left, short, kept, low⟩ := ih (kill sets b)
    refine ⟨b :: kills, left, by simpa, fun m mem missed => kept m (by grind [kill]) (by grind), fun a => ?_⟩
    have := low a; have := most a trivial; have := danger_kill q sets a b
    have := total_kill q sets a; have := total_kill q sets b
    rw [Nat.add_one_mul]
    omega

def Hit (sets : List Nat) (S : Set) : Prop := ∀ m ∈ sets, ∃ v, m.testBit v ∧ S v

theorem Hit.of_kill {S : Set} {b : Nat} (h : Hit (kill sets b) S) : Hit sets fun v => S v ∨ v = b := fun m mem =>
  if has : m.testBit b then ⟨b, has, .inr rfl⟩ else (h m (by simp [kill, mem, has])).imp (by grind)

theorem Hit.of_shrink {S : Set} {a : Nat} (h : Hit (shrink sets a) S) : Hit sets S := fun _ mem =>
  (h _ (List.mem_map_of_mem mem)).imp (by grind)

/-- The prover claims the least dangerous vertex. An odd one at the end may double the sum. -/
theorem steers_first {Z : Set} {k : Nat} (count : Count Z k) (inZone : ∀ m ∈ sets, ∀ v, m.testBit v → Z v)
    (low : total 1 sets < one ∧ (k % 2 = 1 → 2 * total 1 sets < one)) : Steers false Z (Hit sets) := by
  induction k using Nat.strongRecOn generalizing Z sets with
  | _ k ih =>
    obtain _ | k := k
    · exact .done count.empty fun m mem => (nonempty low.1 mem).imp fun v h => ⟨h, count.empty v (inZone m mem v h)⟩
    obtain ⟨a, ha, least⟩ := exists_lightest (danger 1 sets) count.nonempty
    have rest := (count.erase ha).2
    refine .mine a ha ?_
    obtain _ | k := k
    · refine .done rest.empty (Hit.of_shrink (a := a) fun m mem => ?_)
      obtain ⟨v, h⟩ := nonempty (q := 1) (by have := total_shrink_le 1 sets a; omega) mem
      obtain ⟨m, mem, rfl⟩ := List.mem_map.1 mem
      exact (rest.empty v (by grind)).elim
    refine .theirs rest.nonempty fun b hb => ?_
    have := total_round (least b hb.1)
    exact (ih k (by omega) (sets := shrink (kill sets b) a) (rest.erase hb).2 (by grind [shrink, kill]) (by omega)).mono
      fun _ _ hit => hit.of_shrink.of_kill

/-- Lu's criterion. -/
theorem steers {Z : Set} {k : Nat} (count : Count Z k) (inZone : ∀ m ∈ sets, ∀ v, m.testBit v → Z v)
    (low : (2 - k % 2) * total 1 sets < one) : Steers true Z (Hit sets) := by
  have low : total 1 sets < one ∧ (k % 2 = 0 → 2 * total 1 sets < one) := by
    rcases Nat.mod_two_eq_zero_or_one k with h | h <;> rw [h] at low <;> omega
  obtain _ | k := k
  · exact .done count.empty ((steers_first count inZone (by omega)).of_empty count.empty)
  refine .theirs count.nonempty fun b hb => ?_
  have := total_kill 1 sets b
  exact (steers_first (sets := kill sets b) (count.erase hb).2 (by grind [kill]) (by omega)).mono
    fun _ _ hit => hit.of_kill

end Potential
end Avoidcert
