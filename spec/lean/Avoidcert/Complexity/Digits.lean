/-! Several numbers packed into one: a row and a column, or the digits in some base. -/
namespace Avoidcert

theorem div_mod_of_lt {n v : Nat} (j : Nat) (lt : v < n) : (j * n + v) / n = j ∧ (j * n + v) % n = v := by
  rw [Nat.mul_comm, Nat.mul_add_div (by omega), Nat.div_eq_of_lt lt, Nat.mul_add_mod, Nat.mod_eq_of_lt lt]
  exact ⟨rfl, rfl⟩

theorem entry_lt {n m j v : Nat} (row : j < m) (column : v < n) : j * n + v < m * n := by
  have := Nat.mul_le_mul_right n row
  rw [Nat.succ_mul] at this; omega

def digit (n code place : Nat) : Nat := code / n ^ place % n

/-- So one bounded quantifier ranges over all maps from a fixed set. -/
theorem exists_digits {n : Nat} (places : Nat) (f : Nat → Nat) (bounded : ∀ x < places, f x < n) :
    ∃ code < n ^ places, ∀ x < places, digit n code x = f x := by
  induction places generalizing f with
  | zero => exact ⟨0, Nat.one_pos, nofun⟩
  | succ places ih =>
    obtain ⟨lowest, higher⟩ := Nat.forall_lt_succ_left.1 bounded
    obtain ⟨code, lt, digits⟩ := ih _ higher
    have ⟨shift, last⟩ := div_mod_of_lt code lowest
    refine ⟨code * n + f 0, entry_lt lt lowest, Nat.forall_lt_succ_left.2 ⟨?_, fun x lt => ?_⟩⟩
    · rwa [digit, Nat.pow_zero, Nat.div_one]
    · rw [← digits x lt, digit, Nat.pow_succ', ← Nat.div_div_eq_div_mul, shift, digit]

end Avoidcert
