import Avoidcert.Checker.Residual.Lists.Walk
import Avoidcert.Theory.Hitting.Pairs
import Avoidcert.Theory.Hitting.Splits
/-! The rules of `hitting.md`. Our side is the prover, and a branch is a case. -/
namespace Avoidcert.Residual.Lists.Hitting
open Packing

abbrev Wins (r : Contest) : Property := fun clock _ O T => Makes r clock O.dual T.dual

variable {α : Type} [Packing α] (r : Contest) (g : Game α)

abbrev WinsGiven (clock : Clock) (W : Set) : Prop :=
  Makes r clock ((cover g.ours).dual.block W) ((cover g.theirs).dual.claim W)

abbrev WinsAfter (case : List Nat) : Prop := WinsGiven r g (r.turns.tick g.clock) (· ∈ case)

@[inline] def weTake (W : Region) (clock : Clock) : Game α := g.take W (.ofMask 0) clock

@[inline] def theyTake (W : Region) (clock : Clock) : Game α := g.take (.ofMask 0) W clock

theorem claim_nothing (A : Cover) : A.claim (bits (Region.ofMask 0).mask) = A :=
  Cover.ext fun _ => A.congr (by simp [bits, Region.ofMask])

theorem block_nothing (A : Cover) : A.block (bits (Region.ofMask 0).mask) = A :=
  Cover.ext fun _ => A.congr (by simp [bits, Region.ofMask])

theorem wins_weTake {W : Region} {clock : Clock} : (weTake g W clock).Is (Wins r) ↔
    Makes r clock ((cover g.ours).dual.claim (bits W.mask)) ((cover g.theirs).dual.block (bits W.mask)) := by
  simp only [Game.Is, Wins, weTake, Game.take, cover_remaining, claim_nothing, block_nothing, Cover.dual_block,
    Cover.dual_claim]

theorem wins_theyTake {W : Region} {clock : Clock} :
    (theyTake g W clock).Is (Wins r) ↔ WinsGiven r g clock (bits W.mask) := by
  simp only [Game.Is, Wins, theyTake, Game.take, cover_remaining, claim_nothing, block_nothing, Cover.dual_block,
    Cover.dual_claim]

@[specialize] def asGood (known : Game α) : Work (Proved (known.Is (Wins r) → g.Is (Wins r))) := do
  spend (4 * known.clock.opening.length)
  let ⟨kinder⟩ ← require (r.Kinder known.clock g.clock) "seen: the turns differ, or the deadline is worse"
  let ⟨ours⟩ ← covers known.ours g.ours "seen: a set is not covered"
  let ⟨theirs⟩ ← covers g.theirs known.theirs "seen: a set is not covered"
  return ⟨fun h => (Makes.retime h kinder).mono (Cover.dual_le ours) (Cover.dual_le theirs)⟩

@[specialize] def cases (turn : g.clock.ToMove r.me.other) (cases : List (List Nat)) (likes : List (Nat × Nat)) :
    Work (Proved ((∀ W ∈ cases, WinsAfter r g W) → g.Is (Wins r))) := do
  let _ ← checkEach g.checkFree cases
  spend (8 * stepsOn g.free * likes.length)
  let inCases := maskOf cases.flatten
  let ⟨moves⟩ ← require (likes.all fun (d, v) => g.free.testBit d && inCases.testBit v)
    "like: a vertex is not free, or is like one of no case"
  let ⟨ours⟩ ← checkEach (fun like => yields g.ours like.1 like.2) likes
  let ⟨theirs⟩ ← checkEach (fun like => yields g.theirs like.1 like.2) likes
  let ⟨nonempty, answered⟩ ← require (cases ≠ [] ∧ within g.free (inCases ||| maskOf (likes.map (·.1))))
    "coverage: a move has no answer"
  return ⟨fun all => Makes.theirs turn fun d => by
    have direct (v) (mem : inCases.testBit v) : WinsGiven r g (r.turns.tick g.clock) (· = v) := by
      obtain ⟨W, case, mem⟩ : ∃ W ∈ cases, v ∈ W := by simpa [inCases] using mem
      exact Makes.give (all W case) (by simpa)
    by_cases free : g.free.testBit d
    · obtain mem | ⟨v, like⟩ : inCases.testBit d ∨ ∃ v, (d, v) ∈ likes := by simpa using within_iff.1 answered d free
      · exact direct d mem
      · exact (direct v (Bool.and_eq_true_iff.1 (List.all_eq_true.1 moves _ like)).2).like
          (ours _ like).dual (theirs _ like).dual
    · exact Makes.mono (all _ (List.head_mem nonempty))
        (fun _ has => Cover.upward (cover g.ours).dual (g.within.1.dual _ has) (by grind))
        fun _ has => Cover.upward (cover g.theirs).dual (g.within.2.dual _ has) (by grind)⟩

