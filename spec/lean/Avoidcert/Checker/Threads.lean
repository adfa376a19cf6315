import Avoidcert.Checker.Parts
/-!
Checking parts side by side. The threads only strike off the parts that they verify. The rest are then checked in
order, so the verdict and its reason are those of one thread.
-/
namespace Avoidcert

/-- The place of a part that is true. -/
abbrev Paid (debts : Array Debt) := {i : Nat // ∀ d, debts[i]? = some d → d.statement.Holds}

def Given.without {p : Prop} (given : Given p) (paid : List (Paid given.debts.toArray)) : Given p :=
  let places := maskOf (paid.map (·.1))
  ⟨(given.debts.zipIdx.filter (!places.testBit ·.2)).map (·.1), given.bytes, fun left => given.settle fun d mem => by
    obtain ⟨i, here⟩ := List.mem_iff_getElem?.1 mem
    cases isPaid : places.testBit i
    · exact left d (List.mem_map.2 ⟨(d, i), List.mem_filter.2 ⟨List.mk_mem_zipIdx_iff_getElem?.2 here, by simp [isPaid]⟩, rfl⟩)
    · obtain ⟨place, _, rfl⟩ := List.mem_map.1 (of_decide_eq_true ((testBit_maskOf ..).symm.trans isPaid))
      exact place.2 d (by simpa using here)⟩

/-- One thread takes the parts that no other has, until one is rejected. -/
def takeParts (folder : Folder IO) (limits : Limits) (debts : Array Debt) (next : IO.Ref Nat) (isRejected : IO.Ref Bool) :
    IO (List (Paid debts)) := do
  let mut paid := []
  for _ in [:debts.size] do
    if ← isRejected.get then break
    let i ← next.modifyGet fun i => (i, i + 1)
    if h : i < debts.size then
      match ← checkDebt folder limits debts[i] with
      | .ok ⟨holds⟩ => paid := ⟨i, fun d here => (Array.getElem?_eq_some_iff.1 here).2 ▸ holds⟩ :: paid
      | .error (.limit _) => pure ()
      | .error (.rejected _) => isRejected.set true
    else break
  return paid

/-- Each thread has its share of the memory. Parts that need more get another round, with half as many threads. -/
def sideBySide (folder : Folder IO) (threads : Nat) (goal : Prop) (limits : Limits) (given : Given goal) : IO (Given goal) := do
  let debts := given.debts.toArray
  let count := min threads debts.size
  if _ : count < 2 then return given else
  let next ← IO.mkRef 0
  let isRejected ← IO.mkRef false
  let tasks ← (List.range count).mapM fun _ =>
    IO.asTask (takeParts folder { limits with memory := limits.memory / count } debts next isRejected) .dedicated
  let paid ← tasks.mapM fun task => do IO.ofExcept (← IO.wait task)
  let left := given.without paid.flatten
  if ← isRejected.get then return left else sideBySide folder (count / 2) goal limits left
termination_by threads
decreasing_by omega

end Avoidcert
