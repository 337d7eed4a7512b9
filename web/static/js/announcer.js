// What a screen reader is told. The last few texts stay in the page, so that none cuts another short.
import { effects } from "./bridge.js";

const KEPT = 4;
const announcer = document.getElementById("announcer");

effects.announce = ({ text }) => {
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (announcer.children.length > KEPT) announcer.firstChild.remove();
};

effects.hush = () => announcer.replaceChildren();
