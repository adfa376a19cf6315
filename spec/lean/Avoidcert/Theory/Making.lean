import Avoidcert.Theory.Breaking
/-! What is left of a game in which sets are to be made. As in `Breaks`, any number may be claimed. -/
namespace Avoidcert

/-- The prover has not failed yet. That is all there is to show, even of one who forces, since a real board fills. -/
def Alive (r : Contest) (c : Clock) (O T : Cover) : Prop :=
  ¬T.Complete ∧ (r.forces → (∃ S, O S) ∧ (c.RunOut → O.Complete))

/-- The prover can stay alive in this many positions of the play, or until one of ours is complete. -/
def Survives (r : Contest) : Nat → Clock → Cover → Cover → Prop
  | 0, _, _, _ => True
  | n + 1, c, O, T => Alive r c O T ∧ (¬O.Complete →
    (c.ToMove r.me → ∃ v, Survives r n (r.turns.tick c) (O.claim (· = v)) (T.block (· = v))) ∧
    (c.ToMove r.me.other → ∀ v, Survives r n (r.turns.tick c) (O.block (· = v)) (T.claim (· = v))))

/-- `Makes r clock ours theirs`: the prover completes a set first or, unless forcing, nobody does. -/
def Makes (r : Contest) (c : Clock) (O T : Cover) : Prop := ∀ n, Survives r n c O T

