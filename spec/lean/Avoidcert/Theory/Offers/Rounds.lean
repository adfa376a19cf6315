import Avoidcert.Theory.Covers
/-! What is left of a game with offers, played by the real rules. -/
namespace Avoidcert.Offers

/-- Who the prover is, and what they are after. Client races if he has to build a set within a limit. -/
inductive Purpose | waiterForces | clientAvoids | waiterBlocks | clientBuilds | clientRaces deriving DecidableEq

def Purpose.forces (p : Purpose) : Bool := p matches waiterForces | clientBuilds | clientRaces

def Purpose.isWaiter (p : Purpose) : Bool := p matches waiterForces | waiterBlocks

def Purpose.isWaiterClient (p : Purpose) : Bool := p matches waiterForces | clientAvoids

structure Rules where
  purpose : Purpose
  /-- Waiter's. -/
  bias : Nat
  positive : 0 < bias

/-- The rounds left, the free vertices, and what Client lacks of his sets. -/
structure State where
  left : Option Nat
  free : Set
  sets : Cover

namespace State
variable (r : Rules) (s : State)

def after (offer : List Nat) (kept : Nat) : State :=
  ⟨s.left.map (· - 1), fun v => s.free v ∧ v ∉ offer, (s.sets.block fun v => v ∈ offer ∧ v ≠ kept).claim (· = kept)⟩

def exchange (a b : Nat) : State := ⟨s.left, fun v => s.free (swap a b v), s.sets.exchange a b⟩

def Allows (offer : List Nat) : Prop :=
  offer.Nodup ∧ (∀ v ∈ offer, s.free v) ∧
  if r.purpose.isWaiterClient then offer.length = r.bias + 1
  else if r.bias = 1 then offer.length = 2 ∨ offer.length = 1 ∧ ∀ v, s.free v → v ∈ offer
  else 1 ≤ offer.length ∧ offer.length ≤ r.bias + 1

def Going : Prop := s.left ≠ some 0 ∧ ∃ offer, s.Allows r offer

/-- The prover can make the next round end in a good state. -/
def Plays (good : State → Prop) : Prop :=
  if r.purpose.isWaiter then ∃ offer, s.Allows r offer ∧ ∀ kept ∈ offer, good (s.after offer kept)
  else ∀ offer, s.Allows r offer → ∃ kept ∈ offer, good (s.after offer kept)

variable {r s} {offer : List Nat} {a b : Nat}

theorem Allows.length (h : s.Allows r offer) : 1 ≤ offer.length ∧ offer.length ≤ r.bias + 1 := by
  have := h.2.2
  grind

theorem mem_map_swap {v : Nat} : v ∈ offer.map (swap a b) ↔ swap a b v ∈ offer :=
  List.mem_map.trans ⟨by rintro ⟨w, mem, rfl⟩; simpa, fun mem => ⟨_, mem, swap_swap ..⟩⟩

@[simp] theorem exchange_exchange : (s.exchange a b).exchange a b = s := by
  simp [exchange, Cover.exchange]

theorem Allows.exchange (h : s.Allows r offer) (a b : Nat) : (s.exchange a b).Allows r (offer.map (swap a b)) := by
  have all : (∀ v, s.free (swap a b v) → swap a b v ∈ offer) ↔ ∀ v, s.free v → v ∈ offer :=
    ⟨fun h v => by simpa using h (swap a b v), fun h _ => h _⟩
  refine ⟨nodup_map h.1 (by grind [swap]), fun v mem => h.2.1 _ (mem_map_swap.1 mem), ?_⟩
  simpa only [List.length_map, mem_map_swap, State.exchange, all] using h.2.2

theorem Going.exchange (h : s.Going r) (a b : Nat) : (s.exchange a b).Going r :=
  ⟨h.1, h.2.elim fun _ h => ⟨_, h.exchange a b⟩⟩

theorem after_exchange (kept : Nat) :
    (s.after offer kept).exchange a b = (s.exchange a b).after (offer.map (swap a b)) (swap a b kept) := by
  simp only [after, exchange, mem_map_swap, mk.injEq, true_and]
  exact Cover.ext fun _ => s.sets.congr fun v => by simp only [swap_swap]; grind [swap]

theorem after_congr {same : List Nat} (h : ∀ v, v ∈ offer ↔ v ∈ same) (kept : Nat) :
    s.after offer kept = s.after same kept := by simp only [after, h]

end State

/-- The prover does not fail in this many rounds. That is all there is to show, since a real board fills. -/
def Lasts (r : Rules) : Nat → State → Prop
  | 0, _ => True
  | n + 1, s => (s.sets.Complete → r.purpose.forces) ∧
    (¬s.sets.Complete → (r.purpose.forces → s.Going r) ∧ (s.Going r → s.Plays r (Lasts r n)))

namespace Lasts
variable {r : Rules} {s : State} {n : Nat}

theorem forcing (forces : r.purpose.forces) (h : ¬s.sets.Complete → s.Going r ∧ s.Plays r (Lasts r n)) :
    Lasts r (n + 1) s := ⟨fun _ => forces, fun undone => ⟨fun _ => (h undone).1, fun _ => (h undone).2⟩⟩

theorem holding (calm : r.purpose.forces = false) (undone : ¬s.sets.Complete) (h : s.Going r → s.Plays r (Lasts r n)) :
    Lasts r (n + 1) s := ⟨(absurd · undone), fun _ => ⟨by simp [calm], h⟩⟩

