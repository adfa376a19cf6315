import Avoidcert.Meaning
import Avoidcert.Checker.Monad
/-! The certificate types and their bytes, as in `bytes.md`. -/
namespace Avoidcert

inductive FormulaNode
  | stop | falsify (clause : Nat) | choose (var : Nat) (value : Bool) (child : Nat) | both (var ifFalse ifTrue : Nat)

inductive Symmetry | given (images : List Nat) | product (a b : Nat)
inductive Step | new (vertex : Nat) | seen (vertex node symmetry : Nat)
inductive Entry | reply (vertex child : Nat) | like (vertex : Nat)
inductive ZoneNode
  | stop | fill (set : Nat) | split (a b c d : Nat) | pair (a b child : Nat) | branch (entries : List Entry)
  | sum (c d : Nat) | potential (vertices sets : List Nat)

structure Outlast where
  reserve : List Nat
  pairs : List (Nat × Nat)
  groups : List (List Nat)
  splits : List Nat

inductive ResidualStep
  | keep | seen (game : Nat) (swaps : List (Nat × Nat)) | safe | move (vertex : Nat)
  | cases (cases : List (List Nat)) (likes : List (Nat × Nat)) | outlast (plan : Outlast)
  | give (vertices : List Nat) | pairs (pairs : List (Nat × Nat)) | sum (part : List Nat) | potential
  | win | refuge (vertices : List Nat) | lemma (held zone : List Nat) (turns : Option Nat)
  | apart (sets : List (List Nat)) | split (part : List Nat) (inside outside : Nat)
  | offer (vertices : List Nat) | answers (zone kept : List Nat)

/-- The part of the file that holds the unread steps of a residual proof. -/
structure Script where
  bytes : ByteArray
  offset : Nat
  stop : Nat
  /-- Whether it serves other than plain turns, and may use the steps from `win` on. -/
  isClocked : Bool

/-- The steps of a replay proof stay in the file, since they may be tens of millions. -/
structure Steps where
  bytes : ByteArray
  offset : Nat
  count : Nat
  newNodes : Nat

/-- A node that a proof in parts leaves to another certificate. The first byte of the name is its highest. -/
structure Part where
  node : Nat
  symmetry : Nat
  name : UInt64

def partFile (name : UInt64) : String := s!"part-{name.toBitVec.toHex}.cert"

inductive Proof
  | formula (nodes : List FormulaNode) | replay (symmetries : List Symmetry) (steps : Steps)
  | zones (nodes : List ZoneNode) | residual (script : Script)
  | parts (symmetries : List Symmetry) (steps : Steps) (parts : List Part)

/-- How a statement is written: with plain games only, as in version 1, or with every option of its games. -/
inductive Form | short | full deriving DecidableEq

/-- The lowest format version that has this form. -/
def Form.version : Form → Nat
  | short => 1
  | full => 2

/-- The lowest format version that has this game's board and convention. -/
def Game.version (g : Game) : Nat :=
  if g.board matches .totalDomination _ || g.convention.hits || g.convention.hasOffers then 3 else 1

def Claim.version : Claim → Nat
  | formula .. => 1
  | game g _ => g.version

def Statement.version : Statement → Nat
  | single claim | reduction claim _ => claim.version
  | pair source target => max source.version target.version
  | dominance g .. | unbeaten g _ => g.version
  | legitimateOrder .. | simPolicy .. => 1

structure Certificate where
  statement : Statement
  form : Form
  proofs : List Proof

namespace Decode

structure Cursor where
  offset : Nat
  /-- The bytes of memory still to spend. -/
  room : Nat

abbrev Parser := ReaderT ByteArray (EStateM Failure Cursor)

def Cursor.failure (c : Cursor) (why : String) : Failure := .rejected s!"malformed at byte {c.offset}: {why}"

@[inline] def malformed {α : Type} (why : String) : Parser α := do throw ((← get).failure why)

@[inline] def byte : Parser Nat := do
  let bytes ← read
  let offset := (← get).offset
  if h : offset < bytes.size then
    modify fun c => { c with offset := offset + 1 }
    return bytes[offset].toNat
  else malformed "the file ends too soon"

/-- The rest of a number that takes more than one byte. -/
def longNumber (head : Nat) : Parser Nat := do
  if head > 252 then malformed "not a 32-bit number"
  let low := (← byte) + 256 * (← byte)
  let (value, least) ← if head = 251 then pure (low, 251) else pure (low + 65536 * ((← byte) + 256 * (← byte)), 65536)
  if value < least then malformed "a number is longer than needed" else return value

def number : Parser Nat := do
  let head ← byte
  if head < 251 then return head else longNumber head

def literal : Parser Int := do
  let x ← number
  return if x % 2 = 0 then Int.ofNat (x / 2) else Int.negSucc (x / 2)

def bool : Parser Bool := do
  match ← byte with
  | 0 => return false
  | 1 => return true
  | _ => malformed "not a bool"

/-- The length of a list. Every item takes at least one byte. -/
def length : Parser Nat := do
  let count ← number
  if (← get).offset + count > (← read).size then malformed "the file ends too soon" else return count

