"""What a labelled cell is, and how the networks see one."""

from typing import NamedTuple

import cv2
import numpy as np

# These must agree with src/scan/view.rs and src/scan/network.rs.
SIDE, VIEW = 40, 1.15
REACH, SHADOW = 6, 0.86
BLANK, PRINTED, WRITTEN, TURNED, OTHER, NOTED, CLASSES = 0, 0, 9, 18, 22, 23, 24

CELL, MARGIN = 48, 12
CANVAS = CELL + 2 * MARGIN


class Extras(NamedTuple):
    """What a variant has drawn in a cell, besides any digit."""

    cage: bool = False
    line: bool = False
    mark: bool = False


OUTPUTS = CLASSES + len(Extras._fields)


class Cell(NamedTuple):
    shades: np.ndarray
    kind: int
    extras: Extras = Extras()


def without_shadow(view: np.ndarray) -> np.ndarray:
    """As `lift_shadow` in src/scan/view.rs."""
    light = cv2.morphologyEx(view, cv2.MORPH_CLOSE, np.ones((2 * REACH + 1,) * 2, np.uint8))
    middle = light[8:32, 8:32]
    return view * middle.max() / (light + 1) if middle.min() < SHADOW * middle.max() else view


def normalised(views: np.ndarray, sign: int | None = None) -> np.ndarray:
    """Paper becomes 0 and ink positive. Without a sign for the ink, the middle of each view shows it."""
    views = views - np.median(views.reshape(len(views), -1), 1)[:, None, None]
    middle = views[:, 8:32, 8:32]
    signs = sign or np.where((middle * middle * middle).sum((1, 2)) > 0, 1, -1)
    return (views * (signs / (np.sqrt((views * views).mean((1, 2))) + 3))[:, None, None]).astype(np.float32)
