import Avoidcert.Checker.Residual.Lists.Hitting
import Avoidcert.Checker.Residual.Lists.Offers
import Avoidcert.Checker.Setup
/-! From a claim's game to the first game of a proof of hitting or with offers, and from the proof back to the claim. -/
namespace Avoidcert.Residual.Lists
variable (α : Type) [Packing α] {g : Avoidcert.Game} (setup : Setup g)

/-- What is left of these sets at the start, if `p` is to hit them. -/
def toHit (g : Avoidcert.Game) (p : Player) (sets : List (List Nat)) (S : Set) : Prop :=
  ∃ e ∈ sets, ∀ v ∈ e, g.start v = some p.other ∨ g.Free g.start v ∧ S v

def InRange (g : Avoidcert.Game) (sets : List (List Nat)) : Prop := ∀ e ∈ sets, ∀ v ∈ e, v < g.board.size

theorem sets_inRange (p : Player) : InRange g (setup.of p).sets := by
  have : (g.boardOf p).size = g.board.size := by
    cases p
    · rfl
    · simp only [Avoidcert.Game.boardOf]
      rcases g.secondSets with _ | _ | _ <;> cases g.board <;> rfl
  rw [InRange, ← this, ← (setup.of p).size_eq]
  exact (setup.of p).range

/-- The game of the empty board, once our side `we` and the other have taken what they hold. -/
@[specialize] def firstGame (we : Player) (ours theirs : List (List Nat))
    (range : InRange g ours ∧ InRange g theirs) : Check {first : Game α //
    first.clock = g.turns.start ∧ bits first.free = g.Free g.start ∧
    (∀ S, cover first.ours S ↔ toHit g we ours S) ∧ ∀ S, cover first.theirs S ↔ toHit g we.other theirs S} := do
  let n := setup.first.size
  afford 0 (256 * (totalLength ours + totalLength theirs) + 8 * n * maskSteps n)
  have within {sets} (range : InRange g sets) : AllIn (packed sets : Array α) (bits (below n)) := fun _ listed => by
    obtain ⟨e, mem, rfl⟩ := List.mem_map.1 (List.mem_toArray.1 listed)
    exact liesIn_ofList.2 (by simpa [bits, n, setup.first.size_eq] using range e mem)
  let whole : Game α := ⟨g.turns.start, below n, packed ours, packed theirs, 0, within range.1, within range.2⟩
  let held (p : Player) := whole.region (members (setup.start.held p))
  have held_iff (p v) : (held p).mask.testBit v ↔ g.start v = some p := by
    simp [held, Game.region, State.held_iff, setup.start_eq.2]
  have rest {sets} (range : InRange g sets) (p S) :
      cover (remaining (packed sets : Array α) (held p) (held p.other)) S ↔ toHit g p sets S := by
    rw [cover_remaining]
    refine cover_packed.trans <| exists_congr fun e => and_congr_right fun listed => forall₂_congr fun v mem => ?_
    have lt : v < g.board.size := range e listed v mem
    simp only [bits, held_iff, Avoidcert.Game.Free, lt]
    rcases g.start v with _ | _ | _ <;> cases p <;> simp [Player.other]
  return ⟨whole.take (held we) (held we.other) g.turns.start, rfl, set_ext fun v => by
    have ours := held_iff we v; have theirs := held_iff we.other v
    simp only [bits, Game.take, whole, n, Avoidcert.Game.Free, testBit_minus, Nat.testBit_or, testBit_below,
      setup.first.size_eq]
    generalize g.start v = owner, (held we).mask.testBit v = a, (held we.other).mask.testBit v = b at ours theirs
    rcases owner with _ | _ | _ <;> cases we <;> simp [Player.other] at ours theirs <;> simp [ours, theirs],
    rest range.1 we, by simpa only [Game.take, whole, Player.other_other] using rest range.2 we.other⟩

/-- A player who has no sets never finishes, just as if there were an empty one to hit. -/
def setsToHit (p : Player) : List (List Nat) := if g.convention.givesSetsTo p then (setup.of p).sets else [[]]

theorem setsToHit_inRange (p : Player) : InRange g (setsToHit setup p) := by
  unfold setsToHit
  split
  · exact sets_inRange setup p
  · simp [InRange]

theorem dual_eq_rest {A : Cover} {p : Player} (hits : g.convention.hits)
    (same : ∀ S, A S ↔ toHit g p (setsToHit setup p) S) : A.dual = g.rest g.start p := Cover.ext fun S => by
  simp only [Cover.dual, same, toHit, setsToHit, Avoidcert.Game.rest, Avoidcert.Game.finishing, hits, if_true,
    Avoidcert.Game.Sets, (setup.of p).losing]
  by_cases has : g.convention.givesSetsTo p
  case neg => simp [has]
  have owner {e v} (listed : e ∈ (setup.of p).sets) (mem : v ∈ e) :
      ¬(g.start v = some p.other ∨ g.Free g.start v ∧ ¬S v) ↔ g.start v = some p ∨ g.Free g.start v ∧ S v := by
    simp only [Avoidcert.Game.Free, sets_inRange setup p e listed v mem]
    rcases g.start v with _ | _ | _ <;> cases p <;> simp [Player.other]
  simp only [has, if_true, true_and, not_exists, not_and, Classical.not_forall]
  exact ⟨fun hit _ ⟨e, listed, eq⟩ => eq ▸ (hit e listed).elim fun v ⟨mem, h⟩ => ⟨v, mem, (owner listed mem).1 h⟩,
    fun hit e listed => (hit _ ⟨e, listed, rfl⟩).elim fun v ⟨mem, h⟩ => ⟨v, mem, (owner listed mem).2 h⟩⟩

