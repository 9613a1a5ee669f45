"""The windows in Russian and Polish."""

import pytest


def test_a_window_comes_up_translated(launch, language):
    launch("blast-editor", env=language.environment).wait_for_title(language.text("Blast Editor"))


def test_a_figure_is_found_by_its_translated_name_and_stored_by_its_english_one(launch, language):
    window = launch("pentamino", env=language.environment)
    window.keys("ctrl+n")
    window.wait_for_title(language.text("New Figure"))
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
    assert cli("blast", *arguments, env=language.environment).err == complaint
