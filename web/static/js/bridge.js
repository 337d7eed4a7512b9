// The one way between the page and Python: actions go in as JSON, and effects come back.
import { Idiomorph } from "idiomorph";
import { keepingFocus } from "./focus.js";
import { armGuard, listen } from "./input.js";

/** What Python can ask for, by name. Other modules add theirs. */
export const effects = {};

const app = document.getElementById("app");
const waiting = [];
let python = null;
let busy = false;
let byHand = false;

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
    keepingFocus(() => asked.forEach((effect) => effects[effect.do](effect)));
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
}

listen((action) => {
  byHand = true;
  send(action);
  byHand = false;
});

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

const CONTROL = "button, a, input, select, textarea, summary";

// Focus is kept by focus.js. What a person is typing stays, and so does what they unfolded.
const MORPH = {
  restoreFocus: false,
  callbacks: {
    beforeAttributeUpdated: (name, node) =>
      !(name === "value" && node === document.activeElement) && !(name === "open" && node.matches("details")),
  },
};

effects.draw = ({ root, html }) =>
  Idiomorph.morph(document.getElementById(root), [...parsed(html).childNodes], { ...MORPH, morphStyle: "innerHTML" });

function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
}

// Morphing is the slowest way, but a control that may be under a finger or hold the focus has to stay.
effects.patch = ({ parts }) => {
  for (const part of [...parsed(Object.values(parts).join("")).children]) {
    const old = document.getElementById(part.id);
    if (old.tagName !== part.tagName) old.replaceWith(part);
    else if (old.matches(CONTROL) || old.querySelector(CONTROL)) Idiomorph.morph(old, part, MORPH);
    else {
      copyAttributes(part, old);
      if (old.innerHTML !== part.innerHTML) old.replaceChildren(...part.childNodes);
    }
  }
};

effects.status = ({ state, moves, theme, language, covered }) => {
  const root = document.documentElement;
  Object.assign(root.dataset, { state, moves });
  // Writing the same value again would restyle the whole table.
  if (root.lang !== language) root.lang = language;
  if (!app.classList.contains(`t-${theme}`)) app.className = `app t-${theme}`;
  if (app.inert !== covered) app.inert = covered;
};

effects.guard = () => armGuard(byHand);

// A message, unlike a timer, is neither clamped nor slowed in a hidden tab.
const channel = new MessageChannel();
channel.port1.onmessage = ({ data }) => send(data);

const afterPaint = (then) => requestAnimationFrame(() => requestAnimationFrame(then));

effects.later = ({ wait, action }) => {
  if (wait) setTimeout(send, wait, action);
  else if (byHand) afterPaint(() => channel.port2.postMessage(action)); // A tap is shown first.
  else channel.port2.postMessage(action);
};
