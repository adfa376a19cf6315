import Avoidcert.Complexity.Digits
import Avoidcert.Complexity.Hardness.Derivation
/-!
A machine as a derivation. The facts are "the head is at this cell in this state" and "this cell holds this symbol".
Fact `z` is about the cell `place z - space`, and `kind z` counts the states and then the symbols.
-/
namespace Avoidcert.Machine
variable (M : Machine)

def kinds : Nat := M.otherStates + 1 + (M.otherSymbols + 3)

def place (z : Nat) : Nat := z / M.kinds

def kind (z : Nat) : Nat := z % M.kinds

def symbolKind (a : Fin (M.otherSymbols + 3)) : Nat := M.otherStates + 1 + a

/-- A halted machine repeats itself. -/
def action (q : Fin (M.otherStates + 1)) (a : Fin (M.otherSymbols + 3)) := (M.rule q a).getD (q, a, .stay)

theorem step_eq (c : M.Config) : M.step c =
    ⟨(M.action c.state (c.tape c.head)).1, c.head + (M.action c.state (c.tape c.head)).2.2.offset,
      fun i => if i = c.head then (M.action c.state (c.tape c.head)).2.1 else c.tape i⟩ := by
  unfold step action
  split <;> simp only [*, Option.getD]
  obtain ⟨q, h, t⟩ := c
  simp only [HeadMove.offset, Int.add_zero, Config.mk.injEq, true_and]
  funext i; split <;> simp [*]

/-- The derivation ends well if the machine's answer on `w` is `yes`. -/
def derivation (w : Word) (space : Nat) (yes : Bool) : Derivation :=
  let place := M.place
  let kind := M.kind
  { facts := (2 * space + 1) * M.kinds
    start := fun z => place z = space ∧ kind z = 0 ∨ kind z = M.otherStates + 1 +
      if space ≤ place z ∧ place z < space + w.length then if w.getD (place z - space) false then 2 else 1 else 0
    rule := fun x y z => ∃ (q : Fin _) (a : Fin _), kind x = q ∧ kind y = M.symbolKind a ∧
      if place x = place y then
        place z + 1 = place x + ((M.action q a).2.2.offset + 1).toNat ∧ kind z = (M.action q a).1 ∨
        place z = place y ∧ kind z = M.symbolKind (M.action q a).2.1
      else place z = place y ∧ kind z = kind y
    clash := fun x y => kind x ≤ M.otherStates ∧ M.otherStates < kind y ∧ place x = place y ∧
      ¬(kind y = M.symbolKind 2 ↔ yes) }

theorem derivation_definable (k : Nat) (yes : Bool) :
    DefinableDerivation fun w => M.derivation w ((w.length + 2) ^ k) yes := by
  have place {z} (h : Definable z) : Definable fun e => M.place (z e) := h.div (.const _)
  have kind {z} (h : Definable z) : Definable fun e => M.kind (z e) := h.mod (.const _)
  constructor <;> intros <;> dsimp only [derivation] <;> definable

/-- What is true of a configuration. -/
def facts (space : Nat) (c : M.Config) : Set := fun z => z < (2 * space + 1) * M.kinds ∧
  (M.place z = c.head + space ∧ M.kind z = c.state ∨ M.kind z = M.symbolKind (c.tape (M.place z - space)))

variable {M} {w : Word} {space : Nat} {yes : Bool} {c : M.Config}

theorem exists_fact {cell : Int} {kind : Nat} (near : cell.natAbs ≤ space) (lt : kind < M.kinds) :
    ∃ z < (2 * space + 1) * M.kinds, M.place z = cell + space ∧ M.kind z = kind := by
  have ⟨place, kind⟩ := div_mod_of_lt (cell + space).toNat lt
  exact ⟨_, entry_lt (j := (cell + space).toNat) (by omega) lt, by rw [Machine.place, place]; omega, kind⟩

theorem exists_head (near : c.head.natAbs ≤ space) :
    ∃ z, M.facts space c z ∧ M.place z = c.head + space ∧ M.kind z = c.state :=
  (exists_fact near (kind := c.state) (by unfold kinds; omega)).imp fun _ h => ⟨⟨h.1, .inl h.2⟩, h.2⟩

theorem exists_cell (c : M.Config) {cell : Int} (near : cell.natAbs ≤ space) :
    ∃ z, M.facts space c z ∧ M.place z = cell + space ∧ M.kind z = M.symbolKind (c.tape cell) :=
  (exists_fact near (kind := M.symbolKind (c.tape cell)) (by unfold kinds symbolKind; omega)).imp fun _ h =>
    ⟨⟨h.1, .inr (by rw [h.2.1, h.2.2, Int.add_sub_cancel])⟩, h.2⟩

