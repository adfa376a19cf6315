import Avoidcert.Theory.Hitting.Duals
/-! A hitter who needs both parts of a board, against single claims: the claims that the parts take add up. -/
namespace Avoidcert
variable {r : Contest} {O T A B : Cover} {a b k : Nat}

/-- The prover, who moves second and has no rival, is done within this many claims. -/
def Builds : (claims : Nat) → Cover → Prop
  | 0, O => O.Complete
  | k + 1, O => ∀ v, ∃ reply, Builds k ((O.block (· = v)).claim (· = reply))

theorem Builds.of_complete (h : O.Complete) : Builds k O := by
  induction k generalizing O with
  | zero => exact h
  | succ k ih => exact fun _ => ⟨0, ih (O.upward h nofun)⟩

/-- The prover answers in the part where the opponent has moved, unless that part is done. -/
theorem Builds.sum (X : Set) (inside : Builds a A) (outside : Builds b B)
    (parts : ∀ S T, A S → B T → O fun v => S v ∧ X v ∨ T v ∧ ¬X v) : Builds (a + b) O := by
  generalize total : a + b = k
  induction k generalizing a b A B O with
  | zero =>
    obtain ⟨rfl, rfl⟩ : a = 0 ∧ b = 0 := by omega
    exact O.upward (parts _ _ inside outside) (by simp)
  | succ k ih =>
    intro v
    by_cases here : a ≠ 0 ∧ (X v ∨ b = 0)
    · obtain ⟨a, rfl⟩ := Nat.exists_eq_add_one_of_ne_zero here.1
      refine (inside v).imp fun _ inside => ih inside outside (fun S T first second => ?_) (by omega)
      clear ih
      rcases here.2 with _ | rfl
      · exact O.upward (parts _ _ first second) (by grind)
      · exact O.upward (parts _ _ first outside) (by grind)
    · obtain ⟨b, rfl⟩ := Nat.exists_eq_add_one_of_ne_zero (n := b) (fun zero => here ⟨by omega, .inr zero⟩)
      refine (outside v).imp fun _ outside => ih inside outside (fun S T first second => ?_) (by omega)
      clear ih
      obtain _ | rfl : ¬X v ∨ a = 0 := by grind
      · exact O.upward (parts _ _ first second) (by grind)
      · exact O.upward (parts _ _ inside second) (by grind)

theorem Breaks.fewer {q j : Nat} (h : Breaks q k T) (le : j ≤ k) : Breaks q j T := by
  induction le with
  | refl => exact h
  | step _ ih => exact ih h.shorter

/-- The prover answers in the part where the opponent has moved. Once that may be lost, the other part is enough. -/
theorem Breaks.both {q : Nat} (X : Set) (inside : Breaks q a A) (outside : Breaks q b B)
    (parts : ∀ S, T S → A (fun v => S v ∧ X v) ∧ B fun v => S v ∧ ¬X v) : Breaks q (a + b + 1) T := by
  generalize total : a + b = k
  induction k using Nat.strongRecOn generalizing a b A B T with
  | _ k ih =>
    intro v
    by_cases X v
    · obtain _ | a := a
      · exact ⟨[], by simp, (outside.fewer (by omega)).mono fun S has => B.upward (parts _ has).2 (by clear ih; grind)⟩
      obtain ⟨reply, short, inside⟩ := inside v
      refine ⟨reply, short, (ih (a + b) (by omega) inside outside (fun S has => ?_) rfl).fewer (by omega)⟩
      exact (parts _ has).imp (A.upward · (by clear ih; grind)) (B.upward · (by clear ih; grind))
    · obtain _ | b := b
      · exact ⟨[], by simp, (inside.fewer (by omega)).mono fun S has => A.upward (parts _ has).1 (by clear ih; grind)⟩
      obtain ⟨reply, short, outside⟩ := outside v
      refine ⟨reply, short, (ih (a + b) (by omega) inside outside (fun S has => ?_) rfl).fewer (by omega)⟩
      exact (parts _ has).imp (A.upward · (by clear ih; grind)) (B.upward · (by clear ih; grind))

/-- `p` owes a single claim, and this many turns are left. -/
abbrev Clock.timed (p : Player) (turns : Nat) : Clock := ⟨p, 1, [], some turns⟩

namespace Makes
variable (bias : ∀ p, r.turns.bias p = 1) {turns s t : Nat}
include bias

