import Avoidcert.Theory.Covers
import Avoidcert.Theory.Potential
/-!
Keeping the opponent from making a set. Any number may be claimed, even twice, so a player may pass. That makes
these strategies independent of the free vertices.
-/
namespace Avoidcert

/-- The opponent moves first, and never completes a set. -/
inductive Breaks : Cover → Prop
  | safe {T : Cover} : T.Empty → Breaks T
  | round {T : Cover} (reply : Nat → Nat) : (∀ v, Breaks ((T.claim (· = v)).block (· = reply v))) → Breaks T

namespace Breaks
variable {T U A B : Cover}

theorem answer (h : ∀ v, ∃ w, Breaks ((T.claim (· = v)).block (· = w))) : Breaks T :=
  (Classical.skolem.1 h).elim .round

theorem mono (h : Breaks U) (le : T ≤ U) : Breaks T := by
  induction h generalizing T with
  | safe empty => exact .safe fun S has => empty S (le S has)
  | round reply _ ih => exact .round reply fun v => ih v fun _ has => le _ has

/-- The prover answers in the part where the opponent has moved. -/
theorem sum (X : Set) (a : Breaks A) (b : Breaks B)
    (parts : ∀ S, T S → A (fun v => S v ∧ X v) ∨ B fun v => S v ∧ ¬X v) : Breaks T := by
  induction a generalizing B T with
  | safe empty => exact b.mono fun S has => B.upward ((parts S has).resolve_left (empty _)) fun _ => And.left
  | @round A replyA nextA ihA =>
    induction b generalizing T with
    | safe empty =>
      exact (round replyA nextA).mono fun S has => A.upward ((parts S has).resolve_right (empty _)) fun _ => And.left
    | @round B replyB nextB ihB =>
      refine answer fun v => ?_
      by_cases X v
      · exact ⟨replyA v, ihA v (round replyB nextB) fun S has =>
          (parts _ has).imp (A.upward · (by grind)) (B.upward · (by grind))⟩
      · exact ⟨replyB v, ihB v fun S has => (parts _ has).imp (A.upward · (by grind)) (B.upward · (by grind))⟩

/-- The prover answers either of two vertices with the other. -/
theorem pair {a b : Nat} (h : Breaks U) (ne : a ≠ b) (withA : (T.block (· = b)).claim (· = a) ≤ U)
    (withB : (T.block (· = a)).claim (· = b) ≤ U) : Breaks T := by
  have others {T U : Cover} (h : Breaks U) (withA : (T.block (· = b)).claim (· = a) ≤ U)
      (withB : (T.block (· = a)).claim (· = b) ≤ U)
      (rest : ∀ v, v ≠ a → v ≠ b → ∃ w, Breaks ((T.claim (· = v)).block (· = w))) : Breaks T := answer fun v =>
    if isA : v = a then ⟨b, h.mono fun S has => withA S (T.upward has (by grind))⟩
    else if isB : v = b then ⟨a, h.mono fun S has => withB S (T.upward has (by grind))⟩
    else rest v isA isB
  induction h generalizing T with
  | safe empty =>
    exact others (.safe empty) withA withB fun v _ _ =>
      ⟨b, .safe fun S has => empty _ (withA (fun _ => True) (T.upward has (by grind)))⟩
  | round reply next ih =>
    exact others (.round reply next) withA withB fun v _ _ =>
      ⟨reply v, ih v (fun S has => withA _ (T.upward has (by grind))) fun S has => withB _ (T.upward has (by grind))⟩

/-- With a pairing, the prover may let the opponent have the paired vertices, and forget the sets with a whole pair. -/
theorem pairs {pairs : List (Nat × Nat)} (h : Breaks U) (nodup : (ends pairs).Nodup)
    (le : ∀ S R : Set, T R → (∀ v, R v → S v ∨ v ∈ ends pairs) → (∀ p ∈ pairs, ¬(R p.1 ∧ R p.2)) → U S) :
    Breaks T := by
  induction pairs generalizing T with
  | nil => exact h.mono fun S has => le S S has (fun _ => .inl) nofun
  | cons p rest ih =>
    obtain ⟨a, b⟩ := p
    have split : ends ((a, b) :: rest) = a :: b :: ends rest := rfl
    have mem : ∀ p ∈ rest, p.1 ∈ ends rest ∧ p.2 ∈ ends rest := by grind [ends]
    simp only [split, List.nodup_cons, List.mem_cons] at nodup le
    let A := (T.block (· = b)).claim (· = a)
    let B := (T.block (· = a)).claim (· = b)
    let either : Cover := ⟨fun S => A S ∨ B S, fun has sub => has.imp (A.upward · sub) (B.upward · sub)⟩
    refine (ih (T := either) nodup.2.2 fun S R has sub apart => ?_).pair (a := a) (b := b) (by grind)
      (fun _ => .inl) fun _ => .inr
    rcases has with has | has <;> exact le S _ has (by grind) (by grind)

open Potential in
/-- Erdős and Selfridge's criterion: the prover claims the most dangerous vertex. -/
theorem potential {sets : List Nat} (low : 2 * total sets < one) (le : ∀ S, T S → ∃ m ∈ sets, Subset (bits m) S) :
    Breaks T := by
  suffices ∀ k (sets : List Nat) (T : Cover), sets.length = k → total sets < one →
      (∀ S, T S → ∃ m ∈ sets, Subset (bits m) S) → ∃ b, Breaks (T.block (· = b)) from
    answer fun v => this _ (shrink sets v) _ rfl (by have := total_double sets v; omega) fun S has =>
      (le _ has).elim fun m h => ⟨_, List.mem_map_of_mem h.1, by grind [Subset]⟩
  clear low le
  intro k
  induction k using Nat.strongRecOn with
  | _ k ih =>
    rintro sets T rfl low le
    by_cases none : sets = []
    · exact ⟨0, .safe fun S has => by simpa [none] using le _ has⟩
    obtain ⟨b, fewer, most⟩ := (List.exists_mem_of_ne_nil _ none).elim fun _ => exists_heaviest low
    refine ⟨b, answer fun a => ih _ fewer (shrink (kill sets b) a) _ (List.length_map _)
      (Nat.lt_of_le_of_lt (total_round (most a)) low) fun S has => ?_⟩
    obtain ⟨m, mem, sub⟩ := le _ has
    exact ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨mem, by grind [Subset]⟩), by grind [Subset]⟩

end Breaks
end Avoidcert
