import Avoidcert.Meaning
/-! Finite sets: counting, bit masks, tables, and the normal form. -/
namespace Avoidcert

theorem set_ext {S T : Set} (h : ∀ v, S v ↔ T v) : S = T := funext fun v => propext (h v)

theorem exists_least (P : Nat → Prop) (h : ∃ n, P n) : ∃ n, P n ∧ ∀ m < n, ¬P m := by
  obtain ⟨n, h⟩ := h
  induction n using Nat.strongRecOn with
  | _ n ih => by_cases hm : ∃ m < n, P m <;> grind

namespace Count
variable {α : Type} {A B : α → Prop} {j k : Nat}

theorem congr (h : Count A k) (same : ∀ x, A x ↔ B x) : Count B k := by
  obtain ⟨l, h⟩ := h
  exact ⟨l, by grind⟩

theorem erase {x : α} (h : Count A k) (hx : A x) : 0 < k ∧ Count (fun y => A y ∧ y ≠ x) (k - 1) := by
  classical
  obtain ⟨l, nodup, mem, rfl⟩ := h
  have hl := (mem x).2 hx
  exact ⟨List.length_pos_of_mem hl, l.erase x, nodup.erase x,
    fun y => by rw [nodup.mem_erase_iff]; grind, List.length_erase_of_mem hl⟩

theorem empty (h : Count A 0) (x : α) : ¬A x := fun hx => by have := (h.erase hx).1; omega

theorem nonempty (h : Count A (k + 1)) : ∃ x, A x := by
  obtain ⟨_ | ⟨x, l⟩, _, mem, length⟩ := h
  · simp at length
  · exact ⟨x, (mem x).1 (by simp)⟩

theorem diff (hA : Count A j) (hB : Count B k) (sub : ∀ x, A x → B x) :
    j ≤ k ∧ Count (fun x => B x ∧ ¬A x) (k - j) := by
  induction j generalizing A B k with
  | zero => exact ⟨by omega, hB.congr fun x => by have := hA.empty x; grind⟩
  | succ j ih =>
    obtain ⟨x, hx⟩ := hA.nonempty
    obtain ⟨pos, hB⟩ := hB.erase (sub x hx)
    obtain ⟨le, h⟩ := ih (hA.erase hx).2 hB (by grind)
    rw [show k - (j + 1) = k - 1 - j by omega]
    exact ⟨by omega, h.congr (by grind)⟩

theorem unique (hj : Count A j) (hk : Count A k) : j = k :=
  Nat.le_antisymm (hj.diff hk fun _ => id).1 (hk.diff hj fun _ => id).1

theorem fewer (hA : Count A j) (hB : Count B k) : Fewer A B ↔ j < k :=
  ⟨fun ⟨_, _, a, b, lt⟩ => hA.unique a ▸ hB.unique b ▸ lt, fun lt => ⟨j, k, hA, hB, lt⟩⟩

theorem of_list {l : List α} (h : l.Nodup) : Count (· ∈ l) l.length := ⟨l, h, fun _ => .rfl, rfl⟩

theorem range (n : Nat) : Count (· < n) n := ⟨List.range n, List.nodup_range, by simp, by simp⟩

theorem filter {l : List α} (nodup : l.Nodup) (p : α → Bool) (sub : ∀ x, p x → x ∈ l) : Count (p ·) (l.countP p) :=
  List.countP_eq_length_filter ▸ (of_list (nodup.filter p)).congr fun x => by simpa using sub x

theorem of_bounded {S : Set} {n : Nat} (bounded : Subset S (· < n)) : ∃ k, Count S k := open Classical in
  ⟨_, (filter (List.nodup_range (n := n)) (S ·) (by simpa [Subset] using bounded)).congr (by simp)⟩

end Count

