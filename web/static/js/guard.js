// Keeps accidents out, by three rules:
// - A control that appears, moves or changes its meaning is dead for 400 ms, unless it is the direct answer to a
//   press elsewhere by the person whom it addresses.
// - If it is not such an answer, and takes the place of another control of the table, it is dead for over a second.
// - For as long, a second tap does nothing, except on a control that is there to be repeated (`data-repeat`).
//   For a key, that is 400 ms.
//
// A press is `{ time, x, y }`, or `{ time, key, follows }` with the time of the key before it. Whom a control
// addresses follows from the table's question (`Question` in ui/shell/screen.py), or from its `data-person`.
const DEAD_MS = 400;
const LATE_MS = 1100;
const WOBBLE_PX = 16; // how far the second tap of a double one strays
const DRUMMING_PX = 48;
const STILL_PX = 6;

// All that is not a control of the table counts as the table itself, since a tap there hurries the bots.
export const CONTROLS = "button:enabled, [role=button], a[href], input, select, summary, label, .veil, #table";
const ASKED = "#table, #board *, [data-play]";
const REPEATS = `[data-repeat], [data-repeat] *, [data-state=editor] #app *, #table,
  [data-hold], [role=switch], input, select, summary, label`;

// The menu works before Python is up.
let state = { on: new URLSearchParams(location.search).get("speed") !== "instant", question: null };
let acted = []; // the latest presses that did something
let lost = []; // where the table's controls have lately been
let last = { time: -Infinity };
let answering = false;
const changes = new WeakMap();

export function setGuard({ on, question }) {
  state = { on, question };
}

const touches = (a, b, slack = 0) =>
  a.left - slack <= b.right && b.left <= a.right + slack && a.top - slack <= b.bottom && b.top <= a.bottom + slack;
const isUnder = ({ x, y }, box) => touches(box, { left: x, right: x, top: y, bottom: y }, WOBBLE_PX);
const isStill = (a, b) => ["left", "top", "right", "bottom"].every((edge) => Math.abs(a[edge] - b[edge]) <= STILL_PX);

function personOf(control) {
  return Number(control?.dataset.person ?? (control?.matches(ASKED) ? state.question?.person : null) ?? Number.NaN);
}

function meaningOf(control) {
  const { do: action, hold, edit, arg, person } = control.dataset;
  const key = person === undefined && state.question?.key; // A person's own control is not part of the question.
  const asked = control.matches(ASKED) && [key, control.getAttribute("aria-pressed")];
  return String([control.id, action, hold, edit, arg, control.href, control.closest("[role=dialog]")?.id, asked]);
}

function survey() {
  const notices = [...document.getElementById("notices").children].map((notice) => notice.getBoundingClientRect());
  const reachable = document.getElementById("app").inert ? ":is(#overlay, #notices)" : "body";
  return [...document.querySelectorAll(`${reachable} :is(${CONTROLS})`)].map((control) => {
    const box = control.getBoundingClientRect();
    const covered = !control.matches("#table, #notices *") && notices.some((notice) => touches(notice, box));
    return { control, box, meaning: meaningOf(control) + covered, onBoard: control.matches("#board *") };
  });
}

/** Runs a redraw, and notes which controls it has changed. */
export function guarding(redraw) {
  const [before, asked] = [state.on ? survey() : [], state.question];
  const earlier = before.map(({ control }) => changes.get(control));
  redraw();
  if (!state.on) return;
  const alone = [asked, state.question].every((question) => question?.alone ?? true);
  const after = survey();
  const time = performance.now();
  const sameAs =
    ({ meaning, box }) =>
    (other) =>
      other.meaning === meaning && isStill(other.box, box);
  const gone = before.filter((old) => !after.some(sameAs(old)));
  lost = lost.filter(({ until }) => until > time);
  for (const { box, onBoard } of gone) if (onBoard) lost.push({ box, until: time + LATE_MS });
  for (const now of after) {
    const { control, box } = now;
    const same = before.findIndex(sameAs(now));
    // Where a control has gone, the table shows.
    if (same >= 0 && !(gone.length && control.id === "table")) {
      changes.set(control, earlier[same]);
      continue;
    }
    const isAnswer = answering && (alone || last.person === personOf(control));
    // Away from a table, nobody is reaching for anything while the page changes by itself.
    const unbidden = !isAnswer && Boolean(asked || control.matches("[data-play]"));
    const cause = time - last.time < DEAD_MS || answering ? last : {};
    const replaced = unbidden && now.onBoard ? lost.filter((old) => touches(old.box, box)) : [];
    const until = Math.max(time + DEAD_MS, ...replaced.map((old) => old.until));
    changes.set(control, { time, until, dead: unbidden || isUnder(cause, box), cause });
  }
}

function isDead(control, press) {
  const change = changes.get(control);
  if (!change || press.time >= change.until) return false;
  const repeatsKey = press.key && change.cause.key === press.key && change.cause.time === press.follows;
  return change.dead || repeatsKey || press.time < change.time;
}

/** A second press on the same control, whose target may have changed, or on what has come up in its place. */
function isRepeat(control, press, first) {
  // A label passes its one press on to its field.
  if (first === press || first.key !== press.key) return false;
  if (press.time - first.time >= (press.key ? DEAD_MS : LATE_MS)) return false;
  if (first.meaning === press.meaning) return !control.matches(REPEATS);
  const isNew = changes.get(control)?.time >= first.time;
  return (
    isNew &&
    isUnder(first, control.getBoundingClientRect()) &&
    Math.hypot(press.x - first.x, press.y - first.y) <= 2 * WOBBLE_PX
  );
}

function isAccident(control, press) {
  if (press.drums && control.matches("[data-play]")) return true;
  return isDead(control, press) || acted.some((first) => isRepeat(control, press, first));
}

/** Whoever drums on the table to hurry the bots has to pause before a tap plays. */
function isDrumming(control, press) {
  const goesOn = press.time - last.time < DEAD_MS && Math.hypot(press.x - last.x, press.y - last.y) < DRUMMING_PX;
  return (goesOn && last.drums) || (control?.id === "table" && control.querySelector("[data-hurry]") !== null);
}

/** Runs `act` unless the press is an accident, and says whether it did. */
export function unlessAccident(control, press, act) {
  press.drums = isDrumming(control, press);
  press.person = personOf(control);
  press.meaning = control && meaningOf(control);
  last = press;
  if (state.on && control && isAccident(control, press)) return false;
  // Whoever has pressed something else since is not tapping twice.
  const isAnothers = ({ person }) => state.question?.alone === false && person !== press.person;
  acted = [press, ...acted.filter((earlier) => isAnothers(earlier) && press.time - earlier.time < LATE_MS)];
  answering = true;
  try {
    act();
  } finally {
    answering = false;
  }
  return true;
}
