import Avoidcert.Checker.Derivation
import Avoidcert.Checker.State
import Avoidcert.Format.Decode
import Avoidcert.Theory.Potential
import Avoidcert.Theory.Steering
import Avoidcert.Theory.Sums
/-!
Zone and lemma proofs. A `Lemma` carries its own proof, so each rule below is a function and a theorem at once.

The splits of a proof pair each vertex with at most one `partner`, so a set of pairs is a mask of vertices.
-/
namespace Avoidcert
namespace Zones

structure Context where
  size : Nat
  sets : Array (List Nat)
  partner : Nat → Nat
  /-- The losing sets with a vertex. -/
  having : Nat → Nat
  having_iff : ∀ v e, v < size → ((having v).testBit e ↔ v ∈ sets[e]?.getD [])

structure Fills where
  needs : Nat
  pairs : Nat
  used : Nat

variable (cx : Context)

def Context.Has (e v : Nat) : Prop := v ∈ cx.sets[e]?.getD []

def Hits (hits : Nat) (S : Set) : Prop := ∀ e, hits.testBit e → ∃ v, cx.Has e v ∧ S v

/-- `T` has the needs, and a vertex of each pair. -/
def Fills.Met (f : Fills) (T : Set) : Prop :=
  (∀ v, f.needs.testBit v → T v) ∧
  ∀ a b, cx.partner a = b → cx.partner b = a → f.pairs.testBit a → f.pairs.testBit b → T a ∨ T b

def Fills.Done (f : Fills) (T : Set) : Prop := ∃ e, f.used.testBit e ∧ e < cx.sets.size ∧ Subset (cx.Has e) T

def Ensures (hits : Nat) (fills : Option Fills) (S : Set) : Prop :=
  Hits cx hits S ∧ ∀ f, fills = some f → ∀ T, Subset S T → f.Met cx T → f.Done cx T

theorem upward (hits : Nat) (fills : Option Fills) : Upward (Ensures cx hits fills) := fun _ _ h sub =>
  ⟨fun e he => (h.1 e he).imp fun _ hv => ⟨hv.1, sub _ hv.2⟩, fun f hf T more => h.2 f hf T fun v hv =>
    more v (sub v hv)⟩

structure Lemma where
  zone : Nat
  size : Nat
  hits : Nat
  fills : Option Fills
  count : Count (zone.testBit · = true) size
  range : ∀ v, zone.testBit v → v < cx.size
  steers : Steers true (zone.testBit ·) (Ensures cx hits fills)

def Fills.union (f g : Fills) : Fills := ⟨f.needs ||| g.needs, f.pairs ||| g.pairs, f.used ||| g.used⟩

def Fills.Le (f g : Fills) : Prop :=
  ∀ v, (f.needs.testBit v → g.needs.testBit v) ∧ (f.pairs.testBit v → g.pairs.testBit v) ∧
    (f.used.testBit v → g.used.testBit v)

def Fills.Outside (f : Fills) (zone : Nat) : Prop := (f.needs ||| f.pairs) &&& zone = 0

instance (f : Fills) (zone : Nat) : Decidable (f.Outside zone) := Nat.decEq ..

def emptyZone (fills : Option Fills) (h : ∀ f, fills = some f → ∀ T, f.Met cx T → f.Done cx T) : Lemma cx :=
  ⟨0, 0, 0, fills, ⟨[], by simp⟩, by simp, .done (by simp) ⟨by simp [Hits], fun f hf T _ => h f hf T⟩⟩

def fill (e : Nat) : Check (Lemma cx) := do
  let ⟨lt⟩ ← require (e < cx.sets.size) "fill: no such losing set"
  return emptyZone cx (some ⟨maskOf cx.sets[e], 0, bit e⟩) <| by
    rintro _ ⟨⟩ T met
    exact ⟨e, by simp, lt, fun v hv => met.1 v (by simpa [Context.Has, lt] using hv)⟩

