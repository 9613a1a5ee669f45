"""Types into a tmux pane and reads its screen."""

import subprocess
import time
from pathlib import Path

from programs import PATIENCE


def eventually(holds, explain):
    deadline = time.monotonic() + PATIENCE / 4
    while not holds():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.03)


class Pane:
    def __init__(self, socket, folder, environment):
        self.command = ["tmux", "-u", "-f", "/dev/null", "-S", str(socket)]
        self.environment = environment
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, "-c", folder,
                  "env", "TERM=xterm-256color", "bash", "--norc", "--noprofile")
        self.see("$")

    def tmux(self, *words):
        return subprocess.run([*self.command, *map(str, words)], env=self.environment, check=True,
                              capture_output=True, encoding="utf-8", timeout=PATIENCE).stdout

    def close(self):
        # LeakSanitizer can spin for ever in a program that is hung up on while it exits.
        subprocess.run(["pkill", "-KILL", "--session", self.ask("#{pane_pid}")])
        subprocess.run([*self.command, "kill-server"], capture_output=True)

    def ask(self, template):
        return self.tmux("display-message", "-p", template).strip()

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def see(self, *texts):
        eventually(lambda: all(text in self.screen() for text in texts),
                   lambda: f"{texts} is not on\n{self.screen()}")

    def see_no(self, text):
        eventually(lambda: text not in self.screen(), lambda: f"{text} is on\n{self.screen()}")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def enter(self, text):
        self.type(text)
        self.press("Enter")

    def play(self, command):
        self.enter(command)
        self.see("M Menu")

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def find(self, text):
        """The column and row of its first character, from 0."""
        self.see(text)
        return next((line.index(text), row)
                    for row, line in enumerate(self.screen().split("\n")) if text in line)

    def mouse(self, code, place, end="M"):
        self.type(f"\033[<{code};{place[0] + 1};{place[1] + 1}{end}")

    def click(self, place):
        self.mouse(0, place)
        self.mouse(0, place, "m")

    def drag(self, start, end):
        self.mouse(0, start)
        self.mouse(32, end)
        self.mouse(0, end, "m")

    def game_process(self):
        shell = self.ask("#{pane_pid}")
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text())

    def modes(self):
        """Whether the other screen, mouse reports and the cursor are on."""
        return self.ask("#{alternate_on}#{mouse_any_flag}#{cursor_flag}")

    def see_restored(self):
        eventually(lambda: self.modes() == "001", self.modes)
