// The entry of runtime.js: PyScript, which finds <script type="py"> and runs main.py on Pyodide.
import { hooks } from "../../../node_modules/@pyscript/core/src/core.js";

// This hook is for workers only, and preparing it would need 'unsafe-eval'.
hooks.worker.onBeforeRunAsync.clear();

// PyScript only logs an exception in main.py.
hooks.main.onReady.add(({ io }) => {
  io.stderr = (error) => {
    console.error(error);
    if (error instanceof Error) knockSnatch.fail(error);
  };
});
