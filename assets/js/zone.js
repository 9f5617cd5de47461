/**
 * Tells the server the browser's time zone, so that a new daily starts at the player's midnight.
 * Once it has, `<html>` gets `data-reported` and the document gets `dicelink:zone`.
 */

const { zone: known, zoneUrl } = document.documentElement.dataset;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {string} url */
async function report(url) {
  const response = await fetch(url, { method: "POST", headers: { "dicelink-script": "1" }, body: new URLSearchParams({ zone }) });
  await response.text();
  if (!response.ok) return;
  document.documentElement.dataset.reported = "";
  document.dispatchEvent(new Event("dicelink:zone"));
}

const { dailyUrl, day } = document.querySelector("main")?.dataset ?? {};

if (zoneUrl && zone && zone !== known) {
  // A daily that was begun on the host's date, and not yet rolled, gives way to the player's own.
  // Swedish dates are written as ours are.
  if (dailyUrl && day !== new Date().toLocaleDateString("sv")) location.replace(`${dailyUrl}?${new URLSearchParams({ zone })}`);
  // Where this fails, the host's zone stands in.
  else report(zoneUrl).catch(() => {});
}
