import Avoidcert.Meaning.Complexity
/-! Runs of a machine: they split, and a halted one stays. -/
namespace Avoidcert

theorem repeat_add {α : Type} (f : α → α) (a b : Nat) (x : α) : (a + b).repeat f x = b.repeat f (a.repeat f x) := by
  induction b with
  | zero => rfl
  | succ b ih => exact congrArg f ih

theorem Machine.run_halted {M : Machine} {x : Word} {time later : Nat} (halted : M.Halted (M.run x time))
    (le : time ≤ later) : M.run x later = M.run x time := by
  induction le with
  | refl => rfl
  | step _ ih => rw [show M.run x (_ + 1) = M.step (M.run x _) from rfl, ih, Machine.step, halted]

end Avoidcert
