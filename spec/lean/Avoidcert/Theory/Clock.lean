import Avoidcert.Theory.Play
/-! How the clock runs where no turn may exceed its quota, and how many claims it leaves. -/
namespace Avoidcert

abbrev Clock.RunOut (c : Clock) : Prop := c.turnsLeft = some 0

abbrev Clock.ToMove (c : Clock) (p : Player) : Prop := c.mover = p ∧ ¬c.RunOut

theorem Clock.runOut_or_toMove (c : Clock) (p : Player) : c.RunOut ∨ c.ToMove p ∨ c.ToMove p.other := by
  have := p.eq_or_other c.mover
  grind

/-- The clock after one claim. -/
def Turns.tick (t : Turns) (c : Clock) : Clock := t.after c false

/-- `sum`, plus the quotas of `p` in the next `k` turns. -/
def Turns.claims (t : Turns) (p : Player) : (k : Nat) → Clock → (sum : Nat) → Nat
  | 0, _, sum => sum
  | k + 1, c, sum => t.claims p k (t.next c) (sum + if c.mover = p then max 1 c.owed else 0)

/-- The deadline, if there is one, leaves `p` this many claims. -/
def Turns.Allows (t : Turns) (p : Player) (c : Clock) (count : Nat) : Prop :=
  ∀ k, c.turnsLeft = some k → count ≤ t.claims p k c 0

namespace Turns
variable {t : Turns} {p : Player} {c : Clock} {k count : Nat}

theorem claims_eq (k : Nat) (c : Clock) (sum : Nat) : t.claims p k c sum = sum + t.claims p k c 0 := by
  induction k generalizing c sum with
  | zero => rfl
  | succ k ih => rw [claims, claims, ih, ih _ (0 + _)]; omega

theorem claims_succ (k : Nat) (c : Clock) :
    t.claims p (k + 1) c 0 = (if c.mover = p then max 1 c.owed else 0) + t.claims p k (t.next c) 0 := by
  rw [claims, claims_eq, Nat.zero_add]

theorem claims_tick (t : Turns) (left : c.turnsLeft = some k) (going : ¬c.RunOut) :
    ∃ j, (t.tick c).turnsLeft = some j ∧
      ∀ p, t.claims p j (t.tick c) 0 + (if c.mover = p then 1 else 0) = t.claims p k c 0 := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_one_of_ne_zero (n := k) (by grind)
  by_cases more : 1 < c.owed <;> simp only [tick, after, more, Bool.false_eq_true, if_true, if_false]
  · exact ⟨k + 1, left, fun p => by simp only [claims_succ, next]; split <;> omega⟩
  · exact ⟨k, by simp [next, begin, left], fun p => by rw [claims_succ]; split <;> omega⟩

theorem Allows.before (h : t.Allows p (t.tick c) count) (going : ¬c.RunOut) :
    t.Allows p c (count + if c.mover = p then 1 else 0) := fun _ left => by
  obtain ⟨j, left, le⟩ := t.claims_tick left going
  have := h j left; have := le p
  omega

theorem Allows.after (h : t.Allows p c (count + if c.mover = p then 1 else 0)) (going : ¬c.RunOut) :
    t.Allows p (t.tick c) count := fun j later => by
  cases left : c.turnsLeft with
  | none => by_cases more : 1 < c.owed <;> simp [tick, Turns.after, next, begin, more, left] at later
  | some k =>
    obtain ⟨_, same, eq⟩ := t.claims_tick left going
    cases same.symm.trans later
    have := h k left; have := eq p
    omega

theorem claims_mono {j : Nat} (le : j ≤ k) (c : Clock) : t.claims p j c 0 ≤ t.claims p k c 0 := by
  induction j generalizing k c with
  | zero => exact Nat.zero_le _
  | succ j ih =>
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_one_of_ne_zero (n := k) (by omega)
    simpa only [claims_succ, Nat.add_le_add_iff_left] using ih (by omega) _

end Turns

/-- The first deadline is no later than the second. -/
def noLater : Option Nat → Option Nat → Bool
  | _, none => true
  | none, some _ => false
  | some i, some j => i ≤ j

theorem noLater_refl (a : Option Nat) : noLater a a := by cases a <;> simp [noLater]

