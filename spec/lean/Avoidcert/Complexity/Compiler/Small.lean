/-! Quantities that are at most a polynomial in the length of the input. -/
namespace Avoidcert

/-- A type of cases, such as inputs, or inputs together with a round of a loop. Each has its input's length. -/
class Sized (ι : Type) where
  size : ι → Nat

instance : Sized (List Bool) := ⟨List.length⟩

instance {ι : Type} [Sized ι] {more : ι → Type} : Sized (Sigma more) := ⟨fun x => Sized.size x.1⟩

variable {ι : Type} [Sized ι]

def power (k : Nat) (g : ι) : Nat := (Sized.size g + 2) ^ k

def Small (f : ι → Nat) : Prop := ∃ k, ∀ g, f g ≤ power k g

namespace Small
variable {a b : ι → Nat}

theorem of_power (k : Nat) : Small (power k : ι → Nat) := ⟨k, fun _ => Nat.le_refl _⟩

theorem le (h : Small a) (le : ∀ g, b g ≤ a g) : Small b := h.imp fun _ h g => Nat.le_trans (le g) (h g)

theorem const (c : Nat) : Small fun _ : ι => c :=
  ⟨c, fun _ => Nat.le_trans (Nat.le_of_lt Nat.lt_two_pow_self) (Nat.pow_le_pow_left (by omega) _)⟩

theorem size : Small (Sized.size : ι → Nat) := ⟨1, fun _ => by simp [power]⟩

theorem mul : Small a → Small b → Small fun g => a g * b g
  | ⟨j, ha⟩, ⟨k, hb⟩ => ⟨j + k, fun g => by rw [power, Nat.pow_add]; exact Nat.mul_le_mul (ha g) (hb g)⟩

theorem add : Small a → Small b → Small fun g => a g + b g
  | ⟨j, ha⟩, ⟨k, hb⟩ => ((const 2).mul (of_power (j + k))).le fun g => by
    have grows {i} (le : i ≤ j + k) : power i g ≤ power (j + k) g := Nat.pow_le_pow_right (by omega) le
    have := @grows j (by omega); have := @grows k (by omega); have := ha g; have := hb g
    omega

theorem fst {more : ι → Type} (h : Small a) : Small fun x : Sigma more => a x.1 := h.imp fun _ h x => h x.1

end Small
end Avoidcert
