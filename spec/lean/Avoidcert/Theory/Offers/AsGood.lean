import Avoidcert.Theory.Offers.Rounds
/-! The promise of a proof with offers: the prover succeeds from every state that is as good as the game. -/
namespace Avoidcert.Offers
variable {r : Rules} {s g h : State}

/-- What holds of every state of a real play. -/
structure Real (r : Rules) (s : State) : Prop where
  within : s.sets.Within s.free
  unlimited : r.purpose = .clientBuilds → s.left = none

theorem Real.after (real : Real r s) (offer : List Nat) (kept : Nat) : Real r (s.after offer kept) :=
  ⟨real.within.after _ _ (by grind [State.after]), fun builds => by simp [State.after, real.unlimited builds]⟩

/-- `s` is as good as `g`. A prover who does not force may ignore the sets that there is no time to complete. -/
structure AsGood (r : Rules) (s g : State) : Prop where
  forcing : r.purpose.forces → noLater g.left s.left ∧ g.sets ≤ s.sets
  holding : r.purpose.forces = false → noLater s.left g.left ∧
    ∀ l : List Nat, noLater l.length s.left → s.sets (· ∈ l) → g.sets (· ∈ l)
  blocks : r.purpose = .waiterBlocks → Subset g.free s.free
  races : r.purpose = .clientRaces → s.free = g.free

namespace AsGood

theorem of_forcing (forces : r.purpose.forces) (time : noLater g.left s.left) (more : g.sets ≤ s.sets)
    (races : r.purpose = .clientRaces → s.free = g.free) : AsGood r s g :=
  ⟨fun _ => ⟨time, more⟩, by simp [forces], fun blocks => by simp [blocks, Purpose.forces] at forces, races⟩

theorem of_holding (calm : r.purpose.forces = false) (time : noLater s.left g.left)
    (fewer : ∀ l : List Nat, noLater l.length s.left → s.sets (· ∈ l) → g.sets (· ∈ l))
    (blocks : r.purpose = .waiterBlocks → Subset g.free s.free) : AsGood r s g :=
  ⟨by simp [calm], fun _ => ⟨time, fewer⟩, blocks, fun races => by simp [races, Purpose.forces] at calm⟩

theorem refl : AsGood r s s :=
  ⟨fun _ => ⟨noLater_refl _, fun _ => id⟩, fun _ => ⟨noLater_refl _, fun _ _ => id⟩, fun _ _ => id, fun _ => rfl⟩

theorem trans (sg : AsGood r s g) (gh : AsGood r g h) : AsGood r s h where
  forcing forces :=
    ⟨noLater_trans (gh.forcing forces).1 (sg.forcing forces).1,
      fun S => (sg.forcing forces).2 S ∘ (gh.forcing forces).2 S⟩
  holding calm :=
    have ⟨time, fewer⟩ := sg.holding calm
    ⟨noLater_trans time (gh.holding calm).1,
      fun l fits => (gh.holding calm).2 l (noLater_trans fits time) ∘ fewer l fits⟩
  blocks purpose v := sg.blocks purpose v ∘ gh.blocks purpose v
  races purpose := (sg.races purpose).trans (gh.races purpose)

theorem undone (good : AsGood r s g) (calm : r.purpose.forces = false) (h : ¬g.sets.Complete) : ¬s.sets.Complete :=
  fun done => h <| g.sets.upward
    ((good.holding calm).2 [] (by cases s.left <;> simp [noLater]) (s.sets.upward done nofun)) (by simp)

theorem after (good : AsGood r s g) (going : s.left ≠ some 0) (offer : List Nat) (kept : Nat) :
    AsGood r (s.after offer kept) (g.after offer kept) where
  forcing forces := ⟨noLater_pred (good.forcing forces).1, fun _ => (good.forcing forces).2 _⟩
  holding calm := ⟨noLater_pred (good.holding calm).1, fun l fits has => by
    refine g.sets.upward ((good.holding calm).2 (kept :: l.filter (· ∉ offer)) ?_
      (s.sets.upward has (by grind))) (by grind)
    have := List.length_filter_le (· ∉ offer) l
    cases left : s.left <;> simp [State.after, left, noLater] at fits going this ⊢
    omega⟩
  blocks purpose v := And.imp_left (good.blocks purpose v)
  races purpose := by simp only [State.after, good.races purpose]

theorem exchange (good : AsGood r s g) (a b : Nat) : AsGood r (s.exchange a b) (g.exchange a b) where
  forcing forces := ⟨(good.forcing forces).1, fun _ => (good.forcing forces).2 _⟩
  holding calm := ⟨(good.holding calm).1, fun l fits => by
    simpa only [State.mem_map_swap, State.exchange, Cover.exchange] using
      (good.holding calm).2 (l.map (swap a b)) (by rwa [List.length_map])⟩
  blocks purpose _ := good.blocks purpose _
  races purpose := by simp only [State.exchange, good.races purpose]

end AsGood

def Wins (r : Rules) (g : State) : Prop := ∀ n s, Real r s → AsGood r s g → Lasts r n s

theorem Wins.mono (wins : Wins r h) (good : AsGood r g h) : Wins r g :=
  fun n s real better => wins n s real (better.trans good)

theorem Wins.exchange (wins : Wins r g) (a b : Nat) : Wins r (g.exchange a b) := fun n s real good => by
  simpa using (wins n (s.exchange a b) ⟨real.within.exchange a b, real.unlimited⟩
    (by simpa using good.exchange a b)).exchange a b

end Avoidcert.Offers
