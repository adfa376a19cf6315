import Avoidcert.Checker.Residual.Game
import Avoidcert.Theory.Making
/-! The rules of a residual proof for games in which sets are to be made. -/
namespace Avoidcert.Residual.Making
open Packing

abbrev Wins (r : Contest) : Property := fun clock _ => Makes r clock

variable {α : Type} [Packing α] (r : Contest) (g : Game α)

@[specialize] def asGood (known : Game α) (kinder : r.Kinder known.clock g.clock) :
    Work (Proved (known.Is (Wins r) → g.Is (Wins r))) := do
  let ⟨ours⟩ ← g.ours.coversAll known.ours
  let ⟨theirs⟩ ← known.theirs.coversAll g.theirs
  return ⟨fun h => (Makes.retime h kinder).mono ours theirs⟩

/-- `coverage`: after any vertex that is not answered, the prover completes a set, or loses nothing. -/
@[specialize] def coverage (next : Clock) (cases : List (List Nat)) (answered : Region) : Check (Proved (
    (∀ W ∈ cases, g.IsAfter (Wins r) next (· ∈ W)) → ∀ d, ¬answered.mask.testBit d →
      g.IsAfter (Wins r) next (· = d))) := do
  let ⟨calm⟩ ← require (g.theirs.singles = 0) "coverage: the opponent completes a set"
  let threats := if next.ToMove r.me then g.ours.singles else 0
  have strike {d u} (threat : threats.testBit u) (ne : u ≠ d) : g.IsAfter (Wins r) next (· = d) :=
    have ⟨turn, threat⟩ : next.ToMove r.me ∧ g.ours.singles.testBit u := by grind
    Makes.win (v := u) turn (g.ours.cover.upward (g.ours.cover_single.2 threat) (by grind)) fun has => by
      simpa [calm] using (g.theirs.cover_single (v := d)).1 (g.theirs.cover.upward has (by grind))
  if quiet : threats = 0 then
    let ⟨nonempty⟩ ← require (cases ≠ []) "coverage: there is no case"
    let ⟨ours, theirs⟩ ← require (g.ours.liesIn answered ∧ g.theirs.liesIn answered) "coverage: a move has no answer"
    return ⟨fun all d idle => Makes.mono (all _ (List.head_mem nonempty))
      (fun _ has => g.ours.cover.upward (Family.cover_liesIn ours has) (by grind))
      fun _ has => g.theirs.cover.upward (Family.cover_liesIn theirs has) (by grind)⟩
  else if two : hasTwo threats then
    return ⟨fun _ d _ => ((hasTwo_iff quiet).1 two d).elim fun _ h => strike h.1 h.2⟩
  else
    let ⟨blocked⟩ ← require (within threats answered.mask) "coverage: a move has no answer"
    return ⟨fun _ d other => (Nat.exists_testBit_of_ne_zero quiet).elim fun _ h =>
      strike h fun eq => other (eq ▸ within_iff.1 blocked _ h)⟩

@[specialize] def cases (turn : g.clock.ToMove r.me.other) (cases : List (List Nat)) (likes : List (Nat × Nat)) :
    Work (Proved ((∀ W ∈ cases, g.IsAfter (Wins r) (r.turns.tick g.clock) (· ∈ W)) → g.Is (Wins r))) := do
  let ⟨answered, answers⟩ ← g.answered cases likes (makes := true)
  let ⟨others⟩ ← coverage r g (r.turns.tick g.clock) cases answered
  return ⟨fun all => Makes.theirs turn fun d => by
    by_cases mem : answered.mask.testBit d
    · obtain ⟨W, case, mem | ⟨v, mem, -, ours, theirs⟩⟩ := answers d mem
      · exact Makes.give (all W case) (by simpa)
      · exact (Makes.give (all W case) (by simpa)).like ours theirs
    · exact others all d mem⟩

@[inline] def win (turn : g.clock.ToMove r.me) : Check (Proved (g.Is (Wins r))) := do
  let ⟨threat⟩ ← require (g.ours.singles ≠ 0) "win: no vertex completes a set"
  return ⟨(Nat.exists_testBit_of_ne_zero threat).elim fun _ single =>
    Makes.win turn (g.ours.cover_single.2 single) g.theirs.not_complete⟩

/-- The prover keeps the opponent from these sets, until this game's deadline. -/
abbrev Keeps (f : Family α) : Prop := Defends r g.clock.turnsLeft f.cover

theorem keeps_against {r : Contest} {g : Game α} {f : Family α} (single : r.SingleClaims g.clock)
    (h : (g.against f).Is (Wins r)) : Keeps r g f :=
  Makes.defends h single (Family.cover_empty (α := α) .empty rfl)

