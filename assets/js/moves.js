/**
 * Makes moves without a page flash: sends a `data-move` form or link, and puts the answer in place
 * of `<main>`. With `data-move="top"` the answer is shown from its top. An event that another script has cancelled is left alone.
 *
 * As a move is sent, `<main>` gets `aria-busy` and the control's value in `data-pressed`, the control
 * gets the class `pressed`, and the document gets `dicelink:move` with the control in
 * `detail.control`. Then comes `dicelink:page` after the swap, or `dicelink:lost` with the marks off.
 */

const PATIENCE_MS = 12000;
/** If this many moves fail and none ever got through, the fault may be ours, so the form takes over. */
const MOST_FAILURES = 2;
/** A login proxy's answers: a redirect that was not followed, its own page, or a refusal. */
const LOGIN_STATUSES = [0, 200, 401, 403];
const ASSETS = new URL(".", import.meta.url).pathname;

let failures = 0;
let hasGotThrough = false;
let usesKeyboard = false;

/** @param {Document} page */
const mainOf = (page = document) => /** @type {HTMLElement} */ (page.querySelector("main"));

/** @param {Element} tag */
const addressOf = (tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? "";

/**
 * Our own styles and scripts. A CDN may add others, and differently to each answer.
 * @param {Document} page
 */
const assetsOf = (page) =>
  [...page.head.querySelectorAll("script,[rel=stylesheet]")].filter((tag) => addressOf(tag).startsWith(ASSETS));

/**
 * Loads the styles and scripts that a page needs and this one lacks, in that page's order. It waits for
 * the styles, which stay switched off until the swap. It fails if the site has been upgraded meanwhile.
 * @param {Document} page
 */
function loadAssets(page) {
  const unhashed = (/** @type {Element} */ tag) => addressOf(tag).replace(/\.\w+(\.\w+)$/, "$1");
  /** @type {Element | undefined} */
  let previous;
  const loads = assetsOf(page).map((wanted) => {
    const present = assetsOf(document).find((tag) => unhashed(tag) === unhashed(wanted));
    if (present) {
      previous = present;
      return addressOf(present) === addressOf(wanted) || Promise.reject();
    }
    const address = addressOf(wanted);
    const tag = Object.assign(
      document.createElement(wanted.localName),
      wanted.matches("link") ? { rel: "stylesheet", media: "print", href: address } : { type: "module", src: address },
    );
    if (previous) previous.after(tag);
    else document.head.prepend(tag);
    previous = tag;
    if (!wanted.matches("link")) return true;
    return new Promise((resolve, reject) => {
      tag.onload = resolve;
      tag.onerror = reject;
      setTimeout(reject, PATIENCE_MS);
    });
  });
  return Promise.all(loads);
}

/**
 * The dice as they lie, to tell whether a new page still shows the same roll.
 * @param {HTMLElement} main
 */
const rollOf = (main) =>
  [...main.querySelectorAll("[data-face],.roll")].map((tag) => tag.getAttribute("data-face") ?? tag.textContent).join();

/**
 * Takes a keyboard player to where play goes on, unless a game's script has. That is never another
 * box, where one Enter too many would score.
 * @param {Element | null} used What had the focus.
 */
function restoreFocus(used) {
  if (mainOf().contains(document.activeElement)) return;
  const same = `button[value="${used?.getAttribute("value")}"]:enabled`;
  const places = used?.matches("[role=switch]") ? ["[role=switch]"] : [".ask", ".hold :enabled", ".roll:enabled", same];
  for (const place of [...(usesKeyboard ? places : []), "#status"]) {
    const next = mainOf().querySelector(place);
    if (next instanceof HTMLElement) return next.focus({ preventScroll: true });
  }
}

/**
 * @param {Document} page
 * @param {string} url
 * @param {string} roll The dice when the move was sent.
 */
function show(page, url, roll) {
  const [old, next] = [mainOf(), mainOf(page)];
  const used = document.activeElement;
  if (roll === rollOf(next)) {
    const before = old.querySelectorAll("input[data-face]");
    next.querySelectorAll("input[data-face]").forEach((die, place) => {
      die.toggleAttribute("checked", before[place].matches(":checked"));
    });
  }
  next.querySelector("[autofocus]")?.removeAttribute("autofocus");
  const needed = assetsOf(page).map(addressOf);
  for (const tag of assetsOf(document)) {
    if (tag instanceof HTMLLinkElement) tag.media = needed.includes(addressOf(tag)) ? "all" : "not all";
  }
  // Another tab may have changed the language or the theme.
  for (const { name, value } of page.documentElement.attributes) document.documentElement.setAttribute(name, value);
  old.replaceWith(next);
  // The browser's own Share button reads the preview.
  for (const tag of document.querySelectorAll("meta[property]")) tag.remove();
  document.head.append(...page.querySelectorAll("meta[property]"));
  document.title = page.title;
  history.replaceState(null, "", url);
  if (old.dataset.status !== next.dataset.status || old.querySelector("[data-move=top] .pressed")) scrollTo(0, 0);
  document.dispatchEvent(new Event("dicelink:page"));
  restoreFocus(used);
  // A status that has the focus is read out for that reason.
  document.dispatchEvent(new CustomEvent("dicelink:say", { detail: next.querySelector("#status:not(:focus)")?.textContent }));
}

/**
 * Says that the connection was lost, in the words that `<html>` carries.
 * @param {HTMLElement} main
 */
function tellLoss(main) {
  const note = document.createElement("p");
  note.className = "problem";
  note.setAttribute("role", "alert");
  note.dataset.notice = "lost";
  note.textContent = document.documentElement.dataset.noAnswer ?? "";
  main.querySelector("[role=alert]")?.remove();
  const status = main.querySelector("#status");
  if (status?.matches(".status")) status.replaceChildren(note);
  else if (status) status.before(note);
  else main.prepend(note);
  note.scrollIntoView({ block: "nearest" });
}

/**
 * Asks for this page again, which a proxy answers with its login. That replaces the page's entry in the
 * history, so a second one is left for Back, in case the login does not lead here again.
 */
function logIn() {
  history.pushState(history.state, "");
  location.reload();
}

/**
 * One request, read to its end. It throws at once in a browser that cannot make it.
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<{response: Response, html: string} | "failed" | "late" | "login">}
 */
function ask(url, options) {
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), PATIENCE_MS);
  return fetch(url, { ...options, headers: { "dicelink-script": "1" }, signal: stopper.signal })
    .then(async (response) => {
      const html = await response.text();
      // Every page of ours has this attribute.
      if (!html.includes("data-no-answer")) return LOGIN_STATUSES.includes(response.status) ? "login" : "failed";
      return response.status >= 500 || response.status === 408 ? "failed" : { response, html };
    })
    .catch(() => (stopper.signal.aborted ? "late" : "failed"))
    .finally(() => clearTimeout(timer));
}