theorem after_zero : (M.derivation w space yes).after 0 = M.facts space (M.run w 0) := set_ext fun z => by
  refine and_congr_right fun _ => or_congr (by simp [run, Nat.repeat]; omega)
    (iff_of_eq (congrArg (M.kind z = M.otherStates + 1 + ·) ?_))
  generalize M.place z = place
  simp only [run, Nat.repeat, written, show ((place : Int) - space).toNat = place - space by omega]
  by_cases low : space ≤ place
  · rw [if_neg (show ¬(place : Int) - space < 0 by omega), List.getD_eq_getElem?_getD]
    rcases h : w[place - space]? with _ | _ | _ <;> simp [low] <;> grind
  · simp [low, show (place : Int) - space < 0 by omega]

/-- A step of the machine is a round of the rules. -/
theorem round_facts (near : c.head.natAbs ≤ space) :
    (M.derivation w space yes).round (M.facts space c) = M.facts space (M.step c) := set_ext fun z => by
  have offset (m : HeadMove) : -1 ≤ m.offset := by cases m <;> decide
  rw [step_eq]
  refine and_congr_right fun (lt : z < (2 * space + 1) * M.kinds) => ⟨?_, fun holds => ?_⟩
  · rintro ⟨x, -, y, -, ⟨q, a, state, symbol, rule⟩, ⟨-, hx⟩, ⟨-, hy⟩⟩
    simp only [symbolKind] at state symbol hx hy rule ⊢
    obtain ⟨head, rfl⟩ : M.place x = c.head + space ∧ q = c.state := by omega
    obtain rfl : a = c.tape (M.place y - space) := by omega
    clear hx hy
    split at rule
    · rw [show (M.place y : Int) - space = c.head by omega] at rule
      have := offset (M.action c.state (c.tape c.head)).2.2
      exact rule.imp (by omega) fun h => by rw [if_pos (by omega), h.2]
    · exact .inr (by rw [if_neg (by omega), rule.1, rule.2, symbol])
  · obtain ⟨x, hx, px, kx⟩ := exists_head near
    have within : M.place z < 2 * space + 1 := Nat.div_lt_of_lt_mul (Nat.mul_comm .. ▸ lt)
    rcases holds with moved | wrote
    · obtain ⟨y, hy, py, ky⟩ := exists_cell c near
      have := offset (M.action c.state (c.tape c.head)).2.2
      refine ⟨x, hx.1, y, hy.1, ⟨_, _, kx, ky, ?_⟩, hx, hy⟩
      dsimp only at moved ⊢
      rw [if_pos (by omega)]; exact .inl (by omega)
    · obtain ⟨y, hy, py, ky⟩ := exists_cell (space := space) c (cell := M.place z - space) (by omega)
      refine ⟨x, hx.1, y, hy.1, ⟨_, _, kx, ky, ?_⟩, hx, hy⟩
      dsimp only at wrote ⊢
      split at wrote
      · rw [if_pos (by omega), ‹_ - _ = c.head›]; exact .inr ⟨by omega, wrote⟩
      · rw [if_neg (by omega)]; exact ⟨by omega, wrote.trans ky.symm⟩

theorem peaceful_facts (near : c.head.natAbs ≤ space) :
    (M.derivation w space yes).Peaceful (M.facts space c) ↔ (c.tape c.head = 2 ↔ yes) := by
  have two (a) : M.symbolKind a = M.symbolKind 2 ↔ a = 2 := by simp only [symbolKind]; omega
  constructor
  · intro peaceful
    obtain ⟨x, hx, px, kx⟩ := exists_head near
    obtain ⟨y, hy, py, ky⟩ := exists_cell c near
    refine Classical.byContradiction fun wrong => peaceful x hx.1 y hy.1 ?_ hx hy
    simp only [derivation, kx, ky, two]
    exact ⟨by omega, by unfold symbolKind; omega, by omega, wrong⟩
  · rintro right x - y - ⟨state, symbol, together, wrong⟩ ⟨-, hx⟩ ⟨-, hy⟩
    have head : (M.place y : Int) - space = c.head := by unfold symbolKind at hx; omega
    rw [hy.resolve_left (by omega), head, two] at wrong
    exact wrong right

theorem derivation_endsWell {answer : Prop} {time : Nat} (answers : M.Answers w answer time)
    (near : ∀ time, (M.run w time).head.natAbs ≤ space) : (M.derivation w space yes).EndsWell ↔ (answer ↔ yes) := by
  have follows (time) : (M.derivation w space yes).after time = M.facts space (M.run w time) := by
    induction time with
    | zero => exact after_zero
    | succ time ih => exact (congrArg _ ih).trans (round_facts (near time))
  have settled (later) (le : later ≥ time) :
      (M.derivation w space yes).after later = (M.derivation w space yes).after time := by
    rw [follows, follows, run_halted answers.1 le]
  rw [Derivation.EndsWell, Derivation.after_settled settled, follows, peaceful_facts (near time), answers.2]

end Avoidcert.Machine
