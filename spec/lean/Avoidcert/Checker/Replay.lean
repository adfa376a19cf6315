import Avoidcert.Checker.Setup
import Avoidcert.Checker.Symmetries
import Avoidcert.Checker.Walk
import Avoidcert.Theory.Live
/-! The demands of a replay proof, in any game of completing sets in turn, and under any restriction. -/
namespace Avoidcert

/-- Whether a mask has at most `k` members. -/
def atMostBits : (k mask : Nat) → Bool
  | 0, m => m = 0
  | k + 1, m => m = 0 || atMostBits k (minus m (bit m.log2))

theorem atMostBits_of_covers {k m : Nat} {l : List Nat} (short : l.length ≤ k) (covers : ∀ v, m.testBit v → v ∈ l) :
    atMostBits k m := by
  induction k generalizing m l with
  | zero =>
    obtain rfl := List.eq_nil_of_length_eq_zero (Nat.le_zero.1 short)
    simpa [atMostBits, mask_ext (b := 0)] using covers
  | succ k ih =>
    by_cases zero : m = 0
    · simp [atMostBits, zero]
    · have top := covers _ (Nat.testBit_log2 zero)
      simpa [atMostBits, zero] using ih (l := l.erase m.log2) (by grind) (by grind)

/-- The members of `within` that lie in every one of these sets that has `d`. -/
def dominators (sets : List Nat) (within d : Nat) : Nat :=
  sets.foldl (fun common m => if m.testBit d then common &&& m else common) within

theorem testBit_dominators {sets : List Nat} {within d v : Nat} (h : (dominators sets within d).testBit v) :
    within.testBit v ∧ ∀ m ∈ sets, m.testBit d → m.testBit v := by
  induction sets generalizing within with
  | nil => simpa [dominators] using h
  | cons m rest ih =>
    have ⟨here, later⟩ := ih (within := if m.testBit d then within &&& m else within) h
    cases has : m.testBit d <;> simp_all

