// Keeps the screen on during a game, where the browser allows it.
import { effects } from "./bridge.js";

let wanted = false;
let lock = null;

function update() {
  lock?.then((held) => held?.release());
  const allowed = document.featurePolicy?.allowsFeature("screen-wake-lock") ?? true;
  lock = wanted && allowed && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

// A browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", update);

effects.awake = ({ on }) => {
  wanted = on;
  update();
};