theorem noLater_trans {a b c : Option Nat} (ab : noLater a b) (bc : noLater b c) : noLater a c := by
  cases a <;> cases b <;> cases c <;> grind [noLater]

theorem noLater_pred {a b : Option Nat} (ab : noLater a b) : noLater (a.map (· - 1)) (b.map (· - 1)) := by
  cases a <;> cases b <;> grind [noLater]

theorem noLater_going {a b : Option Nat} (ab : noLater a b) (going : a ≠ some 0) : b ≠ some 0 := by
  cases a <;> cases b <;> grind [noLater]

/-- The turns of a game, the player who proves, and whether that player must win before play runs out. -/
structure Contest where
  turns : Turns
  me : Player
  forces : Bool
  positive : 0 < turns.bias me

namespace Contest
variable (r : Contest)

/-- The clock `d` is `c` with a deadline that suits the prover at least as well. -/
abbrev Kinder (c d : Clock) : Prop := d.mover = c.mover ∧ d.owed = c.owed ∧ d.opening = c.opening ∧
  if r.forces then noLater c.turnsLeft d.turnsLeft else noLater d.turnsLeft c.turnsLeft

/-- The opponent is to move, and claims one vertex in this turn and in each later one. -/
abbrev SingleClaims (c : Clock) : Prop :=
  c.ToMove r.me.other ∧ c.owed = 1 ∧ c.opening = [] ∧ r.turns.bias r.me.other = 1

variable {r} {c d : Clock}

theorem Kinder.tick (h : r.Kinder c d) : r.Kinder (r.turns.tick c) (r.turns.tick d) := by
  obtain ⟨mover, owed, opening, a⟩ := c
  obtain ⟨_, _, _, b⟩ := d
  obtain ⟨⟨⟩, ⟨⟩, ⟨⟩, h⟩ := h
  by_cases more : 1 < owed <;> cases a <;> cases b <;> cases must : r.forces <;>
    simp_all [Kinder, Turns.tick, Turns.after, Turns.next, Turns.begin, noLater, -Nat.not_lt] <;> omega

theorem Kinder.runOut (h : r.Kinder c d) : if r.forces then d.RunOut → c.RunOut else c.RunOut → d.RunOut := by
  have h := h.2.2.2
  cases a : c.turnsLeft <;> cases b : d.turnsLeft <;> grind [noLater]

theorem SingleClaims.eq (h : r.SingleClaims c) : c = ⟨r.me.other, 1, [], c.turnsLeft⟩ := by cases c; grind

end Contest

namespace Game
variable {g : Game} {goal : Outcome → Bool} {c : Clock} {pos : Position} {me : Player} {v : Nat}

theorem result_over (ours : ¬g.Finished pos me) (theirs : ¬g.Finished pos me.other)
    (over : c.RunOut ∨ ∀ v, ¬g.Free pos v) : g.result c pos = some g.convention.ifRunOut := by
  rcases over with over | over <;> cases me <;> simp_all [result, Player.other]

theorem result_going (ours : ¬g.Finished pos me) (theirs : ¬g.Finished pos me.other) (going : ¬c.RunOut)
    (free : g.Free pos v) : g.result c pos = none :=
  result_eq_none.2 ⟨fun q => by rcases me.eq_or_other q with rfl | rfl <;> assumption, going, v, free⟩

theorem Achieves.ourClaim (going : g.result c pos = none) (mover : c.mover = me) (free : g.Free pos v)
    (next : g.Achieves me goal (g.turns.tick c) (claim pos me v)) : g.Achieves me goal c pos :=
  .ours v false going (by simpa) free trivial nofun (mover ▸ next)

theorem Achieves.theirClaim (strict : g.turns.monotone = false) (going : g.result c pos = none)
    (mover : c.mover = me.other)
    (next : ∀ v, g.Free pos v → g.Achieves me goal (g.turns.tick c) (claim pos me.other v)) :
    g.Achieves me goal c pos :=
  .theirs going (by simp [mover]) ((result_eq_none.1 going).2.2.imp fun _ free => ⟨free, trivial⟩)
    fun v goesOn free _ onward => by
      obtain rfl : goesOn = false := by simpa [Turns.mayGoOn, strict] using onward
      exact mover ▸ next v free

end Game
end Avoidcert
