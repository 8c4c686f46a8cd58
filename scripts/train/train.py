"""Trains the network that reads any cell, or the one for handwriting. docs/scan.md says how to run it."""

import argparse
import subprocess
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

import photos
from cells import CLASSES, TURNED, WRITTEN, Cell
from close_ups import CloseUps
from network import network, quantised, restore
from samples import Samples

SEED, BATCH = 1, 64
ROOT = Path(__file__).parents[2]
WEIGHTS = "src/scan/weights"
# Training goes on from the weights of this release, which its own scripts/train made from nothing.
START = "17b520c"
# Steps, and the highest learning rate.
PLANS = {"cells": (40_000, 3e-3), "handwriting": (30_000, 1e-3)}


def as_input(views: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(views)[:, None].contiguous(memory_format=torch.channels_last)


def views_of(cells: list[Cell]) -> torch.Tensor:
    return as_input(np.stack([cell.shades for cell in cells]))


def released(name: str, views: torch.Tensor) -> nn.Sequential:
    model = network().to(memory_format=torch.channels_last)
    restore(model, subprocess.check_output(["git", "show", f"{START}:{WEIGHTS}/{name}.bin"], cwd=ROOT), views)
    return model


@torch.no_grad()
def odds_of_hand(views: np.ndarray) -> np.ndarray:
    """For each cell of a photo, how likely a digit in it is to be written by hand, by the released network."""
    cells = as_input(views)
    digits = released("cells", cells)(cells)[:, 1 : TURNED + 1].softmax(1)
    return digits[:, WRITTEN:].sum(1).numpy()


def losses_of(model: nn.Sequential, cells: list[Cell]) -> torch.Tensor:
    scores = model(views_of(cells))
    kinds = torch.tensor([cell.kind for cell in cells])
    extras = torch.tensor([cell.extras for cell in cells]).float()
    of_extras = nn.functional.binary_cross_entropy_with_logits(scores[:, CLASSES:], extras, reduction="none")
    return nn.functional.cross_entropy(scores[:, :CLASSES], kinds, reduction="none") + of_extras.sum(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=PLANS)
    parser.add_argument("photos", type=Path)
    parser.add_argument("mnist", type=Path)
    options = parser.parse_args()
    steps, rate = PLANS[options.network]

    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    samples = Samples(*photos.load(options.photos, odds_of_hand), options.mnist, SEED)
    supply = CloseUps(samples) if options.network == "handwriting" else samples
    model = released(options.network, views_of(supply.batch(512)))
    # The first layer only finds edges, and leaving it as it is saves time.
    model[:2].requires_grad_(False)
    if isinstance(supply, CloseUps):
        with torch.no_grad():
            supply.survey(lambda cells: losses_of(model, cells).numpy(), 2 * BATCH)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    losses = []
    for step in range(1, steps + 1):
        each = losses_of(model, supply.batch(BATCH))
        if isinstance(supply, CloseUps):
            supply.learn(each.detach().numpy())
        loss = each.mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"step {step}: loss {np.mean(losses[-500:]):.4f}", flush=True)
            (ROOT / WEIGHTS / f"{options.network}.bin").write_bytes(quantised(model))


if __name__ == "__main__":
    main()
