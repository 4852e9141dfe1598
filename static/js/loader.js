// Starts PyScript, which runs main.py.
import "./downloads.js";
import { morph } from "./morph.js";

window.autofire.morph = morph;

// PyScript opens a database for packages, of which we have none, and waits for ever where that
// is denied. The denial can come late, so it always gets this empty one.
function succeeding(result) {
  const request = { result };
  setTimeout(() => request.onsuccess?.({ target: request }));
  return request;
}
const store = { getAllKeys: () => succeeding([]), clear: () => succeeding() };
const database = { close() {}, transaction: () => ({ objectStore: () => store }) };
const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = () => {
  IDBFactory.prototype.open = open;
  return succeeding(database);
};

const { hooks } = await import("../runtime/core.js");
// PyScript prepares its hooks for workers with eval. We use no worker, and allow no eval.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
