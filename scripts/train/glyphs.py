"""Digits and letters as masks of ink: from fonts, from MNIST, and from pen strokes."""

import subprocess
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

# Debian's packages. Those that benches/scan.js draws with are kept out, as a test.
PRINT = """dejavu-core dejavu-extra liberation2 freefont-ttf urw-base35 roboto-unhinted open-sans inter
crosextra-carlito firacode quicksand comfortaa oxygen cabin linuxlibertine sil-charis league-spartan
clear-sans jetbrains-mono play roboto-slab go adf-gillius adf-universalis oldstandard sil-andika
vollkorn""".split()
HAND = "dkg-handwriting breip humor-sans sjfonts rufscript kristi bwht tlwg-purisa-ttf".split()
NOT_DIGITS = ("Keyboard", "D050000L", "Z003", "Initials", "Symbols", "Math", "Hairline")
LETTERS = "ACDEFHKMNPRUVWXYaehkmnrstuw"

# Ways to write each digit that are common in Europe and rare in MNIST: strokes of points, x then y.
STROKES = {
    1: ["15 60 69", "14 50 59", "23 50 59|29 89", "50 59", "06 60 59"],
    2: ["12 40 72 55 19 89", "22 50 72 56 19 17 48 89", "11 60 73 19 98"],
    3: ["11 50 72 44 76 59 18", "10 80 44 76 59 18"],
    4: ["40 16 86|63 69", "20 15 85|70 69", "60 16 96|60 69", "50 16 86|64 59"],
    5: ["80 30 24 54 77 49 18", "30 24 64 77 49 18|30 90"],
    6: ["70 32 17 49 77 55 16", "50 24 28 59 76 45 28"],
    7: ["10 80 39|25 85", "12 10 80 49|35 85", "10 80 39", "11 40 80 59|25 95"],
    8: ["71 40 22 55 77 49 17 44 71", "60 22 66 49 17 80"],
    9: ["71 40 12 34 72 70 76 59 18", "71 40 13 45 72 69", "71 30 13 44 71 77 49 27"],
}


def trimmed(mask: np.ndarray) -> np.ndarray:
    x, y, width, height = cv2.boundingRect((mask > 40).astype(np.uint8))
    return mask[y : y + height, x : x + width]


def thinned(mask: np.ndarray) -> np.ndarray:
    """A large digit has strokes no thicker than a small one."""
    for side in (3, 2):
        thin = cv2.erode(mask, np.ones((side, side), np.uint8))
        if (thin > 128).sum() > 0.5 * (mask > 128).sum():
            return thin
    return mask


def broadened(mask: np.ndarray, random: Random) -> np.ndarray:
    """As a felt pen writes: even the faint edge of a stroke is full ink, which then runs and closes small gaps."""
    inked = np.where(mask > random.randint(20, 70), 255, 0).astype(np.uint8)
    return cv2.GaussianBlur(inked, (0, 0), random.uniform(0.5, 1.1))


def enlarged(mask: np.ndarray) -> np.ndarray:
    return cv2.resize(mask, (56, 56), interpolation=cv2.INTER_CUBIC)


def load_fonts(packages: list[str], characters: str) -> list[list[dict]]:
    """For each package, each of its fonts as masks by character."""

    def masks(file: str) -> dict:
        font, drawn = ImageFont.truetype(file, 64), {}
        for character in characters:
            picture = Image.new("L", (160, 160))
            ImageDraw.Draw(picture).text((40, 30), character, 255, font)
            drawn[character] = trimmed(np.array(picture))
        return drawn

    def files(package: str) -> list[str]:
        listed = subprocess.check_output(["dpkg", "-L", f"fonts-{package}"], text=True).split("\n")
        usable = [f for f in sorted(listed) if f.endswith((".ttf", ".otf")) and not any(w in f for w in NOT_DIGITS)]
        # Boards are seldom set in italics.
        return [f for f in usable if "Ital" not in f and "Obli" not in f] + usable[::4]

    loaded = [[masks(file) for file in files(package)] for package in packages]
    return [[font for font in fonts if all(mask.size for mask in font.values())] for fonts in loaded]


def load_mnist(folder: Path) -> dict[int, np.ndarray]:
    """The training set, by digit."""
    pictures = np.fromfile(folder / "train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
    labels = np.fromfile(folder / "train-labels-idx1-ubyte", np.uint8, offset=8)
    return {digit: pictures[labels == digit] for digit in range(1, 10)}


def penned(digit: int, random: Random, noise: np.random.Generator) -> np.ndarray:
    mask, thickness = np.zeros((96, 96), np.uint8), random.randint(2, 6)
    width, slant = random.uniform(4, 7), random.uniform(-0.1, 0.35)
    for stroke in random.choice(STROKES[digit]).split("|"):
        points = np.array([[int(point[0]), int(point[1])] for point in stroke.split()], np.float32)
        points += noise.normal(0, 0.45, points.shape)
        # Cutting corners rounds the digits that are written in curves.
        for _ in range(0 if digit in (1, 4, 7) else 2):
            cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
            points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
        x, y = points.T
        places = np.stack([48 + (x - 4.5) * width - slant * (y - 4.5) * 7, 48 + (y - 4.5) * 7], 1)
        cv2.polylines(mask, [places.astype(np.int32)], False, 255, thickness, cv2.LINE_AA)
    return trimmed(mask)
