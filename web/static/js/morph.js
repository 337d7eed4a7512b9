// Makes the page show new HTML, and keeps the elements that are still wanted: one may be under a finger or hold the focus.
import { Idiomorph } from "idiomorph";

// Fields have state beyond their attributes, which takes Idiomorph. For the rest, `mend` is several times as fast.
const FIELD = /<(input|select|textarea|details)\b/;

const SET_BY_MOTION = "data-awaited";

// Focus is kept by focus.js. What a person is typing stays, and so does what they unfolded.
const MORPH = {
  restoreFocus: false,
  callbacks: {
    beforeNodeMorphed: (node) => !(node === document.activeElement && node.matches("textarea:read-write")),
    beforeAttributeUpdated: (name, node) =>
      !(name === "value" && node === document.activeElement) && !(name === "open" && node.matches("details")),
  },
};

// Chromium has a quick parser for a div, but not for a template.
const parsed = (html) => Object.assign(document.createElement("div"), { innerHTML: html });

export function morphInside(root, html) {
  const fresh = parsed(html);
  if (FIELD.test(html)) Idiomorph.morph(root, [...fresh.childNodes], { ...MORPH, morphStyle: "innerHTML" });
  else mendChildren(root, fresh);
}

/** Each element at the top of `html` takes the place of the one with its id. */
export function morphParts(html) {
  const hasFields = FIELD.test(html);
  for (const fresh of [...parsed(html).children]) {
    const old = document.getElementById(fresh.id);
    if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (hasFields) Idiomorph.morph(old, fresh, MORPH);
    else mend(old, fresh);
  }
}

// While cards travel, an element marked data-late waits for them: a sum changes when they have landed.
// With data-late="blank" it is empty meanwhile, as a question that has been answered must not stay.
const heldBack = new Map();
let holding = false;

export function holdBackLateParts(hold) {
  holding = hold;
  if (hold) return;
  for (const [old, fresh] of [...heldBack]) mend(old, fresh);
}

function isHeldBack(old, fresh) {
  if (!holding || !fresh.hasAttribute("data-late")) return false;
  if (fresh.dataset.late === "blank") old.replaceChildren();
  // When another seat comes to the front, nothing may stay behind.
  else if (old.getAttribute("style") !== fresh.getAttribute("style")) return false;
  heldBack.set(old, fresh);
  return true;
}

function mend(old, fresh) {
  heldBack.delete(old);
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.data = fresh.data;
    return;
  }
  if (isHeldBack(old, fresh)) return;
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name) && name !== SET_BY_MOTION) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  mendChildren(old, fresh);
}

function mendChildren(parent, fresh) {
  let next = parent.firstChild;
  const dropUpTo = (kept) => {
    while (next !== kept) {
      const dropped = next;
      next = next.nextSibling;
      dropped.remove();
    }
  };
  for (const child of [...fresh.childNodes]) {
    let match = next;
    while (match && (match.nodeName !== child.nodeName || match.id !== child.id)) match = match.nextSibling;
    if (match) {
      dropUpTo(match);
      next = match.nextSibling;
      mend(match, child);
    } else parent.insertBefore(child, next);
  }
  dropUpTo(null);
}
