"""What lies behind a digit, as shares of full ink: a cell of a page or of an app, and what a variant draws on it."""

from random import Random

import cv2
import numpy as np

from cells import CANVAS, CELL, MARGIN

MIDDLE = CANVAS // 2
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def nothing() -> np.ndarray:
    return np.zeros((CANVAS, CANVAS), np.float32)


def sides(ink: np.ndarray) -> list[np.ndarray]:
    """Views of the same pixels, each with another side of the cell at its top."""
    return [ink, ink[::-1], ink.T, ink.T[::-1]]


def ruled(random: Random) -> np.ndarray:
    """A cell between lines, which may be dashed, be missing, or stop short of the crossings."""
    between, ink = random.uniform, nothing()
    faint, has_gaps = between(0.05, 1), random.random() < 0.1
    short = MARGIN + random.randint(4, 12) if random.random() < 0.1 else 0
    # Dashes on the cell's very sides are no cage.
    period = random.randint(4, 9) if random.random() < 0.12 else 1
    along = np.arange(short, CANVAS - short)
    for view in sides(ink):
        if random.random() < 0.12:
            view[:MARGIN] = between(-0.3, 0.3)
        if random.random() < 0.05:
            continue
        is_thick = random.random() < 0.35
        width = random.randint(2, 5) if is_thick or has_gaps else random.randint(1, 2)
        start = MARGIN - width // 2 + random.randint(-1, 1)
        if is_thick:
            view[start : start + width] = between(faint, 1.2)
        else:
            view[start : start + width, along[(along + random.randrange(period)) % period < 0.55 * period]] = faint
    return ink


