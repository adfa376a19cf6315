import Avoidcert.Checker.Residual.Game
import Avoidcert.Theory.Making
/-! The rules of a residual proof for games in which sets are to be made. -/
namespace Avoidcert.Residual.Making

abbrev Wins (r : Contest) : Property := fun clock _ => Makes r clock

variable (r : Contest) (g : Game)

def asGood (known : Game) (kinder : r.Kinder known.clock g.clock) :
    Work (Proved (known.Is (Wins r) → g.Is (Wins r))) := do
  let ⟨ours⟩ ← g.ours.coversAll known.ours
  let ⟨theirs⟩ ← known.theirs.coversAll g.theirs
  return ⟨fun h => (Makes.retime h kinder).mono ours theirs⟩

/-- The vertices that need an answer. After any other the prover completes a set, or loses nothing. -/
def openVertices (next : Clock) (cases : List (List Nat)) : Check {wanted : Nat //
    (∀ W ∈ cases, g.IsAfter (Wins r) next (· ∈ W)) → ∀ d, ¬wanted.testBit d →
      g.IsAfter (Wins r) next (· = d)} := do
  let ⟨calm⟩ ← require (g.theirs.singles = 0) "coverage: the opponent completes a set"
  let threats := if next.ToMove r.me then g.ours.singles else 0
  have strike {d u} (threat : threats.testBit u) (ne : u ≠ d) : g.IsAfter (Wins r) next (· = d) :=
    have ⟨turn, threat⟩ : next.ToMove r.me ∧ g.ours.singles.testBit u := by grind
    Makes.win (v := u) turn (g.ours.cover.upward (g.ours.cover_single.2 threat) (by grind)) fun has => by
      simpa [calm] using (g.theirs.cover_single (v := d)).1 (g.theirs.cover.upward has (by grind))
  if quiet : threats = 0 then
    let ⟨nonempty⟩ ← require (cases ≠ []) "coverage: there is no case"
    return ⟨g.ours.support ||| g.theirs.support, fun all d idle => Makes.mono (all _ (List.head_mem nonempty))
      (fun _ has => g.ours.cover.upward (g.ours.cover_support has) (by grind))
      fun _ has => g.theirs.cover.upward (g.theirs.cover_support has) (by grind)⟩
  else if two : isLarge threats then
    return ⟨0, fun _ d _ => ((isLarge_iff quiet).1 two d).elim fun _ h => strike h.1 h.2⟩
  else
    return ⟨threats, fun _ d other => (Nat.exists_testBit_of_ne_zero quiet).elim fun _ h => strike h (by grind)⟩

def cases (turn : g.clock.ToMove r.me.other) (cases : List (List Nat)) (likes : List (Nat × Nat)) :
    Work (Proved ((∀ W ∈ cases, g.IsAfter (Wins r) (r.turns.tick g.clock) (· ∈ W)) → g.Is (Wins r))) := do
  let ⟨wanted, others⟩ ← openVertices r g (r.turns.tick g.clock) cases
  let ⟨answers⟩ ← g.checkAnswers wanted cases likes (makes := true)
  return ⟨fun all => Makes.theirs turn fun d => by
    by_cases mem : wanted.testBit d
    · obtain ⟨W, case, mem | ⟨v, mem, -, ours, theirs⟩⟩ := answers d mem
      · exact Makes.give (all W case) (by simpa)
      · exact (Makes.give (all W case) (by simpa)).like ours theirs
    · exact others all d mem⟩

def win (turn : g.clock.ToMove r.me) : Check (Proved (g.Is (Wins r))) := do
  let ⟨threat⟩ ← require (g.ours.singles ≠ 0) "win: no vertex completes a set"
  return ⟨(Nat.exists_testBit_of_ne_zero threat).elim fun _ single =>
    Makes.win turn (g.ours.cover_single.2 single) g.theirs.not_complete⟩

/-- The prover keeps the opponent from these sets, until this game's deadline. -/
abbrev Keeps (f : Family) : Prop := Defends r g.clock.turnsLeft f.cover

theorem keeps_against {r : Contest} {g : Game} {f : Family} (single : r.SingleClaims g.clock)
    (h : (g.against f).Is (Wins r)) : Keeps r g f :=
  Makes.defends h single (Family.empty.cover_empty rfl)

