"""What a desktop is shown: each window's class and icon, and the thumbnails of files."""

import struct

import pytest

from screen import Picture, wait_until


def assert_is(program, screen, window):
    facts = screen.run("xprop", "-id", window, "-f", "_NET_WM_ICON", "32c", "-notype",
                       "WM_CLASS", "_NET_WM_ICON").decode()
    assert f'WM_CLASS = "{program}", "{program}"' in facts
    assert "_NET_WM_ICON = " in facts


@pytest.mark.parametrize("program", ["pentablast", "pentamino", "blast", "blast-editor"])
def test_a_window_has_the_class_of_its_desktop_entry_and_an_icon(launch, screen, program):
    assert_is(program, screen, launch(program).id)


def test_a_chosen_game_takes_its_own_class(launch, screen):
    launch("pentablast").keys("Return")
    search = ["search", "--onlyvisible", "--name", "Pentamino"]
    assert_is("pentamino", screen, wait_until(lambda: screen.xdotool(*search, check=False)))


@pytest.mark.parametrize("sample, size, colour", [
    ("pentamino/half-done.pmn", 256, "#4f8ff7"),
    ("blast/plain.blast", 128, "#e5493a"),
    ("blast/largest.lvl", 512, "#e5493a"),
])
def test_a_thumbnail_shows_the_file_at_the_size_asked_for(cli, screen, samples, tmp_path, sample,
                                                          size, colour):
    out = tmp_path / "out.png"
    result = cli("pentablast-thumbnailer", sample.split("/")[0], size, samples / sample, out)
    assert (result.code, result.err) == (0, "")
    assert max(struct.unpack(">II", out.read_bytes()[16:24])) == size
    assert Picture(screen.run("convert", out, "-depth", "8", "ppm:-")).find(colour, 8)


@pytest.mark.parametrize("sample, size, cause", [
    ("pentamino/bad-short.pmn", 128, "bad-short.pmn"),
    ("blast/error-1.lvl", 128, "error-1.lvl"),
    ("blast/plain.blast", 0, "SIZE is from 16"),
])
def test_bad_input_gets_no_thumbnail(cli, samples, tmp_path, sample, size, cause):
    result = cli("pentablast-thumbnailer", sample.split("/")[0], size, samples / sample, "out.png")
    assert result.code == 2 and cause in result.err
    assert list(tmp_path.iterdir()) == []
