/-! A few numbers below `n` as the digits of one, so that a single bounded quantifier ranges over all of them. -/
namespace Avoidcert

def digit (n code place : Nat) : Nat := code / n ^ place % n

theorem exists_digits {n : Nat} (places : Nat) (f : Nat → Nat) (bounded : ∀ x < places, f x < n) :
    ∃ code < n ^ places, ∀ x < places, digit n code x = f x := by
  induction places generalizing f with
  | zero => exact ⟨0, Nat.one_pos, nofun⟩
  | succ places ih =>
    obtain ⟨lowest, higher⟩ := Nat.forall_lt_succ_left.1 bounded
    obtain ⟨code, lt, digits⟩ := ih _ higher
    have shift : (n * code + f 0) / n = code := by rw [Nat.mul_add_div (by omega), Nat.div_eq_of_lt lowest, Nat.add_zero]
    refine ⟨n * code + f 0, Nat.lt_mul_of_div_lt (by rwa [shift]) (by omega), Nat.forall_lt_succ_left.2 ⟨?_, fun x lt => ?_⟩⟩
    · simp [digit, Nat.mod_eq_of_lt lowest]
    · rw [← digits x lt, digit, Nat.pow_succ', ← Nat.div_div_eq_div_mul, shift, digit]

end Avoidcert
