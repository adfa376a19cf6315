import Avoidcert.Theory.Offers.AsGood
/-! Each step of a proof with offers keeps the promise. -/
namespace Avoidcert.Offers
variable {r : Rules} {s g : State}

/-- A real round that brings none of the game's sets nearer leaves a state that is still as good as the game. -/
theorem AsGood.idle (good : AsGood r s g) (calm : r.purpose.forces = false) (going : s.left ≠ some 0)
    {offer : List Nat} {kept : Nat} (idle : ∀ S, (g.after offer kept).sets S → g.sets S)
    (client : r.purpose ≠ .waiterBlocks) : AsGood r (s.after offer kept) g :=
  (good.after going offer kept).trans <|
    .of_holding calm (by cases left : g.left <;> simp [State.after, left, noLater])
      (fun _ _ => idle _) (absurd · client)

/-- In Client-Waiter there is an offer for as long as a vertex is free. -/
theorem State.exists_offer (clientWaiter : r.purpose.isWaiterClient = false) {v : Nat} (free : s.free v) :
    ∃ offer, s.Allows r offer := by
  have := r.positive
  by_cases other : ∃ w, s.free w ∧ w ≠ v
  · obtain ⟨w, other⟩ := other
    exact ⟨[w, v], by grind [State.Allows]⟩
  · exact ⟨[v], by grind [State.Allows]⟩

/-- Client has a winning answer to each offer of at least this length. -/
def Answered (r : Rules) (g : State) (shortest : Nat) : Prop :=
  ∀ offer : List Nat, offer.Nodup → (∀ v ∈ offer, g.free v) → shortest ≤ offer.length → offer.length ≤ r.bias + 1 →
    ∃ kept ∈ offer, Wins r (g.after offer kept)

namespace Wins

theorem won (forces : r.purpose.forces) (done : g.sets.Complete) : Wins r g
  | 0, _, _, _ => trivial
  | _ + 1, _, _, good => .forcing forces (absurd ((good.forcing forces).2 _ done))

theorem safe (calm : r.purpose.forces = false) (empty : g.sets.Empty) : Wins r g := fun n => by
  induction n generalizing g with
  | zero => exact fun _ _ _ => trivial
  | succ n ih =>
    refine fun s real good => .holding calm (good.undone calm (empty _)) fun going => ?_
    have next (offer kept) := ih (g := g.after offer kept) (fun _ => empty _) _ (real.after ..) (good.after going.1 ..)
    unfold State.Plays
    split
    · exact going.2.imp fun offer allowed => ⟨allowed, fun kept _ => next offer kept⟩
    · exact fun offer allowed => (List.exists_mem_of_length_pos allowed.length.1).imp fun kept mem =>
        ⟨mem, next offer kept⟩

/-- If a vertex of the offer is not really free, Waiter pretends that Client has kept it. -/
theorem offer_forcing {offer : List Nat} (purpose : r.purpose = .waiterForces) (going : g.left ≠ some 0)
    (nodup : offer.Nodup) (length : offer.length = r.bias + 1) (next : ∀ kept ∈ offer, Wins r (g.after offer kept)) :
    Wins r g := fun n s real good => by
  have forces : r.purpose.forces := purpose ▸ rfl
  have ⟨time, more⟩ := good.forcing forces
  by_cases free : ∀ v ∈ offer, s.free v
  · obtain _ | n := n
    · trivial
    have allowed : s.Allows r offer := ⟨nodup, free, by simpa [purpose, Purpose.isWaiterClient]⟩
    have going := noLater_going time going
    refine .forcing forces fun _ => ⟨⟨going, offer, allowed⟩, ?_⟩
    rw [State.Plays, if_pos (purpose ▸ rfl)]
    exact ⟨offer, allowed, fun kept mem => next kept mem _ _ (real.after ..) (good.after going ..)⟩
  · obtain ⟨kept, mem, taken⟩ : ∃ v ∈ offer, ¬s.free v := by simpa using free
    refine next kept mem n s real (.of_forcing forces (noLater_trans ?_ time) ?_ (by simp [purpose]))
    · cases left : g.left <;> simp [State.after, left, noLater]
    · exact fun _ has => s.sets.upward (real.within _ (more _ has)) (by grind)