@[specialize] def items {α : Type} (item : Parser α) : (count : Nat) → (earlier : List α) → Parser (List α)
  | 0, earlier => return earlier.reverse
  | count + 1, earlier => do items item count ((← item) :: earlier)

/-- A list whose items take at most `size` bytes of memory each, not counting the lists in them. -/
@[specialize] def list {α : Type} (size : Nat) (item : Parser α) : Parser (List α) := do
  let count ← length
  let cost := count * (24 + size)
  if cost > (← get).room then throw .memory
  modify fun c => { c with room := c.room - cost }
  items item count []

def unknown {α : Type} (type : String) : Parser α := malformed s!"unknown {type}"

def oneOf {α : Type} (type : String) (alternatives : List α) : Parser α := do
  let some x := alternatives[← number]? | unknown type
  return x

def formula : Parser Formula :=
  return ⟨← list 24 do return (← oneOf "quantifier" [.universal, .existential], ← number), ← list 0 (list 0 literal)⟩

def pairs : Parser (List (Nat × Nat)) := list 24 do return (← number, ← number)

def graph : Parser Graph := return ⟨← number, ← pairs⟩

def board : Parser Board := do
  match ← number with
  | 0 => return .hypergraph ⟨← number, ← list 0 (list 0 number)⟩
  | 1 => return .domination (← graph)
  | 2 => return .hGame (← graph) (← graph)
  | 3 => return .ramsey (← graph) (← graph)
  | 4 => return .sim (← number)
  | 5 => return .totalDomination (← graph)
  | _ => unknown "board"

def outcome : Parser Outcome := oneOf "outcome" [.win .first, .win .second, .draw]

def construction : Parser Construction := do
  match ← number with
  | 0 => return .avoiderEnforcer
  | 1 => return .lemma7
  | 2 => return .uniform
  | 3 => return .avoiderAvoider
  | 4 => return .domination
  | 5 => return .dominationSplit
  | 6 => return .hGame (← number) (← graph)
  | _ => unknown "construction"

def policy : Parser Policy := oneOf "policy" [.paper, .noRule2, .noRule3, .rule3First, .wholeBoard, .maximalSets]

def optional {α : Type} (item : Parser α) : Parser (Option α) := do
  if ← bool then return some (← item) else return none

def secondSets : Parser SecondSets := do
  match ← number with
  | 0 => return .listed (← list 0 (list 0 number))
  | 1 => return .pattern (← graph)
  | _ => unknown "second sets"

def player : Parser Player := return if ← bool then .second else .first

def turns : Parser Turns := return ⟨← player, ← list 0 number, ← number, ← number, ← bool, ← optional number⟩

def convention : Parser Convention :=
  oneOf "convention" [.avoiderFirst, .enforcerFirst, .avoiderAvoider, .makerFirst, .breakerFirst, .makerMaker, .race,
    .hitterFirst, .hitterSecond, .hitterHitter, .waiterClient, .clientWaiter]

def game : Form → Parser Game
  | .short => return .plain (← board) (← oneOf "rules" [.avoiderFirst, .enforcerFirst, .avoiderAvoider])
  | .full => return ⟨← board, ← convention, ← optional secondSets, ← list 0 number, ← list 0 number, ← turns⟩

def claim (form : Form) : Parser Claim := do
  match ← number with
  | 0 => return .formula (← formula) (← bool)
  | 1 => return .game (← game form) (← outcome)
  | _ => unknown "claim"

def statement : Parser (Statement × Form) := do
  match ← number with
  | 0 => return (.single (← claim .short), .short)
  | 1 => return (.pair (← claim .short) (← claim .short), .short)
  | 2 => return (.reduction (← claim .short) (← construction), .short)
  | 3 => return (.legitimateOrder (← formula) (← bool), .short)
  | 4 => return (.dominance (← game .short) (← outcome) (← number) (← number), .short)
  | 5 => return (.simPolicy (← number) (← policy) (← bool), .short)
  | 6 =>
    match ← list 320 (claim .full) with
    | [claim] => return (.single claim, .full)
    | [source, target] => return (.pair source target, .full)
    | _ => throw (.rejected "a statement needs one claim, or two")
  | 7 => return (.unbeaten (← game .full) (← player), .full)
  | _ => unknown "statement"

def formulaNode : Parser FormulaNode := do
  match ← number with
  | 0 => return .stop
  | 1 => return .falsify (← number)
  | 2 => return .choose (← number) (← bool) (← number)
  | 3 => return .both (← number) (← number) (← number)
  | _ => unknown "formula node"

def symmetry : Parser Symmetry := do
  match ← number with
  | 0 => return .given (← list 0 number)
  | 1 => return .product (← number) (← number)
  | _ => unknown "symmetry"

def step : Parser Step := do
  match ← number with
  | 0 => return .new (← number)
  | 1 => return .seen (← number) (← number) (← number)
  | _ => unknown "step"

