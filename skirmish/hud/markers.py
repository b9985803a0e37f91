"""Marks in the world: over friends, over enemies that are spotted, and on objectives."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF

from sim.state import State
from sim.tables import BALL, BASE, FLAG, GOAL, SUPPLY, ZONE, Token
from skirmish.hud.easel import PLATE, Easel
from skirmish.hud.sheet import Sheet
from skirmish.journal import name_of
from workbench.icons import draw_icon
from workbench.painting import CENTER, width_of, write
from workbench.text import tr
from workbench.theme import INK, SMALL

DIAMOND = (0, -4.7), (4.7, 0), (0, 4.7), (-4.7, 0)
_WEDGE = (-4, -3), (4, -3), (0, 4)
_ICONS = {FLAG: "flag-fill", BASE: "house", BALL: "soccer-ball", GOAL: "target", SUPPLY: "package-fill"}
_NAMED_WITHIN = 70.0  # pixels of the crosshair
_NEAR = 120.0  # meters within which an enemy is named wherever it is
_BAR = 46, 3
_EDGE = 26.0
_METERS_STEP = 5  # or an objective's distance would change too fast to read
_HERTZ = 10  # at which what they say is brought up to date; where they are is, in every frame


class _Marked(NamedTuple):
    row: int
    height: float  # of its mark, over the ground
    friend: bool
    color: str
    left: float  # of its hit points, as a share
    name: str


def paint_markers(sheet: Sheet) -> None:
    _paint_vehicles(sheet)
    for number, token in contested(sheet.readout.view):
        if not (token.kind == FLAG and token.holder == sheet.readout.own):
            _paint_objective(sheet, token, number)


def contested(view: State) -> list[tuple[int, Token]]:
    """The tokens with their numbers, but for a base whose flag is at home."""
    tokens = enumerate(view.tokens)
    return [pair for pair in tokens if (kind := pair[1].kind) and (kind != BASE or view.tokens[pair[1].side].progress)]


def _paint_vehicles(sheet: Sheet) -> None:
    """Where bars or names would run into each other, the one nearest to the crosshair has its own."""
    readout, (across, down) = sheet.readout, sheet.middle
    poses, marks = readout.poses.tolist(), []
    for each in sheet.panel(_vehicles_in_sight, _HERTZ, watched=(readout.followed, readout.shots, readout.kills)):
        if readout.in_sight(each.row):
            east, north, ground = poses[each.row][:3]
            x, y, depth = sheet.place_of((east, north, ground + each.height))
            if depth > 0 and 0 < x < 2 * across and 0 < y < 2 * down:
                marks.append((math.hypot(x - across, y - down), x, y - 8, depth, each))
    taken = [
        (across, down + 4, 9.0, 8.0)
    ]  # the middle, half the width and half the height of each; first the crosshair

    def has_room(x: float, y: float, wide: float, high: float) -> bool:
        for left, top, other_wide, other_high in taken:
            if abs(x - left) < wide + other_wide and abs(y - top) < high + other_high:
                return False
        taken.append((x, y, wide, high))
        return True

    for off_aim, x, y, depth, (_, _, friend, color, left, name) in sorted(marks):
        sheet.symbol(x, y, _WEDGE if friend else DIAMOND, color)
        pointed_at = off_aim < _NAMED_WITHIN and (y < down - 8 or not friend)  # a friend's must not clutter the reticle
        if (pointed_at or not friend) and has_room(x, y - 11, _BAR[0] / 2 + 2, 5):
            sheet.stamp(x - _BAR[0] / 2 - 1, y - 13.5, _BAR[0] + 2, _BAR[1] + 2, _paint_health, left, color)
            named = pointed_at or depth / (readout.power or 1) < _NEAR
            if named and has_room(x, y - 24.5, min(width_of(name, SMALL, True), 220) / 2 + 5, 8):
                sheet.say(x, y - 24.5, name, color, SMALL, room=220)


def _vehicles_in_sight(sheet: Sheet) -> list[_Marked]:
    readout, marked = sheet.readout, []
    battle, view = readout.battle, readout.view
    for row in range(battle.seat_count):
        if row != readout.followed and readout.in_sight(row):
            body, design = view.bodies[row], battle.designs[view.bodies[row].design]
            left = math.ceil(_BAR[0] * body.hit_points / design.hit_points) / _BAR[0]
            name, friend = f"{name_of(battle, view, row)}  {body.hit_points:.0f}", body.side == readout.side
            marked.append(_Marked(row, design.height + 1.0, friend, sheet.color_of(body.side), left, name))
    return marked


def _paint_health(easel: Easel, area: QRectF, share: float, color: str) -> None:
    easel.bar(area.adjusted(1, 1, -1, -1), share, color)


def _paint_objective(sheet: Sheet, token: Token, number: int) -> None:
    """One that is out of the picture stays at its side."""
    place, area = (token.x, token.y, token.z + 9), sheet.safe.adjusted(_EDGE, 110, -_EDGE, -230)
    x, y, depth = sheet.place_of(place)
    if depth <= 0:
        y = area.center().y()
    x, y = min(max(x, area.left()), area.right()), min(max(y - 14, area.top()), area.bottom())
    paint_token(sheet, x, y, token, number, 12)
    distance = round(math.dist(place[:2], sheet.camera.position[:2]) / _METERS_STEP) * _METERS_STEP
    sheet.say(x, y + 22, tr("{meters:.0f} m").format(meters=distance), INK, SMALL - 1, bold=False)


def paint_token(sheet: Sheet, x: float, y: float, token: Token, number: int, radius: float) -> None:
    taken = sheet.color_of(int(token.progress > 0)), round(90 * abs(token.progress)) * 4
    look = ("ABCD"[number], *taken) if token.kind == ZONE else (_ICONS[token.kind],)
    paint = _paint_zone if token.kind == ZONE else _paint_badge
    sheet.stamp_around(x, y, math.ceil(radius) + 2, paint, radius, sheet.color_of(token.side), *look)


def _paint_badge(easel: Easel, area: QRectF, radius: float, color: str, icon: str = "") -> None:
    easel.pen(color, 1.2, PLATE)
    easel.painter.drawEllipse(area.center(), radius, radius)
    if icon:
        draw_icon(easel.painter, area, icon, color, round(radius * 1.3))


def _paint_zone(easel: Easel, area: QRectF, radius: float, color: str, letter: str, taker: str, degrees: int) -> None:
    _paint_badge(easel, area, radius, color)
    easel.pen(taker, radius / 4)
    easel.arc(area.center(), radius, 0, degrees)
    write(easel.painter, area, letter, color, round(radius * 1.25), CENTER, bold=True)
