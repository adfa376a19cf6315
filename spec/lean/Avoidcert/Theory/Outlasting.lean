import Avoidcert.Theory.Avoiding
/-! Answering each paired vertex with its partner, and any other from a reserve. -/
namespace Avoidcert

structure Matching where
  Joins : Nat → Nat → Prop
  symm : ∀ a b, Joins a b → Joins b a
  ne : ∀ a, ¬Joins a a
  unique : ∀ a b c, Joins a b → Joins a c → b = c

def Matching.Paired (M : Matching) (v : Nat) : Prop := ∃ w, M.Joins v w

theorem mem_ends {pairs : List (Nat × Nat)} {v : Nat} : v ∈ ends pairs ↔ ∃ w, (v, w) ∈ pairs ∨ (w, v) ∈ pairs := by
  simp only [ends, List.mem_flatMap, Prod.exists]; grind

def Matching.of (pairs : List (Nat × Nat)) (nodup : (ends pairs).Nodup) : Matching :=
  have proper : ∀ a b c, (a, b) ∈ pairs ∨ (b, a) ∈ pairs → (a, c) ∈ pairs ∨ (c, a) ∈ pairs → a ≠ b ∧ b = c := by
    induction pairs with
    | nil => simp
    | cons p rest ih =>
      have nodup : (p.1 :: p.2 :: ends rest).Nodup := nodup
      simp only [List.nodup_cons, List.mem_cons, mem_ends, not_or, not_exists] at nodup
      intro a b c
      have := ih nodup.2.2 a b c
      grind
  ⟨fun a b => (a, b) ∈ pairs ∨ (b, a) ∈ pairs, fun _ _ => Or.symm, fun a h => (proper a a a h h).1 rfl,
    fun a b c hb hc => (proper a b c hb hc).2⟩

/-- What stays true while the prover follows the plan. The opponent has at most `moves` moves outside the pairs. -/
structure Outlasts (forces : Bool) (M : Matching) (reserve : List Nat) (moves : Nat) (F : Set) (O T : Cover) :
    Prop where
  going : ¬T.Complete
  closed : ∀ a b, M.Joins a b → F a → F b
  nodup : reserve.Nodup
  reserved : ∀ r ∈ reserve, F r ∧ ¬M.Paired r ∧ T (· = r)
  enough : moves ≤ reserve.length
  few : ∀ l : List Nat, l.Nodup → (∀ v ∈ l, F v ∧ ¬M.Paired v) → ¬T (· ∈ l) → l.length ≤ moves
  mirror : ∀ S : Set, (∀ v, S v → F v) → (∀ a b, M.Joins a b → S a → ¬S b) → ¬T S →
    ¬O fun v => v ∈ reserve ∨ ∃ w, M.Joins v w ∧ S w
  unfilled : forces → (∃ k, Count (fun v => F v ∧ ¬M.Paired v) k ∧ 2 * moves < k) ∨
    ∀ S : Set, (∀ a b, M.Joins a b → F a → S a ∨ S b) → T S

namespace Outlasts
variable {forces : Bool} {M : Matching} {reserve : List Nat} {moves v w : Nat} {F : Set} {O T : Cover}

