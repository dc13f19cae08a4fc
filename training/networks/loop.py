"""The training loop: seeded, resumable, and the same on CPU and CUDA."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


@dataclass(frozen=True)
class Schedule:
    epochs: int = 8
    patience: int = 2
    learning_rate: float = 1e-3
    # The learning rate is multiplied by this after each epoch.
    decay: float = 1.0
    gradient_limit: float = float("inf")
    seed: int = 1


def batches_by_length[Example](
    examples: Sequence[Example],
    size: int,
    lengths: Callable[[Example], tuple[int, ...]],
    chance: random.Random,
) -> list[list[Example]]:
    """Examples of like length go together, so that little of a batch is padding."""
    ordered = sorted(chance.sample(examples, len(examples)), key=lengths)
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    chance.shuffle(batches)
    return batches


def fit(
    network: nn.Module,
    losses: Callable[[random.Random], Iterable[Tensor]],
    validate: Callable[[], float],
    schedule: Schedule,
    checkpoint: Path,
) -> None:
    """Leaves the network at its best epoch, where `validate` gave the most.

    `losses` yields one epoch's losses, a batch at a time. A run resumes from its checkpoint.
    """
    network.to(DEVICE)
    optimiser = torch.optim.Adam(network.parameters(), schedule.learning_rate, fused=True)
    scores: list[float] = []
    best = network.state_dict()
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        scores, best = saved["scores"], saved["best"]

    while len(scores) < schedule.epochs and not _stalled(scores, schedule.patience):
        started = time.monotonic()
        seed = schedule.seed * 1000 + len(scores)
        torch.manual_seed(seed)
        optimiser.param_groups[0]["lr"] = schedule.learning_rate * schedule.decay ** len(scores)
        network.train()
        for loss in losses(random.Random(seed)):
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(network.parameters(), schedule.gradient_limit)
            optimiser.step()
        network.eval()
        with torch.no_grad():
            scores.append(validate())
        if scores[-1] == max(scores):
            best = {name: value.clone() for name, value in network.state_dict().items()}
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
        partial = checkpoint.with_suffix(".partial")
        torch.save({**state, "scores": scores, "best": best}, partial)
        partial.replace(checkpoint)
        seconds = time.monotonic() - started
        print(f"epoch {len(scores)}: {scores[-1]:.4f} in {seconds:.0f} s", flush=True)

    network.load_state_dict(best)
    network.eval()


def _stalled(scores: list[float], patience: int) -> bool:
    return bool(scores) and len(scores) - 1 - scores.index(max(scores)) >= patience
