"""./play, ./check and .ci/run, on a pretend system whose programs only log how they were called."""

import os
import re
import shutil
import subprocess

import pytest

from programs import BUILD, PATIENCE, ROOT, run

pytestmark = pytest.mark.tooling

REAL = "bash cat dirname env grep mkdir mktemp readlink rm tail tee touch".split()
GAMES = ["gtk/pentablast", "gtk/pentamino", "gtk/blast", "cli/pentamino-cli", "cli/blast-cli"]
MOCKS = {
    "id": 'echo "${USER_ID-0}"',
    "sudo": 'USER_ID=0 exec "$@"',
    "dpkg-query": 'grep -qx -- "${!#}" "$HOME/missing" && echo config-files || echo installed',
    "apt-get": '[[ ${USER_ID-0} == 0 ]] && if [[ $* == *install* ]]; then : >"$HOME/missing"; fi',
    "meson": '[[ $2 == -* ]] || { mkdir -p "$2" && touch "$2/build.ninja"; }',
    "ninja": "",
}


class System:
    def __init__(self, home):
        self.home = home
        self.checkout = home / "my games"
        for name in ("tools", ".ci"):
            shutil.copytree(ROOT / name, self.checkout / name)
        for name in ("play", "check"):
            shutil.copy(ROOT / name, self.checkout)
        self.bin = home / "bin"
        self.bin.mkdir()
        for name in REAL:
            (self.bin / name).symlink_to(shutil.which(name))
        for name, body in MOCKS.items():
            self.mock(self.bin / name, body)
        for game in GAMES:
            self.mock(self.checkout / "build/src" / game,
                      'echo "${0##*/}|$*|${BLAST_LEVELS-}|$PWD"')
        self.mock(self.checkout / "tools/build_web.py", "")
        self.lack()

    def mock(self, path, body):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'#!{self.bin}/bash\necho "${{0##*/}} $*" >>"$HOME/log"\n{body}\n')
        path.chmod(0o755)

    def lack(self, *packages):
        (self.home / "missing").write_text("\n".join(packages))

    def run(self, script, *args, **variables):
        (self.home / "log").write_text("")
        environment = {"PATH": str(self.bin), "HOME": str(self.home), **variables}
        return run([self.bin / "bash", self.checkout / script, *args], b"", self.home, environment)

    def calls(self, program):
        lines = (self.home / "log").read_text().splitlines()
        return [line for line in lines if line.startswith(program + " ")]


@pytest.fixture
def system(tmp_path):
    return System(tmp_path)


def test_play_installs_only_what_it_lacks_and_only_once(system):
    system.lack("meson", "libgtk-4-dev", "xvfb", "clang-tidy")
    assert system.run("play").code == 0
    update, install = system.calls("apt-get")
    assert update.endswith(" update")
    assert install.endswith(" --no-install-recommends --no-remove meson libgtk-4-dev")
    assert system.calls("sudo") == []

    assert system.run("play").code == 0
    assert system.calls("apt-get") == system.calls("meson") == []
    assert len(system.calls("ninja")) == 1


def test_a_user_installs_through_sudo_and_plays_without_it(system):
    system.lack("meson")
    assert system.run("play", USER_ID="1000").code == 0
    assert ["apt-get" in call for call in system.calls("sudo")] == [True, True]


@pytest.mark.parametrize("sudo", ["absent", "refusing"])
def test_a_user_who_cannot_install_is_told_what_to_ask_for(system, sudo):
    system.lack("meson")
    system.mock(system.bin / "sudo", "exit 1")
    if sudo == "absent":
        (system.bin / "sudo").unlink()
    result = system.run("play", USER_ID="1000")
    assert (result.code, result.out) == (1, "")
    assert "apt-get install meson\n" in result.err


def test_another_system_gets_a_list_and_plays_once_it_has_all(system):
    (system.bin / "apt-get").unlink()
    for name in ("cc", "python3"):
        system.mock(system.bin / name, "")
    system.mock(system.bin / "pkg-config", "[[ $2 != gtk4 ]]")
    result = system.run("play")
    assert result.code == 1
    assert result.err.endswith("\n  gettext libgtk-4-dev\n")

    for name in ("pkg-config", "msgfmt"):
        system.mock(system.bin / name, "")
    assert system.run("play").code == 0


@pytest.mark.parametrize("args, started", [
    ([], "pentablast||"),
    (["pentamino"], "pentamino||"),
    (["blast"], "blast||"),
    (["pentamino", "a b.csv"], "pentamino|{home}/a b.csv|"),
    (["blast", "a.txt"], "blast||{home}/a.txt"),
    (["-a.pmn"], "pentamino|{home}/-a.pmn|"),
    (["a.txt"], "pentamino|{home}/a.txt|"),
    (["BLAST.LVL"], "blast||{home}/BLAST.LVL"),
    (["a.blast"], "blast||{home}/a.blast"),
])
def test_play_starts_the_right_game_in_the_callers_folder(system, args, started):
    if args:
        (system.home / args[-1]).touch()
    result = system.run("play", *args, DISPLAY="pretend")
    assert result.out == (started + "|{home}\n").format(home=system.home)


def test_wayland_is_a_display_too(system):
    assert system.run("play", "blast", WAYLAND_DISPLAY="pretend").out.startswith("blast|")