def tiled(random: Random) -> np.ndarray:
    """A tile with round corners, among others of its own shade or not."""
    gap, ground = random.randint(1, 4), random.uniform(0.05, 0.9) * random.choice([-1, 1])
    radius = min(random.choice([0, 3, 5, 8, 12, 24]), CELL // 2 - gap)
    tile = np.zeros((CELL, CELL), np.uint8)
    near, far = gap + radius, CELL - 1 - gap - radius
    corners = np.array([[near, near], [far, near], [far, far], [near, far]], np.int32)
    cv2.fillConvexPoly(tile, corners, 255)
    cv2.polylines(tile, [corners], True, 255, max(2 * radius, 1), cv2.LINE_AA)
    shades = np.array([random.choice([0, 0, random.uniform(-0.4, 0.4)]) for _ in range(9)], np.float32)
    shades[4] = 0
    tiles = ground + np.kron(shades.reshape(3, 3) - ground, tile / np.float32(255))
    return tiles[CELL - MARGIN : -CELL + MARGIN, CELL - MARGIN : -CELL + MARGIN].astype(np.float32)


def relief(random: Random) -> np.ndarray:
    """What makes every cell look like a button or a stone: a slope of light, a bevel, or a mottled face."""
    between, pick = random.uniform, random.random()
    if pick < 0.3:
        count = random.randint(4, 24)
        blotches = np.array([random.gauss(0, 1) for _ in range(count * count)], np.float32).reshape(count, count)
        return cv2.resize(blotches, (CANVAS, CANVAS), interpolation=cv2.INTER_CUBIC) * between(0.02, 0.09)
    face = np.zeros((CELL, CELL), np.float32)
    if pick < 0.75:
        stops = [between(-0.25, 0.25) for _ in range(random.randint(2, 4))]
        face += np.interp(np.linspace(0, len(stops) - 1, CELL), range(len(stops)), stops)[:, None]
    if pick > 0.55:
        width, light, shadow = random.randint(1, 5), between(-0.4, 0.1), between(0, 0.6)
        for view, shade in zip(sides(face), (light, shadow, light, shadow), strict=True):
            view[:width] = shade
    return np.pad(face, MARGIN, "wrap")


def highlight(ink: np.ndarray, random: Random) -> None:
    """Marks the cell as an app marks its cursor, or the digits like the one under it."""
    pick, shade = random.random(), random.uniform(-0.6, 0.7)
    if pick < 0.4:
        cv2.circle(ink, (MIDDLE, MIDDLE), random.randint(17, 23), shade, random.choice([-1, -1, 2]))
    elif pick < 0.75:
        inset = MARGIN + random.randint(1, 4)
        cv2.rectangle(ink, (inset, inset), (CANVAS - 1 - inset,) * 2, random.uniform(0.3, 1), random.randint(1, 4))
    elif pick < 0.9:
        ink[MARGIN + 1 : -MARGIN, MARGIN + 1 : -MARGIN] = shade
    else:
        corner = np.array([[0, 0], [1, 0], [0, 1]]) * random.randint(10, 24) + MARGIN + 1
        cv2.fillConvexPoly(ink, corner.astype(np.int32), shade / 2)


def cage(random: Random) -> np.ndarray:
    """The outline of a killer's cage, just inside some of the cell's sides. Most are dashed."""
    ink, inset, dash = nothing(), MARGIN + random.randint(3, 6), random.randint(2, 5)
    width, period = random.choice([1, 1, 2]), dash + random.randint(2, 4)
    closed = random.sample(range(4), random.choice([1, 2, 2, 3, 3, 4]))
    if len(closed) < 4 and random.random() < 0.3:
        width, period = 1, dash
    for side in closed:
        before, after = (2, 3) if side < 2 else (0, 1)
        along = np.arange(inset if before in closed else 0, CANVAS - inset if after in closed else CANVAS)
        sides(ink)[side][inset : inset + width, along[(along + random.randrange(period)) % period < dash]] = 1
    return ink


def line(random: Random) -> np.ndarray:
    """A line from the cell's middle to one or two of its neighbours, perhaps with a bulb or an arrow's head."""
    mask, width = np.zeros((CANVAS, CANVAS), np.uint8), random.choice([1, 2, 3, 5, 7, 9, 12, 15])
    steps = random.sample(STEPS, random.choice([1, 2, 2]))
    if random.random() < 0.3:
        steps = [steps[0], (-steps[0][0], -steps[0][1])]
    for x, y in steps:
        end = (MIDDLE + x * CELL, MIDDLE + y * CELL)
        has_head = len(steps) == 1 and width < 4 and random.random() < 0.5
        cv2.arrowedLine(mask, end, (MIDDLE, MIDDLE), 255, width, cv2.LINE_AA, tipLength=0.2 if has_head else 0.001)
    if len(steps) == 1 and random.random() < 0.5:
        radius = random.randint(15, 20)
        cv2.circle(mask, (MIDDLE, MIDDLE), radius, 255, -1, cv2.LINE_AA)
        if width < 4:
            cv2.circle(mask, (MIDDLE, MIDDLE), radius - width - 1, 0, -1, cv2.LINE_AA)
    return mask / np.float32(255)


def add_marks(ink: np.ndarray, random: Random) -> None:
    """Puts a dot, an X or a V on one or two of the cell's sides."""
    for x, y in random.sample([step for step in STEPS if 0 in step], random.choice([1, 1, 2])):
        centre, radius = (MIDDLE + x * CELL // 2, MIDDLE + y * CELL // 2), random.randint(4, 7)
        pick, shade = random.random(), random.uniform(0.7, 1.1)
        cv2.circle(ink, centre, radius, shade if pick < 0.35 else 0, -1)
        if pick < 0.7:
            cv2.circle(ink, centre, radius, shade, random.randint(1, 2))
        else:
            strokes = [[[-1, -1], [1, 1]], [[1, -1], [-1, 1]]] if pick < 0.85 else [[[-1, -1], [0, 1], [1, -1]]]
            cv2.polylines(
                ink, list((np.array(strokes) * (radius - 1, radius) + centre).astype(np.int32)), False, shade, 2
            )
