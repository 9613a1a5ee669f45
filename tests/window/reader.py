"""Listens as a screen reader does, on the session bus of its environment.

It is a process of its own because pyatspi keeps the first bus that it finds. Each line of input,
"tree" or "heard", gets one line of JSON.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

heard = []


def on_description(event):
    if event.any_data and event.source.getState().contains(pyatspi.STATE_FOCUSED):
        heard.append(event.any_data)


def walk(node):
    node.clearCache()
    focusable = node.getState().contains(pyatspi.STATE_FOCUSABLE)
    yield {"role": node.getRoleName(), "name": node.name, "focusable": focusable}
    for child in node:
        if child:
            yield from walk(child)


def tree():
    try:
        return [node for program in pyatspi.Registry.getDesktop(0) for node in walk(program)]
    except (GLib.Error, IndexError):  # It changed on the way.
        return []


def on_request(source, condition):
    request = sys.stdin.readline().strip()
    if not request:
        pyatspi.Registry.stop()
        return False
    print(json.dumps(tree() if request == "tree" else heard), flush=True)
    return True


pyatspi.Registry.registerEventListener(
    on_description, "object:property-change:accessible-description")
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, on_request)
pyatspi.Registry.start(gil=False)
