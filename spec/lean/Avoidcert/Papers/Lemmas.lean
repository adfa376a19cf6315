import Avoidcert.Theory.Renaming
import Avoidcert.Theory.Winner
/-! Lemmas 1 and 2 of Gledel and Oijid, for all boards. -/
namespace Avoidcert

/-! ## Lemma 1 -/

namespace Game
variable {g : Game} {u v : Nat} {c : Clock} {pos : Position} (avoids : g.convention.makes = false)
variable (hu : u < g.board.size) (hv : v < g.board.size) (dominates : ∀ p S, g.Sets p S → S u → S v)
include avoids hu hv dominates

/-- Whoever holds `v` does at least as well holding `u` in its place. -/
theorem CanForce.exchange (stake : Stake) (h : g.Achieves stake.me stake.goal c pos) (mine : pos v = some stake.me) :
    g.CanForce (prefers u v stake.me) (· = stake.me) stake.goal c (pos ∘ swap u v) := by
  let σ := Permutation.exchanging hu hv
  have renamed (a : Position) (w) : (a ∘ σ.to) w = a (swap u v w) := rfl
  refine h.rename σ (fun _ a => a v = some stake.me) (fun _ _ _ _ _ _ _ _ => by clear dominates renamed; grind [claim])
    (fun _ a _ mine => by simp only [prefers, renamed]; simp [unrestricted, swap, mine]) (fun c a mine => ?_) mine
  have theirs : g.Completed a stake.me.other → g.Completed (a ∘ σ.to) stake.me.other := fun ⟨S, set, held⟩ =>
    ⟨S, set, fun w mem => by
      have := dominates _ S set; have := held w mem; have := held v; have := stake.me.other_ne
      rw [renamed]; clear dominates held renamed
      grind [swap]⟩
  have ours : g.Completed (a ∘ σ.to) stake.me → g.Completed a stake.me := fun ⟨S, set, held⟩ =>
    ⟨S, set, fun w mem => by
      have := dominates _ S set; have := held w mem; have := held v
      simp only [renamed] at *; clear dominates held renamed
      grind [swap]⟩
  exact (result_better (Convention.completes_of_avoids avoids) theirs (by rwa [Player.other_other])
    (any_free_pull σ)).imp_right <| Or.imp
    (⟨_, ·, by simp [Convention.ifFinished, avoids, stake.win]⟩)
    (⟨_, ·, by simp [Convention.ifFinished, avoids, stake.loss]⟩)

theorem CanForce.prefer (stake : Stake) (ne : u ≠ v) (h : g.Achieves stake.me stake.goal c pos) :
    g.CanForce (prefers u v stake.me) (· = stake.me) stake.goal c pos := by
  induction h with
  | ended result good => exact .ended result good
  | @ours c pos w goesOn result ours free _ onward next ih =>
    by_cases early : w = v ∧ pos u = none
    · have := next.exchange avoids hu hv dominates stake (by simpa [claim, early.1] using ours)
      refine .ours u goesOn result ours ⟨hu, early.2⟩ (fun _ eq => (ne eq).elim) onward
        (cast (congrArg _ (funext fun x => ?_)) this)
      have := free.2
      clear dominates ih next
      grind [claim, swap]
    · exact .ours w goesOn result ours free (fun _ eq none => early ⟨eq, none⟩) onward ih
  | theirs result theirs moves _ ih =>
    exact .theirs result theirs (moves.imp fun _ h => ⟨h.1, fun eq => by simp [eq] at theirs⟩)
      fun w goesOn free _ => ih w goesOn free trivial

/-- Lemma 1 holds in every avoidance game, whatever its options. With offers the restriction says nothing. -/
theorem Has.prefer {o : Outcome} (ne : u ≠ v) (h : g.Has o) : g.Has o (prefers u v) :=
  match o, h with
  | .win p, h => by
    cases offers : g.convention.hasOffers
    · rw [has_win_iff offers] at h ⊢
      exact h.imp_right (·.prefer avoids hu hv dominates (.toWin p) ne)
    · rwa [has_win_iff_rounds offers] at h ⊢
  | .draw, ⟨wf, draws, h⟩ => ⟨wf, draws, fun p => (h p).prefer avoids hu hv dominates (.notToLose p) ne⟩

end Game

/-! ## Lemma 2 -/

