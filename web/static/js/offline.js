// Keeps the offline copy, lets a new release take over between games, and offers to install the app.
// It sets data-offline, data-update and data-install on <html>; ui/offline.py draws the words for each.
import { effects } from "./bridge.js";

const root = document.documentElement;
const folder = new URL(".", location.href).href;
const GAME_LOCK = `knocksnatch game ${folder}`;
const framed = window.top !== window;

let registration;
let outdated = false; // A newer release has taken over, and this page still runs the old one.
let touched = false; // Since the menu came up. A reload must not wipe what someone is filling in.
let leaveGame;
let installPrompt;

const atMenu = () => root.dataset.state === "menu";

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // A sandboxed frame throws.
  }
}

async function keepOfflineCopy() {
  registration = await serviceWorkers()?.register("sw.js").catch(() => undefined);
  if (!registration) {
    root.dataset.offline = isSecureContext ? "unavailable" : "insecure";
    return;
  }
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = showStatus;
    }
    showStatus();
  };
  registration.onupdatefound = follow;
  follow();
}

function showStatus() {
  const { installing, waiting, active } = registration;
  if (active?.state === "activated") root.dataset.offline = "ready";
  else root.dataset.offline = installing || waiting || active ? "saving" : "interrupted";
  root.toggleAttribute("data-update", outdated || Boolean(waiting && active));
  updateIfIdle();
}

function updateIfIdle() {
  if (!atMenu() || touched) return;
  if (outdated) location.reload();
  else if (registration?.waiting && registration.active) {
    // The lock is free once no tab of this copy has a game on its table.
    navigator.locks.request(GAME_LOCK, { ifAvailable: true }, (free) => {
      if (free) registration.waiting?.postMessage("take over");
    });
  }
}

function lookForUpdate() {
  if (document.hidden || !navigator.onLine) return;
  if (root.dataset.offline === "interrupted") keepOfflineCopy();
  else registration?.update().catch(() => {});
  updateIfIdle();
}

/** Holds the shared lock from the start of the page until the menu shows, and again during a game. */
async function followState() {
  if (!atMenu()) {
    leaveGame ??= holdLock();
    return;
  }
  const leave = leaveGame;
  leaveGame = undefined;
  await leave?.();
  updateIfIdle();
}

function holdLock() {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const released = navigator.locks?.request(GAME_LOCK, { mode: "shared" }, () => held).catch(() => {});
  return () => (release(), released);
}

function onStateChange([{ oldValue }]) {
  if (oldValue === root.dataset.state) return;
  if (oldValue !== "loading") touched = false; // The menu can be filled in while the page loads.
  followState();
  // Waiting for the start lets the copy come from the browser's cache. A blog's reader gets no copy.
  if (!framed && !root.dataset.offline && root.dataset.state !== "failed") {
    root.dataset.offline = "checking";
    keepOfflineCopy();
  }
}

function watchTakeOver(workers) {
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // The first worker to claim this page is of the page's own release.
    outdated ||= controller?.scriptURL === `${folder}sw.js`;
    controller = workers.controller;
    if (registration) showStatus();
  });
}

function offerInstall() {
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) {
    navigator.storage?.persist?.().catch(() => {}); // Granted to an installed app without a question.
    return;
  }
  // iPads and iPhones have no prompt to offer, only steps to follow.
  if (navigator.standalone === false && navigator.maxTouchPoints > 0) root.dataset.install = "steps";
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    root.dataset.install = "prompt";
  });
  addEventListener("appinstalled", () => delete root.dataset.install);
}

effects.install = () => {
  navigator.storage?.persist?.().catch(() => {});
  installPrompt?.prompt();
  installPrompt = undefined;
  delete root.dataset.install;
};

// Asked for by a tap, so it does not wait for other tabs: they play on with the release that they have loaded.
effects.update = () => {
  touched = false;
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else updateIfIdle();
};

new MutationObserver(onStateChange).observe(root, { attributeFilter: ["data-state"], attributeOldValue: true });
followState();
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), { capture: true });
if (!framed) {
  if (serviceWorkers()) watchTakeOver(serviceWorkers());
  offerInstall();
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
}
