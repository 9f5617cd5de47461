/** Tells the server the browser's time zone, so that a new daily starts at the player's midnight. */

const { zone: known, zoneUrl } = document.documentElement.dataset;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Reports the zone, then updates what the page says about it.
 * @param {string} url
 */
async function report(url) {
  const response = await fetch(url, { method: "POST", body: new URLSearchParams({ zone }) });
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
}

// Where this fails, the host's zone stands in.
if (zoneUrl && zone && zone !== known) report(zoneUrl).catch(() => {});