@[specialize] def checkHittingWith (hits : g.convention.hits) (aim : Aim) (script : Script) :
    Check (Proved (g.CanForceFromStart unrestricted (· = aim.me) aim.goal)) := do
  let ⟨first, clock, _, ours, theirs⟩ ← firstGame α setup aim.me (setsToHit setup aim.me) (setsToHit setup aim.me.other)
    ⟨setsToHit_inRange setup _, setsToHit_inRange setup _⟩
  let r : Contest :=
    ⟨g.turns, aim.me, !aim.goal g.convention.ifRunOut, Nat.pos_of_ne_zero (setup.wellFormed.quotas.2 _)⟩
  let ⟨wins⟩ ← (Hitting.kernel α r setup.first.size).checkScript first script
  have makes := Convention.makes_of_hits hits
  have strict := Bool.eq_false_iff.2 (setup.wellFormed.monotone · makes)
  return ⟨Makes.canForce (r := r) aim rfl rfl strict makes (by simp [r]) <| by
    rw [← dual_eq_rest setup hits ours, ← dual_eq_rest setup hits theirs, ← clock]
    exact wins⟩

def purposeOf (g : Avoidcert.Game) : Player → Offers.Purpose
  | .first => if g.convention = .waiterClient then .waiterForces else .waiterBlocks
  | .second =>
    if g.convention = .waiterClient then .clientAvoids else if g.turns.limit = none then .clientBuilds else .clientRaces

@[specialize] def checkOffersWith [DecidableEq α] (offers : g.convention.hasOffers) (p : Player) (script : Script) :
    Check (Proved (g.WinsRounds p g.turns.limit g.start)) := do
  let ⟨whole, clock, free, sets, _⟩ ← firstGame α setup .first setup.second.sets [] ⟨sets_inRange setup .second, nofun⟩
  let r : Offers.Rules := ⟨purposeOf g p, g.turns.firstBias, Nat.pos_of_ne_zero (setup.wellFormed.quotas.2 .first)⟩
  let ⟨first, enough⟩ := Offering.prune r whole
  let ⟨wins⟩ ← (Offering.kernel α r setup.first.size).checkScript first script
  return .up <| by
    have two : g.convention = .waiterClient ∨ g.convention = .clientWaiter := by
      revert offers; cases g.convention <;> simp [Convention.hasOffers]
    have fit : r.Fit g p := by
      constructor <;> rcases two with is | is <;> cases p <;> cases limit : g.turns.limit <;>
        simp only [r, purposeOf, is, limit] <;> first | decide | simp <;> decide
    have same : Offering.state whole = .of g g.turns.limit g.start := by
      simp only [Offering.state, Offers.State.of, clock, free, Offers.State.mk.injEq, true_and]
      have has : g.convention.givesSetsTo .second := by rcases two with is | is <;> rw [is] <;> rfl
      refine ⟨rfl, Cover.ext fun S => (sets S).trans ?_⟩
      simp only [Avoidcert.Game.rest, Avoidcert.Game.finishing, fit.completes, Bool.false_eq_true, if_false,
        Avoidcert.Game.Sets, setup.second.losing]
      exact ⟨fun ⟨e, mem, held⟩ => ⟨_, ⟨has, e, mem, rfl⟩, held⟩,
        fun ⟨_, ⟨_, e, mem, eq⟩, held⟩ => ⟨e, mem, (eq ▸ held :)⟩⟩
    have wins : Offers.Wins r (Offering.state whole) := enough wins
    exact Offers.winsRounds fit fun n => (same ▸ wins) n _
      ⟨fun _ => Avoidcert.Game.rest_free, by cases p <;> simp only [r, purposeOf, Offers.State.of] <;> grind⟩ .refl

/-- The memory that it holds is for the first game, and for the copies and tables that a rule makes. -/
def withRoom {β : Type} (script : Script) (check : Check β) : Check β := do
  let _ ← require script.isClocked "proofs: hitting and offers need a clocked proof"
  holding (8 * listBytes setup.listed + 384 * setup.listed.length + 256 * setup.first.size) check

def checkHitting (hits : g.convention.hits) (aim : Aim) (script : Script) :
    Check (Proved (g.CanForceFromStart unrestricted (· = aim.me) aim.goal)) :=
  withRoom setup script <|
    if setup.first.size < 64 then checkHittingWith Nat setup hits aim script
    else checkHittingWith Sparse setup hits aim script

def checkOffers (offers : g.convention.hasOffers) (p : Player) (script : Script) :
    Check (Proved (g.WinsRounds p g.turns.limit g.start)) :=
  withRoom setup script <|
    if setup.first.size < 64 then checkOffersWith Nat setup offers p script
    else checkOffersWith Sparse setup offers p script

end Avoidcert.Residual.Lists
