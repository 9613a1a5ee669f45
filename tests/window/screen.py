"""A private X server, and pictures of what it shows."""

import os
import re
import subprocess
import time
from typing import NamedTuple

from programs import PATIENCE


def wait_until(condition, what=None, timeout=PATIENCE / 2):
    """Polls until `condition()` gives something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what or condition}"
        time.sleep(0.03)
    return value


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self):
        return self.x + self.width // 2, self.y + self.height // 2


def rgb(colour):
    """Takes 0xRRGGBB, "#rrggbb" or (red, green, blue)."""
    if isinstance(colour, int):
        return tuple(colour.to_bytes(3, "big"))
    return tuple(bytes.fromhex(colour.lstrip("#")) if isinstance(colour, str) else colour)


class Picture:
    def __init__(self, ppm):
        header = re.match(rb"P6\s(\d+)\s(\d+)\s255\s", ppm)
        self.width, self.height = int(header[1]), int(header[2])
        self.ppm = ppm
        self.data = ppm[header.end():]

    def __eq__(self, other):
        return self.ppm == other.ppm

    def pixel(self, x, y):
        assert 0 <= x < self.width and 0 <= y < self.height, f"{x},{y} is outside the picture"
        at = 3 * (int(y) * self.width + int(x))
        return tuple(self.data[at:at + 3])

    def points(self, colour, tolerance=0, within=None):
        """Every (x, y) whose channels are each within `tolerance` of `colour`, row by row."""
        left, top, width, height = within or (0, 0, self.width, self.height)
        channels = (
            b"[\\x%02x-\\x%02x]" % (max(value - tolerance, 0), min(value + tolerance, 255))
            for value in rgb(colour)
        )
        starts = (hit.start() for hit in re.finditer(b"(?=%s)" % b"".join(channels), self.data))
        places = (divmod(start // 3, self.width) for start in starts if start % 3 == 0)
        return [(x, y) for y, x in places if 0 <= x - left < width and 0 <= y - top < height]

    def find(self, colour, tolerance=0, within=None):
        """The Box around all of that colour, or None."""
        points = self.points(colour, tolerance, within)
        if not points:
            return None
        xs, ys = zip(*points)
        return Box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def save(self, path):
        subprocess.run(["convert", "ppm:-", path], input=self.ppm, check=True)


class Screen:
    WIDTH, HEIGHT = 1600, 1200

    def __init__(self):
        reader, writer = os.pipe()
        # Without -r, a key that a busy machine releases late would repeat.
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset", "-r",
             "-screen", "0", f"{self.WIDTH}x{self.HEIGHT}x24"],
            pass_fds=[writer],
        )
        os.close(writer)
        with open(reader) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        self.name = f":{number}"
        self.environment = {"PATH": os.environ["PATH"], "DISPLAY": self.name, "LANG": "C.UTF-8"}

    def close(self):
        self.server.terminate()
        self.server.wait()

    def run(self, *command, check=True, **options):
        words = [str(word) for word in command]
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(words, env=self.environment, check=check, timeout=PATIENCE, **options)
        return done.stdout

    def xdotool(self, *words, **options):
        return self.run("xdotool", *words, **options).decode().removesuffix("\n")

    def park_pointer(self):
        """Off every window, where it lights nothing up and attracts no stray key."""
        self.xdotool("mousemove", self.WIDTH - 1, self.HEIGHT - 1)

    def windows_of(self, pid):
        """A window may vanish during the search, so errors only mean "not yet"."""
        words = ["search", "--onlyvisible", "--pid", pid]
        return self.xdotool(*words, check=False, stderr=subprocess.DEVNULL).split()

    def picture(self, box):
        crop = f"{box.width}x{box.height}+{box.x}+{box.y}"
        return Picture(self.run("import", "-silent", "-window", "root", "-crop", crop,
                                "-depth", "8", "ppm:-"))

    def copy(self, text):
        """xclip stays to serve the clipboard until it is replaced or the server stops."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.run("xclip", "-selection", "clipboard", input=text.encode(), **quiet)
        wait_until(lambda: self.clipboard() == text, "the clipboard")

    def clipboard(self):
        words = ["xclip", "-out", "-selection", "clipboard"]
        return self.run(*words, check=False, stderr=subprocess.DEVNULL).decode()
