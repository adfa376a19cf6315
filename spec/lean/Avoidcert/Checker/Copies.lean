import Avoidcert.Checker.Monad
import Avoidcert.Theory.Sets
/-!
The copies of a pattern in a host graph.

Exchanging twins of the pattern changes neither the vertex set nor the edge set of a copy, so the
search lists only copies that map twins in increasing order. It is proved to miss none of those, and
each map that it returns is tested.
-/
namespace Avoidcert

theorem Graph.Adjacent.symm {G : Graph} {a b : Nat} (h : G.Adjacent a b) : G.Adjacent b a := Or.symm h

theorem Graph.WellFormed.adjacent {G : Graph} (wf : G.WellFormed) {a b : Nat} (h : G.Adjacent a b) :
    a ≠ b ∧ a < G.vertices ∧ b < G.vertices := by
  rcases h with h | h <;> have := wf.2 _ h <;> grind

/-- A well-formed graph with tables for its edges. -/
structure Indexed (G : Graph) where
  wf : G.WellFormed
  /-- For each vertex, its neighbours with the numbers of the edges to them. -/
  incident : Array (List (Nat × Nat))
  masks : Array Nat
  incident_iff : ∀ a b i, (b, i) ∈ incident[a]?.getD [] ↔ G.Joins i a b
  masks_iff : ∀ a b, (masks[a]?.getD 0).testBit b ↔ G.Adjacent a b

theorem Graph.adjacent_iff {G : Graph} {a b : Nat} : G.Adjacent a b ↔ ∃ i, G.Joins i a b := by
  simp only [Adjacent, Joins, List.mem_iff_getElem?, exists_or]

def Graph.index (G : Graph) (wf : G.WellFormed) : Indexed G :=
  let incident := buckets G.vertices (G.edges.zipIdx.flatMap fun ((a, b), i) => [(a, b, i), (b, a, i)])
  have incident_iff (a b i) : (b, i) ∈ incident[a]?.getD [] ↔ G.Joins i a b := by
    have := fun h => wf.adjacent (a := a) (b := b) (adjacent_iff.2 ⟨i, h⟩)
    simp only [incident, mem_buckets, List.mem_flatMap, Prod.exists, List.mk_mem_zipIdx_iff_getElem?, Joins] at *
    grind
  ⟨wf, incident, incident.map fun l => maskOf (l.map (·.1)), incident_iff, fun a b => by
    simp only [adjacent_iff, ← incident_iff, Array.getElem?_map]
    cases incident[a]? <;> simp⟩

def Indexed.neighbours {G : Graph} (g : Indexed G) (a : Nat) : Nat := g.masks[a]?.getD 0

@[simp] theorem Indexed.testBit_neighbours {G : Graph} (g : Indexed G) (a b : Nat) :
    (g.neighbours a).testBit b ↔ G.Adjacent a b := g.masks_iff a b

namespace Copies
variable {G H : Graph}

/-! ## Twins -/

def Twins (H : Graph) (x y : Nat) : Prop :=
  x < H.vertices ∧ y < H.vertices ∧ ∀ a b, H.Adjacent a b → H.Adjacent (swap x y a) (swap x y b)

def Ordered (H : Graph) (f : Nat → Nat) : Prop := ∀ x y, x < y → Twins H x y → f x < f y

def vertexSet (H : Graph) (f : Nat → Nat) : Set := fun v => ∃ x < H.vertices, f x = v
def edgeSet (G H : Graph) (f : Nat → Nat) : Set := fun i => ∃ x y, H.Adjacent x y ∧ G.Joins i (f x) (f y)

/-- `g` is a copy with the same vertices and edges as `f`. -/
def Same (G H : Graph) (f g : Nat → Nat) : Prop :=
  IsCopy G H g ∧ vertexSet H g = vertexSet H f ∧ edgeSet G H g = edgeSet G H f

