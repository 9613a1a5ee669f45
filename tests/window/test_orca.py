"""What the real Orca says, by its own debug log, under a real window manager."""

import os
import re
import subprocess
import threading
from contextlib import ExitStack, suppress

import pytest

from driver import Program
from programs import clean_environment
from screen import Screen, wait_until
from session_bus import session_bus


class Desktop:
    def __init__(self, stack, home):
        self.stack, self.home, self.log = stack, home, []
        self.screen = Screen()
        stack.callback(self.screen.close)
        self.changes = {**stack.enter_context(session_bus(home)), "DISPLAY": self.screen.name}
        self.serve("metacity", "--sm-disable", "--compositor=none", NO_AT_BRIDGE=1)
        wait_until(lambda: b"window id" in self.screen.run(
            "xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "Metacity")
        # Orca writes each line at once only to a terminal.
        reader, writer = os.openpty()
        stack.callback(os.close, writer)
        threading.Thread(target=self.read_log, args=[reader], daemon=True).start()
        # With no speech server or braille display to reach, it only logs its words.
        self.serve("orca", "--debug-file", os.ttyname(writer), "--disable", "braille",
                   SPEECHD_CMD="/bin/false", BRLAPI_HOST=":none")
        wait_until(lambda: re.search("(?i)Starting (atspi|registry)", "".join(self.log)), "Orca")

    def serve(self, *command, **changes):
        environment = clean_environment(
            self.home, {**self.changes, "DBUS_SYSTEM_BUS_ADDRESS": "disabled:", **changes})
        process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL)
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)

    def read_log(self, reader):
        with open(reader, errors="replace") as lines, suppress(OSError):
            for line in lines:
                self.log.append(line)

    def start(self, name, *args, says):
        known = len(self.log)
        program = Program(self.screen, self.home, name, args, self.home, self.changes)
        self.stack.callback(program.log.close)
        program.start()
        self.stack.callback(program.kill)
        self.wait_for(says, known)
        return program

    def wait_for(self, words, known):
        wait_until(lambda: any("SPEECH OUTPUT" in line and re.search(words, line)
                               for line in self.log[known:]), f"Orca to say {words!r}")

    def says(self, keys, words):
        known = len(self.log)
        self.screen.xdotool("key", *keys.split())
        self.wait_for(words, known)


@pytest.fixture
def desktop(home):
    if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"]).returncode == 0:
        pytest.skip("Orca is running already, and a user can have only one")
    with ExitStack() as stack:
        desktop = Desktop(stack, home)
        yield desktop
        # For whoever looks into a failure.
        (home / "orca.log").write_text("".join(desktop.log))


def test_orca_speaks_from_the_start_and_after_pages_and_dialogs(desktop, home):
    (home / "bar.txt").write_text("#####\n")
    window = desktop.start("pentamino", "bar.txt", says="Pentamino image")
    desktop.says("Right", "Marked cell, column")
    desktop.says("F1", "How to Play (panel|scroll pane)")
    desktop.says("Escape", "Pentamino image")
    desktop.says("F2", "Rename the field")
    desktop.says("Escape", "Pentamino image")
    desktop.says("ctrl+o", "Open|GtkTreeView")
    desktop.says("Escape", "Pentamino image")
    desktop.says("Left", "Marked cell, column")
    window.kill()

    (home / "pack.blast").write_text("bombs: 1\n1.\n")
    window = desktop.start("blast-editor", "pack.blast", says="Editor image")
    desktop.says("Right", "Empty, column 2, row 1.")
    window.kill()

    desktop.start("blast", says="Start")
    desktop.says("Return", "Blast image")
    desktop.says("Right", "column 2, row 1.")
