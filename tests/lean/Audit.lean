import Lean
/-! `.ci/export` puts the imports of every exported file before this one. -/
open Lean

def home (env : Environment) (name : Name) : Name :=
  env.header.moduleNames[(env.getModuleIdxFor? name).get!.toNat]!

/-- Through the file's own definitions, the term uses only those of `Meaning/` and Lean's own. -/
partial def checkScope (file : Name) (term : Expr) : MetaM Unit := do
  for used in term.getUsedConstants do
    let source := home (← getEnv) used
    if source = file then checkScope file (← getConstInfo used).value!
    else unless (`Avoidcert.Meaning).isPrefixOf source || (`Init).isPrefixOf source do
      throwError "the statement of {file} uses {used}, from {source}"

run_meta do
  let modules := (← getEnv).header.moduleNames
  for module in modules do
    if (`Avoidcert.Papers).isPrefixOf module then throwError "{module} is imported"
  let files := modules.filter (`Results).isPrefixOf
  for file in files do
    let outcome := file ++ `outcome
    checkScope file (← getConstInfo outcome).type
    let extra := (← collectAxioms outcome).filter (· ∉ [``propext, ``Classical.choice, ``Quot.sound])
    unless extra = #[outcome ++ `_native.native_decide.ax_1_1] do throwError "{outcome} needs {extra}"
  IO.println s!"{files.size} theorems"
