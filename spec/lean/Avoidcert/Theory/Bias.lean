import Avoidcert.Theory.Clock
/-! More claims never spoil Breaker's win. So his win at a bias of q, and Maker's at q - 1, gives the threshold. -/
namespace Avoidcert.Game
variable {g : Game} {breaker : Player} {c : Clock} {pos real : Position}

/-- Maker-Breaker, with this player as Breaker. -/
abbrev IsBreaker (g : Game) (breaker : Player) : Prop :=
  g.convention = .breakerFirst ∧ breaker = .first ∨ g.convention = .makerFirst ∧ breaker = .second

theorem IsBreaker.result (rules : g.IsBreaker breaker) : g.result c pos = some (.win breaker) ↔
    ¬g.Completed pos breaker.other ∧ ¬(c.turnsLeft ≠ some 0 ∧ ∃ v, g.Free pos v) := by
  have none : ¬g.Completed pos breaker := fun ⟨_, ⟨has, _⟩, _⟩ => by
    rcases rules with ⟨is, rfl⟩ | ⟨is, rfl⟩ <;> (rw [is] at has; cases has)
  unfold Game.result
  by_cases done : g.Completed pos breaker.other <;> rcases rules with ⟨is, rfl⟩ | ⟨is, rfl⟩ <;>
    rw [finished_eq (is ▸ rfl), is] <;> simp only [Player.other] at done <;>
    simp [none, done, Convention.ifFinished, Convention.makes, Convention.ifRunOut, Player.other]

theorem IsBreaker.going (rules : g.IsBreaker breaker) : g.result c pos = none ↔
    ¬g.Completed pos breaker.other ∧ c.turnsLeft ≠ some 0 ∧ ∃ v, g.Free pos v := by
  rw [result_eq_none, finished_eq (by rcases rules with ⟨is, _⟩ | ⟨is, _⟩ <;> exact is ▸ rfl)]
  refine and_congr_left' ⟨(· _), fun undone p => ?_⟩
  rcases breaker.eq_or_other p with rfl | rfl
  · exact fun ⟨_, ⟨has, _⟩, _⟩ => by rcases rules with ⟨is, rfl⟩ | ⟨is, rfl⟩ <;> (rw [is] at has; cases has)
  · exact undone

theorem IsBreaker.undone (rules : g.IsBreaker breaker) (h : g.Achieves breaker (· = .win breaker) c pos) :
    ¬g.Completed pos breaker.other := by
  cases h with
  | ended result good => exact (rules.result.1 (of_decide_eq_true good ▸ result)).1
  | ours _ _ going | theirs going => exact (rules.going.1 going).1

/-- Maker has the same vertices in both positions, and Breaker may really have more. -/
def Ahead (breaker : Player) (real pos : Position) : Prop :=
  ∀ v, (real v = some breaker.other ↔ pos v = some breaker.other) ∧ (real v = none → pos v = none)

theorem IsBreaker.unlessOver (rules : g.IsBreaker breaker) (ahead : Ahead breaker real pos)
    (undone : ¬g.Completed pos breaker.other)
    (go : g.result c real = none → g.Achieves breaker (· = .win breaker) c real) :
    g.Achieves breaker (· = .win breaker) c real := by
  have undone : ¬g.Completed real breaker.other := by simpa only [Completed, (ahead _).1] using undone
  by_cases going : c.turnsLeft ≠ some 0 ∧ ∃ v, g.Free real v
  · exact go (rules.going.2 ⟨undone, going⟩)
  · exact .ended (rules.result.2 ⟨undone, going⟩) (by simp)

/-- Breaker spends the rest of his turn on any vertices. -/
theorem IsBreaker.spare (rules : g.IsBreaker breaker) (mover : c.mover = breaker)
    (undone : ¬g.Completed pos breaker.other)
    (next : ∀ real, Ahead breaker real pos → g.Achieves breaker (· = .win breaker) (g.turns.next c) real)
    (owed : Nat) (ahead : Ahead breaker real pos) : g.Achieves breaker (· = .win breaker) { c with owed } real := by
  induction owed using Nat.strongRecOn generalizing real with
  | _ owed ih =>
    refine rules.unlessOver ahead undone fun going => ?_
    obtain ⟨v, free⟩ := (result_eq_none.1 going).2.2
    have ahead : Ahead breaker (claim real breaker v) pos := fun w => by
      have := ahead w; have := free.2; have := breaker.other_ne; clear ih next; grind [claim]
    refine .ourClaim going mover free ?_
    simp only [Turns.tick, Turns.after, Bool.false_eq_true, if_false]
    split
    · exact ih _ (by omega) ahead
    · exact next _ ahead

/-- The same point of play, at which Breaker may really owe more. -/
abbrev Longer (breaker : Player) (real c : Clock) : Prop :=
  real.mover = c.mover ∧ real.opening = c.opening ∧ real.turnsLeft = c.turnsLeft ∧
    c.owed ≤ real.owed ∧ (c.mover = breaker.other → real.owed = c.owed)

theorem longer_begin {t more : Turns} (maker : more.bias breaker.other = t.bias breaker.other)
    (larger : t.bias breaker ≤ more.bias breaker) (p : Player) (opening : List Nat) (left : Option Nat) :
    Longer breaker (more.begin p opening left) (t.begin p opening left) := by
  cases opening <;> rcases breaker.eq_or_other p with rfl | rfl <;> simp [Longer, Turns.begin, maker, larger]

