import Avoidcert.Checker.Replay
/-! The restrictions that a claim's strategies may be held to. -/
namespace Avoidcert

/-- A restriction that always leaves a move. -/
structure Playable (g : Game) (n : Nat) (may : Restriction) extends Restricted g n may where
  neverStuck : g.NeverStuck may
  /-- Making games, symmetries and every proof but a replay need this. -/
  trivial : Option (Proved (may = unrestricted))

variable {g : Game} (board : Listed g.board)

def Playable.unrestricted : Playable g board.size unrestricted :=
  let all := below board.size
  { permitted _ := all
    permitted_iff _ _ free := by simp [all, Avoidcert.unrestricted, board.size_eq, free.1]
    steps := 0
    keeps _ _ := return ⟨fun _ _ _ => .rfl⟩
    neverStuck _ _ v free := ⟨v, free, .intro⟩
    trivial := some ⟨rfl⟩ }

theorem lowest_free {pos : Position} {v : Nat} (free : g.Free pos v) :
    ∃ low, g.Free pos low ∧ ∀ w < low, pos w ≠ none := by
  obtain ⟨low, h⟩ := exists_least _ ⟨v, free⟩
  exact ⟨low, by grind [Game.Free]⟩

def Playable.legitimate : Playable g board.size legitimate where
  permitted s :=
    let low := ((List.range board.size).find? (s.pos · = none)).getD 0
    if low % 5 = 3 then bit low ||| bit (low + 1) else bit low
  permitted_iff s v free := by
    obtain ⟨low, ⟨lt, free⟩, least⟩ := lowest_free free
    have : (List.range board.size).find? (s.pos · = none) = some low :=
      List.find?_range_eq_some.2 (by have := board.size_eq; grind)
    have unique (w) (h : s.pos w = none) (least' : ∀ x < w, s.pos x ≠ none) : w = low := by
      have := least w; have := least' low; grind
    simp only [this, Option.getD_some]
    exact ⟨fun h => ⟨low, free, least, by grind⟩, fun ⟨w, h, least', at'⟩ => by have := unique w h least'; grind⟩
  steps := 2 * board.size * maskSteps board.size
  keeps _ _ := reject "symmetry: a restricted game has none"
  neverStuck _ _ _ free := (lowest_free free).elim fun low h => ⟨low, h.1, low, h.1.2, h.2, .inl rfl⟩
  trivial := none

def Playable.prefers {u v : Nat} (ne : u ≠ v) (lt : u < g.board.size) (p : Player) :
    Playable g board.size (prefers u v p) where
  permitted s := if s.turn = p ∧ s.pos u = none then minus (below board.size) (bit v) else below board.size
  permitted_iff s w free := by have := board.size_eq; have := free.1; grind [Avoidcert.prefers]
  steps := 4 * maskSteps board.size
  keeps _ _ := reject "symmetry: a restricted game has none"
  neverStuck _ pos w free :=
    if h : pos u = none then ⟨u, ⟨lt, h⟩, fun _ eq => (ne eq).elim⟩ else ⟨w, free, fun _ _ => h⟩
  trivial := none

end Avoidcert