/**
 * Takes a move over from the browser, but only once its request is on the way.
 * @param {Event} event
 * @param {HTMLElement} control
 * @param {string} url
 * @param {RequestInit} options
 */
async function go(event, control, url, options = {}) {
  const main = mainOf();
  // This one was aimed at a page that is about to go.
  if (main.hasAttribute("aria-busy")) return event.preventDefault();
  if (!hasGotThrough && failures >= MOST_FAILURES && navigator.onLine) return;
  const [roll, request] = [rollOf(main), ask(url, options)];
  event.preventDefault();
  main.setAttribute("aria-busy", "true");
  main.dataset.pressed = control.getAttribute("value") ?? "";
  control.classList.add("pressed");
  document.dispatchEvent(new CustomEvent("dicelink:move", { detail: { control } }));

  let answer = await request;
  // Most often the connection was just closing. A move that is sent twice has the same result.
  // A redirect to another origin fails in the same way, and shows as one only if it is not followed.
  if (answer === "failed") answer = await ask(url, { ...options, redirect: "manual" });
  if (answer === "login") return logIn();
  if (typeof answer === "string") {
    failures++;
    main.removeAttribute("aria-busy");
    delete main.dataset.pressed;
    control.classList.remove("pressed");
    document.dispatchEvent(new Event("dicelink:lost"));
    return tellLoss(main);
  }

  hasGotThrough = true;
  const { headers, url: answered } = answer.response;
  const address = headers.get("content-location") ?? answered;
  try {
    const page = new DOMParser().parseFromString(answer.html, "text/html");
    await loadAssets(page);
    show(page, address, roll);
  } catch {
    location.replace(address);
  }
}

document.addEventListener("submit", (event) => {
  const [form, button] = [event.target, event.submitter];
  if (event.defaultPrevented || !(form instanceof HTMLFormElement && button instanceof HTMLButtonElement)) return;
  if (!form.hasAttribute("data-move")) return;
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
  if (button.name) fields.set(button.name, button.value);
  const url = button.getAttribute("formaction") ?? form.action;
  if ((button.formMethod || form.method) === "post") go(event, button, url, { method: "POST", body: fields });
  else go(event, button, `${url.split(/[?#]/)[0]}?${fields}`);
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-move]");
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link instanceof HTMLAnchorElement) go(event, link, link.href);
});

for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (usesKeyboard = type === "keydown"), true);

// The content security policy stops a plain form at a redirect to a login on another origin.
document.addEventListener("securitypolicyviolation", (event) => event.violatedDirective === "form-action" && logIn());

// A page that Back restores from memory may be behind the saved game.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