theorem Same.swap {f g : Nat → Nat} {x y : Nat} (h : Same G H f g) (twins : Twins H x y) :
    Same G H f fun v => g (swap x y v) := by
  obtain ⟨⟨range, injective, edges⟩, vertices, edgeSets⟩ := h
  obtain ⟨hx, hy, keeps⟩ := twins
  have lt (v) (h : v < H.vertices) : Avoidcert.swap x y v < H.vertices := by grind [Avoidcert.swap]
  refine ⟨⟨fun v hv => range _ (lt v hv), fun a ha b hb eq => ?_, fun a b h => edges _ _ (keeps a b h)⟩,
    vertices ▸ set_ext fun v => ⟨?_, ?_⟩, edgeSets ▸ set_ext fun i => ⟨?_, ?_⟩⟩
  · simpa using congrArg (Avoidcert.swap x y) (injective _ (lt a ha) _ (lt b hb) eq)
  · exact fun ⟨a, ha, eq⟩ => ⟨_, lt a ha, eq⟩
  · exact fun ⟨a, ha, eq⟩ => ⟨_, lt a ha, by simpa⟩
  · exact fun ⟨a, b, h, joins⟩ => ⟨_, _, keeps a b h, joins⟩
  · exact fun ⟨a, b, h, joins⟩ => ⟨_, _, keeps a b h, by simpa⟩

