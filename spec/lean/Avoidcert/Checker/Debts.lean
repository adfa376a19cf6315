import Avoidcert.Checker.Monad
import Avoidcert.Theory.Play
/-!
What a proof in parts leaves to other certificates. A debt shares its game with the root and keeps its position as
two masks, so the statement that it asks for is built only while it is compared.
-/
namespace Avoidcert

/-- The same game, started from this clock and these held vertices. -/
def Game.resumed (g : Game) (c : Clock) (firstHolds secondHolds : List Nat) : Game :=
  let opening := if c.opening = [] ∧ c.owed = g.turns.bias c.mover then [] else c.owed :: c.opening
  { g with firstHolds, secondHolds, turns := { g.turns with mover := c.mover, opening, limit := c.turnsLeft } }

theorem Game.resumed_clock (g : Game) (c : Clock) (first second : List Nat) :
    (g.resumed c first second).turns.start = c := by
  obtain ⟨mover, owed, opening, turnsLeft⟩ := c
  simp only [resumed, Turns.start, Turns.begin]
  split <;> cases mover <;> simp_all [Turns.bias]

/-- What can be forced from a position does not depend on where the game starts. -/
theorem Game.CanForce.of_resumed {g : Game} {start c : Clock} {first second : List Nat} {may : Restriction}
    {team : Player → Bool} {goal : Outcome → Bool} {pos : Position}
    (h : (g.resumed start first second).CanForce may team goal c pos) : g.CanForce may team goal c pos := by
  induction h with
  | ended result good => exact .ended result good
  | ours v goesOn result ours free legal onward _ ih => exact .ours v goesOn result ours free legal onward ih
  | theirs result theirs moves _ ih => exact .theirs result theirs moves ih

/-- A stake, with the statement that the prover can force it in a game. -/
structure Quest extends Stake where
  statement : Game → Statement
  canForce : ∀ g : Game, g.convention.hasOffers = false → (statement g).Holds →
    g.CanForceFromStart unrestricted (· = me) goal

def Quest.toWin (p : Player) : Quest :=
  ⟨.toWin p, fun g => .single (.game g (.win p)), fun g inTurn (h : g.Has _) => ((Game.has_win_iff inTurn).1 h).2⟩

def Quest.notToLose (p : Player) : Quest := ⟨.notToLose p, (.unbeaten · p), fun _ _ h => h.2.2⟩

structure Debt where
  name : UInt64
  quest : Quest
  /-- The game of the claim. -/
  whole : Game
  clock : Clock
  first : Nat
  second : Nat

def Debt.game (d : Debt) : Game := d.whole.resumed d.clock (members d.first) (members d.second)

/-- What the part must state. -/
def Debt.statement (d : Debt) : Statement := d.quest.statement d.game

/-- The memory of a debt on a board of `n` vertices, with its clock and its place in a list. -/
def debtBytes (n : Nat) : Nat := 160 + 2 * maskBytes n

/-- The fact `p`, given the statements of these parts. -/
structure Given (p : Prop) where
  debts : List Debt
  /-- The memory that the debts hold, beyond the decoded file. -/
  bytes : Nat
  settle : (∀ d ∈ debts, d.statement.Holds) → p

variable {p q : Prop}

def Given.nothing (h : Proved p) : Given p := ⟨[], 0, fun _ => h.down⟩

def Given.imp (given : Given p) (imp : p → q) : Given q := ⟨given.debts, given.bytes, fun all => imp (given.settle all)⟩

def Given.outright : Given p → Check (Proved p)
  | ⟨[], _, settle⟩ => return ⟨settle (List.forall_mem_nil _)⟩
  | _ => reject "part: a part is missing"

/-- Run the next check while the debts of this one are held. -/
def Given.andThen (first : Given p) (next : Check (Given q)) : Check (Given (p ∧ q)) := do
  let second ← holding first.bytes next
  return ⟨first.debts ++ second.debts, first.bytes + second.bytes, fun all =>
    (List.forall_mem_append.1 all).imp first.settle second.settle⟩

/-- The debts keep this many more bytes in use, if there are any. -/
def Given.keeping (given : Given p) (bytes : Nat) : Given p :=
  if given.debts.isEmpty then given else { given with bytes := given.bytes + bytes }

end Avoidcert
