import Std.Data.HashMap
import Avoidcert.Checker.Parts
import Avoidcert.Format.Words
/-!
What the files of `avoidcert export --lean` import. A reader need not agree with any of it: the statement of an
exported theorem uses only `Meaning/`, and `Files.prove` holds however the digits are read.
-/
namespace Avoidcert.Export

/-- A certificate and its parts, in lower-case hexadecimal. -/
structure Files where
  root : String
  /-- `name:digits;` for each part. Lean reads one long string much faster than a long list. -/
  parts : String := ""

def digit (letter : UInt8) : UInt8 := if letter < 97 then letter - 48 else letter - 87

def bytes (hexadecimal : String) : ByteArray :=
  let letters := hexadecimal.toUTF8
  let size := letters.size / 2
  size.fold (init := .emptyWithCapacity size) fun i _ done =>
    done.push (16 * digit letters[2 * i]! + digit letters[2 * i + 1]!)

def Files.partsByName (files : Files) : Std.HashMap String String :=
  .ofList <| (files.parts.splitOn ";").filterMap fun part =>
    if let [name, digits] := part.splitOn ":" then some (name, digits) else none

/-- Far above the usual ones, so that they refuse nothing that the exporter has verified. -/
def limits : Limits := { memory := 2 ^ 16 * maxMemory, budget := 2 ^ 16 }

/-- A failed evaluation says only that the result was `false`, so this prints the reason. -/
def refuse (why : String) : Bool := dbgTrace s!"avoidcert: {why}" fun _ => false

def Files.accepted (files : Files) (wanted : Statement) : Bool :=
  let parts := files.partsByName
  match checkWithParts limits (fun name => parts[name]?.map bytes) (bytes files.root) with
  | .ok proved => if proved = wanted then true else refuse s!"the certificate proves another statement: {proved.words}"
  | .error (.rejected why) => refuse s!"the certificate is rejected: {why}"
  | .error (.limit what) => refuse s!"a limit was reached: {what}"

theorem Files.prove (files : Files) (statement : Statement) (accepted : files.accepted statement) :
    statement.Holds := by
  simp only [Files.accepted] at accepted
  split at accepted
  next checked =>
    split at accepted
    next same => exact same ▸ checkWithParts_sound checked
    next => cases accepted
  all_goals cases accepted

end Avoidcert.Export
