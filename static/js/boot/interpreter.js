// What PyScript takes for Pyodide. It passes no options of its own, so they are added here.
import createPyodideModule from "../../runtime/pyodide.asm.js";
import { loadPyodide as load } from "../../runtime/pyodide.js";
import lockFileContents from "../../runtime/pyodide-lock.js";

export { version } from "../../runtime/pyodide.js";

export async function loadPyodide(options) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await window.autofire.python;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const indexURL = new URL("runtime/", location.href).href;
  const pyodide = await load({ ...options, indexURL, lockFileContents, createPyodideModule });
  // Or PyScript's source, which it writes there, would be found before its compiled copy.
  pyodide.pyimport("sys").path.remove("");
  window.autofire.progress(0.95, "Starting Python…");
  return pyodide;
}
