import Avoidcert.Theory.Agreement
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

/-- The players claim one vertex each in turn, until the board is full. -/
structure Turns.Alternate (t : Turns) : Prop where
  bias : ∀ p, t.bias p = 1
  strict : t.monotone = false

namespace GeneralGame
variable {g : GeneralGame} {pos : Position} {me p q : Player} {goal : Outcome → Bool} {v : Nat}

/-- What is left of a player's sets in a position. -/
def rest (g : GeneralGame) (pos : Position) (p : Player) : Cover :=
  ⟨fun S => ∃ L, g.Sets p L ∧ ∀ v, L v → pos v = some p ∨ g.Free pos v ∧ S v, fun h _ => h.imp (by grind)⟩

theorem rest_complete : (g.rest pos p).Complete ↔ g.Completed pos p := by simp [Cover.Complete, rest, Completed]

theorem rest_free {S : Set} (h : g.rest pos p S) : g.rest pos p fun v => S v ∧ g.Free pos v := h.imp (by grind)

theorem rest_claim (free : g.Free pos v) : g.rest (claim pos p v) p = (g.rest pos p).claim (· = v) :=
  Cover.ext fun _ => exists_congr fun _ => and_congr_right fun _ => forall_congr' (by grind [Free, claim])

theorem rest_block (free : g.Free pos v) (ne : p ≠ q) : g.rest (claim pos p v) q = (g.rest pos q).block (· = v) :=
  Cover.ext fun _ => exists_congr fun _ => and_congr_right fun _ => forall_congr' (by grind [Free, claim])

theorem free_claim : g.Free (claim pos p v) = fun w => g.Free pos w ∧ w ≠ v := set_ext (by grind [Free, claim])

theorem result_open (ours : ¬g.Completed pos me) (theirs : ¬g.Completed pos me.other) (free : g.Free pos v) :
    g.result (.plain p) pos = none :=
  result_eq_none.2 ⟨fun q => by rcases me.eq_or_other q with rfl | rfl <;> assumption, by simp, v, free⟩

theorem result_full {c : Clock} (ours : ¬g.Completed pos me) (theirs : ¬g.Completed pos me.other)
    (full : ∀ v, ¬g.Free pos v) : g.result c pos = some g.convention.ifRunOut := by
  cases me <;> simp_all [result, Player.other]

theorem CanForce.move (turns : g.turns.Alternate) (going : g.result (.plain me) pos = none) (free : g.Free pos v)
    (next : g.CanForce me goal (.plain me.other) (claim pos me v)) : g.CanForce me goal (.plain me) pos :=
  .ours v false going rfl free nofun (by simpa [Turns.after, Turns.next, Turns.begin, turns.bias] using next)

theorem CanForce.answer (turns : g.turns.Alternate) (going : g.result (.plain me.other) pos = none)
    (next : ∀ v, g.Free pos v → g.CanForce me goal (.plain me) (claim pos me.other v)) :
    g.CanForce me goal (.plain me.other) pos :=
  .theirs going (by simp) fun v goesOn free may => by
    obtain rfl : goesOn = false := by simpa [Turns.mayGoOn, turns.strict] using may
    simpa [Turns.after, Turns.next, Turns.begin, turns.bias] using next v free

end GeneralGame
end Avoidcert
