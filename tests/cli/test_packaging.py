"""Completion, manual pages and debian/ keep in step with the programs."""

import re

import pytest

from programs import ROOT, clean_environment, find_program, run

pytestmark = pytest.mark.tooling

COMMAND_LINES = ["pentamino-cli", "blast-cli"]
# Each prints what its shell offers for the last argument.
SHELLS = {
    "bash": ["bash", "-c", """source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _pentablast "$1" "${!#}"; printf '%s\\n' "${COMPREPLY[@]}" """],
    # zsh completes only in a terminal, so the functions that would collect the words print them.
    "zsh": ["zsh", "-fc", """words=("$@") CURRENT=$# PREFIX=${@[-1]} service=${1:t}
        compadd() { print -l -- ${(M)@:#$PREFIX*} }; _describe() { compadd ${found%%:*} }
        _files() { }; script=$0; () { source $script }"""],
    "fish": ["fish", "--no-config", "-c", """set name (basename $argv[2])
        ln -sf $argv[1] ~/$name.fish; source ~/$name.fish
        complete -C (string escape $argv[2])" $argv[3..]" | cut -f 1""", "--"],
}


@pytest.fixture(params=SHELLS)
def complete(request, home, tmp_path):
    def offered(program, *words):
        script = ROOT / "completion" / f"pentablast.{request.param}"
        command = [*SHELLS[request.param], script, find_program(program), *words]
        result = run(command, b"", tmp_path, clean_environment(home, {"LANGUAGE": "ru"}))
        assert result.err == ""
        return set(result.out.split())
    return offered


def commands_in_help(cli, program):
    listing = cli(program, "--help").out.split("Commands:\n")[1].split("\n\n")[0]
    commands = {line.split()[0] for line in listing.splitlines() if line[2] != " "}
    assert "solve" in commands
    return commands


def options_in_help(cli, program, *command):
    listing = cli(program, *command, "--help").out.split("Options:\n")[1].split("\n\n")[0]
    return {re.search(r"--[\w-]+", line)[0] for line in listing.splitlines() if "-" in line[:8]}


@pytest.mark.parametrize("program", COMMAND_LINES)
def test_completion_offers_the_commands_and_options_in_help(cli, complete, program):
    commands = commands_in_help(cli, program)
    assert complete(program, "") == commands
    for command in [[], *([name] for name in commands)]:
        assert complete(program, *command, "--") == options_in_help(cli, program, *command)


def test_completion_offers_what_is_built_in(complete):
    assert complete("blast-cli", "show", "@c") == {"@campaign"}
    assert "@6x10" in complete("pentamino-cli", "solve", "@6")


@pytest.mark.parametrize("program", COMMAND_LINES)
def test_the_manual_page_has_the_commands_and_options_in_help(cli, program):
    page = (ROOT / "docs" / "man" / f"{program}.6.scd").read_text()
    commands = commands_in_help(cli, program)
    listing = page.split("# COMMANDS")[1].split("\n# ")[0]
    assert set(re.findall(r"^\*([a-z-]+)\*", listing, re.M)) == commands
    options = options_in_help(cli, program).union(
        *(options_in_help(cli, program, command) for command in commands))
    assert set(re.findall(r"\*(--[\w-]+)\*", page)) == options


def test_the_package_has_the_version_of_the_programs(cli):
    version = cli("blast-cli", "--version").out.split()[-1]
    assert (ROOT / "debian" / "changelog").read_text().startswith(f"pentablast ({version}) ")


def test_the_package_names_every_library_that_the_build_needs():
    needed = (ROOT / "tools" / "packages" / "play.txt").read_text()
    libraries = re.findall(r"^(\S+) +library:", needed, re.M)
    named = re.findall(r"^ (lib\S+-dev)[ ,]", (ROOT / "debian" / "control").read_text(), re.M)
    assert set(named) == set(libraries) != set()
