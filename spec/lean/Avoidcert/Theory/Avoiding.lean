import Avoidcert.Theory.Covers
/-! What is left of a game in which sets are to be avoided. -/
namespace Avoidcert

/-- `Avoids r clock free ours theirs`: the opponent is left with no safe move or, unless the prover forces, play runs
out. -/
inductive Avoids (r : Contest) : Clock → Set → Cover → Cover → Prop
  | over {c : Clock} {F : Set} {O T : Cover} : r.forces = false → (c.RunOut ∨ ∀ v, ¬F v) → Avoids r c F O T
  | ours {c : Clock} {F : Set} {O T : Cover} v : c.ToMove r.me → F v → ¬O (· = v) →
      Avoids r (r.turns.tick c) (fun w => F w ∧ w ≠ v) (O.claim (· = v)) (T.block (· = v)) → Avoids r c F O T
  | theirs {c : Clock} {F : Set} {O T : Cover} : c.ToMove r.me.other → (∃ v, F v) → (∀ v, F v → ¬T (· = v) →
      Avoids r (r.turns.tick c) (fun w => F w ∧ w ≠ v) (O.block (· = v)) (T.claim (· = v))) → Avoids r c F O T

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
variable {r : Contest} {c c' : Clock} {F F' : Set} {O T O' T' : Cover}

theorem safe {k : Nat} (calm : r.forces = false) (count : Count F k) (empty : O.Empty) : Avoids r c F O T := by
  induction k generalizing c F O T with
  | zero => exact .over calm (.inr count.empty)
  | succ k ih =>
    obtain ⟨w, hw⟩ := count.nonempty
    rcases c.runOut_or_toMove r.me with out | turn | turn
    · exact .over calm (.inl out)
    · exact .ours w turn hw (empty _) (ih (count.erase hw).2 fun _ => empty _)
    · exact .theirs turn ⟨w, hw⟩ fun v free _ => ih (count.erase free).2 fun _ => empty _

/-- The prover keeps to vertices that hold none of ours, and that the two players cannot use up in time. -/
theorem refuge {R : Set} {k left : Nat} (calm : r.forces = false) (count : Count R k) (free : ∀ v, R v → F v)
    (safe : ¬O R) (deadline : c.turnsLeft = some left)
    (enough : r.turns.claims r.me left c 0 + r.turns.claims r.me.other left c 0 ≤ k) : Avoids r c F O T := by
  generalize total : r.turns.claims r.me left c 0 + r.turns.claims r.me.other left c 0 = n at enough
  induction n using Nat.strongRecOn generalizing c F O T R k left with
  | _ n ih =>
    by_cases out : c.RunOut
    · exact .over calm (.inl out)
    obtain ⟨j, later, le⟩ := r.turns.claims_tick deadline out
    have fewer : r.turns.claims r.me j (r.turns.tick c) 0 + r.turns.claims r.me.other j (r.turns.tick c) 0 < n := by
      have := le r.me; have := le r.me.other; have := r.me.eq_or_other c.mover
      clear ih; grind
    have next (v : Nat) {O T : Cover} (safe : ¬O fun w => R w ∧ w ≠ v) :
        Avoids r (r.turns.tick c) (fun w => F w ∧ w ≠ v) O T := by
      obtain ⟨i, count, _⟩ : ∃ i, Count (fun w => R w ∧ w ≠ v) i ∧ k - 1 ≤ i :=
        Classical.byCases (fun mem : R v => ⟨_, (count.erase mem).2, by omega⟩)
          fun _ => ⟨k, count.congr (by clear ih; grind), by omega⟩
      exact ih _ fewer count (fun w => And.imp_left (free w)) safe later rfl (by omega)
    clear ih
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_one_of_ne_zero (n := k) (by omega)
    obtain ⟨w, hw⟩ := count.nonempty
    rcases r.me.eq_or_other c.mover with mover | mover
    · exact .ours w ⟨mover, out⟩ (free w hw) (fun has => safe (O.upward has (by simpa)))
        (next w fun has => safe (O.upward has (by grind)))
    · exact .theirs ⟨mover, out⟩ ⟨w, free w hw⟩ fun v _ _ => next v fun has => safe (O.upward has fun _ h => h.1.1)

theorem of_pruned (h : Avoids r c F O' T') (ours : O.Pruned r.turns r.me c O') (theirs : T' ≤ T) :
    Avoids r c F O T := by
  induction h generalizing O T with
  | over calm over => exact .over calm over
  | ours v turn free safe _ ih =>
    exact .ours v turn free (mt (ours.single turn) safe) (ih (ours.claim turn v) fun _ => theirs _)
  | theirs turn some _ ih =>
    exact .theirs turn some fun v free safe => ih v free (mt (theirs _) safe) (ours.block turn.2 v) fun _ => theirs _

