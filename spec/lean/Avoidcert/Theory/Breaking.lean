import Avoidcert.Theory.Covers
import Avoidcert.Theory.Potential
/-!
Keeping the opponent from making a set. Any number may be claimed, even twice, so a player may pass. That makes
these strategies independent of the free vertices.
-/
namespace Avoidcert

/-- The opponent completes no set in this many claims, each of which the prover answers with `q`. -/
def Breaks (q : Nat) : (rounds : Nat) → Cover → Prop
  | 0, T => ¬T.Complete
  | k + 1, T => ∀ v, ∃ reply : List Nat, reply.length ≤ q ∧ Breaks q k ((T.claim (· = v)).block (· ∈ reply))

namespace Breaks
variable {q k : Nat} {T U A B : Cover}

theorem mono (h : Breaks q k U) (le : T ≤ U) : Breaks q k T := by
  induction k generalizing T U with
  | zero => exact mt (le _) h
  | succ k ih =>
    intro v
    obtain ⟨reply, short, h⟩ := h v
    exact ⟨reply, short, ih h fun _ => le _⟩

theorem shorter (h : Breaks q (k + 1) T) : Breaks q k T := by
  induction k generalizing T with
  | zero => exact (h 0).elim fun _ h has => h.2 (T.upward has nofun)
  | succ k ih => exact fun v => (h v).imp fun _ => And.imp_right ih

/-- The prover answers in the part where the opponent has moved. -/
theorem sum (X : Set) (a : Breaks q k A) (b : Breaks q k B)
    (parts : ∀ S, T S → A (fun v => S v ∧ X v) ∨ B fun v => S v ∧ ¬X v) : Breaks q k T := by
  induction k generalizing A B T with
  | zero =>
    exact fun has => (parts _ has).elim (fun has => a (A.upward has fun _ => And.left))
      fun has => b (B.upward has fun _ => And.left)
  | succ k ih =>
    intro v
    by_cases X v
    · obtain ⟨reply, short, a⟩ := a v
      exact ⟨reply, short, ih a b.shorter fun S has =>
        (parts _ has).imp (A.upward · (by clear ih; grind)) (B.upward · (by clear ih; grind))⟩
    · obtain ⟨reply, short, b⟩ := b v
      exact ⟨reply, short, ih a.shorter b fun S has =>
        (parts _ has).imp (A.upward · (by clear ih; grind)) (B.upward · (by clear ih; grind))⟩

/-- The prover answers a vertex with all its partners, so the opponent never holds a whole pair. -/
theorem pairs {pairs : List (Nat × Nat)} (h : Breaks q k U) (proper : ∀ p ∈ pairs, p.1 ≠ p.2)
    (partners : Nat → List Nat) (few : ∀ v ∈ ends pairs, (partners v).length ≤ q)
    (listed : ∀ p ∈ pairs, p.2 ∈ partners p.1 ∧ p.1 ∈ partners p.2)
    (le : ∀ R : Set, T R → (∀ p ∈ pairs, ¬(R p.1 ∧ R p.2)) → U fun v => R v ∧ v ∉ ends pairs) : Breaks q k T := by
  induction k generalizing T U with
  | zero => exact fun has => h (U.upward (le _ has (by simp)) fun _ => And.left)
  | succ k ih =>
    intro v
    by_cases paired : v ∈ ends pairs
    · refine ⟨partners v, few v paired, ih h.shorter fun R has apart => ?_⟩
      clear ih
      refine U.upward (le _ has fun ⟨a, b⟩ mem => ?_) (by grind)
      have := apart _ mem; have := proper _ mem; have := listed _ mem
      grind
    · refine (h v).imp fun _ => And.imp_right fun h => ih h fun R has apart => ?_
      clear ih
      refine U.upward (le _ has fun p mem => ?_) (by grind)
      have : p.1 ∈ ends pairs ∧ p.2 ∈ ends pairs := by grind [ends]
      have := apart _ mem
      grind

open Potential in
/-- Erdős and Selfridge's criterion, and Beck's at a bias: the prover claims the most dangerous vertices. -/
theorem potential {sets : List Nat} (low : (q + 1) * total q sets < one)
    (le : ∀ S, T S → ∃ m ∈ sets, Subset (bits m) S) : Breaks q k T := by
  replace low (v) : total q (shrink sets v) < one := Nat.lt_of_le_of_lt (total_shrink_le ..) low
  induction k generalizing sets T with
  | zero =>
    intro has
    obtain ⟨m, mem, sub⟩ := le _ has
    obtain ⟨v, has⟩ := nonempty (low 0) (List.mem_map_of_mem mem)
    exact sub v (by grind)
  | succ k ih =>
    intro v
    obtain ⟨kills, left, short, kept, lower⟩ := exists_kills q q (shrink sets v)
    refine ⟨kills, short, ih (sets := left) (fun S has => ?_) fun a => ?_⟩ <;> clear ih
    · obtain ⟨m, mem, sub⟩ := le _ has
      exact ⟨_, kept _ (List.mem_map_of_mem mem) (by grind [Subset]), by grind [Subset]⟩
    · have := total_shrink q left a; have := (lower a).2; have := low v
      omega

end Breaks
end Avoidcert
