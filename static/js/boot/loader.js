// Starts PyScript, which runs main.py.
import { keepAwake } from "../page/awake.js";
import { fetchAndSave, save } from "../page/files.js";
import { fly } from "../page/flight.js";
import * as history from "../page/history.js";
import { morph } from "../page/morph.js";
import * as offline from "../page/offline.js";
import * as players from "../page/players.js";
import "../page/selection.js";
import { takeTab } from "../page/tab.js";

Object.assign(window.autofire, {
  fetchAndSave,
  fly,
  history,
  keepAwake,
  morph,
  players,
  save,
  takeTab,
});
// The answer comes long before Python does.
window.autofire.isKept = false;
navigator.storage?.persisted?.().then(
  (isKept) => Object.assign(window.autofire, { isKept }),
  () => {},
);
if (!document.getElementById("packed")) window.autofire.offline = offline;

// PyScript opens databases that we have no use for, and never starts where that is denied.
// The denial can come late, so it always gets this empty one.
function succeeding(result) {
  const request = { result };
  setTimeout(() => request.onsuccess?.({ target: request }));
  return request;
}
const store = { getAllKeys: () => succeeding([]), clear: () => succeeding() };
const database = { close() {}, transaction: () => ({ objectStore: () => store }) };
const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (name, ...rest) {
  return name.startsWith("IDBMap/") ? succeeding(database) : open.call(this, name, ...rest);
};

// Not every browser says which file an import failed on, so early.js cannot tell it is ours.
function notLoaded(error) {
  window.autofire.fail(`One of its scripts did not load. ${error.message}`);
  throw error;
}
import("./interpreter.js").catch(notLoaded);
const { hooks } = await import("../../runtime/core.js").catch(notLoaded);
// PyScript prepares its hooks for workers with eval. We use no worker, and allow no eval.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
