// Inside runtime.js this stands in for fetch: boot.js has already asked for all that the runtime needs.
export async function fetch(address) {
  const { stdlib, main } = knockSnatch.downloads;
  const path = String(address);
  if (path.endsWith("pyodide.asm.wasm")) return new Response(); // See pyodide.js.
  if (path.endsWith("python_stdlib.zip")) return { ok: true, arrayBuffer: async () => (await stdlib).buffer };
  if (path.endsWith(".py.txt")) return main;
  throw new Error(`The runtime asked for ${path}, which is not part of the site.`);
}
