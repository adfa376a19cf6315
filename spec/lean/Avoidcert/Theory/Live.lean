import Avoidcert.Theory.Clock
import Avoidcert.Theory.Renaming
/-! Live sets, and dominated moves. -/
namespace Avoidcert

/-- Some play from this clock and position gives `p` all of `S`. -/
inductive Turns.Live (t : Turns) (p : Player) (S : Set) : Clock → Position → Prop
  | held {c pos} : (∀ v, S v → pos v = some p) → Live t p S c pos
  | later {c pos} v (goesOn : Bool) : c.turnsLeft ≠ some 0 → pos v = none → (goesOn → t.mayGoOn c) →
      Live t p S (t.after c goesOn) (claim pos c.mover v) → Live t p S c pos

namespace Turns
variable {t : Turns} {p : Player} {S : Set} {c : Clock} {pos : Position}

theorem Live.unblocked (h : t.Live p S c pos) (v : Nat) (mem : S v) : pos v ≠ some p.other := by
  induction h with
  | held all => simp [all v mem]
  | later w _ _ free _ _ ih => grind [claim]

/-- A live set lacks no more vertices than the turns left can supply. -/
theorem Live.lacks (h : t.Live p S c pos) (strict : t.monotone = false) {k : Nat} (left : c.turnsLeft = some k) :
    ∃ l : List Nat, l.length ≤ t.claims p k c 0 ∧ ∀ v, S v → pos v = some p ∨ v ∈ l := by
  induction h generalizing k with
  | held all => exact ⟨[], Nat.zero_le _, fun v mem => .inl (all v mem)⟩
  | @later c pos w goesOn going _ may _ ih =>
    obtain rfl : goesOn = false := by simpa [mayGoOn, strict] using may
    obtain ⟨j, left, le⟩ := t.claims_tick left going
    have le : t.claims p j (t.after c false) 0 + _ ≤ _ := Nat.le_of_eq (le p)
    obtain ⟨l, short, covers⟩ := ih left
    exact ⟨if c.mover = p then w :: l else l, by grind, by grind [claim]⟩

end Turns

namespace Game
variable {g : Game} {may : Restriction} {team : Player → Bool} {goal : Outcome → Bool} {c : Clock} {pos : Position}

def NeverStuck (g : Game) (may : Restriction) : Prop := ∀ p pos v, g.Free pos v → ∃ w, g.Free pos w ∧ may p pos w

/-- Once no set that would spoil the goal is live, any moves will do. -/
theorem settled (completes : g.convention.hits = false) (moves : g.NeverStuck may) (runOut : goal g.convention.ifRunOut)
    (dead : ∀ p S, g.Sets p S → g.turns.Live p S c pos → goal (g.convention.ifFinished p)) :
    g.CanForce may team goal c pos := by
  obtain ⟨k, count⟩ : ∃ k, Count (g.Free pos) k := Count.of_bounded fun _ free => free.1
  induction k using Nat.strongRecOn generalizing pos c with
  | _ k ih =>
    match h : g.result c pos with
    | some o =>
      rcases finished_eq completes ▸ result_cases h with rfl | ⟨p, ⟨S, set, held⟩, rfl⟩
      · exact .ended h runOut
      · exact .ended h (dead p S set (.held held))
    | none =>
      obtain ⟨-, going, w, hw⟩ := result_eq_none.1 h
      have next (v) (goesOn : Bool) (hv : g.Free pos v) (onward : goesOn → g.turns.mayGoOn c) :
          g.CanForce may team goal (g.turns.after c goesOn) (claim pos c.mover v) :=
        have ⟨_, count⟩ := count.erase hv
        ih (k - 1) (by omega) (fun p S set live => dead p S set (.later v goesOn going hv.2 onward live))
          (count.congr (by grind [Free, claim]))
      obtain ⟨w, hw, legal⟩ := moves c.mover pos w hw
      by_cases ours : team c.mover
      · exact .ours w false h ours hw legal nofun (next w false hw nofun)
      · exact .theirs h ours ⟨w, hw, legal⟩ fun v goesOn free _ => next v goesOn free

/-- Where sets are to be made: if every live set with `d` has `v`, then a prover who can answer the
opponent's `v` can answer `d`. -/
theorem CanForce.dominated (stake : Stake) (makes : g.convention.makes) (completes : g.convention.hits = false)
    {d v : Nat} {goesOn : Bool}
    (going : c.turnsLeft ≠ some 0) (mover : c.mover = stake.me.other) (may : goesOn → g.turns.mayGoOn c)
    (hd : g.Free pos d) (hv : g.Free pos v) (dominates : ∀ p S, g.Sets p S → g.turns.Live p S c pos → S d → S v)
    (h : g.Achieves stake.me stake.goal (g.turns.after c goesOn) (claim pos c.mover v)) :
    g.Achieves stake.me stake.goal (g.turns.after c goesOn) (claim pos c.mover d) := by
  let σ := Permutation.exchanging hd.1 hv.1
  have exchanged : claim pos c.mover v ∘ σ.to = claim pos c.mover d := by
    funext w; have := hd.2; have := hv.2
    show claim pos c.mover v (swap d v w) = _
    grind [claim, swap]
  let R (c : Clock) (a : Position) : Prop := a v = some stake.me.other ∧
    ∀ p S, g.Sets p S → g.turns.Live p S c a ∨ g.turns.Live p S c (a ∘ σ.to) → S d → S v
  refine exchanged ▸ h.rename σ R ?_ (fun _ _ _ _ => .rfl) ?_ ⟨by simp [claim, mover],
    fun p S set live => dominates p S set <|
      live.elim (.later v goesOn going hv.2 may) fun live => .later d goesOn going hd.2 may (exchanged ▸ live)⟩
  · exact fun c a w goesOn ⟨held, live⟩ going free may => ⟨by grind [claim], fun p S set later => live p S set <|
      later.imp (.later _ goesOn going free may) fun later => .later w goesOn going free may (claim_pull σ .. ▸ later)⟩
  · intro c a ⟨held, live⟩
    have renamed (w) : (a ∘ σ.to) w = a (swap d v w) := rfl
    have theirs : g.Completed (a ∘ σ.to) stake.me.other → g.Completed a stake.me.other := fun ⟨S, set, all⟩ =>
      ⟨S, set, fun w mem => by
        have := live _ S set (.inr (.held all)); have := all w; have := all v
        grind [swap]⟩
    have ours : g.Completed a stake.me → g.Completed (a ∘ σ.to) stake.me := fun ⟨S, set, all⟩ =>
      ⟨S, set, fun w mem => by
        have := live _ S set (.inl (.held all)); have := all w; have := all v; have := stake.me.other_ne
        grind [swap]⟩
    exact (result_better completes ours theirs (any_free_pull σ)).imp_right <| Or.imp
      (⟨_, ·, by simp [Convention.ifFinished, makes, stake.win]⟩)
      (⟨_, ·, by simp [Convention.ifFinished, makes, stake.loss]⟩)

end Game
end Avoidcert
