/**
 * Answers a tap at once: marks a link or button that leaves the page as `pressed`, and brings an
 * opened fold into view. It drops the second half of a double tap, except on a control with
 * `data-step`, which is meant to be tapped again and again.
 */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 40;
/** No event tells a page that the player has stopped a navigation. */
const LONGEST_MARK_MS = 12000;

/** @type {MouseEvent | undefined} */
let click;
/**
 * The last click, if it asked for another page. For one of ours that led here, only the time is
 * known: this page's clock began with it.
 * @type {{timeStamp: number, clientX?: number, clientY?: number} | undefined}
 */
let leaving = document.referrer.startsWith(location.origin) ? { timeStamp: 0 } : undefined;
let isTouch = false;

/** @param {MouseEvent} event */
function isSecondHalf({ timeStamp, clientX, clientY, detail, target }) {
  if (target instanceof Element && target.closest("[data-step]")) return false;
  // A key's click has a count of 0, and iOS counts every tap as the first.
  if (!leaving || detail < (isTouch ? 1 : 2) || timeStamp - leaving.timeStamp > DOUBLE_TAP_MS) return false;
  return Math.hypot(clientX - (leaving.clientX ?? clientX), clientY - (leaving.clientY ?? clientY)) < DOUBLE_TAP_PX;
}

/** @param {Element | null} control */
function mark(control) {
  leaving = click;
  control?.classList.add("pressed");
  setTimeout(() => control?.classList.remove("pressed"), LONGEST_MARK_MS);
}

/** @param {string} selector */
const clicked = (selector) => (click?.target instanceof Element ? click.target.closest(selector) : null);

addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);

addEventListener(
  "click",
  (event) => {
    if (!isSecondHalf(event)) return void ([click, leaving] = [event, undefined]);
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);

// Before 15.4, Safari does not say which button sent a form. Enter in a field clicks a button too.
addEventListener(
  "submit",
  (event) => {
    if (!event.submitter) Object.defineProperty(event, "submitter", { value: clicked("button") });
  },
  true,
);

// These two come after the document's listeners, which take the moves.
addEventListener("submit", (event) => event.defaultPrevented || mark(event.submitter));
addEventListener("click", (event) => {
  const link = clicked("a");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  if (link.origin === location.origin && !(link.hash && link.pathname === location.pathname)) mark(link);
});

document.addEventListener("dicelink:move", () => (leaving = click));

// A fold at the foot of the screen would open out of sight, and seem dead.
addEventListener("click", () => {
  const fold = clicked("summary")?.parentElement;
  setTimeout(() => fold?.hasAttribute("open") && fold.scrollIntoView({ block: "nearest" }));
});
