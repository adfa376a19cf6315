import Std.Data.HashMap
import Avoidcert.Checker.Derivation
import Avoidcert.Format.Decode
/-! Formula proofs. The literal that gives `value` to the variable at `place` has the code `2 * place + value`. -/
namespace Avoidcert

def code (place : Nat) (value : Bool) : Nat := 2 * place + value.toNat

theorem code_inj {i j : Nat} {a b : Bool} : code i a = code j b ↔ i = j ∧ a = b := by
  cases a <;> cases b <;> simp [code] <;> omega

namespace Formula
variable (f : Formula) (truth : Bool) (settles : Nat → Nat)

def Wins (level : Nat) (value : Nat → Bool) : Prop := f.TrueFrom (f.binders.drop level) value ↔ truth

/-- The variables before `level` settle the debt. -/
def Settled (level : Nat) (value : Nat → Bool) (debt : Nat) : Prop :=
  ∃ j q x, j < level ∧ f.binders[j]? = some (q, x) ∧ (settles (code j (value x))).testBit debt

def Owes (level debts : Nat) : Prop :=
  ∀ value, (∀ d, debts.testBit d → f.Settled settles level value d) → f.Wins truth level value

/-- `place` gives each variable its place in the prefix. -/
def Places (place : Nat → Nat) : Prop := ∀ j q x, f.binders[j]? = some (q, x) → place x = j

variable {f truth settles} {place : Nat → Nat} {j x debts : Nat} {q : Quantifier} {value : Nat → Bool}

theorem wins_step (binder : f.binders[j]? = some (q, x)) : f.Wins truth j value ↔
    if (q = .existential) = truth then ∃ b, f.Wins truth (j + 1) fun y => if y = x then b else value y
    else ∀ b, f.Wins truth (j + 1) fun y => if y = x then b else value y := by
  obtain ⟨lt, eq⟩ := List.getElem?_eq_some_iff.1 binder
  simp only [Wins, List.drop_eq_getElem_cons lt, eq]
  cases q <;> cases truth <;> simp [TrueFrom] <;> grind

theorem Owes.set (places : f.Places place) (binder : f.binders[j]? = some (q, x)) (b : Bool)
    (h : f.Owes truth settles (j + 1) debts)
    (paid : ∀ d, (minus debts (settles (code j b))).testBit d → f.Settled settles j value d) :
    f.Wins truth (j + 1) fun y => if y = x then b else value y := by
  refine h _ fun d hd => ?_
  by_cases now : (settles (code j b)).testBit d
  · exact ⟨j, q, x, by omega, binder, by simpa⟩
  · obtain ⟨i, r, y, lt, hi, settled⟩ := paid d (by grind)
    have : y ≠ x := by have := places _ _ _ hi; have := places _ _ _ binder; grind
    exact ⟨i, r, y, by omega, hi, by simpa [this]⟩

theorem Owes.earlier (places : f.Places place) {level : Nat} (h : f.Owes truth settles level debts)
    (bound : level ≤ f.binders.length) (le : j ≤ level) : f.Owes truth settles j debts := by
  induction le with
  | refl => exact h
  | @step i _ ih =>
    refine ih (fun value paid => ?_) (by omega)
    have binder : f.binders[i]? = some (f.binders[i].1, f.binders[i].2) := List.getElem?_eq_getElem _
    have := fun b => h.set (value := value) places binder b fun d hd => paid d (by simp_all)
    rw [wins_step binder]
    split
    · exact ⟨true, this _⟩
    · exact this

structure Node (f : Formula) (truth : Bool) (settles : Nat → Nat) where
  level : Nat
  debts : Nat
  bound : level ≤ f.binders.length
  owes : f.Owes truth settles level debts

def codes (place : Nat → Nat) (clause : List Int) : List Nat := clause.map fun l => code (place l.natAbs) (0 < l)

theorem literal_of_code (places : f.Places place) (wf : f.WellFormed) (binder : f.binders[j]? = some (q, x))
    {c : List Int} (hc : c ∈ f.clauses) {l : Int} (hl : l ∈ c) (same : place l.natAbs = j) : l.natAbs = x := by
  obtain ⟨⟨r, y⟩, mem, eq⟩ := List.mem_map.1 (wf.2.2 c hc l hl)
  obtain ⟨i, hi⟩ := List.getElem?_of_mem mem
  have := places _ _ _ hi
  grind