theorem paired (h : Outlasts forces M reserve moves F O T) (free : F v) (safe : ¬T (· = v)) (joins : M.Joins v w) :
    Outlasts forces M reserve moves (fun x => (F x ∧ x ≠ v) ∧ x ≠ w) ((O.block (· = v)).claim (· = w))
      ((T.claim (· = v)).block (· = w)) := by
  have back := M.symm _ _ joins
  have onlyV (x) (hx : M.Joins x w) : v = x := M.unique _ _ _ back (M.symm _ _ hx)
  have onlyW (x) (hx : M.Joins x v) : w = x := M.unique _ _ _ joins (M.symm _ _ hx)
  have ofV (x) := M.unique v w x joins
  have ofW (x) := M.unique w v x back
  have ne : v ≠ w := fun eq => M.ne v (eq ▸ joins)
  have hv : M.Paired v := ⟨_, joins⟩
  have hw : M.Paired w := ⟨_, back⟩
  exact {
    going := fun has => safe (T.upward has (by simp))
    closed := fun a b => by have := h.closed a b; grind
    nodup := h.nodup
    reserved := fun r mem => have ⟨_, _, has⟩ := h.reserved r mem; ⟨by grind, ‹_›, T.upward has (by grind)⟩
    enough := h.enough
    few := fun l nodup sub safe => h.few l nodup (by grind) fun has => safe (T.upward has (by grind))
    mirror := fun S sub apart safe has => h.mirror _ (by grind) (by grind) safe <| O.upward has <| by
      rintro x ⟨(mem | ⟨y, _, _⟩) | rfl, -⟩
      · exact .inl mem
      · exact .inr ⟨y, by grind⟩
      · exact .inr ⟨v, back, .inr rfl⟩
    unfilled := fun must => (h.unfilled must).imp (Exists.imp fun _ => And.imp_left (·.congr (by grind)))
      fun all S hits => all _ fun a b => by have := hits a b; grind }

theorem unpaired (h : Outlasts forces M (w :: reserve) (moves + 1) F O T) (free : F v) (safe : ¬T (· = v))
    (hv : ¬M.Paired v) :
    Outlasts forces M reserve moves (fun x => (F x ∧ x ≠ v) ∧ x ≠ w) ((O.block (· = v)).claim (· = w))
      ((T.claim (· = v)).block (· = w)) := by
  have ⟨fresh, nodup⟩ := List.nodup_cons.1 h.nodup
  have ⟨freeW, hw, _⟩ := h.reserved w (by simp)
  have outside (r) (mem : r ∈ w :: reserve) : r ≠ v := fun eq => safe (eq ▸ (h.reserved r mem).2.2)
  have both (a b) (joins : M.Joins a b) : M.Paired a ∧ M.Paired b := ⟨⟨_, joins⟩, _, M.symm _ _ joins⟩
  exact {
    going := fun has => safe (T.upward has (by simp))
    closed := fun a b => by have := h.closed a b; grind
    nodup
    reserved := fun r mem =>
      have ⟨_, _, has⟩ := h.reserved r (.tail _ mem); ⟨by grind, ‹_›, T.upward has (by grind)⟩
    enough := Nat.le_of_succ_le_succ h.enough
    few := fun l nodup sub safe => Nat.le_of_succ_le_succ <|
      h.few (v :: l) (by grind) (by grind) fun has => safe (T.upward has (by grind))
    mirror := fun S sub apart safe has => h.mirror S (by grind) apart (fun has => safe (T.upward has (by grind))) <|
      O.upward has (by grind)
    unfilled := fun must => (h.unfilled must).imp
      (fun ⟨k, count, lt⟩ => ⟨k - 1 - 1,
        ((count.erase ⟨free, hv⟩).2.erase ⟨⟨freeW, hw⟩, outside w (by simp)⟩).2.congr (by grind), by omega⟩)
      fun all S hits => all _ fun a b => by have := hits a b; grind }

