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
def lone (rules : Rules) : Game := ⟨.hypergraph ⟨1, [[0]]⟩, rules⟩

theorem lone_wellFormed (rules : Rules) : (lone rules).WellFormed :=
  ⟨by simp [lone, Board.WellFormed], fun _ => ⟨nofun, fun ⟨e, he, eq⟩ => (congrFun eq 0).mpr (by simp_all)⟩⟩

theorem lone_lost (rules : Rules) (pos : Position) (p : Player) :
    (lone rules).Lost pos p ↔ rules.binds p ∧ pos 0 = some p := by
  simp [Game.Lost, lone, Board.Losing]

theorem lone_free (rules : Rules) (pos : Position) (v : Nat) : (lone rules).Free pos v ↔ v = 0 ∧ pos v = none := by
  simp [Game.Free, lone, Board.size]

/-- The second player wins if the first, who must take the vertex, is bound. -/
theorem second_wins {rules : Rules} (bound : rules.binds .first) : (lone rules).Has (.win .second) :=
  ⟨lone_wellFormed _, .theirs (by simp [Game.result, lone_lost, lone_free]) (by simp) ⟨0, by simp [lone_free], trivial⟩
    fun v free _ =>
      .ended (o := .win .second) (by simp [Game.result, lone_lost, bound, claim, ((lone_free ..).1 free).1]) rfl⟩

/-- Enforcer wins one game, and Avoider another. Both move second. -/
example : (lone .avoiderFirst).Has (.win .second) := second_wins rfl

example : (lone .enforcerFirst).Has (.win .second) :=
  ⟨lone_wellFormed _, .theirs (by simp [Game.result, lone_lost, lone_free]) (by simp) ⟨0, by simp [lone_free], trivial⟩
    fun v free _ => .ended (o := .win .second)
      (by simp [Game.result, lone_lost, lone_free, Rules.binds, claim, ((lone_free ..).1 free).1]; rfl) rfl⟩

/-- With no losing set the first player wins as Avoider, and Avoider-Avoider is a draw. -/
example : Game.Has ⟨.hypergraph ⟨3, []⟩, .avoiderFirst⟩ (.win .first) :=
  ⟨⟨nofun, nofun⟩, Game.Blocked.canForce (me := .first) nofun (fun _ _ v h => ⟨v, h, trivial⟩) rfl rfl⟩

example : Game.Has ⟨.hypergraph ⟨3, []⟩, .avoiderAvoider⟩ .draw :=
  ⟨⟨nofun, fun _ => ⟨nofun, nofun⟩⟩, rfl, fun p =>
    Game.Blocked.canForce (me := p) nofun (fun _ _ v h => ⟨v, h, trivial⟩) (by simp) (by simp [Rules.ifFull])⟩

/-- False statements are provably false. -/
example : ¬(Statement.single (.game (lone .avoiderFirst) (.win .first))).Holds :=
  fun (h : (lone .avoiderFirst).Has (.win .first)) => by cases h.unique (second_wins rfl)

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
