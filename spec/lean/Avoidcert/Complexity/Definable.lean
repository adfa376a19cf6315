import Avoidcert.Meaning.Complexity
/-!
A small language of arithmetic on the bits of two words, with bounded sums and bounded quantifiers.
`Compiler/` turns it into machines, so the other proofs never speak of a tape. The tactic `definable`
shows that an ordinary Lean expression lies in the language.
-/
namespace Avoidcert

/-- What an expression may read: the machine's input, a word that the machine works on, and bound variables. -/
structure Env where
  input : Word
  path : Word
  vars : Nat → Nat

abbrev Env.rename (e : Env) (to : Nat → Nat) : Env := ⟨e.input, e.path, fun i => e.vars (to i)⟩

/-- The variable that was bound last. -/
def Env.top (e : Env) : Nat := e.vars 0

/-- Forget that variable. Tactics see through this to `input` and `path`. -/
abbrev Env.pop (e : Env) : Env := e.rename (· + 1)

def sumBelow (n : Nat) (f : Nat → Nat) : Nat := ((List.range n).map f).sum

inductive Definable : (Env → Nat) → Prop
  | const (c) : Definable fun _ => c
  | top : Definable fun e => e.top
  | rename {f} : Definable f → ∀ to, Definable fun e => f (e.rename to)
  | inputLength : Definable fun e => e.input.length
  | inputBit {f} : Definable f → Definable fun e => (e.input.getD (f e) false).toNat
  | pathBit {f} : Definable f → Definable fun e => (e.path.getD (f e) false).toNat
  | add {f g} : Definable f → Definable g → Definable fun e => f e + g e
  | sub {f g} : Definable f → Definable g → Definable fun e => f e - g e
  | sum {n} {f : Env → Nat → Nat} : Definable n → Definable (fun e => f e.pop e.top) →
      Definable fun e => sumBelow (n e) (f e)

open Classical in
def Testable (P : Env → Prop) : Prop := Definable fun e => if P e then 1 else 0

@[simp] theorem sumBelow_zero (f : Nat → Nat) : sumBelow 0 f = 0 := rfl

theorem sumBelow_succ (n : Nat) (f : Nat → Nat) : sumBelow (n + 1) f = sumBelow n f + f n := by
  simp [sumBelow, List.range_succ]

theorem sumBelow_pos {n : Nat} {f : Nat → Nat} : 0 < sumBelow n f ↔ ∃ i < n, 0 < f i := by
  induction n with
  | zero => simp
  | succ n ih => rw [sumBelow_succ, Nat.exists_lt_succ_right, ← ih]; omega

theorem sumBelow_congr {n : Nat} {f g : Nat → Nat} (same : ∀ i < n, f i = g i) : sumBelow n f = sumBelow n g :=
  congrArg List.sum (List.map_congr_left (by simpa))

/-- Counting the numbers below `n` that are below `k`. -/
theorem sumBelow_lt (n k : Nat) : sumBelow n (fun i => if i < k then 1 else 0) = min n k := by
  induction n <;> grind [sumBelow_succ, sumBelow_zero]

section
variable {f g n : Env → Nat} {P Q : Env → Prop} {R : Env → Nat → Prop}

theorem Definable.congr (h : Definable f) (same : ∀ e, f e = g e) : Definable g := funext same ▸ h

theorem Definable.pop (h : Definable f) : Definable fun e => f e.pop := h.rename _

