import Avoidcert.Checker.Threads
import Avoidcert.Export
import Avoidcert.Theory.Bias
import Avoidcert.Theory.Deadlines
import Avoidcert.Theory.Examples
import Avoidcert.Theory.Hitting.Breaker
import Avoidcert.Theorems