@[specialize] def pairs (single : r.SingleClaims g.clock) (pairs : List (Nat × Nat)) :
    Work (Proved (g.Is (Wins r))) := do
  let ⟨disjoint, _⟩ ← g.checkFree (ends pairs)
  let ⟨blocked⟩ ← require (hasEmptySet g.theirs) "pairs: the opponent could hit every set first"
  let ⟨paired⟩ ← checkPaired g.ours pairs
  -- Two turns for each pair are enough, so no more need be counted.
  let count := pairs.length
  let ⟨time⟩ ← require (∀ k ∈ g.clock.turnsLeft, count ≤ r.turns.claims r.me (min k (2 * count)) g.clock 0)
    "pairs: time is too short"
  return ⟨Makes.of_pairs single.2.2.2 ⟨single.2.2.1, fun _ => single.2.1⟩ disjoint
    (fun k left => Nat.le_trans (time k left) (Turns.claims_mono (Nat.min_le_left ..) _))
    (hasEmptySet_iff.1 blocked).dual fun S hit has => by have := paired _ has; grind⟩

@[specialize] def apart (calm : r.forces = false) (sets : List (List Nat)) : Work (Proved (g.Is (Wins r))) := do
  let ⟨disjoint, _⟩ ← g.checkFree sets.flatten
  spend (128 * sets.length + 256 * totalLength sets)
  let _ ← require (sets.all (!·.isEmpty)) "apart: a set is empty"
  let ⟨needed⟩ ← covers g.theirs (packed sets) "apart: a set need not be hit"
  match deadline : g.clock.turnsLeft with
  | none => reject "apart: there is no deadline"
  | some k =>
    -- Two turns for each set are time enough, so no more need be counted.
    let ⟨_, short⟩ ← require (k ≤ 2 * sets.length ∧ r.turns.claims r.me.other k g.clock 0 < sets.length)
      "apart: there is time for all"
    return ⟨Makes.of_apart calm disjoint (fun e mem => needed _ (cover_packed.2 ⟨e, mem, fun _ => id⟩)) deadline short⟩

/-- `sum`: each set has inside it one that lies inside `X` or misses it. -/
@[specialize] def checkSides (sets : Array α) (X : Region) : Work (Proved (∀ S, cover sets S →
    cover sets (fun v => S v ∧ X.mask.testBit v) ∨ cover sets fun v => S v ∧ ¬X.mask.testBit v)) := do
  let isOnOneSide (m : α) := isInside m X || !meets m X
  let ⟨covered⟩ ← covers (sift sets isOnOneSide) (sift sets (!isOnOneSide ·)) "sum: a set joins the parts"
  return ⟨fun S ⟨m, mem, sub⟩ => by
    obtain ⟨m, listed, sub⟩ : cover (sift sets isOnOneSide) S :=
      if side : isOnOneSide m then ⟨m, mem_sift.2 ⟨mem, side⟩, sub⟩
      else covered S ⟨m, mem_sift.2 ⟨mem, by simpa using side⟩, sub⟩
    obtain ⟨mem, side⟩ := mem_sift.1 listed
    simp only [isOnOneSide, Bool.or_eq_true, isInside_iff, Bool.not_eq_true', Bool.eq_false_iff, ne_eq,
      meets_iff] at side
    exact side.imp (fun inside => ⟨m, mem, fun v has => ⟨sub v has, inside v has⟩⟩)
      fun missed => ⟨m, mem, fun v has => ⟨sub v has, fun h => missed ⟨v, has, h⟩⟩⟩⟩