theorem tick_timed (p : Player) (turns : Nat) : r.turns.tick (.timed p turns) = .timed p.other (turns - 1) := by
  simp [Turns.tick, Turns.after, Turns.next, Turns.begin, bias]

theorem builds (h : Makes r (.timed r.me.other turns) O T) (forces : r.forces) : Builds (turns / 2) O := by
  suffices ∀ k turns O T, turns ≤ 2 * k + 1 → Survives r (2 * k + 2) (.timed r.me.other turns) O T → Builds k O from
    this _ _ _ _ (by omega) (h _)
  intro k
  induction k using Nat.strongRecOn with
  | _ k ih =>
    intro turns O T short h
    by_cases done : O.Complete
    · exact .of_complete done
    have later (v) := (h.2 done).2 ⟨rfl, mt (h.1.2 forces).2 done⟩ v
    simp only [tick_timed bias, Player.other_other] at later
    have undone (v) : ¬(O.block (· = v)).Complete := fun has => done (O.upward has fun _ => And.left)
    have going (v) := mt ((later v).1.2 forces).2 (undone v)
    obtain _ | k := k
    · exact (going 0 (congrArg some (by omega))).elim
    exact fun v => (((later v).2 (undone v)).1 ⟨rfl, going v⟩).imp fun _ h =>
      ih k (by omega) (turns - 1 - 1) _ _ (by omega) (tick_timed bias .. ▸ h)

theorem of_builds (h : Builds k O) (time : 2 * k ≤ turns) (blocked : T.Empty) :
    Makes r (.timed r.me.other turns) O T := by
  induction k generalizing turns O T with
  | zero => exact .won h (blocked _)
  | succ k ih =>
    refine .theirs ⟨rfl, by simp [Clock.RunOut]; omega⟩ fun v => (h v).elim fun reply h => ?_
    rw [tick_timed bias, Player.other_other]
    refine .ours reply ⟨rfl, by simp [Clock.RunOut]; omega⟩ ?_
    rw [tick_timed bias]
    exact ih h (by omega) fun _ => blocked _

theorem breaks (h : Makes r (.timed r.me.other turns) O T) (blocked : O.Empty) :
    Breaks (r.turns.bias r.me) ((turns + 1) / 2) T :=
  match turns with
  | 0 => h.alive.1
  | _ + 1 => h.defends ⟨⟨rfl, by simp [Clock.RunOut]⟩, rfl, rfl, bias _⟩ blocked _ fun _ eq => by cases eq; omega

/-- `Split`, where the prover hits. -/
theorem split_ours {X outside : Set} {T₁ T₂ : Cover} (forces : r.forces) (blocked : T.Empty)
    (time : s / 2 + t / 2 ≤ turns / 2) (apart : ∀ v, outside v → ¬X v)
    (sides : ∀ S, A S → A (fun v => S v ∧ X v) ∨ A fun v => S v ∧ ¬X v)
    (first : Makes r (.timed r.me.other s) (A.dual.claim outside) T₁)
    (second : Makes r (.timed r.me.other t) (A.dual.claim X) T₂) : Makes r (.timed r.me.other turns) A.dual T :=
  of_builds bias ((first.builds bias forces).sum X (second.builds bias forces) (Cover.dual_of_sides apart sides))
    (by omega) blocked

/-- `Split`, where the opponent hits. -/
theorem split_theirs {F X outside : Set} (calm : r.forces = false) (blocked : O.Empty) (going : turns ≠ 0)
    (time : (turns + 1) / 2 ≤ (s + 1) / 2 + (t + 1) / 2 + 1) (within : T.Within F) (rest : ∀ v, F v → X v ∨ outside v)
    (first : Makes r (.timed r.me.other s) (O.block outside) (T.claim outside))
    (second : Makes r (.timed r.me.other t) (O.block X) (T.claim X)) : Makes r (.timed r.me.other turns) O T := by
  have both := (first.breaks bias fun _ => blocked _).both (T := T) X (second.breaks bias fun _ => blocked _)
    fun S has => ⟨T.upward (within _ has) (by grind), T.upward has (by grind)⟩
  exact .of_defends (fun k fits => both.fewer (by have := fits _ rfl; omega))
    ⟨⟨rfl, by simpa [Clock.RunOut]⟩, rfl, rfl, bias _⟩ calm

end Makes
end Avoidcert
