import Avoidcert.Meaning.Boards
import Avoidcert.Meaning.Complexity
/-!
How a word stands for a board. Every word does, since missing bits count as `false`.
Numbers are in unary, so that a short word cannot name a huge board.
-/
namespace Avoidcert

def leadingOnes (w : Word) : Nat := (w.takeWhile (· = true)).length

/-- `n` ones, a zero, `m` ones, a zero, and the incidence matrix: `m` rows of `n` bits, one row for each edge. -/
def Hypergraph.read (w : Word) : Hypergraph :=
  let n := leadingOnes w
  let m := leadingOnes (w.drop (n + 1))
  ⟨n, (List.range m).map fun j => (List.range n).filter fun v => w.getD (n + m + 2 + j * n + v) false⟩

/-- `n` ones, a zero, and the adjacency matrix, of which the part above the diagonal counts. -/
def Graph.read (w : Word) : Graph :=
  let n := leadingOnes w
  ⟨n, (complete n).edges.filter fun (a, b) => w.getD (n + 1 + a * n + b) false⟩

end Avoidcert
