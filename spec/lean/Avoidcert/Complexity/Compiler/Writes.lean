import Avoidcert.Complexity.Compiler.Quick
import Avoidcert.Complexity.Definable
import Avoidcert.Theory.Normal
/-! Words that a program can append to a stack, while other stacks hold the words and variables that it reads. -/
namespace Avoidcert

def Env.push (e : Env) (value : Nat) : Env := ⟨e.input, e.path, fun | 0 => value | i + 1 => e.vars i⟩

/-- The words on the stacks of an environment. A variable is kept in unary. -/
inductive Source | input | path | var (i : Nat)

def Source.word (e : Env) : Source → Word
  | input => e.input
  | path => e.path
  | var i => ones (e.vars i)

/-- The first `used` stacks hold the environment and, apart from it, the stack `out`. The others are empty. -/
structure Stores {ι : Type} [Sized ι] (used out : Nat) (s : ι → Stacks) (e : ι → Env) : Prop where
  small : ∀ r, Small fun g => (s g r).length
  empty : ∀ g r, used ≤ r → s g r = []
  below : out < used
  source : ∀ a : Source, ∃ r < used, r ≠ out ∧ ∀ g, s g r = a.word (e g)

/-- However the environment is stored, a quick program appends this word to `out` and leaves all else as it was. -/
def Writes (F : Env → Word) : Prop :=
  ∀ ⦃ι : Type⦄ [Sized ι] ⦃used out : Nat⦄ ⦃s : ι → Stacks⦄ ⦃e : ι → Env⦄, Stores used out s e →
    (Small fun g => (F (e g)).length) ∧ Quick s fun g => (s g).set out (s g out ++ F (e g))

theorem Small.set {ι : Type} [Sized ι] {s : ι → Stacks} {w : ι → Word} (all : ∀ r, Small fun g => (s g r).length)
    (new : Small fun g => (w g).length) (r q : Nat) : Small fun g => ((s g).set r (w g) q).length :=
  ((all q).add new).le fun g => by grind [Stacks.set]

namespace Stores
variable {ι : Type} [Sized ι] {used out : Nat} {s : ι → Stacks} {e : ι → Env}

theorem append (h : Stores used out s e) {w : ι → Word} (small : Small fun g => (w g).length) :
    Stores used out (fun g => (s g).set out (s g out ++ w g)) e where
  small := Small.set h.small (by simpa using (h.small out).add small) out
  empty g r le := by have := h.below; have := h.empty g r; grind [Stacks.set]
  below := h.below
  source a := (h.source a).imp fun r => by grind [Stacks.set]

/-- The next free stack as the output. -/
theorem fresh (h : Stores used out s e) : Stores (used + 1) used s e :=
  ⟨h.small, fun g r _ => h.empty g r (by omega), by omega, fun a => (h.source a).imp fun r => by grind⟩

/-- The next free stack as a new variable. -/
theorem bind (h : Stores used out s e) {value : ι → Nat} (small : Small value) :
    Stores (used + 1) out (fun g => (s g).set used (ones (value g))) fun g => (e g).push (value g) := by
  have := h.below
  have old (a) : ∃ r < used + 1, r ≠ out ∧ ∀ g, (s g).set used (ones (value g)) r = Source.word (e g) a :=
    (h.source a).imp fun r => by grind [Stacks.set]
  refine ⟨Small.set h.small (by simpa) used, fun g r le => by have := h.empty g r; grind [Stacks.set], by omega, ?_⟩
  rintro (_ | _ | _ | i)
  · exact old .input
  · exact old .path
  · exact ⟨used, by omega, by omega, fun _ => if_pos rfl⟩
  · exact old (.var i)

theorem fst (h : Stores used out s e) (more : ι → Type) :
    Stores used out (fun x : Sigma more => s x.1) fun x => e x.1 :=
  ⟨fun r => (h.small r).fst, fun x => h.empty x.1, h.below,
    fun a => (h.source a).imp fun _ h => ⟨h.1, h.2.1, (h.2.2 ·.1)⟩⟩

theorem small_source (h : Stores used out s e) (a : Source) : Small fun g => (a.word (e g)).length :=
  have ⟨r, _, _, holds⟩ := h.source a
  (h.small r).le (by simp [holds])

end Stores

namespace Writes
variable {F G : Env → Word}

theorem congr (h : Writes F) (same : ∀ e, F e = G e) : Writes G := funext same ▸ h

theorem nil : Writes fun _ => [] := fun _ _ _ _ _ _ _ => ⟨.const 0, Quick.refl.congr (by grind [Stacks.set])⟩

theorem bit (b : Bool) : Writes fun _ => [b] := fun _ _ _ out _ _ stores => ⟨.const 1, .push b (stores.small out)⟩

