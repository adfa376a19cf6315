import Avoidcert.Theory.Sets
/-! Facts about play that the kernels share. -/
namespace Avoidcert

@[simp, grind =] theorem Player.other_other (p : Player) : p.other.other = p := by cases p <;> rfl
@[simp] theorem Player.other_ne (p : Player) : p.other ≠ p := by cases p <;> decide
@[simp] theorem Player.ne_other (p : Player) : p ≠ p.other := by cases p <;> decide
theorem Player.eq_or_other (p q : Player) : q = p ∨ q = p.other := by cases p <;> cases q <;> decide

theorem Convention.completes_of_avoids {c : Convention} (avoids : c.makes = false) : c.hits = false := by
  cases c <;> first | rfl | cases avoids

theorem Convention.makes_of_hits {c : Convention} (hits : c.hits) : c.makes := by cases c <;> first | rfl | cases hits

theorem Convention.inTurn_of_draws {c : Convention} (draws : c.ifRunOut = .draw) : c.hasOffers = false := by
  cases c <;> first | rfl | cases draws

/-- One vertex is owed, as in every later turn. -/
abbrev Clock.plain (mover : Player) : Clock := ⟨mover, 1, [], none⟩

/-- The players claim one vertex each in turn, until the board is full. -/
structure Turns.Alternate (t : Turns) : Prop where
  bias : ∀ p, t.bias p = 1
  strict : t.monotone = false

theorem Turns.alternate : Turns.Alternate {} := ⟨fun p => by cases p <;> rfl, rfl⟩

/-- What a prover is after: a win, or perhaps a full board. -/
structure Aim where
  me : Player
  goal : Outcome → Bool
  win : goal (.win me)

/-- An aim that a loss does not meet. -/
structure Stake extends Aim where
  loss : goal (.win me.other) = false

def Stake.toWin (p : Player) : Stake := ⟨⟨p, (· = .win p), by simp⟩, by simp⟩

def Stake.notToLose (p : Player) : Stake := ⟨⟨p, (· ≠ .win p.other), by cases p <;> rfl⟩, by simp⟩

namespace Game
variable {g : Game} {may : Restriction} {team : Player → Bool} {goal : Outcome → Bool} {c : Clock} {pos : Position}
variable {me p : Player} {v : Nat}

/-- What one player can force, with no restriction. -/
abbrev Achieves (g : Game) (me : Player) (goal : Outcome → Bool) : Clock → Position → Prop :=
  g.CanForce unrestricted (· = me) goal

/-! ## How a game ends -/

theorem finished_eq (completes : g.convention.hits = false) : g.Finished = g.Completed := by
  funext pos p; simp [Finished, completes]

theorem result_eq_none :
    g.result c pos = none ↔ (∀ p, ¬g.Finished pos p) ∧ c.turnsLeft ≠ some 0 ∧ ∃ v, g.Free pos v := by
  have both : (∀ p, ¬g.Finished pos p) ↔ ¬g.Finished pos .first ∧ ¬g.Finished pos .second :=
    ⟨fun h => ⟨h _, h _⟩, fun h p => by cases p <;> simp [h]⟩
  by_cases g.Finished pos .first <;> by_cases g.Finished pos .second <;> simp [result, *]

theorem result_finished (h : g.Finished pos p) (only : ¬g.Finished pos p.other) :
    g.result c pos = some (g.convention.ifFinished p) := by
  cases p <;> simp_all [result, Player.other]

theorem Completed.of_claim {q : Player} {v : Nat} (h : g.Completed (claim pos p v) q) (ne : p ≠ q) :
    g.Completed pos q :=
  h.imp fun _ ⟨set, held⟩ => ⟨set, by grind [claim]⟩

theorem result_cases {o : Outcome} (h : g.result c pos = some o) :
    o = g.convention.ifRunOut ∨ ∃ p, g.Finished pos p ∧ o = g.convention.ifFinished p := by
  unfold result at h
  repeat' split at h
  all_goals grind

theorem result_open (ours : ¬g.Finished pos me) (theirs : ¬g.Finished pos me.other) (free : g.Free pos v) :
    g.result (.plain p) pos = none :=
  result_eq_none.2 ⟨fun q => by rcases me.eq_or_other q with rfl | rfl <;> assumption, by simp, v, free⟩

theorem result_full {c : Clock} (ours : ¬g.Finished pos me) (theirs : ¬g.Finished pos me.other)
    (full : ∀ v, ¬g.Free pos v) : g.result c pos = some g.convention.ifRunOut := by
  cases me <;> simp_all [result, Player.other]

