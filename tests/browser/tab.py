"""A tab of real Chromium, worked as a player would work it."""

import time
from dataclasses import dataclass

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from programs import BUILD, PATIENCE

SITE = BUILD / "web"
SIZES = {"desktop": (960, 720), "phone": (360, 640), "sideways": (640, 360),
         "tall": (390, 720)}

FIND_COLOUR = """
const scene = document.getElementById('scene'), box = scene.getBoundingClientRect();
const copy = new OffscreenCanvas(scene.width, scene.height).getContext('2d');
copy.drawImage(scene, 0, 0);
const { data, width } = copy.getImageData(0, 0, scene.width, scene.height);
let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
for (let at = 0; at < data.length; at += 4) {
  if ((data[at] << 16 | data[at + 1] << 8 | data[at + 2]) !== arguments[0]) continue;
  const [x, y] = [at / 4 % width, Math.floor(at / 4 / width)];
  [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
}
const scale = box.width / width;
return right < 0 ? null :
  [box.x + left * scale, box.y + top * scale, (right - left) * scale, (bottom - top) * scale];
"""

FIND_BUTTON = """
const button = [...document.querySelectorAll('button, a')].find((button) =>
  button.offsetWidth && !button.disabled &&
  [button.ariaLabel, ...button.innerText.split('\\n')].includes(arguments[0]));
"""

FIND_IN_MENU = """
const item = [...document.querySelectorAll('#menu [data-action]:enabled')].find((button) =>
  [button.dataset.action, button.firstChild.textContent].includes(arguments[0]));
return item && [item.closest('.submenu')?.firstChild, item].filter(Boolean);
"""


@dataclass
class Box:
    x: float
    y: float
    width: float
    height: float

    def at(self, across=0.5, down=0.5):
        return self.x + self.width * across, self.y + self.height * down