def split (a b : Nat) (c d : Lemma cx) : Check (Lemma cx) := do
  let _ ← require (a ≠ b ∧ a < cx.size ∧ b < cx.size) "split: needs two vertices"
  let ⟨partners⟩ ← require (cx.partner a = b ∧ cx.partner b = a) "split: a vertex has two partners"
  let side (c : Lemma cx) : Check {f : Fills // ∀ T, f.Met cx T → f.Done cx T} := do
    let ⟨empty⟩ ← require (c.zone = 0) "split: a child's zone is not empty"
    match h : c.fills with
    | none => reject "split: a child has no fills"
    | some f => return ⟨f, fun T => (c.steers.of_empty (by simp [empty])).2 f h T fun _ => False.elim⟩
  let ⟨f, hf⟩ ← side c
  let ⟨g, hg⟩ ← side d
  let needs := minus f.needs (bit a) ||| minus g.needs (bit b)
  return emptyZone cx (some ⟨needs, f.pairs ||| g.pairs ||| bit a ||| bit b, f.used ||| g.used⟩) <| by
    rintro _ ⟨⟩ T ⟨needs, pairs⟩
    rcases pairs a b partners.1 partners.2 (by simp) (by simp) with has | has
    · exact (hf T ⟨by grind, fun x y _ _ _ _ => pairs x y ‹_› ‹_› (by simp [*]) (by simp [*])⟩).imp (by grind)
    · exact (hg T ⟨by grind, fun x y _ _ _ _ => pairs x y ‹_› ‹_› (by simp [*]) (by simp [*])⟩).imp (by grind)

theorem count_insert {m k v : Nat} (h : Count (m.testBit · = true) k) (fresh : ¬m.testBit v) :
    Count ((m ||| bit v).testBit · = true) (k + 1) := by
  obtain ⟨l, h⟩ := h
  exact ⟨v :: l, by grind⟩

def pair (a b : Nat) (c : Lemma cx) : Check (Lemma cx) := do
  let ⟨ne, la, lb⟩ ← require (a ≠ b ∧ a < cx.size ∧ b < cx.size) "pair: needs two vertices"
  let ⟨ha, hb⟩ ← require (¬c.zone.testBit a ∧ ¬c.zone.testBit b) "pair: a vertex is in the child's zone"
  let settled := if cx.partner a = b ∧ cx.partner b = a then bit a ||| bit b else 0
  return {
    zone := c.zone ||| bit a ||| bit b
    size := c.size + 2
    hits := c.hits ||| cx.having a &&& cx.having b
    fills := c.fills.map fun f => { f with pairs := minus f.pairs settled }
    count := count_insert (count_insert c.count ha) (by grind)
    range := by have := c.range; grind
    steers := by
      refine ((c.steers.pair (upward cx _ _) ne ha hb).congr (by grind)).mono fun S _ ⟨⟨hits, fills⟩, one⟩ => ⟨?_, ?_⟩
      · intro e he
        have := hits e; have := cx.having_iff a e la; have := cx.having_iff b e lb
        grind [Context.Has]
      · intro f' hf' T sub met
        obtain ⟨f, hf, rfl⟩ := Option.map_eq_some_iff.1 hf'
        refine fills f hf T sub ⟨met.1, fun x y hx hy px py => ?_⟩
        have := met.2 x y hx hy; have := sub a; have := sub b
        simp only [testBit_minus, px, py, settled] at *
        grind }

/-- After the opponent claims `w` in the zone, the prover can go on to ensure `hits`, and `fills` if it
passes the `needs` rule. -/
def Answers (zone w hits : Nat) (fills : Option Fills) : Prop :=
  Steers false (fun v => zone.testBit v ∧ v ≠ w) fun S =>
    Ensures cx hits (fills.filter (·.Outside zone)) fun v => S v ∨ v = w

/-- A `Reply` that has been checked, for later `Like` entries. -/
structure Replied (zone : Nat) where
  vertex : Nat
  child : Lemma cx
  inZone : zone.testBit vertex
  steers : Steers false (fun v => zone.testBit v ∧ v ≠ vertex) (Ensures cx child.hits child.fills)

variable {cx} in
def Replied.fills {zone : Nat} (r : Replied cx zone) : Option Fills :=
  r.child.fills.map fun f => { f with needs := minus f.needs (bit r.vertex) }

variable {cx} {zone w : Nat}

theorem Replied.answers (r : Replied cx zone) (lt : r.vertex < cx.size) :
    Answers cx zone r.vertex (r.child.hits ||| cx.having r.vertex) r.fills := by
  refine r.steers.mono fun S _ ⟨hits, fills⟩ => ⟨fun e he => ?_, fun f' hf' T sub met => ?_⟩
  · have := hits e; have := cx.having_iff r.vertex e lt
    grind [Context.Has]
  · obtain ⟨f, hf, rfl⟩ := Option.map_eq_some_iff.1 (Option.filter_eq_some_iff.1 hf').1
    exact fills f hf T (fun v hv => sub v (.inl hv)) ⟨fun v => by have := met.1 v; have := sub v; grind, met.2⟩

theorem swap_rest {u : Nat} (hu : zone.testBit u) (hw : zone.testBit w) (v : Nat) :
    zone.testBit (swap u w v) ∧ swap u w v ≠ u ↔ zone.testBit v ∧ v ≠ w := by grind [swap]

theorem swap_fixed {u v : Nat} (hu : v ≠ u) (hw : v ≠ w) : swap u w v = v := by simp [swap, hu, hw]

theorem Replied.like (r : Replied cx zone) (range : ∀ v, zone.testBit v → v < cx.size) (hw : zone.testBit w)
    (dominates : ∀ f ∈ r.child.fills, within (f.used &&& cx.having r.vertex) (cx.having w)) :
    Answers cx zone w (minus r.child.hits (cx.having r.vertex) ||| cx.having w) r.fills := by
  have hu := r.inZone
  have atU := fun e => cx.having_iff r.vertex e (range _ hu)
  have atW := fun e => cx.having_iff w e (range _ hw)
  refine ((r.steers.exchange r.vertex w).congr (swap_rest hu hw)).mono fun S _ ⟨hits, fills⟩ => ⟨?_, ?_⟩
  · intro e he
    by_cases has : cx.Has e w
    · exact ⟨w, has, .inr rfl⟩
    · simp only [Nat.testBit_or, testBit_minus, Bool.or_eq_true, Bool.and_eq_true, Bool.not_eq_true',
        ← Bool.not_eq_true] at he
      obtain ⟨hit, without⟩ := he.resolve_right (mt (atW e).1 has)
      obtain ⟨v, hv, got⟩ := hits e hit
      have fixed : swap r.vertex w v = v := swap_fixed (fun eq => without ((atU e).2 (eq ▸ hv))) fun eq => has (eq ▸ hv)
      exact ⟨v, hv, .inl (fixed ▸ got)⟩
  · intro f' hf' T sub ⟨needs, pairs⟩
    obtain ⟨hf', outside⟩ := Option.filter_eq_some_iff.1 hf'
    obtain ⟨f, hf, rfl⟩ := Option.map_eq_some_iff.1 hf'
    have outside := disjoint_iff.1 (of_decide_eq_true outside)
    have dominates := within_iff.1 (dominates f hf)
    have hasW := sub w (.inr rfl)
    have fixed (v) (h : (minus f.needs (bit r.vertex) ||| f.pairs).testBit v) : swap r.vertex w v = v :=
      swap_fixed (fun eq => outside v h (eq ▸ hu)) fun eq => outside v h (eq ▸ hw)
    have met : f.Met cx fun v => T (swap r.vertex w v) := by
      refine ⟨fun v hv => ?_, fun a b ha hb pa pb => ?_⟩
      · by_cases eq : v = r.vertex
        · simpa [swap, eq] using hasW
        · simpa only [fixed v (by simp [hv, eq])] using needs v (by simp [hv, eq])
      · simpa only [fixed a (by simp [pa]), fixed b (by simp [pb])] using pairs a b ha hb pa pb
    obtain ⟨e, used, lt, whole⟩ := fills f hf _ (fun v hv => sub _ (.inl hv)) met
    refine ⟨e, used, lt, fun v hv => ?_⟩
    by_cases isW : v = w
    · exact isW ▸ hasW
    by_cases isU : v = r.vertex
    · have := whole w ((atW e).1 (dominates e (by simp [used, (atU e).2 (isU ▸ hv)])))
      simpa [swap, ← isU, Ne.symm isW] using this
    · simpa only [swap_fixed isU isW] using whole v hv

theorem Ensures.weaken {hits hits' : Nat} {fills fills' : Option Fills} {S : Set} (h : Ensures cx hits fills S)
    (fewer : ∀ e, hits'.testBit e → hits.testBit e) (more : ∀ g, fills' = some g → ∃ f, fills = some f ∧ f.Le g) :
    Ensures cx hits' fills' S := by
  refine ⟨fun e he => h.1 e (fewer e he), fun g hg T sub met => ?_⟩
  obtain ⟨f, hf, le⟩ := more g hg
  exact (h.2 f hf T sub ⟨fun v hv => met.1 v ((le v).1 hv),
    fun a b ha hb pa pb => met.2 a b ha hb ((le a).2.1 pa) ((le b).2.1 pb)⟩).imp fun e he => ⟨(le e).2.2 he.1, he.2⟩

theorem Answers.weaken {hits hits' : Nat} {fills fills' : Option Fills} (h : Answers cx zone w hits fills)
    (fewer : ∀ e, hits'.testBit e → hits.testBit e) (more : ∀ g, fills' = some g → ∃ f, fills = some f ∧ f.Le g) :
    Answers cx zone w hits' fills' := by
  refine h.mono fun S _ holds => holds.weaken fewer fun g hg => ?_
  obtain ⟨hg, outside⟩ := Option.filter_eq_some_iff.1 hg
  obtain ⟨f, hf, le⟩ := more g hg
  have : f.Outside zone := disjoint_iff.2 fun v => by
    have := disjoint_iff.1 (of_decide_eq_true outside) v; have := le v; grind
  exact ⟨f, by simp [hf, this], le⟩

/-- What the entries for these vertices yield together. -/
structure Joined (cx : Context) (zone : Nat) where
  vertices : List Nat
  hits : Nat
  fills : Option Fills
  answers : ∀ w ∈ vertices, Answers cx zone w hits fills

def Joined.add (j : Joined cx zone) (w hits : Nat) (fills : Option Fills) (h : Answers cx zone w hits fills) :
    Joined cx zone where
  vertices := w :: j.vertices
  hits := j.hits &&& hits
  fills := j.fills.bind fun f => fills.map f.union
  answers v hv := by
    rcases List.mem_cons.1 hv with rfl | hv
    · exact h.weaken (by grind) (by cases j.fills <;> cases fills <;> simp +contextual [Fills.Le, Fills.union])
    · exact (j.answers v hv).weaken (by grind)
        (by cases j.fills <;> cases fills <;> simp +contextual [Fills.Le, Fills.union])

def _root_.Avoidcert.Entry.vertex : Entry → Nat
  | .reply w _ | .like w => w

def child (done : Array (Lemma cx)) (c : Nat) : Check (Lemma cx) := fetch done c "order: a child is not an earlier node"

def needsRule (fills : Option Fills) (zone : Nat) : Check Unit :=
  discard <| require (∀ f ∈ fills, f.Outside zone) "needs: a needed or paired vertex is in the zone"

def branch (done : Array (Lemma cx)) (entries : List Entry) : Check (Lemma cx) := do
  let _ ← require (entries.length ≤ cx.size) "branch: more entries than vertices"
  let vertices := entries.map (·.vertex)
  let ⟨nonempty, nodup, lt⟩ ← require (vertices ≠ [] ∧ distinct vertices ∧ ∀ v ∈ vertices, v < cx.size)
    "branch: needs distinct vertices, and at least one"
  let zone := maskOf vertices
  let size := vertices.length
  have count : Count (zone.testBit · = true) size := (Count.of_list (nodup_of_distinct nodup)).congr (by simp [zone])
  have range : ∀ v, zone.testBit v → v < cx.size := by simpa [zone] using lt
  let mut joined : Joined cx zone := ⟨[], below cx.sets.size, some ⟨0, 0, 0⟩, by simp⟩
  let mut nearest : Option (Replied cx zone) := none
  for h : entry in entries do
    have inZone : zone.testBit entry.vertex := by simp [zone, vertices]; exact ⟨entry, h, rfl⟩
    let w := entry.vertex
    match entry with
    | .reply _ c =>
      let c ← child done c
      let ⟨sub⟩ ← require (within c.zone (minus zone (bit w))) s!"reply: the child's zone is not left after {w}"
      let ⟨parity⟩ ← require (c.size = 0 ∨ c.size % 2 = size % 2) s!"parity: of the reply to {w}"
      let r : Replied cx zone := ⟨w, c, inZone, c.steers.widen (upward cx _ _) c.count (count.erase inZone).2
        (fun v hv => by simpa using within_iff.1 sub v hv)
        (parity.imp_right fun _ => (decide_eq_false (by have := (count.erase inZone).1; omega)).symm)⟩
      joined := joined.add w _ _ (r.answers (range _ inZone))
      nearest := some r
    | .like _ =>
      let some r := nearest | reject s!"like: no reply comes before {w}"
      let ⟨dominates⟩ ← require (∀ f ∈ r.child.fills, within (f.used &&& cx.having r.vertex) (cx.having w))
        s!"like: a used set has {r.vertex} without {w}"
      joined := joined.add w _ _ (r.like range inZone dominates)
  let result := joined
  needsRule result.fills zone
  let ⟨covered⟩ ← require (result.vertices = vertices.reverse) "branch: an entry is missing"
  return ⟨zone, size, result.hits, result.fills.filter (·.Outside zone), count, range,
    .theirs (by simpa [zone] using List.exists_mem_of_ne_nil _ nonempty) fun w hw =>
      result.answers w (by simpa [covered, zone] using hw)⟩

def sum (c d : Lemma cx) : Check (Lemma cx) := do
  let ⟨apart⟩ ← require (c.zone &&& d.zone = 0) "sum: the zones meet"
  have apart := disjoint_iff.1 apart
  let onBoth (hits fills)
      (steers : Steers true (fun v => c.zone.testBit v ∨ d.zone.testBit v) (Ensures cx hits fills)) : Lemma cx :=
    ⟨c.zone ||| d.zone, c.size + d.size, hits, fills, (c.count.union d.count apart).congr (by simp),
      by have := c.range; have := d.range; grind, steers.congr (by simp)⟩
  if even : c.size % 2 = 0 ∨ d.size % 2 = 0 then
    return onBoth (c.hits ||| d.hits) none <| by
      have both {S T U : Set} (hc : Ensures cx c.hits c.fills S) (hd : Ensures cx d.hits d.fills T)
          (sub : ∀ v, S v ∨ T v → U v) : Ensures cx (c.hits ||| d.hits) none U :=
        ⟨fun e he => by have := hc.1 e; have := hd.1 e; grind, nofun⟩
      rcases even with even | even
      · exact c.steers.sum_even c.count even d.steers apart fun _ _ hc hd => both hc hd fun _ => id
      · exact (d.steers.sum_even d.count even c.steers (by grind) fun _ _ hd hc => both hc hd fun _ => .symm).congr
          fun _ => or_comm
  else
    return onBoth (c.hits &&& d.hits) (c.fills.bind fun f => d.fills.map f.union) <| by
      refine Steers.sum_odd (upward cx _ _) (c.steers.mono fun _ _ h => ?_) (d.steers.mono fun _ _ h => ?_)
        c.count d.count (by omega) apart
      all_goals
        exact h.weaken (by grind) (by cases c.fills <;> cases d.fills <;> simp +contextual [Fills.Le, Fills.union])

def potential (vertices sets : List Nat) : Check (Lemma cx) := do
  let ⟨_, nodup, lt⟩ ← require (vertices.length ≤ cx.size ∧ distinct vertices ∧ ∀ v ∈ vertices, v < cx.size)
    "potential: needs distinct vertices"
  let _ ← require (sets.all (· < cx.sets.size)) "potential: no such losing set"
  let zone := maskOf vertices
  have count : Count (zone.testBit · = true) vertices.length :=
    (Count.of_list (nodup_of_distinct nodup)).congr (by simp [zone])
  let part (e : Nat) := maskOf (cx.sets[e]?.getD []) &&& zone
  let total := sets.foldl (fun sum e => sum + Potential.weight 1 (size (part e))) 0
  let ⟨low⟩ ← require ((2 - vertices.length % 2) * total < Potential.one) "potential: the sum is too high"
  return ⟨zone, vertices.length, maskOf sets, none, count, by simpa [zone] using lt, by
    have same : Potential.total 1 (sets.map part) = total := Potential.total_map ..
    refine (Potential.steers (sets := sets.map part) count (by simp +contextual [part]) (same ▸ low)).mono
      fun S _ hit => ⟨fun e he => ?_, nofun⟩
    exact (hit _ (List.mem_map_of_mem (a := e) (by simpa using he))).imp (by simp +contextual [part, Context.Has])⟩

def checkNode (done : Array (Lemma cx)) (node : ZoneNode) : Check (Lemma cx) := do
  let result ← match node with
    | .stop => pure (emptyZone cx none (by simp))
    | .fill e => fill cx e
    | .split a b c d => split cx a b (← child done c) (← child done d)
    | .pair a b c => pair cx a b (← child done c)
    | .branch entries => branch done entries
    | .sum c d => sum (← child done c) (← child done d)
    | .potential vertices sets => potential vertices sets
  needsRule result.fills result.zone
  return result

/-- A branch with more entries than the board has vertices is rejected before it uses any. -/
def children (size : Nat) : ZoneNode → List Nat
  | .stop | .fill _ | .potential .. => []
  | .split _ _ c d | .sum c d => [c, d]
  | .pair _ _ c => [c]
  | .branch entries => (entries.take size).filterMap fun | .reply _ c => some c | .like _ => none

end Zones

open Zones in
def checkZones (g : Game) (board : Listed g.board) (aim : Aim) (start : State board.size) (nodes : List ZoneNode)
    (turns : g.turns.Alternate) (avoidance : g.convention.makes = false) (sameSets : g.secondSets = none) :
    Check (Proved (g.Achieves aim.me aim.goal (.plain start.turn) start.pos)) := do
  let (n, m) := (board.size, board.sets.length)
  let sizes := board.sets.toArray.map (·.length)
  let work := nodes.foldl (init := 0) fun
    | work, .branch entries => work + 1 + entries.length
    | work, .fill _ => work + 1 + (n + 8) / 8
    | work, .potential vertices sets => sets.foldl (· + 4 + sizes[·]?.getD 0) (work + 1 + vertices.length)
    | work, _ => work + 1
  let tableBytes := incidenceBytes n m (totalLength board.sets)
  afford tableBytes
    ((2 * totalLength board.sets + (8 + 4 * Holders.most m) * work) * maskSteps m + 16 * work * maskSteps n)
  let partners := nodes.foldl (init := Array.range board.size) fun
    | partners, .split a b .. => (partners.setIfInBounds a b).setIfInBounds b a
    | partners, _ => partners
  let table := incidence board.size board.sets
  let cx : Context := ⟨board.size, board.sets.toArray, (partners[·]?.getD 0), Holders.maskAt table,
    fun v e lt => by simp only [table, testBit_incidence, lt, true_and, List.getElem?_toArray]⟩
  let root ← holding tableBytes <|
    checkNodes nodes (children n) (96 + 2 * maskBytes m + 3 * maskBytes n) (checkNode (cx := cx))
  let isFree (v : Nat) := v < board.size && !start.taken.testBit v
  let free := (List.range board.size).countP isFree
  let given := start.held aim.me.other
  let ⟨inFree⟩ ← require (root.zone &&& start.taken = 0) "reply: the root's zone is not free"
  let ⟨parity⟩ ← require (root.size = 0 ∨ decide (start.turn = aim.me.other) = decide (root.size % 2 = free % 2))
    "parity: of the root"
  let ⟨avoids⟩ ← require (g.convention.givesSetsTo aim.me →
    ∀ e ∈ board.sets.zipIdx, root.hits.testBit e.2 ∨ e.1.any given.testBit)
    "goal: a losing set is not hit"
  let ⟨forces⟩ ← require (¬aim.goal g.convention.ifRunOut → g.convention.givesSetsTo aim.me.other ∧
    ∃ f ∈ root.fills, within f.needs given ∧ f.pairs = 0)
    "goal: no losing set is filled outright"
  return .up <| by
    have count := Count.filter (List.nodup_range (n := board.size)) isFree (by simp +contextual [isFree])
    have sub (v) (h : root.zone.testBit v) : isFree v := by
      simpa [isFree] using ⟨root.range v h, by simpa using disjoint_iff.1 inFree v h⟩
    have := (root.steers.widen (upward cx _ _) root.count count sub parity).canForce aim turns avoidance start.pos
      (fun v => by have := start.taken_iff v; have := board.size_eq; grind [Game.Free]) ?_ ?_
    · rcases aim.me.eq_or_other start.turn with h | h <;> simpa [h] using this
    · intro S holds L ⟨bound, losing⟩
      rw [Game.boardOf_eq sameSets] at losing
      obtain ⟨e, he, rfl⟩ := board.losing ▸ losing
      obtain ⟨i, hi⟩ := List.getElem?_of_mem he
      rcases avoids bound (e, i) (List.mk_mem_zipIdx_iff_getElem?.2 hi) with hit | blocked
      · exact (holds.1 i hit).imp fun v h => ⟨by simpa [Context.Has, cx, hi] using h.1, .inl h.2⟩
      · exact (List.any_eq_true.1 blocked).imp fun v h => ⟨h.1, .inr ((start.held_iff ..).1 h.2)⟩
    · intro S holds must
      obtain ⟨bound, f, hf, needs, pairs⟩ := forces must
      obtain ⟨e, -, lt, whole⟩ := holds.2 f hf (fun v => S v ∨ start.pos v = some aim.me.other) (fun _ => .inl)
        ⟨fun v h => .inr ((start.held_iff ..).1 (within_iff.1 needs v h)), by simp [pairs]⟩
      have lt : e < board.sets.length := lt
      simp only [Game.Sets, Game.boardOf_eq sameSets]
      exact ⟨(· ∈ board.sets[e]), ⟨bound, (congrFun board.losing _).mpr ⟨_, List.getElem_mem lt, rfl⟩⟩,
        fun v hv => whole v (by simpa [Context.Has, cx, lt] using hv)⟩

end Avoidcert
