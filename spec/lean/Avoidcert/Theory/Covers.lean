import Avoidcert.Theory.Clock
/-! What is left of a player's sets, known only by the sets of vertices that it covers. -/
namespace Avoidcert

/-- The sets of vertices with which a player would have finished. -/
structure Cover where
  Has : Set → Prop
  upward : ∀ {S T : Set}, Has S → (∀ v, S v → T v) → Has T

namespace Cover
variable {A B : Cover}

instance : CoeFun Cover fun _ => Set → Prop := ⟨Has⟩

instance : LE Cover := ⟨fun A B => ∀ S, A S → B S⟩

theorem ext (h : ∀ S, A S ↔ B S) : A = B := by
  cases A; cases B; congr; exact funext fun S => propext (h S)

theorem congr (A : Cover) {S T : Set} (same : ∀ v, S v ↔ T v) : A S ↔ A T := set_ext same ▸ .rfl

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

/-- Only the vertices of `F` matter. -/
def Within (A : Cover) (F : Set) : Prop := ∀ S, A S → A fun v => S v ∧ F v

theorem Within.after {F F' : Set} (h : A.Within F) (blocked claimed : Set)
    (left : ∀ v, F v → ¬blocked v → ¬claimed v → F' v) : ((A.block blocked).claim claimed).Within F' :=
  fun _ has => A.upward (h _ has) (by grind)

theorem Within.exchange {F : Set} (h : A.Within F) (a b : Nat) : (A.exchange a b).Within fun v => F (swap a b v) :=
  fun _ has => A.upward (h _ has) (by simp)

/-- `B` is `A` without some sets, none of which their owner `p` has the time to complete. -/
structure Pruned (t : Turns) (p : Player) (c : Clock) (A B : Cover) : Prop where
  le : B ≤ A
  keeps : ∀ l : List Nat, t.Allows p c l.length → A (· ∈ l) → B (· ∈ l)

namespace Pruned
variable {t : Turns} {p : Player} {c : Clock}

theorem refl : Pruned t p c A A := ⟨fun _ => id, fun _ _ => id⟩

theorem complete (h : Pruned t p c A B) (has : A.Complete) : B.Complete :=
  B.upward (h.keeps [] (fun _ _ => Nat.zero_le _) (A.upward has nofun)) (by simp)

theorem claim (h : Pruned t p c A B) (turn : c.ToMove p) (v : Nat) :
    Pruned t p (t.tick c) (A.claim (· = v)) (B.claim (· = v)) :=
  ⟨fun _ => h.le _, fun l allows has =>
    B.upward (h.keeps (v :: l) (by simpa [turn.1] using allows.before turn.2) (A.upward has (by grind))) (by grind)⟩

theorem block (h : Pruned t p c A B) (going : ¬c.RunOut) (v : Nat) :
    Pruned t p (t.tick c) (A.block (· = v)) (B.block (· = v)) :=
  ⟨fun _ => h.le _, fun l allows has => B.upward (h.keeps (l.filter (· ≠ v))
    (fun k left => Nat.le_trans (List.length_filter_le ..) (Nat.le_of_add_right_le (allows.before going k left)))
    (A.upward has (by simp))) (by simp)⟩

theorem single (h : Pruned t p c A B) (turn : c.ToMove p) {v : Nat} (has : A (· = v)) : B (· = v) :=
  B.upward ((h.claim turn v).complete (A.upward has fun _ => .inr)) (by simp)

end Pruned
end Cover

namespace Game
variable {g : Game} {pos : Position} {p q : Player} {v : Nat}

/-- The sets of vertices with which a player has finished. -/
def finishing (g : Game) (p : Player) : Cover where
  Has S := if g.convention.hits then g.convention.givesSetsTo p ∧ ∀ L, g.Sets p L → ∃ v, L v ∧ S v
    else ∃ L, g.Sets p L ∧ ∀ v, L v → S v
  upward h sub := by
    by_cases hits : g.convention.hits <;> simp only [hits, if_true, Bool.false_eq_true, if_false] at h ⊢
    · exact h.imp_right fun hit L set => (hit L set).imp fun v => And.imp_right (sub v)
    · exact h.imp fun L => And.imp_right fun held v mem => sub v (held v mem)

/-- What is left of a player's sets in a position. -/
def rest (g : Game) (pos : Position) (p : Player) : Cover :=
  ⟨fun S => g.finishing p fun v => pos v = some p ∨ g.Free pos v ∧ S v, fun h _ => Cover.upward _ h (by grind)⟩

theorem rest_complete : (g.rest pos p).Complete ↔ g.Finished pos p := by
  simp [Cover.Complete, rest, finishing, Finished, HitAll, Completed]

theorem rest_free {S : Set} (h : g.rest pos p S) : g.rest pos p fun v => S v ∧ g.Free pos v :=
  (g.finishing p).upward h (by grind)

theorem rest_claim (free : g.Free pos v) : g.rest (claim pos p v) p = (g.rest pos p).claim (· = v) :=
  Cover.ext fun _ => Cover.congr (g.finishing _) (by grind [Free, claim])

theorem rest_block (free : g.Free pos v) (ne : p ≠ q) : g.rest (claim pos p v) q = (g.rest pos q).block (· = v) :=
  Cover.ext fun _ => Cover.congr (g.finishing _) (by grind [Free, claim])

end Game
end Avoidcert
