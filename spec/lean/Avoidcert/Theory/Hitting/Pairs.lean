import Avoidcert.Theory.Hitting.Duals
/-! Counting the hitter's claims: one for each pair is enough, and one for each disjoint set is needed. -/
namespace Avoidcert
variable {r : Contest} {c : Clock} {O T : Cover}

/-- The opening is over, and the opponent claims one vertex in each turn. -/
abbrev Contest.Steady (r : Contest) (c : Clock) : Prop := c.opening = [] ∧ (c.mover = r.me.other → c.owed = 1)

theorem Contest.Steady.tick (h : r.Steady c) (bias : r.turns.bias r.me.other = 1) :
    r.Steady (r.turns.tick c) ∧ (c.mover = r.me.other → (r.turns.tick c).mover = r.me) := by
  have := r.me.other_ne
  by_cases more : 1 < c.owed <;> simp [Steady, Turns.tick, Turns.after, Turns.next, Turns.begin, more, h.1] <;> grind

theorem Turns.Allows.going {t : Turns} {p : Player} {count : Nat} (h : t.Allows p c (count + 1)) : ¬c.RunOut :=
  fun over => by simpa [Turns.claims] using h 0 over

theorem ends_perm {pairs : List (Nat × Nat)} {p : Nat × Nat} (mem : p ∈ pairs) :
    (ends pairs).Perm (p.1 :: p.2 :: ends (pairs.erase p)) := (List.perm_cons_erase mem).flatMap_right _

namespace Makes

/-- The prover answers a vertex with its partner, and otherwise takes a vertex of any pair that is left. -/
theorem of_pairs {pairs : List (Nat × Nat)} (bias : r.turns.bias r.me.other = 1) (steady : r.Steady c)
    (disjoint : (ends pairs).Nodup) (time : r.turns.Allows r.me c pairs.length) (blocked : T.Empty)
    (enough : ∀ S : Set, (∀ p ∈ pairs, S p.1 ∨ S p.2) → O S) : Makes r c O T := by
  generalize length : pairs.length = k at time
  induction k generalizing pairs c O T with
  | zero => exact .won (enough _ (by simp [List.eq_nil_of_length_eq_zero length])) (blocked _)
  | succ k ih =>
    have takes {c : Clock} {O T : Cover} {p} (v) (mem : p ∈ pairs) (steady : r.Steady c) (mover : c.mover = r.me)
        (time : r.turns.Allows r.me c (k + 1)) (blocked : T.Empty)
        (enough : ∀ S : Set, (∀ q ∈ pairs.erase p, S q.1 ∨ S q.2) → O fun w => S w ∨ w = v) : Makes r c O T :=
      .ours v ⟨mover, time.going⟩ <| ih (steady.tick bias).1 ((ends_perm mem).nodup_iff.1 disjoint).of_cons.of_cons
        (fun _ => blocked _) enough (by simp [mem, length]) (.after (by simpa [mover]) time.going)
    clear ih
    have others {p q} (mem : q ∈ pairs) : q = p ∨ q ∈ pairs.erase p := by grind
    obtain ⟨first, listed⟩ := List.exists_mem_of_length_pos (l := pairs) (by omega)
    rcases r.me.eq_or_other c.mover with mover | mover
    · exact takes first.1 listed steady mover time blocked fun S hit => enough _ fun q mem =>
        (others mem).elim (fun eq => .inl (.inr (congrArg _ eq))) fun mem => (hit q mem).imp .inl .inl
    refine .theirs ⟨mover, time.going⟩ fun v => ?_
    obtain ⟨p, mem, outside⟩ : ∃ p ∈ pairs, v ∉ ends (pairs.erase p) := by
      by_cases paired : v ∈ ends pairs
      · obtain ⟨p, mem, has⟩ := List.mem_flatMap.1 paired
        exact ⟨p, mem, by have := (ends_perm mem).nodup_iff.1 disjoint; clear takes enough others; grind⟩
      · exact ⟨first, listed, fun h => paired ((ends_perm listed).mem_iff.2 (by simp [h]))⟩
    have proper : p.1 ≠ p.2 := fun eq => by simpa [eq] using (ends_perm mem).nodup_iff.1 disjoint
    refine takes (if v = p.1 then p.2 else p.1) mem (steady.tick bias).1 ((steady.tick bias).2 mover)
      (.after (by simpa [mover]) time.going) (fun _ => blocked _) fun S hit => enough _ fun q mem => ?_
    rcases others (p := p) mem with rfl | mem
    · clear takes enough others hit; grind
    · have : q.1 ≠ v ∧ q.2 ≠ v := by
        constructor <;> exact fun eq => outside (List.mem_flatMap.2 ⟨q, mem, by simp [← eq]⟩)
      exact (hit q mem).imp (⟨.inl ·, this.1⟩) (⟨.inl ·, this.2⟩)

theorem length_le_of_hits {sets : List (List Nat)} {l : List Nat} (disjoint : sets.flatten.Nodup)
    (hits : ∀ e ∈ sets, ∃ v ∈ e, v ∈ l) : sets.length ≤ l.length := by
  induction sets generalizing l with
  | nil => simp
  | cons e sets ih =>
    obtain ⟨v, has, mem⟩ := hits e (.head _)
    obtain ⟨-, rest, apart⟩ := List.nodup_append.1 disjoint
    have := ih (l := l.erase v) rest fun f listed => (hits f (.tail _ listed)).imp fun w h =>
      ⟨h.1, (List.mem_erase_of_ne (apart v has w (List.mem_flatten.2 ⟨f, listed, h.1⟩)).symm).2 h.2⟩
    have := List.length_pos_of_mem mem
    grind

/-- The opponent must hit each of these disjoint sets, and has too few claims. -/
theorem of_apart {sets : List (List Nat)} {k : Nat} (calm : r.forces = false) (disjoint : sets.flatten.Nodup)
    (needed : ∀ e ∈ sets, T (· ∈ e)) (deadline : c.turnsLeft = some k)
    (short : r.turns.claims r.me.other k c 0 < sets.length) : Makes r c O T.dual := by
  refine .of_pruned (T' := ⟨fun _ => False, fun h _ => h⟩) (.safe calm fun _ => id) (fun _ => id)
    ⟨fun _ => False.elim, fun l allows hit => ?_⟩
  have := allows k deadline
  have := length_le_of_hits (l := l) disjoint fun e mem =>
    Classical.byContradiction fun missed => hit (T.upward (needed e mem) (by grind))
  omega

end Makes
end Avoidcert
