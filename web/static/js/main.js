// The page's script: the bridge to Python, and one import for each feature that needs the browser.
import "./awake.js";
import "./embedding.js";
import "./motion.js";
import "./offline.js";
import { connect } from "./bridge.js";
import { StartError, explainScript } from "./start/screen.js";

if (globalThis.knockSnatch) globalThis.knockSnatch.connect = connect;
else if (!("watched" in document.documentElement.dataset)) {
  const boot = document.scripts[0].src; // It would have watched the start, had it run.
  explainScript(boot, new StartError("connection", boot));
}
