import Avoidcert.Checker.Parts
import Avoidcert.Export
import Avoidcert.Theory.Examples
import Avoidcert.Theorems
