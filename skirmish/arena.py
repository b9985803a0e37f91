"""Runs a battle, and moves between its phases."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from skirmish import match as matches
from skirmish.bindings import bound
from skirmish.graphics import Governor
from skirmish.hands import Hands
from skirmish.hints import Hints
from skirmish.match import Match
from skirmish.preparing import Preparer
from skirmish.state import Options, Phase, PlayState
from specs.errors import InputError
from workbench import memory
from workbench.bench import Workbench
from workbench.store import Part, Set
from workbench.text import tr

if TYPE_CHECKING:
    from netplay.client.match import RemoteMatch
    from sim.battle import Battle
    from skirmish.battle_view import BattleView
    from skirmish.fight import Fight
    from skirmish.gamepad import Gamepads
    from skirmish.speaker import Speaker

_LONGEST_WAIT, _LONGEST_STEP = 0.04, 0.065  # seconds; the second is about what a match takes at once


class Arena(QObject):
    pad_pressed = Signal(str)  # outside the fighting, for menus and for binding
    chat_asked = Signal()

    def __init__(self, bench: Workbench, part: Part[PlayState], make_view: Callable[[Hands], "BattleView"]) -> None:
        super().__init__(bench)
        self._bench, self._part = bench, part
        self.hands, self.preparer = Hands(bound(part.state.options.bindings)), Preparer(bench, part)
        self.view = make_view(self.hands)
        self.fight: Fight | None = None
        self.typing = False  # the keyboard is lent to the chat, which is no reason to pause
        self._speaker: Speaker | None = None
        self._owed = 0.0  # seconds by which the battle has not yet been stepped
        self._pads: Gamepads | None = None
        self._when_built: Callable[[Battle], object] = self._play_alone
        self.preparer.finished.connect(self._built)
        self.preparer.refused.connect(self._refuse)
        self.view.abandoned.connect(lambda: None if self.typing else self.pause())
        self.view.drawn.connect(self._drawn)
        part.watch(lambda state: state.options, self._apply)

    @property
    def own_match(self) -> Match | None:
        """Where the battle is on this machine."""
        return self.fight.match if self.fight and isinstance(self.fight.match, Match) else None

    def start(self, practice: bool = False) -> None:
        self._load(self._play_alone)
        self.preparer.prepare(practice)

    def rematch(self) -> None:
        if match := self.own_match:
            self._load(self._play_alone)
            self.preparer.prepare_again(match.battle)

    def build(self, make: Callable[[], "Battle"], built: Callable[["Battle"], object]) -> None:
        """For a battle on a server. The curtain stays down until `begin`."""
        self._load(built)
        self.preparer.forget()
        self.preparer.build(make)

    def begin(self, match: "Match | RemoteMatch") -> None:
        from skirmish.fight import Fight
        from skirmish.speaker import Speaker

        assert self.preparer.built
        state, (_, chart) = self._part.state, self.preparer.built
        self.preparer.forget()
        self._speaker = Speaker()
        self.listen_to_pads()
        self.fight = Fight(
            match, self.hands, self._speaker, self._governor(state.options), Hints(state.learned), state.options
        )
        self._apply(state.options)
        self.view.show_fight((self.fight, chart))
        self._part.dispatch(Set(phase="drawing"))

    def step(self, seconds: float) -> None:
        """The ticker calls it during the fighting. A server's battle needs it at all other times too."""
        actions = self.hands.taps()
        if not self.fight or "pause" in actions:
            self.pause()
            return
        if "chat" in actions:
            self.chat_asked.emit()
        self.fight.tick(seconds, actions)
        if self._bench.showing:
            self.view.redraw()
        if self.fight.finished:
            self._go("results")

    def _step_between_frames(self, seconds: float) -> None:
        """Steps that fall due during a slow picture wait for its end, and are then taken together.

        The next picture is of that very moment, where it would otherwise be of the ticker's last tick.
        """
        if self._owed and self._owed + seconds > _LONGEST_STEP:  # after a late tick, a match would drop some of the sum
            self.step(self._owed)
            self._owed = 0.0
        self._owed += seconds
        if self._part.state.phase != "battle":
            return
        if self.view.current or self._owed > _LONGEST_WAIT:
            owed, self._owed = self._owed, 0.0
            self.step(owed)

    def pause(self) -> None:
        if self._part.state.phase == "battle":
            self._go("paused")

    def resume(self) -> None:
        if self._part.state.phase == "paused":
            self._go("battle")

    def play_out(self) -> None:
        if match := self.own_match:
            self._go("finishing")
            self._bench.lane("battle").run(
                lambda job: match.play_out(job.progress),
                lambda _: self._go("results"),
                title=tr("Finishing the battle"),
            )

    def leave(self) -> None:
        """Back to the garage."""
        self._end()
        self.preparer.release()
        self._go("garage")
        memory.give_back()

    def listen_to_pads(self) -> None:
        from skirmish.gamepad import Gamepads

        self._pads = self._pads or Gamepads()
        self._bench.ticker.switch(self._poll, True, -1)

    def _go(self, phase: Phase) -> None:
        self._keep_what_was_learned()
        if self._speaker:
            self._speaker.drones = {}
        self._part.dispatch(Set(phase=phase))
        self.view.capture(phase == "battle")
        self._bench.immerse(phase == "battle")
        self._owed = 0.0
        self._bench.ticker.switch(self._step_between_frames, phase == "battle")
        self._bench.ticker.switch(self._poll, bool(self._pads) and phase != "garage", -1)

    def _keep_what_was_learned(self) -> None:
        if self.fight:
            self._part.dispatch(Set(learned=frozenset(self.fight.hints.learned)))

    def _end(self) -> None:
        self._keep_what_was_learned()
        self.fight = None
        self.view.show_fight(None)
        if self._speaker:
            self._speaker.close()
            self._speaker = None

    def _load(self, built: Callable[["Battle"], object]) -> None:
        self._end()
        self._when_built = built
        self._go("loading")

    def _built(self) -> None:
        if self._part.state.phase == "loading" and self.preparer.built:
            self._when_built(self.preparer.built[0])

    def _play_alone(self, battle: "Battle") -> None:
        self.begin(Match(battle, 0, 0.0 if battle.setup.practice else matches.COUNTDOWN))

    def _refuse(self, error: InputError) -> None:
        if self._part.state.phase != "garage":
            self.leave()
            self._bench.notify(str(error), bad=True)

    def _drawn(self) -> None:
        """The countdown starts with the first picture, which may have had shaders to compile."""
        if self._part.state.phase == "drawing":
            self._go("battle" if self.view.isActiveWindow() else "paused")
        elif self.fight and self.view.picture and self._part.state.phase == "battle":
            self.fight.governor.note(self.view.picture.seconds)
            if self._owed and self._bench.ticker.running:
                self._bench.ticker.tick()

    def _governor(self, options: Options) -> Governor:
        return Governor(options.graphics, self._bench.drawing.software, options.dynamic)

    def _apply(self, options: Options) -> None:
        self.hands.bind(bound(options.bindings))
        if self._speaker:
            self._speaker.volume = options.volume
        if fight := self.fight:
            if (options.graphics, options.dynamic) != (fight.options.graphics, fight.options.dynamic):
                fight.governor = self._governor(options)
                self.view.redraw()
            fight.options = options

    def _poll(self, seconds: float) -> None:
        for name, strength in self._pads.changes().items() if self._pads else ():
            if self._part.state.phase == "battle":
                self.hands.control("pad", name, strength)
            elif strength > 0.9:
                self.pad_pressed.emit(name)
