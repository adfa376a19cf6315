import Avoidcert.Theory.Alternating
import Avoidcert.Theory.Sets
/-!
The prefix ∀b ∃Y ∀b ∃Y ..., in which each Y is a set, within a strictly alternating prefix. A block is `width` rounds.
Its existential variables are Y, its first universal variable is b, and its other universal variables are unused.
-/
namespace Avoidcert

def Chain (width : Nat) (link : Set → Bool → Set → Prop) (last : Set → Prop) : Nat → Set → Prop
  | 0, X => last X
  | k + 1, X => ∀ b, ∃ Y, Subset Y (· < width) ∧ link X b Y ∧ Chain width link last k Y

/-- The set Y of the block that starts after round `r`. -/
def blockSet (width : Nat) (val : Nat → Bool) (r : Nat) : Set := fun t => t < width ∧ val (2 * (r + t) + 2)

/-- The two agree in the first `r` rounds. -/
def AgreeTo (r : Nat) (val val' : Nat → Bool) : Prop := ∀ j ≤ 2 * r, val' j = val j

namespace Alternates
variable {M C : (Nat → Bool) → Prop} {rest r width : Nat} {val : Nat → Bool}

/-- A condition on the earlier rounds moves out of the prefix. -/
theorem and_earlier (earlier : ∀ val val', AgreeTo r val val' → (C val' ↔ C val)) {left j : Nat} (later : 2 * r < j) :
    Alternates (fun v => C v ∧ M v) left j val ↔ C val ∧ Alternates M left j val := by
  induction left generalizing j val with
  | zero => rfl
  | succ left ih =>
    have same (b) : C (assign val j b) ↔ C val := earlier _ _ fun i _ => if_neg (by omega)
    simp only [Alternates, ih (Nat.lt_succ_of_lt later), same]
    split <;> simp [forall_and, -Bool.forall_bool, -Bool.exists_bool]

/-- The opponent may give all the universal variables of `n` rounds one value. -/
theorem play (n : Nat) (p : Bool) (h : Alternates M (2 * (rest + n)) (2 * r + 1) val) :
    ∃ val', AgreeTo r val val' ∧ (0 < n → val' (2 * r + 1) = p) ∧ Alternates M (2 * rest) (2 * (r + n) + 1) val' := by
  induction n generalizing r val with
  | zero => exact ⟨val, fun _ _ => rfl, nofun, h⟩
  | succ n ih =>
    obtain ⟨q, next⟩ := alternates_round.1 h p
    obtain ⟨val', agree, -, holds⟩ := ih next
    refine ⟨val', fun j _ => ?_, fun _ => ?_, by rwa [Nat.add_right_comm r 1 n] at holds⟩ <;>
      rw [agree _ (by omega)] <;> clear ih <;> grind [assign]

/-- The existential variables of `n` rounds may follow a plan, which knows the variable just after round `first`. -/
theorem answer (n first : Nat) (early : first ≤ r) (plan : Bool → Nat → Bool)
    (h : ∀ val', AgreeTo r val val' → (∀ t, r ≤ t → t < r + n → val' (2 * t + 2) = plan (val' (2 * first + 1)) t) →
      Alternates M (2 * rest) (2 * (r + n) + 1) val') : Alternates M (2 * (rest + n)) (2 * r + 1) val := by
  induction n generalizing r val with
  | zero => exact h val (fun _ _ => rfl) (by omega)
  | succ n ih =>
    refine alternates_round.2 fun p => ⟨plan (assign val (2 * r + 1) p (2 * first + 1)) r,
      ih (by omega) fun val' agree later => ?_⟩
    rw [Nat.add_right_comm r 1 n]
    refine h val' (fun j _ => ?_) fun t _ _ => ?_ <;> clear ih h
    · rw [agree _ (by omega)]; grind [assign]
    · by_cases now : t = r
      · rw [agree _ (by omega), agree _ (by omega), now]; simp [assign, show 2 * first ≠ 2 * r + 1 by omega]
      · exact later t (by omega) (by omega)

theorem block (pos : 0 < width) {R : Bool → Set → Prop}
    (later : ∀ val', AgreeTo r val val' →
      (Alternates M (2 * rest) (2 * (r + width) + 1) val' ↔ R (val' (2 * r + 1)) (blockSet width val' r))) :
    Alternates M (2 * (rest + width)) (2 * r + 1) val ↔ ∀ b, ∃ Y, Subset Y (· < width) ∧ R b Y := by
  classical
  refine ⟨fun h b => ?_, fun h => ?_⟩
  · obtain ⟨val', agree, first, holds⟩ := h.play width b
    exact ⟨_, fun _ => And.left, first pos ▸ (later val' agree).1 holds⟩
  · obtain ⟨Y, good⟩ := Classical.skolem.1 h
    refine answer width r (Nat.le_refl _) (fun b t => Y b (t - r)) fun val' agree planned => (later val' agree).2 ?_
    obtain ⟨bounded, holds⟩ := good (val' (2 * r + 1))
    refine cast (congrArg _ (set_ext fun t => ?_)) holds
    have := planned (r + t) (by omega); have := bounded t
    simp only [blockSet, Nat.add_sub_cancel_left] at *
    clear later good planned h; grind

end Alternates

theorem AgreeTo.blockSet {width r upTo : Nat} {val val' : Nat → Bool} (agree : AgreeTo upTo val val')
    (le : r + width ≤ upTo) : blockSet width val' r = blockSet width val r :=
  set_ext fun _ => and_congr_right fun _ => by rw [agree _ (by omega)]

variable {width : Nat} {link : Set → Bool → Set → Prop} {first last : Set → Prop}

/-- The `k` links from the block after round `r` on, and the last condition. -/
def Links (width : Nat) (link : Set → Bool → Set → Prop) (last : Set → Prop) (k r : Nat) (val : Nat → Bool) : Prop :=
  (∀ l < k, link (blockSet width val (r + l * width)) (val (2 * (r + l * width + width) + 1))
    (blockSet width val (r + l * width + width))) ∧ last (blockSet width val (r + k * width))

theorem alternates_links (pos : 0 < width) (k r : Nat) (val : Nat → Bool) :
    Alternates (Links width link last k r) (2 * (k * width)) (2 * (r + width) + 1) val ↔
      Chain width link last k (blockSet width val r) := by
  induction k generalizing r val with
  | zero => simp [Alternates, Links, Chain]
  | succ k ih =>
    have split : Links width link last (k + 1) r = fun v =>
        link (blockSet width v r) (v (2 * (r + width) + 1)) (blockSet width v (r + width)) ∧
        Links width link last k (r + width) v := funext fun v => by
      simp only [Links, Nat.forall_lt_succ_left, and_assoc, Nat.zero_mul, Nat.add_zero,
        show ∀ l, r + (l + 1) * width = r + width + l * width by grind]
    rw [split, Nat.succ_mul k]
    refine Alternates.block pos fun val' agree => ?_
    rw [Alternates.and_earlier (r := r + width + width) (fun v v' same => ?_) (by omega), ih,
      agree.blockSet (Nat.le_refl _)]
    rw [same.blockSet (by omega), same.blockSet (Nat.le_refl _), same _ (by omega)]

theorem alternates_chain (pos : 0 < width) (k : Nat) (val : Nat → Bool) :
    Alternates (fun v => first (blockSet width v 0) ∧ Links width link last k 0 v) (2 * (k * width + width)) 1 val ↔
      ∃ X, Subset X (· < width) ∧ first X ∧ Chain width link last k X := by
  refine (Alternates.block (r := 0) (R := fun _ X => first X ∧ Chain width link last k X) pos fun val' _ => ?_).trans
    (forall_const _)
  rw [Alternates.and_earlier (r := 0 + width) (fun v v' same => by rw [same.blockSet (Nat.le_refl _)]) (by omega),
    alternates_links pos]

end Avoidcert
