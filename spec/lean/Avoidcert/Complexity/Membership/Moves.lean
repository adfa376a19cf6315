import Avoidcert.Complexity.Digits
import Avoidcert.Complexity.Tree
import Avoidcert.Theory.Alternating
/-! A game whose moves are numbers up to `n`, as a binary tree. Move `t` counts the ones in block `t` of `n` bits. -/
namespace Avoidcert

open Classical in
/-- The chooser wins when this many more moves are made, from move `t` on. -/
def WinsMoves (n : Nat) (mine : Nat → Prop) (won : (Nat → Nat) → Prop) : (left t : Nat) → (moves : Nat → Nat) → Prop
  | 0, _, moves => won moves
  | left + 1, t, moves =>
    if mine t then ∃ v ≤ n, WinsMoves n mine won left (t + 1) (assign moves t v)
    else ∀ v ≤ n, WinsMoves n mine won left (t + 1) (assign moves t v)

namespace WinsMoves
variable {n left t : Nat} {mine : Nat → Prop} {won won' : (Nat → Nat) → Prop} {moves : Nat → Nat}

/-- Only the ways to go on from here matter. -/
theorem congr (same : ∀ all, (∀ s < t, all s = moves s) → (won all ↔ won' all)) :
    WinsMoves n mine won left t moves ↔ WinsMoves n mine won' left t moves := by
  induction left generalizing t moves with
  | zero => exact same _ fun _ _ => rfl
  | succ left ih =>
    have next (v) := ih (t := t + 1) (moves := assign moves t v) fun all agree =>
      same all fun s lt => (agree s (by omega)).trans (if_neg (by omega))
    simp only [WinsMoves, next]

theorem settled {p : Prop} (same : ∀ all, (∀ s < t, all s = moves s) → (won all ↔ p)) :
    WinsMoves n mine won left t moves ↔ p := by
  rw [congr (won' := fun _ => p) same]
  clear same
  induction left generalizing t moves with
  | zero => rfl
  | succ left ih =>
    simp only [WinsMoves, ih]
    split
    · exact ⟨fun ⟨_, _, h⟩ => h, fun h => ⟨0, by omega, h⟩⟩
    · exact ⟨fun h => h 0 (by omega), fun h _ _ => h⟩

end WinsMoves

def movesOf (n : Nat) (path : Word) (t : Nat) : Nat := sumBelow n fun i => if path.getD (t * n + i) false then 1 else 0

theorem movesOf_append {n t : Nat} {path block : Word} (length : path.length = t * n) (full : block.length = n) :
    movesOf n (path ++ block) = assign (movesOf n path) t (movesOf n block 0) := funext fun s => by
  unfold assign
  split <;> refine sumBelow_congr fun i lt => ?_
  · subst s; simp [List.getElem?_append_right, length]
  rcases Nat.lt_or_gt_of_ne ‹s ≠ t› with order | order <;> have := Nat.mul_le_mul_right n order <;>
    rw [Nat.succ_mul] at this <;> simp only [List.getD_eq_getElem?_getD]
  · rw [List.getElem?_append_left (by omega)]
  · rw [List.getElem?_eq_none (by simp; omega), List.getElem?_eq_none (by omega)]

theorem exists_block {n v : Nat} : v ≤ n ↔ ∃ block : Word, block.length = n ∧ movesOf n block 0 = v := by
  refine ⟨fun le => ⟨tabulate n (· < v), by simp, ?_⟩, fun ⟨block, _, counts⟩ => counts ▸ ?_⟩
  · refine (sumBelow_congr fun i lt => ?_).trans ((sumBelow_lt n v).trans (by omega))
    simp only [Nat.zero_mul, Nat.zero_add, getD_tabulate, lt, true_and]
  · have bounded (f : Nat → Nat) (k) (bit : ∀ i, f i ≤ 1) : sumBelow k f ≤ k := by
      induction k with
      | zero => simp
      | succ k ih => have := bit k; rw [sumBelow_succ]; omega
    exact bounded _ n fun _ => by split <;> omega

open Classical in
/-- One player chooses a whole block. -/
theorem winsTree_block {mine : Nat → Prop} {won : Word → Prop} {hers : Prop} {rest : Nat} (n : Nat) (path : Word)
    (turn : ∀ i < n, mine (path.length + i) ↔ hers) : WinsTree mine won (rest + n) path ↔
      if hers then ∃ block : Word, block.length = n ∧ WinsTree mine won rest (path ++ block)
      else ∀ block : Word, block.length = n → WinsTree mine won rest (path ++ block) := by
  induction n generalizing path with
  | zero => simp
  | succ n ih =>
    have next (b) := ih (path ++ [b]) fun i _ => by simpa [Nat.add_assoc] using turn (1 + i) (by omega)
    rw [← Nat.add_assoc, WinsTree]
    simp only [next, show mine path.length ↔ hers from turn 0 (by omega), List.append_assoc,
      List.singleton_append]
    split
    · exact ⟨fun ⟨b, block, full, h⟩ => ⟨b :: block, by simpa, h⟩,
        fun ⟨b :: block, full, h⟩ => ⟨b, block, by simpa using full, h⟩⟩
    · exact ⟨fun h (b :: block) full => h b block (by simpa using full), fun h b block full => h _ (by simpa)⟩

theorem winsTree_moves {n : Nat} {mine : Nat → Prop} {won : (Nat → Nat) → Prop} (left t : Nat) (path : Word)
    (length : path.length = t * n) :
    WinsTree (fun i => mine (i / n)) (fun path => won (movesOf n path)) (left * n) path ↔
      WinsMoves n mine won left t (movesOf n path) := by
  induction left generalizing t path with
  | zero => simp [WinsTree, WinsMoves]
  | succ left ih =>
    have next (block : Word) (full : block.length = n) := ih (t + 1) (path ++ block) (by simp [Nat.succ_mul, *])
    rw [Nat.succ_mul, winsTree_block (hers := mine t) n path fun i lt => by
      rw [length, (div_mod_of_lt t lt).1]]
    simp only [WinsMoves, exists_block (n := n)]
    have appended := fun block => movesOf_append (block := block) length
    clear ih
    split <;> grind

theorem inPSPACE_moves {n : Word → Nat} {mine : Nat → Prop} {won : Word → (Nat → Nat) → Prop}
    (size : Definable fun e => n e.input) (turn : ∀ {t}, Definable t → Testable fun e => mine (t e))
    (leaf : Testable fun e => won e.input (movesOf (n e.input) e.path)) :
    InPSPACE fun x => WinsMoves (n x) mine (won x) (n x) 0 fun _ => 0 := by
  have := inPSPACE_tree (depth := fun x => n x * n x) (mine := fun x i => mine (i / n x))
    (won := fun x path => won x (movesOf (n x) path)) (size.mul size) (fun i => turn (i.div size)) leaf
  have empty (n) : movesOf n [] = fun _ => 0 := funext fun _ => by simp [movesOf, sumBelow, List.map_const']
  simpa only [winsTree_moves _ 0 [] (Nat.zero_mul _).symm, empty] using this

end Avoidcert
