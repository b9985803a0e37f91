"""The player's own vehicle: its health, parts and crew, and the shells and kits that it carries."""

import math
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QPointF, QRectF

from geometry.model import Model
from sim.battle import Outfit, ticks
from sim.damage import TRACKS
from sim.tables import CONSUMABLES, PARTS
from skirmish.hud.easel import BROKEN, FRIEND, PLATE, WARNING, Easel, centered, square
from skirmish.hud.sheet import Sheet
from skirmish.wording import shell_kind
from specs.battle_rules import battle_rules
from specs.rules import rules
from workbench.icons import draw_icon
from workbench.painting import CENTER, LEFT, RIGHT, fill, outline, width_of, write
from workbench.text import sentence, tr
from workbench.theme import ACCENT, DISABLED_INK, FAINT_INK, INK, QUIET_INK, SMALL

PANEL = 236.0, 92.0
SLOT = 52.0
_STEP, _KITS_APART = SLOT + 4, 12.0
_KIT_ICONS = ("wrench", "first-aid-kit", "fire")
_WHOLE = "#c8ccd2"
_PLAN_STEP = 4  # degrees
_crews = WeakKeyDictionary[Model, list[str]]()


class _ShellSlot(NamedTuple):
    left: int
    chosen: bool
    loaded: bool


class _KitSlot(NamedTuple):
    wait: int  # seconds
    needed: bool


def paint_condition(sheet: Sheet, corner: QPointF) -> float:
    """`corner` is its bottom left. Gives the top of all that it has painted."""
    readout, x, y = sheet.readout, corner.x(), corner.y() - PANEL[1]
    body, vitals, health = readout.body, readout.vitals, tuple(readout.vitals.health)
    model, full = readout.battle.outfits[body.design].model, readout.battle.designs[body.design].hit_points
    crew = _crew_of(model)
    sheet.stamp(x, y, *PANEL, _paint_panel, model.spec.name, round(body.hit_points), full, len(crew), vitals.crew_out)

    faults = [(tr("On fire"), BROKEN, 0.0)] if body.burning else []
    if vitals.flooded:
        faults.append((tr("Flooding"), BROKEN, vitals.flooded / battle_rules().driving.flooding))
    faults += [
        (
            sentence(tr(part.replace("-", " "))),
            WARNING if left else BROKEN,
            vitals.repairs[number] / rules().repair.seconds,
        )
        for number, (part, left) in enumerate(zip(PARTS, health, strict=True))
        if left < 1
    ]
    faults += [(sentence(name), BROKEN, 0.0) for bit, name in enumerate(crew) if vitals.crew_out >> bit & 1]
    left, top = x, y - 24 * bool(faults)
    for text, color, mended in faults:
        if left + (width := width_of(text, SMALL, True) + 14) > x + PANEL[0]:
            left, top = x, top - 23
        sheet.stamp(left, top, width, 20, _paint_fault, text, color, round(width * min(mended, 1)))
        left += width + 3
    return top


def paint_motion(sheet: Sheet, corner: QPointF) -> None:
    """Its speed and how it is turned, on the panel that has this bottom left."""
    readout, x, y = sheet.readout, corner.x(), corner.y() - PANEL[1]
    body, health = readout.body, tuple(readout.vitals.health)
    sheet.stamp(x + PANEL[0] - 82, y + 29, 70, 18, _paint_speed, round(3.6 * math.hypot(body.vx, body.vy)))
    _, _, _, heading, _, _, turret, *_ = readout.poses[readout.seat].tolist()
    hull = heading - readout.bearing
    turn, aim = (round(angle / _PLAN_STEP) * _PLAN_STEP % 360 for angle in (hull, hull + turret))
    # From above, with the way that the player looks at the top.
    x, y, ring = x + 46, y + PANEL[1] / 2, math.radians(turn)
    sheet.stamp_around(x, y, 35, _paint_hull, turn, health, body.burning)
    sheet.stamp_around(x + 3 * math.sin(ring), y - 3 * math.cos(ring), 38, _paint_turret, aim, health)


def _crew_of(model: Model) -> list[str]:
    if model not in _crews:
        _crews[model] = [layer.name for layer in model.layers if layer.kind == "crew"]
    return _crews[model]


def _paint_panel(easel: Easel, area: QRectF, name: str, hit_points: int, full: float, crew: int, out: int) -> None:
    painter, line, share = easel.painter, QRectF(94, 8, PANEL[0] - 106, 18), hit_points / full
    fill(painter, area, PLATE)
    write(painter, line, name, QUIET_INK, SMALL, bold=True)
    line.translate(0, 19)
    write(painter, line, str(hit_points), INK if share > 0.3 else BROKEN, 20, bold=True)
    easel.bar(QRectF(line.left(), line.bottom() + 5, line.width(), 5), share, FRIEND if share > 0.3 else BROKEN)
    for number in range(crew):
        place = QPointF(line.left() + 7 + number * min(18, line.width() / crew), area.bottom() - 18)
        draw_icon(painter, square(place, 16), *(("x", BROKEN) if out >> number & 1 else ("user-fill", _WHOLE)), 15)


def _paint_speed(easel: Easel, area: QRectF, speed: int) -> None:
    write(easel.painter, area, tr("{speed:.0f} km/h").format(speed=speed), QUIET_INK, SMALL + 1, RIGHT)


