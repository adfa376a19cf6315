import Avoidcert.Meaning.Complexity
/-! While-programs on a tape whose cells hold sets of numbered marks. -/
namespace Avoidcert

abbrev Marks := Nat → Bool

inductive Program
  | move (m : HeadMove)
  | mark (k : Nat) (value : Bool)
  | seq (p q : Program)
  | branch (test : Marks → Bool) (yes no : Program)
  | loop (test : Marks → Bool) (body : Program)

instance : Append Program := ⟨.seq⟩

abbrev Tape := Int → Marks

def Tape.mark (t : Tape) (cell : Int) (k : Nat) (value : Bool) : Tape :=
  fun i j => if i = cell ∧ j = k then value else t i j

/-- `Runs W p h t time h' t'`: from the head `h` and the tape `t`, the program ends with `h'` and `t'` in at most
this time. Before each step the head is within `W` of cell 0. -/
inductive Runs (W : Nat) : Program → Int → Tape → Nat → Int → Tape → Prop
  | move {m h t} : h.natAbs ≤ W → Runs W (.move m) h t 1 (h + m.offset) t
  | mark {k value h t} : h.natAbs ≤ W → Runs W (.mark k value) h t 1 h (t.mark h k value)
  | seq {p q h t a h' t' b h'' t''} : Runs W p h t a h' t' → Runs W q h' t' b h'' t'' →
      Runs W (p ++ q) h t (a + b) h'' t''
  | branch {test yes no h t a h' t'} : h.natAbs ≤ W → Runs W (if test (t h) then yes else no) h t a h' t' →
      Runs W (.branch test yes no) h t (1 + a) h' t'
  | stop {test p h t} : h.natAbs ≤ W → test (t h) = false → Runs W (.loop test p) h t 1 h t
  | again {test p h t a h' t' b h'' t''} : h.natAbs ≤ W → test (t h) = true → Runs W p h t a h' t' →
      Runs W (.loop test p) h' t' b h'' t'' → Runs W (.loop test p) h t (1 + (a + b)) h'' t''
  | slack {p h t a b h' t'} : Runs W p h t a h' t' → a ≤ b → Runs W p h t b h' t'

namespace Runs
variable {W time : Nat} {test : Marks → Bool} {body : Program}

theorem step (m : HeadMove) {h h' : Int} {t : Tape} (near : h.natAbs ≤ W) (to : h' = h + m.offset) :
    Runs W (.move m) h t 1 h' t := to ▸ .move near

/-- A loop of `n` rounds, with the head and the tape before each. -/
theorem rounds (n : Nat) (head : Nat → Int) (tape : Nat → Tape) (near : ∀ i ≤ n, (head i).natAbs ≤ W)
    (tests : ∀ i ≤ n, test (tape i (head i)) = decide (i < n))
    (each : ∀ i < n, Runs W body (head i) (tape i) time (head (i + 1)) (tape (i + 1))) :
    Runs W (.loop test body) (head 0) (tape 0) (n * (time + 1) + 1) (head n) (tape n) := by
  induction n generalizing head tape with
  | zero => exact (stop (near 0 (by omega)) (tests 0 (by omega))).slack (by omega)
  | succ n ih =>
    have later := ih (fun i => head (i + 1)) (fun i => tape (i + 1)) (fun i _ => near _ (by omega))
      (fun i _ => by simpa using tests (i + 1) (by omega)) fun i _ => each _ (by omega)
    exact (again (near 0 (by omega)) (by simpa using tests 0) (each 0 (by omega)) later).slack (by grind)

end Runs
end Avoidcert
