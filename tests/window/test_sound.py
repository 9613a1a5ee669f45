"""Sound from the real window, through a sound server of the test's own that has no device."""

import re
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from programs import clean_environment
from screen import wait_until

RAW = ["-t", "raw", "-r", "44100", "-e", "signed", "-b", "16", "-c", "1"]


@pytest.fixture
def runtime():
    """Not under tmp_path, which is too long for a socket's name."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "pulse").mkdir(mode=0o700)
        yield Path(folder)


@pytest.fixture
def recording(runtime, home, tmp_path):
    """A growing file of all that the server plays."""
    address = runtime / "pulse" / "native"
    path = tmp_path / "heard.raw"
    options = {"env": clean_environment(home, {"XDG_RUNTIME_DIR": runtime,
                                               "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                                               "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}),
               "stderr": subprocess.DEVNULL}
    server = subprocess.Popen(
        ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--realtime=no",
         "--high-priority=no", "-L", "module-null-sink", "-L", "module-native-protocol-unix"],
        **options)
    try:
        wait_until(address.exists, "the sound server")
        with path.open("wb") as file:
            recorder = subprocess.Popen(
                ["parec", f"--server=unix:{address}", "--device=null.monitor", "--channels=1",
                 "--rate=44100", "--format=s16le", "--latency-msec=20"], stdout=file, **options)
        try:
            wait_until(lambda: path.stat().st_size, "the recording")
            yield path
        finally:
            recorder.kill()
            recorder.wait()
    finally:
        server.terminate()
        server.wait()


@pytest.fixture
def blast(launch, runtime, tmp_path):
    pack = tmp_path / "row.blast"
    pack.write_text("bombs: 9\n123451234\n")
    program = launch("blast", env={"BLAST_LEVELS": pack, "XDG_RUNTIME_DIR": runtime})
    program.settle()
    program.keys("Return")
    return program


def peak(path):
    report = subprocess.run(["sox", *RAW, path, "-n", "stat"], capture_output=True, text=True)
    return float(re.search(r"Maximum amplitude: +(\S+)", report.stderr)[1])


def wait_for_blasts(blast, count):
    start = f"{9 - count} {count} "
    blast.wait_until(lambda: blast.state().get("position", "").startswith(start), "the blasts")


def test_a_blast_is_heard_unless_it_is_muted(recording, blast):
    blast.keys("ctrl+m", "Return")
    wait_for_blasts(blast, 1)
    assert peak(recording) == 0
    blast.keys("ctrl+m", "Right", "Return")
    wait_until(lambda: peak(recording) > 0.1, "the sound")
    assert peak(recording) < 0.9


@pytest.mark.parametrize("server", ["missing", "gone", "hung"])
def test_play_goes_on_in_silence_without_a_working_server(blast, runtime, server):
    with socket.socket(socket.AF_UNIX) as listener:
        if server != "missing":
            listener.bind(str(runtime / "pulse" / "native"))
        if server == "hung":
            listener.listen()
        blast.keys(*["Return", "Right"] * 8)
        wait_for_blasts(blast, 8)
        blast.keys("ctrl+q")
        assert blast.wait_for_exit() == 0
