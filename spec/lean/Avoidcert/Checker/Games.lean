import Avoidcert.Checker.Debts
import Avoidcert.Checker.Residual.Lists.Start
import Avoidcert.Checker.Residual.Start
import Avoidcert.Checker.Restrictions
import Avoidcert.Checker.Zones
/-! Claims about games: which proofs they take, and under which restriction. -/
namespace Avoidcert
variable {g : Game} {may : Restriction} (setup : Setup g) (stake : Stake)

/-- The prover can force the stake from the start. -/
abbrev Stake.Won (g : Game) (may : Restriction := unrestricted) : Prop :=
  g.CanForceFromStart may (· = stake.me) stake.goal

def checkAlternate (t : Turns) : Check (Proved (t.Alternate ∧ t.start = .plain t.mover)) := do
  let ⟨plain⟩ ← require (t = { mover := t.mover }) "this kind of proof needs plain turns"
  have bias (p) : Turns.bias { mover := t.mover } p = 1 := by cases p <;> rfl
  return ⟨plain ▸ ⟨⟨bias, rfl⟩, by simp [Turns.start, Turns.begin, bias]⟩⟩

def checkByZones (nodes : List ZoneNode) : Check (Proved (stake.Won g)) := do
  let ⟨avoidance⟩ ← require (g.convention.makes = false) "a zone proof needs an avoidance game"
  let ⟨turns, clock⟩ ← checkAlternate g.turns
  let ⟨sameSets⟩ ← require g.secondSets.isNone "a zone proof needs one family of sets"
  let ⟨h⟩ ← checkZones g setup.first stake.toAim setup.start nodes turns avoidance
    (Option.isNone_iff_eq_none.1 sameSets)
  return ⟨by simpa only [Stake.Won, Game.CanForceFromStart, State.turn, setup.start_eq, clock] using h⟩

/-- What a replay proof by one player is about. -/
abbrev Setup.replay (completes : g.convention.hits = false) (families : Families g)
    (r : Playable g setup.first.size may)
    (making : g.convention.makes → may = unrestricted) : Replay g where
  setup
  families
  completes
  may
  team := (· = stake.me)
  goal := stake.goal
  restricted := r.toRestricted
  neverStuck _ := r.neverStuck
  making makes := ⟨stake, by rw [making makes], fun p h => (stake.me.eq_or_other p).resolve_left (by simpa using h)⟩

def checkByReplay (completes : g.convention.hits = false) (r : Playable g setup.first.size may)
    (symmetries : List Symmetry) (steps : Steps) : Check (Proved (stake.Won g may)) :=
  setup.withFamilies fun families => do
  if let some ⟨eq⟩ := r.trivial then
    return ← (setup.replay stake completes families r fun _ => eq).check symmetries steps
  let _ ← require symmetries.isEmpty "symmetry: a restricted game has none"
  let ⟨avoidance⟩ ← require (¬g.convention.makes) "a restriction needs an avoidance game"
  (setup.replay stake completes families r (absurd · avoidance)).check symmetries steps

