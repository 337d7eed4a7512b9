"""What PyScript runs. The rest of the app arrives compiled."""

from ui.browser import start

start()
