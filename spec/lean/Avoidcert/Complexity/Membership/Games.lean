import Avoidcert.Complexity.Membership.Moves
import Avoidcert.Theory.Winner
/-!
Every plain game of completing sets in turn, on a definable board, is in PSPACE. The players name n numbers, whatever
happens. Then the earliest event decides: the game ends by its rules, or a player names a vertex that is not free, and
forfeits.
-/
namespace Avoidcert

/-- A board for each input, on which a machine can tell whether some vertices fill a set. -/
structure DefinableBoard (board : Word → Board) : Prop where
  wellFormed : ∀ x, (board x).WellFormed
  size : Definable fun e => (board e.input).size
  filled : ∀ {S : Env → Set}, (Testable fun e => S e.pop e.top) → Testable fun e => (board e.input).FilledBy (S e)

namespace Referee
variable (board : Board) (convention : Convention) (me : Player) (moves : Nat → Nat)

def mover (t : Nat) : Player := if t % 2 = 0 then .first else .second

def Owns (t : Nat) (p : Player) : Set := fun v => ∃ s < t, mover s = p ∧ moves s = v

def Completes (t : Nat) (p : Player) : Prop := convention.givesSetsTo p ∧ board.FilledBy (Owns moves t p)

def Ended (t : Nat) : Prop :=
  Completes board convention moves t .first ∨ Completes board convention moves t .second ∨ t = board.size

def Forfeits (t : Nat) : Prop := board.size ≤ moves t ∨ ∃ s < t, moves s = moves t

open Classical in
def EndsWell (t : Nat) : Prop :=
  if Completes board convention moves t .first then convention.ifFinished .first = .win me
  else if Completes board convention moves t .second then convention.ifFinished .second = .win me
  else convention.ifRunOut = .win me

/-- The earliest event from move `t` on is in favour of `me`. -/
def WonFrom (t : Nat) : Prop := ∃ u < board.size + 1, t ≤ u ∧
  (∀ s < u, t ≤ s → ¬Ended board convention moves s ∧ ¬Forfeits board moves s) ∧
  (Ended board convention moves u ∧ EndsWell board convention me moves u ∨
    ¬Ended board convention moves u ∧ Forfeits board moves u ∧ ¬mover u = me)

variable {board convention me moves} {t : Nat} {pos : Position}

open Classical in
theorem wonFrom_iff (le : t ≤ board.size) : WonFrom board convention me moves t ↔
    if Ended board convention moves t then EndsWell board convention me moves t
    else if Forfeits board moves t then ¬mover t = me else WonFrom board convention me moves (t + 1) := by
  constructor
  · rintro ⟨u, lt, later, quiet, event⟩
    by_cases now : u = t
    · grind
    · have := quiet t (by omega) (by omega)
      rw [if_neg this.1, if_neg this.2]
      exact ⟨u, lt, by omega, fun s _ _ => quiet s ‹_› (by omega), event⟩
  · intro h
    repeat' split at h
    · exact ⟨t, by omega, by omega, by omega, .inl ⟨‹_›, h⟩⟩
    · exact ⟨t, by omega, by omega, by omega, .inr ⟨‹_›, ‹_›, h⟩⟩
    · obtain ⟨u, lt, later, quiet, event⟩ := h
      exact ⟨u, lt, by omega, fun s _ _ => by have := quiet s; clear quiet event; grind, event⟩

/-- The first `t` moves are legal, and lead to this position. -/
structure Reach (board : Board) (convention : Convention) (moves : Nat → Nat) (t : Nat) (pos : Position) : Prop where
  le : t ≤ board.size
  owns : ∀ p v, pos v = some p ↔ Owns moves t p v
  free : Count ((Game.plain board convention).Free pos) (board.size - t)

namespace Reach

theorem congr (h : Reach board convention moves t pos) {all : Nat → Nat} (agree : ∀ s < t, all s = moves s) :
    Reach board convention all t pos :=
  ⟨h.le, fun p v => (h.owns p v).trans (exists_congr fun s => by grind), h.free⟩

theorem forfeits (h : Reach board convention moves t pos) :
    Forfeits board moves t ↔ ¬(Game.plain board convention).Free pos (moves t) := by
  simp only [Forfeits, Game.Free, Option.eq_none_iff_forall_ne_some, ne_eq, h.owns, Owns]
  refine ⟨fun forfeits ⟨lt, fresh⟩ => ?_, by grind⟩
  exact forfeits.elim (by omega) fun ⟨s, lt, same⟩ => fresh _ ⟨s, lt, rfl, same⟩

