import Avoidcert.Complexity.Compiler.Compile
/-! Rewriting a word of definable length by a definable rule, for as long as it takes, needs polynomial space. -/
namespace Avoidcert

/-- The rule `next` leads from one word to the other, and is applied only to words that ask for `more`. -/
inductive Leads (more : Word → Prop) (next : Word → Word) : Word → Word → Prop
  | refl {p} : Leads more next p p
  | step {p q} : more p → Leads more next (next p) q → Leads more next p q

theorem Leads.trans {more next p q r} (first : Leads more next p q) (second : Leads more next q r) :
    Leads more next p r := by
  induction first with
  | refl => exact second
  | step more _ ih => exact .step more (ih second)

/-- The machine starts from zeros. It keeps the word on stack 1, and on stack 2 a flag that asks for more. -/
theorem inPSPACE_iterate {length : Word → Nat} {bit : Word → Word → Nat → Prop} {more answer : Word → Word → Prop}
    {L : Word → Prop} (hl : Definable fun e => length e.input) (hb : Testable fun e => bit e.input e.path e.top)
    (hm : Testable fun e => more e.input e.path) (ha : Testable fun e => answer e.input e.path)
    (ends : ∀ x, ∃ last,
      Leads (more x) (fun p => tabulate (length x) (bit x p)) (tabulate (length x) fun _ => False) last ∧
      ¬more x last ∧ (answer x last ↔ L x)) : InPSPACE L := by
  classical
  let flag (x p : Word) := ones (if more x p then 1 else 0)
  let state (x p : Word) := Stacks.of x p (flag x p)
  have brief {ι : Type} [Sized ι] (P : ι → Prop) : Small fun g => (ones (if P g then 1 else 0)).length :=
    (Small.const 1).le (by grind [length_ones])
  have ⟨small, zeros⟩ := (Writes.tabulate (P := fun _ _ => False) hl (.const _)).assign
    (x := fun x : Word => x) (path := fun _ => []) (flag := fun _ => []) 1 (by omega) .size (.const 0) (.const 0)
  simp only [Stacks.set_path] at zeros
  obtain ⟨start, i, starts⟩ := zeros.trans (Writes.assign hm.writes 2 (by omega) .size small (.const 0)).2
  -- The cases of the loop: an input, with any word of the right length.
  have input : Small fun g : (x : Word) × {p : Word // p.length = length x} => g.1.length := Small.size.fst
  have path : Small fun g : (x : Word) × {p : Word // p.length = length x} => g.2.val.length :=
    small.fst.le fun g => by simp [g.2.property]
  have ⟨smallNext, rewrite⟩ := (Writes.tabulate (P := fun e => bit e.input e.path) hl hb).assign 1 (by omega) input path
    (brief fun g => more g.1 g.2)
  simp only [Stacks.set_path] at rewrite
  obtain ⟨body, j, round⟩ := rewrite.trans (Writes.assign hm.writes 2 (by omega) input smallNext (brief _)).2
  have answers := (Writes.assign ha.writes 0 (by omega) input path (flag := fun _ => []) (.const 0)).2
  simp only [Stacks.set_input] at answers
  obtain ⟨finish, k, finishes⟩ := answers.trans (.clear 1 path)
  simp only [Stacks.set_path, Stacks.set_flag] at starts round finishes
  obtain ⟨l, room⟩ := ((Small.of_power (ι := Word) i).add (.of_power j)).add (.of_power k)
  refine ⟨(start ++ .loop (Program.used 2) body ++ finish).machine, l, fun x => ?_⟩
  obtain ⟨last, leads, stops, right⟩ := ends x
  have room : power i x + power j x + power k x ≤ power l x := room x
  have loop {p} (way : Leads (more x) (fun p => tabulate (length x) (bit x p)) p last) (fits : p.length = length x) :
      last.length = length x ∧
      ∃ time, Does (power l x) (.loop (Program.used 2) body) (state x p) time (.of x last []) := by
    have test (p) : Program.used 2 ((state x p).marks 0) = decide (more x p) := by
      by_cases h : more x p <;> simp [Program.used_marks, state, flag, Stacks.of, h]
    clear leads
    induction way with
    | @refl p =>
      rw [show Stacks.of x p [] = state x p by simp [state, flag, stops, ones]]
      exact ⟨fits, 1, .stop (Nat.zero_le _) (by simp [test, stops])⟩
    | @step p _ asks _ ih =>
      obtain ⟨fitsLast, time, later⟩ := ih stops right (by simp)
      exact ⟨fitsLast, _, .again (Nat.zero_le _) (by simp [test, asks])
        (round ⟨x, p, fits⟩ _ (show power j x ≤ _ by omega)) later⟩
  obtain ⟨fits, time, loops⟩ := loop leads (by simp)
  have runs := ((starts x (power l x) (by omega)).seq loops).seq
    (finishes ⟨x, last, fits⟩ _ (show power k x ≤ _ by omega))
  simp only [Stacks.marks_of] at runs
  obtain ⟨⟨halted, head, tape⟩, near⟩ := Program.outputs runs
  refine ⟨⟨_, halted, ?_⟩, near⟩
  rw [head, tape, ← right]
  by_cases yes : answer x last <;> simp [yes, ones, Machine.written, Fin.ext_iff]

end Avoidcert
