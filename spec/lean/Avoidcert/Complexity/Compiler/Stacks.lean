import Avoidcert.Complexity.Compiler.Programs
/-!
Stacks of bits, side by side on one tape. Stack `r` starts at cell 0 and uses the marks 2r and 2r + 1.
Each operation walks to the end of a stack, and back to cell 0.
-/
namespace Avoidcert

abbrev Stacks := Nat → Word

def Stacks.set (s : Stacks) (r : Nat) (w : Word) : Stacks := fun q => if q = r then w else s q

def Stacks.marks (s : Stacks) : Tape := fun i k => 0 ≤ i ∧ (s (k / 2))[i.toNat]? = some (decide (k % 2 = 1))

theorem Stacks.marks_bit (s : Stacks) (i : Int) (r : Nat) (b : Bool) :
    s.marks i (2 * r + b.toNat) ↔ 0 ≤ i ∧ (s r)[i.toNat]? = some b := by
  cases b <;> simp [marks, show (2 * r + 1) / 2 = r by omega]

theorem Stacks.eq_marks {s : Stacks} {t : Tape}
    (same : ∀ i r (b : Bool), t i (2 * r + b.toNat) ↔ 0 ≤ i ∧ (s r)[i.toNat]? = some b) : t = s.marks := by
  funext i k
  obtain ⟨r, b, rfl⟩ : ∃ (r : Nat) (b : Bool), k = 2 * r + b.toNat :=
    if _ : k % 2 = 0 then ⟨k / 2, false, by simp; omega⟩ else ⟨k / 2, true, by simp; omega⟩
  rw [Bool.eq_iff_iff, same, marks_bit]

theorem Tape.mark_iff {t : Tape} {cell i : Int} {k j : Nat} {value : Bool} :
    t.mark cell k value i j ↔ if i = cell ∧ j = k then value = true else t i j = true := by grind [mark]