theorem offer_blocking {offer : List Nat} (purpose : r.purpose = .waiterBlocks) (undone : ¬g.sets.Complete)
    (nodup : offer.Nodup) (free : ∀ v ∈ offer, g.free v)
    (length : (if r.bias = 1 then 2 else 1) ≤ offer.length ∧ offer.length ≤ r.bias + 1)
    (next : ∀ kept ∈ offer, Wins r (g.after offer kept)) : Wins r g
  | 0, _, _, _ => trivial
  | n + 1, s, real, good => by
    have calm : r.purpose.forces = false := purpose ▸ rfl
    refine .holding calm (good.undone calm undone) fun going => ?_
    rw [State.Plays, if_pos (purpose ▸ rfl)]
    refine ⟨offer, ⟨nodup, fun v mem => good.blocks purpose v (free v mem), ?_⟩,
      fun kept mem => next kept mem _ _ (real.after ..) (good.after going.1 ..)⟩
    rw [if_neg (by simp [purpose, Purpose.isWaiterClient])]
    grind

/-- Waiter offers the pairs one by one. -/
theorem pairs {pairs : List (Nat × Nat)} (purpose : r.purpose = .waiterBlocks) (disjoint : (ends pairs).Nodup)
    (free : ∀ v ∈ ends pairs, g.free v) (paired : ∀ S, g.sets S → ∃ p ∈ pairs, S p.1 ∧ S p.2) : Wins r g := by
  induction pairs generalizing g with
  | nil => exact safe (purpose ▸ rfl) fun S has => by simpa using paired S has
  | cons p pairs ih =>
    rw [show ends (p :: pairs) = p.1 :: p.2 :: ends pairs from rfl] at disjoint free
    refine offer_blocking (offer := [p.1, p.2]) purpose (fun done => by simpa using paired _ done) (by grind) (by grind)
      (by have := r.positive; grind) fun kept mem => ih disjoint.of_cons.of_cons (by clear ih; grind [State.after]) ?_
    clear ih
    intro S has
    obtain ⟨q, listed, held⟩ := paired _ has
    rcases List.mem_cons.1 listed with rfl | listed
    · grind
    · have : q.1 ∈ ends pairs ∧ q.2 ∈ ends pairs := by constructor <;> exact List.mem_flatMap.2 ⟨q, listed, by simp⟩
      exact ⟨q, listed, by grind⟩

/-- Client keeps a vertex that is not free in the game, if he is offered one. -/
theorem answers_avoiding (purpose : r.purpose = .clientAvoids) (within : g.sets.Within g.free)
    (undone : ¬g.sets.Complete) (answered : Answered r g (r.bias + 1)) : Wins r g := fun n => by
  have calm : r.purpose.forces = false := purpose ▸ rfl
  induction n with
  | zero => exact fun _ _ _ => trivial
  | succ n ih =>
    refine fun s real good => .holding calm (good.undone calm undone) fun going => ?_
    rw [State.Plays, if_neg (by simp [purpose, Purpose.isWaiter])]
    intro offer ⟨nodup, _, length⟩
    rw [if_pos (purpose ▸ rfl)] at length
    by_cases free : ∀ v ∈ offer, g.free v
    · exact (answered offer nodup free (by omega) (by omega)).imp fun kept =>
        And.imp_right fun wins => wins _ _ (real.after ..) (good.after going.1 ..)
    · obtain ⟨kept, mem, taken⟩ : ∃ v ∈ offer, ¬g.free v := by simpa using free
      exact ⟨kept, mem, ih _ (real.after ..) <|
        good.idle calm going.1 (fun _ has => g.sets.upward (within _ has) (by clear ih; grind)) (by simp [purpose])⟩