class Tab:
    def __init__(self, driver, size, downloads):
        self.driver = driver
        self.downloads = downloads
        self.touches = size != "desktop"
        # Events carry their own times, so a slow machine cannot stretch a double tap. They run an
        # hour ahead, so that the driver's own clicks never pair up with them.
        self.clock = time.time() + 3600
        driver.switch_to.new_window("tab")
        self.handle = driver.current_window_handle
        width, height = SIZES[size]
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height,
                     deviceScaleFactor=2 if self.touches else 1, mobile=self.touches)
        self.command("Emulation.setTouchEmulationEnabled", enabled=self.touches, maxTouchPoints=2)
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
        self.prefer()

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def before_each_load(self, source):
        self.command("Page.addScriptToEvaluateOnNewDocument", source=source)

    def prefer(self, scheme="light", motion="reduce"):
        self.command("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": scheme},
            {"name": "prefers-reduced-motion", "value": motion}])

    def raise_it(self):
        self.driver.switch_to.window(self.handle)

    def close(self):
        self.raise_it()
        self.driver.get("about:blank")
        self.driver.close()
        self.driver.switch_to.window(self.driver.window_handles[0])

    def wait_until(self, condition, what="a condition"):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Waited for {what}, but saw:\n{self.text()}"
            time.sleep(0.02)
        return result

    def text(self, selector="body"):
        return self.script("return document.querySelector(arguments[0]).innerText", selector)

    def wait_for(self, words, selector="body"):
        self.wait_until(lambda: words in self.text(selector), repr(words))

    def stat(self, label):
        lines = self.text("#stats").split("\n")
        return lines[lines.index(label) + 1] if label in lines else None

    def wait_for_stat(self, label, value):
        self.wait_until(lambda: self.stat(label) == str(value), f"{label} {value}")

    def frame(self):
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def visit(self, fragment="", site=SITE.as_uri()):
        self.driver.get(f"{site}/index.html#{fragment}")
        return self.loaded()

    def reload(self):
        self.driver.refresh()
        return self.loaded()

    def loaded(self):
        self.wait_until(lambda: self.script("return document.querySelector('main:not([hidden])')"))
        self.frame()
        return self

    def look_for(self, colour):
        """The box around all pixels of that colour in the scene, or None."""
        self.frame()
        box = self.script(FIND_COLOUR, colour)
        return box and Box(*box)

    def find(self, colour):
        return self.wait_until(lambda: self.look_for(colour), f"the colour {colour:06X}")

    def keys(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def control(self, key):
        chain = ActionChains(self.driver, duration=0)
        chain.key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def after(self, seconds):
        self.clock += seconds
        return self.clock

    def touch(self, kind, *points, pause=None):
        """`pause` is the time since the last event. By default it is a second between gestures."""
        pause = pause or {"Start": 1, "Move": 0.03, "End": 0.08}[kind]
        self.command("Input.dispatchTouchEvent", type="touch" + kind, timestamp=self.after(pause),
                     touchPoints=[{"x": x, "y": y, "id": finger}
                                  for finger, (x, y) in enumerate(points)])

    def mouse(self, kind, point, pause=None):
        self.command("Input.dispatchMouseEvent", type="mouse" + kind, x=point[0], y=point[1],
                     button="left", buttons=int(kind != "Released"), clickCount=1,
                     timestamp=self.after(pause or (1 if kind == "Pressed" else 0.05)))

    def drag(self, start, *path):
        """With a finger on a phone, and otherwise with the mouse."""
        if self.touches:
            self.touch("Start", start)
            for point in path:
                self.touch("Move", point)
            self.touch("End")
        else:
            self.mouse("Pressed", start)
            for point in path:
                self.mouse("Moved", point)
            self.mouse("Released", [start, *path][-1])

    def tap(self, point):
        self.drag(point)

    def double_tap(self, point):
        self.tap(point)
        again = point[0] + 2, point[1] + 1
        if self.touches:
            self.touch("Start", again, pause=0.15)
            self.touch("End")
        else:
            self.mouse("Pressed", again, pause=0.15)
            self.mouse("Released", again)

    def box(self, element):
        """Of an element, or of the first that a selector finds."""
        return Box(*self.script("""
            const element = arguments[0].nodeType ? arguments[0]
                                                  : document.querySelector(arguments[0]);
            const { x, y, width, height } = element.getBoundingClientRect();
            return [x, y, width, height]""", element))

    def pinch(self, centre, *gaps):
        x, y = centre
        for step, gap in enumerate(gaps):
            self.touch("Move" if step else "Start", (x - gap / 2, y), (x + gap / 2, y))
        self.touch("End")

    def button(self, label):
        return self.script(FIND_BUTTON + "return button", label)

    def button_box(self, label):
        """Found and measured at once, since a card is built afresh when its words change."""
        measure = """const box = button?.getBoundingClientRect();
            return box && [box.x, box.y, box.width, box.height]"""
        return Box(*self.wait_until(lambda: self.script(FIND_BUTTON + measure, label),
                                    f"the button {label!r}"))

    def press(self, label):
        self.wait_until(lambda: self.button(label), f"the button {label!r}").click()

    def finger(self, label):
        """Presses a button with a real tap, and waits for the browser to make a click of it."""
        button = self.button_box(label)
        self.script("""window.clicked = false;
            addEventListener('click', () => (clicked = true), { once: true, capture: true })""")
        self.tap(button.at())
        self.wait_until(lambda: self.script("return clicked"), f"a click on {label!r}")
        self.frame()

    def choose(self, label):
        """From the menu, through its submenu if need be. `label` may be an action's name."""
        self.driver.find_element(By.ID, "menu-button").click()
        path = self.wait_until(lambda: self.script(FIND_IN_MENU, label), f"the item {label!r}")
        for item in path:
            item.click()

    def intercept_chooser(self):
        self.command("Page.setInterceptFileChooserDialog", enabled=True)

    def open(self, path):
        """The chooser itself is the browser's, so the file is handed to its field."""
        self.intercept_chooser()
        self.choose("open")
        self.driver.find_element(By.ID, "chooser").send_keys(str(path))

    def open_text(self, name, text):
        path = self.downloads.parent / name
        path.write_text(text)
        self.open(path)
        self.wait_for(name, "header")

    def downloaded(self, name):
        path = self.downloads / name
        self.wait_until(lambda: path.exists() and path.stat().st_size, f"the download {name}")
        contents = path.read_bytes()
        path.unlink()
        return contents
