import Avoidcert.Theory.Covers
/-! What is left of a game in which sets are to be avoided. -/
namespace Avoidcert

/-- `Avoids forces ourTurn free ours theirs`: the opponent is left with no safe move or, unless the prover forces,
the board fills. -/
inductive Avoids (forces : Bool) : Bool → Set → Cover → Cover → Prop
  | full {t} {F : Set} {O T : Cover} : forces = false → (∀ v, ¬F v) → Avoids forces t F O T
  | ours {F : Set} {O T : Cover} v : F v → ¬O (· = v) →
      Avoids forces false (fun w => F w ∧ w ≠ v) (O.claim (· = v)) (T.block (· = v)) → Avoids forces true F O T
  | theirs {F : Set} {O T : Cover} : (∃ v, F v) → (∀ v, F v → ¬T (· = v) →
      Avoids forces true (fun w => F w ∧ w ≠ v) (O.block (· = v)) (T.claim (· = v))) → Avoids forces false F O T

/-- A player can safely add `S` to their vertices. -/
def CanHold (F : Set) (A : Cover) (S : Set) : Prop := (∀ v, S v → F v) ∧ ¬A S

/-- What a player can hold with `F` and `A`, they can hold with `G` and `B`. -/
def Roomier (F : Set) (A : Cover) (G : Set) (B : Cover) : Prop := ∀ S, CanHold F A S → CanHold G B S

def HasDead (F : Set) (O T : Cover) : Prop := ∃ v, F v ∧ O (· = v) ∧ T (· = v)

section
variable {F G : Set} {A B : Cover} {v : Nat}

theorem Roomier.safe (h : Roomier F A G B) (free : F v) (safe : ¬A (· = v)) : G v ∧ ¬B (· = v) :=
  (h _ ⟨by simpa, safe⟩).imp_left (· v rfl)

theorem Roomier.claim (h : Roomier F A G B) (free : F v) :
    Roomier (fun w => F w ∧ w ≠ v) (A.claim (· = v)) (fun w => G w ∧ w ≠ v) (B.claim (· = v)) :=
  fun _ ⟨sub, safe⟩ => (h _ ⟨by grind, safe⟩).imp_left (by grind)

theorem Roomier.block (h : Roomier F A G B) :
    Roomier (fun w => F w ∧ w ≠ v) (A.block (· = v)) (fun w => G w ∧ w ≠ v) (B.block (· = v)) :=
  fun _ ⟨sub, safe⟩ => (h _ ⟨by grind, safe⟩).imp_left (by grind)

theorem HasDead.symm (h : HasDead F A B) : HasDead F B A := h.imp fun _ h => ⟨h.1, h.2.symm⟩

theorem HasDead.move (h : HasDead F A B) (safe : ¬A (· = v)) :
    HasDead (fun w => F w ∧ w ≠ v) (A.claim (· = v)) (B.block (· = v)) := by
  obtain ⟨x, free, a, b⟩ := h
  have ne : x ≠ v := fun eq => safe (eq ▸ a)
  exact ⟨x, ⟨free, ne⟩, A.upward a fun _ => .inl, B.upward b (by grind)⟩

end

