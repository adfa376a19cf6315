/-! Sets, and their sizes. -/
namespace Avoidcert

/-- A set of vertices, edges or points. -/
abbrev Set := Nat → Prop

def Subset (S T : Set) : Prop := ∀ v, S v → T v

/-- Exactly `k` things have the property `A`. -/
def Count {α : Type} (A : α → Prop) (k : Nat) : Prop :=
  ∃ l : List α, l.Nodup ∧ (∀ x, x ∈ l ↔ A x) ∧ l.length = k

def Fewer {α : Type} (A B : α → Prop) : Prop := ∃ j k, Count A j ∧ Count B k ∧ j < k

end Avoidcert
