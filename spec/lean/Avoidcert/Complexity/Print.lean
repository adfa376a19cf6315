import Avoidcert.Complexity.Compiler.Compile
/-! A word with a definable length and definable bits is computed in polynomial time. -/
namespace Avoidcert

theorem polyTime_tabulate {length : Word → Nat} {bit : Word → Nat → Prop} (hl : Definable fun e => length e.input)
    (hb : Testable fun e => bit e.input e.top) : PolyTime fun x => tabulate (length x) (bit x) := by
  obtain ⟨p, k, does⟩ := ((Writes.tabulate (P := fun e => bit e.input) hl hb).assign
    (x := fun x : Word => x) (path := fun _ => []) (flag := fun _ => []) 0 (by omega) .size (.const 0) (.const 0)).2
  refine ⟨p.machine, k, fun x => (Program.outputs (W := power k x) ?_).1⟩
  have := does x _ (Nat.le_refl _)
  simp only [Stacks.set_input] at this
  rwa [← Stacks.marks_of, ← Stacks.marks_of]

end Avoidcert
