import Avoidcert.Complexity.Hardness.Cnf
import Avoidcert.Papers.Theorem1.Slots
/-! A `Cnf` as the `Formula` that Theorem 1 starts from. Its prefix is the paper's, so each variable is its own slot. -/
namespace Avoidcert.Cnf
variable (F : Cnf)

def signed (literal : Nat) : Int := if literal % 2 = 1 then (literal / 2 : Nat) else -(literal / 2 : Nat)

def alternating (n : Nat) : List (Quantifier × Nat) :=
  (List.range' 1 n).map fun j => (if j % 2 = 1 then .universal else .existential, j)

/-- All literals are below this. -/
def literals : Nat := 4 * F.rounds + 2

open Classical in
noncomputable def formula : Formula :=
  let all := List.range F.literals
  ⟨alternating (2 * F.rounds),
    all.flatMap fun a => all.flatMap fun b => (all.filter (F.clause a b ·)).map fun c => [a, b, c].map signed⟩

variable {F}

theorem natAbs_signed (l : Nat) : (signed l).natAbs = l / 2 := by unfold signed; split <;> omega

theorem signed_pos {l : Nat} (h : F.IsLiteral l) : 0 < signed l ↔ l % 2 = 1 := by
  have := h.1; unfold signed; split <;> omega

theorem mem_clauses (wf : F.WellFormed) {clause : List Int} :
    clause ∈ F.formula.clauses ↔ ∃ a b c, F.clause a b c ∧ [a, b, c].map signed = clause := by
  simp only [formula, List.mem_flatMap, List.mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq]
  exact ⟨fun ⟨a, _, b, _, c, h, same⟩ => ⟨a, b, c, h.2, same⟩,
    fun ⟨a, b, c, h, same⟩ => have ⟨ha, hb, hc⟩ := wf.2 a b c h; ⟨a, ha.2, b, hb.2, c, ⟨hc.2, h⟩, same⟩⟩

theorem slots_alternating (clauses : List (List Int)) (n : Nat) :
    let slots := Formula.slots ⟨alternating n, clauses⟩
    (slots.headD (0, 0)).2 = n ∧ ∀ j, 1 ≤ j → j ≤ n → slots.lookup j = some j := by
  induction n with
  | zero => exact ⟨rfl, by omega⟩
  | succ n ih =>
    have step : Formula.slots ⟨alternating (n + 1), clauses⟩ =
        (n + 1, n + 1) :: Formula.slots ⟨alternating n, clauses⟩ := by
      have last := ih.1
      simp only [Formula.slots, alternating, List.range'_1_concat, List.map_append, List.foldl_append,
        List.map_singleton, List.foldl_cons, List.foldl_nil] at last ⊢
      simp only [last, Nat.add_comm 1 n]
      by_cases odd : (n + 1) % 2 = 1 <;> simp [odd]
    rw [step]
    exact ⟨rfl, by grind⟩

theorem formula_rounds (wf : F.WellFormed) : F.formula.rounds = F.rounds := by
  have := wf.1
  rw [Formula.rounds, show (F.formula.slots.headD (0, 0)).2 = _ from (slots_alternating _ _).1]; omega

theorem formula_slot {l : Nat} (h : F.IsLiteral l) : F.formula.slot (l / 2) = l / 2 :=
  congrArg (·.getD 0) ((slots_alternating _ _).2 (l / 2) (by have := h.1; omega) (by have := h.2; omega))

theorem formula_wellFormed (wf : F.WellFormed) : F.formula.WellFormed := by
  have bound : F.formula.binders.map (·.2) = List.range' 1 (2 * F.rounds) := by
    simp [formula, alternating, Function.comp_def]
  refine ⟨bound ▸ List.nodup_range',
    fun b mem => (List.mem_range'_1.1 (bound ▸ List.mem_map_of_mem mem)).1, fun _ mem => ?_⟩
  obtain ⟨a, b, c, clause, rfl⟩ := (mem_clauses wf).1 mem
  have := wf.2 a b c clause
  simp only [IsLiteral] at this
  simp only [bound, List.forall_mem_map, natAbs_signed, List.mem_range'_1, List.mem_cons, List.not_mem_nil, or_false]
  omega

theorem formula_narrow (wf : F.WellFormed) : ∀ c ∈ F.formula.clauses, c.length ≤ 3 := fun _ mem => by
  obtain ⟨a, b, c, -, rfl⟩ := (mem_clauses wf).1 mem
  exact Nat.le_refl _

theorem formula_isTrue (wf : F.WellFormed) : F.formula.IsTrue ↔ F.IsTrue := by
  rw [Formula.isTrue_iff (formula_wellFormed wf), formula_rounds wf]
  refine iff_of_eq (congrArg (Alternates · _ _ _) (funext fun val => propext ?_))
  have same {a b c} (clause : F.clause a b c) :
      (∃ l ∈ [a, b, c].map signed, val (F.formula.slot l.natAbs) = decide (0 < l)) ↔
      Asserts val a ∨ Asserts val b ∨ Asserts val c := by
    have ⟨ha, hb, hc⟩ := wf.2 a b c clause
    simp [natAbs_signed, formula_slot, signed_pos (F := F), ha, hb, hc, Asserts]
  refine ⟨fun h a b c clause => (same clause).1 (h _ ((mem_clauses wf).2 ⟨a, b, c, clause, rfl⟩)), fun h _ mem => ?_⟩
  obtain ⟨a, b, c, clause, rfl⟩ := (mem_clauses wf).1 mem
  exact (same clause).2 (h a b c clause)

end Avoidcert.Cnf