theorem nodup_map {α β : Type} {f : α → β} {l : List α} (h : l.Nodup)
    (injective : ∀ x ∈ l, ∀ y ∈ l, f x = f y → x = y) : (l.map f).Nodup :=
  List.pairwise_map.2 (h.imp_of_mem fun hx hy ne eq => ne (injective _ hx _ hy eq))

theorem nodup_of_map {α β : Type} {f : α → β} {l : List α} (h : (l.map f).Nodup) : l.Nodup :=
  (List.pairwise_map.1 h).imp fun ne eq => ne (congrArg f eq)

def swap (u w v : Nat) : Nat := if v = u then w else if v = w then u else v

@[simp] theorem swap_swap (u w v : Nat) : swap u w (swap u w v) = v := by grind [swap]

/-! ## Bit masks -/

abbrev bits (mask : Nat) : Set := (mask.testBit · = true)

/-- A left shift always allocates, so the small powers of two come from a table. It is built as a list,
since Lean's kernel is far too slow at `Array.map` for the theorem on Sim. -/
def smallBits : Array Nat := ((List.range 1024).map (1 <<< ·)).toArray

def bit (v : Nat) : Nat := if h : v < smallBits.size then smallBits[v] else 1 <<< v

theorem bit_eq (v : Nat) : bit v = 2 ^ v := by
  unfold bit
  split <;> simp [smallBits, Nat.one_shiftLeft]

@[inline] def minus (a b : Nat) : Nat := a ^^^ (a &&& b)
def below (n : Nat) : Nat := bit n - 1
@[inline] def within (a b : Nat) : Bool := a &&& b == a
def maskOf (l : List Nat) : Nat := l.foldl (fun m v => m ||| bit v) 0

attribute [grind =] Nat.testBit_or Nat.testBit_and Nat.zero_testBit

@[simp, grind =] theorem testBit_bit (v w : Nat) : (bit v).testBit w = decide (w = v) := by
  simp [bit_eq, Nat.testBit_two_pow, eq_comm]

@[simp, grind =] theorem testBit_minus (a b v : Nat) : (minus a b).testBit v = (a.testBit v && !b.testBit v) := by
  simp only [minus, Nat.testBit_xor, Nat.testBit_and]
  cases a.testBit v <;> simp

@[simp, grind =] theorem testBit_below (n v : Nat) : (below n).testBit v = decide (v < n) := by
  simp [below, bit_eq]

theorem mask_ext {a b : Nat} : a = b ↔ ∀ v, a.testBit v = b.testBit v :=
  ⟨fun h _ => h ▸ rfl, Nat.eq_of_testBit_eq⟩

theorem within_iff {a b : Nat} : within a b ↔ ∀ v, a.testBit v → b.testBit v := by
  simp [within, mask_ext (b := a)]

theorem disjoint_iff {a b : Nat} : a &&& b = 0 ↔ ∀ v, a.testBit v → ¬b.testBit v := by
  simp [mask_ext (b := 0)]

@[simp, grind =] theorem testBit_maskOf (l : List Nat) (v : Nat) : (maskOf l).testBit v = decide (v ∈ l) := by
  suffices ∀ m, (l.foldl (fun m v => m ||| bit v) m).testBit v = (m.testBit v || decide (v ∈ l)) by
    simpa [maskOf] using this 0
  induction l <;> grind

theorem exists_mask {S : Set} {l : List Nat} (sub : Subset S (· ∈ l)) : ∃ m, S = bits m := open Classical in
  ⟨maskOf (l.filter (S ·)), set_ext fun v => by simpa [bits] using sub v⟩

/-- The `k` highest members of a mask, in front of `found`. -/
def highest : (k mask : Nat) → (found : List Nat) → List Nat
  | 0, _, found => found
  | k + 1, m, found => if m = 0 then found else highest k (minus m (bit m.log2)) (m.log2 :: found)

def members (m : Nat) : List Nat := highest (m.log2 + 1) m []

