import Avoidcert.Checker.Constructions
import Avoidcert.Checker.Formula
import Avoidcert.Checker.Games
import Avoidcert.Checker.GeneralGames
import Avoidcert.Checker.SimRules
/-! The checker, from bytes to statement, and the main theorem. -/
namespace Avoidcert

def Claim.proofCount : Claim → Nat
  | .game _ .draw => 2
  | _ => 1

def checkClaim : (claim : Claim) → List Proof → Check (Proved claim.Holds)
  | .formula f truth, [proof] => checkFormula f truth proof
  | .formula .., _ => reject "a proof is missing or spare"
  | .game g o, proofs => do
    if proofs.any (·.needsVersion2) then
      return ⟨(general_agrees g o).1 (← General.checkOutcome g.general o proofs).down⟩
    let ⟨board, wf⟩ ← checkWellFormed g
    checkOutcome board wf (fun _ => .nothing board) o proofs

def checkGeneralClaim : (claim : GeneralClaim) → List Proof → Check (Proved claim.Holds)
  | .formula f truth, proofs => checkClaim (.formula f truth) proofs
  | .game g o, proofs => General.checkOutcome g o proofs

def checkStatement (proofs : List Proof) : (statement : Statement) → Check (Proved statement.Holds)
  | .single claim => checkClaim claim proofs
  | .pair source target => do
    let ⟨first⟩ ← inside "source" (checkClaim source (proofs.take source.proofCount))
    let ⟨second⟩ ← inside "target" (checkClaim target (proofs.drop source.proofCount))
    return ⟨first, second⟩
  | .reduction source c => do
    let ⟨first⟩ ← inside "source" (checkClaim source (proofs.take source.proofCount))
    if let .formula f _ := source then affordTheorem1 f
    match start : source.start with
    | none => reject "a construction needs a formula, or Avoider-Enforcer on a hypergraph"
    | some (H, rules, o) => holding (listBytes H.edges) do
      let ⟨hypotheses⟩ ← checkHypotheses source H rules c
      affordTarget H c
      let board := c.board H
      let ⟨shape⟩ ← checkShape source H c board
      let ⟨second⟩ ← inside "target" (checkClaim (c.target board rules o) (proofs.drop source.proofCount))
      return ⟨first, H, rules, o, start, hypotheses, shape, second⟩
  | .legitimateOrder f truth => do
    let ⟨first⟩ ← inside "source" (checkClaim (.formula f truth) (proofs.take 1))
    affordTheorem1 f
    let ⟨board, wf⟩ ← checkWellFormed ⟨.hypergraph (theorem1 f), .avoiderFirst⟩
    let ⟨second⟩ ← inside "target" (checkOutcome board wf (fun _ => .legitimate board) _ (proofs.drop 1))
    return ⟨first, second⟩
  | .dominance g o u v => do
    let ⟨board, wf⟩ ← checkWellFormed g
    let ⟨ne, hu, hv⟩ ← require (u ≠ v ∧ u < g.board.size ∧ v < g.board.size) "Lemma 1 needs two vertices"
    let ⟨dominates⟩ ← require (∀ e ∈ board.sets, u ∈ e → v ∈ e) "a losing set has u without v"
    let ⟨has⟩ ← checkOutcome board wf (.prefers board ne hu) o proofs
    return ⟨ne, hu, hv, fun S losing => by obtain ⟨e, he, rfl⟩ := board.losing ▸ losing; exact dominates e he, has⟩
  | .simPolicy n policy wins => do
    let [proof] := proofs | reject "a proof is missing or spare"
    Sim.checkPolicy n policy wins proof
  | .general [claim] => return ⟨List.forall_mem_singleton.2 (← checkGeneralClaim claim proofs).down⟩
  | .general [source, target] => do
    let count := if source matches .game _ .draw then 2 else 1
    let ⟨first⟩ ← inside "source" (checkGeneralClaim source (proofs.take count))
    let ⟨second⟩ ← inside "target" (checkGeneralClaim target (proofs.drop count))
    return ⟨List.forall_mem_cons.2 ⟨first, List.forall_mem_singleton.2 second⟩⟩
  | .general _ => reject "a statement needs one claim, or two"

/-- The statement in these bytes, if they prove it within these limits. -/
def check (limits : Limits) (bytes : ByteArray) : Except Failure Statement :=
  match decode limits.memory bytes with
  | .error failure => .error failure
  | .ok (certificate, memory) =>
    (checkStatement certificate.proofs certificate.statement { limits with memory }).map fun _ => certificate.statement

/-- **The main theorem.** If the checker accepts these bytes with this statement, the statement is true. -/
theorem check_sound {limits : Limits} {bytes : ByteArray} {statement : Statement}
    (accepted : check limits bytes = .ok statement) : statement.Holds := by
  unfold check Except.map at accepted
  split at accepted
  · cases accepted
  · split at accepted <;> cases accepted
    exact PLift.down ‹_›

end Avoidcert
