import Avoidcert.Checker.Residual.Lists.Least
import Avoidcert.Checker.Residual.Lists.Rounds
import Avoidcert.Checker.Residual.Lists.Walk
import Avoidcert.Theory.Offers.Potential
import Avoidcert.Theory.Offers.Steps
/-! The rules of `offers.md`. Our side is Waiter, whoever the prover is, and a branch is a round. -/
namespace Avoidcert.Residual.Lists.Offering
open Packing Offers

abbrev Wins (r : Rules) : Property := fun clock free sets _ => Offers.Wins r ⟨clock.turnsLeft, free, sets⟩

variable {α : Type} [Packing α] (r : Rules) (g : Game α)

abbrev state : Offers.State := ⟨g.clock.turnsLeft, bits g.free, cover g.ours⟩

abbrev WinsAfter (round : Round) : Prop := Offers.Wins r ((state g).after round.offer round.kept)

/-- Drops the sets that have more vertices than there are rounds left. -/
@[specialize] def prune : {next : Game α // next.Is (Wins r) → g.Is (Wins r)} :=
  match limit : g.clock.turnsLeft with
  | none => ⟨g, id⟩
  | some left =>
    have keeps {S : Set} {m : α} (mem : m ∈ g.ours) (short : count m ≤ left) (sub : LiesIn m S) :
        cover (sift g.ours (count · ≤ left)) S := ⟨m, mem_sift.2 ⟨mem, decide_eq_true short⟩, sub⟩
    have inFree := g.inFree.imp_left fun all m (mem : m ∈ sift g.ours (count · ≤ left)) => all m (mem_sift.1 mem).1
    ⟨{ g with ours := sift g.ours (count · ≤ left), inFree }, fun wins => wins.mono <| by
      cases forces : r.purpose.forces
      · refine .of_holding forces (noLater_refl _) (fun l fits ⟨m, mem, sub⟩ => keeps mem ?_ sub) fun _ _ => id
        exact count_eq m ▸ Nat.le_trans ((count_size _).le_length sub) (by simpa [limit, noLater] using fits)
      · exact .of_forcing forces (noLater_refl _) (cover_sift _ _) fun _ => rfl⟩

@[specialize] def after (round : Round) : Work {next : Game α // next.Is (Wins r) → WinsAfter r g round} := do
  spend (128 + (if g.clock.turnsLeft.isSome then 12 else 4) * g.cost + 4 * stepsOn g.free * round.offer.length +
    if g.free ≤ maxUnboxed then 0 else 4 * g.free.log2)
  let clock := { g.clock with turnsLeft := g.clock.turnsLeft.map (· - 1) }
  let played := g.take (g.region (round.offer.filter (· ≠ round.kept))) (g.region [round.kept]) clock
  let ⟨mem⟩ ← require (round.kept ∈ round.offer) "coverage: an answer is not in its offer"
  have same : state played = (state g).after round.offer round.kept := by
    simp only [state, played, Game.take, State.after, cover_remaining, Game.bits_region, State.mk.injEq]
    exact ⟨rfl, set_ext (by simp [bits, Game.region]; grind), by simp⟩
  let ⟨next, enough⟩ := prune r played
  return ⟨next, fun wins => by rw [WinsAfter, ← same]; exact enough wins⟩

/-- These vertices go to Waiter if the prover forces, and otherwise to Client. -/
@[specialize] def giveUp (W : Region) : {next : Game α // next.free = minus g.free W.mask ∧
    (r.purpose ≠ .clientRaces → next.Is (Wins r) → g.Is (Wins r))} :=
  if forces : r.purpose.forces then
    ⟨g.take W (.ofMask 0) g.clock, by simp [Game.take, Region.ofMask], fun patient wins => wins.mono <|
      .of_forcing forces (noLater_refl _) (fun _ has => by
        simp only [Game.take, cover_remaining] at has
        exact (cover g.ours).upward has (by simp +contextual [bits, Region.ofMask])) (absurd · patient)⟩
  else
    ⟨g.take (.ofMask 0) W g.clock, by simp [Game.take, Region.ofMask], fun _ wins => wins.mono <|
      .of_holding (by simpa using forces) (noLater_refl _) (fun _ _ has => by
        simp only [Game.take, cover_remaining]
        exact (cover g.ours).upward has (by simp +contextual [bits, Region.ofMask])) fun _ _ => by grind [Game.take]⟩

@[specialize] def asGood (known : Game α) : Work (Proved (known.Is (Wins r) → g.Is (Wins r))) := do
  let worse := "seen: the rounds left or the free vertices are worse"
  if forces : r.purpose.forces then
    let ⟨time, free⟩ ← require
      (noLater known.clock.turnsLeft g.clock.turnsLeft ∧ (r.purpose = .clientRaces → g.free = known.free)) worse
    let ⟨more⟩ ← covers g.ours known.ours "seen: a set is not covered"
    return ⟨fun wins => wins.mono (.of_forcing forces time more fun races => congrArg bits (free races))⟩
  else
    let ⟨time, free⟩ ← require
      (noLater g.clock.turnsLeft known.clock.turnsLeft ∧ (r.purpose = .waiterBlocks → within known.free g.free)) worse
    let ⟨fewer⟩ ← covers known.ours g.ours "seen: a set is not covered"
    return ⟨fun wins => wins.mono <|
      .of_holding (by simpa using forces) time (fun _ _ => fewer _) fun blocks => within_iff.1 (free blocks)⟩

/-- A prover who does not force has not lost yet. No proof of a lost game could end, so this only spares a proof. -/
@[inline] def checkUndone : Check (Proved ¬(cover g.ours).Complete) :=
  return ⟨mt hasEmptySet_iff.2 (← require (¬hasEmptySet g.ours) "coverage: Client has completed a set").down⟩

@[specialize] def offer (waiter : r.purpose.isWaiter) (going : g.clock.turnsLeft ≠ some 0) (W : List Nat) :
    Work (Leads (Wins r) (WinsAfter r) g) := do
  let ⟨nodup, free⟩ ← g.checkFree W
  let wrongLength := "offer: the rules allow no offer of this length"
  if forces : r.purpose = .waiterForces then
    let ⟨length⟩ ← require (W.length = r.bias + 1) wrongLength
    return .branches g (W.map (⟨W, ·⟩)) fun all =>
      .offer_forcing forces going nodup length fun _ mem => all _ (List.mem_map_of_mem mem)
  else
    have blocks : r.purpose = .waiterBlocks := by cases purpose : r.purpose <;> simp_all [Purpose.isWaiter]
    let ⟨length⟩ ← require ((if r.bias = 1 then 2 else 1) ≤ W.length ∧ W.length ≤ r.bias + 1) wrongLength
    let ⟨undone⟩ ← checkUndone g
    return .branches g (W.map (⟨W, ·⟩)) fun all =>
      .offer_blocking blocks undone nodup free length fun _ mem => all _ (List.mem_map_of_mem mem)

/-- The rounds that answer each offer from the zone, which has every free vertex. -/
@[inline] def answerAll (zone kept : List Nat) (shortest : Nat) (positive : 0 < shortest) (nodup : zone.Nodup)
    (whole : ∀ v, g.free.testBit v → v ∈ zone) :
    Work {rounds : List Round // (∀ round ∈ rounds, WinsAfter r g round) → Answered r (state g) shortest} := do
  let ⟨rounds, listed⟩ ← roundsOf shortest (r.bias + 1) zone kept
  return ⟨rounds, fun all offer distinct free low high => by
    obtain ⟨round, mem, kept, same⟩ := listed offer nodup distinct (fun v mem => whole v (free v mem)) positive low high
    exact ⟨round.kept, kept, State.after_congr same _ ▸ all round mem⟩⟩

@[specialize] def answers (client : ¬r.purpose.isWaiter) (going : g.clock.turnsLeft ≠ some 0) (zone kept : List Nat) :
    Work (Leads (Wins r) (WinsAfter r) g) := do
  let ⟨nodup, free⟩ ← g.checkFree zone
  let U := g.region zone
  if races : r.purpose = .clientRaces then
    let ⟨whole, nonempty, _⟩ ← require (within g.free U.mask ∧ zone ≠ [] ∧ 0 < g.ours.size)
      "coverage: Client gives up a vertex, or has lost"
    let shortest := if r.bias = 1 ∧ zone.length ≠ 1 then 2 else 1
    let ⟨rounds, answered⟩ ← answerAll r g zone kept shortest (by grind) nodup
      (by simpa [U, Game.region] using within_iff.1 whole)
    return .branches g rounds fun all => .answers_racing races going ⟨_, free _ (List.head_mem nonempty)⟩
      (fun offer allowed => by
        have lone (all : ∀ v, g.free.testBit v → v ∈ offer) : zone.length ≤ offer.length :=
          (Count.of_list nodup).le_length fun v mem => all v (free v mem)
        have := List.length_pos_iff.2 nonempty; have := allowed.length; have := allowed.2.2
        clear answered all; grind)
      (answered all)
  else
    let ⟨base, left, enough⟩ := giveUp r g (U.outside g.free)
    have whole (v) (free : base.free.testBit v) : v ∈ zone := by
      have := U.or_outside g.free v
      simp only [left, testBit_minus] at free
      simpa [U, Game.region] using (this (by grind)).resolve_right (by grind)
    if builds : r.purpose = .clientBuilds then
      let ⟨alive⟩ ← require (0 < base.ours.size) "coverage: Client has no set left"
      let ⟨rounds, answered⟩ ← answerAll r base zone kept 2 (by decide) nodup whole
      return .branches base rounds fun all => enough races <|
        .answers_building builds base.within.1 ⟨fun _ => True, base.ours[0], by simp, fun _ _ => trivial⟩ (answered all)
    else
      have avoids : r.purpose = .clientAvoids := by cases purpose : r.purpose <;> simp_all [Purpose.isWaiter]
      let ⟨undone⟩ ← checkUndone base
      let ⟨rounds, answered⟩ ← answerAll r base zone kept (r.bias + 1) (by omega) nodup whole
      return .branches base rounds fun all =>
        enough races (.answers_avoiding avoids base.within.1 undone (answered all))

/-- Whether the potential of these sets is less than 1. -/
@[inline] def isLow (sets : Array α) : Bool := isLight (r.bias + 1) 1 sets.size (tally (sets.map count)).toList

theorem wins_of_low {sets : Array α} (avoids : r.purpose = .clientAvoids) (all : cover g.ours ≤ cover sets)
    (low : isLow r sets) : g.Is (Wins r) := by
  obtain ⟨depth, low⟩ := isLight_sound (sizes := (sets.map count).toList) (by simpa [isLow] using low)
    fun _ _ => tally_eq
  exact .potential (sets := sets.toList.map mask) (depth := depth) avoids
    (fun S has => (all S has).elim fun m h => ⟨_, List.mem_map_of_mem (by simpa using h.1), h.2⟩)
    (by simpa [Function.comp_def, ← count_eq] using low)

/-- The sum over all the sets is no smaller than that over the least ones, and is quicker to find. -/
@[specialize] def potential [DecidableEq α] (avoids : r.purpose = .clientAvoids) : Work (Proved (g.Is (Wins r))) := do
  spend (256 + 16 * g.cost)
  if low : isLow r g.ours then return ⟨wins_of_low r g avoids (fun _ => id) low⟩
  let ⟨sets, all⟩ ← least g.ours
  let ⟨low⟩ ← require (isLow r sets) "potential: the sum is 1 or more"
  return ⟨wins_of_low r g avoids all low⟩

@[specialize] def checkStep [DecidableEq α] (g : Game α) : ResidualStep → Work (Leads (Wins r) (WinsAfter r) g)
  | .offer W => do
    let ⟨waiter, going⟩ ← requireStep (r.purpose.isWaiter ∧ g.clock.turnsLeft ≠ some 0)
    offer r g waiter going W
  | .answers zone kept => do
    let ⟨client, going⟩ ← requireStep (¬r.purpose.isWaiter ∧ g.clock.turnsLeft ≠ some 0)
    answers r g client going zone kept
  | .give W => do
    let ⟨patient⟩ ← requireStep (r.purpose ≠ .clientRaces)
    let _ ← g.checkFree W
    let ⟨next, _, enough⟩ := giveUp r g (g.region W)
    return .one next (enough patient)
  | .win => do
    let ⟨forces⟩ ← requireStep r.purpose.forces
    let ⟨done⟩ ← require (hasEmptySet g.ours) "win: Client has completed no set"
    return .done (.won forces (hasEmptySet_iff.1 done))
  | .safe => do
    let ⟨calm⟩ ← requireStep (r.purpose.forces = false)
    let ⟨empty⟩ ← require g.ours.isEmpty "safe: Client could still complete a set"
    return .done (.safe calm (cover_empty empty))
  | .pairs pairs => do
    let ⟨blocks⟩ ← requireStep (r.purpose = .waiterBlocks)
    let ⟨disjoint, free⟩ ← g.checkFree (ends pairs)
    return .done (.pairs blocks disjoint free (← checkPaired g.ours pairs).down)
  | .potential => do
    let ⟨avoids⟩ ← requireStep (r.purpose = .clientAvoids)
    return .done (← potential r g avoids).down
  | _ => reject wrongStep

@[inline] def kernel (α : Type) [Packing α] [DecidableEq α] (r : Rules) (size : Nat) : Kernel α Round where
  size
  Wins := Wins r
  WinsAfter := WinsAfter r
  exchange a b wins := wins.exchange a b
  asGood := asGood r
  checkStep := checkStep r
  after := after r
  -- The rounds of `Offer` share one list. Those of `Answers` share what their offers begin with.
  branchBytes round := if r.purpose.isWaiter then 72 else 48 + 24 * round.offer.length

end Avoidcert.Residual.Lists.Offering
