import Avoidcert.Complexity.Compiler.Programs
import Avoidcert.Complexity.Runs
/-! A program is a machine. Each instruction is a state, and the marks of a cell are the bits of its symbol. -/
namespace Avoidcert.Program

def size : Program → Nat
  | move _ | mark .. => 1
  | seq p q => p.size + q.size
  | branch _ p q => 1 + p.size + q.size
  | loop _ p => 1 + p.size

/-- The program sets only marks below this. -/
def width : Program → Nat
  | move _ => 0
  | mark k _ => k + 1
  | seq p q | branch _ p q => max p.width q.width
  | loop _ p => p.width

/-- The rule table, for the states from `entry` on. The program ends in the state `exit`. -/
def code : Program → (entry exit state symbol : Nat) → Nat × Nat × HeadMove
  | move m, _, exit, _, a => (exit, a, m)
  | mark k value, _, exit, _, a => (exit, if a.testBit k = value then a else a ^^^ 2 ^ k, .stay)
  | seq p q, entry, exit, s, a =>
    if s < entry + p.size then p.code entry (entry + p.size) s a else q.code (entry + p.size) exit s a
  | branch test p q, entry, exit, s, a =>
    if s = entry then (if test a.testBit then entry + 1 else entry + 1 + p.size, a, .stay)
    else if s < entry + 1 + p.size then p.code (entry + 1) exit s a else q.code (entry + 1 + p.size) exit s a
  | loop test p, entry, exit, s, a =>
    if s = entry then (if test a.testBit then entry + 1 else exit, a, .stay) else p.code (entry + 1) entry s a

abbrev machine (p : Program) : Machine where
  otherStates := p.size
  otherSymbols := 2 ^ (p.width + 2) - 3
  rule s a :=
    if s.val < p.size then some ((p.code 0 p.size s a).map (Fin.ofNat _) (Prod.map (Fin.ofNat _) id)) else none

variable {all : Program} {W : Nat}

theorem symbols (p : Program) : p.machine.otherSymbols + 3 = 2 ^ (p.width + 2) := by
  have := Nat.two_pow_pos p.width
  simp only [Nat.pow_succ]; omega

/-- The machine is in this state, with this head and these marks. -/
def At (c : all.machine.Config) (state : Nat) (head : Int) (tape : Tape) : Prop :=
  c.state = .ofNat _ state ∧ c.head = head ∧ ∀ i, (c.tape i).val.testBit = tape i

/-- From `here` the machine gets `there` in at most this time, and its head stays within `W`. -/
def Goes (all : Program) (W time : Nat) (here there : all.machine.Config → Prop) : Prop :=
  ∀ c, here c → ∃ n ≤ time, there (n.repeat all.machine.step c) ∧ ∀ i < n, (i.repeat all.machine.step c).head.natAbs ≤ W

theorem Goes.trans {a b : Nat} {A B C : all.machine.Config → Prop} (first : all.Goes W a A B)
    (second : all.Goes W b B C) : all.Goes W (a + b) A C := fun c here => by
  obtain ⟨m, _, between, early⟩ := first c here
  obtain ⟨n, _, there, late⟩ := second _ between
  refine ⟨m + n, by omega, by rwa [repeat_add], fun i lt => ?_⟩
  by_cases i < m
  · exact early i ‹_›
  · rw [show i = m + (i - m) by omega, repeat_add]; exact late _ (by omega)

