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
    if convention.givesSetsTo .first then convention.ifCompleted .first else convention.ifRunOut) :
    (Game.plain lone convention).Has (.win .second) := by
  have completed (pos p) : (Game.plain lone convention).Completed pos p ↔ convention.givesSetsTo p ∧ pos 0 = some p := by
    simp [Game.plain_completed, lone, Board.Losing]
  have free (pos v) : (Game.plain lone convention).Free pos v ↔ v = 0 ∧ pos v = none := by
    simp [Game.Free, lone, Board.size]
  refine ⟨Game.plain_wellFormed (by simp [lone, Board.WellFormed])
    fun _ => ⟨nofun, fun ⟨e, he, eq⟩ => (congrFun eq 0).mpr (by simp_all)⟩, ?_⟩
  refine Game.Achieves.answer (me := .second) Turns.alternate (by simp [Game.result, completed, free, Game.start])
    fun v hv => .ended (o := .win .second) ?_ rfl
  simp [Game.result, completed, free, claim, ((free ..).1 hv).1, Player.other, h, apply_ite some]

/-- Enforcer wins one game, and Avoider another. Both move second. -/
example : EnforcerWins lone := second_wins rfl

example : AvoiderWins lone .second := second_wins rfl

/-- With no losing set the first player wins as Avoider, and Avoider-Avoider is a draw. -/
example : AvoiderWins (.hypergraph ⟨3, []⟩) :=
  ⟨Game.plain_wellFormed nofun nofun,
    Game.settled (fun _ _ v h => ⟨v, h, trivial⟩) rfl (by simp [Board.Losing])⟩

example : (Game.plain (.hypergraph ⟨3, []⟩) .avoiderAvoider).Has .draw :=
  ⟨Game.plain_wellFormed nofun fun _ => ⟨nofun, nofun⟩, rfl, fun _ =>
    Game.settled (fun _ _ v h => ⟨v, h, trivial⟩) (by simp [Convention.ifRunOut]) (by simp [Board.Losing])⟩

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