theorem exchange (h : Lasts r n s) (a b : Nat) : Lasts r n (s.exchange a b) := by
  induction n generalizing s with
  | zero => trivial
  | succ n ih =>
    refine ⟨h.1, fun undone => ⟨fun forces => ((h.2 undone).1 forces).exchange a b, fun going => ?_⟩⟩
    have plays := (h.2 undone).2 (by simpa using going.exchange a b)
    by_cases waiter : r.purpose.isWaiter <;> simp only [State.Plays, waiter, if_true, Bool.false_eq_true, if_false] at *
    · obtain ⟨offer, allowed, next⟩ := plays
      refine ⟨_, allowed.exchange a b, fun kept mem => ?_⟩
      simpa [State.after_exchange] using ih (next _ (State.mem_map_swap.1 mem))
    · intro offer allowed
      obtain ⟨kept, mem, next⟩ := plays _ (by simpa using allowed.exchange a b)
      exact ⟨_, State.mem_map_swap.1 mem, by simpa [State.after_exchange, Function.comp_def] using ih next⟩

end Lasts

/-! ## The real game -/

def State.of (g : Game) (left : Option Nat) (pos : Position) : State := ⟨left, g.Free pos, g.rest pos .second⟩

theorem State.of_share {g : Game} {left : Option Nat} {pos : Position} {offer : List Nat} {kept : Nat}
    (free : ∀ v ∈ offer, g.Free pos v) (mem : kept ∈ offer) :
    State.of g (left.map (· - 1)) (share pos offer kept) = (State.of g left pos).after offer kept := by
  simp only [of, after, mk.injEq, true_and]
  exact ⟨set_ext (by grind [Game.Free, share]),
    Cover.ext fun _ => (g.finishing _).congr fun v => by have := free v; grind [Game.Free, share]⟩

/-- These are the rules of the game, with `p` as the prover. -/
structure Rules.Fit (r : Rules) (g : Game) (p : Player) : Prop where
  completes : g.convention.hits = false
  bias : r.bias = g.turns.firstBias
  convention : r.purpose.isWaiterClient ↔ g.convention = .waiterClient
  prover : p = if r.purpose.isWaiter then .first else .second
  forcing : r.purpose.forces → g.convention.ifFinished .second = .win p
  holding : r.purpose.forces = false → g.convention.ifRunOut = .win p

theorem winsRounds {r : Rules} {g : Game} {p : Player} {left : Option Nat} {pos : Position} (fit : r.Fit g p)
    (h : ∀ n, Lasts r n (.of g left pos)) : g.WinsRounds p left pos := by
  obtain ⟨k, count⟩ : ∃ k, Count (g.Free pos) k := Count.of_bounded fun _ free => free.1
  obtain ⟨n, bound⟩ : ∃ n, k < n := ⟨_, k.lt_add_one⟩
  replace h := h n
  induction n generalizing k left pos with
  | zero => omega
  | succ n ih =>
    have complete : (State.of g left pos).sets.Complete ↔ g.Completed pos .second :=
      Game.finished_eq fit.completes ▸ Game.rest_complete
    have allows : (State.of g left pos).Allows r = g.IsOffer pos := by
      funext offer; simp only [State.Allows, Game.IsOffer, fit.convention, fit.bias, State.of]
    by_cases done : g.Completed pos .second
    · exact .ended (by simp [Game.resultOfRounds, done, fit.forcing (h.1 (complete.2 done))])
    obtain ⟨forces, plays⟩ := h.2 (mt complete.1 done)
    by_cases over : ¬(left ≠ some 0 ∧ ∃ offer, g.IsOffer pos offer)
    · have calm := Bool.eq_false_iff.2 fun must => over (allows ▸ forces must)
      exact .ended (by rw [Game.resultOfRounds, if_neg done, if_neg over, fit.holding calm])
    replace over := Classical.not_not.1 over
    have going : g.resultOfRounds left pos = none := by rw [Game.resultOfRounds, if_neg done, if_pos over]
    have next {offer kept} (legal : g.IsOffer pos offer) (mem : kept ∈ offer)
        (h : Lasts r n ((State.of g left pos).after offer kept)) :
        g.WinsRounds p (left.map (· - 1)) (share pos offer kept) := by
      have ⟨fits, rest⟩ := (Count.of_list legal.1).diff count legal.2.1
      have := List.length_pos_of_mem mem
      exact ih _ (rest.congr (by clear ih; grind [Game.Free, share])) (by omega) (State.of_share legal.2.1 mem ▸ h)
    replace plays := plays ⟨over.1, allows ▸ over.2⟩
    rw [State.Plays, allows] at plays
    split at plays
    next waiter =>
      obtain ⟨offer, legal, good⟩ := plays
      exact .waiter offer going (by simp [fit.prover, waiter]) legal fun kept mem => next legal mem (good kept mem)
    next client =>
      obtain ⟨keep, good⟩ := Classical.skolem.1 fun offer => show ∃ kept, g.IsOffer pos offer →
          kept ∈ offer ∧ Lasts r n ((State.of g left pos).after offer kept) from
        Classical.byCases (fun legal => (plays offer legal).imp fun _ h _ => h) fun no => ⟨0, (absurd · no)⟩
      exact .client keep going (by simp [fit.prover, client]) (fun offer legal => (good offer legal).1)
        fun offer legal => next legal (good offer legal).1 (good offer legal).2

end Avoidcert.Offers