theorem Goes.one {s s' : Nat} {h : Int} {t t' : Tape} (m : HeadMove) (lt : s < all.size) (near : h.natAbs ≤ W)
    (rule : ∀ a < 2 ^ (all.width + 2), a.testBit = t h →
      ∃ b < 2 ^ (all.width + 2), b.testBit = t' h ∧ all.code 0 all.size s a = (s', b, m))
    (elsewhere : ∀ i, i ≠ h → t' i = t i) : all.Goes W 1 (At · s h t) (At · s' (h + m.offset) t') := by
  rintro ⟨state, head, cells⟩ ⟨(rfl : state = _), (rfl : head = h), shows⟩
  obtain ⟨b, small, bits, code⟩ := rule _ (all.symbols ▸ (cells _).isLt) (shows _)
  refine ⟨1, Nat.le_refl _, ?_, fun i _ => by obtain rfl : i = 0 := (by omega); exact near⟩
  simp only [Nat.repeat, Machine.step, Fin.val_ofNat, Nat.mod_eq_of_lt (Nat.lt_succ_of_lt lt), lt, if_true, code]
  refine ⟨rfl, rfl, fun i => ?_⟩
  by_cases here : i = head <;> simp only [Prod.map, here, if_true, if_false]
  · rwa [Fin.val_ofNat, Nat.mod_eq_of_lt (all.symbols ▸ small)]
  · exact (shows i).trans (elsewhere i here).symm

theorem Goes.jump {s s' : Nat} {h : Int} {t : Tape} (lt : s < all.size) (near : h.natAbs ≤ W)
    (rule : ∀ a, a.testBit = t h → all.code 0 all.size s a = (s', a, .stay)) :
    all.Goes W 1 (At · s h t) (At · s' h t) := by
  simpa [HeadMove.offset] using
    Goes.one .stay lt near (fun a small bits => ⟨a, small, bits, rule a bits⟩) fun _ _ => rfl

/-- `p` is the part of `all` that starts in the state `entry`, and goes on to `exit`. -/
def Inside (all p : Program) (entry exit : Nat) : Prop :=
  entry + p.size ≤ all.size ∧ p.width ≤ all.width ∧
  ∀ s a, entry ≤ s → s < entry + p.size → all.code 0 all.size s a = p.code entry exit s a

theorem goes {p : Program} {h h' : Int} {t t' : Tape} {time entry exit : Nat} (runs : Runs W p h t time h' t')
    (inside : Inside all p entry exit) : all.Goes W time (At · entry h t) (At · exit h' t') := by
  induction runs generalizing entry exit with
  | slack _ le ih => exact fun c here => (ih inside c here).imp fun _ h => ⟨by omega, h.2⟩
  | @move m _ _ near =>
    simp only [Inside, size, code] at inside
    exact .one m (by omega) near (fun a small bits => ⟨a, small, bits, by grind⟩) fun _ _ => rfl
  | @mark k value h t near =>
    simp only [Inside, size, code, width] at inside
    have := Goes.one (all := all) (s := entry) (s' := exit) (t := t) (t' := t.mark h k value) .stay (by omega) near
      (fun a small bits => ⟨_, ?_, ?_, inside.2.2 _ _ (by omega) (by omega)⟩) (by unfold Tape.mark; grind)
    · simpa [HeadMove.offset] using this
    · split
      · exact small
      · exact Nat.xor_lt_two_pow small (Nat.pow_lt_pow_right (by omega) (by omega))
    · funext j
      split <;> simp only [Tape.mark, ← bits, Nat.testBit_xor, Nat.testBit_two_pow] <;> grind
  | @seq p q _ _ _ _ _ _ _ _ _ _ ihp ihq =>
    have parts : Inside all p entry (entry + p.size) ∧ Inside all q (entry + p.size) exit := by
      have : Inside all (seq p q) entry exit := inside
      simp only [Inside, size, code, width] at this ⊢; clear ihp ihq inside; grind
    exact (ihp parts.1).trans (ihq parts.2)
  | @branch test p q h t _ _ _ near _ ih =>
    simp only [Inside, size, code, width] at inside
    refine .trans (.jump (s' := if test (t h) then entry + 1 else entry + 1 + p.size) (by omega) near ?_) (ih ?_)
    · clear ih; grind
    · clear ih; unfold Inside; split <;> grind
  | stop near no =>
    simp only [Inside, size, code] at inside
    exact .jump (by omega) near (by grind)
  | again near yes _ _ ihp ihl =>
    have whole := ihl inside
    simp only [Inside, size, code, width] at inside
    refine .trans (.jump (s' := entry + 1) (by omega) near ?_) (.trans (ihp ?_) whole) <;> clear ihp ihl whole
    · grind
    · unfold Inside; grind

/-- The tape of a machine that holds just this word. -/
def wordMarks (w : Word) : Tape := fun i k => 0 ≤ i ∧ k < 2 ∧ w[i.toNat]? = some (decide (k = 1))

theorem testBit_written (M : Machine) (w : Word) (i : Int) : (M.written w i).val.testBit = wordMarks w i := by
  have one (k) : Nat.testBit 1 k = decide (0 = k) := Nat.testBit_two_pow (n := 0)
  have two (k) : Nat.testBit 2 k = decide (1 = k) := Nat.testBit_two_pow (n := 1)
  funext k
  unfold Machine.written wordMarks
  repeat' split
  all_goals simp [*]
  all_goals grind

/-- **Programs are machines**, with the same time and space. -/
theorem outputs {p : Program} {x y : Word} {time : Nat} (runs : Runs W p 0 (wordMarks x) time 0 (wordMarks y)) :
    p.machine.Outputs x y time ∧ ∀ i, (p.machine.run x i).head.natAbs ≤ W := by
  obtain ⟨n, le, ⟨state, head, tape⟩, near⟩ := goes (all := p) (entry := 0) (exit := p.size) runs (by simp [Inside])
    ⟨0, 0, p.machine.written x⟩ ⟨rfl, rfl, testBit_written _ x⟩
  have halted : p.machine.Halted (p.machine.run x n) := by simp [Machine.Halted, Machine.run, state]
  refine ⟨?_, fun i => (Nat.lt_or_ge i n).elim (near i) fun late => ?_⟩
  · simp only [Machine.Outputs, Machine.run_halted halted le]
    exact ⟨halted, head, funext fun i => Fin.ext <| Nat.eq_of_testBit_eq <| congrFun <|
      (tape i).trans (testBit_written ..).symm⟩
  · rw [Machine.run_halted halted late, Machine.run, head]; exact Nat.zero_le _

end Avoidcert.Program
