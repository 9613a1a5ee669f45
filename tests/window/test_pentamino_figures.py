"""Pentamino's drawing tools and its page of solutions, in the real window."""

from test_pentamino import FIGURE, Figure


def copied(game, screen):
    screen.copy("nothing yet")
    game.keys("ctrl+c")
    game.wait_until(lambda: screen.clipboard() != "nothing yet", "the copied figure")
    return screen.clipboard()


def test_a_pasted_figure_is_drawn_on_turned_and_copied(launch, screen):
    game = launch("pentamino")
    game.wait_for_colour(FIGURE)
    screen.copy("######\r\n#.....\r\n#.....\r\n")
    game.keys("ctrl+v")
    game.wait_until(lambda: game.state().get("history") == "2 1", "the pasted figure")
    game.keys("s", "2")
    figure = Figure(game, 6)
    game.drag(figure.at(2, 2), figure.at(5, 3), figure.at(3, 2))
    game.keys("r")
    assert copied(game, screen) == "###\n.##\n.##\n..#\n..#\n..#\n"


def test_the_palette_leaves_the_field_room_in_the_smallest_window(launch):
    game = launch("pentamino")
    game.wait_for_colour(FIGURE)
    game.resize(600, 480)  # the header gives up its wide buttons first
    game.settle()
    game.resize(360, 480)
    game.settle()
    before = game.box
    game.keys("s")
    assert Figure(game, 10).cell > 8.5
    assert game.box == before
    assert before.width < 370 and before.height == 480


def test_the_last_of_very_many_solutions_goes_on_the_field(launch, screen, tmp_path):
    (tmp_path / "many.txt").write_text("##########\n" * 5)
    game = launch("pentamino", "many.txt")
    game.wait_for_colour(FIGURE)
    game.keys("b")
    game.wait_until(lambda: "Solutions" in game.title)
    game.settle()
    game.keys("End", "Return")
    game.wait_until(lambda: game.state().all("aided") == ["1"], "the chosen solution")
    assert "#" not in copied(game, screen)


def test_a_solution_found_unaided_is_stored(launch, tmp_path):
    (tmp_path / "bar.txt").write_text("#####\n")
    game = launch("pentamino", "bar.txt")
    game.wait_for_colour(FIGURE)
    game.keys("2", "Return")
    game.wait_until(lambda: any(key.startswith("found-") for key in game.state("progress")))
