"""A frame to pixels."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from OpenGL import GL
from PIL import Image

from renderer.buffers import BLOOM_SIDE, Buffers
from renderer.context import Context
from renderer.drawer import Drawer
from renderer.finish import BLUR_COMPRESSION, EDGE_COMPRESSION, Finish, grain_layout
from renderer.gpu import Target, release_inputs
from renderer.passes import Passes
from renderer.quality import QUALITIES, Quality
from renderer.sampling import SPREADING_COUNT, sample_at
from renderer.strips import PIECE_PIXELS, Strip, strips_of
from renderer.vehicles.grime import GRIME_TEXEL
from specs.errors import InputError
from timelines.frame import Frame

Size = tuple[int, int]
Shutter = Callable[[float], Frame]  # from -0.5, when the shutter opens, to 0.5, when it closes


class Renderer:
    """Draws any frame, in any order, into the context that it was handed."""

    piece_pixels = PIECE_PIXELS  # a larger picture is drawn in strips
    grime_texel = GRIME_TEXEL  # meters; set before the first picture, a coarser one is baked sooner

    def __init__(self, context: Context, drawers: Sequence[Drawer] | None = None) -> None:
        self.context = context
        context.activate()
        self._given, self._largest = drawers, int(GL.glGetIntegerv(GL.GL_MAX_TEXTURE_SIZE))
        self._finish = Finish()
        self._buffers: list[Buffers] = []

    def render(
        self,
        frame: Frame | Shutter,
        size: Size,
        quality: str = "good",
        *,
        samples: int | None = None,
        transparent: bool = False,
        as_drawn: bool = False,
    ) -> np.ndarray:
        """A picture as uint8 sRGB, top row first: (height, width, 3), or 4 with straight alpha when `transparent`.

        A `transparent` one leaves out the hangar or the map. `samples` overrides the quality's count.
        `as_drawn` is for video encoders: it always has four channels, and leaves a draft at its smaller size.
        """
        level = QUALITIES[quality]
        shutter = frame if callable(frame) else lambda _: frame
        self.context.activate()
        # Enlarging straight alpha would darken its edges.
        drawn = (size[0], size[1]) if transparent else level.drawn_size(size)
        middle = shutter(0.0)
        count = samples or max(level.samples, level.hangar_samples if middle.map is None else 1)
        strips = strips_of(drawn, self.piece_pixels)

        def expose(strip: Strip, height: int, count: int) -> Buffers:
            buffers = self._buffers_for((strip.width, height))
            layered = level.level > 0 and count == 1 and not transparent
            for index in range(count):
                sample = sample_at(index, count)
                moment = shutter(sample.shutter) if sample.shutter else middle
                self._passes.draw(moment, buffers, strip, level, sample, layered, transparent)
                if count > 1:
                    self._finish.add(buffers, index, EDGE_COMPRESSION if count < SPREADING_COUNT else BLUR_COMPRESSION)
            return buffers

        def develop(strip: Strip, bloom: Target | None = None) -> np.ndarray:
            return self._develop(middle, expose(strip, drawn[1], count), strip, level, count, transparent, bloom)

        if len(strips) == 1:
            pixels = develop(strips[0])
        else:  # glow reaches from strip to strip, so it is taken from a small picture of the whole
            width, height = (round(side * min(BLOOM_SIDE / min(drawn), 1)) for side in drawn)
            bloom = self._finish.bloom(expose(Strip(0, width, width), height, count), count)
            pixels = np.empty((drawn[1], drawn[0], 4), np.uint8)
            for strip in strips:
                strip.lay(develop(strip, bloom), pixels)
            self._buffers = []
            release_inputs()
        if drawn != tuple(size) and not as_drawn:
            pixels = np.array(Image.frombytes("RGBX", drawn, pixels).resize(size, Image.Resampling.BICUBIC))
        _paint_overlays(middle, pixels)
        return pixels if transparent or as_drawn else np.ascontiguousarray(pixels[..., :3])

    def refine(self, frame: Frame, size: Size, quality: str, sample: int = 0, as_exported: bool = False) -> np.ndarray:
        """Draw one sample for a window, and give the picture so far, as `render` does with `as_drawn`.

        Sample 0 starts a picture. Samples 1, 2 and so on, of the same frame, refine it, unless it is a draft.
        `as_exported` gives the sample the second pass over edges that a picture of one sample has.
        """
        level = QUALITIES[quality]
        self.context.activate()
        # A window alternates between two qualities, unless it shows a battle.
        buffers = self._buffers_for(level.drawn_size(size), others=int(not level.lean))
        whole = Strip(0, buffers.size[0], buffers.size[0])
        self._passes.draw(
            frame, buffers, whole, level, sample_at(sample, level.samples), as_exported, transparent=False
        )
        if level.level:
            self._finish.add(buffers, sample, EDGE_COMPRESSION)
        pixels = self._develop(frame, buffers, whole, level, sample + 1 if level.level else 1, transparent=False)
        _paint_overlays(frame, pixels)
        return pixels

    def forget_map(self) -> None:
        """Free what was made for maps and their effects."""
        self._passes.forget_map()
        self.context.activate()
        release_inputs()

    def forget_vehicles(self) -> None:
        """Free what was made for vehicles, of which a few besides the last frame's are otherwise kept."""
        self.context.activate()
        self._passes.vehicles.forget()
        release_inputs()

    @cached_property
    def _passes(self) -> Passes:
        return Passes(self._finish, self._given, self.grime_texel)

    def _buffers_for(self, size: Size, others: int = 0) -> Buffers:
        """Keeps those of `others` earlier sizes, and frees the rest before making any."""
        if max(size) > (limit := self._largest):
            raise InputError(f"{size[0]}x{size[1]} is too large: this OpenGL driver draws up to {limit} pixels a side")
        found = [buffers for buffers in self._buffers if buffers.size == size]
        self._buffers = [buffers for buffers in self._buffers if buffers.size != size][::-1][:others]
        if not found:
            release_inputs()
        self._buffers += found or [Buffers(size)]
        return self._buffers[-1]

    def _develop(
        self,
        frame: Frame,
        buffers: Buffers,
        strip: Strip,
        quality: Quality,
        samples: int,
        transparent: bool,
        bloom: Target | None = None,
    ) -> np.ndarray:
        values: dict[str, object] = {
            "crop": strip.crop,
            "vignette": self._passes.setting(frame).vignette,
            "noise_texture": self._passes.noise,
        }
        if quality.level:
            values["grain_layout"] = grain_layout(frame, (strip.whole, buffers.size[1]))
        if not quality.lean:
            values["bloom"] = (bloom or self._finish.bloom(buffers, samples)).color
        return self._finish.develop(buffers, samples, frame, quality, values, transparent)


def _paint_overlays(frame: Frame, pixels: np.ndarray) -> None:
    for overlay in frame.finish.overlays if frame.finish else ():
        overlay.paint(pixels)
