"""Firefox and WebKit, worked through standard WebDriver alone."""

import contextlib
import json
import os
import socket
import subprocess

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection

from programs import PATIENCE, clean_environment
from screen import Screen, wait_until
from tab import Tab

FIREFOX_SETTINGS = {"marionette.port": 0, "network.dns.disabled": True,
                    "ui.prefersReducedMotion": 1, "ui.systemUsesDarkTheme": 0,
                    "dom.w3c_touch_events.enabled": 1}


class Marionette:
    """Takes Selenium's commands to Firefox's own socket, since Debian has no geckodriver."""

    NAMES = {
        Command.NEW_SESSION: "WebDriver:NewSession",
        Command.GET: "WebDriver:Navigate",
        Command.SET_WINDOW_RECT: "WebDriver:SetWindowRect",
        Command.FIND_ELEMENT: "WebDriver:FindElement",
        Command.CLICK_ELEMENT: "WebDriver:ElementClick",
        Command.SEND_KEYS_TO_ELEMENT: "WebDriver:ElementSendKeys",
        Command.W3C_ACTIONS: "WebDriver:PerformActions",
        Command.W3C_EXECUTE_SCRIPT: "WebDriver:ExecuteScript",
        Command.W3C_EXECUTE_SCRIPT_ASYNC: "WebDriver:ExecuteAsyncScript",
    }

    def __init__(self, port):
        self.stream = socket.create_connection(("127.0.0.1", port), PATIENCE).makefile("rwb")
        self.receive()

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def execute(self, command, parameters):
        opening = command == Command.NEW_SESSION
        message = json.dumps([0, 1, self.NAMES[command], {} if opening else parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result if "value" in result else {"value": result}


@contextlib.contextmanager
def running(command, environment):
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, 9)


@contextlib.contextmanager
def firefox(home):
    (home / "user.js").write_text("".join(
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in FIREFOX_SETTINGS.items()))
    port = home / "MarionetteActivePort"
    with running(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home],
                 clean_environment(home)):
        wait_until(lambda: port.exists() and port.read_text(), "Firefox")
        yield webdriver.Remote(Marionette(int(port.read_text())), options=ArgOptions())


@contextlib.contextmanager
def webkit(home):
    settings = home / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations = false\n")
    port = webdriver.common.utils.free_port()
    with contextlib.closing(Screen()) as screen, running(
            ["WebKitWebDriver", f"--port={port}"],
            clean_environment(home, {"DISPLAY": screen.name, "NO_AT_BRIDGE": 1,
                                     "WEBKIT_DISABLE_COMPOSITING_MODE": 1})):
        wait_until(lambda: webdriver.common.utils.is_connectable(port), "WebKit")
        RemoteConnection.set_timeout(2 * PATIENCE)
        options = ArgOptions()
        options.set_capability("browserName", "MiniBrowser")
        yield webdriver.Remote(f"http://127.0.0.1:{port}", options=options)


class EngineTab(Tab):
    """The one tab of such a browser. WebKit's driver has no fingers, and so uses the mouse."""

    def __init__(self, driver, touches, downloads):
        self.driver = driver
        driver.file_detector = UselessFileDetector()
        self.downloads = downloads
        self.touches = touches
        driver.set_window_rect(width=500, height=800)

    def reload(self):
        """Firefox's driver would refresh past the service worker, as Shift+F5 does."""
        address = self.script("return location.href")
        self.driver.get("about:blank")
        self.driver.get(address)
        return self.loaded()

    def intercept_chooser(self):
        self.script("chooser.click = () => {}")

    def drag(self, start, *path):
        kind = "touch" if self.touches else "mouse"
        builder = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=40)
        builder.pointer_action.move_to_location(*start).pointer_down()
        for point in path:
            builder.pointer_action.move_to_location(*point)
        builder.pointer_action.pointer_up()
        builder.perform()
