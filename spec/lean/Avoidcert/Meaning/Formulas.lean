import Avoidcert.Meaning.Sets
/-! Quantified formulas, and their truth. -/
namespace Avoidcert

inductive Quantifier | universal | existential deriving DecidableEq

structure Formula where
  binders : List (Quantifier × Nat)
  clauses : List (List Int)

def Formula.WellFormed (f : Formula) : Prop :=
  (f.binders.map (·.2)).Nodup ∧ (∀ b ∈ f.binders, 1 ≤ b.2) ∧
  ∀ c ∈ f.clauses, ∀ l ∈ c, l.natAbs ∈ f.binders.map (·.2)

def Formula.TrueFrom (f : Formula) : List (Quantifier × Nat) → (Nat → Bool) → Prop
  | [], value => ∀ c ∈ f.clauses, ∃ l ∈ c, value l.natAbs = decide (0 < l)
  | (.universal, x) :: rest, value => ∀ b, f.TrueFrom rest fun y => if y = x then b else value y
  | (.existential, x) :: rest, value => ∃ b, f.TrueFrom rest fun y => if y = x then b else value y

def Formula.IsTrue (f : Formula) : Prop := f.TrueFrom f.binders fun _ => false

def Formula.Has (f : Formula) (truth : Bool) : Prop := f.WellFormed ∧ (f.IsTrue ↔ truth)

end Avoidcert