/-- The vertices that no other outranks. That they dominate all the rest is checked, which spares a proof. -/
def undominated (sets free : List Nat) :
    Check {kept : List Nat // ∀ d ∈ free, ∃ v ∈ kept, v ∈ free ∧ ∀ m ∈ sets, m.testBit d → m.testBit v} := do
  let all := maskOf free
  let table := free.map fun d => (d, dominators sets all d)
  let kept := table.filterMap fun (d, above) =>
    if table.any fun (v, others) => above.testBit v && (v < d || !others.testBit d) then none else some d
  let ⟨covered⟩ ← require (table.all fun row => kept.any row.2.testBit) "coverage: a vertex has no dominator"
  return ⟨kept, fun d mem => by
    obtain ⟨v, kept, above⟩ := List.any_eq_true.1 (List.all_eq_true.1 covered _ (List.mem_map_of_mem mem))
    exact ⟨v, kept, by simpa [all] using testBit_dominators above⟩⟩

@[noinline] def firstToMove : Clock := .plain .first
@[noinline] def secondToMove : Clock := .plain .second

/-- Alternating turns have only two clocks, so millions of nodes can share them. -/
def Clock.shared : Clock → Clock
  | ⟨.first, 1, [], none⟩ => firstToMove
  | ⟨.second, 1, [], none⟩ => secondToMove
  | c => c

theorem Clock.shared_eq (c : Clock) : c.shared = c := by unfold shared; split <;> rfl

/-- A restriction, ready for the replay kernel. -/
structure Restricted (g : Game) (n : Nat) (may : Restriction) where
  /-- The restriction, as a mask. -/
  permitted : State n → Nat
  permitted_iff : ∀ s v, g.Free s.pos v → ((permitted s).testBit v ↔ may s.turn s.pos v)
  /-- What that mask costs. -/
  steps : Nat
  /-- The check that a symmetry of the board keeps the restriction. -/
  keeps : (σ : Permutation g.board.size) → σ.KeepsLosing g.board → Check (Proved (σ.Keeps may))

/-- All that a replay proof is about. -/
structure Replay (g : Game) where
  setup : Setup g
  families : Families g
  completes : g.convention.hits = false
  may : Restriction
  team : Player → Bool
  goal : Outcome → Bool
  restricted : Restricted g setup.first.size may
  /-- A position is won once no set can spoil the goal, provided that play can go on. -/
  neverStuck : goal g.convention.ifRunOut → g.NeverStuck may
  /-- Dominated moves are skipped in making games, which is sound for one player with no restriction. -/
  making : g.convention.makes → ∃ stake : Stake, g.CanForce may team goal = g.Achieves stake.me stake.goal ∧
    ∀ p, ¬team p → p = stake.me.other

namespace Replay
variable {g : Game} (cx : Replay g)

abbrev size : Nat := cx.setup.first.size

abbrev Wins : Clock → Position → Prop := g.CanForce cx.may cx.team cx.goal

variable (s : State cx.size)

def Good : Prop := cx.Wins s.clock s.pos

def GoodClaim (v : Nat) (goesOn : Bool) : Prop := cx.Wins (g.turns.after s.clock goesOn) (claim s.pos s.clock.mover v)

/-- The move that claims `v` and goes on has the number `v + size`. -/
def GoodMove (number : Nat) : Prop :=
  if number < cx.size then cx.GoodClaim s number false else cx.GoodClaim s (number - cx.size) true

theorem free_iff (v : Nat) : g.Free s.pos v ↔ v < cx.size ∧ s.taken.testBit v = false := by
  have := s.taken_iff v; have := cx.setup.first.size_eq
  grind [Game.Free]

/-- The free vertices that the mover may claim. -/
def legal : List Nat :=
  let mask := minus (cx.restricted.permitted s) s.taken
  (List.range cx.size).filter mask.testBit

theorem mem_legal (v : Nat) : v ∈ cx.legal s ↔ g.Free s.pos v ∧ cx.may s.clock.mover s.pos v := by
  have := cx.restricted.permitted_iff s v; have := cx.free_iff s v
  grind [legal, State.turn]

def completed (p : Player) : Bool :=
  let held := s.held p
  (cx.families.sets p).any (within · held)

theorem completed_iff (p : Player) : cx.completed s p ↔ g.Completed s.pos p := by
  simp only [completed, List.any_eq_true, within_iff, s.held_iff, Game.Completed, cx.families.sets_iff]
  exact ⟨fun ⟨m, hm, h⟩ => ⟨_, ⟨m, hm, rfl⟩, h⟩, fun ⟨_, ⟨m, hm, eq⟩, h⟩ => ⟨m, hm, by simpa [eq] using h⟩⟩

def result : Option Outcome :=
  if cx.completed s .first then some (g.convention.ifFinished .first)
  else if cx.completed s .second then some (g.convention.ifFinished .second)
  else if s.clock.turnsLeft ≠ some 0 ∧ !within (below cx.size) s.taken then none
  else some g.convention.ifRunOut

theorem result_eq : g.result s.clock s.pos = cx.result s := by
  have free : (!within (below cx.size) s.taken) ↔ ∃ v, g.Free s.pos v := by
    rw [Bool.not_eq_true', ← Bool.not_eq_true, within_iff]
    simp [free_iff]
  simp only [Game.result, Game.finished_eq cx.completes, result, ← cx.completed_iff, ← free]

/-- The player's sets in which the other has no vertex, and that the turns left could complete. -/
def live (p : Player) : List Nat :=
  let (own, other) := (s.held p, s.held p.other)
  let unblocked := (cx.families.sets p).filter (· &&& other = 0)
  match s.clock.turnsLeft with
  | none => unblocked
  | some k =>
    if g.turns.monotone ∨ 2 * cx.size ≤ k then unblocked
    else let claims := g.turns.claims p k s.clock 0; unblocked.filter fun m => atMostBits claims (minus m own)

theorem live_subset (p : Player) : cx.live s p ⊆ cx.families.sets p := by grind [live]

theorem mem_live {p : Player} {S : Set} (set : g.Sets p S)
    (h : g.turns.Live p S s.clock s.pos) : ∃ m ∈ cx.live s p, S = bits m := by
  obtain ⟨m, hm, rfl⟩ := (cx.families.sets_iff ..).1 set
  have unblocked : m &&& s.held p.other = 0 :=
    disjoint_iff.2 fun v mem => mt (s.held_iff ..).1 (h.unblocked v mem)
  have few {k} (strict : g.turns.monotone = false) (left : s.clock.turnsLeft = some k) :
      atMostBits (g.turns.claims p k s.clock 0) (minus m (s.held p)) :=
    have ⟨_, short, covers⟩ := h.lacks strict left
    atMostBits_of_covers short fun v => by have := covers v; have := s.held_iff p v; grind
  exact ⟨m, by grind [live], rfl⟩

/-- The vertices that would complete one of these sets for the mover. -/
def completing (sets : List Nat) : Nat :=
  let own := s.held s.clock.mover
  maskOf <| sets.filterMap fun m => let rest := minus m own; if rest = bit rest.log2 then some rest.log2 else none

theorem result_completing {v : Nat} (going : g.result s.clock s.pos = none) (c : Clock)
    (h : (cx.completing s (cx.live s s.clock.mover)).testBit v) :
    g.result c (claim s.pos s.clock.mover v) = some (g.convention.ifFinished s.clock.mover) := by
  obtain ⟨m, hm, rest⟩ : ∃ m ∈ cx.live s s.clock.mover, minus m (s.held s.clock.mover) = bit v := by
    simp only [completing, testBit_maskOf, decide_eq_true_eq, List.mem_filterMap] at h
    exact h.imp (by grind)
  have unfinished := (Game.result_eq_none.1 going).1
  apply Game.result_finished <;> rw [Game.finished_eq cx.completes] at unfinished ⊢
  case only => exact fun other => unfinished _ (other.of_claim (by simp))
  refine ⟨_, (cx.families.sets_iff ..).2 ⟨m, cx.live_subset s _ hm, rfl⟩, fun w mem => ?_⟩
  have := mask_ext.1 rest w; have := s.held_iff s.clock.mover w
  grind [claim]

/-- The moves that claim one of these vertices. -/
def moves (vertices : List Nat) : List Nat :=
  if g.turns.mayGoOn s.clock then vertices ++ vertices.map (· + cx.size) else vertices

theorem goodClaim {vertices : List Nat} (all : ∀ number ∈ cx.moves s vertices, cx.GoodMove s number) {v : Nat}
    (mem : v ∈ vertices) (free : g.Free s.pos v) {goesOn : Bool} (onward : goesOn → g.turns.mayGoOn s.clock) :
    cx.GoodClaim s v goesOn := by
  have lt := ((cx.free_iff s v).1 free).1
  cases goesOn
  · simpa [GoodMove, lt] using all v (by grind [moves])
  · simpa [GoodMove, show ¬v + cx.size < cx.size by omega] using all (v + cx.size) (by simp [moves, onward, mem])

theorem good_of_move (going : g.result s.clock s.pos = none) (ours : cx.team s.clock.mover) {vertices : List Nat}
    (legal : vertices ⊆ cx.legal s) (number : Nat) (mem : number ∈ cx.moves s vertices) (good : cx.GoodMove s number) :
    cx.Good s := by
  have legal {v} (mem : v ∈ vertices) := (cx.mem_legal s v).1 (legal mem)
  obtain plain | ⟨onward, v, listed, rfl⟩ :
      number ∈ vertices ∨ g.turns.mayGoOn s.clock ∧ ∃ v ∈ vertices, v + cx.size = number := by grind [moves]
  · have lt := ((cx.free_iff s _).1 (legal plain).1).1
    exact .ours number false going ours (legal plain).1 (legal plain).2 nofun
      (by simpa [GoodMove, GoodClaim, lt] using good)
  · exact .ours v true going ours (legal listed).1 (legal listed).2 (fun _ => onward)
      (by simpa [GoodMove, GoodClaim, show ¬v + cx.size < cx.size by omega] using good)

def demand : Check (Demand (cx.Good s) (cx.GoodMove s)) := do
  let won (h : cx.Good s) : Demand (cx.Good s) (cx.GoodMove s) := .all [] fun _ => h
  let convention := g.convention
  match ended : cx.result s with
  | some o =>
    let ⟨good⟩ ← require (cx.goal o) "lost: the game ends against the prover"
    return won (.ended ((cx.result_eq s).trans ended) good)
  | none =>
    have going := (cx.result_eq s).trans ended
    let mover := s.clock.mover
    let own := cx.live s mover
    have live {p S} (set : g.Sets p S) (h : g.turns.Live p S s.clock s.pos) :
        ∃ m, S = bits m ∧ (p = mover ∧ m ∈ own ∨ p = mover.other ∧ m ∈ cx.live s mover.other) := by
      have ⟨m, mem, eq⟩ := cx.mem_live s set h
      exact ⟨m, eq, (mover.eq_or_other p).imp (fun h => ⟨h, by rwa [h] at mem⟩) fun h => ⟨h, by rwa [h] at mem⟩⟩
    let helps := cx.goal (convention.ifFinished mover)
    if h : cx.goal convention.ifRunOut ∧ (helps ∨ own = []) ∧
        (cx.goal (convention.ifFinished mover.other) ∨ cx.live s mover.other = []) then
      return won (Game.settled cx.completes (cx.neverStuck h.1) h.1 fun p S set alive => by
        have := live set alive; grind)
    else
    let completing := cx.completing s own
    have completes {v} (h : completing.testBit v) (helps : helps) (goesOn) : cx.GoodClaim s v goesOn :=
      .ended (cx.result_completing s going _ h) helps
    let legal := cx.legal s
    let quiet := legal.filter (!completing.testBit ·)
    if ours : cx.team mover then
      if h : helps ∧ ∃ v ∈ legal, completing.testBit v then
        return won (h.2.elim fun v hv => have ⟨free, may⟩ := (cx.mem_legal s v).1 hv.1
          .ours v false going ours free may nofun (completes hv.2 h.1 false))
      else return .one (cx.moves s quiet) (cx.good_of_move s going ours fun _ h => (List.mem_filter.1 h).1)
    else
    let ⟨nonempty, harmless⟩ ← require (legal ≠ [] ∧ (helps ∨ ∀ v ∈ legal, ¬completing.testBit v))
      (if convention.makes then "lost: the opponent completes a set" else "lost: no move is safe")
    have possible : ∃ v, g.Free s.pos v ∧ cx.may mover s.pos v :=
      (List.exists_mem_of_ne_nil _ nonempty).imp fun v => (cx.mem_legal s v).1
    if makes : convention.makes then
      let ⟨kept, covers⟩ ← undominated (own ++ cx.live s mover.other) legal
      return .all (cx.moves s kept) fun all => .theirs going ours possible fun d goesOn hd may onward => by
        obtain ⟨stake, same, opponent⟩ := cx.making makes
        obtain ⟨v, kept, legal, dominates⟩ := covers d ((cx.mem_legal s d).2 ⟨hd, may⟩)
        have free := ((cx.mem_legal s v).1 legal).1
        have good := cx.goodClaim s all kept free onward
        simp only [GoodClaim, Wins, same] at good ⊢
        exact good.dominated stake makes cx.completes (Game.result_eq_none.1 going).2.1 (opponent _ ours) onward
          hd free fun p S set alive => by obtain ⟨m, rfl, mem⟩ := live set alive; exact dominates m (by grind)
    else
      return .all (cx.moves s quiet) fun all => .theirs going ours possible fun v goesOn free may onward =>
        have mem := (cx.mem_legal s v).2 ⟨free, may⟩
        if h : completing.testBit v then completes h (harmless.resolve_right fun none => none v mem h) goesOn
        else cx.goodClaim s all (List.mem_filter.2 ⟨mem, by simp [h]⟩) free onward

def afterClaim (v : Nat) (goesOn : Bool) : Check {next // cx.Good next → cx.GoodClaim s v goesOn} := do
  let ⟨free⟩ ← require (v < cx.size ∧ s.pos v = none) "choice: the vertex is not free"
  return ⟨s.move v (g.turns.after s.clock goesOn).shared free, fun h => by
    simpa only [Good, GoodClaim, s.move_eq, Clock.shared_eq] using h⟩

def move (number : Nat) : Check {next // cx.Good next → cx.GoodMove s number} := do
  if lt : number < cx.size then
    let ⟨next, good⟩ ← cx.afterClaim s number false
    return ⟨next, by simpa [GoodMove, lt] using good⟩
  else
    let ⟨next, good⟩ ← cx.afterClaim s (number - cx.size) true
    return ⟨next, by simpa [GoodMove, lt] using good⟩

def walk (symmetries : Array (Renaming cx.size cx.Wins)) : Walk (State cx.size) where
  Good := cx.Good
  GoodMove := cx.GoodMove
  demand := cx.demand
  move := cx.move
  maps σ next seen := do
    let ⟨same⟩ ← (← fetch symmetries σ "symmetry: no such symmetry").maps next seen
    let ⟨clock⟩ ← require (next.clock = seen.clock) "transposition: another turn"
    return ⟨fun h => same _ (clock ▸ h)⟩

/-- The symmetries of a replay proof, if the whole of it is within the limits. -/
def prepare (symmetries : List Symmetry) (steps : Steps) : Check (Array (Renaming cx.size cx.Wins)) := do
  let n := cx.size
  let sets := cx.families.count
  let alternates := g.turns = { mover := g.turns.mover }
  -- Dominated moves take a pass over the live sets for each vertex. Over a proof, few of the sets are live.
  let operations := if g.convention.makes then 8 * sets + n * (n + sets / 8) else if alternates then 0 else 8 * sets
  affordWalk n cx.setup.listed symmetries steps (nodeBytes := if alternates then 0 else 64)
    (nodeSteps := operations * maskSteps n + g.turns.opening.length + cx.restricted.steps)
  checkSymmetries n cx.Wins symmetries fun σ => do
    let σ : Permutation g.board.size := { σ with lt := cx.setup.first.size_eq ▸ σ.lt }
    let ⟨first⟩ ← checkKeeps cx.setup.first σ
    let ⟨second⟩ ← show Check (Proved (σ.KeepsLosing (g.boardOf .second))) from
      if same : g.secondSets.isNone then pure ⟨by rwa [g.boardOf_eq (Option.isNone_iff_eq_none.1 same)]⟩
      else checkKeeps cx.setup.second σ
    let ⟨keeps⟩ ← cx.restricted.keeps σ first
    return ⟨fun _ _ h => h.pull σ cx.completes (fun | .first => first | .second => second) keeps⟩

theorem from_start (good : cx.Good cx.setup.start) : g.CanForceFromStart cx.may cx.team cx.goal := by
  simpa only [Good, cx.setup.start_eq] using good

def check (symmetries : List Symmetry) (steps : Steps) :
    Check (Proved (g.CanForceFromStart cx.may cx.team cx.goal)) := do
  let ⟨good⟩ ← checkWalk (cx.walk (← cx.prepare symmetries steps)) cx.setup.start steps
  return ⟨cx.from_start good⟩

end Replay
end Avoidcert