@[specialize] def pairs [DecidableEq α] (single : r.SingleClaims g.clock) (pairs : List (Nat × Nat)) :
    Work {next : Game α // next.Is (Wins r) → Keeps r g g.theirs} := do
  spend (pairs.length * (256 + 12 * g.maskSteps) + 4 * g.span)
  let ⟨free, proper⟩ ← require ((∀ v ∈ ends pairs, g.free.testBit v) ∧ ∀ p ∈ pairs, p.1 ≠ p.2)
    "free: a pair is not two free vertices"
  let ⟨table, listed⟩ := g.partners pairs free
  let partners (v : Nat) := table[v]?.getD []
  let most := longest table
  let ⟨few⟩ ← require (most ≤ r.turns.bias r.me) "free: a vertex is named too often"
  spend (g.theirs.larger.foldl (fun sum m => let k := count m; sum + k * (16 + most * k)) 0)
  let unbroken := g.theirs.select g.theirs.singles fun m => !(toList m).any fun v => (partners v).any (has m)
  let ⟨next, _, after⟩ ← (g.against unbroken).afterTheirs (members (maskOf (ends pairs))) g.clock
  return ⟨next, fun h k fits => by
    have keeps := Makes.defends (after _ h) single (fun _ => Family.cover_empty (α := α) .empty rfl _) k fits
    refine keeps.pairs (T := g.theirs.cover) proper partners (fun v _ => Nat.le_trans (length_le_longest table v) few)
      (fun p mem => by simp [partners, listed, mem]) fun R covers apart => ?_
    refine unbroken.cover.upward (S := R) (Or.imp_right ?_ covers) fun v held => ?_
    · rintro ⟨m, mem, held⟩
      exact ⟨m, mem_sift.2 ⟨mem, by simp [partners, listed, mem_toList, has_eq]; clear listed; grind⟩, held⟩
    · simp only [mem_members, testBit_maskOf]; clear listed; grind⟩

@[specialize] def sum (part : List Nat) :
    Work {parts : Family α × Family α // Keeps r g parts.1 → Keeps r g parts.2 → Keeps r g g.theirs} := do
  let _ ← g.checkFree part
  let X := g.region part
  let ⟨whole⟩ ← require (g.theirs.larger.all fun m => isInside m X || !meets m X) "sum: a set meets both parts"
  return ⟨(g.theirs.inside X, g.theirs.blocked X), fun a b k fits =>
    (a k fits).sum (bits X.mask) (b k fits) fun S covers => by
      suffices g.theirs.cover (fun v => S v ∧ X.mask.testBit v) ∨ g.theirs.cover fun v => S v ∧ ¬X.mask.testBit v from
        this.imp (g.theirs.cover_inside X · fun _ => And.right) fun covers =>
          g.theirs.cover_blocked X ▸ g.theirs.cover.upward covers fun _ h => ⟨h, h.2⟩
      rcases covers with ⟨v, single, held⟩ | ⟨m, mem, held⟩
      · exact (Classical.em (X.mask.testBit v)).imp (.inl ⟨v, single, held, ·⟩) (.inl ⟨v, single, held, ·⟩)
      · have := Array.all_eq_true'.1 whole m mem
        simp only [Bool.or_eq_true, isInside_iff, Bool.not_eq_true', Bool.eq_false_iff, ne_eq, meets_iff] at this
        exact this.imp (fun _ => .inr ⟨m, mem, by grind⟩) fun _ => .inr ⟨m, mem, by grind⟩⟩

@[specialize] def potential : Work (Proved (Keeps r g g.theirs)) := do
  spend (384 * g.theirs.larger.size)
  let q := r.turns.bias r.me
  let sets := g.theirs.larger.toList
  let total := sets.foldl (fun sum m => sum + Potential.weight q (count m)) 0
  have same : Potential.total q (sets.map mask) = total := by simp only [Potential.total_map, total, count_eq]
  let ⟨calm, low⟩ ← require (g.theirs.singles = 0 ∧ (q + 1) * total < Potential.one) "potential: the sum is too high"
  return ⟨fun _ _ => .potential (same ▸ low) fun S covers =>
    (Or.resolve_left covers (by simp [calm])).elim fun m h => ⟨_, List.mem_map_of_mem (by simpa [sets] using h.1), h.2⟩⟩

/-- The game of a `Lemma`, before its sets are pruned. Soundness does not rest on what it is. -/
@[specialize] def lemmaGame [DecidableEq α] (first : Game α) (held zone : List Nat) (turns : Option Nat) :
    Work (Game α) := do
  let _ ← first.checkFree (held ++ zone)
  spend (4 * first.ours.larger.size + first.theirs.cost * first.maskSteps)
  let named := first.region (held ++ zone)
  let own := first.region held
  let theirs ← first.theirs.claimed (.ofMask (minus first.free named.mask))
  let ours ← (first.ours.inside named).claimed own
  return ⟨r.turns.begin r.me [] turns, minus named.mask own.mask, ours, theirs.1.blocked own⟩

end Avoidcert.Residual.Making
