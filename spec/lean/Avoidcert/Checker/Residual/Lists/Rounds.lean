import Avoidcert.Checker.Residual.Sets
/-! The offers of `Answers`, in the order of `offers.md`, each with the vertex that Client keeps. -/
namespace Avoidcert.Residual.Lists

structure Round where
  offer : List Nat
  kept : Nat

/-- The offers that add some of `rest` to `chosen`. The lengths are kept so that each turn of the search is quick. -/
structure Stem where
  chosen : List Nat
  rest : List Nat
  length : Nat
  restLength : Nat
  lengths : length = chosen.length ∧ restLength = rest.length

variable (shortest longest : Nat)

/-- Each of these offers of a fit length has a round. A round lists its offer backwards, to share the beginning. -/
def Stem.Answered (rounds : List Round) (stem : Stem) : Prop :=
  ∀ more : List Nat, more.Sublist stem.rest → more ≠ [] →
    shortest ≤ stem.length + more.length → stem.length + more.length ≤ longest →
    ∃ round ∈ rounds, round.offer = more.reverse ++ stem.chosen ∧ round.kept ∈ round.offer

/-- Goes through the stems, and gives each offer the next vertex of `kept`. So it stops once those are used up,
however many offers there are. -/
def answerStems {Goal : List Round → Prop} (stems : List Stem) (kept : List Nat) (found : List Round)
    (enough : ∀ rounds, found ⊆ rounds → (∀ stem ∈ stems, stem.Answered shortest longest rounds) → Goal rounds) :
    Check {rounds // Goal rounds} :=
  match stems with
  | [] => do
    let _ ← require kept.isEmpty "coverage: there are more answers than offers"
    return ⟨found.reverse, enough _ (by simp) nofun⟩
  | ⟨_, [], _, _, _⟩ :: stems =>
    answerStems stems kept found fun rounds sub later =>
      enough rounds sub (List.forall_mem_cons.2 ⟨fun _ part some => (some (List.sublist_nil.1 part)).elim, later⟩)
  | ⟨chosen, v :: rest, length, restLength, lengths⟩ :: stems =>
    if hopeless : longest ≤ length ∨ length + restLength < shortest then
      answerStems stems kept found fun rounds sub later => enough rounds sub <| List.forall_mem_cons.2
        ⟨fun _ part some _ _ => by have := part.length_le; have := List.length_pos_iff.2 some; grind, later⟩
    else
    let taking : Stem := ⟨v :: chosen, rest, length + 1, restLength - 1, by grind⟩
    let leaving : Stem := ⟨chosen, rest, length, restLength - 1, by grind⟩
    have step (rounds : List Round) (sub : found ⊆ rounds)
        (here : shortest ≤ length + 1 → ∃ round ∈ rounds, round.offer = v :: chosen ∧ round.kept ∈ round.offer)
        (later : ∀ stem ∈ taking :: leaving :: stems, stem.Answered shortest longest rounds) : Goal rounds := by
      simp only [List.forall_mem_cons] at later
      refine enough rounds sub (List.forall_mem_cons.2 ⟨fun more part some low high => ?_, later.2.2⟩)
      obtain part | ⟨more, rfl, tail⟩ := List.sublist_cons_iff.1 part
      · exact later.2.1 more part some low high
      by_cases last : more = []
      · subst last; exact here low
      · simpa using later.1 more tail last (by grind) (by grind)
    if short : length + 1 < shortest then
      answerStems (taking :: leaving :: stems) kept found fun rounds sub => step rounds sub (by omega)
    else match kept with
      | [] => reject "coverage: an offer has no answer"
      | answer :: kept =>
        if mem : answer ∈ v :: chosen then
          answerStems (taking :: leaving :: stems) kept (⟨v :: chosen, answer⟩ :: found) fun rounds sub =>
            step rounds (List.subset_of_cons_subset sub) fun _ => ⟨_, sub (.head _), rfl, mem⟩
        else reject "coverage: an answer is not in its offer"
termination_by (stems.map (3 ^ ·.rest.length)).sum
decreasing_by
  all_goals simp [Nat.pow_succ]
  all_goals (have := @Nat.pow_pos 3 rest.length (by decide); omega)

/-- `coverage`: `kept` has one vertex of each offer from the zone. -/
def roundsOf (zone kept : List Nat) : Work {rounds : List Round // ∀ offer : List Nat,
    zone.Nodup → offer.Nodup → offer ⊆ zone → 0 < shortest → shortest ≤ offer.length → offer.length ≤ longest →
    ∃ round ∈ rounds, round.kept ∈ offer ∧ ∀ v, v ∈ round.offer ↔ v ∈ offer} := do
  let count := zone.length
  let width := min longest count
  spend ((kept.length + 1) * (64 + 32 * width))
  afford ((kept.length + 1) * (96 + 24 * width)) 0
  answerStems shortest longest [⟨[], zone, 0, count, rfl, rfl⟩] kept [] fun rounds _ all => by
    intro offer distinct nodup sub _ _ _
    have same (v) : v ∈ zone.filter (· ∈ offer) ↔ v ∈ offer := by simpa using @sub v
    have length := ((List.perm_ext_iff_of_nodup (distinct.filter _) nodup).2 same).length_eq
    obtain ⟨round, mem, eq, kept⟩ := all _ (.head _) (zone.filter (· ∈ offer)) List.filter_sublist
      (List.ne_nil_of_length_pos (by omega)) (by simp only; omega) (by simp only; omega)
    have same (v) : v ∈ round.offer ↔ v ∈ offer := by rw [eq, List.append_nil, List.mem_reverse, same]
    exact ⟨round, mem, (same _).1 kept, same⟩

end Avoidcert.Residual.Lists
