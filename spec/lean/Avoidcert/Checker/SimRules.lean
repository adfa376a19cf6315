import Avoidcert.Checker.SimSymmetry
/-! Sim's three rules, computed by listing mini-boards and allowed sets as masks. -/
namespace Avoidcert

@[simp] theorem bits_apply (m v : Nat) : bits m v ↔ m.testBit v := .rfl

theorem bits_inj {a b : Nat} : bits a = bits b ↔ a = b :=
  ⟨fun h => mask_ext.2 fun v => Bool.eq_iff_iff.2 (iff_of_eq (congrFun h v)), congrArg _⟩

/-- The masks in `l` are the sets with the property `A`, each once. -/
structure Lists (l : List Nat) (A : Set → Prop) : Prop where
  nodup : l.Nodup
  mem : ∀ m, m ∈ l ↔ A (bits m)
  finite : ∀ S, A S → ∃ m, S = bits m

namespace Lists
variable {l : List Nat} {A B : Set → Prop}

theorem all (h : Lists l A) (P : Set → Prop) : (∀ S, A S → P S) ↔ ∀ m ∈ l, P (bits m) :=
  ⟨fun all m hm => all _ ((h.mem m).1 hm), fun all S hS => by
    obtain ⟨m, rfl⟩ := h.finite S hS
    exact all m ((h.mem m).2 hS)⟩

theorem some (h : Lists l A) (P : Set → Prop) : (∃ S, A S ∧ P S) ↔ ∃ m ∈ l, P (bits m) :=
  ⟨fun ⟨S, hS, p⟩ => (h.finite S hS).elim fun m eq => ⟨m, (h.mem m).2 (eq ▸ hS), eq ▸ p⟩,
    fun ⟨m, hm, p⟩ => ⟨_, (h.mem m).1 hm, p⟩⟩

theorem filter (h : Lists l A) {p : Nat → Bool} (sub : ∀ S, B S → A S) (test : ∀ m ∈ l, p m ↔ B (bits m)) :
    Lists (l.filter p) B :=
  ⟨h.nodup.filter _, fun m => by have := h.mem m; have := sub (bits m); grind, fun S hS => h.finite S (sub S hS)⟩

theorem count (h : Lists l A) : Count A l.length :=
  ⟨l.map bits, nodup_map h.nodup fun _ _ _ _ => bits_inj.1,
    fun S => by simpa [eq_comm] using (h.some (· = S)).symm, by simp⟩

end Lists

/-- The subsets of `l` that pass a test which their subsets pass too. -/
@[specialize] def subsets (ok : Nat → Bool) : List Nat → List Nat
  | [] => [0].filter ok
  | v :: l => let (own, rest) := (bit v, subsets ok l); (rest.map (· ||| own)).filter ok ++ rest

theorem mem_subsets {ok : Nat → Bool} (down : ∀ a b, within a b → ok b → ok a) {l : List Nat} (m : Nat) :
    m ∈ subsets ok l ↔ ok m ∧ ∀ v, m.testBit v → v ∈ l := by
  induction l generalizing m with
  | nil => have := @mask_ext m 0; simp [subsets] at *; grind
  | cons v l ih =>
    simp only [subsets, List.mem_append, List.mem_filter, List.mem_map, ih]
    refine ⟨by grind, fun ⟨good, sub⟩ => ?_⟩
    by_cases has : m.testBit v
    · exact .inl ⟨⟨minus m (bit v), ⟨down _ m (within_iff.2 (by grind)) good, by grind⟩, mask_ext.2 (by grind)⟩, good⟩
    · exact .inr (by grind)

theorem lists_subsets {ok : Nat → Bool} {l : List Nat} {A : Set → Prop} (down : ∀ a b, within a b → ok b → ok a)
    (nodup : l.Nodup)
    (sub : ∀ S, A S → Subset S (· ∈ l)) (test : ∀ m, Subset (bits m) (· ∈ l) → (ok m ↔ A (bits m))) :
      Lists (subsets ok l) A where
  nodup := by
    clear sub test
    induction l with
    | nil => exact List.Pairwise.filter _ (by simp)
    | cons v l ih =>
      obtain ⟨fresh, nodup⟩ := List.nodup_cons.1 nodup
      have without (m) (h : m ∈ subsets ok l) : ¬m.testBit v := mt (((mem_subsets down m).1 h).2 v) fresh
      refine List.nodup_append.2 ⟨(nodup_map (ih nodup) fun a ha b hb eq => mask_ext.2 fun w => ?_).filter _, ih nodup,
        ?_⟩
      · have := mask_ext.1 eq w; have := without a ha; have := without b hb; grind
      · rintro a ha _ hb rfl
        obtain ⟨m, _, rfl⟩ := List.mem_map.1 (List.mem_filter.1 ha).1
        exact without _ hb (by simp)
  mem m := (mem_subsets down m).trans ⟨fun h => (test m h.2).1 h.1, fun h => ⟨(test m (sub _ h)).2 h, sub _ h⟩⟩
  finite S h := exists_mask (sub S h)