def steps : Parser Steps := do
  let count ← length
  let offset := (← get).offset
  let mut newNodes := 0
  for _ in [:count] do
    if (← step) matches .new _ then newNodes := newNodes + 1
  return ⟨← read, offset, count, newNodes⟩

def part : Parser Part :=
  return ⟨← number, ← number, ← (List.range 8).foldlM (fun name _ => return 256 * name + (← byte).toUInt64) 0⟩

def entry : Parser Entry := do
  match ← number with
  | 0 => return .reply (← number) (← number)
  | 1 => return .like (← number)
  | _ => unknown "entry"

def zoneNode : Parser ZoneNode := do
  match ← number with
  | 0 => return .stop
  | 1 => return .fill (← number)
  | 2 => return .split (← number) (← number) (← number) (← number)
  | 3 => return .pair (← number) (← number) (← number)
  | 4 => return .branch (← list 24 entry)
  | _ => unknown "zone node"

def lemmaNode : Parser ZoneNode := do
  match ← number with
  | 0 => zoneNode
  | 1 => return .sum (← number) (← number)
  | 2 => return .potential (← list 0 number) (← list 0 number)
  | _ => unknown "lemma node"

def residualStep (isClocked : Bool) : Parser ResidualStep := do
  let tag ← number
  if 9 < tag ∧ !isClocked then unknown "residual step" else match tag with
  | 0 => return .keep
  | 1 => return .seen (← number) (← pairs)
  | 2 => return .safe
  | 3 => return .move (← number)
  | 4 => return .cases (← list 0 (list 0 number)) (← pairs)
  | 5 => return .outlast ⟨← list 0 number, ← pairs, ← list 0 (list 0 number), ← list 0 number⟩
  | 6 => return .give (← list 0 number)
  | 7 => return .pairs (← pairs)
  | 8 => return .sum (← list 0 number)
  | 9 => return .potential
  | 10 => return .win
  | 11 => return .refuge (← list 0 number)
  | 12 => return .lemma (← list 0 number) (← list 0 number) (← optional number)
  | 13 => return .apart (← list 0 (list 0 number))
  | 14 => return .split (← list 0 number) (← number) (← number)
  | 15 => return .offer (← list 0 number)
  | 16 => return .answers (← list 0 number) (← list 0 number)
  | _ => unknown "residual step"

def script (isClocked : Bool) : Parser Script := do
  let size ← length
  let offset := (← get).offset
  modify fun c => { c with offset := offset + size }
  return ⟨← read, offset, offset + size, isClocked⟩

/-- A proof, with the lowest format version that has it as it is written. -/
def proof : Parser (Proof × Nat) := do
  match ← number with
  | 0 => return (.formula (← list 32 formulaNode), 1)
  | 1 => return (.replay (← list 24 symmetry) (← steps), 1)
  | 2 => return (.zones (← list 40 zoneNode), 1)
  | 3 => return (.zones (← list 40 lemmaNode), 2)
  | 4 => return (.residual (← script (isClocked := false)), 2)
  | 5 => return (.parts (← list 24 symmetry) (← steps) (← list 32 part), 2)
  | 6 => return (.residual (← script (isClocked := true)), 3)
  | _ => unknown "proof"

def file : Parser Certificate := do
  for c in "avoidcert".toList do
    if (← byte) ≠ c.toNat then malformed "not a certificate"
  let version ← byte
  unless 1 ≤ version ∧ version ≤ 3 do malformed "unknown version"
  let (statement, form) ← statement
  let (proofs, versions) := (← list 136 proof).unzip
  if version ≠ versions.foldl max (max form.version statement.version) then malformed "the version is not the content's"
  let notes ← length
  if (← get).offset + notes < (← read).size then malformed "bytes follow the certificate"
  return { statement, form, proofs }

end Decode

/-- The certificate in these bytes, and the memory that is left for checking it. -/
def decode (memory : Nat) (bytes : ByteArray) : Except Failure (Certificate × Nat) :=
  if bytes.size > maxFile then throw (.limit s!"more than {maxFile} bytes")
  else match Decode.file bytes ⟨0, memory - bytes.size⟩ with
    | .ok certificate cursor => pure (certificate, cursor.room)
    | .error failure _ => throw failure

def Steps.next (steps : Steps) : Option (Step × Steps) :=
  if steps.count = 0 then none
  else match Decode.step steps.bytes ⟨steps.offset, 0⟩ with
    | .ok step cursor => some (step, { steps with offset := cursor.offset, count := steps.count - 1 })
    | .error .. => none

/-- The next step, whose lists may take this much memory, and the rest of the script. -/
def Script.next (script : Script) (room : Nat) : Check (ResidualStep × Script) :=
  if script.stop ≤ script.offset then reject "spare: a step is missing"
  else match Decode.residualStep script.isClocked script.bytes ⟨script.offset, room⟩ with
    | .ok step cursor =>
      if cursor.offset ≤ script.stop then return (step, { script with offset := cursor.offset })
      else reject "malformed: the script ends too soon"
    | .error failure _ => throw failure

end Avoidcert
