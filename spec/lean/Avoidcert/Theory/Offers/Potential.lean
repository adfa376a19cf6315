import Avoidcert.Theory.Offers.AsGood
import Avoidcert.Theory.Potential
/-! In Waiter-Client, Client avoids every set if the exact sum of (q + 1)^-size is less than 1. -/
namespace Avoidcert.Offers

/-- The sum of `base ^ -size`, in units of `base ^ -depth`. A term that is under one unit counts as one. -/
def load (base depth : Nat) (sizes : List Nat) : Nat := (sizes.map fun size => base ^ (depth - size)).sum

/-- Whether a sum of `left` terms `base ^ -size` is less than `room`, given how many have each size from 0 on. It takes
off the whole terms, and multiplies the rest by the base. So it is exact, and needs no large number. -/
def isLight (base : Nat) (room left : Nat) : (counts : List Nat) → Bool
  | [] => left < room
  | count :: counts => left < room || count < room && isLight base ((room - count) * base) (left - count) counts

/-- How many of the sizes are 0, how many are 1, and so on. -/
def tally (sizes : Array Nat) : Array Nat :=
  sizes.foldl (·.modify · (· + 1)) (.replicate (sizes.foldl max 0 + 1) 0)

theorem tally_eq {sizes : Array Nat} {k count : Nat} (h : (tally sizes).toList[k]? = some count) :
    sizes.toList.count k = count := by
  have step (l : List Nat) (table : Array Nat) :
      (l.foldl (·.modify · (· + 1)) table)[k]? = table[k]?.map (· + l.count k) := by
    induction l generalizing table with
    | nil => simp
    | cons size l ih => rw [List.foldl_cons, ih]; by_cases k < table.size <;> grind
  rw [Array.getElem?_toList, tally, ← Array.foldl_toList, step] at h
  grind

theorem load_succ (base depth : Nat) (sizes : List Nat) : load base (depth + 1) sizes =
    sizes.count 0 * base ^ (depth + 1) + load base depth ((sizes.filter (· ≠ 0)).map (· - 1)) := by
  induction sizes with
  | nil => simp [load]
  | cons size sizes ih => cases size <;> simp [load, Nat.add_mul] at ih ⊢ <;> omega

