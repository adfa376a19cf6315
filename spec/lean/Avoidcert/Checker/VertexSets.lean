import Avoidcert.Checker.Copies
/-!
The vertex sets of a pattern's copies. A dense host has many copies on one set. Where listing them all would take
long, each set of the right size is searched for just one.
-/
namespace Avoidcert.Copies
variable {G H : Graph}

/-- Why a search for one copy has stopped early. -/
inductive Stop | spent | found (placed : List (Nat × Nat)) (left : Nat)

/-- What is left of the budget, if `run` would find nothing. -/
def Search.first (s : Search G H) : (depth : Nat) → Todo → (placed : List (Nat × Nat)) → (budget : Nat) → Except Stop Nat
  | _, [], placed, budget => .error (.found placed budget)
  | 0, _ :: _, _, budget => .ok budget
  | depth + 1, (x, c) :: rest, placed, budget =>
    if enough ((x, c) :: rest) then
      (members c).foldlM (init := budget) fun budget w =>
        if budget < placingSteps G rest then .error .spent
        else s.first depth (s.narrow x w rest) ((x, w) :: placed) (budget - placingSteps G rest)
    else .ok budget

theorem each_ok {f : Nat → Nat → Except Stop Nat} {l : List Nat} {start left : Nat}
    (all : l.foldlM f start = .ok left) : ∀ w ∈ l, ∃ before after, f before w = .ok after := by
  induction l generalizing start with
  | nil => simp
  | cons w l ih =>
    rw [List.foldlM_cons] at all
    cases here : f start w with
    | error _ => rw [here] at all; cases all
    | ok next => rw [here] at all; exact List.forall_mem_cons.2 ⟨⟨_, _, here⟩, ih all⟩

theorem Search.run_nil (s : Search G H) {depth budget left : Nat} {todo : Todo} {placed : List (Nat × Nat)}
    (ok : s.first depth todo placed budget = .ok left) : s.run depth todo = [] := by
  induction depth generalizing todo placed budget left with
  | zero => cases todo <;> simp_all [first, run]
  | succ depth ih =>
    obtain _ | ⟨⟨x, c⟩, rest⟩ := todo
    · simp [first] at ok
    rw [run]
    split
    · rw [first, if_pos ‹_›] at ok
      refine List.flatMap_eq_nil_iff.2 fun w hw => ?_
      obtain ⟨before, after, here⟩ := each_ok ok w hw
      split at here
      · cases here
      · rw [ih here]; rfl
    · rfl

