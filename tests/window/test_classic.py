"""Blast's classic screen in its real window."""

import pytest

from screen import rgb

EGA = {rgb(colour) for colour in (
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF)}
MARGIN, GREEN_BLOCK = 0x0000AA, 0x00AA00


@pytest.mark.parametrize("width, height, density", [(701, 640, 1), (1001, 777, 1), (413, 555, 1),
                                                    (1406, 1150, 2)])
def test_no_colours_blend_and_clicks_find_their_tile(launch, tmp_path, width, height, density):
    pack = tmp_path / "largest.blast"
    pack.write_text("bombs: 2\n" + ("1235*=!" * 5 + "12\n") * 18 + "=" * 36 + "4\n")
    blast = launch("blast", env={"BLAST_LEVELS": pack, "GDK_SCALE": density})
    blast.resize(width, height)
    blast.keys("Return", "F9")
    blast.wait_for_colour(MARGIN)
    picture = blast.settle()

    # The scene is the black band between the header bar and the panel.
    side = 8 * density
    rows = [y for y in range(picture.height) if picture.pixel(side, y) in EGA - {rgb(0xFFFFFF)}]
    assert rows[-1] - rows[0] > height / 2
    colours = {picture.pixel(x, y) for y in range(rows[0], rows[-1] + 1)
               for x in range(side, picture.width - side)}
    assert colours <= EGA
    assert len(colours) >= 14

    blast.click(*picture.find(GREEN_BLOCK).centre)
    blast.wait_until(lambda: blast.state().get("position", "").startswith("1 1 "), "a blast")
    assert "4" not in blast.state()["position"]
