"""Brute force on the user's own objects, sharing no code with avoidcert."""

from functools import cache
from itertools import combinations


def completes(held, sets):
    return any(members <= held for members in map(frozenset, sets))


def winner(vertices, sets, rules, first, held=((), ())):
    """`held` has the vertices of the player with the sets, and then the other's."""
    owner, other = rules.split("-")
    if_completed, if_not = (owner, other) if owner == "maker" else (other, owner)
    board = frozenset(vertices)

    @cache
    def value(owners, others, mover):
        if completes(owners, sets):
            return if_completed
        free = board - owners - others
        if mover == owner:
            results = [value(owners | {it}, others, other) for it in free]
        else:
            results = [value(owners, others | {it}, owner) for it in free]
        return if_not if not results else mover if mover in results else results[0]

    return value(*map(frozenset, held), first)


def domination_winner(graph, first):
    sets = [{vertex, *graph[vertex]} for vertex in graph]
    found = winner(graph, sets, "maker-breaker", "maker" if first == "staller" else "breaker")
    return "staller" if found == "maker" else "dominator"


def triangles(graph):
    """Each edge is a frozenset."""
    sides = ([*map(frozenset, combinations(three, 2))] for three in combinations(graph, 3))
    return [edges for edges in sides if all(graph.has_edge(*edge) for edge in edges)]


def is_true(prefix, clauses, chosen=frozenset()):
    if not prefix:
        return all(chosen.intersection(clause) for clause in clauses)
    (quantifier, variable), *rest = prefix
    results = (is_true(rest, clauses, chosen | {it}) for it in (variable, -variable))
    return all(results) if quantifier == "a" else any(results)


def play_out(game, dice):
    """Makes random moves to the end, and gives what each player then holds."""
    while not game.is_over:
        game.play(dice.choice(game.legal_moves))
    held = {}
    for turn in game.history:
        held.setdefault(turn.player, []).append(turn.move)
    return held
