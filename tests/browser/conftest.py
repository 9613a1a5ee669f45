import json
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from programs import COURSE_FINISHED
from tab import SITE, Tab

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage
    --disable-audio-output""".split()

FINISH_THE_COURSE = "localStorage['pentablast:state/pentamino-progress'] ??= '1 ' + " + json.dumps(
    COURSE_FINISHED.read_text())


def on_path(name):
    path = shutil.which(name)
    assert path, f"{name} is not installed; ./check installs it"
    return path


@pytest.fixture(scope="session")
def chromium():
    assert (SITE / "index.html").exists(), f"{SITE} is not built; ./play web builds it"
    options = webdriver.ChromeOptions()
    options.binary_location = on_path("chromium")
    # Chromium's sandbox refuses to run as root.
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    driver = webdriver.Chrome(service=Service(on_path("chromedriver")), options=options)
    # This first tab stays open. It shares the storage of file://, and so can empty it.
    driver.get((SITE / "service-worker.js").as_uri())
    yield driver
    driver.quit()


@pytest.fixture
def new_tab(chromium, tmp_path):
    """Opens tabs on a storage that holds only a finished course.

    An error in their consoles fails the test.
    """
    first = chromium.current_window_handle
    chromium.execute_script("localStorage.clear(); indexedDB.deleteDatabase('pentablast')")
    chromium.execute_script(FINISH_THE_COURSE)
    (tmp_path / "downloads").mkdir()
    tabs = []

    def open_tab(size="desktop"):
        tabs.append(Tab(chromium, size, tmp_path / "downloads"))
        tabs[-1].before_each_load("if (location.protocol === 'http:') " + FINISH_THE_COURSE)
        return tabs[-1]

    yield open_tab
    errors = []
    for tab in tabs:
        if tab.handle not in chromium.window_handles:
            continue
        tab.raise_it()
        # Closing would not wait for the page's last write, which the next test would then find.
        chromium.get("about:blank")
        errors += [line for line in chromium.get_log("browser") if line["level"] == "SEVERE"]
        chromium.close()
    chromium.switch_to.window(first)
    assert errors == []


@pytest.fixture(params=["desktop", "phone"])
def tab(request, new_tab):
    return new_tab(request.param)


@pytest.fixture
def desktop(new_tab):
    return new_tab("desktop")


@pytest.fixture
def phone(new_tab):
    return new_tab("phone")


@pytest.fixture
def host(tmp_path):
    """A static host with a copy of the page. Its port is new, and so its storage is empty."""
    site = SimpleNamespace(folder=tmp_path / "host" / "web", asked=[])
    shutil.copytree(SITE, site.folder)

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *unused):
            site.asked.append(self.path)

    handler = partial(Handler, directory=site.folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.02]).start()
        site.address = f"http://127.0.0.1:{running.server_port}/web"
        site.stop = lambda: (running.shutdown(), running.server_close())
        yield site
        running.shutdown()
