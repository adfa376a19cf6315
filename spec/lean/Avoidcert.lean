import Avoidcert.Checker.Parts
import Avoidcert.Theory.Examples
import Avoidcert.Theorems
