"""The single file, and the hosted page: its size, installing, offline use and new versions."""

import gzip
import html
import shutil
import subprocess

import pytest

from programs import ROOT
from tab import SITE

SINGLE = SITE / "pentablast.html"
MARKER = "<!--pentablast:embedded-->"
ADDRESS = "https://example.org/games/?a&b"


@pytest.fixture(scope="module")
def other_build(tmp_path_factory):
    out = tmp_path_factory.mktemp("other-build")
    subprocess.run([ROOT / "tools/build_web.py", "esbuild",
                    ROOT / "build-wasm/src/web/pentablast.wasm", ROOT / "src/web/page", out,
                    "--address", ADDRESS], check=True)
    return out


def visit_file(tab, path, fragment=""):
    tab.driver.get(f"{path.as_uri()}#{fragment}")
    return tab


def visit_until_kept(tab, host):
    tab.visit("", host.address).driver.execute_async_script(
        "navigator.serviceWorker.ready.then(() => arguments[0]())")
    return tab


def built_address(tab):
    return tab.script("return document.querySelector('[name=pentablast-address]').content")


def test_each_form_is_under_700_kb_compressed():
    sizes = {path: len(gzip.compress(path.read_bytes())) for path in SITE.iterdir()}
    assert sizes.pop(SINGLE) < 700_000
    assert 0 < sum(sizes.values()) < 700_000


def test_the_single_file_plays_alone_and_can_carry_text(desktop, tmp_path):
    page, text = SINGLE.read_text(), "title: </pre><script>alert(1)</script> &amp; Ёж"
    assert page.count(MARKER) == 1
    (tmp_path / "copy.html").write_text(page.replace(MARKER, html.escape(text)))
    visit_file(desktop, tmp_path / "copy.html", "pentamino").loaded().press("Hint")
    desktop.wait_for_stat("Left", 55)
    assert desktop.script("return embedded.textContent") == text


def test_the_hosted_page_is_installable_and_asks_only_for_its_own_files(desktop, host):
    visit_until_kept(desktop, host)
    assert desktop.command("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert desktop.command("Page.getAppManifest")["errors"] == []
    assert set(host.asked) == {f"/web/{path.name}" for path in SITE.iterdir() if path != SINGLE}
    policy = desktop.script("return document.querySelector('[http-equiv]').content")
    assert policy.startswith("default-src 'none';") and "connect-src" not in policy


def test_the_hosted_page_loads_when_its_host_is_gone(desktop, host):
    visit_until_kept(desktop, host)
    host.stop()
    desktop.command("Network.clearBrowserCache")
    desktop.driver.get(f"{host.address}/?from=mail#pentamino")
    desktop.loaded().press("Hint")
    desktop.wait_for_stat("Left", 55)


def test_a_new_version_is_taken_only_when_all_of_it_is_there(desktop, host, other_build):
    def look_for_update():
        return desktop.driver.execute_async_script("""
            navigator.serviceWorker.ready.then((r) => r.update()).then(({ installing }) => {
              if (!installing) return arguments[0]('none');
              installing.onstatechange = () => ['activated', 'redundant'].includes(
                installing.state) && arguments[0](installing.state);
            })""")

    visit_until_kept(desktop, host).visit("pentamino", host.address).reload().press("Hint")
    desktop.wait_for_stat("Left", 55)
    shutil.copy(other_build / "service-worker.js", host.folder)
    assert look_for_update() != "activated"
    assert built_address(desktop.reload()) == ""
    shutil.copy(other_build / "index.html", host.folder)
    desktop.wait_until(lambda: look_for_update() and "new version" in desktop.text("#toast"))
    host.stop()
    assert built_address(desktop.reload()) == ADDRESS
    assert desktop.stat("Left") == "55"
    assert len(desktop.driver.execute_async_script("caches.keys().then(arguments[0])")) == 1


def test_share_uses_the_public_address(desktop, other_build):
    visit_file(desktop, other_build / "pentablast.html", "pentamino").loaded().script(
        "navigator.clipboard.writeText = async (text) => { window.copied = text }")
    desktop.choose("Share…")
    desktop.wait_for("on the clipboard")
    assert desktop.script("return copied").startswith(f"{ADDRESS}#pentamino/")


def test_a_file_that_the_system_hands_over_opens_in_its_game(desktop):
    desktop.before_each_load("""Object.defineProperty(window, 'launchQueue', { value: {
        setConsumer: (take) => take({ files: [{ name: 'mine.blast',
          getFile: async () => new File(['bombs: 7\\n12\\n'], 'mine.blast') }] }) } })""")
    desktop.visit().wait_for_stat("Bombs", 7)


def test_only_a_browser_without_javascript_is_told_so(desktop, tmp_path):
    (tmp_path / "part.html").write_text(SINGLE.read_text()[:100_000])
    assert visit_file(desktop, tmp_path / "part.html").text().strip() == "Loading…"
    desktop.command("Emulation.setScriptExecutionDisabled", value=True)
    assert visit_file(desktop, SINGLE).text().strip() == "Pentablast needs JavaScript."
