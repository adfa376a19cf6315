import Avoidcert.Meaning.Sets
import Avoidcert.Meaning.Formulas
import Avoidcert.Meaning.Boards
import Avoidcert.Meaning.Games
import Avoidcert.Meaning.Offers
import Avoidcert.Meaning.Play
import Avoidcert.Meaning.Sim
import Avoidcert.Meaning.Constructions
import Avoidcert.Meaning.Statements
import Avoidcert.Meaning.Vocabulary
import Avoidcert.Meaning.Complexity
import Avoidcert.Meaning.Encodings
/-!
# What a statement means

The files of `Meaning/`, in the order above, hold every definition that a reader must agree with.
They import nothing else, follow `games.md` and `statements.md`, and lead to `Statement.Holds`.
The last three have the further words of `Theorems.lean`.
-/
