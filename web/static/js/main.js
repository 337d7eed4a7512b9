// The page's script: the bridge to Python, and one import for each feature that needs the browser.
import "./awake.js";
import "./motion.js";
import { connect } from "./bridge.js";
import { explainScript } from "./start/screen.js";

if (globalThis.knockSnatch) globalThis.knockSnatch.connect = connect;
else if (!("watched" in document.documentElement.dataset)) explainScript(document.scripts[0].getAttribute("src"));
