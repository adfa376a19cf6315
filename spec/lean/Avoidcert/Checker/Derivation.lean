import Avoidcert.Checker.Monad
import Avoidcert.Theory.Sets
/-! What zone and formula proofs share: a table of which lists hold a key, and nodes whose facts follow from earlier ones. -/
namespace Avoidcert

/-- The places of the lists that hold one key. Where masks are wide, a few places are kept as they are. -/
inductive Holders | few (places : List Nat) | many (mask : Nat)

/-- The most places that are kept as they are, among this many lists. -/
def Holders.most (lists : Nat) : Nat := if lists < 4096 then 0 else 8

def Holders.of (lists : Nat) (places : List Nat) : Holders :=
  if places.length ≤ most lists then .few places else .many (maskOf places)

def Holders.mask : Holders → Nat
  | .few places => maskOf places
  | .many mask => mask

def Holders.maskAt (table : Array Holders) (key : Nat) : Nat := (table[key]?.map mask).getD 0

/-- The holders of each key below `n`. -/
def incidence (n : Nat) (lists : List (List Nat)) : Array Holders :=
  (buckets n (lists.zipIdx.flatMap fun (e, i) => e.map (·, i))).map (.of lists.length)

/-- The memory of that table, for this many lists of this total length. -/
def incidenceBytes (n lists total : Nat) : Nat := 48 * n + 96 * total + min n (total / (Holders.most lists + 1)) * maskBytes lists

theorem testBit_incidence {n v i : Nat} {lists : List (List Nat)} :
    (Holders.maskAt (incidence n lists) v).testBit i ↔ v < n ∧ v ∈ lists[i]?.getD [] := by
  have same (places) : (Holders.of lists.length places).mask = maskOf places := by unfold Holders.of; split <;> rfl
  have (t : Array (List Nat)) : Holders.maskAt (t.map (.of lists.length)) v = maskOf (t[v]?.getD []) := by
    rw [Holders.maskAt, Array.getElem?_map]
    cases t[v]? with
    | none => rfl
    | some places => exact same places
  rw [incidence, this, testBit_maskOf, decide_eq_true_eq, mem_buckets]
  simp only [List.mem_flatMap, List.mem_map, Prod.exists, List.mk_mem_zipIdx_iff_getElem?]
  cases h : lists[i]? <;> grind

/-- For each node, the last later one that names it, or else the node itself. -/
@[specialize] def lastUses {ν : Type} (nodes : List ν) (children : ν → List Nat) : Array Nat :=
  nodes.foldl (init := #[]) fun uses node =>
    let number := uses.size
    ((children node).foldl (·.setIfInBounds · number) uses).push number

/-- The most facts that are needed at one time. -/
def mostAlive (lastUses : Array Nat) : Nat :=
  let endings := lastUses.foldl (·.modify · (· + 1)) (Array.replicate lastUses.size 0)
  (endings.foldl (fun (alive, most) ending => (alive + 1 - ending, max most (alive + 1))) (0, 0)).2

/-- Check the nodes of a proof in order, each given the facts of those before it, and return the last.
After its last use a fact is overwritten by the first one, which frees it. Every fact is true, wherever it stands. -/
@[specialize] def checkNodes {ν α : Type} (nodes : List ν) (children : ν → List Nat) (factBytes : Nat)
    (check : Array α → ν → Check α) : Check α := holding (48 * nodes.length) do
  let lastUses := lastUses nodes children
  afford ((mostAlive lastUses + 1) * factBytes) 0
  let done ← nodes.foldlM (init := #[]) fun done node => do
    let number := done.size
    let fact ← inside s!"node {number}" (check done node)
    let first := done[0]?.getD fact
    let release (done : Array α) (used : Nat) := if lastUses[used]? = some number then done.setIfInBounds used first else done
    let done := (children node).foldl release (done.push fact)
    return if number + 1 < lastUses.size then release done number else done
  fetch done (done.size - 1) "goal: the proof has no root"

end Avoidcert
