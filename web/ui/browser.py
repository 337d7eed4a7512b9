"""The one module that touches the browser: it hands the app to the bridge."""

from pyscript import window
from pyscript.ffi import create_proxy

from ui.app import App


def start() -> None:
    window.knockSnatch.connect(create_proxy(App().handle_json))
