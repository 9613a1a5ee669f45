"""A user's text cannot reorder the line that shows it, and stays whole in files and JSON."""

import pytest

NAME = "a\u202e\u2067b\uffff"


@pytest.mark.parametrize("program, text", [
    ("blast-cli", f"title: {NAME}\nbombs: 1\n1\n"),
    ("pentamino-cli", f"name: {NAME}\n#####\n"),
])
def test_bidi_controls_and_noncharacters_are_not_shown_but_are_kept(cli, program, text):
    assert "ab\ufffd" in cli(program, "show", "-", stdin=text).out
    assert repr(NAME) in repr(cli(program, "show", "-", "--json", stdin=text).json)
    assert "ab\ufffd" in cli(program, "show", NAME).err
