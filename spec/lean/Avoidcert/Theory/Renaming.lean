import Avoidcert.Theory.Play
/-! Strategies with the vertices renamed. -/
namespace Avoidcert

/-- A permutation of the numbers below `n` that fixes the rest. -/
structure Permutation (n : Nat) where
  to : Nat → Nat
  back : Nat → Nat
  to_back : ∀ v, to (back v) = v
  back_to : ∀ v, back (to v) = v
  lt : ∀ v, to v < n ↔ v < n

namespace Permutation
variable {n : Nat} (σ : Permutation n)

def inverse : Permutation n := ⟨σ.back, σ.to, σ.back_to, σ.to_back, fun v => by rw [← σ.lt, σ.to_back]⟩

theorem inj {a b : Nat} : σ.to a = σ.to b ↔ a = b := ⟨fun h => by rw [← σ.back_to a, h, σ.back_to], congrArg _⟩

theorem all (P : Nat → Prop) : (∀ v, P v) ↔ ∀ v, P (σ.to v) := ⟨fun h _ => h _, fun h v => σ.to_back v ▸ h _⟩

theorem some (P : Nat → Prop) : (∃ v, P v) ↔ ∃ v, P (σ.to v) :=
  ⟨fun ⟨v, h⟩ => ⟨σ.back v, by rwa [σ.to_back]⟩, fun ⟨_, h⟩ => ⟨_, h⟩⟩

/-- The set that `σ` maps onto `S`. -/
def pull (S : Set) : Set := fun v => S (σ.to v)

@[simp] theorem pull_inverse (S : Set) : σ.pull (σ.inverse.pull S) = S := by funext v; simp [pull, inverse, σ.back_to]
@[simp] theorem inverse_pull (S : Set) : σ.inverse.pull (σ.pull S) = S := by funext v; simp [pull, inverse, σ.to_back]

theorem pull_inj {S T : Set} : σ.pull S = σ.pull T ↔ S = T :=
  ⟨fun h => by rw [← σ.inverse_pull S, h, σ.inverse_pull], congrArg _⟩

theorem all_sets (P : Set → Prop) : (∀ S, P S) ↔ ∀ S, P (σ.pull S) :=
  ⟨fun h _ => h _, fun h S => σ.pull_inverse S ▸ h _⟩

theorem some_set (P : Set → Prop) : (∃ S, P S) ↔ ∃ S, P (σ.pull S) :=
  ⟨fun ⟨S, h⟩ => ⟨σ.inverse.pull S, by simpa⟩, fun ⟨_, h⟩ => ⟨_, h⟩⟩

theorem subset (S T : Set) : Subset (σ.pull S) (σ.pull T) ↔ Subset S T := (σ.all fun v => S v → T v).symm

def KeepsLosing (board : Board) : Prop := ∀ S, board.Losing (σ.pull S) ↔ board.Losing S

def Keeps (may : Restriction) : Prop := ∀ p pos v, may p (fun w => pos (σ.to w)) v ↔ may p pos (σ.to v)

def exchanging {u v : Nat} (hu : u < n) (hv : v < n) : Permutation n :=
  ⟨swap u v, swap u v, swap_swap u v, swap_swap u v, by grind [swap]⟩

end Permutation

namespace Game
variable {g : Game} {may : Restriction} {team : Player → Bool} {goal : Outcome → Bool} {c : Clock} {pos : Position}
variable (σ : Permutation g.board.size)

theorem free_pull (v : Nat) : g.Free (fun w => pos (σ.to w)) v ↔ g.Free pos (σ.to v) := by simp [Free, σ.lt]

theorem any_free_pull : (∃ v, g.Free (pos ∘ σ.to) v) ↔ ∃ v, g.Free pos v := by
  rw [σ.some (g.Free pos)]; simp [Free, σ.lt]

theorem claim_pull {n : Nat} (σ : Permutation n) (pos : Position) (p : Player) (v : Nat) :
    claim pos p (σ.to v) ∘ σ.to = claim (pos ∘ σ.to) p v := by
  funext w; simp [claim, σ.inj]

/-- A strategy can be followed with the vertices renamed, if that never spoils a result. `R` is what
stays true of the original play. -/
theorem CanForce.rename {may' : Restriction} (R : Clock → Position → Prop)
    (stays : ∀ c pos v (goesOn : Bool), R c pos → c.turnsLeft ≠ some 0 → pos (σ.to v) = none →
      (goesOn → g.turns.mayGoOn c) → R (g.turns.after c goesOn) (claim pos c.mover (σ.to v)))
    (moves : ∀ c pos v, R c pos → (may' c.mover (pos ∘ σ.to) v ↔ may c.mover pos (σ.to v)))
    (results : ∀ c pos, R c pos → g.result c (pos ∘ σ.to) = g.result c pos ∨
      (∃ o, g.result c (pos ∘ σ.to) = some o ∧ goal o) ∨ ∃ o, g.result c pos = some o ∧ ¬goal o)
    (h : g.CanForce may team goal c pos) (start : R c pos) : g.CanForce may' team goal c (pos ∘ σ.to) := by
  induction h with
  | ended result good =>
    rcases results _ _ start with same | ⟨_, over, good⟩ | ⟨_, _, _⟩
    · exact .ended (same.trans result) good
    · exact .ended over good
    · simp_all
  | ours v goesOn result ours free legal onward _ ih =>
    rw [← σ.to_back v] at free legal ih
    rcases results _ _ start with same | ⟨_, over, good⟩ | ⟨_, _, _⟩
    · exact .ours (σ.back v) goesOn (same.trans result) ours ((free_pull σ _).2 free) ((moves _ _ _ start).2 legal)
        onward (claim_pull .. ▸ ih (stays _ _ _ _ start (result_eq_none.1 result).2.1 free.2 onward))
    · exact .ended over good
    · simp_all
  | theirs result theirs possible _ ih =>
    obtain ⟨v, free, legal⟩ := (σ.some _).1 possible
    rcases results _ _ start with same | ⟨_, over, good⟩ | ⟨_, _, _⟩
    · exact .theirs (same.trans result) theirs ⟨v, (free_pull σ _).2 free, (moves _ _ _ start).2 legal⟩
        fun v goesOn free legal onward => claim_pull .. ▸
          ih _ goesOn ((free_pull σ _).1 free) ((moves _ _ _ start).1 legal) onward
            (stays _ _ _ _ start (result_eq_none.1 result).2.1 free.2 onward)
    · exact .ended over good
    · simp_all

theorem CanForce.pull (completes : g.convention.hits = false) (losing : ∀ p, σ.KeepsLosing (g.boardOf p))
    (keeps : σ.Keeps may) (h : g.CanForce may team goal c pos) : g.CanForce may team goal c (pos ∘ σ.to) := by
  refine h.rename σ (fun _ _ => True) (by simp) (fun _ _ _ _ => keeps ..) (fun c pos _ => .inl ?_) trivial
  have completed (p) : g.Completed (pos ∘ σ.to) p ↔ g.Completed pos p :=
    (σ.some_set _).trans <| exists_congr fun S =>
      and_congr (and_congr_right fun _ => losing p S) (σ.all fun v => S v → pos v = some p).symm
  unfold result
  rw [finished_eq completes, propext (completed _), propext (completed _), propext (any_free_pull σ)]

end Game
end Avoidcert
