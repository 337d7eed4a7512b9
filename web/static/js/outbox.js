// Writes that are not known to be stored. Each is tried until it is, or until a later one takes its place.
import { send } from "./bridge.js";
import { causeOf, transact } from "./database.js";

const RETRY_AFTER_MS = 1500;

const outbox = new Map();
let timer = null;
let trouble = null;

export const waitingWrites = () => [...outbox.values()];

/**
 * A write has a `key`, the `stores` that it needs and its `work`. Nobody is told if a `quiet` one fails.
 * After a failure, `isRefused` may say that trying again is of no use, and `refused` is then called.
 */
export function post(write) {
  write.failed = outbox.get(write.key)?.failed;
  outbox.set(write.key, write);
  write.delivery = deliver(write);
  return write.delivery;
}

const isDue = (write) => outbox.get(write.key) === write;

export const hasUnsavedGames = () => waitingWrites().some(({ quiet }) => !quiet);

function withdraw(write) {
  if (isDue(write)) outbox.delete(write.key);
  if (!outbox.size) report(null);
}

async function deliver(write) {
  write.underWay = true;
  try {
    await transact(write.stores, "readwrite", (...stores) => isDue(write) && write.work(...stores));
    withdraw(write);
  } catch (error) {
    if (error?.name !== "TimeoutError" && (await write.isRefused?.())) {
      if (!isDue(write)) return;
      outbox.delete(write.key);
      write.refused(write);
      return withdraw(write);
    }
    // Failing may take seconds, and by then a later write may stand in this one's place.
    const due = outbox.get(write.key);
    if (!due) return;
    due.failed = true;
    if (!due.quiet) report(causeOf(error));
    timer ??= setTimeout(retry, RETRY_AFTER_MS);
  } finally {
    write.underWay = false;
  }
}

function retry() {
  clearTimeout(timer);
  timer = null;
  for (const write of waitingWrites()) if (!write.underWay) deliver(write);
}

function report(cause) {
  if (cause === trouble) return;
  trouble = cause;
  document.documentElement.toggleAttribute("data-unsaved", Boolean(cause));
  send({ do: "library.trouble", cause });
}

// The last chance before a page is frozen or closed, and the first when it is back.
document.addEventListener("visibilitychange", retry);
addEventListener("pagehide", retry);
