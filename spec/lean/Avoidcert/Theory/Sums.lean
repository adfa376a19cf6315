import Avoidcert.Theory.Pairing
/-! Steering on two zones at once, by answering in the zone where the opponent has just moved. -/
namespace Avoidcert

theorem Count.union {Z Y : Set} {j k : Nat} (hZ : Count Z j) (hY : Count Y k) (apart : ∀ v, Z v → ¬Y v) :
    Count (fun v => Z v ∨ Y v) (j + k) := by
  obtain ⟨l, hl⟩ := hZ
  obtain ⟨m, hm⟩ := hY
  exact ⟨l ++ m, by grind [List.nodup_append]⟩

namespace Steers
variable {t : Bool} {Z Y : Set} {P Q R : Set → Prop} {j k w : Nat}

theorem after (h : Steers true Z P) (free : Z w) :
    Steers false (fun v => Z v ∧ v ≠ w) fun S => P fun v => S v ∨ v = w := by
  cases h with
  | done empty _ => exact (empty w free).elim
  | theirs _ next => exact next w free

/-- The prover's reply, if the opponent has not taken the last vertex. -/
theorem reply (h : Steers true Z P) (count : Count Z (k + 2)) (free : Z w) : ∃ r, (Z r ∧ r ≠ w) ∧
    Count (fun v => (Z v ∧ v ≠ w) ∧ v ≠ r) k ∧
    Steers true (fun v => (Z v ∧ v ≠ w) ∧ v ≠ r) fun S => P fun v => S v ∨ v = w := by
  have rest := (count.erase free).2
  cases h.after free with
  | done empty _ => exact rest.nonempty.elim fun v h => (empty v h).elim
  | mine r hr next => exact ⟨r, hr, (rest.erase hr).2, next⟩

/-- Replies to the opponent's `w` in the first of two zones. -/
theorem reply_left {r : Nat} (apart : ∀ v, Z v → ¬Y v) (free : Z w) (hr : Z r ∧ r ≠ w)
    (next : Steers true (fun v => (Z v ∧ v ≠ w) ∧ v ≠ r ∨ Y v) P) : Steers false (fun v => (Z v ∨ Y v) ∧ v ≠ w) P :=
  .mine r ⟨.inl hr.1, hr.2⟩ (next.congr (by grind))

theorem drop_right (apart : ∀ v, Z v → ¬Y v) (free : Y w) (h : Steers t (fun v => Z v ∨ Y v ∧ v ≠ w) P) :
    Steers t (fun v => (Z v ∨ Y v) ∧ v ≠ w) P := h.congr (by grind)

/-- On an even zone the prover may as well go first, and pretend that the opponent has taken some vertex. -/
theorem first (h : Steers true Z P) (count : Count Z k) (even : k % 2 = 0) : Steers false Z P := by
  suffices ∀ k (Z : Set) (P : Set → Prop), Count Z (2 * k) →
      (Steers true Z P → Steers false Z P) ∧
      ∀ w, ¬Z w → (Steers true Z fun S => P fun v => S v ∨ v = w) → Steers true (fun v => Z v ∨ v = w) P from
    (this (k / 2) Z P (by rwa [show 2 * (k / 2) = k by omega])).1 h
  clear h count
  intro k
  induction k with
  | zero =>
    refine fun Z P count => ⟨fun h => .done count.empty (h.of_empty count.empty), fun w _ h => ?_⟩
    have empty := count.empty
    refine .theirs ⟨w, .inr rfl⟩ fun x hx => ?_
    obtain rfl := hx.resolve_left (empty x)
    exact .done (by grind) (h.of_empty empty)
  | succ k ih =>
    intro Z P count
    have goFirst (P) (h : Steers true Z P) : Steers false Z P := by
      obtain ⟨w, free⟩ := count.nonempty
      obtain ⟨r, hr, rest, next⟩ := h.reply count free
      exact .mine r hr.1 (((ih _ P rest).2 w (by simp) next).congr (by clear ih; grind))
    refine ⟨goFirst P, fun w outside h => .theirs ⟨w, .inr rfl⟩ fun x hx => ?_⟩
    rcases hx with free | rfl
    · obtain ⟨r, hr, rest, next⟩ := h.reply count free
      exact reply_left (fun _ free eq => outside (eq ▸ free)) free hr <| (ih _ _ rest).2 w (outside ·.1.1) <|
        next.mono fun S _ => cast (congrArg P (set_ext fun _ => or_right_comm))
    · exact (goFirst _ h).congr (by clear ih goFirst; grind)

