"""The minimap."""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPolygonF

from inspection.minimap import minimap
from maps.model import MapModel
from sim.battle import ticks
from sim.tables import ALIVE, WRECK
from skirmish.hud.easel import OWN, PLATE, Easel, centered, square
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
        sheet.panel(self._paint_ground, 0, x, y, side, self._land.done())
        _paint_view(sheet, x, y, side)
        sheet.panel(_paint_marks, _HERTZ, x, y, side, watched=readout.followed)

    def _paint_ground(self, sheet: Sheet, x: float, y: float, side: float, drawn: bool) -> None:
        sheet.buttons["map"] = square(QPointF(x, y), side)
        sheet.stamp_around(x, y, side / 2 + _EDGE, self._paint_land, drawn)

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


def _paint_view(sheet: Sheet, x: float, y: float, side: float) -> None:
    """What the camera takes in."""
    painter, scale, (east, north, _) = sheet.painter, side / sheet.readout.battle.land.size, sheet.camera.position
    painter.save()
    painter.setClipRect(centered(x, y, side, side))
    painter.translate(x + east * scale, y - north * scale)
    painter.rotate(sheet.readout.bearing)
    sheet.pen("", 0, "#30ffffff")
    painter.drawConvexPolygon(_fan(round(math.atan(sheet.middle[0] / sheet.focal), 2), scale * _VIEW_REACH))
    painter.restore()


@lru_cache(16)
def _fan(half: float, reach: float) -> QPolygonF:
    turns = [half * step / 3 for step in range(-3, 4)]
    return QPolygonF([QPointF(), *(QPointF(reach * math.sin(turn), -reach * math.cos(turn)) for turn in turns)])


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