@pytest.mark.parametrize("args, cause", [
    (["tetris"], "no game or file called 'tetris'"),
    (["blast", "gone.lvl"], "no game or file called 'gone.lvl'"),
    (["web", "a.csv"], "'web' takes no file"),
    (["package", "a.csv"], "'package' takes no file"),
    (["a.csv"], "name the game that 'a.csv' is for"),
    (["blast", "a.csv", "a.csv"], "too many arguments"),
])
def test_wrong_usage_is_refused_before_anything_is_installed(system, args, cause):
    (system.home / "a.csv").touch()
    system.lack("meson")
    result = system.run("play", *args)
    assert result.code == 2
    assert cause in result.err and "Usage:" in result.err
    assert system.calls("apt-get") == []


@pytest.mark.parametrize("args, typed, started", [
    ([], b"what\n2\n", "blast-cli play"),
    ([], b"1\n", "pentamino-cli play"),
    (["a.pmn"], b"", "pentamino-cli play {home}/a.pmn"),
])
def test_with_a_terminal_and_no_display_play_starts_a_game_there(system, args, typed, started):
    (system.home / "a.pmn").touch()
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed)
    subprocess.run([system.bin / "bash", system.checkout / "play", *args], cwd=system.home,
                   env={"PATH": system.bin, "HOME": system.home, "TERM": "xterm"},
                   stdin=terminal, stdout=terminal, check=True, timeout=PATIENCE)
    os.close(keyboard)
    os.close(terminal)
    assert (system.home / "log").read_text().endswith(started.format(home=system.home) + "\n")


def test_with_no_display_play_shows_both_games_as_text(system):
    for program in ("pentamino-cli", "blast-cli"):
        real = '"$REAL_BUILD/src/cli/${0##*/}"'
        system.mock(system.checkout / "build/src/cli" / program, f'exec {real} "$@"')
    (system.checkout / "tests").symlink_to(ROOT / "tests")
    result = system.run("play", "blast", REAL_BUILD=str(BUILD))
    assert result.code == 0
    notice, pentamino, blast = re.split(r"^(?:Pentamino|Blast): ", result.out, flags=re.M)
    assert "no display" in notice
    assert "#####" in pentamino and "bombs" in blast.partition("\n")[2].lower()


def test_play_web_needs_no_gtk_and_opens_the_page_if_there_is_a_display(system):
    page = f"{system.checkout}/build/web/index.html"
    system.mock(system.bin / "xdg-open", "")
    system.lack("wasi-libc", "libgtk-4-dev")
    result = system.run("play", "web")
    assert result.code == 0 and page in result.out
    assert system.calls("apt-get")[1].endswith("--no-remove wasi-libc")
    assert len(system.calls("build_web.py")) == 1 and system.calls("xdg-open") == []

    assert system.run("play", "web", DISPLAY="pretend").code == 0
    assert system.calls("xdg-open") == [f"xdg-open {page}"]


@pytest.mark.parametrize("failing", ["bin/ninja", "my games/tools/build_web.py"])
def test_a_page_that_failed_to_build_is_not_offered(system, failing):
    system.mock(system.home / failing, "exit 1")
    result = system.run("play", "web")
    assert (result.code, result.out) == (1, "")


def test_a_moved_checkout_is_built_afresh(system):
    system.run("play")
    system.checkout = system.checkout.rename(system.home / "moved")
    system.run("play")
    assert system.calls("meson") == [f"meson setup {system.checkout}/build {system.checkout}"]


def test_a_failed_build_is_shown_and_nothing_starts(system):
    system.mock(system.bin / "ninja", "echo 'rules.c: error'; exit 1")
    result = system.run("play", "blast", DISPLAY="pretend")
    assert (result.code, result.out) == (1, "")
    assert "rules.c: error" in result.err

    result = system.run("check")
    assert (result.code, result.out) == (1, "0 passed, 1 failed\n")


@pytest.mark.parametrize("check, lint, total, code", [
    ("echo 7 passed, 0 failed, 2 skipped", "", "7 passed, 0 failed, 2 skipped", 0),
    ("echo 5 passed, 2 failed; exit 1", "", "5 passed, 2 failed", 1),
    ("echo 7 passed, 0 failed", "[[ $1 != javascript ]]", "7 passed, 1 failed", 1),
    ("echo 7 passed, 0 failed; exit 1", "", "7 passed, 1 failed", 1),
    ("echo no total", "", "0 passed, 1 failed", 1),
])
def test_ci_ends_with_a_total_that_agrees_with_its_exit_code(system, check, lint, total, code):
    system.mock(system.checkout / "check", check)
    system.mock(system.checkout / "tools/lint.sh", lint)
    result = system.run(".ci/run")
    assert (result.out.splitlines()[-1], result.code) == (total, code)


def test_ci_runs_every_check_and_finds_the_reference_files(system):
    names = re.findall(r"^check_(\w+)\(\)", (ROOT / "tools/lint.sh").read_text(), re.M)
    system.mock(system.checkout / "check", 'echo "[${PENTABLAST_SHARED-}]"')
    system.mock(system.checkout / "tools/lint.sh", "")
    assert system.run(".ci/run").out.startswith("[]\n")
    assert system.calls("lint.sh") == [f"lint.sh {name}" for name in names]
    (system.home / "shared").mkdir()
    assert system.run(".ci/run").out.startswith(f"[{system.home}/shared]\n")


def test_play_hands_a_built_in_name_to_its_game(system):
    result = system.run("play", "blast", "@fans", DISPLAY="pretend")
    assert result.out.startswith("blast||@fans|")
    result = system.run("play", "pentamino", "@daily", DISPLAY="pretend")
    assert result.out.startswith("pentamino|@daily|")
