"""Pentamino's gallery of figures in the real window."""


def wait_for_figure(game, name):
    game.wait_until(lambda: game.state().get("position", "").endswith("name=" + name), name)


def test_a_beginner_gets_the_first_challenge_from_new(launch):
    game = launch("pentamino", new_player=True)
    game.keys("ctrl+n")
    game.wait_for_title("New Figure")
    game.keys("Right", "Return")
    wait_for_figure(game, "Course 2: Chair")


def test_typing_searches_and_enter_opens_the_first_match(launch):
    game = launch("pentamino", "@ladder-2-4")
    wait_for_figure(game, "Ladder 2-4")
    game.keys("ctrl+n")
    game.wait_for_title("New Figure")
    game.keys("z", "z", "z", "Return", "ctrl+a", "l", "a", "d", "space", "7", "minus", "5")
    game.keys("Return")
    wait_for_figure(game, "Ladder 7-5")


def test_a_submenu_runs_its_action_and_gives_the_keys_back(launch):
    game = launch("pentamino", "@ladder-1-3")
    wait_for_figure(game, "Ladder 1-3")
    game.keys("F10")
    for keys in (["Down"] * 5 + ["Return"], ["Down"] * 4, ["Return"]):
        game.settle()
        game.keys(*keys)
    game.wait_for_title("Solutions")
    game.focus()
    game.keys("Escape", "k")
    wait_for_figure(game, "Ladder 1-5")


def test_the_last_of_a_great_many_solutions_is_one_key_away(launch, tmp_path):
    (tmp_path / "rich.txt").write_text("#######\n" * 7 + "######.\n")
    game = launch("pentamino", "rich.txt")
    game.keys("b")
    game.wait_for_title("37324 distinct")
    game.settle()
    game.keys("End")
    last = game.settle()
    game.keys("Home")
    game.wait_until(lambda: game.screenshot() != last, "the first solutions")
    game.keys("End", "Return")
    game.wait_for_title("rich.txt")


def test_a_tile_is_renamed_with_the_keys(launch):
    game = launch("pentamino")
    game.keys("ctrl+k", "ctrl+n")
    game.wait_for_title("New Figure")
    game.type("my figures")
    game.keys("Down", "Down", "F2")
    game.wait_for_title("Pentamino")
    game.settle()
    game.keys("Return")
    game.settle()
    game.type("Door")
    game.keys("Return")
    game.wait_for_title("New Figure")
    game.wait_until(lambda: game.state("figures").get("figure", "").endswith("name=Door"))