/-- The debt of a part. That its game starts from the image of the node is checked, which spares a proof. -/
def debtOf (inTurn : g.convention.hasOffers = false) (quest : Quest)
    (symmetries : Array (Renaming setup.first.size (g.Achieves quest.me quest.goal)))
    (part : Part) (s : State setup.first.size) :
    Check {debt : Debt // debt.statement.Holds → g.Achieves quest.me quest.goal s.clock s.pos} := do
  let σ ← fetch symmetries part.symmetry "symmetry: no such symmetry"
  let image (held : Nat) := maskOf ((members held).map fun v => σ.images[v]?.getD v)
  let debt : Debt := ⟨part.name, quest, g, s.clock, image s.first, image s.second⟩
  let ⟨start, ⟨_, start_eq⟩, _⟩ ← checkStart debt.game setup.first.size setup.first.size_eq
  let ⟨same⟩ ← σ.maps s start
  return ⟨debt, fun holds => same s.clock <| by
    have h := (quest.canForce debt.game inTurn holds).of_resumed
    rwa [← start_eq, Debt.game, Game.resumed_clock] at h⟩

/-- The top of a proof in parts. -/
def checkByParts (inTurn : g.convention.hasOffers = false) (completes : g.convention.hits = false) (quest : Quest)
    (symmetries : List Symmetry) (steps : Steps) (parts : List Part) :
    Check (Given (quest.Won g)) := setup.withFamilies fun families => do
  let n := setup.first.size
  let bytes := parts.length * debtBytes n
  afford 0 (parts.length * n * (256 + 16 * maskSteps n))
  holding (bytes + 96 * parts.length) do
    let _ ← require (increasing (parts.map (·.node))) "part: the nodes are not in increasing order"
    let cx := setup.replay quest.toStake completes families (.unrestricted setup.first) fun _ => rfl
    let symmetries ← cx.prepare symmetries steps
    let ⟨left, enough⟩ ← checkTop (cx.walk symmetries) setup.start steps parts
    let rec collect {goal : Prop} (debts : List Debt) : (left : List (Part × State setup.first.size)) →
        ((∀ d ∈ debts, d.statement.Holds) → (∀ x ∈ left, cx.Good x.2) → goal) → Check (Given goal)
      | [], enough => return ⟨debts, bytes, (enough · (List.forall_mem_nil _))⟩
      | (part, s) :: left, enough => do
        let ⟨debt, good⟩ ← inside s!"node {part.node}" (debtOf setup inTurn quest symmetries part s)
        collect (debt :: debts) left fun paid rest =>
          have ⟨here, others⟩ := List.forall_mem_cons.1 paid
          enough others (List.forall_mem_cons.2 ⟨good here, rest⟩)
    collect [] left fun _ all => cx.from_start (enough all)

def checkByResidual (completes : g.convention.hits = false) (script : Script) : Check (Proved (stake.Won g)) := do
  unless script.isClocked do discard (checkAlternate g.turns)
  Residual.check setup completes stake.toAim script

def checkStrategy (inTurn : g.convention.hasOffers = false) (r : Playable g setup.first.size may) (quest : Quest)
    (proof : Proof) : Check (Given (quest.Won g may)) :=
  let unlessRestricted (check : Check (Given (quest.Won g))) : Check (Given (quest.Won g may)) := do
    let some ⟨eq⟩ := r.trivial | reject "a restricted game needs a replay proof"
    return (← check).imp (eq ▸ ·)
  if hits : g.convention.hits then unlessRestricted do
    let .residual script := proof | reject "proofs: hitting needs a residual proof"
    .nothing <$> Residual.Lists.checkHitting setup hits quest.toAim script
  else
  have completes := Bool.eq_false_iff.2 hits
  match proof with
  | .formula _ => reject "a game takes no formula proof"
  | .replay symmetries steps => .nothing <$> checkByReplay setup quest.toStake completes r symmetries steps
  | .zones nodes => unlessRestricted (.nothing <$> checkByZones setup quest.toStake nodes)
  | .residual script => unlessRestricted (.nothing <$> checkByResidual setup quest.toStake completes script)
  | .parts symmetries steps parts => unlessRestricted (checkByParts setup inTurn completes quest symmetries steps parts)

def checkOutcome {may : Player → Restriction} (r : ∀ p, Playable g setup.first.size (may p)) :
    (o : Outcome) → List Proof → Check (Given (g.Has o may))
  | .win p, [proof] => do
    if offers : g.convention.hasOffers then
      let .residual script := proof | reject "proofs: offers need a residual proof"
      let ⟨wins⟩ ← Residual.Lists.checkOffers setup offers p script
      return .nothing ⟨(Game.has_win_iff_rounds offers).2 ⟨setup.wellFormed, wins⟩⟩
    else
      have inTurn := Bool.eq_false_iff.2 offers
      return (← checkStrategy setup inTurn (r p) (.toWin p) proof).imp fun wins =>
        (Game.has_win_iff inTurn).2 ⟨setup.wellFormed, wins⟩
  | .draw, [first, second] => do
    let ⟨draws⟩ ← require (g.convention.ifRunOut = .draw) "these rules have no draw"
    have inTurn := Convention.inTurn_of_draws draws
    let first ← checkStrategy setup inTurn (r .first) (.notToLose .first) first
    let both ← first.andThen (checkStrategy setup inTurn (r .second) (.notToLose .second) second)
    return both.imp fun h => ⟨setup.wellFormed, draws, fun | .first => h.1 | .second => h.2⟩
  | _, _ => reject "a proof is missing or spare"

def checkUnbeaten (p : Player) (proofs : List Proof) : Check (Given (g.Unbeaten p)) := do
  let ⟨draws⟩ ← require (g.convention.ifRunOut = .draw) "these rules have no draw"
  let [proof] := proofs | reject "a proof is missing or spare"
  let unbeaten ← checkStrategy setup (Convention.inTurn_of_draws draws) (.unrestricted setup.first) (.notToLose p) proof
  return unbeaten.imp (⟨setup.wellFormed, draws, ·⟩)

end Avoidcert
