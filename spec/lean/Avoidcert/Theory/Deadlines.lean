import Avoidcert.Theory.Clock
/-! More time never spoils a win by force. So a win within N turns, and none within N - 1, gives the fewest turns. -/
namespace Avoidcert.Game
variable {g : Game} {p : Player} {pos : Position} {limit later : Option Nat}

theorem CanForce.longer {c : Clock} (forces : g.convention.ifRunOut ≠ .win p) (h : g.Achieves p (· = .win p) c pos)
    (time : noLater c.turnsLeft later) :
    Achieves { g with turns.limit := limit } p (· = .win p) { c with turnsLeft := later } pos := by
  have going {c : Clock} {pos later} (time : noLater c.turnsLeft later) (h : g.result c pos = none) :
      g.result { c with turnsLeft := later } pos = none :=
    result_eq_none.2 ((result_eq_none.1 h).imp_right (And.imp_left (noLater_going time)))
  have after {c : Clock} {later} (time : noLater c.turnsLeft later) (goesOn) :
      ∃ left, noLater (g.turns.after c goesOn).turnsLeft left ∧
        Turns.after { g.turns with limit } { c with turnsLeft := later } goesOn =
          { g.turns.after c goesOn with turnsLeft := left } := by
    simp only [Turns.after]
    repeat' split
    · exact ⟨_, time, rfl⟩
    · exact ⟨_, time, rfl⟩
    · exact ⟨_, noLater_pred time, rfl⟩
  induction h generalizing later with
  | @ended c pos o result good =>
    refine .ended (show g.result _ pos = some o from ?_) good
    obtain rfl := of_decide_eq_true good
    by_cases first : g.Finished pos .first <;> by_cases second : g.Finished pos .second <;>
      simp [Game.result, first, second, forces] at result ⊢ <;> exact result
  | ours v goesOn result ours free legal onward _ ih =>
    obtain ⟨_, still, eq⟩ := after time goesOn
    exact .ours v goesOn (going time result) ours free legal onward (eq ▸ ih still)
  | theirs result theirs moves _ ih =>
    refine .theirs (going time result) theirs moves fun v goesOn free legal onward => ?_
    obtain ⟨_, still, eq⟩ := after time goesOn
    exact eq ▸ ih v goesOn free legal onward still

theorem WinsRounds.longer {left : Option Nat} (forces : g.convention.ifRunOut ≠ .win p) (h : g.WinsRounds p left pos)
    (time : noLater left later) : WinsRounds { g with turns.limit := limit } p later pos := by
  have going {left pos later} (time : noLater left later) (h : g.resultOfRounds left pos = none) :
      g.resultOfRounds later pos = none := by
    by_cases done : g.Completed pos .second <;> simp [resultOfRounds, done] at h ⊢
    exact h.imp_left (noLater_going time)
  induction h generalizing later with
  | @ended left pos result =>
    refine .ended (show g.resultOfRounds _ pos = _ from ?_)
    by_cases done : g.Completed pos .second <;> simp [resultOfRounds, done, forces] at result ⊢
    exact result
  | waiter offer result first legal _ ih =>
    exact .waiter offer (going time result) first legal fun kept mem => ih kept mem (noLater_pred time)
  | client keep result second kept _ ih =>
    exact .client keep (going time result) second kept fun offer legal => ih offer legal (noLater_pred time)

/-- A win that does not come from running out stands under a later limit, and with none. -/
theorem Has.later_deadline (h : g.Has (.win p)) (forces : g.convention.ifRunOut ≠ .win p)
    (later : ∀ k ∈ limit, ∃ j ∈ g.turns.limit, j ≤ k) : Has { g with turns.limit := limit } (.win p) := by
  have time : noLater g.turns.limit limit := by cases limit <;> cases old : g.turns.limit <;> simp_all [noLater]
  have wf : WellFormed { g with turns.limit := limit } :=
    { h.1 with offers := fun offers => congrArg ({ · with limit }) (h.1.offers offers) }
  cases offers : g.convention.hasOffers
  · exact (has_win_iff (by exact offers)).2 ⟨wf, ((has_win_iff offers).1 h).2.longer forces time⟩
  · exact (has_win_iff_rounds (by exact offers)).2 ⟨wf, ((has_win_iff_rounds offers).1 h).2.longer forces time⟩

end Avoidcert.Game