variable {r : Contest} {n : Nat} {c c' : Clock} {O T O' T' : Cover}

namespace Survives

theorem mono (h : Survives r n c O T) (more : O ≤ O') (less : T' ≤ T) : Survives r n c O' T' := by
  induction n generalizing c O T O' T' with
  | zero => trivial
  | succ n ih =>
    refine ⟨h.1.imp (mt (less _)) fun alive must => (alive must).imp (Exists.imp more) (more _ ∘ ·), fun going => ?_⟩
    have ⟨ours, theirs⟩ := h.2 (mt (more _) going)
    refine ⟨fun turn => ?_, fun turn v => ?_⟩
    · obtain ⟨v, h⟩ := ours turn
      exact ⟨v, ih h (fun _ => more _) fun _ => less _⟩
    · have h := theirs turn v
      exact ih h (fun _ => more _) fun _ => less _

theorem of_pruned (h : Survives r n c O T') (pruned : T.Pruned r.turns r.me.other c T') : Survives r n c O T := by
  induction n generalizing c O T T' with
  | zero => trivial
  | succ n ih =>
    exact ⟨h.1.imp_left (mt pruned.complete), fun going => (h.2 going).imp
      (fun ours turn => (ours turn).imp fun v h => ih h (pruned.block turn.2 v))
      fun theirs turn v => ih (theirs turn v) (pruned.claim turn v)⟩

theorem retime (h : Survives r n c O T) (kinder : r.Kinder c c') : Survives r n c' O T := by
  induction n generalizing c c' O T with
  | zero => trivial
  | succ n ih =>
    have out := kinder.runOut
    refine ⟨h.1.imp_right fun alive must => (alive must).imp_right (· ∘ (if_pos must ▸ out :)), fun going => ?_⟩
    have before {p} (turn : c'.ToMove p) : c.ToMove p := ⟨kinder.1 ▸ turn.1, fun over => by
      cases must : r.forces
      · exact turn.2 ((by simpa [must] using out : c.RunOut → c'.RunOut) over)
      · exact going ((h.1.2 must).2 over)⟩
    exact (h.2 going).imp (fun ours turn => (ours (before turn)).imp fun _ h => ih h kinder.tick)
      fun theirs turn v => ih (theirs (before turn) v) kinder.tick

theorem exchange (a b : Nat) (h : Survives r n c O T) : Survives r n c (O.exchange a b) (T.exchange a b) := by
  induction n generalizing c O T with
  | zero => trivial
  | succ n ih =>
    refine ⟨h.1.imp_right fun alive must => (alive must).imp_left fun ⟨_, has⟩ =>
      ⟨fun _ => True, O.upward has fun _ _ => trivial⟩, fun going => (h.2 going).imp ?_ ?_⟩
    · intro ours turn
      obtain ⟨v, h⟩ := ours turn
      exact ⟨swap a b v, by simpa only [Cover.claim_exchange, Cover.block_exchange] using ih h⟩
    · intro theirs turn v
      simpa only [Cover.claim_exchange, Cover.block_exchange, swap_swap] using ih (theirs turn (swap a b v))

theorem shorter (h : Survives r (n + 1) c O T) : Survives r n c O T := by
  induction n generalizing c O T with
  | zero => trivial
  | succ n ih =>
    exact ⟨h.1, fun going => (h.2 going).imp (fun ours turn => (ours turn).imp fun _ => ih)
      fun theirs turn v => ih (theirs turn v)⟩

/-- A prover who does not force claims these vertices in one turn. -/
theorem of_turn {O T : Cover} {reply : List Nat} {j : Nat} {left : Option Nat} (calm : r.forces = false)
    (going : ¬T.Complete) (short : reply.length ≤ j + 1)
    (next : ∀ O, Survives r n (r.turns.next ⟨r.me, 1, [], left⟩) O (T.block (· ∈ reply))) :
    Survives r n ⟨r.me, j + 1, [], left⟩ O T := by
  have sub (x) : x ∈ reply → x = reply.headD 0 ∨ x ∈ reply.tail := by cases reply <;> simp
  refine shorter ⟨⟨going, by simp [calm]⟩, fun _ => ⟨fun _ => ⟨reply.headD 0, ?_⟩, by simp⟩⟩
  match j with
  | 0 =>
    have : reply.tail = [] := List.eq_nil_of_length_eq_zero (by simp; omega)
    exact (next _).mono (fun _ => id) fun _ has => T.upward has (by grind)
  | j + 1 =>
    refine of_turn (j := j) (left := left) (reply := reply.tail) (T := T.block (· = reply.headD 0)) calm
      (fun has => going (T.upward has fun _ => And.left)) (by simp; omega) fun O => ?_
    exact (next O).mono (fun _ => id) fun _ has => T.upward has (by grind)

/-- What a prover with no sets claims in one turn. -/
theorem turn {T : Cover} {j : Nat} {left : Option Nat} (h : Survives r (n + j + 1) ⟨r.me, j + 1, [], left⟩ O T)
    (empty : O.Empty) (going : left ≠ some 0) : ∃ reply : List Nat, reply.length ≤ j + 1 ∧
      Survives r n (r.turns.next ⟨r.me, 1, [], left⟩) O (T.block (· ∈ reply)) := by
  obtain ⟨v, h⟩ := (h.2 (empty _)).1 ⟨rfl, going⟩
  replace h := h.mono (O' := O) (fun _ has => (empty _ has).elim) fun _ => id
  match j with
  | 0 => exact ⟨[v], by simp, by simp only [List.mem_singleton]; exact h⟩
  | j + 1 =>
    obtain ⟨reply, short, h⟩ := turn (j := j) (left := left) (T := T.block (· = v)) h empty going
    exact ⟨v :: reply, by simpa, h.mono (fun _ => id) fun _ has => T.upward has (by grind)⟩

end Survives

/-- The prover answers each claim of the opponent's, who moves first, for as long as this deadline lasts. -/
def Defends (r : Contest) (left : Option Nat) (T : Cover) : Prop :=
  ∀ k, (∀ turns, left = some turns → 2 * k ≤ turns + 1) → Breaks (r.turns.bias r.me) k T

namespace Makes

theorem alive (h : Makes r c O T) : Alive r c O T := (h 1).1

theorem safe (calm : r.forces = false) (empty : T.Empty) : Makes r c O T := fun n => by
  induction n generalizing c O T with
  | zero => trivial
  | succ n ih =>
    exact ⟨⟨empty _, by simp [calm]⟩, fun _ => ⟨fun _ => ⟨0, ih fun _ => empty _⟩, fun _ _ => ih fun _ => empty _⟩⟩

theorem won (ours : O.Complete) (theirs : ¬T.Complete) : Makes r c O T
  | 0 => trivial
  | _ + 1 => ⟨⟨theirs, fun _ => ⟨⟨_, ours⟩, fun _ => ours⟩⟩, absurd ours⟩

theorem ours (v : Nat) (turn : c.ToMove r.me) (h : Makes r (r.turns.tick c) (O.claim (· = v)) (T.block (· = v))) :
    Makes r c O T
  | 0 => trivial
  | n + 1 => ⟨h.alive.imp (mt (T.upward · nofun)) fun alive must =>
      ⟨(alive must).1.elim fun _ has => ⟨_, has⟩, (absurd · turn.2)⟩, fun _ => ⟨fun _ => ⟨v, h n⟩, by simp [turn.1]⟩⟩

theorem theirs (turn : c.ToMove r.me.other)
    (h : ∀ v, Makes r (r.turns.tick c) (O.block (· = v)) (T.claim (· = v))) : Makes r c O T
  | 0 => trivial
  | n + 1 => ⟨(h 0).alive.imp (mt (T.upward · nofun)) fun alive must =>
      ⟨(alive must).1.elim fun _ has => ⟨_, has⟩, (absurd · turn.2)⟩, fun _ => ⟨by simp [turn.1], fun _ v => h v n⟩⟩

theorem win {v : Nat} (turn : c.ToMove r.me) (single : O (· = v)) (going : ¬T.Complete) : Makes r c O T :=
  .ours v turn (.won (O.upward single fun _ => .inr) fun has => going (T.upward has fun _ => And.left))

theorem mono (h : Makes r c O T) (more : O ≤ O') (less : T' ≤ T) : Makes r c O' T' := fun n => (h n).mono more less

theorem of_pruned (h : Makes r c O' T') (ours : O' ≤ O) (theirs : T.Pruned r.turns r.me.other c T') : Makes r c O T :=
  fun n => ((h n).of_pruned theirs).mono ours fun _ => id

theorem retime (h : Makes r c O T) (kinder : r.Kinder c c') : Makes r c' O T := fun n => (h n).retime kinder

theorem exchange (a b : Nat) (h : Makes r c O T) : Makes r c (O.exchange a b) (T.exchange a b) :=
  fun n => (h n).exchange a b

/-- The prover can do without what the opponent is given. -/
theorem give {W V : Set} (h : Makes r c (O.block W) (T.claim W)) (sub : ∀ v, V v → W v) :
    Makes r c (O.block V) (T.claim V) :=
  h.mono (fun _ has => O.upward has (by grind)) fun _ has => T.upward has (by grind)

theorem of_given {W : Set} (h : Makes r c (O.block W) (T.claim W)) : Makes r c O T :=
  h.mono (fun _ has => O.upward has fun _ => And.left) fun _ has => T.upward has fun _ => .inl

theorem like {d v : Nat} (h : Makes r c (O.block (· = v)) (T.claim (· = v))) (ours : O.Yields d v)
    (theirs : T.Yields d v) : Makes r c (O.block (· = d)) (T.claim (· = d)) :=
  (h.exchange d v).mono (fun _ has => ours _ _ has (by grind) (by grind [swap]))
    fun _ has => theirs _ _ has (by grind) (by grind [swap])

/-- The clocks of a round in which the opponent claims one vertex. -/
theorem round (bias : r.turns.bias r.me.other = 1) (left : Option Nat) :
    r.turns.tick ⟨r.me.other, 1, [], left⟩ = ⟨r.me, r.turns.bias r.me - 1 + 1, [], left.map (· - 1)⟩ ∧
    r.turns.next ⟨r.me, 1, [], left⟩ = ⟨r.me.other, 1, [], left.map (· - 1)⟩ := by
  simp [Turns.tick, Turns.after, Turns.next, Turns.begin, bias, Nat.sub_add_cancel r.positive]

theorem of_defends (h : Defends r c.turnsLeft T) (single : r.SingleClaims c) (calm : r.forces = false) :
    Makes r c O T := by
  have round := round single.2.2.2
  suffices ∀ n k left O T, Breaks (r.turns.bias r.me) k T → (n ≤ k ∨ ∃ turns, left = some turns ∧ turns ≤ 2 * k) →
      Survives r n ⟨r.me.other, 1, [], left⟩ O T from fun n => single.eq ▸
    match deadline : c.turnsLeft with
    | none => this n n _ O T (h n (by simp [deadline])) (.inl (Nat.le_refl n))
    | some turns => this n ((turns + 1) / 2) _ O T (h _ (by simp [deadline]; omega)) (.inr ⟨_, rfl, by omega⟩)
  have going {k} {T : Cover} (h : Breaks (r.turns.bias r.me) k T) : ¬T.Complete := by
    induction k with
    | zero => exact h
    | succ k ih => exact ih h.shorter
  intro n
  induction n with
  | zero => intros; trivial
  | succ n ih =>
    refine fun k left O T h enough => ⟨⟨going h, by simp [calm]⟩, fun _ => ⟨by simp, fun turn v => ?_⟩⟩
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_one_of_ne_zero (n := k) (by have := turn.2; clear ih; grind)
    obtain ⟨reply, short, h⟩ := h v
    rw [(round _).1]
    refine .of_turn (reply := reply) calm (fun has => going h (Cover.upward (T.claim _) has nofun))
      (by omega) fun O => ?_
    rw [(round _).2]
    exact ih k _ O _ h (enough.imp (by omega) fun ⟨turns, eq, le⟩ => ⟨turns - 1 - 1, by simp [eq], by omega⟩)

theorem defends (h : Makes r c O T) (single : r.SingleClaims c) (empty : O.Empty) : Defends r c.turnsLeft T := by
  have round := round single.2.2.2
  suffices ∀ k, ∃ n, ∀ left T, Survives r (n + 1) ⟨r.me.other, 1, [], left⟩ O T →
      (∀ turns, left = some turns → 2 * k ≤ turns + 1) → Breaks (r.turns.bias r.me) k T from
    fun k => (this k).elim fun n enough => enough _ _ (single.eq ▸ h _)
  intro k
  induction k with
  | zero => exact ⟨0, fun _ _ h _ => h.1.1⟩
  | succ k ih =>
    obtain ⟨n, ih⟩ := ih
    refine ⟨n + 1 + (r.turns.bias r.me - 1) + 1, fun left T h fits v => ?_⟩
    have h := ((h.2 (empty _)).2 ⟨rfl, fun out => by have := fits 0 out; omega⟩ v).mono (O' := O)
      (fun _ has => (empty _ has).elim) fun _ => id
    rw [(round _).1] at h
    match k with
    | 0 => exact ⟨[], by simp, fun has => h.1.1 (Cover.upward (T.claim _) has fun _ => And.left)⟩
    | k + 1 =>
      obtain ⟨reply, short, h⟩ := h.turn empty (by cases left <;> simp at fits ⊢; omega)
      rw [(round _).2] at h
      exact ⟨reply, by have := r.positive; omega, ih _ _ h (by cases left <;> simp at fits ⊢; omega)⟩

open Game in
/-- Where the strategy claims a vertex that is not free, the prover claims any. -/
theorem canForce {g : Game} (aim : Aim) (turns : r.turns = g.turns) (me : r.me = aim.me)
    (strict : g.turns.monotone = false) (makes : g.convention.makes)
    (runOut : r.forces = false → aim.goal g.convention.ifRunOut) {pos : Position}
    (h : Makes r c (g.rest pos aim.me) (g.rest pos aim.me.other)) : g.Achieves aim.me aim.goal c pos := by
  obtain ⟨_, _, forces, _⟩ := r
  subst turns me
  obtain ⟨k, count⟩ : ∃ k, Count (g.Free pos) k := Count.of_bounded fun _ free => free.1
  replace h := h (k + 1)
  induction k using Nat.strongRecOn generalizing pos c with
  | _ k ih =>
    have notLost := mt rest_complete.2 h.1.1
    by_cases won : g.Finished pos aim.me
    · exact .ended (result_finished won notLost) (by simpa [Convention.ifFinished, makes] using aim.win)
    by_cases over : c.RunOut ∨ ∀ v, ¬g.Free pos v
    · refine .ended (result_over won notLost over) (runOut (Bool.eq_false_iff.2 fun must => ?_))
      obtain ⟨⟨_, has⟩, inTime⟩ := h.1.2 must
      exact won (rest_complete.1 (over.elim inTime fun full => Cover.upward _ (rest_free has) fun v h => full v h.2))
    obtain ⟨inTime, w, hw⟩ : ¬c.RunOut ∧ ∃ v, g.Free pos v := by simpa using over
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_one_of_ne_zero (Nat.ne_of_gt (count.erase hw).1)
    have going := result_going won notLost inTime hw
    have next {p v} (free : g.Free pos v) :=
      @ih k (by omega) (g.turns.tick c) (claim pos p v) (free_claim ▸ (count.erase free).2)
    clear ih
    have ⟨ours, theirs⟩ := h.2 (mt rest_complete.1 won)
    rcases aim.me.eq_or_other c.mover with mover | mover
    · obtain ⟨v, h⟩ := ours ⟨mover, inTime⟩
      obtain ⟨u, free, same⟩ : ∃ u, g.Free pos u ∧ (g.Free pos v → u = v) :=
        Classical.byCases (⟨v, ·, fun _ => rfl⟩) (⟨w, hw, fun free => absurd free ·⟩)
      refine .ourClaim going mover free (next free ?_)
      rw [rest_claim free, rest_block free (by simp)]
      exact h.mono (fun _ has => (g.rest pos _).upward (rest_free has) (by grind))
        fun _ has => (g.rest pos _).upward (rest_free has) (by grind)
    · exact .theirClaim strict going mover fun v free =>
        next free (by rw [rest_claim free, rest_block free (by simp)]; exact theirs ⟨mover, inTime⟩ v)

end Makes
end Avoidcert