theorem free_claim : g.Free (claim pos p v) = fun w => g.Free pos w ∧ w ≠ v := set_ext (by grind [Free, claim])

/-- `b` is as good as `a` for whoever wants `p` to complete a set, if it completes more for `p` and less for
the other. -/
theorem result_better {a b : Position} (completes : g.convention.hits = false)
    (more : g.Completed a p → g.Completed b p)
    (less : g.Completed b p.other → g.Completed a p.other) (free : (∃ v, g.Free b v) ↔ ∃ v, g.Free a v) :
    g.result c b = g.result c a ∨ g.result c b = some (g.convention.ifFinished p) ∨
      g.result c a = some (g.convention.ifFinished p.other) := by
  unfold result
  rw [propext free, finished_eq completes]
  by_cases g.Completed a .first <;> by_cases g.Completed a .second <;> by_cases g.Completed b .first <;>
    by_cases g.Completed b .second <;> cases p <;> simp_all [Player.other]

/-! ## Alternating turns -/

theorem CanForce.move (turns : g.turns.Alternate) (going : g.result (.plain p) pos = none) (ours : team p)
    (free : g.Free pos v) (legal : may p pos v) (next : g.CanForce may team goal (.plain p.other) (claim pos p v)) :
    g.CanForce may team goal (.plain p) pos :=
  .ours v false going ours free legal nofun (by simpa [Turns.after, Turns.next, Turns.begin, turns.bias] using next)

theorem CanForce.answer (turns : g.turns.Alternate) (going : g.result (.plain p) pos = none) (theirs : ¬team p)
    (moves : ∃ v, g.Free pos v ∧ may p pos v)
    (next : ∀ v, g.Free pos v → may p pos v → g.CanForce may team goal (.plain p.other) (claim pos p v)) :
    g.CanForce may team goal (.plain p) pos :=
  .theirs going theirs moves fun v goesOn free legal onward => by
    obtain rfl : goesOn = false := by simpa [Turns.mayGoOn, turns.strict] using onward
    simpa [Turns.after, Turns.next, Turns.begin, turns.bias] using next v free legal

theorem Achieves.move (turns : g.turns.Alternate) (going : g.result (.plain me) pos = none) (free : g.Free pos v)
    (next : g.Achieves me goal (.plain me.other) (claim pos me v)) : g.Achieves me goal (.plain me) pos :=
  CanForce.move turns going (by simp) free trivial next

theorem Achieves.answer (turns : g.turns.Alternate) (going : g.result (.plain me.other) pos = none)
    (next : ∀ v, g.Free pos v → g.Achieves me goal (.plain me) (claim pos me.other v)) :
    g.Achieves me goal (.plain me.other) pos :=
  CanForce.answer turns going (by simp) ((result_eq_none.1 going).2.2.imp fun _ free => ⟨free, trivial⟩)
    fun v free _ => by simpa using next v free

/-! ## Plain games -/

section
variable {board : Board} {convention : Convention}

theorem boardOf_eq (same : g.secondSets = none) (p : Player) : g.boardOf p = g.board := by
  cases p <;> simp [boardOf, same]

@[simp] theorem plain_sets {S : Set} :
    (plain board convention).Sets p S ↔ convention.givesSetsTo p ∧ board.Losing S := by
  rw [Sets, boardOf_eq rfl]

theorem plain_completed : (plain board convention).Completed pos p ↔
    convention.givesSetsTo p ∧ ∃ S, board.Losing S ∧ ∀ v, S v → pos v = some p := by
  simp only [Completed, plain_sets, and_assoc, exists_and_left]

theorem plain_wellFormed (wf : board.WellFormed)
    (shared : convention.bothHaveSets → board.isDomination = false ∧ ¬board.Losing fun _ => False)
    (completes : convention.hits = false := by rfl) :
    (plain board convention).WellFormed where
  boards p := (boardOf_eq (g := plain board convention) rfl p).symm ▸ wf
  secondSets := nofun
  domination both := by simp [(shared both).1]
  offers _ := rfl
  quotas := by simp [Turns.alternate.bias]
  monotone := nofun
  held := by simp
  undecided := by
    simp only [finished_eq (g := plain board convention) completes, plain_completed]
    intro ⟨⟨first, S, losing, held⟩, second, _⟩
    have empty : S = fun _ => False := set_ext (by simpa [start] using held)
    exact (shared (by simp [Convention.bothHaveSets, first, second])).2 (empty ▸ losing)

