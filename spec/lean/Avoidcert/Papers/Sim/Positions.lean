import Avoidcert.Papers.Sim.Rules
/-! Positions of Sim as numbers, the moves that need an answer, and renaming the points. -/
namespace Avoidcert.Sim
open Table

/-- A position's key has the first player's edges in its low 15 bits, and the second player's above. -/
def stateOf (turn : Player) (key : Nat) : State book.size where
  clock := .plain turn
  first := Nat.mod key (Nat.pow 2 15)
  second := Nat.mod (minus (Nat.shiftRight key 15) key) (Nat.pow 2 15)
  valid v := by
    show ((key % 2 ^ 15).testBit v ∨ (minus _ key % 2 ^ 15).testBit v → v < 15) ∧
      ¬((key % 2 ^ 15).testBit v ∧ (minus _ key % 2 ^ 15).testBit v)
    simp only [Nat.testBit_mod_two_pow, testBit_minus]; grind

def posOf (key : Nat) : Position := fun e =>
  if e < 15 then if key.testBit e then some .first else if key.testBit (15 + e) then some .second else none else none

theorem stateOf_pos (turn : Player) (key : Nat) : (stateOf turn key).pos = posOf key := funext fun e => by
  show (if (key % 2 ^ 15).testBit e then _ else if (minus (key >>> 15) key % 2 ^ 15).testBit e then _ else _) = _
  simp only [Nat.testBit_mod_two_pow, testBit_minus, Nat.testBit_shiftRight, posOf]; grind

def play (turn : Player) (key e : Nat) : Nat :=
  Nat.lor key (Nat.pow 2 (match turn with | .first => e | .second => Nat.add 15 e))

theorem posOf_play {turn : Player} {key e : Nat} (free : (game 6).Free (posOf key) e) :
    posOf (play turn key e) = claim (posOf key) turn e := funext fun v => by
  obtain ⟨(lt : e < 15), free⟩ := free
  cases turn <;>
    simp only [play, Nat.lor_eq, Nat.pow_eq, Nat.add_eq, ← bit_eq, posOf, claim, Nat.testBit_or,
      testBit_bit] at * <;> grind

/-- The second player wins every play from here in which he follows the three rules. -/
def Won (turn : Player) (pos : Position) : Prop :=
  (game 6).CanForce (follows 6 .paper) (fun _ => false) (· = .win .second) (.plain turn) pos

/-- The first player's moves that do not lose at once, or the moves of the rules. -/
def lines (s : State book.size) : List Nat := match s.turn with
  | .first => safeMoves s .first
  | .second => policyMoves s

/-- Nobody has lost, and the player to move has a move: for the second player, a move of the rules. -/
def going (s : State book.size) : Bool :=
  has triangleFree s.first && has triangleFree s.second && match s.turn with
    | .first => !(freeEdges s).isEmpty
    | .second => !(lines s).isEmpty

theorem policyMove_allowed {pos : Position} {e : Nat} (h : PolicyMove 6 .paper pos e) : AllowedMove 6 pos e :=
  h.elim fun _ h => h.2.1.1.2

