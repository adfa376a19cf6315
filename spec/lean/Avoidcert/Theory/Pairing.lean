import Avoidcert.Theory.Sets
/-!
The game on a zone, in which the prover cares only for what the opponent ends with. It is a device of the proofs:
`Steers.canForce` turns it into play, and no statement mentions it.
-/
namespace Avoidcert

/-- `Steers theirTurn Z P`: when the vertices of `Z` are claimed in turn, the prover can ensure that
the set that the opponent ends with satisfies `P`. -/
inductive Steers : Bool → Set → (Set → Prop) → Prop
  | done {t} {Z : Set} {P : Set → Prop} : (∀ v, ¬Z v) → P (fun _ => False) → Steers t Z P
  | mine {Z : Set} {P} r : Z r → Steers true (fun v => Z v ∧ v ≠ r) P → Steers false Z P
  | theirs {Z : Set} {P : Set → Prop} : (∃ v, Z v) →
      (∀ w, Z w → Steers false (fun v => Z v ∧ v ≠ w) fun S => P fun v => S v ∨ v = w) → Steers true Z P

def Upward (P : Set → Prop) : Prop := ∀ S T, P S → Subset S T → P T

namespace Steers
variable {t : Bool} {Z Y : Set} {P Q : Set → Prop}

theorem mono (h : Steers t Z P) (imp : ∀ S, Subset S Z → P S → Q S) : Steers t Z Q := by
  induction h generalizing Q with
  | done empty holds => exact .done empty (imp _ (fun _ => False.elim) holds)
  | mine r hr _ ih => exact .mine r hr (ih fun S sub => imp S (by grind [Subset]))
  | theirs free _ ih => exact .theirs free fun w hw => ih w hw fun S sub => imp _ (by grind [Subset])

theorem congr (h : Steers t Z P) (same : ∀ v, Z v ↔ Y v) : Steers t Y P := set_ext same ▸ h

theorem possible (h : Steers t Z P) : ∃ S, Subset S Z ∧ P S := by
  induction h with
  | done _ holds => exact ⟨_, fun _ => False.elim, holds⟩
  | mine _ _ _ ih => obtain ⟨S, sub, holds⟩ := ih; exact ⟨S, by grind [Subset], holds⟩
  | theirs free _ ih =>
    obtain ⟨w, hw⟩ := free
    obtain ⟨S, sub, holds⟩ := ih w hw
    exact ⟨_, by grind [Subset], holds⟩

theorem of_empty (h : Steers t Z P) (empty : ∀ v, ¬Z v) : P fun _ => False := by
  obtain ⟨S, sub, holds⟩ := h.possible
  rwa [show S = fun _ => False from set_ext (by grind [Subset])] at holds

theorem always {k : Nat} (count : Count Z k) (holds : ∀ S, P S) : Steers t Z P := by
  induction k generalizing t Z P with
  | zero => exact .done count.empty (holds _)
  | succ k ih =>
    obtain ⟨r, hr⟩ := count.nonempty
    cases t
    · exact .mine r hr (ih (count.erase hr).2 holds)
    · exact .theirs ⟨r, hr⟩ fun w hw => ih (count.erase hw).2 fun _ => holds _

theorem single {a : Nat} (atMost : ∀ v, Z v → v = a) : Steers true Z fun S => Z a → S a := by
  by_cases there : Z a
  · exact .theirs ⟨a, there⟩ fun w hw => .done (by grind) (by grind)
  · exact .done (by grind) there

/-- The step of Lemma 2: two more vertices do no harm, and the opponent gets one of them. -/
theorem pair {a b : Nat} (h : Steers t Z P) (upward : Upward P) (ne : a ≠ b) (ha : ¬Z a) (hb : ¬Z b) :
    Steers t (fun v => Z v ∨ v = a ∨ v = b) fun S => P S ∧ (S a ∨ S b) := by
  have answer {Z P} (h : Steers true Z P) (upward : Upward P) (ha : ¬Z a) (hb : ¬Z b) (w) (hw : w = a ∨ w = b) :
      Steers false (fun v => (Z v ∨ v = a ∨ v = b) ∧ v ≠ w) fun S =>
        P (fun v => S v ∨ v = w) ∧ ((S a ∨ a = w) ∨ (S b ∨ b = w)) :=
    .mine (if w = a then b else a) (by grind)
      ((h.congr (by grind)).mono fun S _ holds => ⟨upward _ _ holds fun _ => .inl, by grind⟩)
  induction h with
  | @done t Z P empty holds =>
    cases t
    · refine .mine a (by simp) (.theirs ⟨b, by grind⟩ fun w hw => .done (by grind) ?_)
      exact ⟨upward _ _ holds fun _ => False.elim, by grind⟩
    · exact .theirs ⟨a, by simp⟩ fun w hw => answer (.done empty holds) upward ha hb w (by grind)
  | mine r hr _ ih => exact .mine r (.inl hr) ((ih upward (by grind) (by grind)).congr (by grind))
  | @theirs Z P free next ih =>
    refine .theirs ⟨a, by simp⟩ fun w hw => ?_
    rcases hw with hw | hw
    · have := ih w hw (fun S T holds sub => upward _ _ holds (by grind [Subset])) (by grind) (by grind)
      exact (this.congr (by grind)).mono fun S _ holds => ⟨holds.1, by grind⟩
    · exact answer (.theirs free next) upward ha hb w hw

