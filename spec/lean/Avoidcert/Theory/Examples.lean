import Avoidcert.Theory.Live
import Avoidcert.Theory.Winner
/-! Evidence that the definitions say what they should, proved without the checker. -/
namespace Avoidcert

/-- On a full board, Dominator holds a dominating set exactly when Staller holds no losing set. -/
theorem dominator_dominates {G : Graph} (wf : G.WellFormed) {pos : Position} (full : ∀ v < G.vertices, pos v ≠ none)
    (staller : Player) : (∀ c < G.vertices, ∃ v, (v = c ∨ G.Adjacent c v) ∧ pos v = some staller.other) ↔
      ¬∃ S, (Board.domination G).Losing S ∧ ∀ v, S v → pos v = some staller := by
  refine ⟨fun h ⟨S, ⟨c, lt, eq⟩, held⟩ => ?_, fun h c lt => Classical.byContradiction fun none =>
    h ⟨_, ⟨c, lt, rfl⟩, fun v near => ?_⟩⟩
  · obtain ⟨v, near, theirs⟩ := h c lt
    simp [held v (eq ▸ near)] at theirs
  · have : v < G.vertices := Board.WellFormed.range (board := .domination G) wf ⟨c, lt, rfl⟩ v near
    obtain ⟨p, owner⟩ := Option.ne_none_iff_exists'.1 (full v this)
    rcases staller.eq_or_other p with rfl | rfl
    · exact owner
    · exact (none ⟨v, near, owner⟩).elim

/-- One vertex, which is a losing set. -/
def lone : Board := .hypergraph ⟨1, [[0]]⟩

/-- The second player wins if taking the vertex, as the first must, gives that outcome. -/
theorem second_wins {convention : Convention} (h : Outcome.win .second =
    if convention.givesSetsTo .first then convention.ifFinished .first else convention.ifRunOut)
    (completes : convention.hits = false := by rfl) (inTurn : convention.hasOffers = false := by rfl) :
    (Game.plain lone convention).Has (.win .second) := by
  have completed (pos p) :
      (Game.plain lone convention).Completed pos p ↔ convention.givesSetsTo p ∧ pos 0 = some p := by
    simp [Game.plain_completed, lone, Board.Losing]
  have free (pos v) : (Game.plain lone convention).Free pos v ↔ v = 0 ∧ pos v = none := by
    simp [Game.Free, lone, Board.size]
  have finishes := Game.finished_eq (g := .plain lone convention) completes
  refine (Game.has_win_iff inTurn).2 ⟨Game.plain_wellFormed (by simp [lone, Board.WellFormed])
    (fun _ => ⟨rfl, fun ⟨e, he, eq⟩ => (congrFun eq 0).mpr (by simp_all)⟩) completes, ?_⟩
  refine Game.Achieves.answer (me := .second) Turns.alternate
    (by simp [Game.result, finishes, completed, free, Game.start])
    fun v hv => .ended (o := .win .second) ?_ rfl
  simp [Game.result, finishes, completed, free, claim, ((free ..).1 hv).1, Player.other, h, apply_ite some]

/-- Enforcer wins one game, and Avoider another. Both move second. -/
example : EnforcerWins lone := second_wins rfl

example : AvoiderWins lone .second := second_wins rfl

/-- With no losing set the first player wins as Avoider, and Avoider-Avoider is a draw. -/
example : AvoiderWins (.hypergraph ⟨3, []⟩) :=
  ⟨Game.plain_wellFormed nofun nofun,
    Game.settled rfl (fun _ _ v h => ⟨v, h, trivial⟩) rfl (by simp [Board.Losing])⟩

example : (Game.plain (.hypergraph ⟨3, []⟩) .avoiderAvoider).Has .draw :=
  ⟨Game.plain_wellFormed nofun fun _ => ⟨rfl, nofun⟩, rfl, fun _ =>
    Game.settled rfl (fun _ _ v h => ⟨v, h, trivial⟩) (by simp [Convention.ifRunOut]) (by simp [Board.Losing])⟩

/-! ## Hitting -/