theorem Definable.mul (hf : Definable f) (hg : Definable g) : Definable fun e => f e * g e :=
  (hf.sum (f := fun e _ => g e) hg.pop).congr fun e => by simp [sumBelow, List.map_const']

namespace Testable

theorem congr (h : Testable P) (same : ∀ e, P e ↔ Q e) : Testable Q := (funext fun e => propext (same e) : P = Q) ▸ h

theorem const (p : Prop) : Testable fun _ => p := Definable.const _

theorem inputBit (hf : Definable f) : Testable fun e => e.input.getD (f e) false = true :=
  hf.inputBit.congr fun e => by grind

theorem pathBit (hf : Definable f) : Testable fun e => e.path.getD (f e) false = true :=
  hf.pathBit.congr fun e => by grind

theorem not (h : Testable P) : Testable fun e => ¬P e := ((Definable.const 1).sub h).congr fun e => by grind

theorem and (p : Testable P) (q : Testable Q) : Testable fun e => P e ∧ Q e :=
  (Definable.mul p q).congr fun e => by grind

theorem imp (p : Testable P) (q : Testable Q) : Testable fun e => P e → Q e := (p.and q.not).not.congr (by grind)

theorem or (p : Testable P) (q : Testable Q) : Testable fun e => P e ∨ Q e := (p.not.imp q).congr (by grind)

theorem iff (p : Testable P) (q : Testable Q) : Testable fun e => P e ↔ Q e :=
  ((p.imp q).and (q.imp p)).congr fun _ => iff_def.symm

theorem ite {T : Env → Prop} {_ : ∀ e, Decidable (T e)} (t : Testable T) (p : Testable P) (q : Testable Q) :
    Testable fun e => if T e then P e else Q e := ((t.and p).or (t.not.and q)).congr (by grind)

theorem le (hf : Definable f) (hg : Definable g) : Testable fun e => f e ≤ g e :=
  ((Definable.const 1).sub (hf.sub hg)).congr fun e => by grind

theorem lt (hf : Definable f) (hg : Definable g) : Testable fun e => f e < g e := .le (hf.add (.const 1)) hg

theorem eq (hf : Definable f) (hg : Definable g) : Testable fun e => f e = g e :=
  ((le hf hg).and (le hg hf)).congr fun e => by omega

theorem existsLt (hn : Definable n) (r : Testable fun e => R e.pop e.top) : Testable fun e => ∃ i < n e, R e i := by
  classical
  exact (lt (.const 0) (hn.sum (f := fun e i => if R e i then 1 else 0) r)).congr fun e => by
    rw [sumBelow_pos]; exact exists_congr fun i => by grind

theorem forallLt (hn : Definable n) (r : Testable fun e => R e.pop e.top) : Testable fun e => ∀ i < n e, R e i :=
  (existsLt (R := fun e i => ¬R e i) hn r.not).not.congr (by simp)

/-- A quantifier over a fixed list is a finite disjunction, so its cases need nothing in common. -/
theorem existsMem {α : Type} {C : Env → α → Prop} (cases : ∀ a, Testable fun e => C e a) :
    ∀ l : List α, Testable fun e => ∃ a ∈ l, C e a
  | [] => (const False).congr (by simp)
  | a :: l => ((cases a).or (existsMem cases l)).congr (by simp)

theorem existsFin {k : Nat} {C : Env → Fin k → Prop} (cases : ∀ a, Testable fun e => C e a) :
    Testable fun e => ∃ a, C e a := (existsMem cases (List.finRange k)).congr (by simp)

theorem forallFin {k : Nat} {C : Env → Fin k → Prop} (cases : ∀ a, Testable fun e => C e a) :
    Testable fun e => ∀ a, C e a := (existsFin fun a => (cases a).not).not.congr (by simp)

end Testable

namespace Definable

theorem ite {_ : ∀ e, Decidable (P e)} (p : Testable P) (hf : Definable f) (hg : Definable g) :
    Definable fun e => if P e then f e else g e := ((mul p hf).add (mul p.not hg)).congr fun e => by grind

/-- The quotient is the number of multiples that fit. -/
theorem div (hf : Definable f) (hg : Definable g) : Definable fun e => f e / g e := by
  have fits : Testable fun e => 0 < g e.pop ∧ (e.top + 1) * g e.pop ≤ f e.pop :=
    .and (.lt (.const 0) hg.pop) (.le (.mul (.add .top (.const 1)) hg.pop) hf.pop)
  refine (hf.sum (f := fun e i => if i < f e / g e then 1 else 0)
    (.ite (fits.congr fun e => ?_) (.const 1) (.const 0))).congr fun e => by
      rw [sumBelow_lt, Nat.min_eq_right (Nat.div_le_self ..)]
  rcases Nat.eq_zero_or_pos (g e.pop) with zero | pos
  · simp [zero]
  · simp [pos, ← Nat.le_div_iff_mul_le pos, Nat.lt_iff_add_one_le (m := e.top)]

theorem mod (hf : Definable f) (hg : Definable g) : Definable fun e => f e % g e :=
  (hf.sub (hg.mul (hf.div hg))).congr fun _ => (Nat.mod_def ..).symm

theorem pow (hf : Definable f) : ∀ k : Nat, Definable fun e => f e ^ k
  | 0 => .const 1
  | k + 1 => (hf.pow k).mul hf

end Definable
end

/-- `σ` renames the variables, as forgetting the latest ones does. So the tactic can reach outer ones. -/
def Shift (σ : Env → Env) : Prop := ∃ to, σ = (·.rename to)

namespace Shift
variable {σ : Env → Env}

theorem id : Shift fun e => e := ⟨fun i => i, rfl⟩

theorem pop : Shift σ → Shift fun e => (σ e).pop
  | ⟨to, same⟩ => ⟨fun i => to (i + 1), same ▸ rfl⟩

theorem definable {f : Env → Nat} (hf : Definable f) : Shift σ → Definable fun e => f (σ e)
  | ⟨to, same⟩ => same ▸ hf.rename to

theorem top (h : Shift σ) : Definable fun e => (σ e).top := h.definable .top

theorem testable {P : Env → Prop} (p : Testable P) (h : Shift σ) : Testable fun e => P (σ e) := h.definable p

/-- A definable value may take the place of the last variable, under any further ones. -/
theorem subst {R : Env → Nat → Prop} (r : Testable fun e => R e.pop e.top) {σ : Env → Env} {f : Env → Nat}
    (shift : Shift σ) (hf : Definable f) : Testable fun e => R (σ e) (f e) := by
  obtain ⟨to, rfl⟩ := shift
  have inner : Testable fun e => R (e.pop.rename to) e.top := Definable.rename r fun | 0 => 0 | i + 1 => to i + 1
  exact (Testable.existsLt (R := fun e i => i = f e ∧ R (e.rename to) i) (hf.add (.const 1))
    ((Testable.eq .top hf.pop).and inner)).congr fun _ =>
      ⟨fun ⟨_, _, same, holds⟩ => same ▸ holds, fun holds => ⟨_, Nat.lt_succ_self _, rfl, holds⟩⟩

end Shift

/-- Proves `Definable` and `Testable` goals by their syntax, so unfold definitions first. It uses hypotheses such
as `Definable f`, and rules such as `∀ {i}, Definable i → Testable fun e => P e.input (i e)`. -/
macro "definable" : tactic => `(tactic| repeat' with_reducible first
  | assumption | exact Definable.const _ | exact Testable.const _ | exact Shift.id | apply Shift.pop
  | apply Shift.top | exact Definable.inputLength
  | apply Definable.add | apply Definable.sub | apply Definable.mul | apply Definable.div | apply Definable.mod
  | apply Definable.pow | apply Definable.ite | apply Definable.sum
  | apply Testable.existsLt | apply Testable.forallLt | apply Testable.and | apply Testable.or | apply Testable.not
  | apply Testable.imp | apply Testable.iff | apply Testable.ite | apply Testable.inputBit | apply Testable.pathBit
  | apply Testable.lt | apply Testable.le | apply Testable.eq
  | (apply Testable.existsFin; intro) | (apply Testable.forallFin; intro)
  | (apply Shift.definable; assumption) | (apply Shift.testable; assumption)
  | apply_assumption -exfalso -symm)

/-- The word of `n` bits whose ones are at the places that satisfy `P`. -/
noncomputable def tabulate (n : Nat) (P : Nat → Prop) : Word := open Classical in (List.range n).map (P ·)

@[simp] theorem length_tabulate (n : Nat) (P : Nat → Prop) : (tabulate n P).length = n := by simp [tabulate]

theorem getD_tabulate {n i : Nat} {P : Nat → Prop} : (tabulate n P).getD i false = true ↔ i < n ∧ P i := by
  by_cases i < n <;> simp [tabulate, *]

theorem tabulate_congr {n : Nat} {P Q : Nat → Prop} (same : ∀ i < n, P i ↔ Q i) : tabulate n P = tabulate n Q :=
  List.map_congr_left (by simpa using same)

theorem tabulate_getD (w : Word) : tabulate w.length (w.getD · false) = w :=
  List.ext_getElem (by simp) (by simp +contextual [tabulate])

end Avoidcert
