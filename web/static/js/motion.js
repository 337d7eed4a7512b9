// Shows how the table came to be as it is. The page already holds the new position; stand-ins travel above it.
import { effects } from "./bridge.js";
import { playSound } from "./sound.js";

const EASE = "cubic-bezier(.45, .05, .25, 1)";
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const stage = Object.assign(document.createElement("div"), { id: "motion", inert: true });
document.body.append(stage);

let running = [];

function animate(element, keyframes, timing) {
  const animation = element.animate(keyframes, { easing: EASE, ...timing });
  running.push(animation);
  return animation;
}

/** Where a card lies: the last card within the element of that id, or else a card's size at its middle. */
function spotOf(id) {
  const element = document.getElementById(id);
  if (!element) return null;
  const card = [...element.querySelectorAll(".card")].at(-1);
  const { left, top, width, height } = (card ?? element).getBoundingClientRect();
  return { element, x: left + width / 2, y: top + height / 2, width: card?.offsetWidth ?? 26, height: card?.offsetHeight ?? 34 };
}

function standIn(html, spot, className = "stand-in") {
  const element = Object.assign(document.createElement("div"), { className, innerHTML: html });
  element.style.cssText = `left:${spot.x}px;top:${spot.y}px;--w:${spot.width}px;--h:${spot.height}px`;
  return stage.appendChild(element);
}

const during = (element, keyframes, timing) => (animate(element, keyframes, timing).onfinish = () => element.remove());
const SEEN = [{ opacity: 1 }, { opacity: 1 }];
const UNSEEN = [{ opacity: 0 }, { opacity: 0 }];

const STEPS = {
  fly({ html, at, length, hides }, from, to) {
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.height / to.height})`;
    during(standIn(html, to), [{ transform: start, opacity: 1 }, { transform: "none", opacity: 1 }], { delay: at, duration: length });
    if (hides) animate(to.element, UNSEEN, { duration: at + length });
  },
  stay({ html, at, length }, _, to) {
    during(standIn(html, to), SEEN, { delay: at, duration: length });
  },
  turn({ html, back, at, length }, _, to) {
    const [flat, edge] = [{ transform: "none", opacity: 1 }, { transform: "scale(0, 1.12)", opacity: 1 }];
    during(standIn(back, to), [flat, edge], { delay: at, duration: length / 2, easing: "ease-in", fill: "backwards" });
    during(standIn(html, to), [edge, flat], { delay: at + length / 2, duration: length / 2 });
    animate(to.element, UNSEEN, { duration: at + length });
  },
  leave({ html, at, length }, _, to) {
    const lifted = { transform: "scale(1.2)", opacity: 1 };
    const frames = [{ opacity: 1 }, { ...lifted, offset: 0.25 }, { ...lifted, offset: 0.65 }, { transform: "translateY(-40px) scale(.3) rotate(20deg)", opacity: 0 }];
    during(standIn(html, to, "stand-in shining"), frames, { delay: at, duration: length, easing: "ease-in-out" });
  },
  shake({ at, length }, _, to) {
    animate(to.element, { translate: ["0", "-5px", "5px", "-4px", "3px", "0"] }, { delay: at, duration: length, easing: "linear", composite: "add" });
  },
  shout({ html, at, length }, _, to) {
    const shown = { transform: "rotate(-4deg)", opacity: 1 };
    const frames = [{ transform: "scale(.4)", opacity: 0 }, { ...shown, offset: 0.15 }, { ...shown, offset: 0.8 }, { transform: "translateY(-16px)", opacity: 0 }];
    const inside = { ...to, x: Math.min(Math.max(to.x, 110), innerWidth - 110) };
    during(standIn(html, inside, "stand-in shout"), frames, { delay: at, duration: length, easing: "ease-out" });
  },
};

function settle() {
  running.forEach((animation) => animation.cancel());
  running = [];
  stage.replaceChildren();
}

// This effect comes before the redraw: starts are measured now, and ends just after it.
effects.motion = ({ theme, steps }) => {
  settle();
  stage.className = `t-${theme}`;
  steps.filter((step) => step.kind === "sound").forEach(({ name, at }) => playSound(name, at));
  const moving = calm.matches ? [] : steps.filter((step) => step.kind !== "sound");
  const starts = moving.map((step) => step.start && spotOf(step.start));
  queueMicrotask(() => {
    const ends = moving.map((step) => step.to && spotOf(step.to));
    moving.forEach((step, i) => starts[i] !== null && ends[i] !== null && STEPS[step.kind](step, starts[i], ends[i]));
  });
};
effects.settle = settle;
