"""The contract between the window and its screens, tried with two that draw nothing."""

import sys
from functools import partial
from types import ModuleType

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from hulldown import screens
from specs.stamps import stamps_of
from workbench.commands import Command
from workbench.screen import Screen, ScreenRow
from workbench.widgets import tool

ALT, CONTROL = Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.ControlModifier


class Notebook(Screen):
    def __init__(self, bench):
        super().__init__(bench)
        self.log, self.unsaved = [], False
        self.part = bench.store.add("count", 0, lambda count, action: count + (action == "more"))
        bench.commands.menus = {"notes": "&Notes"}
        bench.commands.add(
            Command("notes.add.more", "More", "Count one", lambda: self.part.dispatch("more"), "M", "plus")
        )
        pages = [Command(f"notes.page.{n}", f"Long Page {n}", "Turn to it", print, icon="book") for n in range(6)]
        bench.commands.add(*pages)
        self.tabs = [tool(bench.commands[page.id], page.title, "tab") for page in pages]

    def open(self, **arguments):
        self.log += arguments.items()

    def enter(self):
        self.log.append("enter")

    def leave(self):
        self.log.append("leave")

    def may_close(self):
        return not self.unsaved

    def title(self):
        return f"Counted {self.part.state}"


@pytest.fixture
def user(start, monkeypatch):
    module = ModuleType("notebooks")
    module.Notebook = Notebook
    monkeypatch.setitem(sys.modules, "notebooks", module)
    rows = [("one", ("vehicle",)), ("two", ("scene", "replay")), ("three", ()), ("four", ())]
    made = [ScreenRow(name, f"Book {name}", "Notes", "book", "notebooks:Notebook", takes) for name, takes in rows]
    monkeypatch.setattr(screens, "SCREENS", made)
    return start(screen="one")


def test_screens_are_made_on_first_use_and_only_the_one_that_shows_is_awake(user, tmp_path):
    window, one, ticks, saves = user.window, user.screen, [], []
    assert list(window.screens) == ["one"]
    one.bench.ticker.switch(ticks.append, True)
    one.bench.watcher(1, lambda: saves.append(window.showing)).follow(stamps_of([tmp_path / "file"]))
    user.press(Qt.Key.Key_M)
    user.wait(lambda: ticks)
    user.qtbot.mouseClick(window.header.switches[1], Qt.MouseButton.LeftButton)
    two, before = user.screen, len(ticks)
    (tmp_path / "file").touch()
    user.press(Qt.Key.Key_M)
    user.press(Qt.Key.Key_M)
    user.qtbot.wait(80)
    assert (one.part.state, two.part.state, len(ticks), saves) == (1, 2, before, [])
    assert window.windowTitle().startswith("Counted 2") and not one.tabs[0].isVisible() and two.tabs[0].isVisible()
    assert [action.text() for action in window.header.menus.actions()] == ["&File", "&Notes", "&View", "&Help"]
    user.press(Qt.Key.Key_K, CONTROL)
    user.type("count one")
    user.press(Qt.Key.Key_Return)
    assert (one.part.state, two.part.state) == (1, 3)

    two.bench.open("one", vehicle=tmp_path)
    user.wait(lambda: saves == ["one"] and len(ticks) > before)
    assert one.log[1:] == ["enter", "leave", ("vehicle", tmp_path), "enter"] and two.log == ["enter", "leave"]

    two.unsaved = True
    assert not window.close() and window.isVisible()
    two.unsaved = False
    assert window.close()


def test_a_dropped_file_goes_to_the_screen_that_takes_it(user, tmp_path):
    texts = {
        "s.yaml": "map: x\nactors: {}",
        "broken.yaml": "{",
        "v.yaml": "hull: {}",
        "b.replay": "",
        "m.yaml": "woods: []",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    for name, screen, kind in (
        ("s.yaml", "two", "scene"),
        ("broken.yaml", "two", "scene"),
        ("v.yaml", "one", "vehicle"),
        ("b.replay", "two", "replay"),
    ):
        assert user.drop(tmp_path / name)
        user.wait(lambda name=name, kind=kind: (kind, tmp_path / name) in user.screen.log)
        assert user.window.showing == screen
    assert not user.drop(tmp_path / "notes.txt")
    assert user.drop(tmp_path / "m.yaml") and user.wait_for_notice("No screen opens a map")


def test_the_header_fits_at_any_width_and_keeps_its_menus_in_reach(user):
    header = user.window.header

    def fits(width):
        buttons = [*header.switches, *user.screen.tabs]
        assert header.width() == width and header.menus.isVisible() == (width >= 1280)
        assert all(button.width() >= button.sizeHint().width() for button in buttons), width

    for width in (1900, 1280, 900):
        user.window.resize(width, 600)
        QApplication.sync()  # or the X server's word of the last size could come after the next
        user.wait_until_it_holds(partial(fits, width))
    user.qtbot.mouseClick(user.button("Menus"), Qt.MouseButton.LeftButton)
    (menu,) = (each for each in header.findChildren(QMenu) if each.isVisible())
    assert [action.text() for action in menu.actions()] == ["&File", "&Notes", "&View", "&Help"]
    menu.close()
    user.activate()
    user.press(Qt.Key.Key_4, ALT)
    assert user.window.showing == "four"
