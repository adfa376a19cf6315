import Avoidcert.Theory.Play
/-! Positions as the kernels hold them. -/
namespace Avoidcert

/-- A position of a board of `n` vertices as two masks, with its clock. -/
structure State (n : Nat) where
  clock : Clock
  first : Nat
  second : Nat
  valid : ∀ v, (first.testBit v ∨ second.testBit v → v < n) ∧ ¬(first.testBit v ∧ second.testBit v)

namespace State
variable {n : Nat} (s : State n)

@[inline] def turn : Player := s.clock.mover

def pos : Position :=
  fun v => if s.first.testBit v then some .first else if s.second.testBit v then some .second else none

def held : Player → Nat
  | .first => s.first
  | .second => s.second

def taken : Nat := s.first ||| s.second

theorem held_iff (p : Player) (v : Nat) : (s.held p).testBit v ↔ s.pos v = some p := by
  have := s.valid v
  cases p <;> grind [held, pos]

theorem taken_iff (v : Nat) : s.taken.testBit v ↔ s.pos v ≠ none := by grind [taken, pos]

theorem pos_outside {v : Nat} (h : ¬v < n) : s.pos v = none := by have := s.valid v; grind [pos]

/-- The mover claims `v`, and the clock becomes `next`. -/
def move (v : Nat) (next : Clock) (free : v < n ∧ s.pos v = none) : State n :=
  match s.clock.mover with
  | .first => ⟨next, s.first ||| bit v, s.second, fun w => by have := s.valid w; grind [pos]⟩
  | .second => ⟨next, s.first, s.second ||| bit v, fun w => by have := s.valid w; grind [pos]⟩

theorem move_eq (v : Nat) (next : Clock) (free : v < n ∧ s.pos v = none) :
    (s.move v next free).clock = next ∧ (s.move v next free).pos = claim s.pos s.clock.mover v := by
  unfold move
  split <;> exact ⟨rfl, funext fun w => by grind [pos, claim]⟩

end State

end Avoidcert
