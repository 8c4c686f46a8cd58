"""Cells for the second network, cut out around their digit. Those that it gets wrong come up more often."""

from collections.abc import Callable

import cv2
import numpy as np

import backdrops
import glyphs
from cells import BLANK, CANVAS, CELL, PRINTED, VIEW, WRITTEN, Cell, normalised
from samples import Samples

# These must agree with src/scan/view.rs.
SPREADS, NARROWEST = 5.6, 0.55

# A digit is drawn in proportion to its recent loss, kept within these bounds.
LEAST_ODDS, MOST_ODDS = 0.004, 0.7
PENNED, PRINTED_SHARE, PENCIL_SHARE = 1000, 0.08, 0.08


class CloseUps:
    def __init__(self, samples: Samples) -> None:
        self.samples, self.random, self.noise = samples, samples.random, samples.noise
        self.print = [cell for cell in samples.newspaper + samples.pencil if BLANK < cell.kind <= WRITTEN]
        # The outlines are rough, so many a photo's cell has a line through its middle. A found grid's has not.
        self.blanks = [cell for cell in samples.blanks if np.ptp(cell[20:52, 20:52]) < 0.17 * cell.mean()]
        self.digits = []
        for digit in range(1, 10):
            masks = [*samples.mnist[digit], *(glyphs.penned(digit, self.random, self.noise) for _ in range(PENNED))]
            masks += [font[str(digit)] for fonts in samples.hands for font in fonts]
            self.digits += [(mask, digit, place < len(samples.mnist[digit])) for place, mask in enumerate(masks)]
        # The normalisation within the network needs batches of mixed digits.
        self.random.shuffle(self.digits)
        self.losses = np.zeros(len(self.digits))
        self.chosen = np.zeros(0, np.int64)
        self.waves = [cv2.GaussianBlur(self.noise.normal(0, 1, (256, 256)).astype(np.float32), (0, 0), 7) for _ in "xy"]
        self.pixels = np.meshgrid(*[np.arange(CANVAS, dtype=np.float32)] * 2)

    def wobbled(self, ink: np.ndarray) -> np.ndarray:
        top, left = (self.random.randrange(256 - CANVAS) for _ in "yx")
        reach = self.random.uniform(10, 28)
        across, down = (
            own + wave[top : top + CANVAS, left : left + CANVAS] * reach
            for own, wave in zip(self.pixels, self.waves, strict=True)
        )
        return cv2.remap(ink, across, down, cv2.INTER_LINEAR)

    def written(self, mask: np.ndarray, digit: int, is_mnist: bool) -> Cell:
        samples, between, gauss = self.samples, self.random.uniform, self.random.gauss
        mask, height = samples.sized(mask, 0.65) if is_mnist else (mask, between(0.45, 0.92))
        ink = samples.ink(mask, height, gauss(0.5, 0.04), gauss(0.5, 0.04), 3)
        if samples.chance(0.12):
            ink = self.wobbled(ink)
        if samples.chance(0.04):
            ink = backdrops.ruled(self.random) + ink * between(0.5, 1)
            return Cell(samples.photographed(ink, between(0.4, 1)), WRITTEN + digit)
        ink = cv2.GaussianBlur(np.minimum(ink * between(0.9, 1.2), 1), (0, 0), between(0.2, 0.8))
        paper = self.random.choice(samples.blanks if samples.chance(0.05) else self.blanks)
        return Cell(paper * (1 - ink * between(0.3, 0.95)), WRITTEN + digit)

    def printed(self) -> Cell:
        samples, between = self.samples, self.random.uniform
        if samples.chance(0.6):
            return self.random.choice(self.print)
        digit, height = self.random.randint(1, 9), between(0.34, 0.78)
        ink = backdrops.ruled(self.random) + samples.ink(samples.font(samples.fonts)[str(digit)], height) * between(
            0.5, 1
        )
        return Cell(samples.photographed(ink, between(0.4, 3.2 * min(height, 0.55))), PRINTED + digit)

    def close_up(self, canvas: np.ndarray) -> np.ndarray:
        """As `CloseUp` in src/scan/view.rs finds it."""
        canvas = canvas.astype(np.float32)
        side = round(CELL * VIEW * 0.6)
        start = (CANVAS - side) // 2
        middle = canvas[start : start + side, start : start + side]
        dark = np.median(middle[::3, ::3]) - middle
        ink = cv2.moments(np.maximum(dark - 0.4 * dark.max(), 0))
        mass = ink["m00"] + 1e-6
        centre = np.array([ink["m10"], ink["m01"]]) / mass + start
        width = np.clip(SPREADS * (max(ink["mu20"], ink["mu02"], 0) / mass) ** 0.5 / CELL, NARROWEST, VIEW)
        return self.samples.seen(canvas, float(width), 1, centre)

    def close_ups(self, cells: list[Cell]) -> list[Cell]:
        views = normalised(np.stack([self.close_up(cell.shades) for cell in cells]), -1)
        return [Cell(view, cell.kind) for cell, view in zip(cells, views, strict=True)]

    def survey(self, losses_of: Callable[[list[Cell]], np.ndarray], size: int) -> None:
        """Tries each digit once, which finds the hard ones at half the cost of training on them."""
        for start in range(0, len(self.digits), size):
            cells = [self.written(*digit) for digit in self.digits[start : start + size]]
            self.losses[start : start + size] = np.minimum(losses_of(self.close_ups(cells)), 2)

    def batch(self, size: int) -> list[Cell]:
        odds = np.minimum(self.losses, MOST_ODDS) + LEAST_ODDS
        drawn = round(size * (1 - PRINTED_SHARE - PENCIL_SHARE))
        self.chosen = np.searchsorted(odds.cumsum(), self.noise.uniform(0, odds.sum() - 1e-6, drawn))
        cells = [self.written(*self.digits[place]) for place in self.chosen]
        cells += self.random.choices(self.samples.pencil_digits, k=round(size * PENCIL_SHARE))
        return self.close_ups(cells + [self.printed() for _ in range(size - len(cells))])

    def learn(self, losses: np.ndarray) -> None:
        """Takes the loss of each cell of the last batch."""
        self.losses[self.chosen] = 0.7 * self.losses[self.chosen] + 0.3 * np.minimum(losses[: len(self.chosen)], 2)
