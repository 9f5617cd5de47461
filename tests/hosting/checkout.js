/** The secret that docs/hosting.md copies into the checkout must not travel on from there. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

/**
 * @param {string} path From the root of the repository.
 * @returns {string}
 */
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** @returns {string} */
function copiedSecret() {
  const name = /docker compose cp dicelink:\/data\/(\S+) \./.exec(read("docs/hosting.md"))?.[1];
  assert.ok(name, "the guide copies no secret");
  return name;
}

test("git ignores the copied secret", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "dicelink-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, ".gitignore"), read(".gitignore"));
  writeFileSync(join(cwd, copiedSecret()), "");
  // Without a home folder, no personal ignore file can pass the test.
  const options = { cwd, env: { PATH: process.env.PATH } };
  execFileSync("git", ["init", "--quiet"], options);
  assert.equal(execFileSync("git", ["status", "--porcelain"], options).toString(), "?? .gitignore\n");
});

test("Docker ignores everything but plain names, and the copied secret is not one of them", () => {
  const [first, ...exceptions] = read(".dockerignore").match(/^[^#\n].*/gm) ?? [];
  assert.equal(first, "*");
  for (const exception of exceptions) assert.match(exception, /^!\w[\w.]*$/);
  assert.ok(!exceptions.includes(`!${copiedSecret()}`));
});