/-- The lexicographically least of the copies that are the same as `f` is ordered. -/
theorem exists_ordered {f : Nat → Nat} (copy : IsCopy G H f) : ∃ g, Same G H f g ∧ Ordered H g := by
  have least (k : Nat) : ∃ g, Same G H f g ∧ ∀ g', Same G H f g' → ∀ x < k, (∀ i < x, g' i = g i) → g x ≤ g' x := by
    induction k with
    | zero => exact ⟨f, ⟨copy, rfl, rfl⟩, by simp⟩
    | succ k ih =>
      obtain ⟨g, same, least⟩ := ih
      obtain ⟨_, ⟨g₁, same₁, agree, rfl⟩, min⟩ :=
        exists_least (fun v => ∃ g₁, Same G H f g₁ ∧ (∀ i < k, g₁ i = g i) ∧ g₁ k = v) ⟨_, g, same, by simp, rfl⟩
      refine ⟨g₁, same₁, fun g' same' x lt agree' => ?_⟩
      have agree' (i) (h : i < x) : g' i = g i := (agree' i h).trans (agree i (by omega))
      by_cases before : x < k
      · exact agree x before ▸ least g' same' x before agree'
      · obtain rfl : x = k := by omega
        exact Nat.le_of_not_lt fun lt => min _ lt ⟨g', same', agree', rfl⟩
  obtain ⟨g, same, least⟩ := least H.vertices
  refine ⟨g, same, fun x y lt twins => ?_⟩
  have := least _ (same.swap twins) x twins.1 (by grind [swap])
  have := same.1.2.1 x twins.1 y twins.2.1
  grind [swap]

def areTwins (h : Indexed H) (x y : Nat) : Bool := minus (h.neighbours x) (bit y) == minus (h.neighbours y) (bit x)

structure Search (G H : Graph) where
  host : Indexed G
  pattern : Indexed H
  twins : Array Nat
  twins_sound : ∀ x y, (twins[x]?.getD 0).testBit y → Twins H x y ∧ Twins H y x

theorem twins_of (h : Indexed H) {x y : Nat} (hx : x < H.vertices) (hy : y < H.vertices) (test : areTwins h x y) :
    Twins H x y := by
  have same (v) : H.Adjacent x v ∧ v ≠ y ↔ H.Adjacent y v ∧ v ≠ x := by
    have := mask_ext.1 (beq_iff_eq.1 test) v
    rw [Bool.eq_iff_iff] at this
    simpa using this
  refine ⟨hx, hy, fun a b adjacent => ?_⟩
  have := same a; have := same b; have := adjacent.symm; have := (h.wf.adjacent adjacent).1
  have := @Graph.Adjacent.symm H x a; have := @Graph.Adjacent.symm H y a
  grind [swap]

def Search.of (host : Indexed G) (pattern : Indexed H) : Search G H where
  host
  pattern
  twins := (Array.range H.vertices).map fun x => maskOf ((List.range H.vertices).filter (areTwins pattern x))
  twins_sound x y h := by
    have ⟨hx, hy, test⟩ : x < H.vertices ∧ y < H.vertices ∧ areTwins pattern x y := by
      by_cases x < H.vertices <;> grind
    exact ⟨twins_of pattern hx hy test, twins_of pattern hy hx (by grind [areTwins])⟩

/-! ## The search -/

/-- The pattern vertices still to place, each with the mask of its candidates. -/
abbrev Todo := List (Nat × Nat)

/-- The candidates `c` of `y` that remain once `x` is placed at `w`. -/
def Search.candidates (s : Search G H) (x w own lower y c : Nat) : Nat :=
  let c := minus (if (s.pattern.neighbours x).testBit y then c &&& s.host.neighbours w else c) own
  if (s.twins[x]?.getD 0).testBit y then if x < y then minus c lower else c &&& lower else c

theorem Search.candidates_sound (s : Search G H) {g : Nat → Nat} {x y c : Nat} (copy : IsCopy G H g)
    (ordered : Ordered H g)
    (hx : x < H.vertices) (hy : y < H.vertices) (ne : x ≠ y) (candidate : c.testBit (g y)) :
    (s.candidates x (g x) (bit (g x)) (below (g x)) y c).testBit (g y) := by
  unfold candidates
  extract_lets left
  have kept : left.testBit (g y) := by
    have : g y ≠ g x := fun eq => ne (copy.2.1 x hx y hy eq.symm)
    by_cases h : H.Adjacent x y <;> simp [left, candidate, this, h, copy.2.2 x y]
  split
  · have twins := s.twins_sound x y ‹_›
    split
    · simpa [kept] using Nat.le_of_lt (ordered x y ‹_› twins.1)
    · simpa [kept] using ordered y x (by omega) twins.2
  · exact kept

def Search.narrow (s : Search G H) (x w : Nat) (todo : Todo) : Todo :=
  let (own, lower) := (bit w, below w)
  todo.map fun (y, c) => (y, s.candidates x w own lower y c)

def hasAtLeast : (k mask : Nat) → Bool
  | 0, _ => true
  | k + 1, m => m ≠ 0 && hasAtLeast k (minus m (bit m.log2))

theorem hasAtLeast_length {l : List Nat} {m k : Nat} (nodup : l.Nodup) (sub : ∀ v ∈ l, m.testBit v)
    (le : k ≤ l.length) :
    hasAtLeast k m := by
  induction k generalizing l m with
  | zero => rfl
  | succ k ih =>
    obtain ⟨v, hv⟩ := List.exists_mem_of_length_pos (l := l) (by omega)
    have : m ≠ 0 := by have := sub v hv; grind
    have := @ih (l.erase m.log2) (minus m (bit m.log2)) (nodup.erase _)
      (fun v hv => by have := nodup.mem_erase_iff.1 hv; grind) (by grind)
    simp [hasAtLeast, *]

/-- Vertices with the same candidates need that many of them. -/
def enough (todo : Todo) : Bool := (todo.map (·.2)).eraseDups.all fun c => hasAtLeast (todo.countP (·.2 == c)) c

def Search.run (s : Search G H) : (depth : Nat) → Todo → List (List (Nat × Nat))
  | _, [] => [[]]
  | 0, _ => []
  | depth + 1, (x, c) :: rest =>
    if enough ((x, c) :: rest) then (members c).flatMap fun w =>
      (s.run depth (s.narrow x w rest)).map ((x, w) :: ·) else []

theorem Search.run_complete (s : Search G H) {g : Nat → Nat} (copy : IsCopy G H g) (ordered : Ordered H g) (todo : Todo)
    (nodup : (todo.map (·.1)).Nodup) (fits : ∀ t ∈ todo, t.1 < H.vertices ∧ t.2.testBit (g t.1)) {depth : Nat}
    (deep : todo.length = depth) : (todo.map (·.1)).map (fun x => (x, g x)) ∈ s.run depth todo := by
  induction depth generalizing todo with
  | zero => simp_all [run]
  | succ depth ih =>
    have possible : enough todo := List.all_eq_true.2 fun c _ => by
      refine hasAtLeast_length (l := ((todo.filter (·.2 == c)).map (·.1)).map g) ?_ (by grind)
        (by simp [List.countP_eq_length_filter])
      exact nodup_map (nodup.sublist (List.filter_sublist.map _)) fun x hx y hy => copy.2.1 x (by grind) y (by grind)
    obtain _ | ⟨⟨x, c⟩, rest⟩ := todo
    · simp at deep
    have keys : (s.narrow x (g x) rest).map (·.1) = rest.map (·.1) := by simp [narrow]
    obtain ⟨hx, candidate⟩ := fits (x, c) (by simp)
    obtain ⟨fresh, nodup⟩ := List.nodup_cons.1 nodup
    rw [run, if_pos possible]
    refine List.mem_flatMap.2 ⟨g x, mem_members.2 candidate, List.mem_map_of_mem (f := ((x, g x) :: ·)) ?_⟩
    refine keys ▸ ih (s.narrow x (g x) rest) (keys ▸ nodup) (fun t ht => ?_) (by simpa [narrow] using deep)
    obtain ⟨⟨y, d⟩, mem, rfl⟩ := List.mem_map.1 ht
    obtain ⟨hy, candidate⟩ := fits (y, d) (by simp [mem])
    have ne : x ≠ y := fun eq => fresh (List.mem_map.2 ⟨_, mem, eq.symm⟩)
    exact ⟨hy, s.candidates_sound copy ordered hx hy ne candidate⟩

/-- The steps of placing one vertex. A step here is about ten nanoseconds. -/
def placingSteps (G : Graph) (rest : Todo) : Nat := 16 + (rest.length + 2) * (maskSteps G.vertices + rest.length + 8) / 2

/-- What is left of `budget` after `run`, if it suffices. -/
def Search.spend (s : Search G H) (perCopy : Nat) : (depth : Nat) → Todo → (budget : Nat) → Option Nat
  | depth + 1, (x, c) :: rest, budget =>
    if !enough ((x, c) :: rest) then some budget else
    let images := members c
    let cost := images.length * placingSteps G rest
    if budget < cost then none else
    images.foldlM (init := budget - cost) fun budget w => s.spend perCopy depth (s.narrow x w rest) budget
  | _, _, budget => if budget < perCopy then none else some (budget - perCopy)

/-- Next comes the vertex with the most placed neighbours, and then the most neighbours. -/
def placingOrder (h : Indexed H) : List Nat :=
  let all := List.range H.vertices
  List.reverse <| all.foldl (init := []) fun placed _ =>
    let score (x : Nat) := placed.countP (h.neighbours x).testBit * H.vertices + (h.incident[x]?.getD []).length
    let best := (all.filter (· ∉ placed)).foldl (init := none) fun best x =>
      let score := score x
      if best.all (·.2 < score) then some (x, score) else best
    (best.map (·.1)).toList ++ placed

theorem lookup_graph {g : Nat → Nat} {order : List Nat} {x : Nat} (h : x ∈ order) :
    (order.map fun x => (x, g x)).lookup x = some (g x) := by
  induction order <;> grind

/-- The pattern's vertices, in the order in which they are placed. -/
structure Order (H : Graph) where
  order : List Nat
  nodup : distinct order
  range : ∀ x ∈ order, x < H.vertices
  covers : ∀ x < H.vertices, x ∈ order

def Order.of (pattern : Indexed H) : Check (Order H) := do
  let order := placingOrder pattern
  let ⟨nodup, range, covers⟩ ← require (distinct order ∧ (∀ x ∈ order, x < H.vertices) ∧ ∀ x < H.vertices, x ∈ order)
    "the pattern's vertices could not be ordered"
  return ⟨order, nodup, range, covers⟩

def imagesOf (H : Graph) (placed : List (Nat × Nat)) : Array Nat :=
  (Array.range H.vertices).map fun x => (placed.lookup x).getD 0

abbrev PassesAsCopy (host : Indexed G) (H : Graph) (c : Array Nat) : Prop :=
  c.size = H.vertices ∧ distinct c.toList ∧ (∀ v ∈ c.toList, v < G.vertices) ∧
    ∀ e ∈ H.edges, (host.neighbours (c[e.1]?.getD 0)).testBit (c[e.2]?.getD 0)

theorem isCopy_of_passes {host : Indexed G} {c : Array Nat} (passes : PassesAsCopy host H c) :
    IsCopy G H (c[·]?.getD 0) := by
  obtain ⟨size, nodup, range, edges⟩ := passes
  refine ⟨fun x hx => range _ (by simp [size, hx]), fun x hx y hy eq => ?_, fun x y => ?_⟩
  · exact (List.getElem?_inj (by simpa [size]) (nodup_of_distinct nodup)).1 (by simpa [size, hx, hy] using eq)
  · rintro (h | h)
    · simpa using edges _ h
    · exact .symm (by simpa using edges _ h)

/-- Copies, each as the array of its images, that give every vertex set and every edge set. -/
def find (host : Indexed G) (pattern : Indexed H) (perCopy : Nat) : Check {copies : List (Array Nat) //
    (∀ c ∈ copies, IsCopy G H (c[·]?.getD 0)) ∧ ∀ f, IsCopy G H f → ∃ c ∈ copies, Same G H f (c[·]?.getD 0)} := do
  let s := Search.of host pattern
  let ⟨order, nodup, range, covers⟩ ← Order.of pattern
  let todo := order.map (·, below G.vertices)
  let most := (← read).copySteps
  let some left := s.spend perCopy order.length todo most | throw (.limit s!"more than {most} steps to find the copies")
  afford ((most - left) / 2) 0
  let copies := (s.run order.length todo).map (imagesOf H)
  let ⟨valid⟩ ← require (∀ c ∈ copies, PassesAsCopy host H c) "the search returned a false copy"
  have sound (c) (hc : c ∈ copies) : IsCopy G H (c[·]?.getD 0) := isCopy_of_passes (valid c hc)
  return ⟨copies, sound, fun f copy => by
    obtain ⟨g, same, ordered⟩ := exists_ordered copy
    have keys : todo.map (·.1) = order := by simp [todo, Function.comp_def]
    have found := s.run_complete same.1 ordered todo (keys.symm ▸ nodup_of_distinct nodup)
      (List.forall_mem_map.2 fun x hx => ⟨range x hx, by simpa using same.1.1 x (range x hx)⟩) (depth := order.length)
        (by simp [todo])
    have mem : imagesOf H (order.map fun x => (x, g x)) ∈ copies := List.mem_map_of_mem (keys ▸ found)
    have agree (x) (hx : x < H.vertices) : (imagesOf H (order.map fun x => (x, g x)))[x]?.getD 0 = g x := by
      simp [imagesOf, hx, lookup_graph (covers x hx)]
    refine ⟨_, mem, sound _ mem, same.2.1 ▸ set_ext fun v => ?_, same.2.2 ▸ set_ext fun i => ?_⟩
    · exact exists_congr fun x => and_congr_right fun hx => by simp only [agree x hx]
    · exact exists_congr fun x => exists_congr fun y => and_congr_right fun h => by
        simp only [agree x (pattern.wf.adjacent h).2.1, agree y (pattern.wf.adjacent h).2.2]⟩

def setsOfAllCopies (host : Indexed G) (pattern : Indexed H) (perCopy : Nat) :
    Check {sets // CopyVertices G H = Family sets} := do
  let ⟨copies, sound, complete⟩ ← find host pattern perCopy
  let list (c : Array Nat) := (List.range H.vertices).map (c[·]?.getD 0)
  have same (c) : vertexSet H (c[·]?.getD 0) = (· ∈ list c) := by funext v; simp [vertexSet, list]
  return ⟨copies.map list, funext fun S => propext ⟨
    fun ⟨f, copy, eq⟩ => (complete f copy).elim fun c h =>
      ⟨_, List.mem_map_of_mem h.1, by rw [← same, h.2.2.1]; exact eq⟩,
    fun ⟨_, mem, eq⟩ => (List.mem_map.1 mem).elim fun c h => ⟨_, sound c h.1, by rw [eq, ← h.2]; exact (same c).symm⟩⟩⟩

def edgeSets (host : Indexed G) (pattern : Indexed H) : Check {sets // CopyEdges G H = Family sets} := do
  let degree := host.incident.foldl (max · ·.length) 0
  let ⟨copies, sound, complete⟩ ← find host pattern (256 + 96 * H.vertices + (128 + degree / 4) * H.edges.length)
  let list (c : Array Nat) := H.edges.flatMap fun (x, y) =>
    ((host.incident[c[x]?.getD 0]?.getD []).filter (·.1 = c[y]?.getD 0)).map (·.2)
  have same (c) : edgeSet G H (c[·]?.getD 0) = (· ∈ list c) := set_ext fun i => by
    simp only [edgeSet, list, List.mem_flatMap, List.mem_map, List.mem_filter, Prod.exists, host.incident_iff,
      Graph.Adjacent, Graph.Joins]
    grind
  return ⟨copies.map list, funext fun S => propext ⟨
    fun ⟨f, copy, eq⟩ => (complete f copy).elim fun c h =>
      ⟨_, List.mem_map_of_mem h.1, by rw [← same, h.2.2.2]; exact eq⟩,
    fun ⟨_, mem, eq⟩ => (List.mem_map.1 mem).elim fun c h => ⟨_, sound c h.1, by rw [eq, ← h.2]; exact (same c).symm⟩⟩⟩

end Copies
end Avoidcert
