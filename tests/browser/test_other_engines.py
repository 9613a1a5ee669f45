"""What players do most, in Firefox and in WebKit, which is Safari's engine."""

import pytest

import engines
from tab import SITE
from test_blast_page import HINT, RED
from test_pentamino_page import FIGURE, I_PIECE, SMALL, U_PIECE, X_PIECE


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other(request, tmp_path_factory):
    home = tmp_path_factory.mktemp(request.param)
    with getattr(engines, request.param)(home) as driver:
        yield engines.EngineTab(driver, request.param == "firefox", home / "downloads")


def test_the_single_file_plays_blast_with_a_hint_from_a_worker(other):
    other.driver.get((SITE / "pentablast.html").as_uri())
    other.loaded().press("Blast")
    other.press("Start")
    other.tap(other.find(RED).at())
    other.wait_for_stat("Blasts", 1)
    other.press("Hint")
    other.find(HINT)


def test_a_figure_is_filled_by_dragging_and_the_connection_is_lost_on_the_way(other, host):
    other.visit("pentamino", host.address).open_text("small.txt", SMALL)
    figure = other.find(FIGURE)
    other.drag(other.find(X_PIECE).at(), figure.at(), figure.at(0.5, 0.375))
    other.wait_for_stat("Left", 10)
    other.driver.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
    host.stop()
    other.reload().wait_for_stat("Left", 10)
    other.drag(other.find(I_PIECE).at(), figure.at(), figure.at(0.5, 0.875))
    other.tap(other.find(U_PIECE).at(down=0.8))
    other.press("Turn Right")
    other.drag(other.find(U_PIECE).at(across=0.2), figure.at(), figure.at(0.1, 0.375))
    other.wait_for("Solved!")


def test_an_opened_pack_outlasts_a_reload(other, host, samples):
    other.visit("blast", host.address).press("Start")
    other.open(samples / "blast" / "three.lvl")
    other.wait_for("three.lvl", "header")
    other.reload().press("Start")
    other.wait_for("three.lvl", "header")
