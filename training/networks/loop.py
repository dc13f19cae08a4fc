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
    epochs: int
    # The share of each optimiser's learning rate that a step takes, by the step's number.
    pace: Callable[[int], float]
    patience: int = 2
    gradient_limit: float | None = None
    seed: int = 1


def in_rounds(steps: int) -> Callable[[int], float]:
    """A pace for rounds of so many steps, each at half the height of the one before.

    In a round it rises for a moment, holds, and falls to nothing over the last 70%.
    """
    warm_up = min(200, steps / 20)

    def pace(step: int) -> float:
        done, step = divmod(step, steps)
        return 0.5**done * min(1, (step + 1) / warm_up, (steps - step) / (0.7 * steps))

    return pace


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
    optimisers: Sequence[torch.optim.Optimizer],
    losses: Callable[[random.Random], Iterable[Tensor]],
    validate: Callable[[], float] | None,
    schedule: Schedule,
    checkpoint: Path | None,
) -> None:
    """Leaves the network at its best epoch, where `validate` gave the most, or else at its last.

    `losses` yields one epoch's losses, a batch at a time. A run resumes from its checkpoint.
    """
    network.to(DEVICE)
    step = 0
    scores: list[float] = []
    best = network.state_dict()
    if checkpoint and checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        network.load_state_dict(saved["network"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        step, scores, best = saved["step"], saved["scores"], saved["best"]

    while len(scores) < schedule.epochs and not _stalled(scores, schedule.patience):
        started = time.monotonic()
        seed = schedule.seed * 1000 + len(scores)
        torch.manual_seed(seed)
        network.train()
        for loss in losses(random.Random(seed)):
            network.zero_grad()
            torch.autograd.backward(loss)
            if schedule.gradient_limit:
                nn.utils.clip_grad_norm_(network.parameters(), schedule.gradient_limit)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * schedule.pace(step)
                optimiser.step()
            step += 1
        network.eval()
        with torch.no_grad():
            scores.append(validate() if validate else len(scores))
        if scores[-1] == max(scores):
            best = {name: value.clone() for name, value in network.state_dict().items()}
        if validate:
            seconds = time.monotonic() - started
            print(f"epoch {len(scores)}: {scores[-1]:.4f} in {seconds:.0f} s", flush=True)
        if not checkpoint:
            continue
        state = {
            "network": network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in optimisers],
        }
        partial = checkpoint.with_suffix(".partial")
        torch.save({**state, "step": step, "scores": scores, "best": best}, partial)
        partial.replace(checkpoint)

    network.load_state_dict(best)
    network.eval()


def _stalled(scores: list[float], patience: int) -> bool:
    return bool(scores) and len(scores) - 1 - scores.index(max(scores)) >= patience