theorem next (h : Reach board convention moves t pos) (free : (Game.plain board convention).Free pos (moves t)) :
    Reach board convention moves (t + 1) (claim pos (mover t) (moves t)) := by
  obtain ⟨pos, rest⟩ := h.free.erase free
  refine ⟨by omega, fun p v => ?_, Game.free_claim ▸ rest⟩
  have := h.owns p v; have := free.2
  rw [Owns, Nat.exists_lt_succ_right, ← Owns.eq_1 moves t p]
  grind [claim]

theorem result (h : Reach board convention moves t pos) (noHitting : convention.hits = false) :
    let result := (Game.plain board convention).result (.plain (mover t)) pos
    (Ended board convention moves t ↔ result ≠ none) ∧
      (Ended board convention moves t → (EndsWell board convention me moves t ↔ result = some (.win me))) := by
  have completes : (Game.plain board convention).Completed pos = Completes board convention moves t :=
    funext fun p => by simp only [Game.plain_completed, h.owns]; rfl
  have full : (∃ v, (Game.plain board convention).Free pos v) ↔ t ≠ board.size :=
    ⟨fun ⟨_, free⟩ => by have := (h.free.erase free).1; omega,
      fun _ => Count.nonempty (k := board.size - t - 1) (cast (by have := h.le; congr 1; omega) h.free)⟩
  rw [Game.result, Game.finished_eq noHitting, completes]
  simp only [full, Ended, EndsWell]
  clear completes full; grind

end Reach

theorem mover_succ (t : Nat) : mover (t + 1) = (mover t).other := by unfold mover; grind [Player.other]

open Classical in
theorem wins_iff {g : Game} (turns : g.turns.Alternate) {p : Player} : g.Achieves me (· = .win me) (.plain p) pos ↔
    if g.result (.plain p) pos ≠ none then g.result (.plain p) pos = some (.win me)
    else if p = me then ∃ v, g.Free pos v ∧ g.Achieves me (· = .win me) (.plain p.other) (claim pos p v)
    else ∀ v, g.Free pos v → g.Achieves me (· = .win me) (.plain p.other) (claim pos p v) := by
  have after : g.turns.after (.plain p) false = .plain p.other := by
    simp [Turns.after, Turns.next, Turns.begin, turns.bias]
  constructor
  · intro h
    cases h with
    | ended result good => simp_all
    | ours v goesOn result ours free _ onward next =>
      obtain rfl : goesOn = false := by simpa [Turns.mayGoOn, turns.strict] using onward
      rw [if_neg (by simpa), if_pos (by simpa using ours)]
      exact ⟨v, free, after ▸ next⟩
    | theirs result theirs _ next =>
      rw [if_neg (by simpa), if_neg (by simpa using theirs)]
      exact fun v free => after ▸ next v false free trivial nofun
  · intro h
    split at h
    · exact .ended h (by simp)
    have going : g.result (.plain p) pos = none := Decidable.not_not.1 ‹_›
    split at h
    · exact h.elim fun v h => Game.CanForce.move turns going (by simpa) h.1 trivial h.2
    · exact Game.CanForce.answer turns going (by simpa) ((Game.result_eq_none.1 going).2.2.imp fun _ h => ⟨h, trivial⟩)
        fun v free _ => h v free

