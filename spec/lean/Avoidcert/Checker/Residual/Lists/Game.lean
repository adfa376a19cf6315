import Avoidcert.Checker.Residual.Lists.Covering
/-!
The games of hitting and of offers. Each of two sides has a list of sets to hit. With offers, our side is Waiter, since
her vertices drop Client's sets and his shrink them. Theirs is then empty, and the clock's turns are rounds.
-/
namespace Avoidcert.Residual.Lists

structure Game (α : Type) [Packing α] where
  clock : Clock
  free : Nat
  ours : Array α
  theirs : Array α
  /-- The memory of the sets that have been made since the game was last kept. It shares the others. -/
  unshared : Nat
  inFree : AllIn ours (bits free) ∧ AllIn theirs (bits free)

namespace Game
variable {α : Type} [Packing α] (g : Game α)

abbrev Is (P : Property) : Prop := P g.clock (bits g.free) (cover g.ours) (cover g.theirs)

theorem within : (cover g.ours).Within (bits g.free) ∧ (cover g.theirs).Within (bits g.free) :=
  g.inFree.imp (·.within) (·.within)

/-- The steps of one pass over it. -/
@[inline] def cost : Nat := Packing.cost g.ours + Packing.cost g.theirs + 2 * stepsOn g.free

@[inline] def checkFree (l : List Nat) : Work (Proved (l.Nodup ∧ ∀ v ∈ l, g.free.testBit v)) := checkFreeIn g.free l

@[inline] def region (l : List Nat) : Region := regionIn g.free l

@[simp] theorem bits_region (l : List Nat) : bits (g.region l).mask = (· ∈ l) := set_ext (by simp [bits, region])

/-- Our side takes `we`, and the other takes `they`. -/
@[specialize] def take (we they : Region) (clock : Clock) : Game α where
  clock
  free := minus g.free (we.mask ||| they.mask)
  ours := remaining g.ours we they
  theirs := remaining g.theirs they we
  unshared :=
    g.unshared + Packing.bytes (sift g.ours (Packing.meets · they)) + Packing.bytes (sift g.theirs (Packing.meets · we))
  inFree := g.inFree.imp (·.remaining (by grind)) (·.remaining (by grind))

@[specialize] def exchanged (swap : Nat × Nat) : Game α :=
  { g with
    free := swapIn (bit swap.1 ||| bit swap.2) g.free
    ours := Lists.exchanged g.ours swap.1 swap.2
    theirs := Lists.exchanged g.theirs swap.1 swap.2
    inFree := g.inFree.imp (·.exchanged _ _) (·.exchanged _ _) }

theorem is_exchanged {P : Property} {a b : Nat}
    (h : P g.clock (fun v => g.free.testBit (swap a b v)) ((cover g.ours).exchange a b)
      ((cover g.theirs).exchange a b)) :
    (g.exchanged (a, b)).Is P := by
  unfold Is bits
  simpa only [exchanged, cover_exchanged, testBit_swapIn] using h

/-- The same game, with no spare room in its arrays. -/
@[inline] def trimmed : {same : Game α // same = g} :=
  ⟨{ g with ours := g.ours.extract, theirs := g.theirs.extract, inFree := by simpa using g.inFree }, by simp⟩

/-- The same game, once the memory of its sets is counted elsewhere. -/
@[inline] def shared : Game α := { g with unshared := 0 }

/-- Its memory on a board of `n` vertices. Its arrays may have room for the sets of the game that it came from. -/
@[inline] def bytes (n : Nat) : Nat := 224 + maskBytes n + 16 * (g.ours.size + g.theirs.size) + g.unshared

/-- The memory of a trimmed game, and of its number. -/
@[specialize] def keptBytes (n : Nat) : Nat :=
  184 + maskBytes n + 9 * (g.ours.size + g.theirs.size) + min g.unshared (Packing.bytes g.ours + Packing.bytes g.theirs)

end Game
end Avoidcert.Residual.Lists
