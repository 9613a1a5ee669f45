"""A session bus of a test's own, on which the accessibility bus starts when it is needed."""

import os
import signal
import subprocess
import tempfile
from contextlib import contextmanager

from programs import clean_environment


@contextmanager
def session_bus(home):
    """Gives the changes to the environment with which a program joins it."""
    with tempfile.TemporaryDirectory() as runtime:
        changes = {"XDG_RUNTIME_DIR": runtime, "GSETTINGS_BACKEND": "memory", "GTK_A11Y": None}
        bus = subprocess.Popen(
            ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={runtime}/bus"],
            env=clean_environment(home, changes), text=True, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, start_new_session=True)
        try:
            yield {**changes, "DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}
        finally:
            os.killpg(bus.pid, signal.SIGTERM)
            bus.communicate()
