import Avoidcert.Complexity.Definable
import Avoidcert.Theory.Alternating
/-! Formulas of 3-QBF with the paper's prefix, whose clauses a machine can recognise one at a time. -/
namespace Avoidcert

/-- The prefix is ∀X1 ∃X2 ... ∃X(2 rounds). The literal Xj has the number 2j + 1, and its negation 2j. -/
structure Cnf where
  rounds : Nat
  /-- These three literals, which may repeat, make a clause. -/
  clause : (a b c : Nat) → Prop

/-- The literal with this number is true. -/
def Asserts (val : Nat → Bool) (literal : Nat) : Prop := val (literal / 2) = decide (literal % 2 = 1)

def Satisfies (val : Nat → Bool) (clause : Nat → Nat → Nat → Prop) : Prop :=
  ∀ a b c, clause a b c → Asserts val a ∨ Asserts val b ∨ Asserts val c

namespace Satisfies
variable {val : Nat → Bool} {P Q : Nat → Nat → Nat → Prop}

theorem or : (Satisfies val fun a b c => P a b c ∨ Q a b c) ↔ Satisfies val P ∧ Satisfies val Q := by
  simp only [Satisfies, or_imp, forall_and]

theorem and {p : Prop} : (Satisfies val fun a b c => p ∧ Q a b c) ↔ (p → Satisfies val Q) := by grind [Satisfies]

theorem any {R : Nat → Nat → Nat → Nat → Prop} :
    (Satisfies val fun a b c => ∃ i, R i a b c) ↔ ∀ i, Satisfies val (R i) :=
  ⟨fun h i a b c r => h a b c ⟨i, r⟩, fun h a b c ⟨i, r⟩ => h i a b c r⟩

theorem single {p q r : Nat} :
    (Satisfies val fun a b c => a = p ∧ b = q ∧ c = r) ↔ Asserts val p ∨ Asserts val q ∨ Asserts val r := by
  grind [Satisfies]

end Satisfies

namespace Cnf
variable (F : Cnf)

def IsLiteral (l : Nat) : Prop := 2 ≤ l ∧ l < 4 * F.rounds + 2

def WellFormed : Prop := 0 < F.rounds ∧ ∀ a b c, F.clause a b c → F.IsLiteral a ∧ F.IsLiteral b ∧ F.IsLiteral c

def IsTrue : Prop := Alternates (Satisfies · F.clause) (2 * F.rounds) 1 fun _ => false

end Cnf

/-- A formula for each input, with a definable prefix and definable clauses. -/
structure DefinableCnf (F : Word → Cnf) : Prop where
  rounds : Definable fun e => (F e.input).rounds
  clause : ∀ {a b c : Env → Nat}, Definable a → Definable b → Definable c →
    Testable fun e => (F e.input).clause (a e) (b e) (c e)

end Avoidcert
