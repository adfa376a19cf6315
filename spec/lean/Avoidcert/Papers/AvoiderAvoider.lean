import Avoidcert.Theory.Normal
/-! Corollary 1: the first player is left with the new vertex, so only she can fill an edge. -/
namespace Avoidcert

/-- An opponent who moves last can be left with one more vertex. If he takes it early, the prover
answers some other move instead, and leaves him with that vertex. -/
theorem Steers.leave {t : Bool} {Z : Set} {P : Set → Prop} {k apex : Nat} (h : Steers t Z P) (upward : Upward P)
    (count : Count Z k) (parity : t = decide (k % 2 = 0)) (fresh : ¬Z apex) :
    Steers t (fun v => Z v ∨ v = apex) fun S => P S ∧ S apex := by
  induction h generalizing k apex with
  | done empty holds =>
    obtain rfl : k = 0 := count.unique ⟨[], by simpa⟩
    subst parity
    exact .theirs ⟨apex, .inr rfl⟩ fun w hw => .done (by grind) ⟨upward _ _ holds fun _ => False.elim, by grind⟩
  | mine r hr _ ih =>
    obtain ⟨_, rest⟩ := count.erase hr
    exact .mine r (.inl hr) ((ih (apex := apex) upward rest (by grind) (by grind)).congr (by grind))
  | @theirs Z P free _ ih =>
    have after (w) (hw : Z w) (last) (fresh : ¬(Z last ∧ last ≠ w)) :=
      have ⟨_, rest⟩ := count.erase hw
      ih w hw (fun S T holds sub => upward _ _ holds (by grind [Subset])) rest (by grind) fresh
    refine .theirs ⟨apex, .inr rfl⟩ fun w hw => ?_
    rcases hw with hw | rfl
    · exact ((after w hw apex (by grind)).congr (by clear after ih; grind)).mono fun _ _ h => ⟨h.1, .inl h.2⟩
    · obtain ⟨x, hx⟩ := free
      have := after x hx x (by simp)
      clear after ih
      exact (this.congr (by grind)).mono fun S _ h => ⟨upward _ _ h.1 (by grind [Subset]), .inr rfl⟩

/-- The prover can put off one more vertex until the end. -/
theorem Steers.postpone {t : Bool} {Z : Set} {P : Set → Prop} {k apex : Nat} (h : Steers t Z P) (count : Count Z k)
    (fresh : ¬Z apex) : Steers t (fun v => Z v ∨ v = apex) fun S => P S ∨ S apex := by
  induction h generalizing k with
  | @done t _ _ empty holds =>
    cases t
    · exact .mine apex (.inr rfl) (.done (by grind) (.inl holds))
    · exact .theirs ⟨apex, .inr rfl⟩ fun w hw => .done (by grind) (by grind)
  | mine r hr _ ih => exact .mine r (.inl hr) ((ih (count.erase hr).2 (by grind)).congr (by grind))
  | theirs _ _ ih =>
    refine .theirs ⟨apex, .inr rfl⟩ fun w hw => ?_
    rcases hw with hw | rfl
    · exact ((ih w hw (count.erase hw).2 (by grind)).congr (by grind)).mono fun _ _ h => h.imp_right .inl
    · exact .always (count.congr (by grind)) fun _ => .inr (.inr rfl)

namespace Hypergraph
variable {H : Hypergraph}

theorem cone_isUniform {k : Nat} (uniform : H.IsUniform k) : H.cone.IsUniform (k + 1) := by
  refine ⟨of_simple ?_, forall_of.2 ?_⟩ <;> simp only [List.forall_mem_map] <;> intro e he
  · have := (uniform.1 e he).2; grind
  · rw [tidy_length (by have := uniform.1 e he; grind), List.length_cons, uniform.2 e he]

theorem cone_atMost {n m : Nat} (size : H.AtMost n m) : H.cone.AtMost (n + 1) m :=
  ⟨Nat.succ_le_succ size.1, Nat.le_trans of_length (by simpa using size.2)⟩

