"""The minimap."""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from inspection.minimap import minimap
from maps.model import MapModel
from sim.battle import ticks
from sim.tables import ALIVE, WRECK
from skirmish.hud.easel import OWN, PLATE, Corners, Easel, square
from skirmish.hud.markers import DIAMOND, contested, paint_token
from skirmish.hud.sheet import Sheet
from workbench.icons import draw_icon
from workbench.painting import faded, fill, outline

SIDE, _LARGE = 184.0, 520.0
_PIXELS = 640
_REMEMBERED = 20.0  # seconds for which an enemy's last known place is shown
_ARROW = (0, -5), (3.6, 4), (0, 2), (-3.6, 4)
_VIEW_REACH = 445.0  # meters
_EDGE = 1.0
_HERTZ = 4  # at full speed a vehicle crosses four of its pixels in a second
_STEP = 3  # degrees by which the view turns on it


class Chart:
    """It may be made on any thread. The land is drawn on another, and the battle does not wait for that."""

    def __init__(self, land: MapModel) -> None:
        thread = ThreadPoolExecutor(1, "chart")
        self._land = thread.submit(_picture_of, land)
        thread.shutdown(wait=False)

    def paint(self, sheet: Sheet, touch: bool) -> None:
        readout, safe = sheet.readout, sheet.safe
        side, x, y = SIDE, safe.right() - SIDE / 2, safe.top() + SIDE / 2 if touch else safe.bottom() - SIDE / 2
        if readout.large_map:
            side, (x, y) = _LARGE, sheet.middle
        bearing, half = round(readout.bearing / _STEP) * _STEP % 360, round(math.atan(sheet.middle[0] / sheet.focal), 2)
        sheet.panel(self._paint_ground, _HERTZ, x, y, side, self._land.done(), bearing, half)
        sheet.panel(_paint_marks, _HERTZ, x, y, side, watched=readout.followed)

    def _paint_ground(self, sheet: Sheet, x: float, y: float, side: float, drawn: bool, *view: float) -> None:
        sheet.buttons["map"] = square(QPointF(x, y), side)
        land = sheet.stamps.picture(whole := side + 2 * _EDGE, whole, self._paint_land, (drawn,))
        land = land.convertToFormat(QImage.Format.Format_RGB32)  # without alpha it is copied, and not blended
        with QPainter(land) as painter:
            painter.setClipRect(QRectF(_EDGE, _EDGE, side, side))
            _paint_view(Easel(painter, sheet.stamps), sheet, side, *view)
        sheet.show(x - whole / 2, y - whole / 2, land)

    def _paint_land(self, easel: Easel, area: QRectF, drawn: bool) -> None:
        inner = area.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        side, mode = round(inner.width() * easel.stamps.scale), Qt.TransformationMode.SmoothTransformation
        fill(easel.painter, inner, PLATE, 0)
        if drawn:
            easel.painter.drawImage(inner, self._land.result().scaled(side, side, mode=mode))
        outline(easel.painter, area, "#c0101214", 2, 2)


def _picture_of(land: MapModel) -> QImage:
    pixels = (minimap(land, _PIXELS) * 0.72).astype("u1")  # darker, so that the marks stand out
    return QImage(pixels.data, _PIXELS, _PIXELS, QImage.Format.Format_RGB888).copy()


def _paint_view(easel: Easel, sheet: Sheet, side: float, bearing: float, half: float) -> None:
    """What the camera takes in."""
    scale, (east, north, _), middle = side / sheet.readout.battle.land.size, sheet.camera.position, _EDGE + side / 2
    (left, top, width, height), fan = _fan(bearing, half, scale * _VIEW_REACH)
    easel.stamp(middle + left + east * scale, middle + top - north * scale, width, height, _paint_fan, fan)


@lru_cache(256)
def _fan(bearing: float, half: float, reach: float) -> tuple[tuple[float, float, float, float], Corners]:
    """Its bounds, from the eye, and its corners within those."""
    turns = [math.radians(bearing) + half * step / 3 for step in range(-3, 4)]
    xs, ys = [0.0, *(reach * math.sin(turn) for turn in turns)], [0.0, *(-reach * math.cos(turn) for turn in turns)]
    left, top = min(xs), min(ys)
    return (left, top, max(xs) - left, max(ys) - top), tuple((x - left, y - top) for x, y in zip(xs, ys, strict=True))


def _paint_fan(easel: Easel, area: QRectF, corners: Corners) -> None:
    easel.pen("", 0, "#30ffffff")
    easel.painter.drawConvexPolygon(QPolygonF([QPointF(*corner) for corner in corners]))


def _paint_marks(sheet: Sheet, x: float, y: float, side: float) -> None:
    readout, view = sheet.readout, sheet.readout.view
    scale, grown, tick = side / readout.battle.land.size, 1.5 if side > SIDE else 1.0, view.match.tick
    for number, token in contested(view):
        paint_token(sheet, x + token.x * scale, y - token.y * scale, token, number, 7 * grown)
    for row in reversed(range(len(view.bodies))):
        if not (body := view.bodies[row]).status:
            continue
        place, age = (x + body.x * scale, y - body.y * scale), (tick - body.seen_at) / ticks(1)
        color = OWN if row == readout.followed else sheet.color_of(body.side)
        if body.status == WRECK:
            sheet.stamp_around(*place, 8, _paint_wreck, color, grown)
        elif body.status == ALIVE and not age:
            friend, size = body.side == readout.side, grown * (1.3 if row == readout.followed else 1.0)
            sheet.symbol(*place, _ARROW if friend else DIAMOND, color, body.heading * friend, size)
        elif age < _REMEMBERED:
            sheet.stamp_around(*place, 6, _paint_trace, faded(color, 1 - 0.7 * round(age) / _REMEMBERED), grown)


def _paint_wreck(easel: Easel, area: QRectF, color: str, grown: float) -> None:
    draw_icon(easel.painter, area, "x", faded(color, 0.7), round(9 * grown))


def _paint_trace(easel: Easel, area: QRectF, color: str, grown: float) -> None:
    easel.pen(color, 1.2)
    easel.painter.drawEllipse(area.center(), 3 * grown, 3 * grown)