open Classical in
/-- Client answers the part of an offer that is free in the game. If that is one vertex or none, he loses nothing. -/
theorem answers_building (purpose : r.purpose = .clientBuilds) (within : g.sets.Within g.free)
    (alive : ∃ S, g.sets S) (answered : Answered r g 2) : Wins r g := fun n => by
  have forces : r.purpose.forces := purpose ▸ rfl
  induction n with
  | zero => exact fun _ _ _ => trivial
  | succ n ih =>
    intro s real good
    have more := (good.forcing forces).2
    have better {g' : State} {offer kept} (more : g'.sets ≤ (s.after offer kept).sets) :
        AsGood r (s.after offer kept) g' :=
      .of_forcing forces (by simp [State.after, real.unlimited purpose, noLater]) more (by simp [purpose])
    refine .forcing forces fun undone => ⟨⟨by simp [real.unlimited purpose], ?_⟩, ?_⟩
    · obtain ⟨v, free⟩ : ∃ v, s.free v := byContradiction fun full =>
        alive.elim fun _ has => undone (s.sets.upward (real.within _ (more _ has)) fun v h => full ⟨v, h.2⟩)
      exact State.exists_offer (purpose ▸ rfl) free
    rw [State.Plays, if_neg (by simp [purpose, Purpose.isWaiter])]
    intro offer allowed
    let part := offer.filter (g.free ·)
    have mem_part (v) : v ∈ part ↔ v ∈ offer ∧ g.free v := by simp [part]
    by_cases long : 2 ≤ part.length
    · obtain ⟨kept, mem, wins⟩ := answered part (allowed.1.filter _) (fun v mem => ((mem_part v).1 mem).2) long
        (Nat.le_trans (List.length_filter_le ..) allowed.length.2)
      exact ⟨kept, ((mem_part _).1 mem).1, wins _ _ (real.after ..) <| better fun _ has =>
        s.sets.upward (more _ (within _ has)) fun v => by have := mem_part v; clear ih better mem_part; grind⟩
    · obtain ⟨kept, mem, only⟩ : ∃ kept ∈ offer, ∀ v ∈ part, v = kept :=
        match part, mem_part, long with
        | [], _, _ => (List.exists_mem_of_length_pos allowed.length.1).imp fun _ mem => ⟨mem, nofun⟩
        | [v], mem_part, _ => ⟨v, ((mem_part v).1 (.head _)).1, by simp⟩
        | _ :: _ :: _, _, long => by simp at long
      exact ⟨kept, mem, ih _ (real.after ..) <| better fun _ has =>
        s.sets.upward (more _ (within _ has)) fun v h =>
          ⟨.inl h.1, fun mem => mem.2 (only v ((mem_part v).2 ⟨mem.1, h.2⟩))⟩⟩

theorem answers_racing {shortest : Nat} (purpose : r.purpose = .clientRaces) (going : g.left ≠ some 0)
    (free : ∃ v, g.free v) (all : ∀ offer, g.Allows r offer → shortest ≤ offer.length)
    (answered : Answered r g shortest) : Wins r g
  | 0, _, _, _ => trivial
  | n + 1, s, real, good => by
    have forces : r.purpose.forces := purpose ▸ rfl
    have going := noLater_going (good.forcing forces).1 going
    have same : s.Allows r = g.Allows r := by funext offer; simp only [State.Allows, good.races purpose]
    refine .forcing forces fun _ => ⟨⟨going, same ▸ free.elim fun _ => State.exists_offer (purpose ▸ rfl)⟩, ?_⟩
    rw [State.Plays, if_neg (by simp [purpose, Purpose.isWaiter]), same]
    exact fun offer allowed => (answered offer allowed.1 allowed.2.1 (all offer allowed) allowed.length.2).imp
      fun kept => And.imp_right fun wins => wins _ _ (real.after ..) (good.after going ..)

end Wins
end Avoidcert.Offers