theorem cone_vertices (v : Nat) : v < H.vertices ∨ v = H.vertices ↔ v < Board.size H.cone :=
  Nat.lt_succ_iff_lt_or_eq.symm

theorem cone_hit {S : Set} (h : Board.HitBy H S ∨ S H.vertices) : Board.HitBy H.cone S := by
  rw [hitBy_hypergraph] at h
  refine hitBy_of.2 (List.forall_mem_map.2 fun e he => ?_)
  simpa [or_comm] using h.imp_left (· e he)

theorem cone_wellFormed (simple : H.Simple) : (Game.plain H.cone .avoiderAvoider).WellFormed := by
  refine Game.plain_wellFormed (of_simple (List.forall_mem_map.2 fun e he => ?_)).wellFormed
    fun _ => ⟨rfl, fun losing => ?_⟩
  · have := (simple e he).2; grind
  · simpa using cone_hit (S := fun _ => True) (.inr trivial) _ losing

/-- The second player makes the first take the new vertex, and whatever else he could make her take. -/
theorem cone_second {P : Set → Prop} (even : H.vertices % 2 = 0) (upward : Upward P)
    (h : Steers true (· < H.vertices) P) (aim : Aim) (second : aim.me = .second)
    (enough : ¬aim.goal .draw → ∀ S, P S → Board.FilledBy H S) :
    (Game.plain H.cone .avoiderAvoider).CanForceFromStart unrestricted (· = aim.me) aim.goal := by
  have left := (h.leave (apex := H.vertices) upward (.range _) (by simp [even]) (by simp)).congr cone_vertices
  refine Steers.plain (P := fun S => P S ∧ S H.vertices) aim (by rw [second]; exact left) rfl
    (fun _ S h => cone_hit (.inr h.2)) fun must => ⟨rfl, fun S h => ?_⟩
  obtain ⟨e, he, held⟩ := filledBy_hypergraph.1 (enough must S h.1)
  exact filledBy_of.2 ⟨_, List.mem_map_of_mem he, List.forall_mem_cons.2 ⟨h.2, held⟩⟩

theorem cone_won (simple : H.Simple) (even : H.vertices % 2 = 0) (h : Steers true (· < H.vertices) (Board.FilledBy H)) :
    (Game.plain H.cone .avoiderAvoider).Has (.win .second) :=
  ⟨cone_wellFormed simple,
    cone_second even Board.FilledBy.upward h (Stake.toWin .second).toAim rfl fun _ _ => id⟩

theorem cone_drawn (simple : H.Simple) (even : H.vertices % 2 = 0) (h : Steers false (· < H.vertices) (Board.HitBy H)) :
    (Game.plain H.cone .avoiderAvoider).Has .draw := by
  refine ⟨cone_wellFormed simple, rfl, fun | .first => ?_ | .second => ?_⟩
  · exact ((h.postpone (apex := H.vertices) (.range _) (by simp)).congr cone_vertices).plain
      (Stake.notToLose .first).toAim rfl (fun _ _ => cone_hit) fun must => (must rfl).elim
  · exact cone_second (P := fun _ => True) even (fun _ _ _ _ => trivial) (.always (.range _) fun _ => trivial)
      (Stake.notToLose .second).toAim rfl fun must => (must rfl).elim

theorem cone_outcome (simple : H.Simple) (even : H.vertices % 2 = 0) :
    (AvoiderWins H ↔ (Game.plain H.cone .avoiderAvoider).Has .draw) ∧
    (EnforcerWins H ↔ (Game.plain H.cone .avoiderAvoider).Has (.win .second)) := by
  rcases simple.wellFormed.steered .first with h | h
  · have wins := h.avoiderWins simple.wellFormed
    have drawn := cone_drawn simple even h
    exact ⟨iff_of_true wins drawn, iff_of_false wins.not_enforcer fun won => nomatch drawn.unique won⟩
  · have wins := h.enforcerWins simple.wellFormed
    have won := cone_won simple even h
    exact ⟨iff_of_false (·.not_enforcer wins) fun drawn => (nomatch drawn.unique won), iff_of_true wins won⟩

end Hypergraph
end Avoidcert
