// Runs a Python script in Pyodide, with the engine on its path: node pyodide.mjs ENGINE SCRIPT
import { readFileSync } from "node:fs";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const [engine, script] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONPATH: "/engine", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/engine", engine);
pyodide.runPython(readFileSync(script, "utf8"));