theorem retime (h : Avoids r c F O T) (kinder : r.Kinder c c') : Avoids r c' F O T := by
  have unlessOut {c c' : Clock} {F O T p} (kinder : r.Kinder c c') (turn : c.ToMove p)
      (go : c'.ToMove p → Avoids r c' F O T) : Avoids r c' F O T :=
    have := kinder.runOut
    if out : c'.RunOut then .over (by grind) (.inl out) else go ⟨kinder.1.trans turn.1, out⟩
  induction h generalizing c' with
  | over calm over => exact .over calm (over.imp_left (by simpa [calm] using kinder.runOut))
  | ours v turn free safe _ ih => exact unlessOut kinder turn (.ours v · free safe (ih kinder.tick))
  | theirs turn some _ ih => exact unlessOut kinder turn (.theirs · some fun v free safe => ih v free safe kinder.tick)

/-- The prover can make the same moves, and the opponent no others. The two boards fill together, or never. -/
theorem simulate (h : Avoids r c F O T) (ours : Roomier F O F' O') (theirs : Roomier F' T' F T)
    (fills : F = F' ∨ HasDead F O T ∧ HasDead F' O' T') : Avoids r c F' O' T' := by
  induction h generalizing F' O' T' with
  | over calm over =>
    exact .over calm <| over.imp_right fun empty => fills.elim (· ▸ empty) fun ⟨⟨v, free, _⟩, _⟩ => (empty v free).elim
  | ours v turn free safe _ ih =>
    have ⟨free', safe'⟩ := ours.safe free safe
    exact .ours v turn free' safe' <| ih (ours.claim free) theirs.block <|
      fills.imp (fun same : _ = F' => by rw [same]) fun dead => ⟨dead.1.move safe, dead.2.move safe'⟩
  | theirs turn some _ ih =>
    refine .theirs turn (fills.elim (· ▸ some) fun dead => dead.2.imp fun _ => And.left) fun v free' safe' => ?_
    have ⟨free, safe⟩ := theirs.safe free' safe'
    exact ih v free safe ours.block (theirs.claim free') <|
      fills.imp (fun same : _ = F' => by rw [same]) fun dead =>
        ⟨(dead.1.symm.move safe).symm, (dead.2.symm.move safe').symm⟩

theorem congr (h : Avoids r c F O T) (same : ∀ v, F v ↔ F' v) : Avoids r c F' O T := set_ext same ▸ h

theorem exchange (a b : Nat) (h : Avoids r c F O T) :
    Avoids r c (fun v => F (swap a b v)) (O.exchange a b) (T.exchange a b) := by
  induction h with
  | over calm over => exact .over calm (over.imp_right fun empty _ => empty _)
  | @ours _ _ O _ v turn free safe _ ih =>
    rw [Cover.claim_exchange, Cover.block_exchange] at ih
    exact .ours (swap a b v) turn (by simpa) (fun has => safe (O.upward has (by grind [swap])))
      (ih.congr (by grind [swap]))
  | @theirs _ _ _ T turn some _ ih =>
    refine .theirs turn (some.elim fun v free => ⟨swap a b v, by simpa⟩) fun v free safe => ?_
    have ih := ih _ free fun has => safe (T.upward has (by grind [swap]))
    rw [Cover.claim_exchange, Cover.block_exchange, swap_swap] at ih
    exact ih.congr (by grind [swap])

theorem like {d v : Nat} (h : Avoids r c (fun w => F w ∧ w ≠ v) (O.block (· = v)) (T.claim (· = v)))
    (hd : F d) (hv : F v) (ours : O.Yields v d) (theirs : T.Yields v d) :
    Avoids r c (fun w => F w ∧ w ≠ d) (O.block (· = d)) (T.claim (· = d)) :=
  ((h.exchange v d).congr (F' := fun w => F w ∧ w ≠ d) (by grind [swap])).simulate
    (fun _ => And.imp_right (mt fun has => ours _ _ has (by grind) (by grind [swap])))
    (fun _ => And.imp_right (mt fun has => theirs _ _ has (by grind) (by grind [swap]))) (.inl rfl)

open Game in
theorem canForce {g : Game} (aim : Aim) (turns : r.turns = g.turns) (me : r.me = aim.me)
    (strict : g.turns.monotone = false) (avoids : g.convention.makes = false)
    (runOut : r.forces = false → aim.goal g.convention.ifRunOut) {pos : Position} (h : Avoids r c F O T)
    (same : F = g.Free pos ∧ O = g.rest pos aim.me ∧ T = g.rest pos aim.me.other)
    (notLost : ¬g.Finished pos aim.me) : g.Achieves aim.me aim.goal c pos := by
  obtain ⟨_, _, forces, _⟩ := r
  subst turns me
  have unlessWon {c pos} (notLost : ¬g.Finished pos aim.me)
      (go : ¬g.Finished pos aim.me.other → g.Achieves aim.me aim.goal c pos) : g.Achieves aim.me aim.goal c pos :=
    Classical.byCases (fun won => .ended (result_finished won (by simpa))
      (by simpa [Convention.ifFinished, avoids] using aim.win)) go
  induction h generalizing pos with (obtain ⟨rfl, rfl, rfl⟩ := same; refine unlessWon notLost fun notWon => ?_)
  | over calm over => exact .ended (result_over notLost notWon over) (runOut calm)
  | ours v turn free safe _ ih =>
    refine .ourClaim (result_going notLost notWon turn.2 free) turn.1 free
      (ih ⟨free_claim.symm, (rest_claim free).symm, (rest_block free (by simp)).symm⟩ fun lost => safe ?_)
    exact (g.rest pos _).upward (show ((g.rest pos _).claim _).Complete from rest_claim free ▸ rest_complete.2 lost)
      (by simp)
  | theirs turn some _ ih =>
    refine .theirClaim strict (some.elim fun _ => result_going notLost notWon turn.2) turn.1 fun v free => ?_
    have notLost : ¬g.Finished (claim pos aim.me.other v) aim.me := by
      rw [finished_eq (Convention.completes_of_avoids avoids)] at notLost ⊢
      exact fun lost => notLost (lost.of_claim (by simp))
    refine unlessWon notLost fun notWon => ih v free (fun has => notWon (rest_complete.1 ?_))
      ⟨free_claim.symm, (rest_block free (by simp)).symm, (rest_claim free).symm⟩ notLost
    exact rest_claim free ▸ (g.rest pos _).upward has fun _ => .inr

end Avoids
end Avoidcert
