// Fetches Python and the app at once, ahead of PyScript and Pyodide, and counts their bytes.

const sizes = JSON.parse(document.getElementById("sizes").textContent);
const total = Object.values(sizes).reduce((sum, size) => sum + size);
const DOWNLOAD_SHARE = 0.85;
let received = 0;

function count(bytes) {
  received += bytes;
  const share = Math.min(1, received / total);
  // In tenths, so that a screen reader is not flooded.
  const words = share < 1 ? `Fetching Python: ${Math.floor(share * 10) * 10}%` : "Starting Python…";
  window.autofire.progress(share * DOWNLOAD_SHARE, words);
}

async function download(name) {
  let response;
  try {
    response = await fetch(name);
  } catch {
    throw new Error(`${name} could not be fetched. Check the connection.`);
  }
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  const reader = response.clone().body.getReader();
  const read = async () => {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      count(chunk.value.length);
    }
  };
  read().catch(() => window.autofire.fail(`The connection dropped while fetching ${name}.`));
  return response;
}

async function compile(name) {
  if (!window.WebAssembly) throw new Error("This browser has WebAssembly switched off.");
  let response = await download(name);
  // The browser keeps compiled code only for the original response, but that needs the right type.
  if (response.headers.get("Content-Type") !== "application/wasm") {
    response = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  }
  return WebAssembly.compileStreaming(response).catch(() => {
    throw new Error(
      `${name} is damaged, or this browser is older than Safari 16.4, Chrome 117 or Firefox 121.`,
    );
  });
}

async function archive(name) {
  const bytes = await (await download(name)).arrayBuffer();
  if (new TextDecoder().decode(bytes.slice(0, 2)) !== "PK") throw new Error(`${name} is damaged.`);
  return bytes;
}

const text = async (name) => (await download(name)).text();

export const python = compile("runtime/pyodide.asm.wasm");

const files = {
  "python_stdlib.zip": archive("runtime/python_stdlib.zip"),
  "app.zip": archive("app.zip"),
  "pyscript.toml": text("pyscript.toml"),
  "main.py": text("main.py"),
};
Promise.all([python, ...Object.values(files)]).catch(({ message }) =>
  window.autofire.fail(message),
);

// Neither PyScript nor Pyodide can be handed a file, so their requests are answered from these.
const realFetch = window.fetch;
window.fetch = async (resource, ...rest) => {
  const name = String(resource).split("/").pop();
  if (name === "pyodide.asm.wasm") return new Response();
  if (!Object.hasOwn(files, name)) return realFetch(resource, ...rest);
  const contents = await files[name];
  delete files[name];
  return new Response(contents);
};
