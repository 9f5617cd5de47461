/** Brings the home page's dailies up to date once the server knows the browser's time zone. */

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

function refresh() {
  const home = document.documentElement.dataset.zoneUrl?.replace(/settings\/zone$/, "") ?? "";
  fetch(home, { headers: { "dicelink-script": "1" } })
    .then(async (response) => {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      update(document.querySelector("#today"), page.querySelector("#today"));
    })
    // The page then keeps the host's day.
    .catch(() => {});
}

if ("reported" in document.documentElement.dataset) refresh();
else document.addEventListener("dicelink:zone", refresh);
