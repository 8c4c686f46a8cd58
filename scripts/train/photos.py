"""Labelled cells, cut from the photos that are not held out."""

import json
import zlib
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from cells import BLANK, CANVAS, CELL, MARGIN, NOTED, PRINTED, SIDE, VIEW, WRITTEN, Cell, normalised, without_shadow

# The data set's outlines of these belong to the picture before it was turned upright.
MISPLACED = {f"image{number}.jpg" for number in (1031, 1036, 1038, 1039, 1040, 1043, 1083)}


def is_held_out(label: dict) -> bool:
    """By puzzle, since many photos show the same one. benches/scan.js has the same rule."""
    return zlib.crc32(label.get("givens", label["board"]).encode()) % 5 == 0


def canvases(folder: Path, label: dict) -> list[np.ndarray]:
    """Each of a photo's 81 cells, with a margin."""
    side = 9 * CELL
    square = np.array([[0, 0], [side, 0], [side, side], [0, side]], np.float32) + MARGIN
    colours = cv2.imread(str(folder / label["file"]))
    if colours is None:
        raise FileNotFoundError(label["file"])
    grey = colours @ np.array([1, 5, 2], np.float32) / 8
    warp = cv2.getPerspectiveTransform(np.array(label["corners"], np.float32), 2 * square)
    flat = cv2.warpPerspective(grey, warp, (2 * (side + 2 * MARGIN),) * 2, borderMode=cv2.BORDER_REPLICATE)
    flat = cv2.resize(flat, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    starts = range(0, side, CELL)
    return [flat[top : top + CANVAS, left : left + CANVAS].copy() for top in starts for left in starts]


def whole_views(photo: list[np.ndarray]) -> np.ndarray:
    edge = round((CANVAS - CELL * VIEW) / 2)
    return normalised(
        np.stack([without_shadow(cv2.resize(own[edge:-edge, edge:-edge], (SIDE, SIDE))) for own in photo])
    )


def load(folder: Path, odds_of_hand: Callable[[np.ndarray], np.ndarray]) -> tuple[list[Cell], list[Cell]]:
    """The cells of the newspaper photos, and those of the photos that were filled in with a pencil.

    The labels of the latter do not say which digits are printed, so a network judges that from all photos of a puzzle.
    """
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    usable = [own for own in labels if "corners" in own and not is_held_out(own)]
    photos = [(own, canvases(folder, own)) for own in usable if Path(own["file"]).name not in MISPLACED]
    votes = defaultdict(list)
    for label, photo in photos:
        if label["file"].startswith("pencil"):
            votes[label["board"]].append(odds_of_hand(whole_views(photo)))

    newspaper: list[Cell] = []
    pencil: list[Cell] = []
    for label, photo in photos:
        board, is_pencil = label["board"], label["file"].startswith("pencil")
        by_hand = np.mean(votes[board], 0) > 0.4 if is_pencil else [own == "." for own in label.get("givens", board)]
        for place, (digit, canvas) in enumerate(zip(board, photo, strict=True)):
            if digit == ".":
                kind = NOTED if place in label.get("noted", []) else BLANK
            else:
                kind = int(digit) + (WRITTEN if by_hand[place] else PRINTED)
            (pencil if is_pencil else newspaper).append(Cell(canvas, kind))
    return newspaper, pencil
