// The one way between the page and Python: actions go in as JSON, and effects come back.
import { focusAdvice, keepingFocus } from "./focus.js";
import { guarding, setGuard } from "./guard.js";
import { listen } from "./input.js";
import { morphInside, morphParts } from "./morph.js";

/** What Python can ask for, by name. Other modules add theirs. */
export const effects = {};

const REHEARSAL_AFTER_MS = 300;
const REDRAWS = ["draw", "patch", "guard"];

const app = document.getElementById("app");
const waiting = [];
let python = null;
let busy = false;
let byHand = false;

/** A tap is shown first: work that can wait does so until that frame is painted. */
export function onceShown(work) {
  if (byHand && !document.hidden) requestAnimationFrame(() => requestAnimationFrame(work));
  else work();
}

/** Send an action, `{ do: "name", ... }`. It waits until Python is up, and for the action before it. */
export function send(action) {
  waiting.push(action);
  if (!python || busy) return;
  busy = true;
  try {
    while (waiting.length) handle(waiting.shift());
  } finally {
    busy = false;
  }
}

function handle(action) {
  try {
    const asked = JSON.parse(python(JSON.stringify(action)));
    const carryOut = () => {
      for (const effect of asked) effects[effect.do](effect);
    };
    keepingFocus(asked.some((effect) => REDRAWS.includes(effect.do)) ? () => guarding(carryOut) : carryOut);
  } catch (error) {
    if (document.documentElement.dataset.state === "loading") throw error; // The start screen tells it.
    console.error(error);
    if (action.do !== "crashed") waiting.push({ do: "crashed" });
  }
}

const size = () => ({ width: app.clientWidth, height: app.clientHeight });

export function connect(handleJson, found) {
  python = handleJson;
  waiting.unshift({ do: "start", ...size(), languages: navigator.languages, address: location.href, ...found });
  send({ do: "resize", ...size() });
  new ResizeObserver(() => send({ do: "resize", ...size() })).observe(app);
  setTimeout(send, REHEARSAL_AFTER_MS, { do: "rehearsal.start" });
}

listen((action) => {
  byHand = true;
  send(action);
  byHand = false;
});

effects.draw = ({ root, html }) => morphInside(document.getElementById(root), html);

effects.patch = ({ parts }) => morphParts(Object.values(parts).join(""));

// `inert` would restyle all that is inside, and what is covered has no controls anyway.
effects.unread = ({ before, now }) => {
  document.getElementById(before)?.removeAttribute("aria-hidden");
  document.getElementById(now)?.setAttribute("aria-hidden", "true");
};

const WHOLE_TITLE = document.title;

effects.status = ({ state, moves, theme, title, language, covered }) => {
  document.title = title ? `${title} · Knock & Snatch` : WHOLE_TITLE;
  const root = document.documentElement;
  Object.assign(root.dataset, { state, moves });
  // Writing the same value again would restyle the whole table.
  if (root.lang !== language) root.lang = language;
  if (!app.classList.contains(`t-${theme}`)) app.className = `app t-${theme}`;
  if (app.inert !== covered) app.inert = covered;
};

effects.reveal = ({ element }) => document.getElementById(element)?.scrollIntoView({ block: "nearest" });
effects.guard = setGuard;
effects.focus_advice = focusAdvice;

// A message, unlike a timer, is neither clamped nor slowed in a hidden tab.
const channel = new MessageChannel();
channel.port1.onmessage = ({ data }) => send(data);

effects.later = ({ wait, action }) => {
  if (wait) setTimeout(send, wait, action);
  else onceShown(() => channel.port2.postMessage(action));
};
