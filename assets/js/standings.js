/**
 * Brings scores up to date when their tab is returned to. A reply that was opened in another tab has
 * changed them, and Send would otherwise pass the old ones on.
 */

const ROWS = "[data-result],[data-week-points],[data-group][data-share]";

/** @param {Document} page */
const rowsOf = (page) =>
  [...page.querySelectorAll(ROWS)]
    .map((row) => ["name", "result", "week-points", "share"].map((name) => row.getAttribute(`data-${name}`)).join())
    .join();

/** Whether a name has been typed that a reload would lose. */
const hasUnsavedText = () => [...document.querySelectorAll("input")].some((field) => field.type === "text" && field.value !== field.defaultValue);

async function refresh() {
  const address = location.href;
  if (document.hidden || !document.querySelector(ROWS)) return;
  const response = await fetch(address, { headers: { "dicelink-script": "1" } });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const isStale = response.ok && fresh.querySelector(ROWS) && rowsOf(fresh) !== rowsOf(document);
  if (isStale && address === location.href && !hasUnsavedText()) location.reload();
}

// With no connection the page stays as it is.
document.addEventListener("visibilitychange", () => refresh().catch(() => {}));
addEventListener("focus", () => refresh().catch(() => {}));
