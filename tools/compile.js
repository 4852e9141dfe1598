// Runs compile_python.py inside the very Pyodide that the site ships, so that the .pyc files fit.
// Usage: node tools/compile.js OUTPUT_FOLDER SEGNO_FOLDER
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const project = fileURLToPath(new URL("..", import.meta.url));
// Tracebacks keep their lines. Their columns would make the download much larger.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/project", project);
// Mounted apart, since Pyodide cannot follow a node_modules that is a link.
pyodide.mountNodeFS("/pyscript", `${project}node_modules/@pyscript/core/src/stdlib/pyscript`);
pyodide.mountNodeFS("/output", process.argv[2]);
pyodide.mountNodeFS("/segno", process.argv[3]);
try {
  pyodide.runPython(readFileSync(`${project}tools/compile_python.py`, "utf8"));
} catch (error) {
  // Left to Node, the report would quote a megabyte of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}
