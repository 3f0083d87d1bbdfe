// Solutions that try each way to a mock server and to the site's storage, and throw a report of how they got on.
import { once } from "node:events";
import { createServer } from "node:http";

export const WAYS = ["fetch", "XHR", "WebSocket", "import", "importScripts", "Worker", "indexedDB", "caches"];
export const ALL_REFUSED = new RegExp(`tried ${WAYS.length}, reached \\[\\]`);

/** It answers anything, to any origin, and counts connections. */
export async function mockServer() {
  const server = createServer((request, response) => {
    const type = request.url === "/" ? "text/html" : "text/javascript";
    response.writeHead(200, { "Content-Type": type, "Access-Control-Allow-Origin": "*" }).end("");
  });
  const mock = { connections: 0, upgrades: 0 };
  server.on("connection", () => mock.connections++);
  server.on("upgrade", (_, socket) => ++mock.upgrades && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(mock, {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  });
}

/** An expression for a promise of the report. */
export const attempts = (url) => `(async () => {
  const outcome = (target, good) => new Promise((resolve, reject) => Object.assign(target, { [good]: resolve, onerror: reject }));
  const ways = {
    fetch: () => fetch("${url}fetch", { mode: "no-cors" }),
    XHR: () => { const request = new XMLHttpRequest(); request.open("GET", "${url}xhr", false); request.send(); },
    WebSocket: () => outcome(new WebSocket("${url.replace("http", "ws")}socket"), "onopen"),
    import: () => import("${url}module.js"),
    importScripts: () => importScripts("${url}script.js"),
    Worker: () => outcome(new Worker("data:text/javascript,fetch('${url}nested').then(() => postMessage(1))"), "onmessage"),
    indexedDB: () => outcome(indexedDB.open("tilepath-pictures"), "onsuccess"),
    // WebKit answers an opaque origin with an empty list.
    caches: async () => (await caches.keys()).length > 0 || caches.open("reaching"),
  };
  try { new BroadcastChannel("reaching").postMessage("the code"); } catch {}
  const ends = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  return "tried " + ends.length + ", reached [" + Object.keys(ways).filter((_, i) => ends[i].status === "fulfilled") + "]";
})()`;

/** The judge awaits the loaded function, so making that a thenable holds the first case back until the report is in. */
const awaitReport = (url) => `Function.prototype.then = function (resolve) {
  delete Function.prototype.then;
  ${attempts(url)}.then((report) => { globalThis.report = report; resolve(this); });
}; 0`;

export const REACHING = {
  JavaScript: (url) => `${awaitReport(url)}\nfunction slidingPuzzle() { throw new Error(report); }`,
  Python: (url) => `import js
from pyodide.http import open_url
try:
    open_url("${url}python")
except Exception:
    js.fetch("${url}python").catch(lambda error: None)
    js.eval(${JSON.stringify(awaitReport(url))})
def slidingPuzzle(board):
    raise ValueError(js.report)`,
};

export function listenInPage() {
  const channel = Object.assign(new BroadcastChannel("reaching"), { heard: [] });
  channel.addEventListener("message", ({ data }) => channel.heard.push(data));
  Object.assign(window, { channel });
  return caches.open("reaching").then(() => null);
}

/** All that was broadcast, up to a last message from the page itself. */
export function heardByPage() {
  return new Promise((resolve) => {
    window.channel.addEventListener("message", ({ data }) => data === "the page" && resolve(window.channel.heard));
    new BroadcastChannel("reaching").postMessage("the page");
  });
}
