"""Looking at and filling a page's storage from outside."""

import json
import time

from tests.browser.driving import PATIENCE, wait_until
from ui.services.storage.backup import write_backup

# Runs `work` on one store, and waits for the transaction.
_IN_STORE = """async (argument) => {
  const done = (request, event = "onsuccess") => new Promise((resolve) => (request[event] = resolve));
  const opening = (window.openUnharmed ?? indexedDB.open).call(indexedDB,
    `knock-snatch:${location.pathname.replace(/[^/]*$/, "")}`);
  await done(opening);
  const transaction = opening.result.transaction("%s", "readwrite");
  const request = ((store) => %s)(transaction.objectStore(transaction.objectStoreNames[0]));
  await done(transaction, "oncomplete");
  opening.result.close();
  return request?.result;
}"""


def stored(page, store):
    """All its values, once the writes that the page has begun are through."""
    return page.evaluate(_IN_STORE % (store, "store.getAll()"))


def wait_for_games(page, are_right):
    """Until the stored saves, parsed, pass the check."""
    deadline = time.monotonic() + PATIENCE
    while not are_right(saves := list(map(json.loads, stored(page, "games")))):
        assert time.monotonic() < deadline, saves
        page.wait_for_timeout(100)


def overwrite(page, store, entries):
    work = "argument.forEach(([key, value]) => store.put(value, key))"
    page.evaluate(_IN_STORE % (store, work), list(map(list, entries.items())))


def choose_backup(page, content):
    page.locator("[data-do='saved.open']").last.click()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files("[data-file='saved.import']", file)


def import_device(page, device):
    """Gives a page at the menu all that a `tests.ui.device.Device` keeps."""
    choose_backup(page, write_backup(device.everything()).encode())
    wait_until(page, "!!document.querySelector('#dialog-ImportDialog [role=status]')")
    page.keyboard.press("Escape")
