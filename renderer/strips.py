"""A picture too large to draw in one piece, as upright strips that overlap.

Each has the picture's whole height, by which shaders judge its scale, and holds all that water mirrors in it.
"""

import math
from typing import NamedTuple

import numpy as np

PIECE_PIXELS = 3840 * 2160  # about 1 GB of buffers
_STRIP_SHARE = 0.85  # of that for a strip, since the whole picture is held beside it
_MARGIN = 0.085  # of the height: how far occlusion and blur look sideways, but for their faintest taps
_ALIGNED = 8  # pixels, so that half-size passes and their patterns agree between strips


class Strip(NamedTuple):
    left: int
    width: int
    whole: int  # the picture's width
    own: int = 0  # the first column of the picture that it supplies
    blend: int = 0  # columns from there over which it takes over from the strip before

    @property
    def crop(self) -> tuple[float, float]:
        """Its width and its left edge, as shares of the picture's width."""
        return self.width / self.whole, self.left / self.whole

    def lay(self, pixels: np.ndarray, picture: np.ndarray) -> None:
        new, old = pixels[:, self.own - self.left :], picture[:, self.own : self.left + self.width]
        share = ((np.arange(self.blend, dtype=np.float32) + 0.5) / max(self.blend, 1))[:, None]
        old[:, : self.blend] = np.rint(old[:, : self.blend] * (1 - share) + new[:, : self.blend] * share)
        old[:, self.blend :] = new[:, self.blend : old.shape[1]]


def strips_of(size: tuple[int, int], most_pixels: int) -> list[Strip]:
    """From left to right, all of one width."""
    whole, height = size
    if whole * height <= most_pixels:
        return [Strip(0, whole, whole)]
    widest = int(_STRIP_SHARE * most_pixels) // height
    margin = min(round(_MARGIN * height), widest // 4)
    count = math.ceil((whole - 2 * margin) / (widest - 2 * margin))
    step = math.ceil((whole - 2 * margin) / count / _ALIGNED) * _ALIGNED
    width, blend = step + 2 * margin, margin // 2
    later = [
        Strip(left, width, whole, left + margin - blend // 2, blend) for left in range(step, whole - 2 * margin, step)
    ]
    return [Strip(0, width, whole), *later]
