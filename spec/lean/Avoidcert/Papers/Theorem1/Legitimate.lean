import Avoidcert.Papers.Theorem1.Edges
/-! Lemma 4: in the legitimate order, a play of the game is a play of the formula. -/
namespace Avoidcert.Legitimate

/-- Who makes the move that has this many before it. -/
def mover (moves : Nat) : Player := if moves % 2 = 0 then .first else .second

theorem mover_other (moves : Nat) : (mover moves).other = mover (moves + 1) := by grind [mover, Player.other]

/-- Enforcer has the vertices of the true literals, and the u go by turns. -/
def owner (val : Nat → Bool) (v : Nat) : Player :=
  if v % 5 < 3 then mover v else if val (v / 5 + 1) = decide (v % 5 = 3) then .second else .first

def upTo (val : Nat → Bool) (moves : Nat) : Position := fun v => if v < moves then some (owner val v) else none

variable {H : Hypergraph} {me p : Player} {pos : Position} {val : Nat → Bool} {s : Nat}

abbrev game (H : Hypergraph) : Game := .plain H .avoiderFirst

def Wins (H : Hypergraph) (me p : Player) : Position → Prop :=
  (game H).CanForce legitimate (· = me) (· = .win me) (.plain p)

theorem enforcerSafe : ¬(game H).Finished pos .second := fun ⟨_, set, _⟩ => nomatch set.1

/-- The player to move has the moves `move true` and `move false`. If Avoider has already filled an edge,
the next position shows that Enforcer is `me`. -/
theorem Wins.step (move : Bool → Nat) (legal : ∀ v, (game H).Free pos v ∧ legitimate p pos v ↔ ∃ b, v = move b)
    (next : if p = me then ∃ b, Wins H me p.other (claim pos p (move b))
      else ∀ b, Wins H me p.other (claim pos p (move b))) :
    Wins H me p pos := by
  have allowed (b) := (legal (move b)).2 ⟨b, rfl⟩
  by_cases lost : (game H).Finished pos .first
  · obtain ⟨b, won⟩ : ∃ b, Wins H me p.other (claim pos p (move b)) := by
      split at next
      · exact next
      · exact ⟨true, next _⟩
    have still : (game H).Finished (claim pos p (move b)) .first :=
      Exists.imp (fun L h => ⟨h.1, fun v hv => by
        have := h.2 v hv; have := (allowed b).1.2; grind [claim]⟩) lost
    have ended := Game.result_finished (c := .plain p.other) still enforcerSafe
    exact .ended (Game.result_finished lost enforcerSafe) (by cases won <;> simp_all)
  have going := Game.result_open (p := p) lost enforcerSafe (allowed true).1
  split at next
  · exact next.elim fun b => .move Turns.alternate going (by simpa) (allowed b).1 (allowed b).2
  · exact .answer Turns.alternate going (by simpa) ⟨_, allowed true⟩ fun v free may =>
      ((legal v).1 ⟨free, may⟩).elim fun b eq => eq ▸ next b

theorem legitimate_iff {low v : Nat} (free : pos low = none) (lowest : ∀ w < low, pos w ≠ none) :
    legitimate p pos v ↔ v = low ∨ v = low + 1 ∧ low % 5 = 3 :=
  ⟨fun ⟨other, h⟩ => (show other = low by grind) ▸ h.2.2, fun h => ⟨low, free, lowest, h⟩⟩

theorem Wins.u (next : Wins H me (mover (s + 1)) (upTo val (s + 1))) (place : s % 5 < 3 ∧ s < H.vertices) :
    Wins H me (mover s) (upTo val s) := by
  have : claim (upTo val s) (mover s) s = upTo val (s + 1) := funext (by grind [claim, upTo, owner])
  refine .step (fun _ => s) (fun v => ?_) (by simpa [this, mover_other] using next)
  rw [legitimate_iff (low := s) (by simp [upTo]) (by simp +contextual [upTo])]
  simp [Game.Free, Board.size, upTo]; omega

/-- The mover takes a literal of the variable at `s`, and the other player takes its negation. -/
theorem Wins.variable (place : s % 5 = 3 ∧ s + 1 < H.vertices)
    (next : let After (b : Bool) := Wins H me (mover (s + 2)) (upTo (assign val (s / 5 + 1) b) (s + 2))
      if mover s = me then ∃ b, After b else ∀ b, After b) : Wins H me (mover s) (upTo val s) := by
  let first (b : Bool) := if b = decide (mover s = .second) then s else s + 1
  have either (b) : first b = s ∨ first b = s + 1 := by grind
  have second (b) (after : Wins H me (mover (s + 2)) (upTo (assign val (s / 5 + 1) b) (s + 2))) :
      Wins H me (mover s).other (claim (upTo val s) (mover s) (first b)) := by
    have : claim (claim (upTo val s) (mover s) (first b)) (mover (s + 1)) (2 * s + 1 - first b) =
        upTo (assign val (s / 5 + 1) b) (s + 2) := funext fun v => by
      simp only [claim, upTo, owner, assign, first, mover]
      clear after next either
      grind (splits := 40)
    refine .step (fun _ => 2 * s + 1 - first b) (fun v => ?_) (by simpa [this, mover_other] using after)
    have := either b
    clear after next
    rw [legitimate_iff (low := 2 * s + 1 - first b) (by grind [claim, upTo]) (by grind [claim, upTo])]
    simp only [Game.Free, Board.size, claim, upTo, exists_const]; grind
  refine .step first (fun v => ?_) ?_
  · rw [legitimate_iff (low := s) (by simp [upTo]) (by simp +contextual [upTo])]
    cases h : decide (mover s = .second) <;> simp [Game.Free, Board.size, upTo, first, h] <;> omega
  · dsimp only at next
    split <;> simp only [*, if_true, if_false] at next
    · exact next.imp fun b h => second b (by simp only [*])
    · exact fun b => second b (next b)