/-- Whoever moves wins on one vertex: by hitting the set, or by keeping the hitter from it. -/
theorem mover_wins {convention : Convention} (hits : convention.hits) (mover : Player) :
    Game.Has { board := lone, convention, turns.mover := mover } (.win mover) := by
  let g : Game := { board := lone, convention, turns.mover := mover }
  have inTurn : convention.hasOffers = false := by cases convention <;> first | rfl | cases hits
  have finished (pos p) : g.Finished pos p ↔ convention.givesSetsTo p ∧ pos 0 = some p := by
    simp +contextual [Game.Finished, Game.HitAll, Game.Sets, Game.boardOf_eq, g, hits, lone, Board.Losing]
  have free (pos v) : g.Free pos v ↔ v = 0 ∧ pos v = none := by simp [Game.Free, g, lone, Board.size]
  have start : g.start = fun _ => none := rfl
  have wf : g.WellFormed := {
    boards p := by simp [Game.boardOf_eq, g, lone, Board.WellFormed]
    secondSets := nofun, domination _ _ := hits, offers := by simp [g, inTurn], monotone := nofun
    quotas := ⟨nofun, fun p => by cases p <;> nofun⟩
    held := by simp [g]
    undecided := by simp [finished, start] }
  refine (Game.has_win_iff (g := g) inTurn).2 ⟨wf, Game.Achieves.ourClaim (v := 0) ?_ rfl ((free ..).2 ⟨rfl, rfl⟩)
    (.ended (o := .win mover) ?_ (by simp))⟩
  · exact Game.result_eq_none.2 ⟨by simp [finished, start], nofun, 0, (free ..).2 ⟨rfl, rfl⟩⟩
  · simp [Game.result, finished, free, claim]
    cases convention <;> cases mover <;> first | rfl | cases hits

example : (Game.plain lone .hitterFirst).Has (.win .first) := mover_wins rfl .first

example : Game.Has { board := lone, convention := .hitterFirst, turns.mover := .second } (.win .second) :=
  mover_wins rfl .second

example : ¬(Game.plain lone .hitterHitter).Has .draw := fun h => nomatch h.unique (mover_wins rfl .first)

/-! ## Offers -/

/-- On two vertices there is one round. So `p` wins if that is the outcome whichever vertex Client keeps. -/
theorem one_round {sets : List (List Nat)} {convention : Convention} {p : Player} (offers : convention.hasOffers)
    (proper : ∀ e ∈ sets, e ≠ [] ∧ ∀ v ∈ e, v < 2) (outcome : ∀ kept < 2, .win p =
      if ∃ e ∈ sets, ∀ v ∈ e, v = kept then convention.ifFinished .second else convention.ifRunOut) :
    (Game.plain (.hypergraph ⟨2, sets⟩) convention).Has (.win p) := by
  let g := Game.plain (.hypergraph ⟨2, sets⟩) convention
  have ⟨completes, client, waiter⟩ :
      convention.hits = false ∧ convention.givesSetsTo .second ∧ convention.bothHaveSets = false := by
    cases convention <;> first | decide | cases offers
  have completed (pos) : g.Completed pos .second ↔ ∃ e ∈ sets, ∀ v ∈ e, pos v = some .second :=
    Game.plain_completed.trans ((and_iff_right client).trans filledBy_hypergraph)
  have free (v) : g.Free g.start v ↔ v = 0 ∨ v = 1 := by simp [g, Game.Free, Game.start, Board.size]; omega
  have both : g.IsOffer g.start [0, 1] := ⟨by simp, by simp [free], by simp [g]⟩
  have going : g.resultOfRounds none g.start = none := by
    rw [Game.resultOfRounds, if_neg, if_pos ⟨nofun, _, both⟩]
    exact fun done => ((completed _).1 done).elim fun e h => nomatch h.2 _ (List.head_mem (proper e h.1).1)
  have after {offer kept} (legal : g.IsOffer g.start offer) (mem : kept ∈ offer) :
      g.WinsRounds p none (share g.start offer kept) := by
    have whole : 0 ∈ offer ∧ 1 ∈ offer := by
      simp only [Game.IsOffer, free] at legal
      match offer, legal with
      | [], legal | [_], legal | _ :: _ :: _, legal => simp [g] at legal <;> grind
    have over : ¬∃ next, g.IsOffer (share g.start offer kept) next := fun
      | ⟨[], _, _, length⟩ => by simp [g] at length
      | ⟨v :: _, _, free, _⟩ => by have : v < 2 ∧ _ := free v (.head _); clear completed outcome proper; grind [share]
    have owns (v) : share g.start offer kept v = some .second ↔ v = kept := by
      by_cases v = kept <;> by_cases v ∈ offer <;> simp [share, Game.start, g, *]
    refine .ended ?_
    rw [outcome kept (legal.2.1 _ mem).1, apply_ite some]
    simp only [Game.resultOfRounds, completed, owns, over, and_false, if_false]
    congr
  refine (Game.has_win_iff_rounds offers).2
    ⟨Game.plain_wellFormed (fun e mem => (proper e mem).2) (by simp [waiter]) completes, ?_⟩
  cases p
  · exact .waiter _ going rfl both fun _ => after both
  · have first {offer} (legal : g.IsOffer g.start offer) : offer.headD 0 ∈ offer := by
      cases offer <;> simp [Game.IsOffer, g] at legal ⊢
    exact .client (·.headD 0) going rfl (fun _ => first) fun _ legal => after legal (first legal)