def _paint_fault(easel: Easel, area: QRectF, text: str, color: str, mended: int) -> None:
    fill(easel.painter, area, PLATE, 4)
    fill(easel.painter, QRectF(0, area.bottom() - 3, mended, 3), color, 1)
    write(easel.painter, area, text, color, SMALL, CENTER, bold=True)


def _ink(health: tuple[float, ...], *parts: str, whole: str = _WHOLE) -> str:
    left = min(health[PARTS.index(part)] for part in parts)
    return whole if left == 1 else WARNING if left else BROKEN


def _paint_hull(easel: Easel, area: QRectF, turn: int, health: tuple[float, ...], burning: bool) -> None:
    painter = easel.painter
    painter.translate(area.center())
    painter.rotate(turn)
    for track, x in zip(TRACKS, (-15, 15), strict=True):
        fill(painter, centered(x, 0, 7, 56), _ink(health, track, whole="#7c828b"), 2.5)
    easel.shape(QPointF(), ((-10, -21), (-5, -27), (5, -27), (10, -21), (10, 26), (-10, 26)), "#5b616a")
    engine = BROKEN if burning else _ink(health, "engine", "transmission", "fuel", whole="#41464e")
    fill(painter, centered(0, 18, 14, 10), engine, 2)


def _paint_turret(easel: Easel, area: QRectF, turn: int, health: tuple[float, ...]) -> None:
    painter = easel.painter
    painter.translate(area.center())
    painter.rotate(turn)
    fill(painter, QRectF(-1.6, -37, 3.2, 30), _ink(health, "gun", "autoloader"), 1)
    fill(painter, centered(0, 1, 18, 22), _ink(health, "turret-ring", "ammunition"), 7)


def paint_rack(sheet: Sheet) -> None:
    readout, view, vitals = sheet.readout, sheet.readout.view, sheet.readout.vitals
    outfit, rounds, loaders = (
        readout.battle.outfits[readout.body.design],
        view.rounds[readout.seat],
        view.loaders[readout.seat],
    )
    shells = tuple(
        _ShellSlot(rounds[number], number == readout.shell, bool(loader.loaded) and loader.shell == number)
        for number, loader in enumerate(map(loaders.__getitem__, outfit.weapons))
    )
    needs, second = (min(vitals.health) < 1, vitals.crew_out, readout.body.burning), ticks(1)
    kits = tuple(
        _KitSlot(max(math.ceil((ready_at - view.match.tick) / second), 0), bool(needed))
        for ready_at, needed in zip(vitals.ready_at, needs, strict=True)
    )
    actions = [*(f"shell-{number + 1}" for number in range(len(shells))), *CONSUMABLES]
    width = _STEP * len(actions) + _KITS_APART - 4
    x, y = sheet.middle[0] - width / 2, sheet.safe.bottom() - SLOT
    sheet.stamp(x, y, width, SLOT, _paint_slots, outfit, shells, kits, tuple(map(sheet.control_for, actions)))
    for number, action in enumerate(actions):
        sheet.buttons[action] = QRectF(x + _STEP * number + _KITS_APART * (number >= len(shells)), y, SLOT, SLOT)


def _paint_slots(
    easel: Easel,
    area: QRectF,
    outfit: Outfit,
    shells: tuple[_ShellSlot, ...],
    kits: tuple[_KitSlot, ...],
    controls: tuple[str, ...],
) -> None:
    for number, (shell, weapon, slot) in enumerate(zip(outfit.shells, outfit.weapons, shells, strict=True)):
        family = shell_kind(outfit.model.spec.weapons[weapon], shell)
        easel.stamp(_STEP * number, 0, SLOT, SLOT, _paint_shell, controls[number], family, *slot)
    for number, (icon, kit) in enumerate(zip(_KIT_ICONS, kits, strict=True), len(shells)):
        easel.stamp(_STEP * number + _KITS_APART, 0, SLOT, SLOT, _paint_kit, controls[number], icon, *kit)


def _paint_slot(easel: Easel, area: QRectF, control: str, edge: str) -> None:
    fill(easel.painter, area, PLATE)
    if edge:
        outline(easel.painter, area, edge, 1.6)
    write(easel.painter, QRectF(5, 2, SLOT - 8, 13), control, FAINT_INK, 10, LEFT, bold=True)


def _paint_shell(easel: Easel, area: QRectF, control: str, family: str, left: int, chosen: bool, loaded: bool) -> None:
    painter = easel.painter
    _paint_slot(easel, area, control, ACCENT if chosen else "")
    write(painter, area.adjusted(0, 14, 0, -20), family, INK if left else DISABLED_INK, SMALL, CENTER, bold=True)
    write(painter, area.adjusted(0, 31, 0, -4), str(left), QUIET_INK if left else DISABLED_INK, SMALL + 1, CENTER)
    if loaded:
        fill(painter, QRectF(SLOT - 11, 6, 5, 5), ACCENT, 2.5)


def _paint_kit(easel: Easel, area: QRectF, control: str, icon: str, wait: int, needed: bool) -> None:
    _paint_slot(easel, area, control, WARNING if needed and not wait else "")
    draw_icon(
        easel.painter, area.translated(0, 4), icon, DISABLED_INK if wait else WARNING if needed else QUIET_INK, 24
    )
    if wait:
        easel.say(SLOT / 2, SLOT / 2 + 4, str(wait), INK, 16)