/-- Whether this set is that of a copy, and what is left of the budget. -/
def Search.spans (s : Search G H) (o : Order H) (set : List Nat) (budget : Nat) :
    Option ({spans : Bool // spans ↔ CopyVertices G H (· ∈ set)} × Nat) :=
  let mask := maskOf set
  let todo := o.order.map (·, mask)
  match searched : s.first o.order.length todo [] budget with
  | .error .spent => none
  | .error (.found placed left) =>
    let c := imagesOf H placed
    let list := (List.range H.vertices).map (c[·]?.getD 0)
    if h : PassesAsCopy s.host H c ∧ maskOf list = mask then
      some (⟨true, iff_of_true rfl ⟨_, isCopy_of_passes h.1, set_ext fun v => by
        have same : v ∈ list ↔ v ∈ set := by simpa [mask] using mask_ext.1 h.2 v
        rw [← same]; simp [list]⟩⟩, left)
    else none
  | .ok left => some (⟨false, iff_of_false (by simp) fun ⟨f, copy, eq⟩ => by
      obtain ⟨g, same, ordered⟩ := exists_ordered copy
      have inside (x) (hx : x < H.vertices) : g x ∈ set :=
        (congrFun (same.2.1.trans eq.symm) (g x)).mp ⟨x, hx, rfl⟩
      have keys : todo.map (·.1) = o.order := by simp [todo, Function.comp_def]
      have found := s.run_complete same.1 ordered todo (keys.symm ▸ nodup_of_distinct o.nodup)
        (List.forall_mem_map.2 fun x hx => ⟨o.range x hx, by simpa [mask] using inside x (o.range x hx)⟩)
        (depth := o.order.length) (by simp [todo])
      rw [s.run_nil searched] at found
      cases found⟩, left)

/-- Adds to `kept` those of the sets that are a copy's, if the budget suffices. -/
def Search.spanned (s : Search G H) (o : Order H) : (sets kept : List (List Nat)) → (budget : Nat) → Option (List (List Nat))
  | [], kept, _ => some kept
  | set :: sets, kept, budget =>
    match s.spans o set budget with
    | none => none
    | some (spans, left) => s.spanned o sets (if spans.1 then set :: kept else kept) left

theorem Search.mem_spanned (s : Search G H) {o : Order H} {sets kept all : List (List Nat)} {budget : Nat}
    (done : s.spanned o sets kept budget = some all) (set : List Nat) :
    set ∈ all ↔ set ∈ kept ∨ set ∈ sets ∧ CopyVertices G H (· ∈ set) := by
  induction sets generalizing kept budget with
  | nil => simp_all [spanned]
  | cons next sets ih =>
    rw [spanned] at done
    split at done
    · cases done
    next spans _ _ =>
      have := spans.2
      rw [ih done]
      grind

/-- The decreasing lists of `k` numbers below `n`. -/
def subsets : (n k : Nat) → List (List Nat)
  | _, 0 => [[]]
  | 0, _ + 1 => []
  | n + 1, k + 1 => if n < k then [] else (subsets n k).map (n :: ·) ++ subsets n (k + 1)

theorem mem_subsets (p : Nat → Bool) (n : Nat) :
    ((List.range n).filter p).reverse ∈ subsets n ((List.range n).countP p) := by
  induction n with
  | zero => simp [subsets]
  | succ n ih =>
    have few : (List.range n).countP p ≤ n := by simpa using List.countP_le_length (p := p) (l := List.range n)
    rw [List.range_succ, List.filter_append, List.countP_append]
    generalize (List.range n).countP p = k at *
    cases here : p n
    · cases k with
      | zero => simpa [here, subsets] using ih
      | succ k => simp [here, subsets, ih, show ¬n < k by omega]
    · simp [here, subsets, ih, show ¬n < k by omega]

theorem exists_subset {S : Set} (copy : CopyVertices G H S) : ∃ set ∈ subsets G.vertices H.vertices, S = (· ∈ set) := by
  obtain ⟨f, copy, rfl⟩ := copy
  let images := (List.range H.vertices).map f
  have range (v) (h : v ∈ images) : v ∈ List.range G.vertices := by
    obtain ⟨x, hx, rfl⟩ := List.mem_map.1 h
    exact List.mem_range.2 (copy.1 x (List.mem_range.1 hx))
  have nodup : images.Nodup :=
    nodup_map List.nodup_range fun x hx y hy => copy.2.1 x (List.mem_range.1 hx) y (List.mem_range.1 hy)
  have size : (List.range G.vertices).countP (· ∈ images) = images.length :=
    ((Count.filter List.nodup_range (· ∈ images) (by simpa using range)).congr (by simp)).unique (Count.of_list nodup)
  have mem := mem_subsets (· ∈ images) G.vertices
  rw [size, List.length_map, List.length_range] at mem
  refine ⟨_, mem, set_ext fun v => ?_⟩
  have : v ∈ images ↔ ∃ x < H.vertices, f x = v := by simp [images]
  rw [← this, List.mem_reverse, List.mem_filter, decide_eq_true_eq]
  exact ⟨fun h => ⟨range v h, h⟩, (·.2)⟩

def vertexSets (host : Indexed G) (pattern : Indexed H) : Check {sets // CopyVertices G H = Family sets} := do
  let s := Search.of host pattern
  let o ← Order.of pattern
  let perCopy := 256 + 192 * H.vertices + 16 * H.edges.length
  let count := (List.range H.vertices).foldl (fun count i => count * (G.vertices - i) / (i + 1)) 1
  let most := (← read).copySteps
  let copiesAreFew (_ : Unit) := (s.spend perCopy H.vertices (o.order.map (·, below G.vertices)) (2 * count * perCopy)).isSome
  if most < count * perCopy || copiesAreFew () then setsOfAllCopies host pattern perCopy else
  afford (count * 48 * (H.vertices + 2)) 0
  match done : s.spanned o (subsets G.vertices H.vertices) [] (most - count * perCopy) with
  | none => setsOfAllCopies host pattern perCopy
  | some sets => return ⟨sets, funext fun _ => propext ⟨
      fun copy => (exists_subset copy).elim fun set ⟨mem, eq⟩ =>
        ⟨set, (s.mem_spanned done set).2 (.inr ⟨mem, eq ▸ copy⟩), eq⟩,
      fun ⟨set, mem, eq⟩ => eq ▸ (((s.mem_spanned done set).1 mem).resolve_left List.not_mem_nil).2⟩⟩

end Avoidcert.Copies
