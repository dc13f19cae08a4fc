"""Standard particle swarm optimisation (Bratton and Kennedy, 2007), in the unit cube."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Point = NDArray[np.float64]

CONSTRICTION = 0.72984
PULL = 2.05


def maximise(
    fitness: Callable[[Point], float], dimensions: int, particles: int, iterations: int
) -> Point:
    """Each particle follows the best of its two neighbours on a ring.

    One that leaves the cube is held at its wall, since a small swarm cannot spare it.
    """
    chance = np.random.default_rng(0)
    positions = chance.random((particles, dimensions))
    velocities = (chance.random(positions.shape) - positions) / 2
    bests, scores = positions.copy(), np.full(particles, -np.inf)
    rings = (np.arange(particles)[:, None] + [-1, 0, 1]) % particles
    for _ in range(iterations):
        found = np.array([fitness(position) for position in positions])
        bests[found > scores] = positions[found > scores]
        scores = np.maximum(scores, found)
        leaders = bests[rings[np.arange(particles), scores[rings].argmax(axis=1)]]
        own, social = PULL * chance.random((2, *positions.shape))
        pulled = own * (bests - positions) + social * (leaders - positions)
        velocities = CONSTRICTION * (velocities + pulled)
        positions = (positions + velocities).clip(0, 1)
    best: Point = bests[scores.argmax()]
    return best
