/-!
The checking monad. A check returns the fact that it has established, so each kernel's type is its
soundness theorem. The limits can only refuse, and no proof mentions them.
-/
namespace Avoidcert

inductive Failure | rejected (why : String) | limit (what : String)

def Failure.memory : Failure := .limit "too much memory is needed"

structure Limits where
  /-- The bytes that are left. -/
  memory : Nat
  /-- The factor on the usual numbers of steps. -/
  budget : Nat

abbrev Check := ReaderT Limits (Except Failure)

abbrev Proved (p : Prop) : Type := PLift p

@[inline] def reject {α : Type} (why : String) : Check α := throw (.rejected why)

@[macro_inline] def require (p : Prop) [Decidable p] (why : String) : Check (Proved p) :=
  if h : p then pure ⟨h⟩ else reject why

@[inline] def fetch {α : Type} (items : Array α) (i : Nat) (why : String) : Check α :=
  if h : i < items.size then pure items[i] else reject why

/-- Say where a rejection happened. -/
@[macro_inline] def inside {α : Type} (place : String) (check : Check α) : Check α := fun limits =>
  match check limits with
  | .error (.rejected why) => .error (.rejected s!"{place}: {why}")
  | result => result

def maxFile : Nat := 512 * 2 ^ 20
def maxMemory : Nat := 1536 * 2 ^ 20
def maxVertices : Nat := 2 ^ 16
def maxSets : Nat := 2 ^ 20
def maxPattern : Nat := 256
def maxOpening : Nat := 2 ^ 16
def Limits.copySteps (limits : Limits) : Nat := limits.budget * 2 ^ 30
/-- A literal of over 32 bits is parsed at each use, unless it is a constant of its own. -/
@[noinline] def maxProofSteps : Nat := 2 ^ 35
def Limits.proofSteps (limits : Limits) : Nat := limits.budget * maxProofSteps

def atMost (amount limit : Nat) (what : String) : Check Unit :=
  if amount ≤ limit then pure () else throw (.limit s!"more than {limit} {what}")

/-- Refuse a phase that would need this many bytes and steps. A step is about a nanosecond. -/
@[inline] def afford (bytes steps : Nat) : Check Unit := do
  if bytes > (← read).memory then throw .memory
  atMost steps (← read).proofSteps "steps"

/-- Run a check while this many more bytes are in use. -/
@[inline] def holding {α : Type} (bytes : Nat) (check : Check α) : Check α := do
  afford bytes 0
  withReader (fun limits => { limits with memory := limits.memory - bytes }) check

/-- The bytes that a mask of this many bits takes, and the steps of one operation on it. -/
def maskBytes (bits : Nat) : Nat := if bits < 64 then 8 else 64 + bits / 7
def maskSteps (bits : Nat) : Nat := if bits < 64 then 2 else 64 + bits / 64

def totalLength {α : Type} (lists : List (List α)) : Nat := lists.foldl (· + ·.length) 0

end Avoidcert