@[specialize] def split (part : List Nat) (s t : Nat) : Work (Leads (Wins r) (WinsAfter r) g) := do
  let turns := g.clock.turnsLeft.getD 0
  let ⟨clock, going, firstBias, secondBias⟩ ←
    requireStep (g.clock = .timed r.me.other turns ∧ turns ≠ 0 ∧ r.turns.firstBias = 1 ∧ r.turns.secondBias = 1)
  have bias : ∀ p, r.turns.bias p = 1 := fun | .first => firstBias | .second => secondBias
  let _ ← g.checkFree part
  spend (16 * g.cost)
  let X := g.region part
  let outside := X.outside g.free
  let ⟨blocked⟩ ← require (hasEmptySet (if r.forces then g.theirs else g.ours)) "sum: both players could hit every set"
  let wrongTurns := "sum: the turns of the parts do not fit the whole"
  if forces : r.forces then
    let ⟨time⟩ ← require (s / 2 + t / 2 ≤ turns / 2) wrongTurns
    let ⟨sides⟩ ← checkSides g.ours X
    return .games [weTake g outside (.timed r.me.other s), weTake g X (.timed r.me.other t)] fun all => by
      simp only [List.forall_mem_cons, wins_weTake] at all
      rw [Game.Is, clock]
      exact .split_ours bias forces (hasEmptySet_iff.1 (if_pos forces ▸ blocked :)).dual time (X.outside_apart _) sides
        all.1 all.2.1
  else
    let ⟨time⟩ ← require ((turns + 1) / 2 ≤ (s + 1) / 2 + (t + 1) / 2 + 1) wrongTurns
    return .games [theyTake g outside (.timed r.me.other s), theyTake g X (.timed r.me.other t)] fun all => by
      simp only [List.forall_mem_cons, wins_theyTake] at all
      rw [Game.Is, clock]
      exact .split_theirs bias (by simpa using forces) (hasEmptySet_iff.1 (if_neg forces ▸ blocked :)).dual going time
        g.within.2.dual (X.or_outside _) all.1 all.2.1

@[specialize] def checkStep (size : Nat) (g : Game α) : ResidualStep → Work (Leads (Wins r) (WinsAfter r) g)
  | .move v => do
    let ⟨turn⟩ ← requireStep (g.clock.ToMove r.me)
    let _ ← g.checkFree [v]
    return .one (weTake g (g.region [v]) (r.turns.tick g.clock)) fun h =>
      Makes.ours v turn (by simpa using (wins_weTake r g).1 h)
  | .cases todo likes => do
    let ⟨turn⟩ ← requireStep (g.clock.ToMove r.me.other)
    let _ ← require (todo.length + likes.length ≤ size) "coverage: there are more cases and likes than vertices"
    return .branches g todo (← cases r g turn todo likes).down
  | .give W => do
    let _ ← g.checkFree W
    return .one (theyTake g (g.region W) g.clock) fun h => Makes.of_given ((wins_theyTake r g).1 h)
  | .win => do
    let ⟨ours, theirs⟩ ←
      require (g.ours.isEmpty ∧ 0 < g.theirs.size) "win: the prover is not the first to hit every set"
    return .done (Makes.won (cover_empty ours _) fun hit => hit ⟨g.theirs[0], by simp, fun _ _ => id⟩)
  | .safe => do
    let ⟨calm⟩ ← requireStep (r.forces = false)
    let ⟨blocked⟩ ← require (hasEmptySet g.theirs) "safe: the opponent could still hit every set"
    return .done (Makes.safe calm (hasEmptySet_iff.1 blocked).dual)
  | .pairs listed => do
    let ⟨single, _⟩ ← requireStep (r.SingleClaims g.clock ∧ r.forces)
    return .done (← pairs r g single listed).down
  | .apart sets => do
    let ⟨calm⟩ ← requireStep (r.forces = false)
    return .done (← apart r g calm sets).down
  | .split part s t => split r g part s t
  | _ => reject wrongStep

@[inline] def kernel (α : Type) [Packing α] (r : Contest) (size : Nat) : Kernel α (List Nat) where
  size
  Wins := Wins r
  WinsAfter := WinsAfter r
  exchange a b := Makes.exchange a b
  asGood := asGood r
  checkStep := checkStep r size
  after g case := do
    spend (128 + 4 * g.cost)
    return ⟨theyTake g (g.region case) (r.turns.tick g.clock), fun h => by simpa using (wins_theyTake r g).1 h⟩
  branchBytes case := 24 * (1 + case.length)

end Avoidcert.Residual.Lists.Hitting
