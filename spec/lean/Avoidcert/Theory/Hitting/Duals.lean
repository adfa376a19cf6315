import Avoidcert.Theory.Making
/-!
To hit every set of a list is to make a set of its dual. So `Makes` is also the theory of hitting, and these files
add only the rules that it lacks.
-/
namespace Avoidcert.Cover
variable {A B : Cover} {F X : Set}

/-- The sets of vertices that meet every set of `A`, which is to leave none to the other vertices. -/
def dual (A : Cover) : Cover := ⟨fun S => ¬A fun v => ¬S v, fun h _ has => h (A.upward has (by grind))⟩

theorem dual_le (le : A ≤ B) : B.dual ≤ A.dual := fun _ => mt (le _)

theorem dual_block (A : Cover) (W : Set) : (A.block W).dual = A.dual.claim W :=
  ext fun _ => not_congr (A.congr (by simp))

theorem dual_claim (A : Cover) (W : Set) : (A.claim W).dual = A.dual.block W :=
  ext fun _ => not_congr (A.congr (by grind))

theorem Complete.dual (h : A.Complete) : A.dual.Empty := fun _ hit => hit (A.upward h nofun)

theorem Within.dual (h : A.Within F) : A.dual.Within F := fun _ hit has => hit (A.upward (h _ has) (by grind))

theorem Yields.dual {x y : Nat} (h : A.Yields x y) : A.dual.Yields x y := fun S T hit keeps sub has => by
  have sub' (v) := swap_swap x y v ▸ sub (swap x y v)
  refine hit (h (fun v => ¬S (swap x y v)) _ (A.upward has fun v => mt (sub' v)) ?_ fun _ => id)
  grind [swap]

/-- To hit the sets on each side of `X` is to hit them all, if each has inside it one that is on one side. -/
theorem dual_of_sides {outside : Set} (apart : ∀ v, outside v → ¬X v)
    (sides : ∀ S, A S → A (fun v => S v ∧ X v) ∨ A fun v => S v ∧ ¬X v) (S T : Set)
    (inside : A.dual.claim outside S) (rest : A.dual.claim X T) : A.dual fun v => S v ∧ X v ∨ T v ∧ ¬X v :=
  fun has => (sides _ has).elim (fun has => inside (A.upward has (by grind))) fun has => rest (A.upward has (by grind))

end Avoidcert.Cover