theorem owner_x {j : Nat} (sign : Bool) (pos : 1 ≤ j) :
    owner val (xVertex j sign) = if val j = sign then .second else .first := by
  have : xVertex j sign / 5 + 1 = j ∧ xVertex j sign % 5 = if sign then 3 else 4 := by grind [xVertex]
  cases sign <;> simp [owner, this]

theorem owner_escort {j : Nat} (pos : 1 ≤ j) : owner val (escort j) = .first := by
  have : escort j % 5 < 3 ∧ escort j % 2 = 0 := by unfold escort uVertex repairedIndex; split <;> omega
  simp [owner, mover, this]

theorem wins_at_end {f : Formula} (wf : f.WellFormed) (truth : f.Satisfied val ↔ me = .first) :
    Wins (theorem1 f) me p (upTo val (10 * f.rounds)) := by
  have x_lt {j} (sign) (low : 1 ≤ j) (high : j ≤ 2 * f.rounds) : xVertex j sign < 10 * f.rounds := by grind [xVertex]
  cases me
  · have hit : Board.HitBy (theorem1 f) (upTo val (10 * f.rounds) · = some .second) := by
      refine section31_hit wf (by grind [Subset, upTo]) (fun i lt e => ?_)
        (fun j low high => .inl (by simp [upTo, x_lt _ low high, owner_x _ low])) (truth.2 rfl)
      have his (j) (low : 1 ≤ j) (high : j ≤ 2 * f.rounds) :
        upTo val (10 * f.rounds) (xVertex j (val j)) = some .second := by
        simp [upTo, x_lt _ low high, owner_x _ low]
      have odd := his (2 * i + 1) (by omega) (by omega)
      have even := his (2 * i + 2) (by omega) (by omega)
      have u (v) (h : v = 1 ∨ v = 5 ∨ v = 7) : upTo val (10 * f.rounds) (10 * i + v) = some .second := by
        simp only [upTo, owner, mover]; rw [if_pos (by omega), if_pos (by omega), if_neg (by omega)]
      simp only [slot_vertices i] at odd even
      cases e with
      | a => exact ⟨_, by split <;> decide, even⟩
      | b => exact ⟨_, by split <;> decide, odd⟩
      | c0 | c2 | c4 => exact ⟨_, List.mem_cons_self, u _ (by decide)⟩
    have safe : ¬(game (theorem1 f)).Finished (upTo val (10 * f.rounds)) .first := fun ⟨L, set, held⟩ =>
      (hit L set.2).elim fun v h => nomatch (held v h.1).symm.trans h.2
    exact .ended (Game.result_full safe enforcerSafe
      fun v ⟨(lt : v < 10 * f.rounds), free⟩ => by simp [upTo, lt] at free) rfl
  · have filled : Board.FilledBy (theorem1 f) (upTo val (10 * f.rounds) · = some .first) :=
      section31_filled wf (fun j low _ => by simp +contextual [Denies, beyond, upTo, owner_x _ low, owner_escort low])
        (by simp [truth] : ¬f.Satisfied val)
    exact .ended (Game.result_finished (p := .first) (Game.plain_completed.2 ⟨rfl, filled⟩) enforcerSafe) rfl

theorem wins_from {f : Formula} (wf : f.WellFormed) {left j : Nat} (sum : left + j = 2 * f.rounds)
    (truth : Alternates f.Satisfied left (j + 1) val ↔ me = .first) :
    Wins (theorem1 f) me (mover (5 * j)) (upTo val (5 * j)) := by
  induction left generalizing j val with
  | zero => exact (show 10 * f.rounds = 5 * j by omega) ▸ wins_at_end wf truth
  | succ left ih =>
    have size : (theorem1 f).vertices = 10 * f.rounds := rfl
    refine .u (.u (.u (.variable (by omega) ?_) (by omega)) (by omega)) (by omega)
    have next (b : Bool) := ih (j := j + 1) (val := assign val (j + 1) b) (by omega)
    have chooser : mover (5 * j + 3) = if (j + 1) % 2 = 1 then .second else .first := by grind [mover]
    simp only [Nat.add_assoc (5 * j), Nat.reduceAdd, show (5 * j + 3) / 5 = j by omega, chooser, Nat.mul_succ] at next ⊢
    unfold Alternates at truth
    clear ih chooser
    cases me <;> split at truth <;> simp_all <;> grind

theorem wins {f : Formula} (wf : f.WellFormed) (truth : f.IsTrue ↔ me = .first) :
    Game.Has (game (theorem1 f)) (.win me) fun _ => legitimate :=
  ⟨Game.plain_wellFormed section31_simple.wellFormed nofun,
    wins_from wf (j := 0) rfl ((f.isTrue_iff wf).symm.trans truth)⟩

end Avoidcert.Legitimate
