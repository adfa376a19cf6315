import Avoidcert.Checker.Residual.Game
import Avoidcert.Format.Decode
import Avoidcert.Theory.Outlasting
/-! The rules of a residual proof for games in which sets are to be avoided. -/
namespace Avoidcert.Residual.Avoiding

variable (r : Contest) (g : Game)

/-- What a player can hold with the family `f` in this game, they can hold with `f'` in the other. -/
def roomier (f : Family) (other : Game) (f' : Family) :
    Work (Proved (Roomier (bits g.free) f.cover (bits other.free) f'.cover)) := do
  let safe := g.safeIn f
  let ⟨free⟩ ← require (within safe other.free) "seen: a safe vertex is not free"
  let ⟨covered⟩ ← f.coversAll (f'.inside safe)
  return ⟨fun S ⟨sub, uncovered⟩ =>
    have sub (v) (held : S v) : safe.testBit v := by
      simpa [safe, Game.safeIn, sub v held] using mt (fun single => .inl ⟨v, single, held⟩) uncovered
    ⟨fun v held => within_iff.1 free v (sub v held), fun has => uncovered (covered _ (f'.cover_inside _ has sub))⟩⟩

def hasDead : Bool := g.free &&& g.ours.singles &&& g.theirs.singles != 0

theorem hasDead_sound {g : Game} (h : hasDead g) : HasDead (bits g.free) g.ours.cover g.theirs.cover :=
  (Nat.exists_testBit_of_ne_zero (bne_iff_ne.1 h)).imp (by simp +contextual [Family.cover_single, bits])

def asGood (known : Game) (kinder : r.Kinder known.clock g.clock) :
    Work (Proved (known.Is (Avoids r) → g.Is (Avoids r))) := do
  let ⟨fills⟩ ← require (known.free = g.free ∨ hasDead known ∧ hasDead g) "seen: the boards may not fill together"
  let ⟨ours⟩ ← roomier known known.ours g g.ours
  let ⟨theirs⟩ ← roomier g g.theirs known known.theirs
  return ⟨fun h => (Avoids.retime h kinder).simulate ours theirs
    (fills.imp (congrArg bits) (And.imp hasDead_sound hasDead_sound))⟩

def cases (turn : g.clock.ToMove r.me.other) (cases : List (List Nat)) (likes : List (Nat × Nat)) :
    Work (Proved ((∀ W ∈ cases, g.IsAfter (Avoids r) (r.turns.tick g.clock) (· ∈ W)) → g.Is (Avoids r))) := do
  let ⟨unfilled⟩ ← require (g.free ≠ 0) "coverage: the board is full"
  let ⟨one⟩ ← require (cases.all (·.length = 1)) "coverage: a case is not one vertex"
  let ⟨answers⟩ ← g.checkAnswers (g.safeIn g.theirs) cases likes (makes := false)
  return ⟨fun all => .theirs turn (Nat.exists_testBit_of_ne_zero unfilled) fun d free safe => by
    have answer {W v} (case : W ∈ cases) (mem : v ∈ W) : g.IsAfter (Avoids r) (r.turns.tick g.clock) (· = v) := by
      obtain ⟨w, rfl⟩ := List.length_eq_one_iff.1 (of_decide_eq_true (List.all_eq_true.1 one W case))
      simpa only [List.mem_singleton, List.mem_singleton.1 mem] using all _ case
    obtain ⟨W, case, mem | ⟨v, mem, hv, ours, theirs⟩⟩ :=
      answers d (by simpa [Game.safeIn, free, Family.cover_single] using safe)
    · exact answer case mem
    · exact Avoids.like (answer case mem) free hv ours theirs⟩

def refuge (calm : r.forces = false) (vertices : List Nat) : Work (Proved (g.Is (Avoids r))) := do
  let ⟨nodup, free⟩ ← g.checkFree vertices
  match deadline : g.clock.turnsLeft with
  | none => reject "refuge: there is no deadline"
  | some k =>
    -- Each turn has a claim, so this spares counting those of a far deadline.
    let _ ← require (k ≤ vertices.length) "refuge: there are more claims left than vertices"
    spend (64 * k)
    let ⟨enough⟩ ← require (r.turns.claims r.me k g.clock 0 + r.turns.claims r.me.other k g.clock 0 ≤ vertices.length)
      "refuge: there are more claims left than vertices"
    let ⟨safe⟩ ← require (g.ours.inside (maskOf vertices)).isEmpty "refuge: it holds a set of the prover's"
    return ⟨.refuge calm (Count.of_list nodup) free
      (fun has => Family.cover_empty _ safe _ (g.ours.cover_inside _ has (by simp))) deadline enough⟩

/-- `outlast`: theirs covers any two vertices of the group. -/
def allowsOneMove (group : List Nat) :
    Work (Proved (∀ a ∈ group, ∀ b ∈ group, a < b → g.theirs.cover fun v => v = a ∨ v = b)) := do
  spend (group.length * group.length * (g.theirs.cost / 2 + 4))
  let ⟨h⟩ ← require (group.all fun a => group.all fun b => b ≤ a || g.theirs.covers (bit a ||| bit b))
    "outlast: the opponent can hold two vertices of a group"
  return ⟨fun a ha b hb lt => Family.covers_sound (held := bit a ||| bit b)
    (by simpa [Nat.not_le.2 lt] using List.all_eq_true.1 (List.all_eq_true.1 h a ha) b hb) (by simp)⟩

/-- `mirror`: each of our sets among the replies holds a whole pair, or theirs covers its partners. -/
def mirror (reserve : List Nat) (pairs : List (Nat × Nat)) (nodup : (ends pairs).Nodup)
    (unpaired : ∀ r ∈ reserve, r ∉ ends pairs) :
    Work (Proved (let M := Matching.of pairs nodup; ∀ S : Set, (∀ a b, M.Joins a b → S a → ¬S b) →
      ¬g.theirs.cover S → ¬g.ours.cover fun v => v ∈ reserve ∨ ∃ w, M.Joins v w ∧ S w)) := do
  let bothWays := pairs ++ pairs.map fun (a, b) => (b, a)
  let replies := maskOf reserve ||| maskOf (ends pairs)
  let exposed := g.ours.larger.filter (within · replies)
  spend (exposed.size * (32 * pairs.length + g.theirs.cost))
  let ⟨private_, singles⟩ ← require (reserve.all (!g.ours.singles.testBit ·) ∧
    bothWays.all fun (a, b) => !g.ours.singles.testBit a || g.theirs.singles.testBit b)
    "mirror: a reply completes a set at once"
  let ⟨larger⟩ ← require (exposed.all fun m =>
    let touched := bothWays.filter (m.testBit ·.1)
    touched.any (m.testBit ·.2) || g.theirs.covers (maskOf (touched.map (·.2))))
    "mirror: the replies may complete a set"
  return .up <| by
    intro M S apart safe has
    have joins (a b) : (a, b) ∈ bothWays ↔ M.Joins a b := by simp [bothWays, M, Matching.of]; grind
    rcases has with ⟨v, single, mem | ⟨w, pair, held⟩⟩ | ⟨m, mem, sub⟩
    · simpa [single] using List.all_eq_true.1 private_ v mem
    · exact safe (.inl ⟨w, by simpa [single] using List.all_eq_true.1 singles _ ((joins ..).2 pair), held⟩)
    have partner {a b} (pair : M.Joins a b) (has : m.testBit a) : S b := by
      rcases sub a has with mem | ⟨w, other, held⟩
      · exact (unpaired a mem (mem_ends.2 ⟨b, pair⟩)).elim
      · exact M.unique _ _ _ other pair ▸ held
    have among : within m replies := within_iff.2 fun v has => by
      simpa [replies] using (sub v has).imp_right fun ⟨w, pair, _⟩ => mem_ends.2 ⟨w, pair⟩
    rcases Bool.or_eq_true_iff.1 (Array.all_eq_true'.1 larger m (Array.mem_filter.2 ⟨mem, among⟩)) with whole | covered
    · obtain ⟨a, b, pair, ha, hb⟩ : ∃ a b, M.Joins a b ∧ m.testBit a ∧ m.testBit b := by simpa [joins] using whole
      exact apart a b pair (partner (M.symm _ _ pair) hb) (partner pair ha)
    · refine safe (Family.covers_sound covered fun b has => ?_)
      obtain ⟨a, pair, ha⟩ : ∃ a, M.Joins a b ∧ m.testBit a := by simpa [joins] using has
      exact partner pair ha

/-- Whichever vertex of each pair its owner claims, a set is completed. -/
def Refuted (pairs : Array (Nat × Nat)) (T : Cover) : Prop := ∀ S : Set, (∀ p ∈ pairs, S p.1 ∨ S p.2) → T S

/-- What is to be refuted once the owner claims `v`: nothing, if that completes a set. -/
def side (pairs : Array (Nat × Nat)) (f : Family) (v : Nat) : Work {pending : List Family //
    (∀ f ∈ pending, Refuted pairs f.cover) → ∀ S : Set, (∀ p ∈ pairs, S p.1 ∨ S p.2) → S v → f.cover S} := do
  if single : f.singles.testBit v then return ⟨[], fun _ _ _ held => .inl ⟨v, single, held⟩⟩ else
  let ⟨rest, eq⟩ ← f.claimed (bit v)
  return ⟨[rest], fun all S hits held =>
    f.cover.upward (eq ▸ all rest (by simp) S hits : f.cover.claim _ S) (by grind)⟩

/-- `split`: uses up the splits on the pending families, which are `depth` in number and take `bytes` each. -/
def refute {goal : Prop} (pairs : Array (Nat × Nat)) (bytes depth : Nat) : (splits : List Nat) →
    (pending : List Family) → ((∀ f ∈ pending, Refuted pairs f.cover) → goal) → Work (Proved goal)
  | [], [], enough => return ⟨enough nofun⟩
  | i :: splits, f :: pending, enough => do
    afford (depth * bytes) 0
    let ⟨lt⟩ ← require (i < pairs.size) s!"split: there is no pair {i}"
    let ⟨first, withA⟩ ← side pairs f pairs[i].1
    let ⟨second, withB⟩ ← side pairs f pairs[i].2
    refute pairs bytes (depth + first.length + second.length - 1) splits (first ++ (second ++ pending)) fun all => by
      simp only [List.forall_mem_append] at all
      exact enough (List.forall_mem_cons.2 ⟨fun S hits =>
        (hits _ (Array.getElem_mem lt)).elim (withA all.1 S hits) (withB all.2.1 S hits), all.2.2⟩)
  | _, _, _ => reject "split: a split is missing or spare"

/-- A family of this game takes at most `bytes`. -/
def outlast (single : r.SingleClaims g.clock) (bias : r.turns.bias r.me = 1)
    (endless : r.forces → g.clock.turnsLeft = none) (bytes : Nat) : Outlast → Work (Proved (g.Is (Avoids r)))
  | ⟨reserve, pairs, groups, splits⟩ => do
    spend (64 * (reserve.length + pairs.length + groups.length + totalLength groups))
    let named := reserve ++ ends pairs ++ groups.flatten
    let ⟨nodup, free⟩ ← g.checkFree named
    have ⟨front, _, _⟩ := List.nodup_append.1 nodup
    have ⟨distinctReserve, distinctEnds, apart⟩ := List.nodup_append.1 front
    have unpaired (r) (mem : r ∈ reserve) : r ∉ ends pairs := fun paired => apart r mem r paired rfl
    let ⟨private_⟩ ← require (reserve.all g.theirs.singles.testBit) "outlast: the reserve is not private"
    let ⟨conflicts⟩ ← checkEach (allowsOneMove g) groups
    let others := minus (g.safeIn g.theirs) (maskOf named)
    let (moves, left) := (groups.length + size others, size g.free)
    spend (64 * left)
    let ⟨enough⟩ ← require (groups.length + size others ≤ reserve.length)
      s!"outlast: the reserve cannot answer {moves} moves"
    let ⟨mirrors⟩ ← mirror g reserve pairs distinctEnds unpaired
    let mayFill := r.forces ∧ size g.free ≤ 2 * (groups.length + size others) + (ends pairs).length
    let ⟨refuted⟩ ← refute (goal := mayFill → Refuted pairs.toArray g.theirs.cover) pairs.toArray bytes 1 splits
      (if mayFill then [g.theirs] else []) fun all fills => all _ (by simp [fills])
    let M := Matching.of pairs distinctEnds
    have paired (v) : M.Paired v ↔ v ∈ ends pairs := mem_ends.symm
    have isFree (v) (mem : v ∈ ends pairs) : g.free.testBit v := free v (by simp [named, mem])
    have clock : Avoids r ⟨r.me.other, 1, [], g.clock.turnsLeft⟩ = Avoids r g.clock := congrArg _ single.eq.symm
    have bias (p) : r.turns.bias p = 1 := (r.me.eq_or_other p).elim (· ▸ bias) (· ▸ single.2.2.2)
    have single (r) (mem : r ∈ reserve) := List.all_eq_true.1 private_ r mem
    return ⟨show Avoids r _ _ _ _ from clock ▸ Outlasts.avoids (M := M) (count := count_size _) (bias := bias) (endless := endless) {
      going := g.theirs.not_complete
      closed := fun a b joins _ => isFree b ((paired b).1 ⟨a, M.symm _ _ joins⟩)
      nodup := distinctReserve
      reserved := fun r mem =>
        ⟨free r (by simp [named, mem]), mt (paired r).1 (unpaired r mem), g.theirs.cover_single.2 (single r mem)⟩
      enough
      few := fun l nodup sub safe => length_le_groups (count_size others) nodup
        (fun v mem => by
          have notSingle : ¬g.theirs.singles.testBit v := fun single => safe (.inl ⟨v, single, mem⟩)
          have ⟨free, alone⟩ := sub v mem
          have : others.testBit v ↔ v ∉ groups.flatten := by
            simp [others, named, Game.safeIn, notSingle, free, mt (single v) notSingle, mt (paired v).2 alone]
          exact (Classical.em (v ∈ groups.flatten)).symm.imp this.2 List.mem_flatten.1)
        fun G mem a ha b hb la lb => Nat.le_antisymm
          (Nat.not_lt.1 fun lt => safe (g.theirs.cover.upward (conflicts G mem b hb a ha lt) (by grind)))
          (Nat.not_lt.1 fun lt => safe (g.theirs.cover.upward (conflicts G mem a ha b hb lt) (by grind)))
      mirror := fun S _ => mirrors S
      unfilled := fun must =>
        if fills : mayFill then .inr fun S hits => refuted fills S fun p mem =>
          have joins : M.Joins p.1 p.2 := .inl (List.mem_toArray.1 mem)
          hits _ _ joins (isFree _ ((paired _).1 ⟨_, joins⟩))
        else .inl ⟨_, ((Count.of_list distinctEnds).diff (count_size g.free) isFree).2.congr (by simp [paired]),
          by have := not_and.1 fills must; omega⟩ }⟩

end Avoidcert.Residual.Avoiding
