import Avoidcert.Theory.Steering
/-! An Avoider-Enforcer game has exactly one winner, and `Steers` says which. -/
namespace Avoidcert

theorem AvoiderWins.not_enforcer {board : Board} {avoider : Player} {may : Restriction}
    (a : AvoiderWins board avoider may) : ¬EnforcerWins board avoider may := fun e => by
  simpa using Game.Has.unique a e

/-- Either the prover ensures `P`, or the opponent ensures that what is left to the prover spoils it. -/
theorem Steers.determined {k : Nat} {Z : Set} (count : Count Z k) (t : Bool) (P : Set → Prop) :
    Steers t Z P ∨ Steers (!t) Z fun S => ¬P fun v => Z v ∧ ¬S v := by
  induction k generalizing t Z P with
  | zero =>
    have empty := count.empty
    exact (Classical.em (P fun _ => False)).imp (.done empty) fun h => .done empty (by simpa [empty])
  | succ k ih =>
    refine Classical.or_iff_not_imp_left.2 fun lost => ?_
    cases t
    · refine .theirs count.nonempty fun w hw => ?_
      refine ((ih (count.erase hw).2 true P).resolve_left fun h => lost (.mine w hw h)).mono fun S _ h => ?_
      exact fun holds => h (cast (congrArg P (set_ext (by grind))) holds)
    · obtain ⟨w, hw, lost⟩ := by simpa only [Classical.not_forall] using mt (Steers.theirs count.nonempty) lost
      refine .mine w hw (((ih (count.erase hw).2 false _).resolve_left lost).mono fun S sub h => ?_)
      exact fun holds => h (cast (congrArg P (set_ext (by grind [Subset]))) holds)

/-- What Avoider wants of Enforcer's vertices. -/
def Board.HitBy (board : Board) (S : Set) : Prop := ∀ L, board.Losing L → ∃ v, L v ∧ S v

/-- What Enforcer wants of Avoider's vertices. -/
def Board.FilledBy (board : Board) (S : Set) : Prop := ∃ L, board.Losing L ∧ Subset L S

theorem Board.HitBy.upward {board : Board} : Upward board.HitBy := fun _ _ h sub L losing =>
  (h L losing).imp fun v hv => ⟨hv.1, sub v hv.2⟩

theorem Board.FilledBy.upward {board : Board} : Upward board.FilledBy := fun _ _ h sub =>
  h.imp fun _ hL => ⟨hL.1, fun v hv => sub v (hL.2 v hv)⟩

theorem hitBy_hypergraph {H : Hypergraph} {S : Set} : Board.HitBy H S ↔ ∀ e ∈ H.edges, ∃ v ∈ e, S v :=
  ⟨fun h e he => h _ ⟨e, he, rfl⟩, fun h _ ⟨e, he, eq⟩ => eq ▸ h e he⟩

theorem filledBy_hypergraph {H : Hypergraph} {S : Set} : Board.FilledBy H S ↔ ∃ e ∈ H.edges, ∀ v ∈ e, S v :=
  ⟨fun ⟨_, ⟨e, he, eq⟩, sub⟩ => ⟨e, he, (eq ▸ sub :)⟩, fun ⟨e, he, sub⟩ => ⟨_, ⟨e, he, rfl⟩, sub⟩⟩

section
variable {board : Board} {avoider : Player}

/-- `Steers.canForce`, from the start of a plain game. -/
theorem Steers.plain {convention : Convention} {P : Set → Prop} (aim : Aim)
    (h : Steers (aim.me = .second) (· < board.size) P) (avoids : convention.makes = false)
    (blocks : convention.givesSetsTo aim.me → ∀ S, P S → board.HitBy S)
    (fills : ¬aim.goal convention.ifRunOut → convention.givesSetsTo aim.me.other ∧ ∀ S, P S → board.FilledBy S) :
    (Game.plain board convention).CanForceFromStart unrestricted (· = aim.me) aim.goal := by
  have := h.canForce (g := .plain board convention) aim Turns.alternate avoids (fun _ => none) (by simp [Game.Free])
    (fun S holds L set => by simpa using blocks set.1 S holds L (Game.plain_sets.1 set).2)
    fun S holds must => by simpa [(fills must).1, Board.FilledBy, Subset] using (fills must).2 S holds
  rwa [show (if decide (aim.me = .second) then aim.me.other else aim.me) = .first by cases aim.me <;> rfl] at this

theorem wellFormed_avoids (wf : board.WellFormed) : (Game.plain board avoider.avoids).WellFormed :=
  Game.plain_wellFormed wf (by cases avoider <;> nofun) (by cases avoider <;> rfl)

theorem Player.avoids_inTurn (avoider : Player) : avoider.avoids.hasOffers = false := by cases avoider <;> rfl