/-- `S` has all of `singles`, and a vertex of each pair. -/
def Meets (singles : List Nat) (pairs : List (Nat × Nat)) (S : Set) : Prop :=
  (∀ v ∈ singles, S v) ∧ ∀ p ∈ pairs, S p.1 ∨ S p.2

theorem Meets.upward {singles : List Nat} {pairs : List (Nat × Nat)} : Upward (Meets singles pairs) := fun _ _ h sub =>
  ⟨fun v hv => sub _ (h.1 v hv), fun p hp => (h.2 p hp).imp (sub _) (sub _)⟩

theorem Steers.pairing {n : Nat} {singles : List Nat} {pairs : List (Nat × Nat)}
    (h : Steers true (· ∈ singles) (Meets singles []))
    (disjoint : (ends pairs ++ singles).Nodup) (range : ∀ v ∈ ends pairs ++ singles, v < n) :
    Steers (singles.length % 2 = n % 2) (· < n) (Meets singles pairs) := by
  have : Steers true (· ∈ ends pairs ++ singles) (Meets singles pairs) ∧ (ends pairs).length % 2 = 0 := by
    clear range
    induction pairs with
    | nil => exact ⟨h, rfl⟩
    | cons p pairs ih =>
      obtain ⟨a, b⟩ := p
      have unfolded : ends ((a, b) :: pairs) = a :: b :: ends pairs := rfl
      simp only [unfolded, List.cons_append, List.nodup_cons, List.mem_cons, not_or, List.length_cons] at disjoint ⊢
      obtain ⟨ih, even⟩ := ih disjoint.2.2
      refine ⟨((ih.pair Meets.upward disjoint.1.1 disjoint.1.2 disjoint.2.1).congr fun _ => or_rotate).mono ?_,
        by omega⟩
      exact fun S _ h => ⟨h.1.1, List.forall_mem_cons.2 ⟨h.2, h.1.2⟩⟩
  exact this.1.widen Meets.upward (.of_list disjoint) (.range n) range
    (.inr (decide_eq_decide.2 (by rw [List.length_append]; omega)))

theorem Steers.pairs {n : Nat} {pairs : List (Nat × Nat)} (disjoint : (ends pairs).Nodup)
    (range : ∀ v ∈ ends pairs, v < n) : Steers (0 = n % 2) (· < n) (Meets [] pairs) :=
  Steers.pairing (singles := []) (.done (by simp) (by simp [Meets])) (by simpa) (by simpa)

theorem Steers.pairsAndOne {n v : Nat} {pairs : List (Nat × Nat)} (disjoint : (ends pairs ++ [v]).Nodup)
    (range : ∀ w ∈ ends pairs ++ [v], w < n) : Steers (1 = n % 2) (· < n) (Meets [v] pairs) :=
  Steers.pairing (singles := [v]) ((Steers.single (a := v) (by simp)).mono (by simp [Meets])) disjoint range

/-- The two ways to say that a player makes the other meet some pairs and single vertices agree. -/
theorem canMakeOtherMeet_iff {n : Nat} {p : Player} {singles : List Nat} {pairs : List (Nat × Nat)}
    (range : ∀ v ∈ ends pairs ++ singles, v < n) :
    CanMakeOtherMeet n p (pairSets pairs ++ singles.map ([·])) ↔
      Steers (p = .second) (· < n) (Meets singles pairs) := by
  have same : Board.HitBy (.hypergraph ⟨n, pairSets pairs ++ singles.map ([·])⟩) = Meets singles pairs :=
    funext fun S => propext <| by
      simp only [hitBy_hypergraph, pairSets, List.forall_mem_append, List.forall_mem_map]
      simp [Meets, -Prod.forall]; exact and_comm
  refine same ▸ avoiderWins_iff ?_
  simp only [Board.WellFormed, ends, pairSets, List.forall_mem_append, List.forall_mem_map,
    List.forall_mem_flatMap] at range ⊢
  exact ⟨range.1, by simpa using range.2⟩

theorem lastPlayer_second (n : Nat) :
    decide (lastPlayer n = .second) = decide (0 = n % 2) ∧
      decide ((lastPlayer n).other = .second) = decide (1 = n % 2) := by
  rcases Nat.mod_two_eq_zero_or_one n with h | h <;> simp [lastPlayer, h, Player.other]

end Avoidcert