/-- Breaker follows his strategy, and claims any vertex if he has the one that it asks for. -/
theorem IsBreaker.longer {turns : Turns} {clock : Clock} (rules : g.IsBreaker breaker)
    (strict : g.turns.monotone = false ∧ turns.monotone = false)
    (maker : turns.bias breaker.other = g.turns.bias breaker.other) (larger : g.turns.bias breaker ≤ turns.bias breaker)
    (h : g.Achieves breaker (· = .win breaker) c pos) (longer : Longer breaker clock c)
    (ahead : Ahead breaker real pos) :
    Achieves { g with turns } breaker (· = .win breaker) clock real := by
  have rules' : IsBreaker { g with turns } breaker := rules
  have next {clock c : Clock} (h : Longer breaker clock c) : Longer breaker (turns.next clock) (g.turns.next c) := by
    rw [Turns.next, h.1, h.2.1, h.2.2.1]
    exact longer_begin maker larger ..
  have ne := breaker.other_ne
  induction h generalizing clock real with
  | ended result good =>
    have ⟨undone, over⟩ := rules.result.1 (of_decide_eq_true good ▸ result)
    refine rules'.unlessOver ahead undone fun going => (over ?_).elim
    have ⟨_, time, v, free⟩ := result_eq_none.1 going
    exact ⟨longer.2.2.1 ▸ time, v, free.1, (ahead v).2 free.2⟩
  | @ours c pos v goesOn result ours free _ onward wins ih =>
    obtain rfl : goesOn = false := by simpa [Turns.mayGoOn, strict.1] using onward
    have mover : c.mover = breaker := of_decide_eq_true ours
    refine rules'.unlessOver ahead (rules.going.1 result).1 fun going => ?_
    obtain ⟨u, really, same⟩ : ∃ u, g.Free real u ∧ (real v = none → u = v) :=
      if h : real v = none then ⟨v, ⟨free.1, h⟩, fun _ => rfl⟩
      else (result_eq_none.1 going).2.2.imp fun _ free => ⟨free, (absurd · h)⟩
    have ahead : Ahead breaker (claim real breaker u) (claim pos c.mover v) := fun w => by
      have := ahead w; have := free.2; have := really.2; clear ih next; grind [claim]
    refine .ourClaim going (longer.1.trans mover) really ?_
    simp only [Turns.tick, Turns.after, Bool.false_eq_true, if_false] at ih ⊢
    by_cases more : 1 < c.owed
    · rw [if_pos (by omega)]
      exact ih (by rw [if_pos more]; clear ih next; grind) ahead
    rw [if_neg more] at ih
    split
    · exact rules'.spare (longer.1.trans mover) (rules.undone wins :) (fun _ => ih (next longer)) _ ahead
    · exact ih (next longer) ahead
  | @theirs c pos result theirs _ _ ih =>
    have mover : c.mover = breaker.other := (breaker.eq_or_other _).resolve_left (by simpa using theirs)
    refine rules'.unlessOver ahead (rules.going.1 result).1 fun going =>
      .theirClaim strict.2 going (longer.1.trans mover) fun v free => ?_
    refine ih v false ⟨free.1, (ahead v).2 free.2⟩ trivial nofun ?_
      fun w => by have := ahead w; clear ih next; grind [claim]
    simp only [Turns.tick, Turns.after, Bool.false_eq_true, if_false, longer.2.2.2.2 mover]
    split
    · clear ih next; grind
    · exact next longer

/-- In Maker-Breaker, Breaker's win stands with a larger bias of his, whatever the other options. -/
theorem Has.larger_bias {q : Nat} :
    (g.convention = .makerFirst → g.Has (.win .second) → g.turns.secondBias ≤ q →
      Has { g with turns.secondBias := q } (.win .second)) ∧
    (g.convention = .breakerFirst → g.Has (.win .first) → g.turns.firstBias ≤ q →
      Has { g with turns.firstBias := q } (.win .first)) := by
  suffices ∀ breaker firstBias secondBias, g.IsBreaker breaker → g.Has (.win breaker) →
      let turns := { g.turns with firstBias, secondBias }
      turns.bias breaker.other = g.turns.bias breaker.other → g.turns.bias breaker ≤ turns.bias breaker →
      Has { g with turns } (.win breaker) from
    ⟨fun is h => this .second _ q (.inr ⟨is, rfl⟩) h rfl, fun is h => this .first q _ (.inl ⟨is, rfl⟩) h rfl⟩
  intro breaker _ _ rules h turns maker larger
  have ⟨inTurn, makes⟩ : g.convention.hasOffers = false ∧ g.convention.makes := by
    rcases rules with ⟨is, _⟩ | ⟨is, _⟩ <;> exact is ▸ ⟨rfl, rfl⟩
  have ⟨wf, wins⟩ := (has_win_iff inTurn).1 h
  have strict := Bool.eq_false_iff.2 (wf.monotone · makes)
  have positive (p) : turns.bias p ≠ 0 := by
    have := wf.quotas.2 p; rcases breaker.eq_or_other p with rfl | rfl <;> omega
  exact (has_win_iff (by exact inTurn)).2 ⟨{ wf with offers := by simp [inTurn], quotas := ⟨wf.quotas.1, positive⟩ },
    rules.longer ⟨strict, strict⟩ maker larger wins (longer_begin maker larger ..) fun _ => ⟨.rfl, id⟩⟩

end Avoidcert.Game
