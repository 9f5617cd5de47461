/**
 * Tells the server the browser's time zone, so that a new daily starts at the player's midnight.
 * Once it has, `<html>` gets `data-reported` and the document gets `dicelink:zone`.
 */

const { zone: known, zoneUrl } = document.documentElement.dataset;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
// Swedish dates are written as ours are.
const today = new Date().toLocaleDateString("sv");
const main = document.querySelector("main");

/** @param {string} url */
async function report(url) {
  const response = await fetch(url, { method: "POST", headers: { "dicelink-script": "1" }, body: new URLSearchParams({ zone }) });
  await response.text();
  if (!response.ok) return;
  document.documentElement.dataset.reported = "";
  document.dispatchEvent(new Event("dicelink:zone"));
}

/**
 * Asks for the daily in this zone, and goes there only if it has the browser's date. That page has no
 * reason to ask again, so nothing can loop, even if the server ignores the zone or the clock is wrong.
 * @param {string} url
 */
async function openOwnDaily(url) {
  const response = await fetch(`${url}?${new URLSearchParams({ zone })}`, { headers: { purpose: "prefetch" } });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const hasMoved = !main?.isConnected || main.hasAttribute("aria-busy");
  if (page.querySelector("main")?.dataset.day === today && !hasMoved) location.replace(response.url);
}

if (zoneUrl && zone && zone !== known) {
  const { dailyUrl, day } = main?.dataset ?? {};
  // A daily that was begun on the host's date, and not yet rolled, gives way to the player's own.
  const request = dailyUrl && day !== today ? openOwnDaily(dailyUrl) : report(zoneUrl);
  // Where this fails, the host's zone stands in.
  request.catch(() => {});
}
