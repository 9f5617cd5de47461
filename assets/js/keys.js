/** Keys that press a control: 1 to 5 hold a die, and R rolls, or in Dice Bloom rotates. */

/**
 * The digit or Latin letter that a key stands for. Where the layout gives it none, as with
 * AZERTY's 1 or a Russian R, that is the one in its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
const meaningOf = ({ key, code }) => (/^[a-z\d]$/i.test(key) ? key : code.replace(/^(Key|Digit)/, "")).toLowerCase();

document.addEventListener("keydown", (event) => {
  // Held down, Enter would roll, score and confirm its way through a game.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  // Autofill sends a keydown that has no key.
  if (!event.key || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target instanceof Element && event.target.matches("select,input:not([type=checkbox])")) return;
  const key = meaningOf(event);
  const wanted = /^[1-5]$/.test(key) ? `[name=hold${key}]` : key === "r" && "[value=roll],[value=rotate]";
  const control = wanted && document.querySelector(wanted);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.click();
  }
});
