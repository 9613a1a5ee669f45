"""The terminal in Russian and Polish."""

import shlex


def test_a_game_comes_up_translated(pane, language):
    words = [f"{name}={shlex.quote(str(value))}" for name, value in language.environment.items()]
    pane.enter(f"{' '.join(words)} blast-cli play")
    pane.see(language.text("Quit"))
    pane.press("Enter")
    pane.see(language.name("Three towers"), f"{language.text('Blasts')} 0")
