/** A server whose date can be set, for what takes weeks. It needs libfaketime. */

import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PLAIN_HOST } from "./chromium.js";
import { test as base, startServer } from "./fixtures.js";

const FIRST_MONDAY = Date.parse("2027-01-04");

/**
 * @param {number} week That of the first Monday is 1.
 * @param {number} weekday From 0, which is Monday.
 */
export const dateOf = (week, weekday) => new Date(FIRST_MONDAY + (7 * (week - 1) + weekday) * 86_400_000).toISOString().slice(0, 10);

/** Starts on the first Monday. `turnTo` moves its clock to noon of another date. */
export async function startServerWithCalendar() {
  const folder = mkdtempSync(join(tmpdir(), "dicelink-calendar-"));
  const [clock, next] = [join(folder, "clock"), join(folder, "next")];
  // The server reads the file at every glance at the clock, so it must never be half written.
  const turnTo = (/** @type {string} */ date) => {
    writeFileSync(next, `${date} 12:00:00`);
    renameSync(next, clock);
  };
  turnTo(dateOf(1, 0));
  const { port, stop } = await startServer(undefined, {
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
    FAKETIME_TIMESTAMP_FILE: clock,
    FAKETIME_NO_CACHE: "1",
    DONT_FAKE_MONOTONIC: "1",
  });
  return { port, turnTo, stop: () => (stop(), rmSync(folder, { recursive: true })) };
}

/** A test whose pages are on a server of its own, which `calendar.turnTo` moves through time. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  calendar: async ({}, use) => {
    const server = await startServerWithCalendar();
    await use(server);
    server.stop();
  },
  baseURL: ({ calendar }, use) => use(`http://${PLAIN_HOST}:${calendar.port}`),
});
