/** Keys that press a control: 1 to 5 hold a die, R rolls or in Dice Bloom rotates, and any other has its `data-key`. Escape closes a fold. */

/**
 * The digit or Latin letter that a key stands for. Where the layout gives it none, as with
 * AZERTY's 1 or a Russian R, that is the one in its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
const meaningOf = ({ key, code }) => (/^[a-z\d]$/i.test(key) ? key : code.replace(/^(Key|Digit|Numpad)/, "")).toLowerCase();

/** The summary of the open fold that lies over the page, or else of the one that has the focus. */
function foldToClose() {
  const folds = [...document.querySelectorAll("details[open]")].reverse();
  const covers = (/** @type {Element} */ part) => /absolute|fixed/.test(getComputedStyle(part).position);
  const fold = folds.find((fold) => [...fold.children].some(covers)) ?? document.activeElement?.closest("details[open]");
  return fold?.querySelector("summary");
}

document.addEventListener("keydown", (event) => {
  // Held down, Enter would roll, score and confirm its way through a game.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  // Autofill sends a keydown that has no key.
  if (!event.key || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target instanceof Element && event.target.matches("select,input:not([type=checkbox])")) return;
  const summary = event.key === "Escape" && foldToClose();
  if (summary) {
    summary.focus();
    summary.click();
  }
  const key = meaningOf(event);
  const control = document.querySelector(key === "r" ? "[value=roll],[value=rotate]" : `[name="hold${key}"],[data-key="${key}"]`);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.click();
  }
});
