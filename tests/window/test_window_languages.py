"""The windows in Russian and Polish."""

import pytest


def test_a_window_comes_up_translated(launch, language):
    launch("blast-editor", env=language.environment).wait_for_title(language.text("New Pack"))


def test_a_figure_is_found_by_its_translated_name_and_stored_by_its_english_one(launch, language):
    window = launch("pentamino", env=language.environment)
    window.keys("ctrl+n")
    window.wait_for_title(language.text("New Figure"))
    window.keys("z", "ctrl+a")
    window.type(language.name("Giraffe").upper())
    window.settle()
    window.keys("Return")
    session = window.state_folder / "pentamino-session-1"
    window.wait_until(lambda: session.exists() and "Giraffe" in session.read_text("utf-8"))


@pytest.mark.parametrize("arguments, complaint", [
    (["a", "b"], "Too many arguments.\n"),
    (["a"], 'Unknown argument (only "/?" is available).\n'),
])
def test_blasts_complaints_are_the_originals(cli, language, arguments, complaint):
    assert cli("blast", *arguments, env=language.environment).err.startswith(complaint)


def test_blast_given_a_file_says_how_to_open_it(cli, language):
    advice = cli("blast", "pack.blast", env=language.environment).err.splitlines()[1]
    assert "BLAST_LEVELS=" in advice and language.text("Open Levels…") in advice


def test_longer_words_still_fit_a_phone_sized_window(launch, language):
    window = launch("pentamino", env=language.environment)
    window.resize(450, 620)  # as when dragged: buttons give way as the window narrows
    assert window.resize(360, 620).width == 360
