import Avoidcert.Theory.Winner
/-! With no deadline, to hit every set is to win as Breaker. The two games end at other times, but with one winner. -/
namespace Avoidcert.Game
variable {g : Game} {breaker : Player} {o : Outcome} {c : Clock} {pos : Position}

/-- Breaker has hit every set, or Maker has completed one. No later claim can undo either. -/
def Decided (board : Board) (breaker : Player) (pos : Position) (o : Outcome) : Prop :=
  o = .win breaker ∧ board.HitBy (pos · = some breaker) ∨
    o = .win breaker.other ∧ board.FilledBy (pos · = some breaker.other)

namespace Decided
variable {board : Board} {other : Outcome}

theorem claim {v : Nat} (h : Decided board breaker pos o) (free : pos v = none) (p : Player) :
    Decided board breaker (claim pos p v) o :=
  h.imp (And.imp_right (Board.HitBy.upward _ _ · (by grind [Subset, Avoidcert.claim])))
    (And.imp_right (Board.FilledBy.upward _ _ · (by grind [Subset, Avoidcert.claim])))

theorem unique (a : Decided board breaker pos o) (b : Decided board breaker pos other) : o = other := by
  have clash (hit : board.HitBy (pos · = some breaker)) : ¬board.FilledBy (pos · = some breaker.other) :=
    fun ⟨L, losing, held⟩ => (hit L losing).elim fun v h => by simpa [h.2] using held v h.1
  unfold Decided at a b
  grind

theorem of_full (wf : board.WellFormed) (full : ∀ v < board.size, pos v ≠ none) : ∃ o, Decided board breaker pos o := by
  by_cases hit : board.HitBy (pos · = some breaker)
  · exact ⟨_, .inl ⟨rfl, hit⟩⟩
  obtain ⟨L, losing, missed⟩ := by simpa only [Board.HitBy, Classical.not_forall] using hit
  refine ⟨_, .inr ⟨rfl, L, losing, fun v mem => ?_⟩⟩
  obtain ⟨p, owner⟩ := Option.ne_none_iff_exists'.1 (full v (wf.range losing v mem))
  rcases breaker.eq_or_other p with rfl | rfl
  · exact (missed ⟨v, mem, owner⟩).elim
  · exact owner

end Decided

/-- With no deadline, the game ends only once it is decided. -/
def EndsDecided (g : Game) (breaker : Player) : Prop :=
  ∀ c pos o, c.turnsLeft = none → g.result c pos = some o → Decided g.board breaker pos o

theorem unlimited_after (t : Turns) (h : c.turnsLeft = none) (goesOn : Bool) : (t.after c goesOn).turnsLeft = none := by
  grind [Turns.after, Turns.next, Turns.begin]

namespace EndsDecided
variable {team : Player → Bool} {goal : Outcome → Bool} (ends : g.EndsDecided breaker)
include ends

theorem goal_of_canForce (h : g.CanForce unrestricted team goal c pos) (unlimited : c.turnsLeft = none)
    (decided : Decided g.board breaker pos o) : goal o := by
  induction h with
  | ended result good => exact (ends _ _ _ unlimited result).unique decided ▸ good
  | ours _ _ _ _ free _ _ _ ih => exact ih (unlimited_after _ unlimited _) (decided.claim free.2 _)
  | theirs _ _ moves _ ih =>
    obtain ⟨v, free, legal⟩ := moves
    exact ih v false free legal nofun (unlimited_after _ unlimited _) (decided.claim free.2 _)

theorem canForce_of_goal (good : goal o) (unlimited : c.turnsLeft = none) (decided : Decided g.board breaker pos o) :
    g.CanForce unrestricted team goal c pos := by
  obtain ⟨k, count⟩ : ∃ k, Count (g.Free pos) k := Count.of_bounded fun _ free => free.1
  induction k using Nat.strongRecOn generalizing pos c with
  | _ k ih =>
    match result : g.result c pos with
    | some _ => exact .ended result (decided.unique (ends _ _ _ unlimited result) ▸ good)
    | none =>
      have next {v} (free : g.Free pos v) (goesOn) :=
        ih (k - 1) (by have := (count.erase free).1; omega) (unlimited_after g.turns unlimited goesOn)
          (decided.claim free.2 c.mover) (free_claim ▸ (count.erase free).2)
      obtain ⟨v, free⟩ := (result_eq_none.1 result).2.2
      by_cases ours : team c.mover
      · exact .ours v false result ours free trivial nofun (next free _)
      · exact .theirs result ours ⟨v, free, trivial⟩ fun _ _ free _ _ => next free _