theorem won_of_lines {s : State book.size} (ok : going s)
    (next : ∀ e ∈ lines s, (game 6).Free s.pos e → Won s.turn.other (claim s.pos s.turn e)) : Won s.turn s.pos := by
  simp only [going, has_eq, Bool.and_eq_true, lines] at ok next
  have safe (p) : ¬(game 6).Completed s.pos p := fun lost =>
    (testBit_triangleFree (held_range s p)).1 (p.rec ok.1.1 ok.1.2)
      (by simp only [s.held_iff]; exact (Game.plain_completed.1 lost).2)
  cases turn : s.turn <;> simp only [turn, Bool.not_eq_true', List.isEmpty_eq_false_iff_exists_mem] at ok next
  · obtain ⟨e, free⟩ := ok.2.imp fun e => (mem_freeEdges s e).1
    refine .answer Turns.alternate (Game.result_open (safe .first) (safe _) free) nofun ⟨e, free, nofun⟩
      fun e free _ => ?_
    by_cases lost : (game 6).Completed (claim s.pos .first e) .first
    · exact .ended (Game.result_finished lost fun h => safe _ (h.of_claim nofun)) rfl
    refine next e ((mem_safeMoves ..).2 ⟨fun _ eq => eq ▸ free, fun ⟨T, losing, held⟩ => ?_⟩) free
    exact lost ⟨T, ⟨rfl, losing⟩, fun v hv => by have := held v hv; grind [claim]⟩
  · obtain ⟨e, rule⟩ := ok.2.imp fun e => (mem_policyMoves s e).1
    have allowed := policyMove_allowed rule
    exact .answer Turns.alternate (Game.result_open (safe .first) (safe _) (allowed.1 e rfl)) nofun
      ⟨e, allowed.1 e rfl, fun _ => .inl rule⟩
      fun v free may => next v ((mem_policyMoves ..).2 ((may rfl).resolve_right (· ⟨e, allowed⟩))) free

/-! ## Renaming -/

/-- Exchange the owners of two edges. -/
def exchange (key u w : Nat) : Nat :=
  let differ := Nat.land (Nat.xor (Nat.shiftRight key u) (Nat.shiftRight key w)) 0x8001
  Nat.xor key (Nat.xor (Nat.shiftLeft differ u) (Nat.shiftLeft differ w))

theorem posOf_exchange {key u w : Nat} (hu : u < 15) (hw : w < 15) (e : Nat) :
    posOf (exchange key u w) e = posOf key (swap u w e) := by
  have moved (base) (h : base = 0 ∨ base = 15) (lt : e < 15) :
      (exchange key u w).testBit (base + e) = key.testBit (base + swap u w e) := by
    have shifted (differ x) (hx : x < 15) :
        ((differ &&& (2 ^ 0 ||| 2 ^ 15)) <<< x).testBit (base + e) = (e = x && differ.testBit base) := by
      have : x ≤ base + e ∧ (base + e - x = 0 ∨ base + e - x = 15) ↔ e = x := by omega
      simp only [← bit_eq, Nat.testBit_shiftLeft, Nat.testBit_and, Nat.testBit_or, testBit_bit]
      by_cases same : e = x <;> simp [same] at this ⊢ <;> grind
    show (key ^^^ (((key >>> u ^^^ key >>> w) &&& (2 ^ 0 ||| 2 ^ 15)) <<< u ^^^
      ((key >>> u ^^^ key >>> w) &&& (2 ^ 0 ||| 2 ^ 15)) <<< w)).testBit (base + e) = _
    simp only [Nat.testBit_xor, shifted _ u hu, shifted _ w hw, Nat.testBit_shiftRight, Nat.add_comm _ base, swap]
    by_cases isU : e = u <;> by_cases isW : e = w <;> simp_all [Bool.xor_left_comm]
  have range : swap u w e < 15 ↔ e < 15 := by clear moved; grind [swap]
  have low := moved 0 (.inl rfl)
  simp only [Nat.zero_add] at low
  by_cases lt : e < 15 <;> simp only [posOf, range, lt, if_false, if_true, low, moved 15 (.inr rfl)]

def exchangeAll (key : Nat) (swaps : List (Nat × Nat)) : Nat := swaps.foldl (fun key s => exchange key s.1 s.2) key

/-- Exchange the points `x` and `y`. Matching on `x` evaluates it, so that the kernel remembers `edgeSwaps`. -/
def transpose (key x y : Nat) : Nat :=
  (match x with | 0 => edgeSwaps 0 y | x + 1 => edgeSwaps (x + 1) y) |> exchangeAll key

theorem Won.of_transpose {turn : Player} {key x y : Nat} (le : x ≤ y) (lt : y < 6)
    (h : Won turn (posOf (transpose key x y))) :
    Won turn (posOf key) := by
  obtain ⟨r, same, twice⟩ := exists_renaming le lt
  have moved (swaps : List (Nat × Nat)) (range : ∀ s ∈ swaps, s.1 < 15 ∧ s.2 < 15) (e) :
      ∀ key, posOf (exchangeAll key swaps) e = posOf key (swapAll swaps e) := by
    induction swaps with
    | nil => exact fun _ => rfl
    | cons s swaps ih =>
      obtain ⟨first, range⟩ := List.forall_mem_cons.1 range
      exact fun key => (ih range _).trans (posOf_exchange first.1 first.2 _)
  have pulled (e) : posOf (transpose key x y) e = posOf key (r.edges.to e) := by
    rw [same, ← moved _ (edgeSwaps_spec y lt x le).1]
    cases x <;> rfl
  simpa only [Won, Function.comp_def, pulled, twice] using
    Game.CanForce.pull r.edges rfl (fun p => p.rec r.losing r.losing) r.keeps h

/-- Rename the points up to `y`. The octal digits of `word` say where the points 1, 2, ... go. -/
def rename (word : Nat) : (y key : Nat) → Nat
  | 0, key => key
  | y + 1, key =>
    rename word y (transpose key (Nat.mod (Nat.land (Nat.shiftRight word (Nat.mul 3 y)) 7) (y + 2)) (y + 1))

theorem Won.of_rename {turn : Player} {word y key : Nat} (lt : y < 6) (h : Won turn (posOf (rename word y key))) :
    Won turn (posOf key) := by
  induction y generalizing key with
  | zero => exact h
  | succ y ih => exact (ih (by omega) h).of_transpose (Nat.le_of_lt_succ (Nat.mod_lt _ (by omega))) lt

end Avoidcert.Sim