theorem avoids {r : Contest} {k p : Nat} {left : Option Nat} (h : Outlasts r.forces M reserve moves F O T)
    (count : Count F k) (inPairs : Count (fun v => F v ∧ M.Paired v) p) (bias : ∀ p, r.turns.bias p = 1)
    (timely : r.forces → ∀ t ∈ left, min k (2 * moves + p + 1) ≤ t) :
    Avoids r ⟨r.me.other, 1, [], left⟩ F O T := by
  have tick (p left) : r.turns.tick ⟨p, 1, [], left⟩ = ⟨p.other, 1, [], left.map (· - 1)⟩ := by
    simp [Turns.tick, Turns.after, Turns.next, Turns.begin, bias]
  have unlessOut {p left F O T} (timely : r.forces → left ≠ some 0)
      (go : left ≠ some 0 → Avoids r ⟨p, 1, [], left⟩ F O T) : Avoids r ⟨p, 1, [], left⟩ F O T :=
    if out : left = some 0 then .over (by simpa [out] using timely) (.inl out) else go out
  induction k using Nat.strongRecOn generalizing reserve moves p F O T left with
  | _ k ih =>
    obtain _ | k := k
    · refine .over (Bool.eq_false_iff.2 fun must => ?_) (.inr count.empty)
      rcases h.unfilled must with ⟨_ | k, some, lt⟩ | all
      · omega
      · exact some.nonempty.elim fun v h => count.empty v h.1
      · exact h.going (all _ fun a _ _ free => (count.empty a free).elim)
    refine unlessOut (fun must out => by have := timely must 0 out; omega) fun going =>
      .theirs ⟨rfl, going⟩ count.nonempty fun v free safe => ?_
    rw [tick, Player.other_other]
    have reply {w reserve moves' p'} (hw : F w ∧ w ≠ v) (next : Outlasts r.forces M reserve moves'
        (fun x => (F x ∧ x ≠ v) ∧ x ≠ w) ((O.block (· = v)).claim (· = w)) ((T.claim (· = v)).block (· = w)))
        (inPairs : Count (fun x => ((F x ∧ x ≠ v) ∧ x ≠ w) ∧ M.Paired x) p')
        (shorter : 2 * moves' + p' + 2 ≤ 2 * moves + p) :
        Avoids r ⟨r.me, 1, [], left.map (· - 1)⟩ (fun x => F x ∧ x ≠ v) (O.block (· = v)) (T.claim (· = v)) :=
      have ⟨_, rest⟩ := (count.erase free).2.erase hw
      unlessOut (fun must => by have := timely must; cases left <;> simp at this ⊢ <;> omega) fun going =>
      .ours w ⟨rfl, going⟩ hw
        (fun has => next.mirror (fun _ => False) nofun (by simp) next.going (O.upward has (by grind)))
        (tick .. ▸ ih _ (by omega) next rest inPairs fun must => by
          have := timely must; cases left <;> simp at this ⊢ <;> omega)
    by_cases hv : M.Paired v
    · obtain ⟨w, joins⟩ := hv
      have hw : F w ∧ w ≠ v := ⟨h.closed v w joins free, fun eq => M.ne v (eq ▸ joins)⟩
      have ⟨_, others⟩ := inPairs.erase ⟨free, w, joins⟩
      have ⟨_, others⟩ := others.erase ⟨⟨hw.1, v, M.symm _ _ joins⟩, hw.2⟩
      exact reply hw (h.paired free safe joins) (others.congr (by grind)) (by omega)
    have some := h.few [v] (by simp) (by simp [*]) (by simpa using safe)
    have enough := h.enough
    match moves, reserve with
    | 0, _ => simp at some
    | _ + 1, [] => simp at enough
    | _ + 1, w :: _ =>
      have ⟨freeW, _, has⟩ := h.reserved w (by simp)
      exact reply ⟨freeW, fun eq => safe (eq ▸ has)⟩ (h.unpaired free safe hv) (inPairs.congr (by grind)) (by omega)

end Outlasts

/-- Counting the opponent's moves: one in each group, and all the others. -/
theorem length_le_groups {groups : List (List Nat)} {others : Set} {k : Nat} {l : List Nat} (count : Count others k)
    (nodup : l.Nodup) (sub : ∀ v ∈ l, others v ∨ ∃ G ∈ groups, v ∈ G)
    (one : ∀ G ∈ groups, ∀ a ∈ G, ∀ b ∈ G, a ∈ l → b ∈ l → a = b) : l.length ≤ groups.length + k := by
  induction groups generalizing l with
  | nil => simpa using ((Count.of_list nodup).diff count (by simpa using sub)).1
  | cons G groups ih =>
    have ⟨here, later⟩ := List.forall_mem_cons.1 one
    by_cases used : ∃ v ∈ l, v ∈ G
    · obtain ⟨v, mem, inG⟩ := used
      have := ih (nodup.erase v) (fun w hw => by have := nodup.mem_erase_iff.1 hw; have := here v inG w; grind)
        fun G hG a ha b hb la lb => later G hG a ha b hb (List.mem_of_mem_erase la) (List.mem_of_mem_erase lb)
      grind
    · have := ih nodup (by grind) later
      grind

end Avoidcert
