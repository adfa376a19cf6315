import Avoidcert.Checker.Threads
import Avoidcert.Export
import Avoidcert.Theory.Examples
import Avoidcert.Theorems
