// Drives the progress bar and the failure message that ui/app/pages/start.py draws.
import { leadsToGame } from "./hint.js";

const GIVE_UP_AFTER_MS = { connection: 45_000, stalled: 120_000 };
const DOWNLOAD_SHARE = 0.9; // The rest of the bar stands for starting Python.

const root = document.documentElement;
let stallTimer;
let progress = 0;

/** `reason` names one of the explanations on the start screen. For a file, `detail` is its address. */
export class StartError extends Error {
  constructor(reason, detail = "") {
    super(detail);
    this.reason = reason;
  }
}

export function showProgress(downloaded) {
  progress = downloaded * DOWNLOAD_SHARE;
  drawProgress();
  expectProgress(downloaded < 1 ? "connection" : "stalled");
}

function drawProgress() {
  const bar = document.querySelector("#start progress");
  if (bar) bar.value = progress;
}

/** The start goes on behind the message, and Python takes the message away if it does answer. */
function expectProgress(reason) {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => fail(new StartError(reason)), GIVE_UP_AFTER_MS[reason]);
}

export function fail(error) {
  if (document.readyState === "loading") {
    // This comes before main.js runs, which in an old browser would fail too, and less clearly.
    document.addEventListener("readystatechange", () => fail(error), { once: true });
    return;
  }
  if (root.dataset.state !== "loading") return; // The first cause is the one to tell.
  root.dataset.state = "failed";
  const screen = document.getElementById("start");
  screen.querySelector(`[data-reason="${error?.reason ?? "crashed"}"]`).hidden = false;
  screen.querySelector("code").textContent = String(error?.message ?? error)
    .trim()
    .split("\n")
    .pop();
  screen.querySelector("button").onclick = () => retry(error);
}

async function retry(error) {
  // The browser may have cached the bad answer.
  if (["missing", "damaged"].includes(error?.reason)) {
    await fetch(error.message, { cache: "reload" })
      .then((response) => response.blob())
      .catch(() => {});
  }
  location.reload();
}

export function watchStart() {
  root.dataset.watched = "";
  // An address that leads to a game has no use for the menu.
  root.toggleAttribute("data-opening", leadsToGame());
  expectProgress("connection");
  document.addEventListener("DOMContentLoaded", drawProgress); // The first bytes may come before the bar.
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  addEventListener("error", onError, { capture: true });
}

function onError({ target, error, filename }) {
  if (target instanceof HTMLScriptElement) explainScript(target.src, new StartError("connection", target.src));
  else if (error instanceof SyntaxError) explainScript(filename, new StartError("browser", error.message));
  else if (error) fail(error);
}

/** A script does not say why it failed, so ask the host again. */
export async function explainScript(address, otherwise) {
  if (root.dataset.state !== "loading") return;
  const response = await fetch(address).catch(() => null);
  const text = await response?.text().catch(() => "");
  if (response && !response.ok) fail(new StartError("missing", address));
  else if (text?.trimStart().startsWith("<")) fail(new StartError("damaged", address));
  else fail(otherwise);
}