theorem isLight_sound {base room : Nat} {sizes counts : List Nat} (h : isLight base room sizes.length counts)
    (counted : ∀ k count, counts[k]? = some count → sizes.count k = count) :
    ∃ depth, load base depth sizes < room * base ^ depth := by
  have few {room} {sizes : List Nat} (h : sizes.length < room) : ∃ depth, load base depth sizes < room * base ^ depth :=
    ⟨0, by simpa [load, List.map_const'] using h⟩
  induction counts generalizing room sizes with
  | nil => exact few (of_decide_eq_true h)
  | cons count counts ih =>
    obtain rfl := counted 0 count rfl
    simp only [isLight, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq] at h
    obtain h | ⟨-, h⟩ := h
    · exact few h
    have shifted (l : List Nat) : ((l.filter (· ≠ 0)).map (· - 1)).length + l.count 0 = l.length ∧
        ∀ k, ((l.filter (· ≠ 0)).map (· - 1)).count k = l.count (k + 1) := by
      induction l with
      | nil => simp
      | cons size l ih => cases size <;> simp [List.count_cons] at ih ⊢ <;> simp [ih] <;> omega
    obtain ⟨depth, low⟩ := ih (sizes := (sizes.filter (· ≠ 0)).map (· - 1))
      (Nat.eq_sub_of_add_eq (shifted sizes).1 ▸ h) fun k count eq => ((shifted sizes).2 k).trans (counted _ _ eq)
    rw [Nat.mul_assoc, ← Nat.pow_succ', Nat.succ_eq_add_one, Nat.sub_mul] at low
    exact ⟨depth + 1, by rw [load_succ]; omega⟩

variable {base depth : Nat} {offer : List Nat}

/-- The sets after a round. -/
def remaining (offer : List Nat) (kept : Nat) (sets : List Nat) : List Nat :=
  (sets.filter fun m => offer.all fun v => v = kept || !m.testBit v).map (minus · (bit kept))

theorem sum_const {f : Nat → Nat} {c : Nat} (h : ∀ v ∈ offer, f v = c) : (offer.map f).sum = offer.length * c := by
  simp [List.map_congr_left h, List.map_const']

/-- A set's weight does not rise on average over Client's choices. -/
theorem average_one (nodup : offer.Nodup) (m : Nat) :
    (offer.map fun kept => load offer.length depth ((remaining offer kept [m]).map size)).sum ≤
      offer.length * offer.length ^ (depth - size m) := by
  by_cases touched : ∃ u ∈ offer, m.testBit u
  · obtain ⟨u, mem, has⟩ := touched
    have positive := List.length_pos_of_mem mem
    rw [((List.perm_cons_erase mem).map _).sum_nat, List.map_cons, List.sum_cons, sum_const (c := 0) fun v other => by
      have : ¬offer.all fun w => w = v || !m.testBit w := by have := nodup.mem_erase_iff.1 other; grind
      simp only [remaining, List.filter_cons, if_neg this]; rfl]
    have smaller : size (minus m (bit u)) = size m - 1 :=
      (count_size _).unique (((count_size m).erase has).2.congr (by simp [bits]))
    have := Nat.pow_le_pow_right positive (show depth - (size m - 1) ≤ depth - size m + 1 by omega)
    simp only [remaining, List.filter_cons]
    split <;> simp [load, smaller, ← Nat.pow_succ', this]
  · refine Nat.le_of_eq (sum_const fun v mem => ?_)
    have whole : minus m (bit v) = m := mask_ext.2 (by grind)
    have : offer.all fun w => w = v || !m.testBit w := by grind
    simp only [remaining, List.filter_cons, if_pos this]
    simp [load, whole]

theorem average (nodup : offer.Nodup) (sets : List Nat) :
    (offer.map fun kept => load offer.length depth ((remaining offer kept sets).map size)).sum ≤
      offer.length * load offer.length depth (sets.map size) := by
  induction sets with
  | nil => exact Nat.le_of_eq (sum_const fun _ _ => rfl)
  | cons m sets ih =>
    have add (f g : Nat → Nat) (l : List Nat) : (l.map fun v => f v + g v).sum = (l.map f).sum + (l.map g).sum := by
      induction l <;> grind
    have parts (kept) : load offer.length depth ((remaining offer kept (m :: sets)).map size) =
        load offer.length depth ((remaining offer kept [m]).map size) +
        load offer.length depth ((remaining offer kept sets).map size) := by
      rw [← List.singleton_append]
      simp only [remaining, load, List.filter_append, List.map_append, List.sum_append]
    simp only [parts, add]
    exact Nat.le_trans (Nat.add_le_add (average_one nodup m) ih) (by simp [load, Nat.mul_add])

theorem exists_lt_of_sum {f : Nat → Nat} {c : Nat} (low : (offer.map f).sum < offer.length * c) :
    ∃ v ∈ offer, f v < c := by
  induction offer with
  | nil => simp at low
  | cons v offer ih => simp [Nat.add_mul] at low ⊢; by_cases f v < c <;> grind

theorem Wins.potential {r : Rules} {g : State} {sets : List Nat} (purpose : r.purpose = .clientAvoids)
    (listed : ∀ S, g.sets S → ∃ m ∈ sets, Subset (bits m) S)
    (low : load (r.bias + 1) depth (sets.map size) < (r.bias + 1) ^ depth) : Wins r g := fun n => by
  have calm : r.purpose.forces = false := purpose ▸ rfl
  induction n generalizing g sets with
  | zero => exact fun _ _ _ => trivial
  | succ n ih =>
    refine fun s real good => .holding calm (good.undone calm fun done => ?_) fun going => ?_
    · obtain ⟨m, mem, empty⟩ := listed _ done
      obtain rfl : m = 0 := mask_ext.2 fun v => by simpa using empty v
      obtain ⟨before, after, rfl⟩ := List.append_of_mem mem
      simp [load, show size 0 = 0 by simp [size, addSize]] at low
      omega
    rw [State.Plays, if_neg (by simp [purpose, Purpose.isWaiter])]
    intro offer ⟨nodup, _, length⟩
    rw [if_pos (purpose ▸ rfl)] at length
    obtain ⟨kept, mem, low⟩ := exists_lt_of_sum (Nat.lt_of_le_of_lt (average (depth := depth) nodup sets)
      (Nat.mul_lt_mul_of_pos_left (length ▸ low) (by omega)))
    rw [length] at low
    refine ⟨kept, mem, ih (g := g.after offer kept) (fun S has => ?_) low _ (real.after ..) (good.after going.1 ..)⟩
    clear ih
    obtain ⟨m, mem, sub⟩ := listed _ has
    exact ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨mem, by grind [Subset]⟩), by grind [Subset]⟩

end Avoidcert.Offers
