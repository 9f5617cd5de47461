/**
 * Gives Send the phone's own share sheet, and adds Copy. A name typed into a `data-autosave` form
 * is saved before anything is sent, because it is part of the link.
 */

const WAYS = ".share a,.share button";
const hasSheet = "share" in navigator;

let isSheetOpen = false;
let isPressing = false;
/** Whether "More ways" is open. It stays as the player left it while a name is saved. */
let wantsMore = false;

const share = () => /** @type {HTMLElement | null} */ (document.querySelector(".share"));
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

/** @param {Promise<void>} [saving] */
async function copy(saving) {
  const text = () => share()?.dataset.copyText ?? "";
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
    getSelection()?.selectAllChildren(/** @type {Element} */ (document.querySelector("[data-share]")));
    document.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", text());
      event.preventDefault();
    };
    isCopied = document.execCommand("copy");
    document.oncopy = null;
  }
  const button = document.querySelector(".share .copy");
  if (button) button.textContent = share()?.dataset[isCopied ? "copied" : "selected"] ?? "";
  noteSent();
}

/** @param {HTMLAnchorElement} link To a messaging app. */
function follow(link) {
  noteSent();
  location.assign(link.href);
}

/** @param {HTMLAnchorElement} link */
async function send(link) {
  if (!(hasSheet && link.hasAttribute("data-message"))) return follow(link);
  if (isSheetOpen) return;
  isSheetOpen = true;
  const text = share()?.dataset.text;
  try {
    // Given a `url` as well, some of iOS's targets keep only one of the two.
    await navigator.share({ text });
    // The page can move on behind an open sheet.
    if (share()?.dataset.text === text) noteSent();
  } catch (error) {
    if (!/AbortError|InvalidStateError/.test(/** @type {Error} */ (error).name)) follow(link);
  }
  isSheetOpen = false;
}

/** Tells the device that a turn has gone, as its button would, and leads on to the next game that waits. */
function noteSent() {
  const forms = [...document.querySelectorAll("[data-until-sent]")];
  const [form] = forms;
  if (!(form instanceof HTMLFormElement)) return;
  // The page may be left for a messaging app at once. If this is lost, the game only stays on the home page.
  fetch(form.action, { method: "POST", body: new URLSearchParams({ move: "sent" }), redirect: "manual", keepalive: true }).catch(() => {});
  for (const spent of forms) spent.remove();
  const onward = document.querySelector(".onward[hidden]");
  if (!onward) return;
  share()?.querySelector(".big")?.classList.remove("big");
  onward.classList.add("big");
  onward.removeAttribute("hidden");
}

function equip() {
  const more = share()?.querySelector("details");
  if (!more || more.querySelector(".copy")) return;
  more.open = wantsMore;
  const button = document.createElement("button");
  button.className = "button copy";
  button.textContent = share()?.dataset.copy ?? "";
  button.setAttribute("aria-live", "polite");
  more.querySelector(".ways")?.append(button);
}

document.addEventListener("click", (event) => {
  const ways = () => [...document.querySelectorAll(WAYS)];
  const way = event.target instanceof Element && event.target.closest(WAYS);
  if (!way) return;
  // A computer may have no app for an SMS.
  if (!hasSheet) share()?.querySelector("details")?.setAttribute("open", "");
  saveName();
  const [place, saving] = [ways().indexOf(way), isBusy() ? answered() : undefined];
  // When saving fails the page says why, and nothing is sent.
  if (!(way instanceof HTMLAnchorElement)) return void copy(saving).catch(() => {});
  if (saving) saving.then(() => send(/** @type {HTMLAnchorElement} */ (ways()[place]))).catch(() => {});
  else if (hasSheet && way.hasAttribute("data-message")) send(way);
  else return noteSent();
  way.classList.toggle("pressed", !!saving);
  event.preventDefault();
});

// A swap between a press and its release would swallow the click, so the name then waits for it.
document.addEventListener("mousedown", () => (isPressing = true));
document.addEventListener("mouseup", () => (isPressing = false));
document.addEventListener("change", () => {
  if (isPressing) document.addEventListener("mouseup", () => setTimeout(saveName), { once: true });
  else setTimeout(saveName);
});

document.addEventListener("toggle", () => (wantsMore = share()?.querySelector("details")?.open ?? wantsMore), true);
document.addEventListener("dicelink:lost", () => share()?.querySelector(".pressed")?.classList.remove("pressed"));
document.addEventListener("dicelink:page", equip);
equip();