def pairs (n : Nat) (single : r.SingleClaims g.clock) (pairs : List (Nat × Nat)) :
    Work {next : Game // next.Is (Wins r) → Keeps r g g.theirs} := do
  spend (8 * (pairs.length + 1) * g.theirs.cost + n)
  let table := buckets n (pairs ++ pairs.map fun (a, b) => (b, a))
  let ⟨proper, few⟩ ← require ((∀ p ∈ pairs, p.1 ≠ p.2 ∧ p.1 < n ∧ p.2 < n) ∧
    ∀ v ∈ ends pairs, (table[v]?.getD []).length ≤ r.turns.bias r.me) "free: a vertex is not free, or is named too often"
  let unbroken := g.theirs.select g.theirs.singles fun m => !pairs.any fun (a, b) => m.testBit a && m.testBit b
  let ⟨next, _, after⟩ ← (g.against unbroken).afterTheirs (ends pairs).mergeSort.eraseReps g.clock
  return ⟨next, fun h k fits =>
    (Makes.defends (after _ h) single (fun _ => Family.empty.cover_empty rfl _) k fits).pairs (pairs := pairs)
      (fun p mem => (proper p mem).1) (table[·]?.getD []) few
      (fun ⟨a, b⟩ mem => by have := proper _ mem; simp_all only [table, mem_buckets]; simp [mem]; grind)
      fun R (has : g.theirs.cover R) apart =>
        have has : unbroken.cover R :=
          by
          refine Or.imp_right ?_ has
          rintro ⟨m, mem, held⟩
          exact ⟨m, mem_sift.2 ⟨mem, by simp; grind⟩, held⟩
        unbroken.cover.upward has (by simp only [mem_eraseReps, List.mem_mergeSort]; grind)⟩

def sum (part : List Nat) :
    Work {parts : Family × Family // Keeps r g parts.1 → Keeps r g parts.2 → Keeps r g g.theirs} := do
  let _ ← g.checkFree part
  let X := maskOf part
  let ⟨whole⟩ ← require (g.theirs.larger.all fun m => within m X || m &&& X == 0) "sum: a set meets both parts"
  return ⟨(g.theirs.inside X, g.theirs.blocked X), fun a b k fits => (a k fits).sum (bits X) (b k fits) fun S has => by
    suffices g.theirs.cover (fun v => S v ∧ X.testBit v) ∨ g.theirs.cover fun v => S v ∧ ¬X.testBit v from
      this.imp (g.theirs.cover_inside X · fun _ => And.right) fun has =>
        g.theirs.cover_blocked X ▸ g.theirs.cover.upward has fun _ h => ⟨h, h.2⟩
    rcases has with ⟨v, single, held⟩ | ⟨m, mem, held⟩
    · exact (Classical.em (X.testBit v)).imp (.inl ⟨v, single, held, ·⟩) (.inl ⟨v, single, held, ·⟩)
    · have := Array.all_eq_true'.1 whole m mem
      simp only [Bool.or_eq_true, within_iff, beq_iff_eq, disjoint_iff] at this
      exact this.imp (fun _ => .inr ⟨m, mem, by grind⟩) fun _ => .inr ⟨m, mem, by grind⟩⟩

def potential : Work (Proved (Keeps r g g.theirs)) := do
  for m in g.theirs.larger do spend (32 * size m + 256)
  let q := r.turns.bias r.me
  let total := g.theirs.larger.toList.foldl (fun sum m => sum + Potential.weight q (size m)) 0
  have same : Potential.total q (g.theirs.larger.toList.map id) = total := Potential.total_map ..
  let ⟨calm, low⟩ ← require (g.theirs.singles = 0 ∧ (q + 1) * total < Potential.one) "potential: the sum is too high"
  return ⟨fun _ _ => .potential (same ▸ low) fun S has => by
    simpa [Family.cover, calm, HoldsOne, Subset] using has⟩

/-- The game of a `Lemma`, before its sets are pruned. Nothing rests on what it is. -/
def lemmaGame (first : Game) (held zone : List Nat) (turns : Option Nat) : Work Game := do
  let _ ← first.checkFree (held ++ zone)
  let others := minus first.free (maskOf (held ++ zone))
  spend (2 * first.cost)
  let theirs ← first.theirs.claimed others
  let ours ← (first.ours.blocked others).claimed (maskOf held)
  return ⟨r.turns.begin r.me [] turns, maskOf zone, ours, theirs.1.blocked (maskOf held)⟩

end Avoidcert.Residual.Making
