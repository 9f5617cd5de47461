/**
 * Starts each proxy from its files in deploy/, changed only in their addresses and certificate, and as their
 * comments advise. The files' host names are never looked up: a player connects to loopback and asks for one.
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "./player.js";
import { LOOPBACK, freePort } from "./ports.js";
import { run } from "./servers.js";

/** @typedef {import("./servers.js").Server} Server */
/**
 * @typedef {object} Site
 * @property {string} prefix Empty, or such as `/dice`.
 * @property {Server[]} replicas
 * @property {string[]} [without] Lines to leave out of Traefik's route.
 */
/** @typedef {{ port: number, plainPort: number }} Ports What stand in for 443 and 80. */
/** @typedef {Server & Ports & { tls: import("./player.js").Tls }} Proxy */
/** @typedef {(folder: string, ports: Ports, site: Site) => string[]} Setup Writes a proxy's files, and gives its arguments. */

export const PUBLIC_NAME = "dice.example.com";
export const SECOND_NAME = `www.${PUBLIC_NAME}`;
const CERTIFICATES = "/etc/ssl/dicelink";
const ACCESS_LOG = "access.log";

/**
 * @param {string} name Under deploy/.
 * @param {Record<string, string>} replacements Each must find its text outside the comments.
 * @returns {string}
 */
function deployed(name, replacements) {
  let file = readFileSync(new URL(`../../deploy/${name}`, import.meta.url), "utf8").replace(/^\s*#.*\n/gm, "");
  for (const [from, to] of Object.entries(replacements)) {
    assert.ok(file.includes(from), `deploy/${name} has no ${from}`);
    file = file.replaceAll(from, to);
  }
  return file;
}

/** @param {Server[]} replicas One alone takes the place of both. */
const addressesOf = ([first, second = first]) => ({
  "127.0.0.1:8080": `${LOOPBACK}:${first.port}`,
  "127.0.0.1:8081": `${LOOPBACK}:${second.port}`,
});

/** @type {Record<string, Setup>} */
const SETUPS = {
  nginx(folder, { port, plainPort }, { prefix, replicas }) {
    const site = deployed("nginx.conf", {
      "listen 80": `listen ${LOOPBACK}:${plainPort}`,
      "listen 443": `listen ${LOOPBACK}:${port}`,
      [CERTIFICATES]: folder,
      "location /": `location ${prefix}/`,
      ...addressesOf(replicas),
    });
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
    // Both logs are on, as a distribution has them.
    const main = `daemon off; pid pid; error_log stderr; events {} http { access_log ${ACCESS_LOG}; ${scratch.join(" ")} ${site} }`;
    writeFileSync(join(folder, "nginx.conf"), main);
    return ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  },

  caddy(folder, { port, plainPort }, { prefix, replicas }) {
    // Caddy must ask nobody for a certificate, or about one.
    const offline = "admin off\nauto_https disable_certs\nocsp_stapling off";
    const ports = `default_bind ${LOOPBACK}\nhttp_port ${plainPort}\nhttps_port ${port}`;
    const file = deployed("Caddyfile", {
      [`${PUBLIC_NAME} {`]: `${PUBLIC_NAME} {\ntls ${folder}/fullchain.pem ${folder}/privkey.pem`,
      "\tlog {": `${offline}\n${ports}\nlog {`,
      "path /*": `path ${prefix} ${prefix}/*`,
      ...addressesOf(replicas),
    });
    writeFileSync(join(folder, "Caddyfile"), file);
    return ["run", "--config", join(folder, "Caddyfile")];
  },

  traefik(folder, { port, plainPort }, { prefix, replicas, without = [] }) {
    const leftOut = Object.fromEntries(without.map((line) => [line, ""]));
    const rule = `rule: Host(\`${PUBLIC_NAME}\`)`;
    const route = { [`${rule}\n`]: `${rule}${prefix && ` && PathPrefix(\`${prefix}\`)`}\n`, [CERTIFICATES]: folder };
    for (const [name, replacements] of Object.entries({
      "traefik.yaml": { '":80"': `${LOOPBACK}:${plainPort}`, '":443"': `${LOOPBACK}:${port}`, "/etc/traefik": folder },
      "dicelink.yaml": { ...route, ...addressesOf(replicas), ...leftOut },
    })) {
      writeFileSync(join(folder, name), deployed(`traefik/${name}`, replacements));
    }
    return ["--configFile", join(folder, "traefik.yaml")];
  },
};

export const PROXIES = Object.keys(SETUPS);

/**
 * Writes a self-signed certificate for both names, and its key.
 * @param {string} folder
 * @returns {string} The certificate.
 */
function certify(folder) {
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem";
  const names = `-subj /CN=${PUBLIC_NAME} -addext subjectAltName=DNS:${PUBLIC_NAME},DNS:${SECOND_NAME}`;
  execFileSync("openssl", `req -x509 ${key} ${names} -out fullchain.pem`.split(" "), { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, "fullchain.pem"), "utf8");
}

/**
 * @param {import("node:test").TestContext} test
 * @param {string} name One of `PROXIES`.
 * @param {Site} site
 * @returns {Promise<Proxy>}
 */
export async function startProxy(test, name, site) {
  const folder = mkdtempSync(join(tmpdir(), "dicelink-"));
  const tls = { name: PUBLIC_NAME, certificate: certify(folder) };
  writeFileSync(join(folder, ACCESS_LOG), "");
  const ports = { port: await freePort(), plainPort: await freePort() };
  const { child, log } = run(test, name, SETUPS[name](folder, ports, site), { HOME: folder });
  test.after(() => rmSync(folder, { recursive: true }));
  const proxy = { ...ports, tls, child, log: () => log() + readFileSync(join(folder, ACCESS_LOG), "utf8") };
  // Traefik listens before it has read its routes.
  while (child.exitCode === null && !test.signal.aborted) {
    const health = await new Player(proxy).open(`${site.prefix}/healthz`, undefined, { connection: "close" }).catch(() => null);
    if (health?.html === "ok\n") return proxy;
    await sleep(50);
  }
  throw new Error(`${name} did not start: ${log()}`);
}
