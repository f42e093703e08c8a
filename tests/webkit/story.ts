// The C++ story in WebKitGTK, through the WebDriver protocol. It needs a display, or xvfb-run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo, type Server } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { staticServer } from "../../scripts/static-server.ts";
import { cppStory } from "../browser/cpp-story.ts";
import { BASE, DIST } from "../browser/site.ts";

const ENTER = "\uE007";

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

const server = staticServer(DIST, BASE);
const book = `http://127.0.0.1:${await listen(server)}${BASE}`;
// The driver cannot choose a free port for itself.
const probe = createServer();
const port = await listen(probe);
await once(probe.close(), "close");
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
process.on("exit", () => driver.kill());

async function send(method: string, path: string, body?: object) {
  const address = `http://127.0.0.1:${port}${path}`;
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

for (let tries = 0; tries < 100 && !(await send("GET", "/status").catch(() => false)); tries++)
  await sleep(100);
const { sessionId } = await send("POST", "/session", { capabilities: {} });
const command = (path: string, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
after(async () => {
  await send("DELETE", `/session/${sessionId}`);
  driver.kill();
  server.close().closeAllConnections();
});

async function element(selector: string): Promise<string> {
  const [id] = Object.values(await command("element", { using: "css selector", value: selector }));
  return `element/${id}`;
}

test("paste C++, run it, give it input, step through it and see its faults", () =>
  cppStory({
    open: (path) => command("url", { url: book + path }),
    evaluate: (act, ...args) =>
      command("execute/sync", { script: `return (${act})(...arguments);`, args }),
    click: async (selector) => command(`${await element(selector)}/click`),
    enter: async (selector, line) =>
      command(`${await element(selector)}/value`, { text: line + ENTER }),
  }));
