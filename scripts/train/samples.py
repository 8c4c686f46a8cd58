"""An endless, seeded supply of labelled cells: cut from the photos, or drawn."""

from pathlib import Path
from random import Random

import cv2
import numpy as np

import backdrops
import glyphs
from cells import (
    BLANK,
    CANVAS,
    CELL,
    MARGIN,
    NOTED,
    OTHER,
    SIDE,
    TURNED,
    VIEW,
    WRITTEN,
    Cell,
    Extras,
    normalised,
    without_shadow,
)

RAMP = np.linspace(-1, 1, CANVAS, dtype=np.float32)


class Samples:
    def __init__(self, newspaper: list[Cell], pencil: list[Cell], mnist: Path, seed: int) -> None:
        self.random, self.noise = Random(seed), np.random.default_rng(seed)
        self.newspaper, self.pencil = newspaper, pencil
        self.blanks = [cell.shades for cell in newspaper if cell.kind == BLANK]
        self.pencil_notes = [cell for cell in pencil if cell.kind == NOTED]
        self.pencil_digits = [cell for cell in pencil if WRITTEN < cell.kind <= TURNED]
        self.fonts = glyphs.load_fonts(glyphs.PRINT, "123456789" + glyphs.LETTERS)
        self.hands = glyphs.load_fonts(glyphs.HAND, "123456789")
        self.mnist = glyphs.load_mnist(mnist)
        self.grain = self.noise.normal(0, 1, (512, 512)).astype(np.float32)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def font(self, packages: list[list[dict]]) -> dict:
        return self.random.choice(self.random.choice(packages))

    def handwriting(self, digit: int) -> tuple[np.ndarray, float]:
        """A mask, and its height as a share of the cell."""
        between = self.random.uniform
        if self.chance(0.25):
            mask = (
                glyphs.penned(digit, self.random, self.noise)
                if self.chance(0.75)
                else self.font(self.hands)[str(digit)]
            )
            return mask, between(0.45, 0.92)
        return self.sized(self.random.choice(self.mnist[digit]), 0.35)

    def sized(self, mnist: np.ndarray, broad_share: float) -> tuple[np.ndarray, float]:
        """One of MNIST's digits as a mask, and its height as a share of the cell."""
        if self.chance(broad_share):
            mnist = glyphs.broadened(mnist, self.random)
        elif self.chance(0.3):
            return glyphs.trimmed(glyphs.thinned(glyphs.enlarged(mnist))), self.random.uniform(0.5, 0.88)
        mask = glyphs.trimmed(glyphs.enlarged(mnist))
        return mask, self.random.uniform(0.33, 0.58) * len(mask) / 40

    def ink(self, mask: np.ndarray, height: float, x: float = 0.5, y: float = 0.5, tilt: float = 0.0) -> np.ndarray:
        scale = height * CELL / len(mask)
        width = min(mask.shape[1] * scale * self.random.uniform(0.82, 1.15), CELL)
        mask = cv2.resize(mask, (max(round(width), 1), max(round(height * CELL), 1)), interpolation=cv2.INTER_AREA)
        middle = (mask.shape[1] / 2, mask.shape[0] / 2)
        move = cv2.getRotationMatrix2D(middle, self.random.gauss(0, tilt), 1)
        move[:, 2] += (MARGIN + x * CELL - middle[0], MARGIN + y * CELL - middle[1])
        return cv2.warpAffine(mask, move, (CANVAS, CANVAS)) * np.float32(1 / 255)

    def written(self, digit: int) -> np.ndarray:
        return self.ink(*self.handwriting(digit), self.random.gauss(0.5, 0.05), self.random.gauss(0.5, 0.05), 5)

    def typed_notes(self) -> np.ndarray:
        """Pencil marks as apps set them: each in its own place, in a row, or in the corners."""
        between, font = self.random.uniform, self.font(self.fonts)
        digits = sorted(self.random.sample(range(1, 10), self.random.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])))
        height, step, style = between(0.12, 0.27), between(0.24, 0.33), self.random.random()
        ink = backdrops.nothing()
        for place, digit in enumerate(digits if style < 0.55 else digits[: 6 if 0.75 <= style < 0.9 else 4]):
            if style < 0.55:
                x, y = 0.5 + step * ((digit - 1) % 3 - 1), 0.5 + step * ((digit - 1) // 3 - 1)
            elif style < 0.75:
                x, y = 0.5 + height * 0.75 * (place - (min(len(digits), 4) - 1) / 2), 0.5
            elif style < 0.9:
                x, y = 0.17 + step * 0.9 * (place % 3), 0.2 + height * 1.4 * (place // 3)
            else:
                x, y = 0.5 + step * (place % 2 * 2 - 1), 0.5 + step * (place // 2 * 2 - 1)
            ink += self.ink(font[str(digit)], height, x, y)
        return ink

    def written_notes(self, tallest: float = 0.44) -> np.ndarray:
        """Pencil marks by hand: one or several, along an edge, in the corners, or small in the middle."""
        between, gauss = self.random.uniform, self.random.gauss
        count, style = self.random.choice([1, 1, 2, 2, 2, 3, 3, 4]), self.random.random()
        height = between(0.17, min(tallest, 0.27 if count == 1 and style < 0.2 else 1 / count + 0.02))
        step = height * between(0.6, 0.85)
        edge, width = 0.07 + height / 2, step * (count - 1)
        if style < 0.2:
            left, y = 0.5 - width / 2, 0.5
        else:
            left = self.random.choice([edge, edge, 1 - edge - width, between(edge, 1 - edge - width)])
            y = edge if self.chance(0.75) else 1 - edge
        places = [(left + step * place, y) for place in range(count)]
        if style > 0.85:
            places = self.random.sample([(x, y) for x in (edge, 1 - edge) for y in (edge, 1 - edge)], count)
        ink = backdrops.nothing()
        for x, y in places:
            mask, _ = self.handwriting(self.random.randint(1, 9))
            ink += self.ink(mask, height * between(0.9, 1.1), gauss(x, 0.015), gauss(y, 0.02), 6)
        return np.minimum(ink * 1.3, 1)

    def rubbed_out(self) -> np.ndarray:
        marks = self.written_notes() if self.chance(0.7) else self.written(self.random.randint(1, 9))
        return cv2.GaussianBlur(marks, (0, 0), self.random.uniform(0.7, 2)) * self.random.uniform(0.03, 0.14)

    def backdrop(self, is_screen: bool) -> tuple[np.ndarray, Extras]:
        """An empty cell, as a share of full ink."""
        between, random = self.random.uniform, self.random
        ink = backdrops.tiled(random) if is_screen and self.chance(0.3) else backdrops.ruled(random)
        if is_screen and self.chance(0.2):
            ink += backdrops.relief(random)
        if self.chance(0.2 if is_screen else 0.03):
            backdrops.highlight(ink, random)
        extras = Extras(*(self.chance(share if is_screen else share / 3) for share in (0.2, 0.24, 0.08)))
        if extras.line:
            line = backdrops.line(random)
            ink += line * (between(0.15, 0.7 if line.mean() > 0.03 else 0.9) - ink * self.chance(0.5))
        if extras.cage:
            outline = backdrops.cage(random)
            if self.chance(0.45):
                font, height = self.font(self.fonts), between(0.14, 0.24)
                outline[: MARGIN + round(CELL * height) + 6, : MARGIN + round(CELL * height * 1.5) + 4] = 0
                for place, digit in enumerate(random.sample("123456789", random.randint(1, 2))):
                    outline += self.ink(font[digit], height, 0.15 + height * 0.75 * place, 0.08 + height / 2)
            ink += outline * between(0.4, 1)
        if extras.mark:
            backdrops.add_marks(ink, random)
        return ink, extras

    def typed(self, character: str, lowest: float) -> tuple[np.ndarray, float]:
        """Its ink, and its height as a share of the cell."""
        height, gauss = self.random.uniform(lowest, 0.8), self.random.gauss
        return self.ink(self.font(self.fonts)[character], height, gauss(0.5, 0.025), gauss(0.5, 0.04)), height

    def photographed(self, ink: np.ndarray, blur: float) -> np.ndarray:
        between = self.random.uniform
        if self.chance(0.25):
            behind = self.ink(
                self.font(self.fonts)[self.random.choice("23456789aemw")],
                between(0.3, 0.9),
                between(0, 1),
                between(0, 1),
            )
            ink += behind[:, ::-1] * between(0.02, 0.1)
        if self.chance(0.08):
            ends = [(self.random.randrange(CANVAS), edge) for edge in (0, CANVAS)]
            fold = cv2.line(np.zeros_like(ink), *ends, between(-0.25, 0.25), self.random.randint(1, 9))
            ink += cv2.blur(fold if self.chance(0.5) else fold.T, (3, 3))
        if self.chance(0.2):
            shake = self.random.randint(2, 6)
            ink = cv2.blur(ink, (shake, 1) if self.chance(0.5) else (1, shake))
        ink = cv2.GaussianBlur(ink, (0, 0), blur)
        top, left = self.random.randrange(512 - CANVAS), self.random.randrange(512 - CANVAS)
        grain = cv2.GaussianBlur(self.grain[top : top + CANVAS, left : left + CANVAS], (0, 0), between(0.4, 1.3))
        light = RAMP * between(-0.15, 0.15) + RAMP[:, None] * between(-0.15, 0.15)
        return 180 - (ink + light + grain * between(0, 0.09)) * between(30, 170)

    def on_screen(self) -> Cell:
        between, pick = self.random.uniform, self.random.random()
        ink, extras = self.backdrop(is_screen=True)
        if pick < 0.18:
            kind, figure = BLANK, backdrops.nothing()
        elif pick < 0.4:
            kind, figure = NOTED, self.typed_notes()
        elif pick < 0.44:
            kind, (figure, _) = OTHER, self.typed(self.random.choice(glyphs.LETTERS), 0.34)
        else:
            kind = self.random.randint(1, 9)
            figure, _ = self.typed(str(kind), 0.28)
        # The lines may be lighter than the cell while the digit is darker, or the other way round.
        if self.chance(0.15):
            ink = -ink
        behind = max(float(ink[30:42, 30:42].max()), 0)
        ink += np.minimum(figure, 1) * (behind + between(0.3, 1) - ink)
        if self.chance(0.25):
            coarse = self.random.randint(30, 60)
            ink = cv2.resize(cv2.resize(ink, (coarse, coarse), interpolation=cv2.INTER_AREA), (CANVAS, CANVAS))
        contrast = between(50, 220) * self.random.choice([-1, -1, 1])
        return Cell(128 + cv2.GaussianBlur(ink, (0, 0), between(0.2, 0.9)) * contrast, kind, extras)

    def on_paper(self) -> Cell:
        between, digit, pick = self.random.uniform, self.random.randint(1, 9), self.random.random()
        if pick < 0.07:
            kind, figure = BLANK, backdrops.nothing()
        elif pick < 0.25:
            kind, figure = NOTED, self.written_notes() if self.chance(0.85) else self.typed_notes()
        elif pick < 0.7:
            kind, figure = WRITTEN + digit, self.written(digit)
            if self.chance(0.12):
                figure = np.maximum(figure, self.written_notes(0.22) * between(0.3, 0.9))
        else:
            kind, character = (OTHER, self.random.choice(glyphs.LETTERS)) if pick > 0.975 else (digit, str(digit))
            (figure, height), (ink, extras) = self.typed(character, 0.32), self.backdrop(is_screen=False)
            blur = between(0.4, 1.2 if any(extras) else 5.2 * min(height, 0.55))
            return Cell(self.photographed(ink + figure * between(0.5, 1), blur), kind, extras)
        if self.chance(0.2):
            figure = figure + self.rubbed_out()
        if self.chance(0.5):
            return Cell(self.random.choice(self.blanks) * (1 - figure * between(0.3, 0.9)), kind)
        ink, extras = self.backdrop(is_screen=False)
        return Cell(self.photographed(ink + figure * between(0.4, 1), between(0.4, 1.1)), kind, extras)

    def from_photo(self) -> Cell:
        [cells] = self.random.choices(
            [self.newspaper, self.pencil, self.pencil_digits, self.pencil_notes], [14, 7, 7, 3]
        )
        cell = self.random.choice(cells)
        if cells is not self.newspaper and self.chance(0.3):
            return cell._replace(shades=cv2.GaussianBlur(cell.shades, (0, 0), self.random.uniform(0.5, 1.3)))
        return cell

    def one(self) -> Cell:
        is_photo = self.chance(0.31)
        canvas, kind, extras = (
            self.from_photo() if is_photo else self.on_screen() if self.chance(0.4) else self.on_paper()
        )
        if BLANK < kind <= TURNED and self.chance(0.13 if kind <= WRITTEN else 0.03):
            turns = self.random.randint(1, 3)
            # Upside down, the other digits are digits still.
            if turns != 2 or kind in (2, 3, 4, 5, 7, WRITTEN + 3, WRITTEN + 4, WRITTEN + 7):
                canvas, kind = np.ascontiguousarray(np.rot90(canvas, -turns)), TURNED + turns
        view = self.seen(canvas, VIEW, 1.4 if is_photo or kind == NOTED or any(extras) else 2.3)
        return Cell(without_shadow(view) if is_photo else view, kind, extras)

    def seen(
        self, canvas: np.ndarray, view: float, slip: float, centre: np.ndarray | float = (CANVAS - 1) / 2
    ) -> np.ndarray:
        """The cell, as a grid that was not found exactly would cut it out."""
        gauss, scale = self.random.gauss, CELL * view / SIDE
        shape = scale * np.array([[gauss(1, 0.06), gauss(0, 0.05)], [gauss(0, 0.04), gauss(1, 0.06)]])
        middle = np.array([gauss(0, slip), gauss(0, slip)]) + centre
        move = np.c_[shape, middle - shape.sum(1) * (SIDE - 1) / 2]
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(
            canvas.astype(np.float32), move, (SIDE, SIDE), flags=flags, borderMode=cv2.BORDER_REPLICATE
        )

    def batch(self, size: int) -> list[Cell]:
        cells = [self.one() for _ in range(size)]
        views = normalised(np.stack([cell.shades for cell in cells]))
        return [cell._replace(shades=view) for cell, view in zip(cells, views, strict=True)]
