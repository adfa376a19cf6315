import Avoidcert.Theory.Pairing
import Avoidcert.Theory.Play
/-! From `Steers` to the rules of play. -/
namespace Avoidcert

open Game in
/-- In avoidance, a strategy for the free vertices that blocks each of the prover's sets, and fills one of the
opponent's if the prover forces, is a strategy for the game. -/
theorem Steers.canForce {g : Game} (aim : Aim) {t : Bool} {Z : Set} {P : Set → Prop} (h : Steers t Z P)
    (turns : g.turns.Alternate) (avoids : g.convention.makes = false) (pos : Position) (free : ∀ v, Z v ↔ g.Free pos v)
    (blocks : ∀ S, P S → ∀ L, g.Sets aim.me L → ∃ v, L v ∧ (S v ∨ pos v = some aim.me.other))
    (fills : ∀ S, P S → ¬aim.goal g.convention.ifRunOut →
      ∃ L, g.Sets aim.me.other L ∧ ∀ v, L v → S v ∨ pos v = some aim.me.other) :
    g.Achieves aim.me aim.goal (.plain (if t then aim.me.other else aim.me)) pos := by
  have finishes := finished_eq (Convention.completes_of_avoids avoids)
  have open_or {t Z P pos c} (h : Steers t Z P) (free : ∀ v, Z v ↔ g.Free pos v)
      (blocks : ∀ S, P S → ∀ L, g.Sets aim.me L → ∃ v, L v ∧ (S v ∨ pos v = some aim.me.other))
      (go : ¬g.Finished pos aim.me → ¬g.Finished pos aim.me.other → g.Achieves aim.me aim.goal c pos) :
      g.Achieves aim.me aim.goal c pos := by
    have safe : ¬g.Finished pos aim.me := finishes ▸ fun ⟨L, set, held⟩ => by
      obtain ⟨S, sub, holds⟩ := h.possible
      obtain ⟨v, hv, theirs⟩ := blocks S holds L set
      rcases theirs with taken | theirs
      · simpa [held v hv] using ((free v).1 (sub v taken)).2
      · simp [held v hv] at theirs
    by_cases won : g.Finished pos aim.me.other
    · exact .ended (result_finished won (by simpa)) (by simpa [Convention.ifFinished, avoids] using aim.win)
    · exact go safe won
  induction h generalizing pos with
  | done empty holds =>
    refine open_or (t := true) (.done empty holds) free blocks fun safe notWon =>
      .ended (result_full safe notWon fun v h => empty v ((free v).2 h)) ?_
    refine Decidable.by_contra fun forces => notWon ?_
    simpa [finishes, Completed] using fills _ holds forces
  | mine r hr next ih =>
    have hr' := (free r).1 hr
    have same (v) : claim pos aim.me r v = some aim.me.other ↔ pos v = some aim.me.other := by
      by_cases h : v = r <;> simp [claim, h, hr'.2]
    refine open_or (.mine r hr next) free blocks fun safe notWon => .move turns (result_open safe notWon hr') hr' ?_
    exact ih (claim pos aim.me r) (by simp only [free_claim, free, implies_true])
      (by simpa only [same] using blocks) (by simpa only [same] using fills)
  | theirs some next ih =>
    obtain ⟨r, hr⟩ := some
    refine open_or (.theirs ⟨r, hr⟩ next) free blocks fun safe notWon =>
      .answer turns (result_open safe notWon ((free r).1 hr)) fun w hw => ?_
    have same (S : Set) (v) : S v ∨ claim pos aim.me.other w v = .some aim.me.other ↔
        (S v ∨ v = w) ∨ pos v = .some aim.me.other := by by_cases h : v = w <;> simp [claim, h]
    exact ih w ((free w).2 hw) (claim pos aim.me.other w) (by simp only [free_claim, free, implies_true])
      (fun S holds => by simpa only [same] using blocks _ holds)
      (fun S holds => by simpa only [same] using fills _ holds)

end Avoidcert
