import time
from datetime import datetime

import pytest


@pytest.fixture
def set_clock(monkeypatch):
    """Takes a local time and a zone. The clock then runs on from there."""
    if not hasattr(time, "tzset"):
        pytest.skip("This system cannot change its time zone.")

    def set_to(local_time, zone="Europe/Berlin"):
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        ahead = datetime.fromisoformat(local_time).timestamp() - time.time()
        monkeypatch.setattr("ui.services.clock.time", lambda: time.time() + ahead)

    yield set_to
    monkeypatch.undo()
    time.tzset()
