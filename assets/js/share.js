/**
 * Gives Send the phone's own share sheet, and adds Copy. A name typed into a `data-autosave` form
 * is saved before anything is sent, because it is part of the link. A page may have several links to
 * send. Each is known by its place among them, which outlasts the swap that saving a name brings.
 */

const WAYS = ".share a,.share button";
const hasSheet = "share" in navigator;

let isSheetOpen = false;
let isPressing = false;
/** The places where "More ways" is open. It stays as the player left it while a name is saved. */
let unfolded = /** @type {boolean[]} */ ([]);

const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const share = (/** @type {number} */ place) => /** @type {HTMLElement | undefined} */ (all(".share")[place]);
const isBusy = () => !!document.querySelector("main[aria-busy]");

/** Sends a name that is typed but not saved. */
function saveName() {
  const field = document.querySelector("[data-autosave] [name=you]");
  if (field instanceof HTMLInputElement && field.value !== field.defaultValue && !isBusy()) {
    field.form?.querySelector("button")?.click();
  }
}

/**
 * Waits for the request under way. It fails if that is lost or refused.
 * @returns {Promise<void>}
 */
const answered = () =>
  new Promise((resolve, reject) => {
    const settle = (/** @type {Event} */ { type }) =>
      type === "dicelink:lost" || document.querySelector(".problem") ? reject() : resolve();
    for (const type of ["dicelink:page", "dicelink:lost"]) document.addEventListener(type, settle, { once: true });
  });

/**
 * @param {number} place
 * @param {Promise<void>} [saving]
 */
async function copy(place, saving) {
  const text = () => share(place)?.dataset.copyText ?? "";
  let isCopied = true;
  try {
    // Safari takes a write only during the tap, but lets its content follow.
    const content = saving?.then(() => new Blob([text()], { type: "text/plain" }));
    content?.catch(() => {});
    if (content) await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    else await navigator.clipboard.writeText(text());
  } catch {
    await saving;
    // Plain http has no clipboard interface. If this fails too, the link is left selected.
    getSelection()?.selectAllChildren(/** @type {Element} */ (share(place)?.querySelector(".link")));
    document.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", text());
      event.preventDefault();
    };
    isCopied = document.execCommand("copy");
    document.oncopy = null;
  }
  const button = share(place)?.querySelector(".copy");
  if (button) button.textContent = share(place)?.dataset[isCopied ? "copied" : "selected"] ?? "";
  noteSent(share(place));
}

/** @param {HTMLAnchorElement} link To a messaging app. */
function follow(link) {
  noteSent(link);
  location.assign(link.href);
}

/**
 * @param {number} place
 * @param {HTMLAnchorElement} link
 */
async function send(place, link) {
  if (!(hasSheet && link.hasAttribute("data-message"))) return follow(link);
  if (isSheetOpen) return;
  isSheetOpen = true;
  const text = share(place)?.dataset.text;
  try {
    // Given a `url` as well, some of iOS's targets keep only one of the two.
    await navigator.share({ text });
    // The page can move on behind an open sheet.
    if (share(place)?.dataset.text === text) noteSent(share(place));
  } catch (error) {
    if (!/AbortError|InvalidStateError/.test(/** @type {Error} */ (error).name)) follow(link);
  }
  isSheetOpen = false;
}

/**
 * Tells the device that a link has gone, as its button would, and takes away what was for before that.
 * @param {Element} [way] Any part of what sent it.
 */
function noteSent(way) {
  const group = way?.closest(".send");
  const forms = all("[data-until-sent]").filter((form) => form.closest(".send") === group);
  const [form] = forms;
  if (!(form instanceof HTMLFormElement)) return;
  // The page may be left for a messaging app at once. If this is lost, the link only stays marked as unsent.
  fetch(form.action, { method: "POST", body: new URLSearchParams({ move: "sent" }), redirect: "manual", keepalive: true }).catch(() => {});
  for (const spent of forms) spent.remove();
  if (group) tickOff(group);
  else leadOnward();
}

/**
 * Shows a group as sent, and passes the gold to the first that is not, or else to the other daily.
 * @param {Element} group
 */
function tickOff(group) {
  const label = group.querySelector("[data-when-sent]");
  label?.replaceChildren(label.getAttribute("data-when-sent") ?? "");
  label?.classList.add("ticked");
  const next = document.querySelector(".send [data-until-sent]")?.closest(".send");
  for (const other of all(".send")) other.classList.toggle("second", other !== next);
  if (!next) document.querySelector(".send ~ form [name=game]")?.classList.add("big");
}

/** Passes the gold from a turn that has gone to the next game that waits. */
function leadOnward() {
  const onward = document.querySelector(".onward[hidden]");
  if (!onward) return;
  share(0)?.querySelector(".big")?.classList.remove("big");
  onward.classList.add("big");
  onward.removeAttribute("hidden");
}

function equip() {
  all(".share").forEach((box, place) => {
    const more = box.querySelector("details");
    if (!more || more.querySelector(".copy")) return;
    more.open = !!unfolded[place];
    const button = document.createElement("button");
    button.className = "button copy";
    button.textContent = box.dataset.copy ?? "";
    button.setAttribute("aria-live", "polite");
    more.querySelector(".ways")?.append(button);
  });
}

document.addEventListener("click", (event) => {
  const way = event.target instanceof Element && event.target.closest(WAYS);
  if (!way) return;
  const place = all(".share").findIndex((box) => box.contains(way));
  const ways = () => [...(share(place)?.querySelectorAll(WAYS) ?? [])];
  // A computer may have no app for an SMS.
  if (!hasSheet) share(place)?.querySelector("details")?.setAttribute("open", "");
  saveName();
  const [chosen, saving] = [ways().indexOf(way), isBusy() ? answered() : undefined];
  // When saving fails the page says why, and nothing is sent.
  if (!(way instanceof HTMLAnchorElement)) return void copy(place, saving).catch(() => {});
  if (saving) saving.then(() => send(place, /** @type {HTMLAnchorElement} */ (ways()[chosen]))).catch(() => {});
  else if (hasSheet && way.hasAttribute("data-message")) send(place, way);
  else return noteSent(way);
  way.classList.toggle("pressed", !!saving);
  event.preventDefault();
});

// "I have sent it" stays on the result, where another group may be waiting.
document.addEventListener("submit", (event) => {
  const group = event.target instanceof Element && event.target.closest(".send");
  if (!group) return;
  event.preventDefault();
  group.querySelector("a")?.focus();
  noteSent(group);
});

// A swap between a press and its release would swallow the click, so the name then waits for it.
document.addEventListener("mousedown", () => (isPressing = true));
document.addEventListener("mouseup", () => (isPressing = false));
document.addEventListener("change", () => {
  if (isPressing) document.addEventListener("mouseup", () => setTimeout(saveName), { once: true });
  else setTimeout(saveName);
});

document.addEventListener("toggle", () => (unfolded = all(".share > details").map((more) => more.hasAttribute("open"))), true);
document.addEventListener("dicelink:lost", () => document.querySelector(".share .pressed")?.classList.remove("pressed"));
document.addEventListener("dicelink:page", equip);
equip();
