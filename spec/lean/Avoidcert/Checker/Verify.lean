import Avoidcert.Checker.Constructions
import Avoidcert.Checker.Formula
import Avoidcert.Checker.Games
import Avoidcert.Checker.SimRules
/-! The checker, from bytes to statement, and the main theorem. -/
namespace Avoidcert

def Claim.proofCount : Claim → Nat
  | .game _ .draw => 2
  | _ => 1

def checkFormulaClaim (f : Formula) (truth : Bool) : List Proof → Check (Proved (f.Has truth))
  | [proof] => checkFormula f truth proof
  | _ => reject "a proof is missing or spare"

def checkClaim : (claim : Claim) → List Proof → Check (Given claim.Holds)
  | .formula f truth, proofs => .nothing <$> checkFormulaClaim f truth proofs
  | .game g o, proofs => withSetup g fun setup => checkOutcome setup (fun _ => .unrestricted setup.first) o proofs

/-- The memory that a board takes. -/
def Board.bytes : Board → Nat
  | .hypergraph H => listBytes H.edges
  | .domination G | .totalDomination G => 48 * G.edges.length
  | .hGame G H | .ramsey G H => 48 * (G.edges.length + H.edges.length)
  | .sim _ => 0

def checkStatement (proofs : List Proof) : (statement : Statement) → Check (Given statement.Holds)
  | .single claim => checkClaim claim proofs
  | .pair source target => do
    let first ← inside "source" (checkClaim source (proofs.take source.proofCount))
    first.andThen (inside "target" (checkClaim target (proofs.drop source.proofCount)))
  | .reduction source c => do
    let first ← inside "source" (checkClaim source (proofs.take source.proofCount))
    first.andThen do
      if let .formula f _ := source then affordTheorem1 f
      match start : source.start with
      | none => reject "a construction needs a formula, or Avoider-Enforcer on a hypergraph"
      | some (H, convention, o) => holding (listBytes H.edges) do
        let ⟨hypotheses⟩ ← checkHypotheses source H convention c
        affordTarget H c
        let board := c.board H
        let ⟨shape⟩ ← checkShape source H c board
        let _ ← require ((proofs.drop source.proofCount).all fun proof => !proof matches .parts ..)
          "proofs: a construction's target takes no proof in parts"
        let second ← inside "target" (checkClaim (c.target board convention o) (proofs.drop source.proofCount))
        return (second.keeping board.bytes).imp (⟨H, convention, o, start, hypotheses, shape, ·⟩)
  | .legitimateOrder f truth => do
    let ⟨first⟩ ← inside "source" (checkFormulaClaim f truth (proofs.take 1))
    affordTheorem1 f
    let second ← withSetup (.plain (.hypergraph (theorem1 f)) .avoiderFirst) fun setup =>
      inside "target" (checkOutcome setup (fun _ => .legitimate setup.first) _ (proofs.drop 1))
    return second.imp (⟨first, ·⟩)
  | .dominance g o u v => withSetup g fun setup => do
    let board := setup.first
    let ⟨ne, hu, hv⟩ ← require (u ≠ v ∧ u < g.board.size ∧ v < g.board.size) "Lemma 1 needs two vertices"
    let ⟨dominates⟩ ← require (∀ e ∈ board.sets, u ∈ e → v ∈ e) "a losing set has u without v"
    return (← checkOutcome setup (.prefers board ne hu) o proofs).imp fun has =>
      ⟨ne, hu, hv, fun S losing => by obtain ⟨e, he, rfl⟩ := board.losing ▸ losing; exact dominates e he, has⟩
  | .simPolicy n policy wins => do
    let [proof] := proofs | reject "a proof is missing or spare"
    return .nothing (← Sim.checkPolicy n policy wins proof)
  | .unbeaten g p => withSetup g (checkUnbeaten · p proofs)

def Proof.isInParts (proof : Proof) : Bool := proof matches .parts ..

/-- A certificate that leaves nothing to other files. -/
def Certificate.checkAlone (c : Certificate) : Check (Proved c.statement.Holds) := do
  let _ ← require (!c.proofs.any (·.isInParts)) "part: it has a proof in parts of its own"
  (← checkStatement c.proofs c.statement).outright

/-- The statement in these bytes, if they prove it within these limits, and with no proof in parts. -/
def check (limits : Limits) (bytes : ByteArray) : Except Failure Statement :=
  match decode limits.memory bytes with
  | .error failure => .error failure
  | .ok (certificate, memory) => (certificate.checkAlone { limits with memory }).map fun _ => certificate.statement

/-- **The main theorem, for one file.** If the checker accepts these bytes with this statement, it is true. -/
theorem check_sound {limits : Limits} {bytes : ByteArray} {statement : Statement}
    (accepted : check limits bytes = .ok statement) : statement.Holds := by
  unfold check Except.map at accepted
  split at accepted
  · cases accepted
  · split at accepted <;> cases accepted
    exact PLift.down ‹_›

end Avoidcert
