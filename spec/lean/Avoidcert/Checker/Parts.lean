import Avoidcert.Checker.Verify
/-!
A certificate together with its parts. `verify` works in any monad that can read a file, and its result carries the
proof that the statement is true. So nothing is asked of how files are read, or of whether they change meanwhile.
-/
namespace Avoidcert

/-- Lean's own instance takes stack for each item, and a board may have a million sets. -/
local instance {α : Type} [DecidableEq α] : DecidableEq (List α) := fun a b => decidable_of_iff (a == b) beq_iff_eq

deriving instance DecidableEq for Formula, Hypergraph, Graph, Board, SecondSets, Game, Claim, Construction, Statement

/-- A true statement, and how its file writes it. -/
structure Verified where
  statement : Statement
  form : Form
  holds : statement.Holds

/-- A certificate that is checked but for its parts. -/
structure Root where
  statement : Statement
  form : Form
  given : Given statement.Holds
  /-- The limits of each part. -/
  limits : Limits

def checkRoot (limits : Limits) (bytes : ByteArray) : Except Failure Root := do
  let (certificate, memory) ← decode limits.memory bytes
  let given ← checkStatement certificate.proofs certificate.statement { limits with memory }
  return ⟨certificate.statement, certificate.form, given, { limits with memory := memory - given.bytes }⟩

/-- These bytes must be a certificate of the statement wanted, in this form and with no parts of its own. -/
def checkPart (limits : Limits) (wanted : Statement) (form : Form) (bytes : ByteArray) :
    Except Failure (Proved wanted.Holds) := do
  let (certificate, memory) ← decode limits.memory bytes
  if same : certificate.statement = wanted ∧ certificate.form = form then
    return ⟨same.1 ▸ (← certificate.checkAlone { limits with memory }).down⟩
  else throw (.rejected "part: its statement is not the one that the root needs")

def Failure.inFile (file : String) : Failure → Failure
  | .rejected why => .rejected s!"{file}: {why}"
  | .limit what => .limit s!"{file}: {what}"

/-- How to get the bytes of a file in the root's folder, with this much memory. -/
abbrev Folder (m : Type → Type) := (file : String) → (memory : Nat) → m (Except Failure ByteArray)

variable {m : Type → Type} [Monad m]

@[specialize] def checkDebt (folder : Folder m) (limits : Limits) (debt : Debt) :
    m (Except Failure (Proved debt.statement.Holds)) :=
  return (← folder (partFile debt.name) limits.memory).bind (checkPart limits debt.statement .full)

/-- Reads and checks one part at a time. -/
@[specialize] def checkParts {goal : Prop} (folder : Folder m) (limits : Limits) : (debts : List Debt) →
    ((∀ d ∈ debts, d.statement.Holds) → goal) → m (Except Failure (Proved goal))
  | [], enough => return .ok ⟨enough (List.forall_mem_nil _)⟩
  | debt :: debts, enough => do
    match ← checkDebt folder limits debt with
    | .error failure => return .error (failure.inFile (partFile debt.name))
    | .ok ⟨here⟩ => checkParts folder limits debts fun later => enough (List.forall_mem_cons.2 ⟨here, later⟩)

/-- A way to check some of the parts ahead of their turn, as threads do. By its type it can drop only true ones. -/
abbrev HeadStart (m : Type → Type) := (goal : Prop) → Limits → Given goal → m (Given goal)

/-- The whole checker: the statement in these bytes, if they and their parts prove it within these limits. -/
@[specialize] def verify (folder : Folder m) (ahead : HeadStart m) (limits : Limits) (bytes : ByteArray) :
    m (Except Failure Verified) :=
  match checkRoot limits bytes with
  | .error failure => return .error failure
  | .ok ⟨statement, form, given, limits⟩ => do
    let ⟨debts, _, settle⟩ ← ahead _ limits given
    return (← checkParts folder limits debts settle).map fun ⟨holds⟩ => ⟨statement, form, holds⟩

/-- `verify`, in a folder that is a function from the names of files to their bytes. -/
def checkWithParts (limits : Limits) (files : String → Option ByteArray) (root : ByteArray) :
    Except Failure Statement :=
  let folder : Folder Id := fun file _ => (files file).elim (.error (.rejected "part: it is missing")) .ok
  (verify folder (fun _ _ given => pure given) limits root).run.map (·.statement)

/-- **The main theorem.** Whatever the other files hold, a statement that the checker accepts is true. -/
theorem checkWithParts_sound {limits : Limits} {files : String → Option ByteArray} {root : ByteArray}
    {statement : Statement} (accepted : checkWithParts limits files root = .ok statement) : statement.Holds := by
  simp only [checkWithParts, Except.map] at accepted
  split at accepted <;> cases accepted
  exact Verified.holds ..

end Avoidcert
