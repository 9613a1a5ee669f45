"""What changes with the language, and what never does."""

import re
import shutil

import pytest

from programs import BUILD, find_program


def in_both(cli, language, *command):
    return cli(*command), cli(*command, env=language.environment)


@pytest.mark.parametrize("variables, heading", [
    ({"LANG": "ru_RU.UTF-8"}, "Уровень 1"),
    ({"LANG": "ru_RU.UTF-8", "LC_MESSAGES": "pl_PL.UTF-8"}, "Poziom 1"),
    ({"LC_MESSAGES": "ru_RU.UTF-8", "LC_ALL": "pl_PL.UTF-8"}, "Poziom 1"),
    ({"LANG": "pl_PL.UTF-8", "LANGUAGE": "uk:ru:pl"}, "Уровень 1"),
    ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "en"}, "Level 1"),
    ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "en_US:en:ru"}, "Level 1"),
    ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "de::en_GB.UTF-8:pl"}, "Level 1"),
    ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "enm:pl:en"}, "Poziom 1"),
    ({"LC_ALL": "C", "LANGUAGE": "ru"}, "Level 1"),
    ({"LANG": "xx_XX.UTF-8"}, "Level 1"),
])
def test_the_usual_variables_choose_the_language(cli, languages, variables, heading):
    env = {"LOCPATH": languages["ru"].folder, **variables}
    assert cli("blast-cli", "show", "@campaign", "--level", 1, env=env).out.startswith(heading)


def test_a_moved_installation_finds_its_translations(cli, language, tmp_path):
    (tmp_path / "bin").mkdir()
    shutil.copy(find_program("blast-cli"), tmp_path / "bin")
    shutil.copytree(BUILD / "po" / language.code, tmp_path / "share" / "locale" / language.code)
    (tmp_path / "link").symlink_to(tmp_path / "bin" / "blast-cli")
    assert language.text("Commands:") in cli(tmp_path / "link", "-h", env=language.environment).out


@pytest.mark.parametrize("count, russian, polish", [
    (1, "бомба", "bomba"), (2, "бомбы", "bomby"), (5, "бомб", "bomb"), (11, "бомб", "bomb"),
    (12, "бомб", "bomb"), (21, "бомба", "bomb"), (22, "бомбы", "bomby"),
])
def test_a_noun_agrees_with_its_number(cli, language, count, russian, polish):
    shown = cli("blast-cli", "show", "-", stdin=f"bombs: {count}\n1\n", env=language.environment)
    assert re.search(rf"\b{count} (\w+)", shown.out.split("\n")[1])[1] == (
        russian if language.code == "ru" else polish)


@pytest.mark.parametrize("command", [
    "blast-cli show @campaign",
    "blast-cli check {}/blast/error-3.lvl",
    "blast-cli show missing.lvl",
    "blast-cli replay @campaign 9,9",
    "blast-cli analyse @fans --level 5",
    "blast-cli show --no-such-option",
    "pentamino-cli list",
    "pentamino-cli show @ladder-1-3",
    "pentamino-cli solve 7x7",
    "pentamino-cli check {}/pentamino/bad-cell.pmn missing.pmn",
])
def test_json_is_the_same_in_every_language(cli, language, samples, command):
    words = [word.format(samples) for word in command.split()]
    english, translated = in_both(cli, language, *words, "--json")
    assert english.out or english.err
    assert translated == english


@pytest.mark.parametrize("number", range(1, 9))
def test_the_originals_words_in_an_error_never_change(cli, language, samples, number):
    results = in_both(cli, language, "blast-cli", "check", samples / f"blast/error-{number}.lvl")
    english, translated = (result.out + result.err for result in results)
    fixed = re.compile(r"Error \d:|Byte number \d+|value \d+")
    assert translated != english
    assert f"Error {number}:" in english
    assert fixed.findall(translated) == fixed.findall(english)


def test_built_in_names_are_shown_translated(cli, language):
    def first_line(*command):
        return cli(*command, env=language.environment).out.split("\n")[0]

    assert first_line("pentamino-cli", "show", "@camel") == language.name("Camel")
    assert first_line("pentamino-cli", "show", "@ladder-2-3") == (
        language.text("Ladder %d-%d") % (2, 3))
    assert first_line("pentamino-cli", "show", "@daily-2024-02-09") == (
        language.text("Daily %04d-%02d-%02d") % (2024, 2, 9))
    assert first_line("blast-cli", "show", "@fans").endswith(language.name("Hole in one"))


@pytest.mark.parametrize("name", ["Undo", "Ladder 1-3 again", "Random 007", "%s %n"])
def test_a_players_own_name_is_not_translated(cli, language, name):
    shown = cli("pentamino-cli", "show", "-", stdin=f"name: {name}\n#####\n",
                env=language.environment)
    assert shown.out.split("\n")[0] == name


@pytest.mark.parametrize("program, source, file", [
    ("pentamino-cli", "@camel", "a.pmn"),
    ("pentamino-cli", "@ladder-2-3", "a.txt"),
    ("pentamino-cli", "@random-7", "a.txt"),
    ("pentamino-cli", "@daily-2024-02-09", "a.pmn"),
    ("blast-cli", "@campaign", "a.blast"),
])
def test_saved_files_are_the_same_in_every_language(cli, language, tmp_path, program, source, file):
    assert cli(program, "convert", source, file).code == 0
    assert cli(program, "convert", source, f"b{file}", env=language.environment).code == 0
    assert (tmp_path / f"b{file}").read_bytes() == (tmp_path / file).read_bytes()


def test_a_decimal_comma_does_not_reach_a_picture(cli, language, tmp_path):
    cli("pentamino-cli", "convert", "@camel", "a.svg")
    cli("pentamino-cli", "convert", "@camel", "b.svg", env=language.environment)
    english, translated = ((tmp_path / name).read_text("utf-8") for name in ("a.svg", "b.svg"))
    assert language.name("Camel") in translated
    assert re.findall("<.*?>", translated) == re.findall("<.*?>", english)