@[specialize] def keepMax (score : Nat → Nat) (l : List Nat) : List Nat :=
  let scored := l.map fun x => (x, score x)
  let top := scored.foldl (max · ·.2) 0
  (scored.filter (top ≤ ·.2)).map (·.1)

theorem keepMax_eq (score : Nat → Nat) (l : List Nat) :
    keepMax score l = l.filter fun x => ∀ y ∈ l, ¬score x < score y := by
  have top (l : List Nat) (k) : ∀ a, l.foldl (fun a x => max a (score x)) a ≤ k ↔ a ≤ k ∧ ∀ y ∈ l, score y ≤ k := by
    induction l <;> grind
  simp [keepMax, List.filter_map, List.foldl_map, Function.comp_def, top]

namespace Sim

/-- Any way of counting the sets with each move computes Rules 2 and 3. -/
theorem keepMost_eq_keepMax {A : Set → Prop} {score : Nat → Nat} (count : ∀ e, Count (fun S => A S ∧ S e) (score e))
    (moves : List Nat) : keepMost A (· ∈ moves) = (· ∈ keepMax score moves) := set_ext fun e => by
  simp only [keepMost, keepMax_eq, List.mem_filter, decide_eq_true_eq, (count e).fewer (count _)]

structure Rulebook (n : Nat) where
  size : Nat
  size_eq : size = (Board.sim n).size
  triangles : List Nat
  triangles_iff : ∀ S, (Board.sim n).Losing S ↔ ∃ m ∈ triangles, S = bits m
  /-- The clique on each mask of points. -/
  cliques : Array Nat
  cliques_eq : ∀ m, Subset (bits m) (· < n) → bits (cliques[m]?.getD 0) = clique n (bits m)

def Rulebook.of {n : Nat} (board : Listed (.sim n)) : Rulebook n where
  size := board.size
  size_eq := board.size_eq
  triangles := board.sets.map maskOf
  triangles_iff := board.losing_iff
  cliques := (Array.range (2 ^ n)).map fun m => maskOf (edgesWithin n m.testBit)
  cliques_eq m sub := set_ext fun e => by
    have : m < 2 ^ n := Nat.lt_pow_two_of_testBit m fun v _ => by have := sub v; grind
    simp [this, mem_edgesWithin]

namespace Rulebook
variable {n : Nat} (book : Rulebook n) (policy : Policy) (s : State book.size)

def clique (points : Nat) : Nat := book.cliques[points]?.getD 0

def freeIn (K : Nat) : List Nat := (List.range book.size).filter (minus K s.taken).testBit

theorem mem_freeIn (K e : Nat) : e ∈ book.freeIn s K ↔ K.testBit e ∧ (game n).Free s.pos e := by
  have := s.taken_iff e; have := book.size_eq
  grind [freeIn, Game.Free, game]

def hasTriangle (held : Nat) : Bool := book.triangles.any (within · held)

theorem hasTriangle_iff (held : Nat) :
    book.hasTriangle held ↔ ∃ S, (Board.sim n).Losing S ∧ ∀ v, S v → held.testBit v := by
  simp only [hasTriangle, List.any_eq_true, within_iff, book.triangles_iff]
  exact ⟨fun ⟨m, hm, h⟩ => ⟨_, ⟨m, hm, rfl⟩, h⟩, fun ⟨_, ⟨m, hm, eq⟩, h⟩ => ⟨m, hm, by simpa [eq] using h⟩⟩

def safe (p : Player) (added : Nat) : Bool := !book.hasTriangle (added ||| s.held p)

