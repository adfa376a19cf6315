import Avoidcert.Complexity.Iterate
/-! A game tree of definable depth, turns and leaves is evaluated in polynomial space, by keeping only one leaf. -/
namespace Avoidcert

open Classical in
/-- The chooser wins when this many more bits are added to the path. She chooses bit number `i` if `mine i`,
her opponent chooses the others, and `won` judges the whole path. -/
def WinsTree (mine : Nat → Prop) (won : Word → Prop) : Nat → Word → Prop
  | 0, path => won path
  | left + 1, path =>
    if mine path.length then ∃ b, WinsTree mine won left (path ++ [b]) else ∀ b, WinsTree mine won left (path ++ [b])

namespace Search
variable (depth : Nat) (mine : Nat → Prop) (won : Word → Prop)

/-- Whoever chose bit `j` has lost at this leaf, and has not yet tried `true`. -/
def Untried (leaf : Word) (j : Nat) : Prop := ¬leaf.getD j false = true ∧ ¬(mine j ↔ won leaf)

def More (leaf : Word) : Prop := ∃ j < depth, Untried mine won leaf j

/-- The next leaf changes the last such bit to `true`, and has zeros after it. -/
def NextBit (leaf : Word) (i : Nat) : Prop :=
  ∃ j < depth, Untried mine won leaf j ∧ (∀ k < depth, Untried mine won leaf k → k ≤ j) ∧
    (i < j ∧ leaf.getD i false = true ∨ i = j)

/-- The first leaf below a path. -/
noncomputable def leftmost (path : Word) : Word := tabulate depth (path.getD · false)

theorem getD_snoc (path : Word) (b : Bool) (i : Nat) :
    (path ++ [b]).getD i false = true ↔ i < path.length ∧ path.getD i false = true ∨ i = path.length ∧ b = true := by
  grind

/-- The search of a subtree ends at one of its leaves, which has the subtree's value. -/
theorem explores (left : Nat) (path : Word) (total : path.length + left = depth) :
    ∃ leaf,
      Leads (More depth mine won) (fun p => tabulate depth (NextBit depth mine won p)) (leftmost depth path) leaf ∧
      (∀ i < path.length, leaf.getD i false = true ↔ path.getD i false = true) ∧
      (∀ j < depth, Untried mine won leaf j → j < path.length) ∧ (won leaf ↔ WinsTree mine won left path) := by
  induction left generalizing path with
  | zero =>
    rw [show leftmost depth path = path from total ▸ tabulate_getD path]
    exact ⟨path, .refl, by simp, by omega, .rfl⟩
  | succ left ih =>
    obtain ⟨first, toFirst, below, done, value⟩ := ih (path ++ [false]) (by simp; omega)
    obtain ⟨second, toSecond, below', done', value'⟩ := ih (path ++ [true]) (by simp; omega)
    clear ih
    simp only [getD_snoc, List.length_append, List.length_singleton, Nat.forall_lt_succ_right]
      at below below' done done'
    rw [show leftmost depth (path ++ [false]) = leftmost depth path from
      tabulate_congr fun i _ => by rw [getD_snoc]; clear below below' done done'; grind] at toFirst
    simp only [WinsTree, Bool.exists_bool, Bool.forall_bool, ← value, ← value']
    clear value value'
    by_cases untried : Untried mine won first path.length
    · have next : tabulate depth (NextBit depth mine won first) = leftmost depth (path ++ [true]) :=
        tabulate_congr fun i _ => by
          rw [getD_snoc]
          refine ⟨fun ⟨j, lt, last, most, bit⟩ => ?_, fun bit => ⟨_, by omega, untried, fun k lt h => ?_, ?_⟩⟩
          · obtain rfl : j = path.length := by have := done j lt last; have := most _ (by omega) untried; omega
            exact bit.imp (fun h => (below.1 i h.1).1 h.2 |>.resolve_right (by simp)) (⟨·, rfl⟩)
          · exact Nat.le_of_lt_succ (done k lt h)
          · exact bit.imp (fun h => ⟨h.1, (below.1 i h.1).2 (.inl h)⟩) (·.1)
      refine ⟨second, toFirst.trans (.step ⟨_, by omega, untried⟩ (next ▸ toSecond)),
        fun i lt => by simpa [lt, Nat.ne_of_lt lt] using below'.1 i lt, fun j lt h => ?_, ?_⟩
      · exact Nat.lt_of_le_of_ne (Nat.le_of_lt_succ (done' j lt h)) fun same => h.1 (same ▸ below'.2.2 (by simp))
      · have := untried.2; split <;> simp_all
    · refine ⟨first, toFirst, fun i lt => by simpa [lt] using below.1 i lt, fun j lt h => ?_, ?_⟩
      · exact Nat.lt_of_le_of_ne (Nat.le_of_lt_succ (done j lt h)) fun same => untried (same ▸ h)
      · have settled : mine path.length ↔ won first :=
          Classical.byContradiction fun lost => untried ⟨by simpa using below.2, lost⟩
        clear below below' done done' toFirst toSecond; grind

end Search

theorem inPSPACE_tree {depth : Word → Nat} {mine : Word → Nat → Prop} {won : Word → Word → Prop}
    (hd : Definable fun e => depth e.input) (hm : ∀ {i}, Definable i → Testable fun e => mine e.input (i e))
    (hw : Testable fun e => won e.input e.path) : InPSPACE fun x => WinsTree (mine x) (won x) (depth x) [] := by
  refine inPSPACE_iterate (bit := fun x => Search.NextBit (depth x) (mine x) (won x))
    (more := fun x => Search.More (depth x) (mine x) (won x)) hd ?_ ?_ hw fun x => ?_
  · unfold Search.NextBit Search.Untried; definable
  · unfold Search.More Search.Untried; definable
  · obtain ⟨leaf, leads, -, done, value⟩ := Search.explores (depth x) (mine x) (won x) (depth x) [] (Nat.zero_add _)
    exact ⟨leaf, by simpa [Search.leftmost] using leads,
      fun ⟨j, lt, untried⟩ => Nat.not_lt_zero _ (done j lt untried), value⟩

theorem inPSPACE_const (answer : Prop) : InPSPACE fun _ => answer :=
  inPSPACE_tree (depth := fun _ => 0) (mine := fun _ _ => True) (won := fun _ _ => answer)
    (.const 0) (fun _ => .const _) (.const _)

end Avoidcert