/-- Client must complete one of two single vertices, which loses one game and wins the other. -/
example : (Game.plain (.hypergraph ⟨2, [[0], [1]]⟩) .waiterClient).Has (.win .first) :=
  one_round rfl (by decide) (by decide)

example : (Game.plain (.hypergraph ⟨2, [[0], [1]]⟩) .clientWaiter).Has (.win .second) :=
  one_round rfl (by decide) (by decide)

/-- He cannot get both vertices of one offer. -/
example : (Game.plain (.hypergraph ⟨2, [[0, 1]]⟩) .waiterClient).Has (.win .second) :=
  one_round rfl (by decide) (by decide)

example : (Game.plain (.hypergraph ⟨2, [[0, 1]]⟩) .clientWaiter).Has (.win .first) :=
  one_round rfl (by decide) (by decide)

/-! ## Total domination -/

/-- An open neighbourhood leaves out its own vertex. -/
example : (Board.totalDomination ⟨2, [(0, 1)]⟩).Losing (· = 1) := ⟨0, by decide, set_ext (by simp [Graph.Adjacent])⟩

/-- Nobody can totally dominate an isolated vertex, so Staller has completed a set before the first move. -/
theorem isolated {convention : Convention} {staller : Player} (completes : convention.hits = false)
    (inTurn : convention.hasOffers = false) (sets : ∀ p, convention.givesSetsTo p ↔ p = staller) :
    (Game.plain (.totalDomination ⟨1, []⟩) convention).Has (convention.ifFinished staller) := by
  have finished (pos p) : (Game.plain (.totalDomination ⟨1, []⟩) convention).Finished pos p ↔ p = staller := by
    simp [Game.Finished, completes, Game.plain_completed, sets, Board.Losing, Graph.Adjacent]
  refine (Game.has_win_iff inTurn).2 ⟨Game.plain_wellFormed ⟨.nil, nofun⟩ (fun both => ?_) completes,
    .ended (Game.result_finished ((finished ..).2 rfl) (by simp [finished])) (by simp [Convention.ifFinished])⟩
  cases staller <;> simp [Convention.bothHaveSets, sets] at both

example : (Game.plain (.totalDomination ⟨1, []⟩) .breakerFirst).Has (.win .second) :=
  isolated (staller := .second) rfl rfl (by simp [Convention.givesSetsTo])

example : (Game.plain (.totalDomination ⟨1, []⟩) .enforcerFirst).Has (.win .first) :=
  isolated (staller := .second) rfl rfl (by simp [Convention.givesSetsTo])

/-! ## False statements, and formulas -/

/-- False statements are provably false. -/
example : ¬(Statement.single (.game (.plain lone .avoiderFirst) (.win .first))).Holds :=
  fun (h : AvoiderWins lone) => by cases Game.Has.unique h (second_wins (convention := .avoiderFirst) rfl)

example : ¬(Statement.single (.formula ⟨[(.universal, 1)], [[1]]⟩ true)).Holds :=
  fun h => by simpa [Formula.IsTrue, Formula.TrueFrom] using h.2

/-- Satisfier wins by copying, but only when choosing second. -/
example : Formula.Has ⟨[(.universal, 1), (.existential, 2)], [[1, -2], [-1, 2]]⟩ true := by
  simp [Formula.Has, Formula.WellFormed, Formula.IsTrue, Formula.TrueFrom]

example : Formula.Has ⟨[(.existential, 2), (.universal, 1)], [[1, -2], [-1, 2]]⟩ false := by
  simp [Formula.Has, Formula.WellFormed, Formula.IsTrue, Formula.TrueFrom]

/-- The checker bounds the variables. The meaning does not, so the theorems are about all formulas. -/
example (x : Nat) : Formula.WellFormed ⟨[(.existential, x + 1)], []⟩ := by simp [Formula.WellFormed]

end Avoidcert
