/**
 * Moves the focus over the board with the arrow keys, and keeps it there from page to page. A cell
 * that cannot take the piece has a disabled button, so the cell itself takes the focus and every
 * cell stays reachable.
 */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MIDDLE = 12;

/** The place of the cell that the keyboard was last on. */
let cursor = MIDDLE;
/** @type {"board" | "hint" | "elsewhere"} Where the player was last seen using the keyboard. */
let whereabouts = "elsewhere";

const cells = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".cell"))];

/** @returns {number} The place of the cell that has the focus, or -1. */
const focused = () => cells().findIndex((cell) => cell.contains(document.activeElement));

function focusCursor() {
  const cell = cells()[cursor];
  const button = cell?.querySelector("button");
  if (!button?.disabled) return button?.focus();
  cell.tabIndex = -1;
  cell.setAttribute("role", "group");
  cell.setAttribute("aria-label", button.getAttribute("aria-label") ?? "");
  cell.focus();
}

/** Notes where a key has left the focus. */
function follow() {
  const at = focused();
  if (at >= 0) cursor = at;
  whereabouts = at >= 0 ? "board" : document.activeElement?.closest(".hint") ? "hint" : "elsewhere";
}

document.addEventListener(
  "keydown",
  (event) => {
    const [step, at] = [STEPS[event.key], focused()];
    follow();
    // On a cell that is no button, the space bar would scroll the page.
    if (event.key === " " && document.activeElement?.matches(".cell")) event.preventDefault();
    if (!step || event.altKey || event.metaKey || event.ctrlKey || !cells().length) return;
    event.preventDefault();
    const [column, row] = [(at % 5) + step[0], Math.floor(at / 5) + step[1]];
    if (at >= 0 && column >= 0 && column < 5 && row >= 0 && row < 5) cursor = row * 5 + column;
    focusCursor();
    whereabouts = "board";
  },
  true,
);
document.addEventListener("keyup", follow);
document.addEventListener("pointerdown", () => (whereabouts = "elsewhere"));

document.addEventListener("dicelink:page", () => {
  const hint = document.querySelector(".hint .button");
  if (whereabouts === "board") focusCursor();
  else if (whereabouts === "hint" && hint instanceof HTMLElement) hint.focus();
});
document.addEventListener("dicelink:rotated", () => whereabouts === "board" && focusCursor());
