import Avoidcert.Checker
import Avoidcert.Words
/-! The program `avoidcert-lean`. -/
open Avoidcert

/-- A file's bytes, or nothing if there are too many. A pipe does not tell its size in advance. -/
def readFile (path : System.FilePath) : IO (Option ByteArray) := do
  let size := (← path.metadata).byteSize.toNat
  if size > maxFile then return none
  let handle ← IO.FS.Handle.mk path .read
  let start ← handle.read (size + 1).toUSize
  if start.size ≤ size then return start
  let mut chunks := [start]
  for _ in [:maxFile / 2 ^ 20] do
    let chunk ← handle.read (2 ^ 20)
    if chunk.isEmpty then break
    chunks := chunk :: chunks
  let total := chunks.foldl (· + ·.size) 0
  if total > maxFile then return none
  return some (chunks.reverse.foldl ByteArray.append (.emptyWithCapacity total))

/-- A file's name must not be able to fake a line of output. -/
def printable (name : String) : String :=
  String.join <| name.toList.map fun c =>
    if c.toNat < 32 ∨ 127 ≤ c.toNat ∧ c.toNat < 160 then s!"\\u\{{String.ofList (Nat.toDigits 16 c.toNat)}}" else c.toString

def checkFile (path : String) : IO UInt32 := do
  let refuse (code : UInt32) (why : String) : IO UInt32 := do
    IO.eprintln (printable s!"{path}: {why}")
    return code
  match ← (readFile path).toBaseIO with
  | .error error => refuse 2 s!"cannot be read: {(toString error).takeWhile (· ≠ '\n')}"
  | .ok none => refuse 3 s!"limit: more than {maxFile} bytes"
  | .ok (some bytes) =>
    match check bytes with
    | .error (.rejected why) => refuse 1 why
    | .error (.limit what) => refuse 3 s!"limit: {what}"
    | .ok statement =>
      IO.println s!"{printable path}: {statement.words}"
      return 0

def main (paths : List String) : IO UInt32 := do
  try
    if paths.isEmpty then IO.eprintln "usage: avoidcert-lean CERT..."
    let code ← paths.foldlM (init := if paths.isEmpty then 2 else 0) fun first path => do
      let code ← checkFile path
      return if first = 0 then code else first
    IO.println (if code = 0 then "s VERIFIED" else "s NOT VERIFIED")
    (← IO.getStdout).flush
    return code
  catch error =>
    discard (IO.eprintln s!"cannot write: {error}").toBaseIO
    return 2