theorem Steers.avoiderWins (wf : board.WellFormed) (h : Steers (avoider = .second) (· < board.size) board.HitBy) :
    AvoiderWins board avoider :=
  (Game.has_win_iff avoider.avoids_inTurn).2 ⟨wellFormed_avoids wf,
    h.plain (Stake.toWin avoider).toAim (by cases avoider <;> rfl) (fun _ _ => id)
      fun must => (must (by cases avoider <;> rfl)).elim⟩

theorem Steers.enforcerWins (wf : board.WellFormed) (h : Steers (avoider = .first) (· < board.size) board.FilledBy) :
    EnforcerWins board avoider :=
  (Game.has_win_iff avoider.avoids_inTurn).2 ⟨wellFormed_avoids wf,
    Steers.plain (P := board.FilledBy) (Stake.toWin avoider.other).toAim
      (by cases avoider <;> exact h) (by cases avoider <;> rfl) (by cases avoider <;> nofun)
      fun _ => ⟨by cases avoider <;> rfl, fun _ => id⟩⟩

theorem Board.WellFormed.range (wf : board.WellFormed) {L : Set} (losing : board.Losing L) :
    Subset L (· < board.size) := fun v hv => by
  have edge {G H : Graph} (h : CopyEdges G H L) : v < G.edges.length := by
    obtain ⟨f, _, rfl⟩ := h
    obtain ⟨_, _, _, h | h⟩ := hv <;> exact (List.getElem?_eq_some_iff.1 h).1
  cases board with
  | hypergraph H => obtain ⟨e, he, rfl⟩ := losing; exact wf e he v hv
  | domination G =>
    obtain ⟨c, lt, rfl⟩ := losing
    rcases hv with rfl | h | h
    · exact lt
    all_goals have := wf.2 _ h; simp only [Board.size]; omega
  | totalDomination G =>
    obtain ⟨c, -, rfl⟩ := losing
    rcases hv with h | h <;> (have := wf.2 _ h; simp only [Board.size]; omega)
  | hGame G H => obtain ⟨f, copy, rfl⟩ := losing; obtain ⟨x, lt, rfl⟩ := hv; exact copy.1 x lt
  | ramsey | sim => exact edge losing

theorem Board.WellFormed.steered (wf : board.WellFormed) (avoider : Player) :
    Steers (avoider = .second) (· < board.size) board.HitBy ∨
    Steers (avoider = .first) (· < board.size) board.FilledBy := by
  refine (Steers.determined (.range board.size) (avoider = .second) board.HitBy).imp_right fun h => ?_
  rw [show (!decide (avoider = .second)) = decide (avoider = .first) by cases avoider <;> rfl] at h
  refine h.mono fun S _ missed => ?_
  obtain ⟨L, losing, missed⟩ := by simpa only [Board.HitBy, Classical.not_forall] using missed
  exact ⟨L, losing, fun v hv => by have := wf.range losing v hv; grind⟩

theorem avoiderWins_iff (wf : board.WellFormed) :
    AvoiderWins board avoider ↔ Steers (avoider = .second) (· < board.size) board.HitBy :=
  ⟨fun wins => (wf.steered avoider).resolve_right fun h => wins.not_enforcer (h.enforcerWins wf), (·.avoiderWins wf)⟩

theorem enforcerWins_iff (wf : board.WellFormed) : EnforcerWins board avoider ↔ ¬AvoiderWins board avoider :=
  ⟨fun e a => a.not_enforcer e, ((wf.steered avoider).imp (·.avoiderWins wf) (·.enforcerWins wf)).resolve_left⟩

end

/-- Each player's strategies for the source give strategies for the target. -/
structure Simulates (source target : Board) : Prop where
  avoider : ∀ t, Steers t (· < source.size) source.HitBy → Steers t (· < target.size) target.HitBy
  enforcer : ∀ t, Steers t (· < source.size) source.FilledBy → Steers t (· < target.size) target.FilledBy

namespace Simulates
variable {A B C : Board}

theorem refl (A : Board) : Simulates A A := ⟨fun _ => id, fun _ => id⟩

theorem trans (ab : Simulates A B) (bc : Simulates B C) : Simulates A C :=
  ⟨fun t h => bc.avoider t (ab.avoider t h), fun t h => bc.enforcer t (ab.enforcer t h)⟩

theorem sameWinner (h : Simulates A B) (source : A.WellFormed) (target : B.WellFormed) : SameWinner A B := by
  intro avoider
  suffices AvoiderWins A avoider ↔ AvoiderWins B avoider by
    simp only [enforcerWins_iff source, enforcerWins_iff target, this, and_self]
  rcases source.steered avoider with steers | steers
  · exact iff_of_true (steers.avoiderWins source) ((h.avoider _ steers).avoiderWins target)
  · exact iff_of_false (·.not_enforcer (steers.enforcerWins source))
      (·.not_enforcer ((h.enforcer _ steers).enforcerWins target))

end Simulates

end Avoidcert