/-- The step that Lemma 7 and Theorems 2 and 3 share: a strategy survives the addition of paired vertices. -/
theorem extend {n : Nat} (h : Steers t (· < n) P) (upward : Upward P) (pairs : Nat) :
    Steers t (· < n + 2 * pairs) fun S => P S ∧ ∀ j < pairs, S (n + 2 * j) ∨ S (n + 2 * j + 1) := by
  induction pairs with
  | zero => exact h.mono fun _ _ holds => ⟨holds, nofun⟩
  | succ m ih =>
    have := ih.pair (a := n + 2 * m) (b := n + 2 * m + 1)
      (fun S T holds sub => ⟨upward S T holds.1 sub, fun j lt => (holds.2 j lt).imp (sub _) (sub _)⟩)
      (by omega) (by omega) (by omega)
    exact (this.congr (by omega)).mono fun S _ holds => ⟨holds.1.1, Nat.forall_lt_succ_right.2 ⟨holds.1.2, holds.2⟩⟩

/-- Pair up the vertices of `D`, after claiming one if their number is odd. -/
theorem pad {D : Set} {k : Nat} (h : Steers true Z P) (upward : Upward P) (count : Count D k)
    (apart : ∀ v, D v → ¬Z v) : Steers (k % 2 = 0) (fun v => Z v ∨ D v) P := by
  induction k using Nat.strongRecOn generalizing D with
  | _ k ih =>
    obtain _ | k := k
    · exact h.congr fun v => by have := count.empty v; grind
    obtain ⟨a, ha⟩ := count.nonempty
    have rest := (count.erase ha).2
    by_cases even : k % 2 = 0
    · have := ih k (by omega) rest (by grind)
      rw [decide_eq_true even] at this
      rw [decide_eq_false (by omega)]
      exact .mine a (.inr ha) (this.congr (by grind))
    obtain _ | k := k
    · omega
    obtain ⟨b, hb⟩ := rest.nonempty
    have := (ih k (by omega) (rest.erase hb).2 (by grind)).pair upward hb.2 (by grind) (by grind)
    rw [show (k + 1 + 1) % 2 = k % 2 by omega]
    exact (this.congr (by grind)).mono fun _ _ holds => holds.1

/-- A strategy for a zone serves in any larger one, if the parity is right or the zone is empty. -/
theorem widen {j k : Nat} (h : Steers true Z P) (upward : Upward P) (small : Count Z j) (large : Count Y k)
    (sub : Subset Z Y) (parity : j = 0 ∨ t = decide (j % 2 = k % 2)) : Steers t Y P := by
  obtain rfl | rfl := parity
  · exact always large fun S => upward _ _ (h.of_empty small.empty) fun _ => False.elim
  · obtain ⟨le, rest⟩ := small.diff large sub
    rw [show decide (j % 2 = k % 2) = decide ((k - j) % 2 = 0) by grind]
    exact (h.pad upward rest fun _ h => h.2).congr (by grind [Subset])

/-- The step of Lemma 1: exchange the names of two vertices. -/
theorem exchange (u w : Nat) (h : Steers t Z P) :
    Steers t (fun v => Z (swap u w v)) fun S => P fun v => S (swap u w v) := by
  induction h with
  | done empty holds => exact .done (fun _ => empty _) holds
  | mine r hr _ ih => exact .mine (swap u w r) (by simpa) (ih.congr (by grind [swap]))
  | @theirs Z P free _ ih =>
    refine .theirs (free.elim fun v hv => ⟨swap u w v, by simpa⟩) fun x hx => ?_
    refine ((ih _ hx).congr (by grind [swap])).mono fun S _ holds => ?_
    exact cast (congrArg P (set_ext (by grind [swap]))) holds

end Steers
end Avoidcert
