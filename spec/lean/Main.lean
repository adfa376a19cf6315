import Std.Internal.UV.System
import Avoidcert.Checker.Threads
import Avoidcert.Format.Canonical
/-! The program `avoidcert-lean`. -/
open Avoidcert

-- Left alone, Lean runs `main` on one more thread with a stack of 1 GiB, which a 2 GB cap would refuse.
initialize Std.Internal.UV.System.osSetenv "LEAN_MAIN_USE_THREAD" "0"

/-- The cap that the system sets under this name, if there is one. -/
def cap (name : String) : IO (Option Nat) := do
  let .ok limits ← (IO.FS.lines "/proc/self/limits").toBaseIO | return none
  return (limits.find? (·.startsWith name)).bind fun line => (line.splitOn " ").findSome? (·.toNat?)

/-- The runtime reserves over 1 GiB of address space and aborts if it runs out, so a cap on that must leave less. -/
def usableMemory (wanted : Nat) : IO Nat :=
  return ((← cap "Max address space").map fun cap => min wanted (cap - 1216 * 2 ^ 20)).getD wanted

/-- It also aborts if a thread cannot have its stack, so under a cap no thread is started. -/
def usableThreads (wanted : Option Nat) : IO Nat := do
  if (← cap "Max address space").isSome || (← cap "Max data size").isSome then return 1
  return wanted.getD (System.Platform.Internal.getHardwareConcurrency ()).toNat

/-- A file's bytes, or nothing if there are too many. A pipe does not tell its size in advance. -/
def readFile (memory : Nat) (path : System.FilePath) : IO (Option ByteArray) := do
  let size := (← path.metadata).byteSize.toNat
  if size > min maxFile memory then return none
  let handle ← IO.FS.Handle.mk path .read
  let start ← handle.read (size + 1).toUSize
  if start.size ≤ size then return start
  let most := min maxFile (memory / 2)
  let mut chunks := [start]
  for _ in [:most / 2 ^ 20 + 1] do
    let chunk ← handle.read (2 ^ 20)
    if chunk.isEmpty then break
    chunks := chunk :: chunks
  let total := chunks.foldl (· + ·.size) 0
  if total > most then return none
  return some (chunks.reverse.foldl ByteArray.append (.emptyWithCapacity total))

def unreadable (error : IO.Error) : String := s!"cannot be read: {(toString error).takeWhile (· ≠ '\n')}"

/-- The files beside the root. Only a regular one is opened, since a pipe could keep the checker waiting. -/
def beside (root : System.FilePath) : Folder IO := fun file memory => do
  let path := root.withFileName file
  try
    if (← path.symlinkMetadata).type != .file then return .error (.rejected "part: it is not a regular file")
    return (← readFile memory path).elim (.error (.limit "the file is too large")) .ok
  catch error => return .error (.rejected s!"part: it {unreadable error}")

/-- A file's name must not be able to fake a line of output. -/
def printable (name : String) : String :=
  name.map fun c => if c.toNat < 32 ∨ 127 ≤ c.toNat ∧ c.toNat < 160 ∨ c = '\u2028' ∨ c = '\u2029' then '?' else c

def limitReached (limits : Limits) (what : String) : String :=
  s!"limit: {what} (with {limits.memory / 2 ^ 20} MiB of memory; --budget N allows N times the usual memory and steps)"

def checkFile (limits : Limits) (threads : Nat) (canonical : Bool) (path : String) : IO UInt32 := do
  let refuse (code : UInt32) (why : String) : IO UInt32 := do
    IO.eprintln (printable s!"{path}: {why}")
    return code
  match ← (readFile limits.memory path).toBaseIO with
  | .error error => refuse 2 (unreadable error)
  | .ok none => refuse 3 (limitReached limits "the file is too large")
  | .ok (some bytes) =>
    match ← verify (beside path) (sideBySide (beside path) threads) limits bytes with
    | .error (.rejected why) => refuse 1 why
    | .error (.limit what) => refuse 3 (limitReached limits what)
    | .ok ⟨statement, form, (_ : statement.Holds)⟩ =>
      if canonical then (statement.canonical form).forM IO.println
      else IO.println s!"{printable path}: {statement.words}"
      return 0

structure Options where
  canonical : Bool := false
  budget : Nat := 1
  threads : Option Nat := none
  paths : Array String := #[]

/-- Nothing, for bad usage. -/
def parse (options : Options) : List String → Option Options
  | [] => if options.paths.isEmpty then none else options
  | "--statement" :: rest => parse { options with canonical := true } rest
  | "--budget" :: factor :: rest => do
    let budget ← factor.toNat?
    guard (factor.all Char.isDigit ∧ 1 ≤ budget ∧ budget < 2 ^ 32)
    parse { options with budget } rest
  | "--threads" :: count :: rest => do
    let threads ← count.toNat?
    guard (count.all Char.isDigit ∧ 1 ≤ threads ∧ threads < 2 ^ 16)
    parse { options with threads } rest
  | path :: rest => if path.startsWith "-" then none else parse { options with paths := options.paths.push path } rest

def main (arguments : List String) : IO UInt32 := do
  try
    let some { canonical, budget, threads, paths } := parse {} arguments
      | IO.eprintln "usage: avoidcert-lean [--statement] [--budget N] [--threads N] CERT..."; return 2
    let memory ← usableMemory (budget * maxMemory)
    let threads ← usableThreads threads
    let code ← paths.foldlM (init := 0) fun first path => do
      let code ← checkFile { memory, budget } threads canonical path
      return if first = 0 then code else first
    unless canonical do IO.println (if code = 0 then "s VERIFIED" else "s NOT VERIFIED")
    (← IO.getStdout).flush
    return code
  catch error =>
    discard (IO.eprintln s!"cannot write: {error}").toBaseIO
    return 2
