"""Muon (Jordan et al., 2024): momentum, with each matrix's update made orthogonal.

PyTorch's own computes in bfloat16, which is four times slower on a CPU that lacks it.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.95
WEIGHT_DECAY = 0.05
# The size of a typical Adam update, so that the two take like learning rates.
UPDATE_SIZE = 0.2


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings every singular value near 1, by five Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / matrix.square().sum().sqrt().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=3.4445)
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Sequence[Tensor], learning_rate: float) -> None:
        super().__init__([{"params": matrices}], {"lr": learning_rate})

    def step(self, closure: None = None) -> None:  # type: ignore[override]
        [group] = self.param_groups
        for matrix in group["params"]:
            if matrix.grad is None:
                continue
            velocity = self.state[matrix].setdefault("velocity", torch.zeros_like(matrix))
            velocity.lerp_(matrix.grad, 1 - MOMENTUM)
            update = orthogonalised(matrix.grad.lerp(velocity, MOMENTUM))
            size = UPDATE_SIZE * max(matrix.shape) ** 0.5
            matrix.data.mul_(1 - group["lr"] * WEIGHT_DECAY).sub_(update, alpha=group["lr"] * size)
