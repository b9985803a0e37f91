"""The HUD's colors and strokes. Whatever looks as it did in the last frame is stamped from a picture of it."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen, QPolygonF

from workbench.painting import CENTER, LEFT, RIGHT, fill, shared_color, smooth, width_of, write
from workbench.theme import ALARM, BODY, GOOD, INK

# Blue and orange, as on the flags, which color-blind eyes tell apart.
FRIEND, ENEMY, OWN, NEUTRAL = "#63b3ff", "#ff8a3d", "#ffffff", "#d9d6cc"
WARNING, BROKEN = "#ffd24d", "#ff5c4d"
TONES = {"good": GOOD, "bad": ALARM, "plain": INK}
PLATE, SHADOW = "#b00c0e11", "#b0000000"

Corners = tuple[tuple[float, float], ...]

_KEPT = 1_500_000  # square units of newer stamps, after which one that has not been used again is dropped


class Stamps:
    """Pictures of parts of the HUD, at one number of device pixels to its unit."""

    def __init__(self) -> None:
        self.scale, self._area = 1.0, 0.0
        self._recent: dict[Hashable, QImage] = {}
        self._older: dict[Hashable, QImage] = {}
        self.panels: dict[Hashable, Any] = {}  # for Sheet.panel

    def next_frame(self, scale: float) -> None:
        if scale != self.scale:
            self.scale, self._recent, self._older, self.panels = scale, {}, {}, {}
        elif self._area > _KEPT:
            self._recent, self._older, self._area = {}, self._recent, 0.0

    def picture(self, width: float, height: float, paint: Callable[..., object], facts: tuple[Hashable, ...]) -> QImage:
        key = paint, width, height, facts
        if (image := self._recent.get(key)) is None:
            if (image := self._older.pop(key, None)) is None:
                image = self._painted(width, height, paint, facts)
            self._recent[key] = image
            self._area += width * height
        return image

    def _painted(self, width: float, height: float, paint: Callable[..., object], facts: Iterable[Hashable]) -> QImage:
        sides = math.ceil(width * self.scale), math.ceil(height * self.scale)
        image = QImage(*sides, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self.scale)
        image.fill(0)
        with QPainter(image) as painter:
            smooth(painter)
            paint(Easel(painter, self), QRectF(0, 0, width, height), *facts)
        return image


class Easel:
    def __init__(self, painter: QPainter, stamps: Stamps) -> None:
        self.painter, self.stamps = painter, stamps

    def stamp(
        self, x: float, y: float, width: float, height: float, paint: Callable[..., object], *facts: Hashable
    ) -> None:
        """As `paint(easel, area, *facts)` fills the area whose top left is at x, y. It may go by nothing else."""
        self.show(x, y, self.stamps.picture(width, height, paint, facts))

    def show(self, x: float, y: float, image: QImage) -> None:
        scale = self.stamps.scale
        self.lay(QPointF(round(x * scale) / scale, round(y * scale) / scale), image)

    def lay(self, corner: QPointF, image: QImage) -> None:
        self.painter.drawImage(corner, image)

    def stamp_around(self, x: float, y: float, radius: float, paint: Callable[..., object], *facts: Hashable) -> None:
        self.stamp(x - radius, y - radius, 2 * radius, 2 * radius, paint, *facts)

    def say(
        self,
        x: float,
        y: float,
        text: str,
        color: str = INK,
        size: int = BODY,
        align: Qt.AlignmentFlag = CENTER,
        bold: bool = True,
        room: float = 800.0,
    ) -> None:
        """On a dark patch, so that it reads against sky and snow. `x` is where it is aligned, and `y` its middle."""
        if text:
            width, height = min(width_of(text, size, bold), room) + 0.7 * size, round(1.25 * size)
            left = x - (0.35 * size if align is LEFT else width - 0.35 * size if align is RIGHT else width / 2)
            self.stamp(left, y - height / 2, width, height, _paint_patch, text, color, size, bold)

    def symbol(self, x: float, y: float, corners: Corners, color: str, turn: float = 0.0, size: float = 1.0) -> None:
        """A shape whose corners lie within 6 units of its middle."""
        radius, facts = math.ceil(6 * size) + 1, (corners, color, round(turn / 10) % 36 * 10, size)
        self.show(x - radius, y - radius, self.stamps.picture(2 * radius, 2 * radius, _paint_symbol, facts))

    def pen(self, color: str, width: float, brush: str = "") -> None:
        self.painter.setPen(_pen(color, width))
        self.painter.setBrush(_brush(brush))

    def edged(self, color: str, width: float, draw: Callable[[], object]) -> None:
        for ink, breadth in (("#70000000", width + 1.6), (color, width)):
            self.pen(ink, breadth)
            draw()

    def arc(self, middle: QPointF, radius: float, start: float, span: float) -> None:
        """Degrees clockwise from the top."""
        self.painter.drawArc(square(middle, 2 * radius), round((90 - start) * 16), round(-span * 16))

    def shape(self, middle: QPointF, corners: Corners, color: str, turn: float = 0.0) -> None:
        sine, cosine = math.sin(math.radians(turn)), math.cos(math.radians(turn))
        self.pen(SHADOW, 1, color)
        self.painter.drawPolygon(
            QPolygonF([middle + QPointF(x * cosine - y * sine, x * sine + y * cosine) for x, y in corners])
        )

    def bar(self, area: QRectF, share: float, color: str) -> None:
        fill(self.painter, area.adjusted(-1, -1, 1, 1), SHADOW, 1.5)
        filled = QRectF(area.left(), area.top(), area.width() * min(max(share, 0), 1), area.height())
        self.painter.fillRect(filled, shared_color(color))


def square(middle: QPointF, side: float) -> QRectF:
    return centered(middle.x(), middle.y(), side, side)


def centered(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def _paint_patch(easel: Easel, area: QRectF, text: str, color: str, size: int, bold: bool) -> None:
    fill(easel.painter, area, "#b4080a0c", size / 3.5)
    write(easel.painter, area.adjusted(0.35 * size, 0, -0.35 * size, 0), text, color, size, CENTER, bold=bold)


def _paint_symbol(easel: Easel, area: QRectF, corners: Corners, color: str, turn: float, size: float) -> None:
    easel.shape(area.center(), tuple((x * size, y * size) for x, y in corners), color, turn)


@lru_cache(256)
def _pen(color: str, width: float) -> QPen:
    return QPen(shared_color(color), width, c=Qt.PenCapStyle.FlatCap) if width else QPen(Qt.PenStyle.NoPen)


@lru_cache(256)
def _brush(color: str) -> QBrush:
    return QBrush(shared_color(color)) if color else QBrush()
