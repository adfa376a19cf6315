import Avoidcert.Complexity.Compiler.Small
import Avoidcert.Complexity.Compiler.Stacks
/-! What programs do to stacks in polynomial time. These rules hide the programs, and the counting of steps. -/
namespace Avoidcert
variable {ι : Type} [Sized ι]

/-- One program takes the stacks `s g` to `t g`, for every case `g`, in polynomial time and space. -/
def Quick (s t : ι → Stacks) : Prop := ∃ p k, ∀ g W, power k g ≤ W → Does W p (s g) (power k g) (t g)

def ones (n : Nat) : Word := List.replicate n true

@[simp] theorem length_ones (n : Nat) : (ones n).length = n := List.length_replicate

namespace Quick
variable {s t u : ι → Stacks} {r : Nat}

theorem of {p : Program} {time : ι → Nat} (small : Small time)
    (does : ∀ g W, time g ≤ W → Does W p (s g) (time g) (t g)) : Quick s t :=
  ⟨p, small.imp fun _ le g W room => (does g W (Nat.le_trans (le g) room)).slack (le g)⟩

theorem congr (h : Quick s t) (same : ∀ g r, t g r = u g r) : Quick s u := funext (fun g => funext (same g)) ▸ h

theorem refl : Quick s s :=
  of (p := .move .stay) (.const 1) fun _ _ _ => .step .stay (Nat.zero_le _) rfl

theorem trans : Quick s t → Quick t u → Quick s u
  | ⟨_, j, first⟩, ⟨_, k, second⟩ =>
    of ((Small.of_power j).add (.of_power k)) fun g W _ => (first g W (by omega)).seq (second g W (by omega))

theorem push (b : Bool) (small : Small fun g => (s g r).length) : Quick s fun g => (s g).set r (s g r ++ [b]) :=
  of ((Small.const 6).mul (small.add (.const 1))) fun _ _ _ => Program.push_does b (by omega) (by omega)

theorem clear (r : Nat) (small : Small fun g => (s g r).length) : Quick s fun g => (s g).set r [] :=
  of ((Small.const 7).mul (small.add (.const 1))) fun _ _ _ => Program.clear_does (by omega) (by omega)

theorem ifBit (a b : Nat) (small : Small fun g => (s g b).length) : Quick s t → Quick s u →
    Quick s fun g => if (s g a).getD (s g b).length false then t g else u g
  | ⟨p, j, yes⟩, ⟨q, k, no⟩ =>
    of (p := .ifBit a b p q) (((Small.const 6).mul (small.add (.const 1))).add ((Small.of_power j).add (.of_power k)))
      fun g W _ => Program.ifBit_does (by omega) (by omega) <| by
        split
        · exact (yes g W (by omega)).slack (by omega)
        · exact (no g W (by omega)).slack (by omega)

/-- A case, and a round of its loop. -/
abbrev Round (rounds : ι → Nat) : Type := (g : ι) × Fin (rounds g)

theorem loop (limit counter : Nat) {rounds : ι → Nat} (s : ι → Nat → Stacks) (small : Small rounds)
    (fixed : ∀ g i, (s g i limit).length = rounds g) (counts : ∀ g i, (s g i counter).length = i)
    (body : Quick (fun x : Round rounds => s x.1 x.2) fun x => s x.1 (x.2 + 1)) :
    Quick (fun g => s g 0) fun g => s g (rounds g) := by
  obtain ⟨p, k, each⟩ := body
  have n := small.add (.const 1)
  have time := (small.mul ((((Small.const 5).mul n).add (.of_power k)).add (.const 1))).add ((Small.const 6).mul n)
  refine of (time.add (.of_power k)) fun g W _ => .slack (Program.whileShorter_does (s g) (Nat.lt_add_one _)
    (by omega) (fixed g) (counts g) (body := p) (time := power k g) fun i lt => ?_) (by omega)
  exact each ⟨g, i, lt⟩ W (show power k g ≤ W by omega)

end Quick
end Avoidcert