/-- A strategy serves under another convention, if that too ends only once the game is decided. -/
theorem transfer {convention : Convention} (also : EndsDecided { g with convention } breaker)
    (h : g.CanForce unrestricted team goal c pos) (unlimited : c.turnsLeft = none) :
    CanForce { g with convention } unrestricted team goal c pos := by
  have unlessOver {c pos} (h : g.CanForce unrestricted team goal c pos) (unlimited : c.turnsLeft = none)
      (go : result { g with convention } c pos = none → CanForce { g with convention } unrestricted team goal c pos) :
      CanForce { g with convention } unrestricted team goal c pos :=
    match over : result { g with convention } c pos with
    | some _ => .ended over (ends.goal_of_canForce h unlimited (also _ _ _ unlimited over))
    | none => go over
  induction h with
  | ended result good => exact also.canForce_of_goal good unlimited (ends _ _ _ unlimited result)
  | ours v goesOn result ours free legal onward next ih =>
    exact unlessOver (.ours v goesOn result ours free legal onward next) unlimited fun going =>
      .ours v goesOn going ours free legal onward (ih (unlimited_after _ unlimited _))
  | theirs result theirs moves next ih =>
    exact unlessOver (.theirs result theirs moves next) unlimited fun going => .theirs going theirs moves
      fun v goesOn free legal onward => ih v goesOn free legal onward (unlimited_after _ unlimited _)

end EndsDecided

/-- The two conventions in which this player is Breaker. -/
def breaking : Player → List Convention
  | .first => [.hitterFirst, .breakerFirst]
  | .second => [.hitterSecond, .makerFirst]

theorem breaking_facts {convention : Convention} (mem : convention ∈ breaking breaker) :
    convention.bothHaveSets = false ∧ convention.hasOffers = false ∧ convention.makes ∧
      convention.ifRunOut ≠ .draw := by
  revert convention; cases breaker <;> decide

theorem endsDecided (mem : g.convention ∈ breaking breaker) (wf : g.WellFormed) : g.EndsDecided breaker := by
  have same : g.secondSets = none := Option.eq_none_iff_forall_ne_some.2 fun own eq => by
    simpa [(breaking_facts mem).1] using (wf.secondSets own eq).1
  intro c pos o unlimited result
  have full := Decided.of_full (breaker := breaker) (pos := pos) (wf.boards .first)
  have hit (p) : g.HitAll pos p ↔ g.convention.givesSetsTo p ∧ g.board.HitBy (pos · = some p) := by
    simp +contextual [HitAll, Sets, boardOf_eq same, Board.HitBy]
  have filled (p) : g.Completed pos p ↔ g.convention.givesSetsTo p ∧ g.board.FilledBy (pos · = some p) := by
    simp only [Completed, Sets, boardOf_eq same, Board.FilledBy, Subset, and_assoc, exists_and_left]
  have finished (p) : g.Finished pos p ↔ g.convention.givesSetsTo p ∧
      if g.convention.hits then g.board.HitBy (pos · = some p) else g.board.FilledBy (pos · = some p) := by
    unfold Finished; split <;> simp only [hit, filled]
  rw [Game.result, propext (finished _), propext (finished _)] at result
  by_cases free : ∃ v, g.Free pos v
  all_goals
    replace full := fun none : ¬∃ v, g.Free pos v => full fun v lt eq => none ⟨v, lt, eq⟩
    simp only [Decided, boardOf, free, unlimited] at full result ⊢
    clear hit filled finished wf free
    cases breaker <;> simp only [breaking, List.mem_cons, List.not_mem_nil, or_false] at mem <;>
      rcases mem with is | is <;>
      rw [is] at result <;>
      simp [Convention.hits, Convention.givesSetsTo, Convention.ifFinished, Convention.makes, Convention.ifRunOut,
        Player.other] at result full ⊢ <;> grind

theorem Has.breaking {convention : Convention} (h : g.Has o) (unlimited : g.turns.limit = none)
    (old : g.convention ∈ breaking breaker) (new : convention ∈ breaking breaker) : Has { g with convention } o := by
  have ⟨oneHasSets, inTurn, makes, noDraw⟩ := breaking_facts old
  have ⟨stillOne, stillInTurn, _, _⟩ := breaking_facts new
  have has {pos p} : Finished { g with convention } pos p → convention.givesSetsTo p := by
    unfold Finished; split
    · exact And.left
    · exact fun ⟨_, set, _⟩ => set.1
  have wf : WellFormed { g with convention } := { h.1 with
    secondSets own eq := by simpa [oneHasSets] using (h.1.secondSets own eq).1
    domination := by simp [stillOne]
    offers := by simp [stillInTurn]
    monotone on := (h.1.monotone on makes).elim
    undecided both := by simp [Convention.bothHaveSets, has both.1, has both.2] at stillOne }
  match o with
  | .draw => exact (noDraw h.2.1).elim
  | .win p =>
    exact (has_win_iff (by exact stillInTurn)).2
      ⟨wf, (endsDecided old h.1).transfer (endsDecided new wf) ((has_win_iff inTurn).1 h).2 unlimited⟩

/-- With no deadline, the hitter wins exactly when he wins as Breaker, whatever the other options. -/
theorem hitter_is_breaker (unlimited : g.turns.limit = none) (o : Outcome) :
    (Has { g with convention := .hitterFirst } o ↔ Has { g with convention := .breakerFirst } o) ∧
    (Has { g with convention := .hitterSecond } o ↔ Has { g with convention := .makerFirst } o) := by
  have same (breaker) {a b} (first : a ∈ breaking breaker) (second : b ∈ breaking breaker) :
      Has { g with convention := a } o ↔ Has { g with convention := b } o :=
    ⟨(·.breaking unlimited first second), (·.breaking unlimited second first)⟩
  exact ⟨same .first (by decide) (by decide), same .second (by decide) (by decide)⟩

end Avoidcert.Game
