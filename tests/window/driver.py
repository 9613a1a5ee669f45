"""Plays a real program by keys and mouse. Places are pixels from its window's top left corner."""

import subprocess
import tempfile
from pathlib import Path

from programs import PATIENCE, clean_environment, find_program
from screen import Box, wait_until

LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = range(1, 6)
ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "GSK_RENDERER": "cairo",
    "GSETTINGS_BACKEND": "memory",
    "G_DEBUG": "fatal-warnings",
    "GTK_A11Y": "none",
    "GTK_USE_PORTAL": "0",
    "GIO_USE_VFS": "local",
    "GIO_USE_VOLUME_MONITOR": "unix",
    "ADW_DISABLE_PORTAL": "1",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
}
DARK = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}


class State(dict):
    """A state file: each key's first value. `all(key)` lists those of a key that repeats."""

    def __init__(self, path):
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        self.lines = [line.partition(" ")[::2] for line in text.split("\n")[1:-2]]
        super().__init__(reversed(self.lines))

    def all(self, key):
        return [value for name, value in self.lines if name == key]


class Window:
    """A main window or a dialog. With no window manager, keys go to the last one focused."""

    def __init__(self, screen, identity):
        self.screen = screen
        self.id = identity

    @property
    def title(self):
        return self.screen.xdotool("getwindowname", self.id)

    @property
    def box(self):
        lines = self.screen.xdotool("getwindowgeometry", "--shell", self.id).split()
        values = dict(line.split("=") for line in lines)
        return Box(*(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")))

    def focus(self):
        self.screen.xdotool("windowraise", self.id, "windowfocus", "--sync", self.id)

    def resize(self, width, height):
        """Returns the Box reached, which the window's smallest size may limit."""
        self.screen.xdotool("windowsize", self.id, width, height)
        self.settle()
        return self.box

    def keys(self, *names):
        """keys("Right", "ctrl+z")"""
        self.screen.xdotool("key", *names)

    def type(self, text):
        """What the keyboard lacks is pasted, since xdotool's remapping of keys is a race."""
        if text.isascii():
            self.screen.xdotool("type", "--", text)
        else:
            self.screen.copy(text)
            self.keys("ctrl+v")

    def move(self, x, y):
        self.screen.xdotool("mousemove", "--window", self.id, int(x), int(y))

    def press(self, button=LEFT):
        self.screen.xdotool("mousedown", button)

    def release(self, button=LEFT):
        self.screen.xdotool("mouseup", button)

    def click(self, x, y, button=LEFT, count=1):
        self.move(x, y)
        self.screen.xdotool("click", "--repeat", count, "--delay", 20, button)

    def wheel(self, x, y, steps):
        """Positive is down."""
        self.click(x, y, WHEEL_DOWN if steps > 0 else WHEEL_UP, abs(steps))

    def drag(self, start, *stops, button=LEFT):
        """drag((x, y), (x, y), ...) passes through each place in turn."""
        self.move(*start)
        self.press(button)
        for (x, y), (to_x, to_y) in zip((start, *stops), stops):
            self.move((x + to_x) / 2, (y + to_y) / 2)
            self.move(to_x, to_y)
        self.release(button)

    def screenshot(self):
        return self.screen.picture(self.box)

    def settle(self):
        """A Picture, once the window is painted and has stopped changing."""
        pictures = []

        def still():
            pictures[:] = [*pictures[-2:], self.screenshot()]
            painted = pictures[-1].data.strip(b"\0")
            return painted and pictures.count(pictures[-1]) == 3

        wait_until(still, "a still picture")
        return pictures[-1]


class Program(Window):
    """A running program and its main window."""

    def __init__(self, screen, home, name, args, cwd, env):
        super().__init__(screen, None)
        self.name = Path(name).name
        self.command = [find_program(name), *map(str, args)]
        self.cwd = cwd
        changes = {**ENVIRONMENT, "DISPLAY": screen.name, **(env or {})}
        self.environment = clean_environment(home, changes)
        self.state_folder = Path(self.environment["XDG_STATE_HOME"]) / "pentablast"
        self.log = tempfile.NamedTemporaryFile("ab")
        self.process = None

    def start(self):
        self.screen.park_pointer()
        self.process = subprocess.Popen(self.command, cwd=self.cwd, env=self.environment,
                                        stdin=subprocess.DEVNULL, stderr=self.log)
        self.id = min(self.wait_until(self.window_ids, "a window"), key=int)
        self.wait_until(lambda: self.screenshot().data.strip(b"\0"), "the first frame")
        self.focus()

    def kill(self):
        """kill -9"""
        self.process.kill()
        self.process.wait()
        wait_until(lambda: not self.window_ids(), "the window to go")

    def restart(self):
        self.kill()
        self.start()

    def wait_for_exit(self):
        return self.process.wait(PATIENCE)

    @property
    def errors(self):
        """All that it has written to standard error."""
        return Path(self.log.name).read_text(errors="replace")

    def take_errors(self):
        """For a test that expects a message. Whatever is not taken fails the test."""
        errors = self.errors
        self.log.truncate(0)
        return errors

    def wait_until(self, condition, what=None):
        """Gives up at once if the program ends."""

        def met():
            ended = self.process.poll() is not None
            value = condition()
            assert value or not ended, f"{self.name} ended: {self.process.returncode} {self.errors}"
            return value

        return wait_until(met, what or condition)

    def wait_for_title(self, part):
        self.wait_until(lambda: part in self.title, f"{part!r} in the title")

    def wait_for_colour(self, colour, tolerance=0, within=None):
        return self.wait_until(lambda: self.screenshot().find(colour, tolerance, within), colour)

    def state(self, kind="session-1"):
        """Empty until the file is first written. `kind` may also be "progress"."""
        return State(self.state_folder / f"{self.name}-{kind}")

    def window_ids(self):
        return self.screen.windows_of(self.process.pid)

    def dialog(self):
        """Waits for another window of this program, and focuses it."""
        others = self.wait_until(lambda: set(self.window_ids()) - {self.id}, "a dialog")
        dialog = Window(self.screen, max(others, key=int))
        dialog.focus()
        return dialog

    def wait_for_close(self, dialog):
        self.wait_until(lambda: dialog.id not in self.window_ids(), "the dialog to close")
        self.focus()

    def choose_file(self, path):
        """Answers the Open or Save chooser that the program is showing, or is about to."""
        dialog = self.dialog()
        self.screen.park_pointer()
        self.screen.copy(str(path))
        dialog.keys("slash", "ctrl+a", "ctrl+v")

        # The chooser ignores Return until it has read the folder, and gives no sign of that.
        def accepted():
            if set(self.window_ids()) != {self.id, dialog.id}:
                return True
            dialog.keys("Return")
            return False

        dialog.settle()
        self.wait_until(accepted, "the chooser to accept the file")
        self.wait_for_close(dialog)
