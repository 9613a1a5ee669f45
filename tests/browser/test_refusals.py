"""What a browser may refuse gets one true message, and the game goes on."""

import pytest

from test_blast_page import RED

WORKERS = {
    "could not be started": "window.Worker = class { constructor() { throw new Error('no') } }",
    "broke off": """window.Worker = class {
        postMessage() { setTimeout(() => this.onerror()) } terminate() {} }""",
}


@pytest.mark.parametrize("message", WORKERS)
def test_a_worker_that_fails_is_told_of_once(phone, message):
    phone.before_each_load(WORKERS[message])
    phone.visit("blast").open_text("one.blast", "bombs: 2\n12\n")
    phone.finger("Hint")
    phone.wait_for(message, "#toast")
    assert phone.text("#toast").count("The search") == 1
    phone.tap(phone.find(RED).at())
    phone.wait_for_stat("Blasts", 1)


@pytest.mark.parametrize("action", ["copy", "paste"])
def test_a_refused_clipboard_is_not_taken_for_success(phone, action):
    phone.visit("pentamino").script(
        "navigator.clipboard.writeText = navigator.clipboard.readText = () => Promise.reject()")
    phone.choose(action)
    phone.wait_until(lambda: phone.text("#toast"))
    assert phone.text("#toast") == "The browser did not allow the use of the clipboard."
