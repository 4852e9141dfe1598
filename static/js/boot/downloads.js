// Fetches Python and its modules at once, ahead of PyScript and Pyodide, and counts their bytes.
// It is part of early.js, since a module would start only after the first paint.
window.autofire.download = () => {
  const sizes = JSON.parse(document.getElementById("sizes").textContent);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const DOWNLOAD_SHARE = 0.85;
  let received = 0;

  function count(bytes) {
    received += bytes;
    const share = Math.min(1, received / total);
    // In tenths, so that a screen reader is not flooded.
    const words =
      share < 1 ? `Fetching Python: ${Math.floor(share * 10) * 10}%` : "Starting Python…";
    window.autofire.progress(share * DOWNLOAD_SHARE, words);
  }

  async function countAsItArrives(response) {
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      count(chunk.value.length);
    }
  }

  async function download(name) {
    const response = await fetch(name).catch(() => {
      throw new Error(`${name} could not be fetched. Check the connection.`);
    });
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
    const dropped = () => window.autofire.fail(`The connection dropped while fetching ${name}.`);
    // Counting reads the file a second time, which is wasted on one from the cache.
    if (window.autofire.isCached) count(sizes[name]);
    else countAsItArrives(response.clone()).catch(dropped);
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
        `${name} is damaged, or this browser is older than Safari 16.4, Chrome 112 or Firefox 121.`,
      );
    });
  }

  async function unpack(name) {
    const unpacked = (await download(name)).body.pipeThrough(new DecompressionStream("deflate"));
    return new Response(unpacked).arrayBuffer().catch(() => {
      throw new Error(`${name} is damaged.`);
    });
  }

  const python = compile("runtime/pyodide.asm.wasm");
  const files = {
    "python_stdlib.zip": unpack("modules.bin"),
    "main.py": download("main.py").then((it) => it.text()),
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
  window.autofire.python = python;
};
