/** Tells the server the browser's time zone, so that a new daily starts at the player's midnight. */

const { zone: known, zoneUrl } = document.documentElement.dataset;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Makes a node like another. What has the same shape stays in place, so that a tap under way is not lost.
 * @param {ChildNode | null} old
 * @param {ChildNode | null} fresh
 */
function update(old, fresh) {
  if (!old || !fresh || old.isEqualNode(fresh)) return;
  const isAlike = old.nodeName === fresh.nodeName && old.childNodes.length === fresh.childNodes.length;
  if (!(isAlike && old instanceof Element && fresh instanceof Element)) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  [...fresh.childNodes].forEach((child, place) => update(old.childNodes[place], child));
}

/**
 * Reports the zone, then updates what the page says about it.
 * @param {string} url
 */
async function report(url) {
  const response = await fetch(url, { method: "POST", headers: { "dicelink-script": "1" }, body: new URLSearchParams({ zone }) });
  await response.text();
  if (!response.ok || !document.querySelector("#today")) return;
  const home = await (await fetch(url.replace(/settings\/zone$/, ""))).text();
  update(document.querySelector("#today"), new DOMParser().parseFromString(home, "text/html").querySelector("#today"));
}

const { dailyUrl, day } = document.querySelector("main")?.dataset ?? {};

if (zoneUrl && zone && zone !== known) {
  // A daily that was begun on the host's date, and not yet rolled, gives way to the player's own.
  // Swedish dates are written as ours are.
  if (dailyUrl && day !== new Date().toLocaleDateString("sv")) location.replace(`${dailyUrl}?${new URLSearchParams({ zone })}`);
  // Where this fails, the host's zone stands in.
  else report(zoneUrl).catch(() => {});
}