/-- `Runs`, from cell 0 to cell 0. -/
abbrev Does (W : Nat) (p : Program) (s : Stacks) (time : Nat) (s' : Stacks) : Prop := Runs W p 0 s.marks time 0 s'.marks

namespace Program

def used (r : Nat) (cell : Marks) : Bool := cell (2 * r) || cell (2 * r + 1)

def toEnd (r : Nat) : Program := loop (used r) (move .right)

def back (r : Nat) : Program := move .left ++ loop (used r) (move .left) ++ move .right

def push (r : Nat) (b : Bool) : Program := toEnd r ++ mark (2 * r + b.toNat) true ++ back r

def erase (r : Nat) : Program := mark (2 * r) false ++ mark (2 * r + 1) false ++ move .left

def clear (r : Nat) : Program := toEnd r ++ move .left ++ loop (used r) (erase r) ++ move .right

/-- Tests the bit of stack `a` whose place is the length of stack `b`. -/
def ifBit (a b : Nat) (yes no : Program) : Program := toEnd b ++ branch (· (2 * a + 1)) (back b ++ yes) (back b ++ no)

/-- Repeats while stack `b` is shorter than stack `a`. -/
def whileShorter (b a : Nat) (body : Program) : Program :=
  toEnd b ++ loop (used a) (back b ++ body ++ toEnd b) ++ back b

theorem used_marks (s : Stacks) (r : Nat) (i : Int) : used r (s.marks i) = decide (0 ≤ i ∧ i < (s r).length) := by
  have zero : s.marks i (2 * r) ↔ _ := s.marks_bit i r false
  have one : s.marks i (2 * r + 1) ↔ _ := s.marks_bit i r true
  rcases h : (s r)[i.toNat]? with _ | _ | _ <;> grind [used]

variable {W n time r : Nat} {s : Stacks}

theorem toEnd_runs (short : (s r).length < n) (room : n ≤ W) :
    Runs W (toEnd r) 0 s.marks (2 * n) (s r).length s.marks :=
  (Runs.rounds (s r).length (fun i => i) (fun _ => s.marks) (by omega) (by simp [used_marks])
    fun i _ => .step .right (by omega) rfl).slack (by omega)

theorem back_runs {h : Nat} (on : h ≤ (s r).length) (short : h < n) (room : n ≤ W) :
    Runs W (back r) h s.marks (3 * n) 0 s.marks :=
  have scan := Runs.rounds (W := W) (test := used r) h (fun i => h - 1 - i) (fun _ => s.marks) (by omega)
    (by simp only [used_marks]; grind) fun i _ => .step .left (by omega) (by simp only [HeadMove.offset]; omega)
  (((Runs.step .left (by omega) (by simp only [HeadMove.offset]; omega)).seq scan).seq
    (.step .right (by omega) (by simp only [HeadMove.offset]; omega))).slack (by omega)

theorem push_does (b : Bool) (short : (s r).length < n) (room : n ≤ W) :
    Does W (push r b) s (6 * n) (s.set r (s r ++ [b])) := by
  have marked : s.marks.mark (s r).length (2 * r + b.toNat) true = (s.set r (s r ++ [b])).marks :=
    Stacks.eq_marks fun i q c => by
      simp only [Tape.mark_iff, Stacks.marks_bit, Stacks.set]
      cases b <;> cases c <;> simp only [Bool.toNat_true, Bool.toNat_false] <;> grind
  have home := back_runs (s := s.set r (s r ++ [b])) (r := r) (by simp [Stacks.set]) short room
  rw [← marked] at home
  rw [Does, ← marked]
  exact (((toEnd_runs short room).seq (.mark (by omega))).seq home).slack (by omega)

theorem erase_runs {i : Nat} (near : i ≤ W) :
    Runs W (erase r) i (s.set r ((s r).take (i + 1))).marks 3 (i - 1) (s.set r ((s r).take i)).marks := by
  have erased : ((s.set r ((s r).take (i + 1))).marks.mark i (2 * r) false).mark i (2 * r + 1) false =
      (s.set r ((s r).take i)).marks := Stacks.eq_marks fun j q c => by
    simp only [Tape.mark_iff, Stacks.marks_bit, Stacks.set, apply_ite (·[j.toNat]?), List.getElem?_take]
    have := c.toNat_le
    grind
  rw [← erased]
  exact ((Runs.mark (by omega)).seq (.mark (by omega))).seq (.step .left (by omega) rfl)

theorem clear_does (short : (s r).length < n) (room : n ≤ W) : Does W (clear r) s (7 * n) (s.set r []) := by
  have erase := Runs.rounds (W := W) (test := used r) (body := erase r) (time := 3) (s r).length
    (fun i => (s r).length - 1 - i) (fun i => (s.set r ((s r).take ((s r).length - i))).marks) (by omega)
    (fun i _ => by simp only [used_marks, Stacks.set, if_true, List.length_take, decide_eq_decide]; omega)
    fun i lt => by
      have := erase_runs (W := W) (s := s) (r := r) (i := (s r).length - (i + 1)) (by omega)
      exact cast (by congr 1 <;> first | omega | congr 3; omega) this
  have whole : s.set r (s r) = s := funext (by grind [Stacks.set])
  simp only [Nat.sub_zero, List.take_length, whole, Nat.sub_self, List.take_zero] at erase
  exact ((((toEnd_runs short room).seq (.step .left (by omega) (by simp only [HeadMove.offset]; omega))).seq erase).seq
    (.step .right (by omega) (by simp only [HeadMove.offset]; omega))).slack (by omega)

theorem ifBit_does {a b : Nat} {yes no : Program} {t : Stacks} (short : (s b).length < n) (room : n ≤ W)
    (does : Does W (if (s a).getD (s b).length false then yes else no) s time t) :
    Does W (ifBit a b yes no) s (6 * n + time) t := by
  have test : s.marks (s b).length (2 * a + 1) = (s a).getD (s b).length false := by
    have : s.marks (s b).length (2 * a + 1) ↔ _ := s.marks_bit _ a true
    grind
  refine ((toEnd_runs short room).seq (.branch (a := 3 * n + time) (by omega) ?_)).slack (by omega)
  rw [test, ← apply_ite (back b ++ ·)]
  exact (back_runs (Nat.le_refl _) short room).seq does

/-- Stack `b` counts the rounds, up to the length of stack `a`. -/
theorem whileShorter_does {a b rounds : Nat} {body : Program} (s : Nat → Stacks) (short : rounds < n) (room : n ≤ W)
    (limit : ∀ i, (s i a).length = rounds) (counter : ∀ i, (s i b).length = i)
    (each : ∀ i < rounds, Does W body (s i) time (s (i + 1))) :
    Does W (whileShorter b a body) (s 0) (rounds * (5 * n + time + 1) + 6 * n) (s rounds) := by
  have out (i) (le : i ≤ rounds) : Runs W (toEnd b) 0 (s i).marks (2 * n) i (s i).marks := by
    simpa only [counter] using toEnd_runs (s := s i) (r := b) (by rw [counter]; omega) room
  have home (i) (le : i ≤ rounds) := back_runs (s := s i) (r := b) (h := i) (by simp [counter]) (by omega) room
  have loop := Runs.rounds (W := W) (test := used a) rounds (fun i => i) (fun i => (s i).marks) (by omega)
    (by simp [used_marks, limit]) fun i lt => ((home i (by omega)).seq (each i lt)).seq (out (i + 1) lt)
  exact (((out 0 (by omega)).seq loop).seq (home rounds (by omega))).slack (by grind)

end Program
end Avoidcert
