"""Where the player looks, where the gun points, and what comes at them."""

import math
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QRadialGradient

from inspection.verdicts import CHANCE_STOPS
from sim.tables import Loader
from skirmish.eye import fov_of
from skirmish.hud.easel import BROKEN, ENEMY, OWN, TONES, WARNING, Easel
from skirmish.hud.sheet import Sheet
from workbench.icons import draw_icon
from workbench.painting import LEFT, RIGHT, faded, fill, width_of, write
from workbench.text import tr
from workbench.theme import GLANCING, INK, QUIET_INK, SMALL

_RING = 62.0
_LOADER = 235, 70  # degrees at which its arc starts, and that it spans
_LOADER_AREA, _LOADER_WORDS = (20, 80), 60  # the second is the room that its figures take, left of it
_COLORS = (BROKEN, *(color for _, color in CHANCE_STOPS[1:]))  # the Gallery's, whose darkest would not show
_ON_YELLOW = "#17130a"
_BLOW_SECONDS, _VERDICT_SECONDS = 4.0, 3.0
_BLOW_RING, _BLOW_STEP = 130.0, 5  # units from the middle, and degrees
_FIGURES_HERTZ = 6
_STAMPED_WITHIN = 40  # units of radius; a wider circle is quicker to draw than its picture


def paint_sight(sheet: Sheet) -> None:
    (x, y), power = sheet.middle, sheet.readout.power
    sheet.stamp(-2, -2, 2 * x + 4, 2 * y + 4, _paint_eyepiece, fov_of(power))
    sheet.say(x - _RING - 12, y + 17, f"\N{MULTIPLICATION SIGN}{power}", INK, align=RIGHT)


def _paint_eyepiece(easel: Easel, area: QRectF, fov: float) -> None:
    """A dark surround, and a scale in mils."""
    middle, reach = area.center(), area.height() * 0.86
    shade = QRadialGradient(middle, reach)
    for at, alpha in ((0.6, 0), (0.85, 150), (1.0, 235)):
        shade.setColorAt(at, QColor(0, 0, 0, alpha))
    easel.painter.fillRect(area, shade)
    mil = area.height() / math.radians(fov) / 1000
    step = mil * next(mils for mils in (2, 4, 8, 16, 32, 64) if mils * mil > 30)
    lines = [QLineF(side * 100, 0, side * reach, 0) for side in (-1, 1)] + [QLineF(0, 135, 0, reach)]
    lines += [QLineF(n * step, 0, n * step, -9 if n % 2 == 0 else -5) for n in range(-9, 10) if abs(n * step) > 100]
    easel.pen("#b0000000", 1.3)
    easel.painter.drawLines([line.translated(middle) for line in lines])


def paint_reticle(sheet: Sheet) -> None:
    sheet.stamp_around(*sheet.middle, 12, _paint_chevron)
    _paint_loader(sheet)


def paint_gun_mark(sheet: Sheet) -> None:
    if not (mark := sheet.readout.mark):
        return
    x, y, depth = sheet.place_of(mark.point)
    if depth <= 0:
        return
    color, words = OWN, ""
    if mark.chance is not None:
        glances = mark.ricochet and mark.chance == 0
        color = GLANCING if glances else _COLORS[round(mark.chance * (len(_COLORS) - 1))]
        words = tr("Ricochet") if glances else f"{mark.chance:.0%}"
    radius = round(2 * min(max(mark.spread / depth * sheet.focal, 7), 220)) / 2
    ready, meters = sheet.panel(
        _gun_figures, _FIGURES_HERTZ, watched=bytes(sheet.readout.view.rounds[sheet.readout.seat])
    )
    look = radius, color, ready, bool(words)
    if radius < _STAMPED_WITHIN:
        sheet.stamp_around(x, y, math.ceil(radius) + 2, _paint_spread, *look)
    else:
        _paint_spread(sheet, QRectF(x, y, 0, 0), *look)
    # The figures are the gun's, so they go with it. At the crosshair they stand clear of the target.
    clear, loader = 12 + max(_RING - math.dist((x, y), sheet.middle), min(radius, _RING)), sheet.middle[0] - _RING
    x, align = (min(x - clear, loader - _LOADER_WORDS), RIGHT) if x < loader else (x + clear, LEFT)
    sheet.say(x, y + 23, meters, INK, SMALL + 1, align, bold=False)
    sheet.say(x, y + 4, words, color, 15, align)


def _gun_figures(sheet: Sheet) -> tuple[bool, str]:
    """Whether it is ready, and the range, which could not be read if it changed with every frame."""
    readout, (_, loader) = sheet.readout, _gun_of(sheet)
    ready = loader.loaded and not loader.wait and readout.vitals.can_fire
    return bool(ready), tr("{meters:.0f} m").format(meters=readout.mark.distance) if readout.mark else ""


def _gun_of(sheet: Sheet) -> tuple[int, Loader]:
    """The chosen shell's weapon, as a row of the battle's, and its loader."""
    readout, design = sheet.readout, sheet.readout.body.design
    number = readout.battle.outfits[design].weapons[readout.shell]
    return readout.battle.designs[design].first_weapon + number, readout.view.loaders[readout.seat][number]