theorem safe_down (p : Player) (a b : Nat) (sub : within a b) (h : book.safe s p b) : book.safe s p a := by
  simp only [safe, Bool.not_eq_true', ← Bool.not_eq_true, hasTriangle_iff, within_iff] at *
  exact fun ⟨T, losing, held⟩ => h ⟨T, losing, by grind⟩

theorem allowed_iff (p : Player) (m : Nat) :
    Allowed n s.pos p (bits m) ↔ Subset (bits m) ((game n).Free s.pos) ∧ book.safe s p m := by
  simp only [Allowed, safe, Bool.not_eq_true', ← Bool.not_eq_true, hasTriangle_iff, Nat.testBit_or, Bool.or_eq_true,
    s.held_iff]

def allowedMoves : Nat := maskOf ((book.freeIn s (below book.size)).filter fun e => book.safe s .second (bit e))

theorem allowedMoves_iff (e : Nat) : (book.allowedMoves s).testBit e ↔ AllowedMove n s.pos e := by
  rw [AllowedMove, show (· = e) = bits (bit e) by funext v; simp, book.allowed_iff]
  have : (game n).Free s.pos e → e < book.size := fun h => book.size_eq ▸ h.1
  simp [allowedMoves, mem_freeIn, Subset]
  grind

def miniBoards (allowed : Nat) : List Nat :=
  if policy = .wholeBoard then [below n] else
  let enclosing := (subsets (fun _ => true) (List.range n)).filter fun B =>
    within s.taken (book.clique B) && book.clique B &&& allowed != 0
  enclosing.filter fun B => enclosing.all fun other => within other B → other = B

theorem miniBoards_lists : Lists (book.miniBoards policy s (book.allowedMoves s)) (MiniBoard n policy s.pos) := by
  unfold miniBoards MiniBoard
  split
  · have : (· < n) = bits (below n) := by funext v; simp
    exact ⟨by simp, fun m => by rw [this, bits_inj, List.mem_singleton], fun S h => ⟨_, h.trans this⟩⟩
  have all : Lists (subsets (fun _ => true) (List.range n)) (Subset · (· < n)) :=
    lists_subsets (by simp) List.nodup_range (by simp) (by simp)
  have enclosing := all.filter (B := Encloses n s.pos) (fun _ h => h.1)
    (p := fun B => within s.taken (book.clique B) && book.clique B &&& book.allowedMoves s != 0) fun B hB => by
      have sub := (all.mem B).1 hB
      simp [Encloses, sub, ← book.cliques_eq B sub, within_iff, disjoint_iff, s.taken_iff, ← book.allowedMoves_iff,
        clique]
  refine enclosing.filter (fun _ h => h.1) fun B hB => ?_
  rw [enclosing.all fun other => Subset other (bits B) → other = bits B]
  simp only [(enclosing.mem B).1 hB, true_and, List.all_eq_true, decide_eq_true_eq, within_iff, bits_inj, Subset]

def best (K : Nat) (p : Player) : List Nat :=
  let free := book.freeIn s K
  let allowed := subsets (book.safe s p) free
  if policy = .maximalSets then
    let singles := free.map bit
    allowed.filter fun S => singles.all fun e => book.safe s p (S ||| e) → S ||| e = S
  else keepMax (fun S => free.countP S.testBit) allowed

theorem best_lists (K : Nat) (p : Player) : Lists (book.best policy s K p) (Best n policy s.pos (bits K) p) := by
  have nodup : (book.freeIn s K).Nodup := List.nodup_range.filter _
  have allowed : Lists (subsets (book.safe s p) (book.freeIn s K)) fun S => Subset S (bits K) ∧ Allowed n s.pos p S :=
    lists_subsets (book.safe_down s p) nodup (fun S h v hv => (book.mem_freeIn ..).2 ⟨h.1 v hv, h.2.1 v hv⟩)
        fun m sub => by
      simp only [Subset, mem_freeIn] at sub
      rw [book.allowed_iff]
      exact ⟨fun h => ⟨fun v hv => (sub v hv).1, fun v hv => (sub v hv).2, h⟩, fun h => h.2.2⟩
  have mem := mem_subsets (book.safe_down s p) (l := book.freeIn s K)
  unfold best Best
  by_cases maximal : policy = .maximalSets <;> simp only [maximal, if_true, if_false, keepMax_eq]
  all_goals refine allowed.filter (fun _ h => h.1) fun S hS => ?_
  · rw [and_iff_right ((allowed.mem S).1 hS), allowed.all fun T => Subset (bits S) T → T = bits S]
    simp only [List.all_map, List.all_eq_true, Function.comp, decide_eq_true_eq, bits_inj, mem, Subset]
    refine ⟨fun h T hT sub => mask_ext.2 fun e => ?_, fun h e he safe =>
      h _ ⟨safe, by have := (mem S).1 hS; grind⟩ (by grind)⟩
    by_cases has : T.testBit e
    · have := mask_ext.1 (h e (hT.2 e has) (book.safe_down s p _ T (within_iff.2 (by grind)) hT.1)) e
      grind
    · grind
  · have size (T) (h : T ∈ subsets (book.safe s p) (book.freeIn s K)) :
      Count (bits T) ((book.freeIn s K).countP T.testBit) :=
      Count.filter nodup T.testBit ((mem T).1 h).2
    rw [and_iff_right ((allowed.mem S).1 hS), allowed.all fun T => ¬Fewer (bits S) T, decide_eq_true_eq]
    exact forall_congr' fun T => forall_congr' fun hT => not_congr ((size S hS).fewer (size T hT)).symm

theorem keepMost_eq {sets : List Nat} {A : Set → Prop} (h : Lists sets A) (moves : List Nat) :
    keepMost A (· ∈ moves) = (· ∈ keepMax (fun e => sets.countP (·.testBit e)) moves) :=
  keepMost_eq_keepMax (moves := moves) fun _ => List.countP_eq_length_filter ▸
    (h.filter (fun _ h => h.1) fun m hm => (and_iff_right ((h.mem m).1 hm)).symm).count

def movesOn (allowed B : Nat) : List Nat :=
  (counted policy).foldl (init := members (book.clique B &&& allowed)) fun moves p =>
    let sets := book.best policy s (book.clique B) p
    keepMax (fun e => sets.countP (·.testBit e)) moves

theorem policyMove_iff (e : Nat) : PolicyMove n policy s.pos e ↔
    ∃ B ∈ book.miniBoards policy s (book.allowedMoves s), e ∈ book.movesOn policy s (book.allowedMoves s) B := by
  have boards := book.miniBoards_lists policy s
  refine (boards.some _).trans (exists_congr fun B => and_congr_right fun hB => ?_)
  have sub : Subset (bits B) (· < n) := by
    have := (boards.mem B).1 hB
    unfold MiniBoard at this
    split at this
    · exact this ▸ fun _ => id
    · exact this.1.1
  rw [← book.cliques_eq B sub, show (fun e => bits (book.cliques[B]?.getD 0) e ∧ AllowedMove n s.pos e) =
    (· ∈ members (book.clique B &&& book.allowedMoves s)) by funext e; simp [clique, allowedMoves_iff]]
  exact iff_of_eq (congrFun (List.foldl_hom (fun (l : List Nat) => (· ∈ l))
    fun moves p => keepMost_eq (book.best_lists policy s _ p) moves) e)

def permitted : Nat :=
  if s.turn = .first then below book.size else
  let allowed := book.allowedMoves s
  if allowed = 0 then below book.size
  else maskOf ((book.miniBoards policy s allowed).flatMap (book.movesOn policy s allowed))

theorem permitted_iff (e : Nat) (free : (game n).Free s.pos e) :
    (book.permitted policy s).testBit e ↔ follows n policy s.turn s.pos e := by
  have lt : e < book.size := book.size_eq ▸ free.1
  have none : book.allowedMoves s = 0 ↔ ¬∃ e, AllowedMove n s.pos e := by
    simp [mask_ext (b := 0), ← book.allowedMoves_iff]
  rw [follows, ← none, book.policyMove_iff, permitted]
  cases s.turn <;> by_cases h : book.allowedMoves s = 0 <;> simp [h, lt]

end Rulebook

def checkPolicy (n : Nat) (policy : Policy) (wins : Bool) (proof : Proof) :
    Check (Proved (Statement.simPolicy n policy wins).Holds) := do
  let ⟨low, high⟩ ← require (3 ≤ n ∧ n ≤ 7) "a Sim policy needs 3 <= n <= 7"
  let .replay symmetries steps := proof | reject "a Sim policy needs a replay proof"
  withSetup (game n) fun setup => setup.withFamilies fun families => do
    let book := Rulebook.of setup.first
    let ⟨h⟩ ← Replay.check (symmetries := symmetries) (steps := steps) {
      completes := rfl
      setup, families, may := follows n policy
      team := fun _ => !wins, goal := (· = .win (if wins then .second else .first))
      restricted := ⟨book.permitted policy, book.permitted_iff policy, 2 ^ (2 * n), checkRenaming n policy⟩
      neverStuck := nofun, making := nofun }
    return ⟨low, high, h⟩

end Sim
end Avoidcert
