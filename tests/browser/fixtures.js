import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test as base, expect } from "@playwright/test";
import { PLAIN_HOST } from "./chromium.js";
import { SECRET } from "./golden.js";

/** Starts a binary: by default the one that `DICELINK_BINARY` names, or that `cargo test` built. */
export async function startServer(binary = process.env.DICELINK_BINARY ?? "target/debug/dicelink", env = {}) {
  const server = spawn(binary, ["--listen", "127.0.0.1:0"], {
    env: { DICELINK_SECRET: SECRET, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(server.stdout, "data");
  return { port: new URL(`${line}`.match(/http\S+/)[0]).port, stop: () => server.kill() };
}

/** Passes a request on to the server at `port`, and its answer back, both without the headers in `dropped`. */
export function relay(port, incoming, outgoing, dropped = []) {
  const kept = ({ headers }) => Object.fromEntries(Object.entries(headers).filter(([name]) => !dropped.includes(name)));
  const onward = request({ host: "127.0.0.1", port, method: incoming.method, path: incoming.url, headers: kept(incoming) }, (answer) =>
    answer.pipe(outgoing.writeHead(answer.statusCode, kept(answer))),
  );
  incoming.pipe(onward.on("error", () => outgoing.destroy()));
}

/** A proxy that drops every cookie, as a browser that blocks them does. */
export async function startCookieBlocker(port) {
  const proxy = createServer((incoming, outgoing) => relay(port, incoming, outgoing, ["cookie", "set-cookie"]));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

export const test = base.extend({
  port: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server.port);
      server.stop();
    },
    { scope: "worker" },
  ],

  blocksCookies: [false, { option: true }],
  isSecure: [false, { option: true }],

  /** By default plain http on a name that is not localhost: the least that a browser allows a site. */
  baseURL: async ({ port, blocksCookies, isSecure }, use) => {
    const proxy = blocksCookies ? await startCookieBlocker(port) : undefined;
    await use(`http://${isSecure ? "127.0.0.1" : PLAIN_HOST}:${proxy?.address().port ?? port}`);
    proxy?.close().closeAllConnections();
  },

  /** Any script error or breach of the content security policy, on any page or tab, fails the test. */
  // eslint-disable-next-line no-empty-pattern -- as above
  watch: async ({}, use) => {
    const faults = [];
    await use((context) => {
      context.on("weberror", (fault) => faults.push(fault.error().message));
      context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
      return context;
    });
    expect(faults).toEqual([]);
  },

  context: ({ context, watch }, use) => use(watch(context)),

  /** Opens another phone, with a cookie jar of its own. */
  newPhone: async ({ browser, baseURL, viewport, javaScriptEnabled, watch }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(watch(await browser.newContext({ baseURL, viewport, javaScriptEnabled })));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
