import Avoidcert.Theory.Potential
/-!
How a residual proof stores a set. Lean allocates for each operation on a mask with vertex 63 or more, so masks serve
only small boards. On the others a set is a list of its vertices.
-/
namespace Avoidcert.Residual

/-- Vertices that many sets are tested against. Those in the table are found without allocating. -/
structure Region where
  mask : Nat
  table : Array Bool
  agrees : ∀ v (h : v < table.size), table[v] = mask.testBit v

namespace Region

@[inline] def has (W : Region) (v : Nat) : Bool := if h : v < W.table.size then W.table[v] else W.mask.testBit v

@[simp] theorem has_eq (W : Region) (v : Nat) : W.has v = W.mask.testBit v := by simp [has, W.agrees]

@[inline] def ofMask (mask : Nat) : Region := ⟨mask, #[], nofun⟩

/-- With a table for the vertices below `n`. -/
def ofList (n : Nat) (l : List Nat) : Region :=
  ⟨maskOf l, l.foldl (·.setIfInBounds · true) (.replicate n false), fun v lt => by
    suffices ∀ t : Array Bool, (l.foldl (·.setIfInBounds · true) t)[v]? = t[v]?.map (· || decide (v ∈ l)) by
      have := this (.replicate n false)
      grind
    clear lt
    induction l with
    | nil => simp
    | cons w l ih => intro t; rw [List.foldl_cons, ih]; by_cases v < t.size <;> grind⟩

end Region

/-- A type of sets. `mask` says what a set is, and the rest are faster ways to ask. -/
class Packing (α : Type) where
  mask : α → Nat
  ofList : List Nat → α
  toList : α → List Nat
  count : α → Nat
  isEmpty : α → Bool
  /-- Whether it has two vertices or more. -/
  isLarge : α → Bool
  has : α → Nat → Bool
  subset : α → α → Bool
  meets : α → Region → Bool
  isInside : α → Region → Bool
  without : α → Region → α
  /-- `both` is the mask of the two vertices. -/
  exchange : (a b both : Nat) → α → α
  /-- A total order, which brings equal sets together. -/
  le : α → α → Bool
  digest : α → UInt64
  /-- The steps of one test on each of these sets. -/
  cost : Array α → Nat
  /-- The memory of these sets, besides their array. -/
  bytes : Array α → Nat
  mask_ofList l : mask (ofList l) = maskOf l
  mem_toList m v : v ∈ toList m ↔ (mask m).testBit v
  count_eq m : count m = size (mask m)
  isEmpty_iff m : isEmpty m ↔ mask m = 0
  isLarge_iff m : mask m ≠ 0 → (isLarge m ↔ ∀ v, ∃ w, (mask m).testBit w ∧ w ≠ v)
  has_eq m v : has m v = (mask m).testBit v
  subset_sound a b : subset a b → ∀ v, (mask a).testBit v → (mask b).testBit v
  meets_iff m W : meets m W ↔ ∃ v, (mask m).testBit v ∧ W.mask.testBit v
  isInside_iff m W : isInside m W ↔ ∀ v, (mask m).testBit v → W.mask.testBit v
  mask_without m W : mask (without m W) = minus (mask m) W.mask
  mask_exchange a b m v : (mask (exchange a b (bit a ||| bit b) m)).testBit v = (mask m).testBit (swap a b v)

/-! ## Masks -/

@[inline] def hasTwo (m : Nat) : Bool := m &&& (m - 1) != 0

theorem hasTwo_iff {m : Nat} (nonempty : m ≠ 0) : hasTwo m ↔ ∀ v, ∃ w, m.testBit w ∧ w ≠ v := by
  obtain ⟨u, hu⟩ := Nat.exists_testBit_of_ne_zero nonempty
  have single (v) : m = 2 ^ v ↔ ∀ w, m.testBit w → w = v := by rw [← bit_eq, mask_ext]; grind
  simp [hasTwo, Nat.and_sub_one_eq_zero_iff_isPowerOfTwo nonempty, Nat.isPowerOfTwo, single]

/-- The mask with two vertices exchanged. `both` is the mask of the two. -/
@[inline] def swapIn (both m : Nat) : Nat := if m &&& both = 0 ∨ within both m then m else m ^^^ both

theorem testBit_swapIn (a b m v : Nat) : (swapIn (bit a ||| bit b) m).testBit v = m.testBit (swap a b v) := by
  have same : m &&& (bit a ||| bit b) = 0 ∨ within (bit a ||| bit b) m ↔ m.testBit a = m.testBit b := by
    rw [Nat.and_comm, disjoint_iff, within_iff]
    cases ha : m.testBit a <;> cases hb : m.testBit b <;> simp [ha, hb, or_imp, forall_and]
  simp only [swapIn, same]
  split <;> grind [swap]

@[always_inline] instance : Packing Nat where
  mask m := m
  ofList := maskOf
  toList := members
  count := size
  isEmpty m := m == 0
  isLarge m := hasTwo m
  has m v := 1 &&& (m >>> v) != 0
  subset a b := within a b
  meets m W := m &&& W.mask != 0
  isInside m W := within m W.mask
  without m W := minus m W.mask
  exchange _ _ both m := swapIn both m
  le a b := a ≤ b
  digest m := hash m
  cost sets := sets.size
  bytes _ := 0
  mask_ofList _ := rfl
  mem_toList _ _ := mem_members
  count_eq _ := rfl
  isEmpty_iff _ := beq_iff_eq
  isLarge_iff _ := hasTwo_iff
  has_eq _ _ := rfl
  subset_sound _ _ := within_iff.1
  meets_iff _ _ := by simp [disjoint_iff]
  isInside_iff _ _ := within_iff
  mask_without _ _ := rfl
  mask_exchange := testBit_swapIn

