import Avoidcert.Complexity.Compiler.Machines
import Avoidcert.Complexity.Compiler.Writes
/-! Each definable number and word is written by a quick program. -/
namespace Avoidcert

theorem flatMap_ones (n : Nat) (f : Nat → Nat) :
    ((List.range n).flatMap fun i => ones (f i)) = ones (sumBelow n f) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [List.range_succ, List.flatMap_append, ih, sumBelow_succ]; simp [ones]

theorem getD_ones (n i : Nat) : (ones n).getD i false = true ↔ i < n := by grind [ones]

namespace Writes
variable {f n : Env → Nat}

theorem length (a : Source) : Writes fun e => ones (a.word e).length :=
  (each a (bit true)).congr fun _ => (flatMap_ones _ fun _ => 1).trans (by simp [sumBelow, List.map_const'])

theorem bitOf (a : Source) (same : ∀ e i, a.word (e.push i) = a.word e) (place : Writes fun e => ones (f e)) :
    Writes fun e => ones ((a.word e).getD (f e) false).toNat :=
  (place.bind (ifBit a 0 (bit true) nil)).congr fun e => by
    rw [same, show (e.push (f e)).vars 0 = f e from rfl]
    cases (a.word e).getD (f e) false <;> rfl

/-- One piece for each number below a computed bound. -/
theorem below {F : Env → Word} (bound : Writes fun e => ones (n e)) (body : Writes F) :
    Writes fun e => (List.range (n e)).flatMap fun i => F (e.push i) :=
  (bound.bind (each (.var 0) (body.rename fun | 0 => 0 | i + 1 => i + 2))).congr fun e => by
    simp only [Source.word, length_ones]
    refine congrArg (List.flatMap · _) (funext fun i => congrArg F ?_)
    exact congrArg (Env.mk _ _) (funext fun | 0 | _ + 1 => rfl)

end Writes

theorem Definable.writes {f : Env → Nat} (h : Definable f) : Writes fun e => ones (f e) := by
  induction h with
  | const c =>
    induction c with
    | zero => exact .nil
    | succ c ih => exact (Writes.bit true).append ih
  | top => exact (Writes.length (.var 0)).congr (by simp [Source.word, Env.top])
  | rename _ to ih => exact ih.rename to
  | inputLength => exact .length .input
  | inputBit _ ih => exact .bitOf .input (fun _ _ => rfl) ih
  | pathBit _ ih => exact .bitOf .path (fun _ _ => rfl) ih
  | add _ _ ihf ihg => exact (ihf.append ihg).congr (by simp [ones])
  | sum _ _ ihn ihf => exact (ihn.below ihf).congr fun _ => flatMap_ones ..
  | @sub f g _ _ ihf ihg =>
    -- One for each number below `f` that is not below `g`.
    refine (ihg.bind ((ihf.rename (· + 1)).below (.ifBit (.var 1) 0 .nil (.bit true)))).congr fun e => ?_
    show ((List.range (f e)).flatMap fun i => if (ones (g e)).getD i false then [] else [true]) = _
    simp only [getD_ones]
    induction f e with
    | zero => simp [ones]
    | succ n ih =>
      rw [List.range_succ, List.flatMap_append, ih, List.flatMap_singleton]
      split
      · simp [ones]; omega
      · rw [Nat.succ_sub (by omega)]; exact List.replicate_succ'.symm

theorem Writes.tabulate {n : Env → Nat} {P : Env → Nat → Prop} (length : Definable n)
    (bits : Testable fun e => P e.pop e.top) : Writes fun e => tabulate (n e) (P e) := by
  classical
  refine (length.writes.below (bits.writes.bind ((Definable.const 0).writes.bind
    (.ifBit (.var 1) 0 (.bit true) (.bit false))))).congr fun e => ?_
  rw [Avoidcert.tabulate, List.map_eq_flatMap]
  refine congrArg (List.flatMap · _) (funext fun i => ?_)
  show (if (ones (if P e i then 1 else 0)).getD 0 false then [true] else [false]) = _
  by_cases h : P e i <;> simp [h, ones]

theorem Writes.input : Writes (·.input) :=
  (tabulate (P := fun e i => e.input.getD i false) .inputLength (by definable)).congr (tabulate_getD ·.input)

/-- The input, the path, and a flag. -/
def Stacks.of (input path flag : Word) : Stacks
  | 0 => input
  | 1 => path
  | 2 => flag
  | _ => []

section
variable {x p f w : Word}
theorem Stacks.set_input : (Stacks.of x p f).set 0 w = .of w p f := funext fun | 0 | 1 | 2 | _ + 3 => rfl
theorem Stacks.set_path : (Stacks.of x p f).set 1 w = .of x w f := funext fun | 0 | 1 | 2 | _ + 3 => rfl
theorem Stacks.set_flag : (Stacks.of x p f).set 2 w = .of x p w := funext fun | 0 | 1 | 2 | _ + 3 => rfl
end

/-- A word that depends on the input and the path replaces one of the three. It is written to stack 4 and copied
back, while the empty stack 3 stands for every variable. -/
theorem Writes.assign {F : Env → Word} (h : Writes F) {ι : Type} [Sized ι] {x path flag : ι → Word}
    (r : Nat) (lt : r < 3) (smallInput : Small fun g => (x g).length)
    (smallPath : Small fun g => (path g).length) (smallFlag : Small fun g => (flag g).length) :
    (Small fun g => (F ⟨x g, path g, fun _ => 0⟩).length) ∧ Quick (fun g => .of (x g) (path g) (flag g))
      fun g => (Stacks.of (x g) (path g) (flag g)).set r (F ⟨x g, path g, fun _ => 0⟩) := by
  have empty (g) : ∀ q, 3 ≤ q → Stacks.of (x g) (path g) (flag g) q = [] := fun | _ + 3, _ => rfl
  have stores : Stores 5 4 (fun g => .of (x g) (path g) (flag g)) fun g => ⟨x g, path g, fun _ => 0⟩ :=
    ⟨fun | 0 => smallInput | 1 => smallPath | 2 => smallFlag | _ + 3 => .const 0,
      fun g q _ => empty g q (by omega), by omega,
      fun | .input => ⟨0, by omega, by omega, fun _ => rfl⟩ | .path => ⟨1, by omega, by omega, fun _ => rfl⟩
          | .var _ => ⟨3, by omega, by omega, fun _ => rfl⟩⟩
  have ⟨small, write⟩ := h stores
  have written := stores.append small
  refine ⟨small, ?_⟩
  generalize hw : (fun g => F ⟨x g, path g, fun _ => 0⟩) = w
  simp only [show ∀ g, F ⟨x g, path g, fun _ => 0⟩ = w g from congrFun hw] at write written ⊢
  generalize hs : (fun g => Stacks.of (x g) (path g) (flag g)) = s
  simp only [show ∀ g, Stacks.of (x g) (path g) (flag g) = s g from congrFun hs] at write written empty ⊢
  have cleared : Stores 5 r (fun g => ((s g).set 4 (s g 4 ++ w g)).set r []) fun g => ⟨w g, [], fun _ => 0⟩ :=
    ⟨Small.set written.small (.const 0) r, by grind [Stacks.set], by omega,
      fun | .input => ⟨4, by grind [Stacks.set, Source.word]⟩
          | .path | .var _ => ⟨3, by simp only [Source.word, ones, List.replicate]; grind [Stacks.set]⟩⟩
  have ⟨smallCopy, copy⟩ := Writes.input cleared
  exact (((write.trans (.clear r (written.small r))).trans copy).trans
    (.clear 4 ((cleared.append smallCopy).small 4))).congr (by grind [Stacks.set])

theorem Stacks.marks_of (w : Word) : (Stacks.of w [] []).marks = Program.wordMarks w := by
  refine (Stacks.eq_marks fun i r b => ?_).symm
  rcases r with _ | _ | _ | r <;> cases b <;> simp [Program.wordMarks, Stacks.of] <;> omega

end Avoidcert
