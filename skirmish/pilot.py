"""Turns what the player's hands ask for into the camera's moves and the vehicle's orders."""

import math

import numpy as np

from sim.battle import Battle, Outfit
from sim.step import Order
from sim.tables import AIM, ALIVE, DROP, EXTINGUISH, FIRE, FIRST_AID, HOLD, RELOAD, REPAIR
from skirmish.aiming import assist, range_along
from skirmish.eye import Eye
from skirmish.hands import Hands
from timelines.live.witness import Witness
from timelines.replays.motion import POSE

_BITS = {
    "fire": FIRE,
    "reload": RELOAD,
    "drop": DROP,
    "repair-kit": REPAIR,
    "first-aid": FIRST_AID,
    "extinguisher": EXTINGUISH,
}
_STICK_RATE = 130.0  # degrees a second
_ASSIST_RATE = 2.5  # share of the gap closed in a second
_ASSIST_LASTS = 0.6  # seconds after the last move of a thumb, so that it never takes the aim off a chosen plate
_RANGE_LASTS = 0.07  # seconds for which the range under the crosshair is trusted, as a ray is dear
_MOURNED = 3.0  # seconds for which the camera stays on the wreck of a vehicle that was being watched


class Pilot:
    def __init__(self, battle: Battle, witness: Witness, seat: int, hands: Hands, onlooker: bool = False) -> None:
        self._battle, self._witness, self._seat, self._hands = battle, witness, seat, hands
        self._onlooker, self.eye, self.shell = onlooker, Eye(battle.land), 0
        self.followed = 0  # the serial of the body that the camera is on
        self._once, self._aim, self._life, self._turned_for = 0, (0.0, 0.0, 0.0), 0, math.inf
        self._range, self._ranged_for, self._mourned_for = 0.0, math.inf, 0.0
        (x, y), middle = battle.field.zones[1], np.zeros(len(POSE))
        middle[:3] = x, y, max(battle.land.height(x, y), battle.land.water_level)
        self._last = battle.outfits[0], middle

    @property
    def alive(self) -> bool:
        return not self._onlooker and self._witness.view.bodies[self._seat].status == ALIVE

    def subject(self, share: float = 1.0) -> tuple[Outfit, np.ndarray]:
        """What the camera is on, and its pose. With nothing to be on, it stays where it was, or in mid-field."""
        if (row := self._witness.rows.get(self.followed)) is not None:
            self._last = self._battle.outfits[self._witness.view.bodies[row].design], self._witness.poses(share)[row]
        return self._last

    def turn(self, right: float, up: float) -> None:
        self.eye.turn(right, up)
        self._turned_for = 0.0

    def act(self, action: str) -> None:
        rounds = self._witness.view.tables.rounds[self._seat].tolist()
        if action in ("zoom-in", "zoom-out", "sight"):
            self._zoom(action)
        elif not self.alive:
            if action in ("fire", "next-shell"):
                self.follow_next()
        elif action.startswith("shell-") and (shell := int(action[-1]) - 1) < len(rounds) and rounds[shell]:
            self.shell = shell
        elif action == "next-shell":
            self._next_shell(rounds)
        else:
            self._once |= _BITS.get(action, 0)

    def follow_next(self) -> None:
        view, team = self._witness.view, self._battle.teams[self._battle.sides[self._seat]]
        rows = self._witness.rows.values() if self._onlooker else team
        if living := [body.serial for row in rows if (body := view.bodies[row]).status == ALIVE]:
            self.followed = living[(living.index(self.followed) + 1) % len(living) if self.followed in living else 0]

    def update(self, seconds: float, sensitivity: float = 1.0, upward: float = 1.0) -> None:
        hands, eye, view = self._hands, self.eye, self._witness.view
        body, alive = view.bodies[self._seat], self.alive
        if not alive:
            self._spectate(seconds)
        if alive and body.serial != self._life:
            self._life = self.followed = body.serial
            self._once, self.shell = 0, view.loaders[self._seat][0].shell
            eye.bearing, eye.elevation, self._ranged_for = body.heading, -3.0, math.inf
        if eye.power and not alive:
            eye.toggle_sight()
        right, up = hands.axis("look-right", "look-left"), hands.axis("look-up", "look-down") * upward
        self._turned_for += seconds
        self._ranged_for += seconds
        if right or up:
            rate = _STICK_RATE * sensitivity * seconds * math.hypot(right, up)  # squared, for fine aim near the middle
            self.turn(right * rate, up * rate / 2)
        eye.settle(seconds)
        if not alive or hands.held("free-look"):
            return
        pivot = eye.pivot(*self.subject())
        if hands.device != "key" and self._turned_for < _ASSIST_LASTS:
            way = assist(self._battle, self._witness, self._seat, pivot, eye.forward)
            if way is not None:
                eye.face(eye.forward + (way - eye.forward) * _ASSIST_RATE * seconds / (eye.power or 1))
        forward = eye.forward
        if self._ranged_for > _RANGE_LASTS:
            self._range, self._ranged_for = range_along(self._battle, self._witness, self._seat, pivot, forward), 0.0
        (x, y, z), (east, north, up) = pivot, forward
        self._aim = x + east * self._range, y + north * self._range, z + up * self._range
        if not view.rounds[self._seat][self.shell]:
            self._next_shell(view.tables.rounds[self._seat].tolist())

    def order(self, tick: int) -> Order:
        hands, once, self._once = self._hands, self._once, 0
        actions = (
            AIM | once | FIRE * (hands.held("fire") > 0.5) | HOLD * bool(hands.held("brake") or hands.held("free-look"))
        )
        drive = hands.axis("forward", "back"), hands.axis("right", "left"), hands.held("brake")
        return Order(*drive, self._aim, self.shell, actions)

    def _spectate(self, seconds: float) -> None:
        """The player's own wreck is left by `Fight`, after its X-ray."""
        row = self._witness.rows.get(self.followed)
        lost = row is not None and self.followed != self._life and self._witness.view.bodies[row].status != ALIVE
        self._mourned_for = (self._mourned_for + seconds) * lost
        if row is None or self._mourned_for > _MOURNED:
            self.follow_next()

    def _next_shell(self, rounds: list[int]) -> None:
        later = ((self.shell + step) % len(rounds) for step in range(1, len(rounds)))
        self.shell = next((shell for shell in later if rounds[shell]), self.shell)

    def _zoom(self, action: str) -> None:
        """What was under the crosshair stays there, though the camera moves."""
        eye = self.eye
        before, pivot = eye.power, eye.pivot(*self.subject())
        meters = range_along(self._battle, self._witness, self._seat, pivot, eye.forward)
        point = np.multiply(eye.forward, meters) + pivot
        if action == "sight":
            eye.toggle_sight()
        else:
            eye.zoom(1 if action == "zoom-in" else -1)
        if bool(eye.power) != bool(before):
            eye.face(point - eye.pivot(*self.subject()))
            self._ranged_for = math.inf
