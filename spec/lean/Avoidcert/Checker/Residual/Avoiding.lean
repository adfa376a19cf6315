import Avoidcert.Checker.Residual.Game
import Avoidcert.Format.Decode
import Avoidcert.Theory.Outlasting
/-! The rules of a residual proof for games in which sets are to be avoided. -/
namespace Avoidcert.Residual.Avoiding
open Packing

variable {α : Type} [Packing α] (r : Contest) (g : Game α)

/-- What a player can hold with the family `f` in this game, they can hold with `f'` in the other. -/
@[specialize] def roomier (f : Family α) (other : Game α) (f' : Family α) :
    Work (Proved (Roomier (bits g.free) f.cover (bits other.free) f'.cover)) := do
  let safe := g.safeIn f
  let ⟨free⟩ ← require (within safe other.free) "seen: a safe vertex is not free"
  spend (Packing.cost f'.larger * stepsOn safe)
  let ⟨covered⟩ ← f.coversAll (f'.inside (.ofMask safe))
  return ⟨fun S ⟨sub, uncovered⟩ =>
    have sub (v) (held : S v) : safe.testBit v := by
      simpa [safe, Game.safeIn, sub v held] using mt (fun single => .inl ⟨v, single, held⟩) uncovered
    ⟨fun v held => within_iff.1 free v (sub v held),
      fun has => uncovered (covered _ (f'.cover_inside (.ofMask safe) has sub))⟩⟩

@[inline] def hasDead : Bool := g.free &&& g.ours.singles &&& g.theirs.singles != 0

theorem hasDead_sound {g : Game α} (h : hasDead g) : HasDead (bits g.free) g.ours.cover g.theirs.cover :=
  (Nat.exists_testBit_of_ne_zero (bne_iff_ne.1 h)).imp (by simp +contextual [Family.cover_single, bits])

@[specialize] def asGood (known : Game α) (kinder : r.Kinder known.clock g.clock) :
    Work (Proved (known.Is (Avoids r) → g.Is (Avoids r))) := do
  let ⟨fills⟩ ← require (known.free = g.free ∨ hasDead known ∧ hasDead g) "seen: the boards may not fill together"
  let ⟨ours⟩ ← roomier known known.ours g g.ours
  let ⟨theirs⟩ ← roomier g g.theirs known known.theirs
  return ⟨fun h => (Avoids.retime h kinder).simulate ours theirs
    (fills.imp (congrArg bits) (And.imp hasDead_sound hasDead_sound))⟩

@[specialize] def cases (turn : g.clock.ToMove r.me.other) (cases : List (List Nat)) (likes : List (Nat × Nat)) :
    Work (Proved ((∀ W ∈ cases, g.IsAfter (Avoids r) (r.turns.tick g.clock) (· ∈ W)) → g.Is (Avoids r))) := do
  let ⟨unfilled⟩ ← require (g.free ≠ 0) "coverage: the board is full"
  let ⟨one⟩ ← require (cases.all (·.length = 1)) "coverage: a case is not one vertex"
  let ⟨answered, answers⟩ ← g.answered cases likes (makes := false)
  let ⟨covered⟩ ← require (within (g.safeIn g.theirs) answered.mask) "coverage: a move has no answer"
  return ⟨fun all => .theirs turn (Nat.exists_testBit_of_ne_zero unfilled) fun d free safe => by
    have answer {W v} (case : W ∈ cases) (mem : v ∈ W) : g.IsAfter (Avoids r) (r.turns.tick g.clock) (· = v) := by
      obtain ⟨w, rfl⟩ := List.length_eq_one_iff.1 (of_decide_eq_true (List.all_eq_true.1 one W case))
      simpa only [List.mem_singleton, List.mem_singleton.1 mem] using all _ case
    obtain ⟨W, case, mem | ⟨v, mem, hv, ours, theirs⟩⟩ :=
      answers d (within_iff.1 covered d (by simpa [Game.safeIn, free, Family.cover_single] using safe))
    · exact answer case mem
    · exact Avoids.like (answer case mem) free hv ours theirs⟩

@[specialize] def refuge (calm : r.forces = false) (vertices : List Nat) : Work (Proved (g.Is (Avoids r))) := do
  let ⟨nodup, free⟩ ← g.checkFree vertices
  match deadline : g.clock.turnsLeft with
  | none => reject "refuge: there is no deadline"
  | some k =>
    -- Each turn has a claim, so this spares counting those of a far deadline.
    let _ ← require (k ≤ vertices.length) "refuge: there are more claims left than vertices"
    spend (64 * k)
    let ⟨enough⟩ ← require (r.turns.claims r.me k g.clock 0 + r.turns.claims r.me.other k g.clock 0 ≤ vertices.length)
      "refuge: there are more claims left than vertices"
    let ⟨safe⟩ ← require (g.ours.inside (g.region vertices)).isEmpty "refuge: it holds a set of the prover's"
    return ⟨.refuge calm (Count.of_list nodup) free
      (fun has => Family.cover_empty _ safe _ (g.ours.cover_inside _ has (by simp))) deadline enough⟩

/-- `outlast`: theirs covers any two vertices of the group. -/
@[specialize] def allowsOneMove (group : List Nat) :
    Work (Proved (∀ a ∈ group, ∀ b ∈ group, a < b → g.theirs.cover fun v => v = a ∨ v = b)) := do
  spend (group.length * group.length * (g.theirs.cost / 2 + 16))
  let ⟨h⟩ ← require (group.all fun a => group.all fun b => b ≤ a || g.theirs.covers (ofList [a, b]))
    "outlast: the opponent can hold two vertices of a group"
  return ⟨fun a ha b hb lt => Family.covers_sound (held := ofList [a, b])
    (by simpa [Nat.not_le.2 lt] using List.all_eq_true.1 (List.all_eq_true.1 h a ha) b hb)
    (by simp [LiesIn, mask_ofList])⟩

/-- `mirror`: each of our sets among the replies holds a whole pair, or theirs covers its partners. -/
@[specialize] def mirror (reserve : List Nat) (pairs : List (Nat × Nat)) (nodup : (ends pairs).Nodup)
    (free : ∀ v ∈ ends pairs, g.free.testBit v) (unpaired : ∀ r ∈ reserve, r ∉ ends pairs) :
    Work (Proved (let M := Matching.of pairs nodup; ∀ S : Set, (∀ a b, M.Joins a b → S a → ¬S b) →
      ¬g.theirs.cover S → ¬g.ours.cover fun v => v ∈ reserve ∨ ∃ w, M.Joins v w ∧ S w)) := do
  let ⟨private_, singles⟩ ← require (reserve.all (!g.ours.singles.testBit ·) ∧
    (bothWays pairs).all fun (a, b) => !g.ours.singles.testBit a || g.theirs.singles.testBit b)
    "mirror: a reply completes a set at once"
  let ⟨table, listed⟩ := g.partners pairs free
  let replies := g.region (reserve ++ ends pairs)
  let exposed := sift g.ours.larger (isInside · replies)
  spend (exposed.foldl (fun sum m => let k := count m; sum + k * (96 + 4 * k)) (4 * g.span))
  let partners (m : α) := (toList m).flatMap (table[·]?.getD [])
  let ⟨larger⟩ ← g.theirs.coversEach (gather #[] exposed (fun m => !(partners m).any (has m)) (ofList <| partners ·))
    "mirror: the replies may complete a set"
  return .up <| by
    intro M S apart safe covers
    rcases covers with ⟨v, single, mem | ⟨w, pair, held⟩⟩ | ⟨m, mem, sub⟩
    · simpa [single] using List.all_eq_true.1 private_ v mem
    · exact safe (.inl ⟨w, by simpa [single] using List.all_eq_true.1 singles _ (mem_bothWays.2 pair), held⟩)
    have partner {a b} (pair : M.Joins a b) (has : (mask m).testBit a) : S b := by
      rcases sub a has with mem | ⟨w, other, held⟩
      · exact (unpaired a mem (mem_ends.2 ⟨b, pair⟩)).elim
      · exact M.unique _ _ _ other pair ▸ held
    have among : isInside m replies := (isInside_iff ..).2 fun v has => by
      simpa [replies] using (sub v has).imp_right fun ⟨w, pair, _⟩ => mem_ends.2 ⟨w, pair⟩
    have mem_partners {b} (mem : b ∈ partners m) : ∃ a, (mask m).testBit a ∧ M.Joins a b := by
      simpa only [partners, List.mem_flatMap, mem_toList, listed, M, Matching.of] using mem
    refine safe (larger _ (mem_gather.2 (.inr ⟨m, mem_sift.2 ⟨mem, among⟩, ?_, rfl⟩)) S fun b has => ?_)
    · simp only [Bool.not_eq_true', List.any_eq_false, has_eq]
      exact fun b mem hb => (mem_partners mem).elim fun a ⟨ha, pair⟩ =>
        apart a b pair (partner (M.symm _ _ pair) hb) (partner pair ha)
    · obtain ⟨a, ha, pair⟩ := mem_partners (b := b) (by simpa [mask_ofList] using has)
      exact partner pair ha

/-- Whoever has `held`, and a vertex of each pair, has completed a set. -/
def Refuted (pairs : Array (Nat × Nat)) (T : Cover) (held : Nat) : Prop :=
  ∀ S : Set, (∀ p ∈ pairs, S p.1 ∨ S p.2) → (∀ v, held.testBit v → S v) → T S

/-- What is to be refuted once the opponent adds `v` to `held`: nothing, if that completes a set through `v`. -/
@[specialize] def side (pairs : Array (Nat × Nat)) (through : Index g.theirs.larger) (held v : Nat) :
    Work {pending : List Nat //
      (∀ m ∈ pending, Refuted pairs g.theirs.cover m) → Refuted pairs g.theirs.cover (held ||| bit v)} := do
  spend ((4 + 2 * (through.at v).length) * g.maskSteps + 32)
  let more := Region.ofMask (held ||| bit v)
  if single : g.theirs.singles.testBit v then return ⟨[], fun _ _ _ sub => .inl ⟨v, single, sub v (by simp)⟩⟩
  else if complete : (through.at v).any (isInside · more) then
    return ⟨[], fun _ _ _ sub => .inr <| (List.any_eq_true.1 complete).imp fun _ h =>
      ⟨through.listed _ _ h.1, fun w has => sub w ((isInside_iff ..).1 h.2 w has)⟩⟩
  else return ⟨[more.mask], fun all => all _ (.head _)⟩

/-- `split`: uses up the splits on the pending cases, which are `depth` in number. -/
@[specialize] def refute {goal : Prop} (pairs : Array (Nat × Nat)) (through : Index g.theirs.larger) (depth : Nat) :
    (splits pending : List Nat) → ((∀ m ∈ pending, Refuted pairs g.theirs.cover m) → goal) → Work (Proved goal)
  | [], [], enough => return ⟨enough nofun⟩
  | i :: splits, held :: pending, enough => do
    afford (depth * (24 + maskBytes g.span)) 0
    let ⟨lt⟩ ← require (i < pairs.size) s!"split: there is no pair {i}"
    let ⟨first, withA⟩ ← side g pairs through held pairs[i].1
    let ⟨second, withB⟩ ← side g pairs through held pairs[i].2
    refute pairs through (depth + first.length + second.length - 1) splits (first ++ (second ++ pending)) fun all => by
      simp only [List.forall_mem_append] at all
      refine enough (List.forall_mem_cons.2 ⟨fun S hits sub => ?_, all.2.2⟩)
      exact (hits _ (Array.getElem_mem lt)).elim (fun _ => withA all.1 S hits (by grind))
        fun _ => withB all.2.1 S hits (by grind)
  | _, _, _ => reject "split: a split is missing or spare"

/-- `split`: the splits refute theirs if that is needed, and otherwise there are none. -/
@[specialize] def checkSplits (needed : Prop) [Decidable needed] (pairs : Array (Nat × Nat)) (splits : List Nat) :
    Work (Proved (needed → Refuted pairs g.theirs.cover 0)) := do
  if need : needed then
    spend (64 * g.theirs.cost + 4 * g.span)
    refute g pairs (.of _ g.span toList) 1 splits [0] fun all _ => all _ (.head _)
  else
    let _ ← require splits.isEmpty "split: a split is missing or spare"
    return ⟨(absurd · need)⟩

@[specialize] def outlast (single : r.SingleClaims g.clock) (bias : r.turns.bias r.me = 1) :
    Outlast → Work (Proved (g.Is (Avoids r)))
  | ⟨reserve, pairs, groups, splits⟩ => do
    spend ((64 + 8 * g.maskSteps) * (reserve.length + pairs.length + groups.length + totalLength groups))
    let named := reserve ++ ends pairs ++ groups.flatten
    let ⟨nodup, free⟩ ← g.checkFree named
    have ⟨front, _, _⟩ := List.nodup_append.1 nodup
    have ⟨distinctReserve, distinctEnds, apart⟩ := List.nodup_append.1 front
    have unpaired (r) (mem : r ∈ reserve) : r ∉ ends pairs := fun paired => apart r mem r paired rfl
    let ⟨private_⟩ ← require (reserve.all g.theirs.singles.testBit) "outlast: the reserve is not private"
    let ⟨conflicts⟩ ← checkEach (allowsOneMove g) groups
    let others := minus (g.safeIn g.theirs) (maskOf named)
    let (moves, left) := (groups.length + size others, size g.free)
    spend (8 * g.maskSteps * left)
    let ⟨enough⟩ ← require (groups.length + size others ≤ reserve.length)
      s!"outlast: the reserve cannot answer {moves} moves"
    let turns := min (size g.free) (2 * (groups.length + size others) + (ends pairs).length + 1)
    let ⟨timely⟩ ← require (r.forces → ∀ t ∈ g.clock.turnsLeft, turns ≤ t) s!"outlast: the win may take {turns} turns"
    have isFree (v) (mem : v ∈ ends pairs) : g.free.testBit v := free v (by simp [named, mem])
    let ⟨mirrors⟩ ← mirror g reserve pairs distinctEnds isFree unpaired
    let mayFill := r.forces ∧ size g.free ≤ 2 * (groups.length + size others) + (ends pairs).length
    let ⟨refuted⟩ ← checkSplits g mayFill pairs.toArray splits
    let M := Matching.of pairs distinctEnds
    have paired (v) : M.Paired v ↔ v ∈ ends pairs := mem_ends.symm
    have clock : Avoids r ⟨r.me.other, 1, [], g.clock.turnsLeft⟩ = Avoids r g.clock := congrArg _ single.eq.symm
    have bias (p) : r.turns.bias p = 1 := (r.me.eq_or_other p).elim (· ▸ bias) (· ▸ single.2.2.2)
    have single (r) (mem : r ∈ reserve) := List.all_eq_true.1 private_ r mem
    return .up <| show Avoids r _ _ _ _ from clock ▸ Outlasts.avoids (M := M) (count := count_size _) (bias := bias)
        (inPairs := (Count.of_list distinctEnds).congr fun v => by have := isFree v; have := paired v; grind)
        (timely := timely) {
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
        if fills : mayFill then .inr fun S hits => (refuted fills S · (by simp)) fun p mem =>
          have joins : M.Joins p.1 p.2 := .inl (List.mem_toArray.1 mem)
          hits _ _ joins (isFree _ ((paired _).1 ⟨_, joins⟩))
        else .inl ⟨_, ((Count.of_list distinctEnds).diff (count_size g.free) isFree).2.congr (by simp [paired]),
          by have := not_and.1 fills must; omega⟩ }

end Avoidcert.Residual.Avoiding