theorem le_log2 {m v : Nat} (h : m.testBit v) : v ≤ m.log2 :=
  (Nat.le_log2 (by rintro rfl; simp at h)).2 (Nat.ge_two_pow_of_testBit h)

theorem mem_highest {k m v : Nat} {found : List Nat} (bound : ∀ w, m.testBit w → w < k) :
    v ∈ highest k m found ↔ m.testBit v ∨ v ∈ found := by
  induction k generalizing m found with
  | zero => grind [highest]
  | succ k ih =>
    unfold highest
    split
    · simp [*]
    · have top := Nat.testBit_log2 ‹m ≠ 0›
      rw [ih fun w hw => by have := @le_log2 m w; have := bound _ top; grind]
      grind

@[simp] theorem mem_members {m v : Nat} : v ∈ members m ↔ m.testBit v := by
  simpa [members] using mem_highest (found := []) fun _ h => Nat.lt_succ_of_le (le_log2 h)

/-! ## Tables -/

/-- For each key below `n`, the values paired with it. -/
def buckets {α : Type} (n : Nat) (pairs : List (Nat × α)) : Array (List α) :=
  pairs.foldl (fun table (key, x) => table.modify key (x :: ·)) (.replicate n [])

theorem mem_buckets {α : Type} {n key : Nat} {pairs : List (Nat × α)} {x : α} :
    x ∈ (buckets n pairs)[key]?.getD [] ↔ key < n ∧ (key, x) ∈ pairs := by
  suffices ∀ t : Array (List α),
      x ∈ (pairs.foldl (fun table (key, x) => table.modify key (x :: ·)) t)[key]?.getD [] ↔
      x ∈ t[key]?.getD [] ∨ key < t.size ∧ (key, x) ∈ pairs by
    rw [buckets, this]; grind
  induction pairs with
  | nil => simp
  | cons p rest ih => intro t; rw [List.foldl_cons, ih]; by_cases key < t.size <;> grind

/-! ## Families of sets -/

/-- The lists in `sets`, read as sets. -/
def Family (sets : List (List Nat)) (S : Set) : Prop := ∃ e ∈ sets, S = (· ∈ e)

theorem mem_eraseReps {α : Type} [BEq α] [LawfulBEq α] {l : List α} {x : α} : x ∈ l.eraseReps ↔ x ∈ l := by
  have loop (l : List α) : ∀ a acc, x ∈ List.eraseRepsBy.loop (· == ·) a l acc ↔ x = a ∨ x ∈ l ∨ x ∈ acc := by
    induction l <;> grind [List.eraseRepsBy.loop]
  cases l <;> simp [List.eraseReps, List.eraseRepsBy, loop]

theorem family_normal (sets : List (List Nat)) : Family (normal sets) = Family sets := by
  funext S
  simp only [Family, normal, mem_eraseReps, List.mem_mergeSort, List.mem_map, eq_iff_iff]
  constructor
  · rintro ⟨_, ⟨e, he, rfl⟩, rfl⟩
    exact ⟨e, he, by simp [mem_eraseReps]⟩
  · rintro ⟨e, he, rfl⟩
    exact ⟨_, ⟨e, he, rfl⟩, by simp [mem_eraseReps]⟩

def increasing : List Nat → Bool
  | a :: b :: rest => a < b && increasing (b :: rest)
  | _ => true

def distinct (l : List Nat) : Bool := increasing l.mergeSort

theorem nodup_of_distinct {l : List Nat} (h : distinct l) : l.Nodup := by
  have sorted (l : List Nat) : increasing l → l.Pairwise (· < ·) := by
    fun_induction increasing l with
    | case1 => simp only [List.pairwise_cons] at *; grind
    | case2 l h => match l with
      | [] | [_] => simp
      | a :: b :: rest => exact (h a b rest rfl).elim
  exact (List.mergeSort_perm l _).nodup_iff.1 ((sorted _ h).imp Nat.ne_of_lt)

end Avoidcert
