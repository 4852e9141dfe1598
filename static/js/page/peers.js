// Joins game masters' pages to players' windows, within one browser and one site.
//
// Each says when it comes and goes. One that crashes says nothing, but its Web Lock is let go.
// No timer is involved, since a tab in the background has its timers slowed.

const NAME = `autofire.players ${new URL(".", location.href).pathname}`;

// `role` is "page" or "window". `changed` is called when one of the other role comes, asks or goes,
// and `heard` with any other message of theirs.
export function join(role, changed, heard) {
  const peers = new Set();
  let channel;
  let id;
  let release;
  const post = (message) => channel?.postMessage({ role, id, ...message });
  const forget = (peer) => peers.delete(peer) && changed();

  function hear({ data }) {
    if (data.role === role) return;
    if (data.say === "bye") return forget(data.id);
    const isNew = !peers.has(data.id);
    peers.add(data.id);
    if (isNew && data.hasLock) {
      const gone = () => forget(data.id);
      navigator.locks.request(`${NAME} ${data.id}`, { mode: "shared" }, gone).catch(() => {});
    }
    if (data.say === "hello") post({ say: "here", hasLock: Boolean(release) });
    if (isNew || data.say === "hello") changed();
    if (!data.say) heard(data);
  }
  const hello = () => post({ say: "hello", hasLock: Boolean(release) });

  async function come() {
    id = `${Date.now()} ${Math.random()}`;
    // Plain HTTP has no locks, and a sandbox refuses them.
    release = await new Promise((held, refused) => {
      navigator.locks.request(`${NAME} ${id}`, () => new Promise(held)).catch(refused);
    }).catch(() => {});
    channel = new BroadcastChannel(NAME);
    channel.onmessage = hear;
    hello();
  }
  addEventListener("pagehide", () => {
    post({ say: "bye" });
    channel?.close();
    channel = undefined;
    release?.();
    peers.clear();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && come().then(changed));
  come();
  return { peers, post, hello };
}