def _paint_chevron(easel: Easel, area: QRectF) -> None:
    chevron = [area.center() + QPointF(x, y) for x, y in ((-7, 9), (0, 2), (7, 9))]
    easel.edged(OWN, 1.6, lambda: easel.painter.drawPolyline(chevron))


def _paint_spread(easel: Easel, area: QRectF, radius: float, color: str, ready: bool, on_an_enemy: bool) -> None:
    for start in range(14, 360, 90):
        easel.edged(faded(color, 0.95 if ready else 0.5), 1.4, partial(easel.arc, area.center(), radius, start, 62))
    easel.pen("#c0000000", 1, color)
    easel.painter.drawEllipse(area.center(), *[3.6 if on_an_enemy else 2.0] * 2)


def _paint_loader(sheet: Sheet) -> None:
    """An arc left of the middle that fills as the gun is loaded, and one pip for each round of a magazine."""
    (x, y), (number, loader) = sheet.middle, _gun_of(sheet)
    weapon, vitals = sheet.readout.battle.weapons[number], sheet.readout.vitals
    loaded, wait = loader.loaded, loader.wait * (1 if loader.loaded else vitals.reload_time)
    share = loaded / weapon.magazine if loaded else 1 - loader.wait / weapon.reload if loader.wait else 0.0
    pips = weapon.magazine if loaded and weapon.magazine <= 12 else 1
    left, top, color = x - _RING - 4, y - _LOADER_AREA[1] / 2, faded(OWN, 0.85) if loaded else ENEMY
    sheet.stamp(left, top, *_LOADER_AREA, _paint_loader_arc, "#50000000", 5, 1, 1)
    if pips > 1:
        sheet.stamp(left, top, *_LOADER_AREA, _paint_loader_arc, color, 3, pips, round(share * pips))
    elif share > 0:  # the foot of the full one, which is much quicker than painting an arc
        full, scale = sheet.stamps.picture(*_LOADER_AREA, _paint_loader_arc, (color, 3, 1, 1)), sheet.stamps.scale
        cut = round((y - top - _RING * math.cos(math.radians(_LOADER[0] + _LOADER[1] * share))) * scale) * (share < 1)
        sheet.show(left, (round(top * scale) + cut) / scale, full.copy(0, cut, full.width(), full.height() - cut))
    words, color = (f"{wait:.1f}", ENEMY) if wait > 0.05 and (not loaded or weapon.interval > 0.9) else ("", INK)
    if not vitals.can_fire:
        words, color = tr("Gun out"), BROKEN
    elif not loaded and not wait:
        words, color = tr("Empty"), BROKEN
    elif not words and weapon.magazine > 1:
        words = str(loaded)
    sheet.say(x - _RING - 12, y - 11, words, color, 15, RIGHT)


def _paint_loader_arc(easel: Easel, area: QRectF, color: str, width: float, pips: int, filled: int) -> None:
    middle, (start, span) = QPointF(_RING + 4, area.center().y()), _LOADER
    easel.pen(color, width)
    for pip in range(filled):
        easel.arc(middle, _RING, start + span * pip / pips, span / pips - 2 * (pips > 1))


def paint_blows(sheet: Sheet) -> None:
    """Each points the way from which a hit came."""
    for blow in sheet.recent(sheet.readout.blows, _BLOW_SECONDS):
        turn, (x, y) = round((blow.bearing - sheet.readout.bearing) / _BLOW_STEP) * _BLOW_STEP % 360, sheet.middle
        sheet.stamp_around(*_on_the_ring(x, y, turn), 33, _paint_blow, turn, BROKEN if blow.damage else QUIET_INK)


def _on_the_ring(x: float, y: float, turn: float) -> tuple[float, float]:
    return x + _BLOW_RING * math.sin(math.radians(turn)), y - _BLOW_RING * math.cos(math.radians(turn))


def _paint_blow(easel: Easel, area: QRectF, turn: int, color: str) -> None:
    middle, ink = QPointF(*_on_the_ring(area.center().x(), area.center().y(), turn + 180)), faded(color, 0.9)
    easel.pen(ink, 7)
    easel.arc(middle, 126, turn - 13, 26)
    easel.shape(middle, ((-8, -132), (0, -144), (8, -132)), ink, turn)


def paint_alerts(sheet: Sheet) -> None:
    readout, (x, y) = sheet.readout, sheet.middle
    if readout.spotted:
        width = width_of(word := tr("Spotted"), 15, True) + 52
        sheet.stamp(x - width / 2, sheet.safe.top() + 92 + 36 * bool(readout.hint), width, 30, _paint_warning, word)
    # Under the crosshair, since the target's name is over it.
    for verdict in sheet.recent([readout.verdict] if readout.verdict else [], _VERDICT_SECONDS):
        sheet.say(x, y + 78, verdict.title, TONES[verdict.tone], 19, room=520)
        sheet.say(x, y + 99, verdict.detail, INK, SMALL + 1, bold=False, room=620)


def _paint_warning(easel: Easel, area: QRectF, word: str) -> None:
    fill(easel.painter, area, WARNING, 15)
    draw_icon(easel.painter, QRectF(10, 0, 26, 30), "eye-fill", _ON_YELLOW, 22)
    write(easel.painter, area.adjusted(40, 0, 0, 0), word, _ON_YELLOW, 15, bold=True)