end

/-! ## Outcomes -/

/-- What the two players can force has an outcome in common. -/
theorem CanForce.meet {A B : Outcome → Bool} (a : g.CanForce may (· = me) A c pos)
    (b : g.CanForce may (· = me.other) B c pos) : ∃ o, A o ∧ B o := by
  induction a with
  | ended result good => cases b <;> simp_all; exact ⟨_, good, ‹_›⟩
  | ours v goesOn result ours free legal onward _ ih =>
    cases b with
    | theirs _ _ _ next => exact ih (next v goesOn free legal onward)
    | _ => simp_all
  | @theirs c _ result theirs _ _ ih =>
    cases b with
    | ours v goesOn _ _ free legal onward next => exact ih v goesOn free legal onward next
    | ended => simp_all
    | theirs => have := me.eq_or_other c.mover; simp_all

/-- Waiter and Client do not both win. -/
theorem WinsRounds.not_both {left : Option Nat} (waiter : g.WinsRounds .first left pos)
    (client : g.WinsRounds .second left pos) : False := by
  induction waiter with
  | ended result => cases client <;> simp_all
  | waiter offer going _ legal _ ih =>
    cases client with
    | client keep _ _ kept next => exact ih _ (kept offer legal) (next offer legal)
    | _ => simp_all
  | client _ _ wrong => cases wrong

theorem has_win_iff {may : Player → Restriction} (inTurn : g.convention.hasOffers = false) :
    g.Has (.win p) may ↔ g.WellFormed ∧ g.CanForceFromStart (may p) (· = p) (· = .win p) := by simp [Has, inTurn]

theorem has_win_iff_rounds {may : Player → Restriction} (offers : g.convention.hasOffers) :
    g.Has (.win p) may ↔ g.WellFormed ∧ g.WinsRounds p g.turns.limit g.start := by simp [Has, offers]

/-- No game has two outcomes. -/
theorem Has.unique {a b : Outcome} (ha : g.Has a fun _ => may) (hb : g.Has b fun _ => may) : a = b := by
  have noDraw {p} (win : g.Has (.win p) fun _ => may) (draw : g.Has .draw fun _ => may) : False := by
    simpa using ((has_win_iff (Convention.inTurn_of_draws draw.2.1)).1 win).2.meet (draw.2.2 p.other)
  match a, b with
  | .draw, .draw => rfl
  | .win _, .draw => exact (noDraw ha hb).elim
  | .draw, .win _ => exact (noDraw hb ha).elim
  | .win p, .win q =>
    rcases p.eq_or_other q with rfl | rfl
    · rfl
    cases offers : g.convention.hasOffers
    · rw [has_win_iff offers] at ha hb
      simpa using ha.2.meet hb.2
    · rw [has_win_iff_rounds offers] at ha hb
      cases p
      · exact (ha.2.not_both hb.2).elim
      · exact (hb.2.not_both ha.2).elim

/-- A draw is a game that neither player can lose. -/
theorem has_draw_iff : g.Has .draw ↔ ∀ p, g.Unbeaten p :=
  ⟨fun h p => ⟨h.1, h.2.1, h.2.2 p⟩, fun h => ⟨(h .first).1, (h .first).2.1, fun p => (h p).2.2⟩⟩

/-- The opponent of an unbeaten player does not win. -/
theorem Unbeaten.not_lost (h : g.Unbeaten p) : ¬g.Has (.win p.other) := fun win => by
  simpa using h.2.2.meet ((has_win_iff (Convention.inTurn_of_draws h.2.1)).1 win).2

end Game

/-- The losing sets of a board, listed. -/
structure Listed (board : Board) where
  size : Nat
  sets : List (List Nat)
  size_eq : size = board.size
  losing : board.Losing = Family sets
  range : ∀ e ∈ sets, ∀ v ∈ e, v < size

theorem Listed.losing_iff {board : Board} (l : Listed board) (S : Set) :
    board.Losing S ↔ ∃ m ∈ l.sets.map maskOf, S = bits m := by
  simp only [l.losing, Family, List.mem_map]
  exact ⟨fun ⟨e, he, eq⟩ => ⟨_, ⟨e, he, rfl⟩, by unfold bits; simpa⟩, fun ⟨_, ⟨e, he, h⟩, eq⟩ =>
    ⟨e, he, by unfold bits at eq; simpa [← h] using eq⟩⟩

end Avoidcert