/-- With an even zone beside it, a zone keeps its promise, and so does the even one. -/
theorem sum_even (h : Steers true Z P) (count : Count Z k) (even : k % 2 = 0) (other : Steers t Y Q)
    (apart : ∀ v, Z v → ¬Y v) (both : ∀ S T, P S → Q T → R fun v => S v ∨ T v) :
    Steers t (fun v => Z v ∨ Y v) R := by
  induction other generalizing Z P R k with
  | @done t _ _ empty holds =>
    have h : Steers t Z P := by cases t; exact h.first count even; exact h
    exact (h.congr (by grind)).mono fun S _ hS => by simpa using both S _ hS holds
  | mine r hr _ ih =>
    exact .mine r (.inr hr) (drop_right apart hr (ih h count even (fun v hv => (apart v hv ·.1)) both))
  | @theirs Y Q some _ ih =>
    induction k using Nat.strongRecOn generalizing Z P R with
    | _ k inner =>
      refine .theirs (some.imp fun _ => .inr) fun w hw => ?_
      rcases hw with free | free
      · obtain ⟨k, rfl⟩ : ∃ j, k = j + 2 := ⟨k - 2, by have := (count.erase free).1; omega⟩
        obtain ⟨r, hr, rest, next⟩ := h.reply count free
        refine reply_left apart free hr (inner k (by omega) next rest (by omega) (apart · ·.1.1) ?_)
        exact fun S T hS hT => cast (congrArg R (set_ext fun _ => or_right_comm)) (both _ _ hS hT)
      · refine drop_right apart free (ih w free h count even (fun v hv => (apart v hv ·.1)) ?_)
        exact fun S T hS hT => cast (congrArg R (set_ext fun _ => or_assoc.symm)) (both _ _ hS hT)

/-- Of two odd zones, the one that fills first has kept its promise. -/
theorem sum_odd (upward : Upward P) (hZ : Steers true Z P) (hY : Steers true Y P) (countZ : Count Z j)
    (countY : Count Y k) (odd : j % 2 = 1 ∧ k % 2 = 1) (apart : ∀ v, Z v → ¬Y v) :
    Steers true (fun v => Z v ∨ Y v) P := by
  generalize total : j + k = n
  induction n using Nat.strongRecOn generalizing Z Y P j k with
  | _ n ih =>
    have answer {Z Y j k w} (hZ : Steers true Z P) (hY : Steers true Y P) (countZ : Count Z j) (countY : Count Y k)
        (odd : j % 2 = 1 ∧ k % 2 = 1) (apart : ∀ v, Z v → ¬Y v) (total : j + k = n) (free : Z w) :
        Steers false (fun v => (Z v ∨ Y v) ∧ v ≠ w) fun S => P fun v => S v ∨ v = w := by
      obtain rfl | ⟨j, rfl⟩ : j = 1 ∨ ∃ i, j = i + 2 := by by_cases j = 1; exact .inl ‹_›; exact .inr ⟨j - 2, by omega⟩
      · have kept := (hZ.after free).of_empty (countZ.erase free).2.empty
        exact always ((countZ.union countY apart).erase (.inl free)).2 fun S =>
          upward _ _ kept fun _ => Or.imp_left nofun
      obtain ⟨r, hr, rest, next⟩ := hZ.reply countZ free
      refine reply_left apart free hr <| ih _ (by omega) ?_ next
        (hY.mono fun _ _ holds => upward _ _ holds fun _ => .inl) rest countY (by omega) (apart · ·.1.1) rfl
      exact fun S T holds sub => upward _ _ holds fun v => Or.imp_left (sub v)
    obtain _ | j := j
    · omega
    refine .theirs (countZ.nonempty.imp fun _ => .inl) fun w hw => hw.elim
      (answer hZ hY countZ countY odd apart total) fun free =>
        (answer hY hZ countY countZ odd.symm (fun v a b => apart v b a) (by omega) free).congr
          fun _ => and_congr_left' or_comm

end Steers
end Avoidcert
