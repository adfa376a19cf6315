import Avoidcert.Checker.Residual
import Avoidcert.Checker.Setup
/-! From a claim's game to the first game of a residual proof, and from that proof back to the claim. -/
namespace Avoidcert.Residual
variable (α : Type) [Packing α] [DecidableEq α] {g : Avoidcert.Game} (setup : Setup g)
variable (completes : g.convention.hits = false)

/-- What is left of a player's sets at the start. -/
@[specialize] def firstFamily (p : Player) : Work {f : Family α // f.cover = g.rest g.start p} := do
  if none : g.convention.givesSetsTo p = false then
    return ⟨.empty, Cover.ext fun S => by
      simp [Family.cover_empty (α := α) .empty rfl S, Avoidcert.Game.rest, Avoidcert.Game.finishing,
        Avoidcert.Game.Sets, none]⟩
  else
  let board := setup.of p
  let own := setup.start.held p
  let other := setup.start.held p.other
  spend (totalLength board.sets * (64 + 2 * maskSteps (own ||| other).log2))
  let ⟨range⟩ ← require (board.size ≤ setup.first.size) "a set is out of range"
  let rests := (board.sets.filter (·.all (!other.testBit ·))).map fun e => Packing.ofList (e.filter (!own.testBit ·))
  let ⟨f, h⟩ ← Family.of (α := α) rests.toArray
  return ⟨f, Cover.ext fun S => by
    have same (e) (mem : e ∈ board.sets) (v) (has : v ∈ e) :
        ¬(setup.start.held p.other).testBit v ∧ ((setup.start.held p).testBit v ∨ S v) ↔
          g.start v = some p ∨ g.Free g.start v ∧ S v := by
      have lt : v < g.board.size := setup.first.size_eq ▸ Nat.lt_of_lt_of_le (board.range e mem v has) range
      simp only [State.held_iff, setup.start_eq.2, Avoidcert.Game.Free, lt]
      rcases g.start v with _ | _ | _ <;> cases p <;> simp [Player.other]
    simp only [h, Avoidcert.Game.rest, Avoidcert.Game.finishing, completes, Bool.false_eq_true, if_false,
      Avoidcert.Game.Sets, board.losing, HoldsOne, rests, List.mem_toArray, List.mem_map, List.mem_filter]
    constructor
    · rintro ⟨_, ⟨e, ⟨mem, open_⟩, rfl⟩, sub⟩
      refine ⟨_, ⟨by simpa using none, e, mem, rfl⟩, fun v has => (same e mem v has).1 ?_⟩
      clear same h
      grind [Packing.mask_ofList]
    · rintro ⟨_, ⟨-, e, mem, rfl⟩, sub⟩
      have sub (v) (has) := (same e mem v has).2 (sub v has)
      clear same h
      exact ⟨_, ⟨e, ⟨mem, by grind⟩, rfl⟩, by grind [Packing.mask_ofList]⟩⟩

@[specialize] def checkWith (aim : Aim) (script : Script) :
    Check (Proved (g.CanForceFromStart unrestricted (· = aim.me) aim.goal)) := do
  let ⟨strict⟩ ← require (g.turns.monotone = false) "proofs: a residual proof does not serve monotone turns"
  let (⟨ours, ours_eq⟩, stepsLeft) ← (firstFamily α setup completes aim.me).run (← read).proofSteps
  let (⟨theirs, theirs_eq⟩, stepsLeft) ← (firstFamily α setup completes aim.me.other).run stepsLeft
  let free := minus (below setup.first.size) setup.start.taken
  let cx : Context := {
    turns := g.turns, me := aim.me, forces := !aim.goal g.convention.ifRunOut
    positive := Nat.pos_of_ne_zero (setup.wellFormed.quotas.2 _)
    makes := g.convention.makes, size := setup.first.size }
  let ⟨wins⟩ ← checkScript cx ⟨g.turns.start, free, ours, theirs⟩ script stepsLeft
  return .up <| by
    have free_eq : bits free = g.Free g.start := set_ext fun v => by
      simp [bits, free, Avoidcert.Game.Free, setup.first.size_eq, ← Bool.not_eq_true, State.taken_iff, setup.start_eq.2]
    cases makes : g.convention.makes <;> simp only [Game.Is, Context.Wins, cx, makes] at wins
    · exact Avoids.canForce (r := cx.toContest) aim rfl rfl strict makes (by simp [cx]) wins
        ⟨free_eq, ours_eq, theirs_eq⟩ fun lost => ours.not_complete (ours_eq ▸ Avoidcert.Game.rest_complete.2 lost)
    · exact Makes.canForce (r := cx.toContest) aim rfl rfl strict makes (by simp [cx]) (ours_eq ▸ theirs_eq ▸ wins)

/-- The memory that it holds is for the first game, and for the copies and tables that a rule makes. -/
def check (aim : Aim) (script : Script) : Check (Proved (g.CanForceFromStart unrestricted (· = aim.me) aim.goal)) :=
  holding (6 * listBytes setup.listed + 384 * setup.listed.length + 128 * setup.first.size) <|
    if setup.first.size < 64 then checkWith Nat setup completes aim script
    else checkWith Sparse setup completes aim script

end Avoidcert.Residual
