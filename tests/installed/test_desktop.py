"""What a desktop does with the installed files: types, double clicks, thumbnails and manuals."""

import configparser
import os
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from driver import ENVIRONMENT
from programs import BUILD, PATIENCE, clean_environment, find_program, run
from screen import wait_until

AWKWARD = "it's a \"$b\" 100%f"
FILES = [
    ("pentamino/half-done.pmn", ".pmn", "application/x-pentamino-game"),
    ("pentamino/half-done.pmn", ".PMN", "application/x-pentamino-game"),
    ("blast/three.lvl", ".LVL", "application/x-blast-levels"),
    ("blast/plain.blast", ".blast", "text/x-blast-levels"),
]


@pytest.fixture
def desktop(share, home):
    """The environment of a desktop that has only our programs."""
    data = home / "data"
    for folder in ("applications", "mime/packages"):
        shutil.copytree(share / folder, data / folder)
    environment = clean_environment(home, {
        **ENVIRONMENT,
        "XDG_DATA_HOME": data,
        "PATH": f"{find_program('blast').parent}:{os.environ['PATH']}",
    })
    assert run(["update-mime-database", "mime"], b"", data, environment).code == 0
    assert run(["update-desktop-database", "applications"], b"", data, environment).code == 0
    return environment


def type_of(path, desktop):
    out = run(["gio", "info", "-a", "standard::content-type", path], b"", path.parent, desktop).out
    return out.split()[-1]


@pytest.mark.parametrize("sample, ending, kind", [
    *FILES,
    ("blast/plain.blast", ".txt", "text/plain"),
])
def test_a_file_has_our_type_only_if_it_has_our_ending(desktop, samples, tmp_path, sample, ending,
                                                       kind):
    assert type_of(Path(shutil.copy(samples / sample, tmp_path / f"a{ending}")), desktop) == kind


@pytest.mark.parametrize("sample, ending, kind", FILES[1:])
def test_a_double_click_opens_the_file_in_its_game(desktop, screen, samples, tmp_path, sample,
                                                   ending, kind):
    game = sample.split("/")[0]
    path = shutil.copy(samples / sample, tmp_path / (AWKWARD + ending))
    subprocess.run(["gio", "open", path], env={**desktop, "DISPLAY": screen.name}, check=True,
                   timeout=PATIENCE)
    search = ["search", "--onlyvisible", "--classname", f"^{game}$"]
    window = wait_until(lambda: screen.xdotool(*search, check=False))
    try:
        wait_until(lambda: AWKWARD in screen.xdotool("getwindowname", window))
    finally:
        os.kill(int(screen.xdotool("getwindowpid", window)), signal.SIGKILL)


@pytest.mark.parametrize("sample, ending, kind", FILES)
def test_each_type_has_a_thumbnailer(share, cli, samples, tmp_path, sample, ending, kind):
    entries = []
    for file in share.glob("thumbnailers/*"):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(file)
        entries.append(parser["Thumbnailer Entry"])
    entry, = [entry for entry in entries if kind in entry["MimeType"].split(";")]
    program, *words = shlex.split(entry["Exec"])
    assert Path(program).parts[-2:] == find_program("pentablast-thumbnailer").parts[-2:]
    codes = {"%s": "128", "%i": samples / sample, "%o": "out"}
    assert cli(Path(program).name, *[codes.get(word, word) for word in words]).code == 0
    assert (tmp_path / "out").read_bytes().startswith(b"\x89PNG")


def test_every_program_has_a_manual_page(share):
    programs = [*find_program("blast").parent.iterdir(), *BUILD.glob("libexec/*")]
    pages = {page.name.split(".")[0] for page in share.glob("man/man6/*")}
    assert pages == {program.name for program in programs}


def test_every_desktop_entry_has_its_icon(share):
    entries = {entry.stem for entry in share.glob("applications/*.desktop")}
    assert entries == {icon.stem for icon in share.glob("icons/hicolor/scalable/apps/*")} != set()


def test_the_page_is_there_for_saving_playable_pages(share):
    assert "<!--pentablast:embedded-->" in (share / "pentablast" / "pentablast.html").read_text()
