import Avoidcert.Theory.Play
/-! What is left of a player's sets, known only by the sets of vertices that it covers. -/
namespace Avoidcert

/-- The sets of vertices with which a player would have completed a set. -/
structure Cover where
  Has : Set → Prop
  upward : ∀ {S T : Set}, Has S → (∀ v, S v → T v) → Has T

namespace Cover
variable {A B : Cover}

instance : CoeFun Cover fun _ => Set → Prop := ⟨Has⟩

instance : LE Cover := ⟨fun A B => ∀ S, A S → B S⟩

theorem ext (h : ∀ S, A S ↔ B S) : A = B := by
  cases A; cases B; congr; exact funext fun S => propext (h S)

abbrev Empty (A : Cover) : Prop := ∀ S, ¬A S

abbrev Complete (A : Cover) : Prop := A fun _ => False

/-- The owner claims these vertices. -/
def claim (A : Cover) (W : Set) : Cover := ⟨fun S => A fun v => S v ∨ W v, fun h _ => A.upward h (by grind)⟩

/-- The other player claims these vertices. -/
def block (A : Cover) (W : Set) : Cover := ⟨fun S => A fun v => S v ∧ ¬W v, fun h _ => A.upward h (by grind)⟩

def exchange (A : Cover) (a b : Nat) : Cover :=
  ⟨fun S => A fun v => S (swap a b v), fun h _ => A.upward h (by grind)⟩

/-- The owner is never worse covered with `y` in place of `x`. -/
def Yields (A : Cover) (x y : Nat) : Prop :=
  ∀ S T : Set, A S → (S y → S x) → (∀ v, S v → T (swap x y v)) → A T

theorem claim_exchange (a b v : Nat) :
    (A.claim (· = v)).exchange a b = (A.exchange a b).claim (· = swap a b v) :=
  ext fun _ => ⟨(A.upward · (by grind [swap])), (A.upward · (by grind [swap]))⟩

theorem block_exchange (a b v : Nat) :
    (A.block (· = v)).exchange a b = (A.exchange a b).block (· = swap a b v) :=
  ext fun _ => ⟨(A.upward · (by grind [swap])), (A.upward · (by grind [swap]))⟩

end Cover

namespace Game
variable {g : Game} {pos : Position} {p q : Player} {v : Nat}

/-- What is left of a player's sets in a position. -/
def rest (g : Game) (pos : Position) (p : Player) : Cover :=
  ⟨fun S => ∃ L, g.Sets p L ∧ ∀ v, L v → pos v = some p ∨ g.Free pos v ∧ S v, fun h _ => h.imp (by grind)⟩

theorem rest_complete : (g.rest pos p).Complete ↔ g.Completed pos p := by simp [Cover.Complete, rest, Completed]

theorem rest_free {S : Set} (h : g.rest pos p S) : g.rest pos p fun v => S v ∧ g.Free pos v := h.imp (by grind)

theorem rest_claim (free : g.Free pos v) : g.rest (claim pos p v) p = (g.rest pos p).claim (· = v) :=
  Cover.ext fun _ => exists_congr fun _ => and_congr_right fun _ => forall_congr' (by grind [Free, claim])

theorem rest_block (free : g.Free pos v) (ne : p ≠ q) : g.rest (claim pos p v) q = (g.rest pos q).block (· = v) :=
  Cover.ext fun _ => exists_congr fun _ => and_congr_right fun _ => forall_congr' (by grind [Free, claim])

end Game
end Avoidcert