theorem append (first : Writes F) (second : Writes G) : Writes fun e => F e ++ G e := fun _ _ _ _ _ _ stores =>
  have ⟨smallF, quickF⟩ := first stores
  have ⟨smallG, quickG⟩ := second (stores.append smallF)
  ⟨by simpa using smallF.add smallG, (quickF.trans quickG).congr (by grind [Stacks.set])⟩

theorem rename (h : Writes F) (to : Nat → Nat) : Writes fun e => F (e.rename to) :=
  fun _ _ _ _ _ _ stores => h ⟨stores.small, stores.empty, stores.below,
    fun | .input => stores.source .input | .path => stores.source .path | .var i => stores.source (.var (to i))⟩

theorem ifBit (a : Source) (i : Nat) (yes : Writes F) (no : Writes G) :
    Writes fun e => if (a.word e).getD (e.vars i) false then F e else G e := fun _ _ _ _ _ _ stores => by
  obtain ⟨word, -, -, holdsWord⟩ := stores.source a
  obtain ⟨place, -, -, holdsPlace⟩ := stores.source (.var i)
  refine ⟨((yes stores).1.add (no stores).1).le (by grind), ?_⟩
  refine ((yes stores).2.ifBit word place (stores.small place) (no stores).2).congr fun g r => ?_
  simp only [holdsWord, holdsPlace, show ∀ e, (Source.var i).word e = ones (e.vars i) from fun _ => rfl, length_ones]
  split <;> rfl

/-- Computes a value on a free stack, lets `F` read it as the last variable, and clears it. -/
theorem bind {f : Env → Nat} (value : Writes fun e => ones (f e)) (body : Writes F) :
    Writes fun e => F (e.push (f e)) :=
  fun _ _ used out s e stores => by
    have ⟨small, compute⟩ := value stores.fresh
    have bound := stores.bind (value := fun g => f (e g)) (by simpa using small)
    have ⟨smallF, write⟩ := body bound
    have free (g) := stores.empty g used (Nat.le_refl _)
    have := stores.below
    exact ⟨smallF, (((compute.congr (by simp [free])).trans write).trans
      (.clear used ((bound.append smallF).small used))).congr (by grind [Stacks.set])⟩

/-- One piece for each place of a stored word, with the place as the last variable. -/
theorem each (a : Source) (body : Writes F) :
    Writes fun e => (List.range (a.word e).length).flatMap fun i => F (e.push i) := fun ι _ used out s e stores => by
  let rounds (g : ι) := (a.word (e g)).length
  let done (g : ι) (i : Nat) := (List.range i).flatMap fun j => F ((e g).push j)
  let state (g : ι) (i : Nat) := ((s g).set out (s g out ++ done g i)).set used (ones i)
  have few : Small rounds := stores.small_source a
  have counter : Small fun x : Quick.Round rounds => x.2.val := few.fst.le fun x => Nat.le_of_lt x.2.isLt
  obtain ⟨k, piece⟩ := (body ((stores.fst _).bind counter)).1
  have short (g i) (le : i ≤ rounds g) : (done g i).length ≤ power k g * rounds g :=
    Nat.le_trans (length_flatMap_le fun j mem => piece ⟨g, j, Nat.lt_of_lt_of_le (List.mem_range.1 mem) le⟩)
      (Nat.mul_le_mul_left _ (by simpa))
  have total := (Small.of_power k).mul few
  have during := ((stores.fst _).append (w := fun x : Quick.Round rounds => done x.1 x.2)
    (total.fst.le fun x => short _ _ (Nat.le_of_lt x.2.isLt))).bind counter
  obtain ⟨limit, lt, ne, holds⟩ := stores.source a
  have := stores.below
  have round : Quick (fun x : Quick.Round rounds => state x.1 x.2) fun x => state x.1 (x.2 + 1) :=
    ((body during).2.trans (.push (r := used) true ((during.append (body during).1).small used))).congr fun x r => by
      simp only [state, done, ones, Stacks.set, List.range_succ, List.flatMap_append, List.flatMap_singleton,
        List.replicate_succ']
      clear piece short during; grind
  have loop := Quick.loop limit used state few (by simp [state, Stacks.set, ne, Nat.ne_of_lt lt, holds, rounds])
    (by simp [state, Stacks.set]) round
  have free (g) := stores.empty g used (Nat.le_refl _)
  have start : Quick s fun g => state g 0 := Quick.refl.congr fun g r => by
    have := free g
    by_cases r = used <;> by_cases r = out <;> simp [state, done, ones, Stacks.set, *] <;> omega
  refine ⟨total.le fun g => short g _ (Nat.le_refl _), ((start.trans loop).trans
    (.clear used (few.le (by simp [state, Stacks.set])))).congr fun g r => ?_⟩
  by_cases r = used <;> simp [state, done, rounds, Stacks.set, Nat.ne_of_gt this, *]

end Writes
end Avoidcert
