import Avoidcert.Checker
import Avoidcert.Examples
import Avoidcert.Lemmas