theorem winsMoves_iff (completes : convention.hits = false) (left : Nat) (total : t + left = board.size)
    (reach : Reach board convention moves t pos) :
    WinsMoves board.size (mover · = me) (WonFrom board convention me · t) left t moves ↔
      (Game.plain board convention).Achieves me (· = .win me) (.plain (mover t)) pos := by
  induction left using Nat.strongRecOn generalizing t moves pos with | _ left ih => ?_
  rw [wins_iff Turns.alternate]
  split
  next ended =>
    refine WinsMoves.settled fun all agree => ?_
    have result := (reach.congr agree).result (me := me) completes
    rw [wonFrom_iff reach.le, if_pos (result.1.2 ended), result.2 (result.1.2 ended)]
  next going =>
    obtain _ | left := left
    · exact (going ((reach.result (me := me) completes).1.1 (.inr (.inr total)))).elim
    have next (v) :
        WinsMoves board.size (mover · = me) (WonFrom board convention me · t) left (t + 1) (assign moves t v) ↔
        (¬(Game.plain board convention).Free pos v → ¬mover t = me) ∧ ((Game.plain board convention).Free pos v →
          (Game.plain board convention).Achieves me (· = .win me) (.plain (mover t).other)
            (claim pos (mover t) v)) := by
      have still {all : Nat → Nat} (agree : ∀ s < t + 1, all s = assign moves t v s) :
          Reach board convention all t pos ∧ all t = v :=
        ⟨reach.congr fun s _ => (agree s (by omega)).trans (if_neg (by omega)), (agree t (by omega)).trans (if_pos rfl)⟩
      by_cases free : (Game.plain board convention).Free pos v
      · have ⟨here, names⟩ := still (all := assign moves t v) fun _ _ => rfl
        have := ih left (by omega) (by omega) (here.next (names.symm ▸ free))
        rw [names, mover_succ] at this
        simp only [free, not_true, false_imp_iff, true_and, true_imp_iff, ← this]
        refine WinsMoves.congr fun all agree => ?_
        have ⟨here, names⟩ := still agree
        rw [wonFrom_iff reach.le, if_neg (mt (here.result (me := me) completes).1.1 going),
          if_neg (by simpa [here.forfeits, names])]
      · refine WinsMoves.settled fun all agree => ?_
        obtain ⟨here, rfl⟩ := still agree
        simp [wonFrom_iff reach.le, mt (here.result (me := me) completes).1.1 going, here.forfeits, free]
    have range (v) (free : (Game.plain board convention).Free pos v) : v ≤ board.size := Nat.le_of_lt free.1
    simp only [WinsMoves, next]
    clear next ih
    split <;> grind

end Referee

theorem Game.plain_wellFormed_iff {board : Board} {convention : Convention} (wf : board.WellFormed)
    (completes : convention.hits = false) (rules : convention.bothHaveSets → board.isDomination = false) :
    (plain board convention).WellFormed ↔ (convention.bothHaveSets → ¬board.FilledBy fun _ => False) := by
  refine ⟨fun h both ⟨S, losing, empty⟩ => ?_, fun h => plain_wellFormed wf (fun both =>
    ⟨rules both, fun losing => h both ⟨_, losing, fun _ => id⟩⟩) completes⟩
  have gives := Bool.and_eq_true_iff.1 both
  have undecided := finished_eq (g := plain board convention) completes ▸ h.undecided
  exact undecided ⟨plain_completed.2 ⟨gives.1, S, losing, fun v mem => (empty v mem).elim⟩,
    plain_completed.2 ⟨gives.2, S, losing, fun v mem => (empty v mem).elim⟩⟩

open Referee in
theorem DefinableBoard.inPSPACE {board : Word → Board} (h : DefinableBoard board) (convention : Convention)
    (me : Player) (completes : convention.hits = false) (inTurn : convention.hasOffers = false)
    (rules : convention.bothHaveSets → ∀ x, (board x).isDomination = false) :
    InPSPACE fun x => (Game.plain (board x) convention).Has (.win me) := by
  have ⟨wf, size, filled⟩ := h
  have turn (p) {t : Env → Nat} (ht : Definable t) : Testable fun e => mover (t e) = p := by
    simp only [mover, apply_ite (· = p)]; definable
  -- A game in which both players have filled a set before it starts is not well formed.
  have := inPSPACE_moves (n := fun x => (board x).size) (mine := (mover · = me))
    (won := fun x moves => (convention.bothHaveSets → ¬(board x).FilledBy fun _ => False) ∧
      WonFrom (board x) convention me moves 0) size (turn me) (by
    unfold WonFrom EndsWell Forfeits Ended Completes Owns movesOf
    definable)
  refine cast (congrArg _ (funext fun x => propext ?_)) this
  have start : Reach (board x) convention (fun _ => 0) 0 (Game.plain (board x) convention).start :=
    ⟨by omega, by simp [Game.start, Owns], (Count.range _).congr (by simp [Game.Free, Game.start])⟩
  have formed := Game.plain_wellFormed_iff (convention := convention) (wf x) completes (rules · x)
  by_cases wf : (Game.plain (board x) convention).WellFormed
  · rw [Game.has_win_iff inTurn]
    simp only [← formed, wf, true_and]
    exact winsMoves_iff completes _ (Nat.zero_add _) start
  · exact WinsMoves.settled (by simp [← formed, Game.Has, wf])

theorem DefinableBoard.avoiderWins {board : Word → Board} (h : DefinableBoard board) (avoider : Player) :
    InPSPACE fun x => AvoiderWins (board x) avoider :=
  h.inPSPACE _ _ (by cases avoider <;> rfl) avoider.avoids_inTurn (by cases avoider <;> nofun)

end Avoidcert
