/-! Turing machines with one tape, polynomial time, and PSPACE. No verdict's meaning depends on them. -/
namespace Avoidcert

abbrev Word := List Bool

inductive HeadMove | left | stay | right

def HeadMove.offset : HeadMove → Int
  | left => -1
  | stay => 0
  | right => 1

/-- A deterministic machine with finitely many states and symbols. It starts in state 0.
The symbol 0 is the blank, and 1 and 2 are the bits `false` and `true`. -/
structure Machine where
  otherStates : Nat
  otherSymbols : Nat
  /-- The next state, the symbol to write and the move, or nothing if the machine halts. -/
  rule : Fin (otherStates + 1) → Fin (otherSymbols + 3) →
    Option (Fin (otherStates + 1) × Fin (otherSymbols + 3) × HeadMove)

namespace Machine
variable (M : Machine)

structure Config where
  state : Fin (M.otherStates + 1)
  head : Int
  tape : Int → Fin (M.otherSymbols + 3)

/-- The tape that has this word from cell 0 on, and blanks elsewhere. -/
def written (w : Word) (i : Int) : Fin (M.otherSymbols + 3) :=
  if i < 0 then 0 else match w[i.toNat]? with
    | none => 0
    | some false => 1
    | some true => 2

/-- A machine that has halted stays as it is. -/
def step (c : M.Config) : M.Config :=
  match M.rule c.state (c.tape c.head) with
  | none => c
  | some (state, symbol, move) =>
    { state, head := c.head + move.offset, tape := fun i => if i = c.head then symbol else c.tape i }

def run (input : Word) (time : Nat) : M.Config :=
  time.repeat M.step { state := 0, head := 0, tape := M.written input }

def Halted (c : M.Config) : Prop := M.rule c.state (c.tape c.head) = none

/-- By this time the machine has halted at cell 0, with just the output on its tape. -/
def Outputs (input output : Word) (time : Nat) : Prop :=
  let c := M.run input time
  M.Halted c ∧ c.head = 0 ∧ c.tape = M.written output

/-- By this time the machine has halted, and it is on the bit `true` exactly if the answer is yes. -/
def Answers (input : Word) (yes : Prop) (time : Nat) : Prop :=
  let c := M.run input time
  M.Halted c ∧ (c.tape c.head = 2 ↔ yes)

end Machine

/-- One machine computes `f` in polynomial time. Each polynomial in n is at most some power of n + 2. -/
def PolyTime (f : Word → Word) : Prop :=
  ∃ (M : Machine) (k : Nat), ∀ x, M.Outputs x (f x) ((x.length + 2) ^ k)

/-- One machine decides `L`, and its head stays within a polynomial distance of cell 0. -/
def InPSPACE (L : Word → Prop) : Prop :=
  ∃ (M : Machine) (k : Nat), ∀ x,
    (∃ time, M.Answers x (L x) time) ∧ ∀ time, (M.run x time).head.natAbs ≤ (x.length + 2) ^ k

/-- `L` is in PSPACE, and all of PSPACE reduces to it in polynomial time. Every output of the reductions has
the `shape`, so `L` is hard even on the words of that shape. -/
def PSPACEComplete (L : Word → Prop) (shape : Word → Prop := fun _ => True) : Prop :=
  InPSPACE L ∧ ∀ K, InPSPACE K → ∃ f, PolyTime f ∧ ∀ x, shape (f x) ∧ (K x ↔ L (f x))

end Avoidcert
