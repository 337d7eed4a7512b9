"""What PyScript runs. The rest of the app arrives compiled."""

from ui.app.browser import start

start()
