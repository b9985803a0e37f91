"""Asks `inspection` for what the open page shows, off the interface thread, and puts the answers in the state."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QPointF

from exporters.framing import Angle
from gallery.actions import Aimed, LeftReplay, Picked, Replayed
from gallery.staging import Stage, of_subject, target_of, vehicle_of
from gallery.state import AIMING_MODES, GalleryState
from inspection.attack import Attack
from inspection.dossier import compare, dossier
from inspection.picking import Pick, pick
from inspection.rays import pixel_ray
from specs.errors import InputError
from specs.stamps import Stamps
from specs.vehicle import read_vehicle
from workbench.bench import Workbench
from workbench.jobs import Job
from workbench.rendering import Picture
from workbench.resources import Loaded
from workbench.store import Part, Set
from workbench.text import tr
from workbench.viewport import Viewport

if TYPE_CHECKING:
    from inspection.trial import Trial

_File = tuple[Path, Stamps | None] | None

_ASIDE, _ABOVE = 58.0, 17.0  # degrees between a shot's line and the camera that replays it


class Analysis:
    def __init__(self, bench: Workbench, gallery: Part[GalleryState], viewport: Viewport) -> None:
        self._bench, self._gallery, self._viewport = bench, gallery, viewport
        gallery.watch(_attacker_file, self._read_attacker)
        gallery.watch(lambda state: _file(state, state.rival_path), self._build_rival)
        gallery.watch(lambda state: _under_attack(state, "penetration"), self._plot)
        gallery.watch(lambda state: (_under_attack(state, "spots"), state.arc, state.sweeping), self._sweep)
        gallery.watch(lambda state: (state.mode, state.subject, state.rival, state.fleet), self._rank)
        gallery.watch(lambda state: (state.ready, state.mode, state.gunner, state.attacker), lambda _: self._read_out())
        viewport.hovered.connect(self._read_out)
        viewport.drawn.connect(self._read_out)
        viewport.clicked.connect(self._click)

    def replay(self, trial: "Trial", shot: int) -> None:
        x, y, _ = np.subtract(trial.shots[shot].path[0], trial.shots[shot].path[1])
        bearing = math.degrees(math.atan2(x, y))
        if orbit := self._viewport.orbit:
            # Of the two sides of its line, the one that shows more of the vehicle's length.
            aside = max((bearing + _ASIDE, bearing - _ASIDE), key=lambda each: abs(math.sin(math.radians(each))))
            self._gallery.dispatch(Replayed(trial, shot, Angle(aside % 360, _ABOVE, 26.0), orbit))

    def _set(self, field: str) -> Callable[[Any], None]:
        return lambda value: self._gallery.dispatch(Set(**{field: value}))

    def _read_attacker(self, file: _File) -> None:
        def refused(error: InputError) -> None:
            self._bench.notify(str(error), bad=True)
            self._gallery.dispatch(Set(attacker=None, gunner=self._gallery.state.gunner._replace(attacker="")))

        if file:
            self._bench.lane("attacker").run(lambda job: read_vehicle(file[0]), self._set("attacker"), refused=refused)
        else:
            self._bench.lane("attacker").cancel()
            self._gallery.dispatch(Set(attacker=None))

    def _build_rival(self, file: _File) -> None:
        def show(rival: Loaded | None) -> None:
            state = self._gallery.state
            changed = (rival and rival.path) != (state.rival and state.rival.path)
            self._gallery.dispatch(Set(rival=rival))
            if changed:
                self._gallery.dispatch(Aimed(Angle(GalleryState.lineup, 8.0, 14.0) if rival else "hero"))
                self._gallery.dispatch(Set(lineup=GalleryState.lineup))

        def refused(error: InputError) -> None:
            self._bench.notify(str(error), bad=True)
            self._gallery.dispatch(Set(rival_path=self._gallery.state.rival and self._gallery.state.rival.path))

        if file:
            self._bench.lane("rival").run(lambda job: self._bench.resources.vehicle(file[0]), show, refused=refused)
        else:
            self._bench.lane("rival").cancel()
            show(None)

    def _plot(self, case: tuple[Stage, Attack] | None) -> None:
        def plot(job: Job) -> object:
            from inspection.bearings import exposure

            assert case
            job.pause()
            return exposure(vehicle_of(case[0]), case[1])

        if case:
            self._bench.lane("exposure").run(plot, self._set("exposure"), title=tr("Plotting exposure"))
        else:
            self._bench.lane("exposure").cancel()
            self._gallery.dispatch(Set(exposure=None))

    def _sweep(self, _: object) -> None:
        state, dispatch = self._gallery.state, self._gallery.dispatch
        dispatch(Set(spots=None, spot=None))
        if not state.sweeping or (case := _under_attack(state, "spots")) is None:
            self._bench.lane("spots").cancel()
            return

        def sweep(job: Job) -> object:
            from inspection.weakspots import weak_spots

            job.pause()
            return tuple(weak_spots(vehicle_of(case[0]), case[1], job.progress, state.arc))

        title = tr("Sweeping for weak spots")
        self._bench.lane("spots").run(
            sweep, self._set("spots"), title=title, cancel=lambda: dispatch(Set(sweeping=False))
        )

    def _rank(self, _: object) -> None:
        state = self._gallery.state
        if state.mode != "dossier" or state.subject is None:
            return
        spec, rival = state.subject.model.spec, state.rival.model.spec if state.rival else None

        def rank(job: Job) -> Set:
            fleet = {entry.id: entry.figures for entry in state.fleet if not entry.problem}
            other, comparison = (dossier(rival, fleet), tuple(compare(spec, rival))) if rival else (None, ())
            return Set(dossier=dossier(spec, fleet), rival_dossier=other, comparison=comparison)

        self._bench.lane("dossier").run(rank, self._gallery.dispatch)

    def _read_out(self) -> None:
        state, pointer = self._gallery.state, self._viewport.pointer
        picture = of_subject(self._viewport.picture, state)
        if pointer is None or picture is None or state.mode not in AIMING_MODES or not state.ready or state.replay:
            self._bench.lane("read-out").cancel()
            if state.read_out:
                self._gallery.dispatch(Set(read_out=None))
        elif attack := state.attack:
            from inspection.penetration import read_out

            vehicle, ray = picture.take.frame.vehicles[0], _ray(picture, pointer)
            self._bench.lane("read-out").run(lambda job: read_out(vehicle, attack, *ray), self._set("read_out"))

    def _click(self, position: QPointF) -> None:
        state = self._gallery.state
        if (picture := of_subject(self._viewport.picture, state)) is None:
            return
        vehicle, ray = picture.take.frame.vehicles[0], _ray(picture, position)

        def picked(found: Pick | None) -> None:
            if self._gallery.state.subject is state.subject:
                self._gallery.dispatch(Picked(found))

        if state.replay:
            self._gallery.dispatch(LeftReplay(self._viewport.orbit))
        elif state.mode == "fire":
            self._fire(ray)
        elif state.mode in ("inspect", "author"):
            self._bench.lane("pick").run(lambda job: pick(vehicle, *ray), picked)

    def _fire(self, ray: tuple[np.ndarray, np.ndarray]) -> None:
        state = self._gallery.state
        if not (state.ready and (target := target_of(state)) and (attack := state.attack)):
            return
        from inspection.trial import Trial

        before = state.trial or Trial()

        def landed(trial: Trial) -> None:
            now = self._gallery.state
            if trial is before:
                self._bench.notify(tr("Missed. Click on the vehicle to hit it."))
            elif now.subject is state.subject and now.mode == "fire":
                self.replay(trial, len(trial.shots) - 1)

        self._bench.lane("fire").run(lambda job: before.fired(vehicle_of(target), attack, *ray), landed)


def _file(state: GalleryState, path: Path | None) -> _File:
    """With its stamps, so that it is read again when it is saved."""
    return (path, next((entry.stamps for entry in state.fleet if entry.path == path), None)) if path else None


def _attacker_file(state: GalleryState) -> _File:
    return _file(state, Path(state.gunner.attacker)) if state.started and state.gunner.attacker else None


def _under_attack(state: GalleryState, mode: str) -> tuple[Stage, Attack] | None:
    if state.mode == mode and state.ready and (target := target_of(state)) and (attack := state.attack):
        return target, attack
    return None


def _ray(picture: Picture, position: QPointF) -> tuple[np.ndarray, np.ndarray]:
    return pixel_ray(picture.take.frame.camera, picture.request.size, (position.x() + 0.5, position.y() + 0.5))