/-- The kernel, for either prover: they differ only in what literals settle, and in their leaves. -/
def checkNode (places : f.Places place) (binders : {a : Array (Quantifier × Nat) // a.toList = f.binders})
    (leaf : Option Nat → Check (Node f truth settles)) (done : Array (Node f truth settles)) (node : FormulaNode) :
    Check (Node f truth settles) := do
  let locate (x : Nat) : Check {q // f.binders[place x]? = some (q, x)} := do
    let q := (binders.1[place x]?.map (·.1)).getD .universal
    let ⟨h⟩ ← require (binders.1[place x]? = some (q, x)) s!"quantifier: the prefix does not bind {x}"
    return ⟨q, by simpa [← binders.2] using h⟩
  let child (x c : Nat) : Check {debts // f.Owes truth settles (place x + 1) debts} := do
    let c ← fetch done c "order: a child is not an earlier node"
    let ⟨after⟩ ← require (place x < c.level) s!"level: a child does not come after variable {x}"
    return ⟨c.debts, c.owes.earlier places c.bound after⟩
  match node with
  | .stop => leaf none
  | .falsify i => leaf i
  | .choose x b c =>
    let ⟨q, binder⟩ ← locate x
    let ⟨ours⟩ ← require ((q = .existential) = truth) s!"quantifier: the opponent sets {x}"
    let ⟨debts, h⟩ ← child x c
    return ⟨place x, minus debts (settles (code (place x) b)), by grind, fun value paid => by
      rw [wins_step binder, if_pos ours]
      exact ⟨b, h.set places binder b paid⟩⟩
  | .both x c d =>
    let ⟨q, binder⟩ ← locate x
    let ⟨theirs⟩ ← require ((q = .existential) ≠ truth) s!"quantifier: the prover sets {x}"
    let ⟨ifFalse, hf⟩ ← child x c
    let ⟨ifTrue, ht⟩ ← child x d
    let debts := minus ifFalse (settles (code (place x) false)) ||| minus ifTrue (settles (code (place x) true))
    return ⟨place x, debts, by grind, fun value paid => by
      rw [wins_step binder, if_neg theirs]
      rintro (_ | _)
      · exact hf.set places binder _ fun d h => paid d (by simp only [debts, Nat.testBit_or, h, Bool.true_or])
      · exact ht.set places binder _ fun d h => paid d (by simp only [debts, Nat.testBit_or, h, Bool.or_true])⟩

def children : FormulaNode → List Nat
  | .stop | .falsify _ => []
  | .choose _ _ c => [c]
  | .both _ c d => [c, d]

/-- There are `width` debts. -/
def checkRoot (places : f.Places place) (width : Nat) (leaf : Option Nat → Check (Node f truth settles))
    (nodes : List FormulaNode) : Check (Proved (f.Wins truth 0 fun _ => false)) := do
  let root ← checkNodes nodes children (48 + maskBytes width) (checkNode places ⟨f.binders.toArray, rfl⟩ leaf)
  let ⟨clear⟩ ← require (root.debts = 0) "goal: the root has debts"
  return ⟨root.owes.earlier places root.bound (Nat.zero_le _) _ (by simp [clear])⟩

def checkSatisfier (places : f.Places place) (wf : f.WellFormed) (nodes : List FormulaNode) :
    Check (Proved (f.Wins true 0 fun _ => false)) := do
  let (clauses, literals) := (f.clauses.length, totalLength f.clauses)
  afford 0 ((2 * literals + (5 + 4 * Holders.most clauses) * nodes.length) * maskSteps clauses)
  holding (incidenceBytes (2 * f.binders.length) clauses literals) do
  let table := incidence (2 * f.binders.length) (f.clauses.map (codes place))
  let stop : Node f true (Holders.maskAt table) :=
      ⟨f.binders.length, below f.clauses.length, Nat.le_refl _, fun value paid => by
    simp only [Wins, List.drop_length, TrueFrom, iff_true]
    intro c hc
    obtain ⟨i, hi⟩ := List.getElem?_of_mem hc
    obtain ⟨j, q, x, -, binder, settled⟩ := paid i (by grind)
    have := (testBit_incidence.1 settled).2
    simp only [List.getElem?_map, hi, Option.map_some, Option.getD_some, codes, List.mem_map, code_inj] at this
    obtain ⟨l, hl, same, sign⟩ := this
    exact ⟨l, hl, by rw [literal_of_code places wf binder hc hl same, sign]⟩⟩
  checkRoot places clauses (fun clause => if clause.isNone then pure stop else reject "leaf: Satisfier cannot falsify") nodes

def checkFalsifier (places : f.Places place) (wf : f.WellFormed) (nodes : List FormulaNode) :
    Check (Proved (f.Wins false 0 fun _ => false)) := do
  let width := 2 * f.binders.length
  let clauses := f.clauses.toArray.map (codes place)
  let sizes := clauses.map (·.length)
  let work := nodes.foldl (init := 0) fun
    | work, .falsify i => work + 1 + 2 * sizes[i]?.getD 0
    | work, _ => work + 7
  afford 0 (work * maskSteps width)
  holding (24 * (f.clauses.length + totalLength f.clauses)) do
  let negation (c : Nat) := bit (code (c / 2) (c % 2 = 0))
  let leaf (i : Nat) : Check (Node f false negation) := do
    let ⟨lt⟩ ← require (i < clauses.size) "leaf: no such clause"
    return ⟨f.binders.length, maskOf clauses[i], Nat.le_refl _, fun value paid => by
      obtain ⟨c, hc, same⟩ : ∃ c ∈ f.clauses, codes place c = clauses[i] :=
        ⟨f.clauses[i]'(by simpa [clauses] using lt), List.getElem_mem _, by simp [clauses]⟩
      rw [← same] at paid
      simp only [Wins, List.drop_length, TrueFrom, Bool.false_eq_true, iff_false]
      intro satisfied
      obtain ⟨l, hl, sign⟩ := satisfied c hc
      obtain ⟨j, q, x, -, binder, settled⟩ := paid (code (place l.natAbs) (0 < l)) (by simp [codes]; exact ⟨l, hl, rfl⟩)
      simp only [negation, testBit_bit, decide_eq_true_eq, code_inj] at settled
      have := literal_of_code places wf binder hc hl (by cases h : value x <;> grind [code])
      cases h : value x <;> grind [code]⟩
  checkRoot places width (nodes := nodes) fun
    | none => reject "leaf: Falsifier cannot stop"
    | some i => leaf i

def checkWellFormed (f : Formula) : Check {place // f.Places place ∧ f.WellFormed} := do
  atMost f.binders.length maxVertices "variables"
  atMost f.clauses.length maxSets "clauses"
  let table := Std.HashMap.ofList (f.binders.map (·.2)).zipIdx
  let place (x : Nat) := table.getD x 0
  let variables := (f.binders.map (·.2)).toArray
  let ⟨places⟩ ← require (∀ b ∈ f.binders.zipIdx, place b.1.2 = b.2) "a variable is bound twice"
  let ⟨nodup⟩ ← require (distinct (f.binders.map (·.2))) "a variable is bound twice"
  -- The upper bound is the format's, whose literals have 32 bits. The meaning does not need it.
  let ⟨range⟩ ← require (∀ b ∈ f.binders, 1 ≤ b.2 ∧ b.2 < 2 ^ 31) "a variable is out of range"
  let ⟨bound⟩ ← require (∀ c ∈ f.clauses, ∀ l ∈ c, variables[place l.natAbs]? = some l.natAbs) "a literal is not bound"
  return ⟨place, fun j q x h =>
    places ((q, x), j) (List.mk_mem_zipIdx_iff_getElem?.2 h), nodup_of_distinct nodup, fun b hb => (range b hb).1,
    fun c hc l hl => List.mem_toArray.1 (Array.mem_of_getElem? (bound c hc l hl))⟩

end Formula

def checkFormula (f : Formula) (truth : Bool) (proof : Proof) : Check (Proved (f.Has truth)) := do
  let ⟨_, places, wf⟩ ← f.checkWellFormed
  let .formula nodes := proof | reject "a formula needs a formula proof"
  match (dependent := true) truth with
  | true => (⟨wf, ·.down⟩) <$> f.checkSatisfier places wf nodes
  | false => (⟨wf, ·.down⟩) <$> f.checkFalsifier places wf nodes

end Avoidcert
