"""Section 3.1 of Gledel and Oijid, "Avoidance games are PSPACE-Complete" (arXiv:2209.11698).

The clause edges are as that preprint has them; docs/sweeping.md finds the slip and repairs it.
Reads QDIMACS with the prefix forall 1, exists 2, forall 3, ... and prints a `p hs` hypergraph.
"""

import sys


def x(literal: int) -> str:
    return f"x{literal}" if literal > 0 else f"~x{-literal}"


def u(index: int) -> str:
    return f"u{index}"


def round_edges(i: int) -> list[list[str]]:
    odd, even, k = 2 * i - 1, 2 * i, 6 * i
    edges = [[x(odd), x(-odd), u(k - 1)]]  # B
    edges.append([x(even), x(-even), u(k + 1), u(k + 3)])  # A
    for sign in (1, -1):  # C
        edges.append([u(k - 4), u(k - 3), u(k - 1), x(sign * odd)])
        edges.append([u(k - 2), u(k - 1), u(k + 1), x(sign * even)])
        edges.append([u(k), u(k + 1), u(k + 3), x(sign * even)])
    return edges


def clause_edge(clause: list[int]) -> list[str]:
    edge = []
    for literal in clause:
        j = abs(literal)
        i = j
        edge += [x(literal), u(6 * i - 1 if j % 2 else 6 * i + 1)]
    return edge


def main() -> None:
    lines = [line.split() for line in sys.stdin]
    rounds = int(lines[0][2]) // 2
    clauses = [[int(word) for word in line[:-1]] for line in lines if line[0] not in "pae"]

    board = [u(index) for index in range(1, 6 * rounds + 1)]
    board += [x(sign * j) for j in range(1, 2 * rounds + 1) for sign in (1, -1)]
    edges = [edge for i in range(1, rounds + 1) for edge in round_edges(i)]
    edges += [clause_edge(clause) for clause in clauses]

    print("p hs", len(board), len(edges))
    for edge in edges:
        # A name that is not on the board, such as u(6n+1), is left out of its edge.
        print(*(number for number, name in enumerate(board, 1) if name in edge))


if __name__ == "__main__":
    main()
