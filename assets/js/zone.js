/** Tells the server the browser's time zone, so that a new daily starts at the player's midnight. */

const { zone: known, zoneUrl } = document.documentElement.dataset;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Reports the zone, then updates what the page says about it.
 * @param {string} url
 */
async function report(url) {
  const response = await fetch(url, { method: "POST", headers: { "dicelink-script": "1" }, body: new URLSearchParams({ zone }) });
  await response.text();
  if (!response.ok) return;
  document.querySelector("[name=zone]")?.setAttribute("value", zone);
  const today = document.querySelector("#today");
  if (!today) return;
  const home = new DOMParser().parseFromString(await (await fetch(url.replace(/settings\/zone$/, ""))).text(), "text/html");
  // The buttons stay, so that a tap under way is not lost.
  const fresh = home.querySelectorAll("#today :is(h2,em,.dim)");
  today.querySelectorAll("h2,em,.dim").forEach((part, place) => {
    part.textContent = fresh[place].textContent;
  });
  const strips = home.querySelectorAll(".days");
  today.querySelectorAll(".days").forEach((strip, place) => {
    if (strips[place] && strips[place].textContent !== strip.textContent) strip.replaceWith(strips[place]);
  });
}

const { dailyUrl, day } = document.querySelector("main")?.dataset ?? {};

if (zoneUrl && zone && zone !== known) {
  // A daily that was begun on the host's date, and not yet rolled, gives way to the player's own.
  // Swedish dates are written as ours are.
  if (dailyUrl && day !== new Date().toLocaleDateString("sv")) location.replace(`${dailyUrl}?${new URLSearchParams({ zone })}`);
  // Where this fails, the host's zone stands in.
  else report(zoneUrl).catch(() => {});
}
