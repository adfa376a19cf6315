import Avoidcert.Theory.Breaking
/-! What is left of a game in which sets are to be made. As in `Breaks`, any number may be claimed. -/
namespace Avoidcert

/-- `Makes forces ourTurn ours theirs`: the prover completes a set first or, unless forcing, nobody does. -/
inductive Makes (forces : Bool) : Bool → Cover → Cover → Prop
  | safe {t} {O T : Cover} : forces = false → T.Empty → Makes forces t O T
  | won {t} {O T : Cover} : O.Complete → ¬T.Complete → Makes forces t O T
  | ours {O T : Cover} v : Makes forces false (O.claim (· = v)) (T.block (· = v)) → Makes forces true O T
  | theirs {O T : Cover} : (∀ v, Makes forces true (O.block (· = v)) (T.claim (· = v))) → Makes forces false O T

namespace Makes
variable {forces t : Bool} {O T O' T' : Cover}

theorem mono (h : Makes forces t O T) (more : O ≤ O') (less : T' ≤ T) : Makes forces t O' T' := by
  induction h generalizing O' T' with
  | safe calm empty => exact .safe calm fun S has => empty S (less S has)
  | won ours theirs => exact .won (more _ ours) (mt (less _) theirs)
  | ours v _ ih => exact .ours v (ih (fun _ => more _) fun _ => less _)
  | theirs _ ih => exact .theirs fun v => ih v (fun _ => more _) fun _ => less _

/-- The prover can do without what the opponent is given. -/
theorem give {W V : Set} (h : Makes forces t (O.block W) (T.claim W)) (sub : ∀ v, V v → W v) :
    Makes forces t (O.block V) (T.claim V) :=
  h.mono (fun _ has => O.upward has (by grind)) fun _ has => T.upward has (by grind)

theorem of_given {W : Set} (h : Makes forces t (O.block W) (T.claim W)) : Makes forces t O T :=
  h.mono (fun _ has => O.upward has fun _ => And.left) fun _ has => T.upward has fun _ => .inl

theorem exchange (a b : Nat) (h : Makes forces t O T) : Makes forces t (O.exchange a b) (T.exchange a b) := by
  induction h with
  | safe calm empty => exact .safe calm fun _ => empty _
  | won ours theirs => exact .won ours theirs
  | ours v _ ih => exact .ours (swap a b v) (by simpa only [Cover.claim_exchange, Cover.block_exchange] using ih)
  | theirs _ ih =>
    exact .theirs fun v => by simpa only [Cover.claim_exchange, Cover.block_exchange, swap_swap] using ih (swap a b v)

theorem like {d v : Nat} (h : Makes forces t (O.block (· = v)) (T.claim (· = v))) (ours : O.Yields d v)
    (theirs : T.Yields d v) : Makes forces t (O.block (· = d)) (T.claim (· = d)) :=
  (h.exchange d v).mono (fun _ has => ours _ _ has (by grind) (by grind [swap]))
    fun _ has => theirs _ _ has (by grind) (by grind [swap])

theorem not_lost (h : Makes forces t O T) : ¬T.Complete := by
  induction h with
  | safe _ empty => exact empty _
  | won _ theirs => exact theirs
  | @ours _ T _ _ ih => exact fun has => ih (T.upward has nofun)
  | @theirs _ T _ ih => exact fun has => ih 0 (T.upward has nofun)

theorem possible (h : Makes forces t O T) (must : forces) : ∃ S, O S := by
  induction h with
  | safe calm _ => simp [calm] at must
  | won ours _ => exact ⟨_, ours⟩
  | ours _ _ ih => exact ih.elim fun _ has => ⟨_, has⟩
  | theirs _ ih => exact (ih 0).elim fun _ has => ⟨_, has⟩

theorem of_breaks (h : Breaks T) (calm : forces = false) : Makes forces false O T := by
  induction h generalizing O with
  | safe empty => exact .safe calm empty
  | round reply _ ih => exact .theirs fun v => .ours (reply v) (ih v)

theorem breaks (h : Makes forces false O T) (empty : O.Empty) : Breaks T := by
  suffices ∀ t, Makes forces t O T → if t then ∃ w, Breaks (T.block (· = w)) else Breaks T from this _ h
  clear h
  intro t h
  induction h with
  | @safe t _ _ _ none => cases t; exact .safe none; exact ⟨0, .safe fun _ => none _⟩
  | won ours _ => exact (empty _ ours).elim
  | ours v _ ih => exact ⟨v, ih fun _ => empty _⟩
  | theirs _ ih => exact Breaks.answer fun v => ih v fun _ => empty _

open Game in
/-- Where the strategy claims a vertex that is not free, the prover claims any. -/
theorem canForce {g : Game} (aim : Aim) (turns : g.turns.Alternate) (makes : g.convention.makes)
    (runOut : forces = false → aim.goal g.convention.ifRunOut) {pos : Position}
    (h : Makes forces t (g.rest pos aim.me) (g.rest pos aim.me.other)) :
    g.Achieves aim.me aim.goal (.plain (if t then aim.me else aim.me.other)) pos := by
  obtain ⟨k, count⟩ : ∃ k, Count (g.Free pos) k := Count.of_bounded fun _ free => free.1
  induction k using Nat.strongRecOn generalizing pos t with
  | _ k ih =>
    have notLost := mt rest_complete.2 h.not_lost
    by_cases won : g.Completed pos aim.me
    · exact .ended (result_completed won notLost) (by simpa [Convention.ifCompleted, makes] using aim.win)
    obtain _ | k := k
    · refine .ended (result_full won notLost count.empty) (runOut (Bool.eq_false_iff.2 fun must => ?_))
      obtain ⟨_, has⟩ := h.possible must
      exact won (rest_complete.1 (Cover.upward _ (rest_free has) fun v h => count.empty v h.2))
    obtain ⟨w, hw⟩ := count.nonempty
    have next {t p v} (free : g.Free pos v) h :=
      @ih k (by omega) t (claim pos p v) h (free_claim ▸ (count.erase free).2)
    have ours {v} (free : g.Free pos v) (h : Makes forces false ((g.rest pos aim.me).claim (· = v))
        ((g.rest pos aim.me.other).block (· = v))) : g.Achieves aim.me aim.goal (.plain aim.me) pos :=
      .move turns (result_open won notLost hw) free
        (next (t := false) free (by rwa [rest_claim free, rest_block free (by simp)]))
    have theirs (h : ∀ v, Makes forces true ((g.rest pos aim.me).block (· = v))
        ((g.rest pos aim.me.other).claim (· = v))) : g.Achieves aim.me aim.goal (.plain aim.me.other) pos :=
      .answer turns (result_open won notLost hw) fun v free =>
        next (t := true) free (by rw [rest_claim free, rest_block free (by simp)]; exact h v)
    cases h with
    | safe calm empty =>
      cases t
      · exact theirs fun _ => .safe calm fun _ => empty _
      · exact ours hw (.safe calm fun _ => empty _)
    | won complete _ => exact (won (rest_complete.1 complete)).elim
    | theirs h => exact theirs h
    | ours v h =>
      by_cases free : g.Free pos v
      · exact ours free h
      · exact ours hw (h.mono (fun _ has => (g.rest pos _).upward (rest_free has) (by grind))
          fun _ has => (g.rest pos _).upward (rest_free has) (by grind))

end Makes
end Avoidcert