namespace Avoids
variable {forces t : Bool} {F F' : Set} {O T O' T' : Cover}

theorem safe {k : Nat} (calm : forces = false) (count : Count F k) (empty : O.Empty) : Avoids forces t F O T := by
  induction k generalizing t F O T with
  | zero => exact .full calm count.empty
  | succ k ih =>
    obtain ⟨w, hw⟩ := count.nonempty
    cases t
    · exact .theirs ⟨w, hw⟩ fun v free _ => ih (count.erase free).2 fun _ => empty _
    · exact .ours w hw (empty _) (ih (count.erase hw).2 fun _ => empty _)

/-- The prover can make the same moves, and the opponent no others. The two boards fill together, or never. -/
theorem simulate (h : Avoids forces t F O T) (ours : Roomier F O F' O') (theirs : Roomier F' T' F T)
    (fills : F = F' ∨ HasDead F O T ∧ HasDead F' O' T') : Avoids forces t F' O' T' := by
  induction h generalizing F' O' T' with
  | full calm empty =>
    rcases fills with rfl | ⟨⟨v, free, _⟩, _⟩
    · exact .full calm empty
    · exact (empty v free).elim
  | ours v free safe _ ih =>
    have ⟨free', safe'⟩ := ours.safe free safe
    exact .ours v free' safe' <| ih (ours.claim free) theirs.block <|
      fills.imp (fun same : _ = F' => by rw [same]) fun dead => ⟨dead.1.move safe, dead.2.move safe'⟩
  | theirs some _ ih =>
    refine .theirs (fills.elim (· ▸ some) fun dead => dead.2.imp fun _ => And.left) fun v free' safe' => ?_
    have ⟨free, safe⟩ := theirs.safe free' safe'
    exact ih v free safe ours.block (theirs.claim free') <|
      fills.imp (fun same : _ = F' => by rw [same]) fun dead =>
        ⟨(dead.1.symm.move safe).symm, (dead.2.symm.move safe').symm⟩

theorem congr (h : Avoids forces t F O T) (same : ∀ v, F v ↔ F' v) : Avoids forces t F' O T := set_ext same ▸ h

theorem exchange (a b : Nat) (h : Avoids forces t F O T) :
    Avoids forces t (fun v => F (swap a b v)) (O.exchange a b) (T.exchange a b) := by
  induction h with
  | full calm empty => exact .full calm fun _ => empty _
  | @ours _ O _ v free safe _ ih =>
    rw [Cover.claim_exchange, Cover.block_exchange] at ih
    exact .ours (swap a b v) (by simpa) (fun has => safe (O.upward has (by grind [swap]))) (ih.congr (by grind [swap]))
  | @theirs _ _ T some _ ih =>
    refine .theirs (some.elim fun v free => ⟨swap a b v, by simpa⟩) fun v free safe => ?_
    have ih := ih _ free fun has => safe (T.upward has (by grind [swap]))
    rw [Cover.claim_exchange, Cover.block_exchange, swap_swap] at ih
    exact ih.congr (by grind [swap])

theorem like {d v : Nat} (h : Avoids forces t (fun w => F w ∧ w ≠ v) (O.block (· = v)) (T.claim (· = v)))
    (hd : F d) (hv : F v) (ours : O.Yields v d) (theirs : T.Yields v d) :
    Avoids forces t (fun w => F w ∧ w ≠ d) (O.block (· = d)) (T.claim (· = d)) :=
  ((h.exchange v d).congr (F' := fun w => F w ∧ w ≠ d) (by grind [swap])).simulate
    (fun _ => And.imp_right (mt fun has => ours _ _ has (by grind) (by grind [swap])))
    (fun _ => And.imp_right (mt fun has => theirs _ _ has (by grind) (by grind [swap]))) (.inl rfl)

open Game in
theorem canForce {g : Game} (aim : Aim) (turns : g.turns.Alternate) (avoids : g.convention.makes = false)
    (runOut : forces = false → aim.goal g.convention.ifRunOut) {pos : Position} (h : Avoids forces t F O T)
    (same : F = g.Free pos ∧ O = g.rest pos aim.me ∧ T = g.rest pos aim.me.other)
    (notLost : ¬g.Completed pos aim.me) :
    g.Achieves aim.me aim.goal (.plain (if t then aim.me else aim.me.other)) pos := by
  have unlessWon {c pos} (notLost : ¬g.Completed pos aim.me)
      (go : ¬g.Completed pos aim.me.other → g.Achieves aim.me aim.goal c pos) : g.Achieves aim.me aim.goal c pos :=
    Classical.byCases (fun won => .ended (result_completed won (by simpa))
      (by simpa [Convention.ifCompleted, avoids] using aim.win)) go
  induction h generalizing pos with (obtain ⟨rfl, rfl, rfl⟩ := same; refine unlessWon notLost fun notWon => ?_)
  | full calm empty => exact .ended (result_full notLost notWon empty) (runOut calm)
  | ours v free safe _ ih =>
    refine .move turns (result_open notLost notWon free) free
      (ih ⟨free_claim.symm, (rest_claim free).symm, (rest_block free (by simp)).symm⟩ fun lost => safe ?_)
    exact (g.rest pos _).upward (show ((g.rest pos _).claim _).Complete from rest_claim free ▸ rest_complete.2 lost)
      (by simp)
  | theirs some _ ih =>
    refine .answer turns (some.elim fun _ => result_open notLost notWon) fun v free => ?_
    have notLost : ¬g.Completed (claim pos aim.me.other v) aim.me := fun lost => notLost (lost.of_claim (by simp))
    refine unlessWon notLost fun notWon => ih v free (fun has => notWon (rest_complete.1 ?_))
      ⟨free_claim.symm, (rest_block free (by simp)).symm, (rest_claim free).symm⟩ notLost
    exact rest_claim free ▸ (g.rest pos _).upward has fun _ => .inr

end Avoids
end Avoidcert
