"""What one frame's HUD is painted on and from. It is laid out as if 720 pixels high."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from skirmish.hud.easel import ENEMY, FRIEND, NEUTRAL, Easel, Stamps
from skirmish.readout import Readout
from timelines.frame import Camera

Result = TypeVar("Result")

_FADES = 0.5  # seconds


class _Timed(Protocol):
    @property
    def time(self) -> float: ...


Timed = TypeVar("Timed", bound=_Timed)


_Laid = tuple[QPointF, QImage, float]  # with the time at which it has faded away


class _Panel(NamedTuple):
    key: object
    laid: list[_Laid]
    buttons: dict[str, QRectF]
    result: Any


class Sheet(Easel):
    def __init__(
        self,
        painter: QPainter,
        stamps: Stamps,
        whole: QRectF,
        safe: QRectF,
        camera: Camera,
        readout: Readout,
        control_for: Callable[[str], str],  # nothing, under fingers
    ) -> None:
        super().__init__(painter, stamps)
        self.whole, self.safe, self.camera, self.readout, self.control_for = whole, safe, camera, readout, control_for
        self._bounds = safe.getRect()
        self.middle = whole.width() / 2, whole.height() / 2
        self.focal = self.middle[1] / math.tan(math.radians(camera.fov / 2))  # units to the meter, one meter away
        self.buttons: dict[str, QRectF] = {}  # where a finger does each action
        (ax, ay, az), (ux, uy, uz) = camera.forward, camera.up
        self._axes = *camera.position, ay * uz - az * uy, az * ux - ax * uz, ax * uy - ay * ux, ux, uy, uz, ax, ay, az
        self._laid: list[_Laid] | None = None  # while a panel is painted
        self._until = math.inf

    def panel(self, paint: Callable[..., Result], hertz: float, *arguments: object, watched: object = None) -> Result:
        """Call `paint(sheet, *arguments)` so often, and at once when those or what is `watched` change.

        In the frames between, its stamps are laid down again as they were. So it may paint in no other way.
        """
        key = int((self.readout.time - self.readout.countdown) * hertz), arguments, watched, self._bounds
        if (panel := self.stamps.panels.get(paint)) is None or panel.key != key:
            others, self._laid, self.buttons = self.buttons, [], {}
            result = paint(self, *arguments)
            self.stamps.panels[paint] = panel = _Panel(key, self._laid, self.buttons, result)
            self._laid, self.buttons = None, others
        self._draw(panel.laid)
        self.buttons |= panel.buttons
        return panel.result

    def recent(self, happenings: Iterable[Timed], seconds: float) -> Iterator[Timed]:
        """Those that are not older. What is stamped for each fades as its time runs out."""
        for each in happenings:
            if (until := each.time + seconds) > self.readout.time:
                self._until = until
                yield each
        self._until = math.inf

    def lay(self, corner: QPointF, image: QImage) -> None:
        if self._laid is not None:
            self._laid.append((corner, image, self._until))
        elif self._until < math.inf:
            self._draw([(corner, image, self._until)])
        else:
            self.painter.drawImage(corner, image)

    def _draw(self, laid: list[_Laid]) -> None:
        painter, time = self.painter, self.readout.time
        for corner, image, until in laid:
            if until - time >= _FADES:
                painter.drawImage(corner, image)
            elif until > time:
                painter.setOpacity((until - time) / _FADES)
                painter.drawImage(corner, image)
                painter.setOpacity(1)

    def place_of(self, point: Iterable[float]) -> tuple[float, float, float]:
        """x, y and the depth in meters, which is negative behind the camera."""
        (x, y, z), (east, north, height, rx, ry, rz, ux, uy, uz, ax, ay, az) = point, self._axes
        x, y, z = x - east, y - north, z - height
        depth = x * ax + y * ay + z * az
        scale, (left, top) = self.focal / (depth if depth > 1e-6 else 1e-6), self.middle
        return left + (x * rx + y * ry + z * rz) * scale, top - (x * ux + y * uy + z * uz) * scale, depth

    def color_of(self, side: int) -> str:
        return NEUTRAL if side < 0 else FRIEND if side == self.readout.side else ENEMY
