/**
 * Makes moves without a page flash: posts a `data-move` form or follows a `data-move` link, and
 * puts the answer in place of the page. After each swap it sends `dicelink:page`; when a move got
 * no answer, `dicelink:lost`.
 */

const PATIENCE_MS = 12000;

/** Speaks each move. It outlives the swaps, because a screen reader ignores a new live region. */
const voice = document.body.appendChild(document.createElement("div"));
voice.className = "sr";
voice.setAttribute("aria-live", "polite");

/** @returns {HTMLElement} */
const main = () => /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * Our own styles and scripts. A CDN may add others, and differently to each answer.
 * @param {Document} page
 * @returns {string[]}
 */
const assetsOf = (page) =>
  [...page.querySelectorAll("script,[rel=stylesheet]")]
    .map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? "")
    .filter((address) => address.startsWith(new URL(".", import.meta.url).pathname));

/**
 * The dice as they lie, to tell whether a new page still shows the same roll.
 * @param {HTMLElement} page
 * @returns {string}
 */
const rollOf = (page) => page.querySelector(".dice")?.textContent + "" + page.querySelector(".roll")?.textContent;

/**
 * Keeps a keyboard player on the control they used, or moves them to where play goes on. That is
 * never a box, where one Enter too many would score.
 * @param {Element | null} used
 * @param {boolean} byKeyboard
 */
function restoreFocus(used, byKeyboard) {
  const value = used?.getAttribute("value");
  const places = byKeyboard
    ? [".ask", ".hold :enabled", ".roll:enabled", `.bloom [value="${value}"]:enabled`, `.cell:has([value="${value}"])`]
    : [];
  for (const place of [...places, "#status"]) {
    const next = main().querySelector(place);
    if (next instanceof HTMLElement) return next.focus({ preventScroll: true });
  }
}

/**
 * @param {Document} page
 * @param {string} url
 */
function show(page, url) {
  const [old, next] = [main(), /** @type {HTMLElement} */ (page.querySelector("main"))];
  const used = document.activeElement;
  const byKeyboard = !!used?.matches(":focus-visible:not(#status)");
  if (rollOf(old) === rollOf(next)) {
    const before = old.querySelectorAll("input[data-face]");
    next.querySelectorAll("input[data-face]").forEach((die, place) => {
      die.toggleAttribute("checked", before[place]?.matches(":checked"));
    });
  }
  next.querySelector("[autofocus]")?.removeAttribute("autofocus");
  old.replaceWith(next);
  document.title = page.title;
  history.replaceState(null, "", url);
  if (old.dataset.status !== next.dataset.status) scrollTo(0, 0);
  document.dispatchEvent(new Event("dicelink:page"));
  restoreFocus(used, byKeyboard);
  // A status that has the focus is read out for that reason.
  voice.textContent = next.querySelector("#status:not(:focus)")?.textContent ?? "";
}

/** The page stays as it is, holds included. A move sent twice has the same result. */
function reportLoss() {
  const note = document.createElement("p");
  note.className = "problem";
  note.setAttribute("role", "alert");
  note.textContent = document.documentElement.dataset.lost ?? "";
  main().querySelector(".problem")?.remove();
  const status = main().querySelector("#status");
  if (status?.matches(".status")) status.replaceChildren(note);
  else status?.before(note);
  note.scrollIntoView({ block: "nearest" });
  document.dispatchEvent(new Event("dicelink:lost"));
}

/**
 * One request at a time. A move made before the last one is answered is ignored, because it was
 * aimed at a page that is about to go.
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function go(url, options) {
  const page = main();
  if (page.hasAttribute("aria-busy")) return;
  page.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(url, { ...options, headers: { "dicelink-script": "1" }, signal: AbortSignal.timeout(PATIENCE_MS) });
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.status >= 500 || !answer.querySelector("main")) reportLoss();
    else if (assetsOf(answer).every((asset) => assetsOf(document).includes(asset))) show(answer, response.url);
    else location.replace(response.url);
  } catch {
    reportLoss();
  }
  page.removeAttribute("aria-busy");
}

document.addEventListener("submit", (event) => {
  const [form, button] = [event.target, event.submitter];
  if (event.defaultPrevented || !(form instanceof HTMLFormElement && button instanceof HTMLButtonElement)) return;
  if (!form.hasAttribute("data-move")) return;
  event.preventDefault();
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
  body.set(button.name, button.value);
  go(form.action, { method: "POST", body });
});

document.addEventListener("click", (event) => {
  if (event.target instanceof HTMLAnchorElement && event.target.hasAttribute("data-move")) {
    event.preventDefault();
    go(event.target.href);
  }
});

// A name that is typed but not saved would be missing from the link that is sent next.
document.addEventListener("change", (event) => {
  const form = event.target instanceof HTMLInputElement ? event.target.form : null;
  if (form?.hasAttribute("data-autosave")) form.requestSubmit(form.querySelector("button"));
});

// A page that Back restores from memory may be behind the saved game.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
