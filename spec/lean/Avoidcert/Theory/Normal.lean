import Avoidcert.Theory.Winner
/-! What the normal form of a hypergraph keeps: its sets, and bounds on their number and sizes. -/
namespace Avoidcert

theorem eraseReps_sublist {α : Type} [BEq α] (l : List α) : l.eraseReps.Sublist l := by
  have loop (l : List α) : ∀ a acc, (List.eraseRepsBy.loop (· == ·) a l acc).Sublist (acc.reverse ++ a :: l) := by
    induction l with
    | nil => simp [List.eraseRepsBy.loop]
    | cons b l ih =>
      intro a acc
      unfold List.eraseRepsBy.loop
      split
      · exact (ih a acc).trans (by simp)
      · simpa using ih b (a :: acc)
  cases l with
  | nil => exact .slnil
  | cons a l => exact loop l a []

theorem eraseReps_increasing {l : List Nat} (sorted : l.Pairwise (· ≤ ·)) : l.eraseReps.Pairwise (· < ·) := by
  have loop (l : List Nat) : ∀ a acc, (a :: l).Pairwise (· ≤ ·) → (a :: acc).Pairwise (· > ·) →
      (List.eraseRepsBy.loop (· == ·) a l acc).Pairwise (· < ·) := by
    induction l with
    | nil => exact fun a acc _ h => List.pairwise_reverse.2 h
    | cons b l ih =>
      intro a acc ahead behind
      unfold List.eraseRepsBy.loop
      split <;> apply ih <;> simp only [List.pairwise_cons, List.forall_mem_cons] at * <;> grind
  cases l with
  | nil => exact .nil
  | cons a l => exact loop l a [] sorted (by simp)

/-- A list in increasing order, without repeats. -/
def tidy (e : List Nat) : List Nat := e.mergeSort.eraseReps

@[simp] theorem mem_tidy {e : List Nat} {v : Nat} : v ∈ tidy e ↔ v ∈ e := by simp [tidy, mem_eraseReps]

theorem tidy_increasing (e : List Nat) : (tidy e).Pairwise (· < ·) :=
  eraseReps_increasing ((List.pairwise_mergeSort (by grind) (by grind) e).imp of_decide_eq_true)

theorem tidy_nodup (e : List Nat) : (tidy e).Nodup := (tidy_increasing e).imp Nat.ne_of_lt

theorem tidy_eq {e sorted : List Nat} (increasing : sorted.Pairwise (· < ·)) (same : ∀ v, v ∈ e ↔ v ∈ sorted) :
    tidy e = sorted :=
  ((List.perm_ext_iff_of_nodup (tidy_nodup e) (increasing.imp Nat.ne_of_lt)).2 (by simpa)).eq_of_pairwise
    (by omega) (tidy_increasing e) increasing

theorem tidy_length_le (e : List Nat) : (tidy e).length ≤ e.length := by
  simpa [tidy] using (eraseReps_sublist e.mergeSort).length_le

theorem tidy_length {e : List Nat} (nodup : e.Nodup) : (tidy e).length = e.length :=
  (Count.of_list (tidy_nodup e)).unique ((Count.of_list nodup).congr (by simp))

/-- An injection from the numbers below `n` needs `n` values. -/
theorem pigeonhole {n : Nat} {holes : List Nat} (f : Nat → Nat) (into : ∀ x < n, f x ∈ holes)
    (injective : ∀ x < n, ∀ y < n, f x = f y → x = y) : n ≤ holes.length := by
  have images := Count.of_list (nodup_map (f := f) (List.nodup_range (n := n)) (by simpa))
  have := (images.diff (.of_list (tidy_nodup holes)) (by simpa)).1
  have := tidy_length_le holes
  grind

namespace Hypergraph
variable {n k : Nat} {sets : List (List Nat)} {H : Hypergraph} {S : Set}

@[simp] theorem of_vertices : (of n sets).vertices = n := rfl

theorem mem_of {e : List Nat} : e ∈ (of n sets).edges ↔ ∃ s ∈ sets, tidy s = e := by
  simp [of, normal, mem_eraseReps, tidy]

theorem forall_of {P : List Nat → Prop} : (∀ e ∈ (of n sets).edges, P e) ↔ ∀ s ∈ sets, P (tidy s) := by
  simp [mem_of]

theorem of_length : (of n sets).edges.length ≤ sets.length :=
  Nat.le_trans (eraseReps_sublist _).length_le (by simp)

theorem of_simple (range : ∀ e ∈ sets, ∀ v ∈ e, v < n) : (of n sets).Simple :=
  forall_of.2 fun e he => ⟨tidy_nodup e, by simpa using range e he⟩

theorem Simple.wellFormed (simple : H.Simple) : Board.WellFormed H := fun e he => (simple e he).2

theorem Simple.length_le (simple : H.Simple) {e : List Nat} (he : e ∈ H.edges) : e.length ≤ H.vertices :=
  ((Count.of_list (simple e he).1).diff (.range _) (simple e he).2).1

theorem hitBy_of : Board.HitBy (of n sets) S ↔ ∀ e ∈ sets, ∃ v ∈ e, S v := by
  simp only [hitBy_hypergraph, forall_of, mem_tidy]

theorem filledBy_of : Board.FilledBy (of n sets) S ↔ ∃ e ∈ sets, ∀ v ∈ e, S v := by
  simp only [filledBy_hypergraph, mem_of]
  exact ⟨fun ⟨_, ⟨e, he, eq⟩, held⟩ => ⟨e, he, by simpa [← eq] using held⟩,
    fun ⟨e, he, held⟩ => ⟨_, ⟨e, he, rfl⟩, by simpa⟩⟩

theorem simulates_of (H : Hypergraph) : Simulates H (of H.vertices H.edges) :=
  ⟨fun _ h => h.mono fun _ _ hit => hitBy_of.2 (hitBy_hypergraph.1 hit),
    fun _ h => h.mono fun _ _ filled => filledBy_of.2 (filledBy_hypergraph.1 filled)⟩

theorem rank_le : H.rank ≤ k ↔ ∀ e ∈ H.edges, e.length ≤ k := by
  unfold rank
  cases h : (H.edges.map (·.length)).max? with
  | none => simp_all
  | some m => simpa using List.max?_le_iff h

theorem smallest_eq (nonempty : H.edges ≠ []) :
    H.smallest = k ↔ (∃ e ∈ H.edges, e.length = k) ∧ ∀ e ∈ H.edges, k ≤ e.length := by
  have : H.smallest = k ↔ (H.edges.map (·.length)).min? = some k := by
    unfold smallest
    cases h : (H.edges.map (·.length)).min? <;> simp_all
  simp [this, List.min?_eq_some_iff]

end Hypergraph

theorem length_flatMap_le {α β : Type} {l : List α} {f : α → List β} {k : Nat} (h : ∀ x ∈ l, (f x).length ≤ k) :
    (l.flatMap f).length ≤ k * l.length := by
  induction l with
  | nil => simp
  | cons x l ih => simp only [List.flatMap_cons, List.length_append, List.length_cons, Nat.mul_succ]; grind

end Avoidcert