/-! ## Lists -/

/-- Puts a vertex into an increasing list. -/
def insertVertex (v : Nat) : List Nat → List Nat
  | [] => [v]
  | l@(w :: rest) => if v < w then v :: l else if v = w then l else w :: insertVertex v rest

theorem mem_insertVertex {v x : Nat} {l : List Nat} : x ∈ insertVertex v l ↔ x = v ∨ x ∈ l := by
  induction l <;> grind [insertVertex]

theorem insertVertex_increasing {l : List Nat} (v : Nat) (h : l.Pairwise (· < ·)) :
    (insertVertex v l).Pairwise (· < ·) := by
  induction l with
  | nil => simp [insertVertex]
  | cons w rest ih =>
    have ⟨above, tail⟩ := List.pairwise_cons.1 h
    simp only [insertVertex]
    split
    · exact .cons (by grind) h
    · split
      · exact h
      · exact .cons (by grind [mem_insertVertex]) (ih tail)

structure Sparse where
  vertices : List Nat
  count : Nat
  /-- Its vertices modulo 64, which show at once that most sets are not inside one another. -/
  residues : UInt64
  increasing : vertices.Pairwise (· < ·)
  count_eq : count = vertices.length
  deriving DecidableEq

namespace Sparse

def ofIncreasing (l : List Nat) (h : l.Pairwise (· < ·)) : Sparse :=
  ⟨l, l.length, l.foldl (fun (found : UInt64) v => found ||| (1 : UInt64) <<< v.toUInt64) 0, h, rfl⟩

/-- It takes one pass if the list is nearly in order. -/
def ofList (l : List Nat) : Sparse :=
  ofIncreasing (l.reverse.foldl (flip insertVertex) []) <| by
    rw [List.foldl_reverse]
    induction l with
    | nil => exact .nil
    | cons v _ ih => exact insertVertex_increasing v ih

theorem mem_ofList {l : List Nat} {v : Nat} : v ∈ (ofList l).vertices ↔ v ∈ l := by
  simp only [ofList, ofIncreasing, List.foldl_reverse, flip]
  induction l <;> simp [mem_insertVertex, *]

@[inline] def has (m : Sparse) (v : Nat) : Bool := m.vertices.any (· == v)

@[always_inline] instance : Packing Sparse where
  mask m := maskOf m.vertices
  ofList := ofList
  toList m := m.vertices
  count m := m.count
  isEmpty m := m.vertices.isEmpty
  isLarge m := 1 < m.count
  has m v := m.has v
  subset a b := a.residues &&& b.residues == a.residues && a.vertices.isSublist b.vertices
  meets m W := m.vertices.any W.has
  isInside m W := m.vertices.all W.has
  without m W := ofIncreasing (m.vertices.filter (!W.has ·)) (m.increasing.filter _)
  exchange a b _ m := if m.vertices.any fun v => v == a || v == b then ofList (m.vertices.map (swap a b)) else m
  le a b := a.vertices ≤ b.vertices
  digest m := m.vertices.foldl (fun h v => mixHash h v.toUInt64) 0
  cost sets := sets.foldl (· + 1 + ·.count) 0
  bytes sets := sets.foldl (· + 32 + 24 * ·.count) 0
  mask_ofList _ := mask_ext.2 (by simp [mem_ofList])
  mem_toList := by simp
  count_eq m := m.count_eq.trans <|
    ((Count.of_list (m.increasing.imp Nat.ne_of_lt)).congr (by simp [bits])).unique (count_size _)
  isEmpty_iff _ := by simp [mask_ext (b := 0), List.eq_nil_iff_forall_not_mem]
  isLarge_iff := by
    rintro ⟨_ | ⟨a, _ | ⟨b, _⟩⟩, _, _, increasing, rfl⟩ nonempty
    · exact (nonempty rfl).elim
    · simp
    · have : a < b := List.rel_of_pairwise_cons increasing (.head _)
      simp only [testBit_maskOf]
      exact ⟨fun _ v => if _ : v = a then ⟨b, by simp; omega⟩ else ⟨a, by simp; omega⟩, by simp⟩
  has_eq _ _ := by rw [Bool.eq_iff_iff]; simp [has]
  subset_sound _ _ h := by
    simp only [Bool.and_eq_true, List.isSublist_iff_sublist] at h
    simp only [testBit_maskOf, decide_eq_true_eq]
    exact fun _ mem => h.2.subset mem
  meets_iff := by simp
  isInside_iff := by simp
  mask_without _ _ := mask_ext.2 (by simp [ofIncreasing])
  mask_exchange a b m v := by
    rw [Bool.eq_iff_iff]
    split <;> simp only [testBit_maskOf, decide_eq_true_eq, mem_ofList, List.mem_map]
    · exact ⟨by rintro ⟨w, mem, rfl⟩; simpa, fun mem => ⟨_, mem, swap_swap ..⟩⟩
    · have : a ∉ m.vertices ∧ b ∉ m.vertices := by grind
      grind [swap]

end Sparse
end Avoidcert.Residual
