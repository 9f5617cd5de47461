/**
 * Moves the focus over the board with the arrow keys. A cell that cannot take the piece has a
 * disabled button, so the cell itself takes the focus and every cell stays reachable.
 */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @returns {HTMLElement[]} */
const cells = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".cell"))];

/** @returns {number} The place of the cell that has the focus, or -1. */
const focused = () => cells().findIndex((cell) => cell.contains(document.activeElement));

/** @param {HTMLElement} [cell] */
const focus = (cell) => (cell?.querySelector("button:enabled") instanceof HTMLElement ? cell.querySelector("button") : cell)?.focus();

function equip() {
  for (const cell of cells()) cell.tabIndex = -1;
}

document.addEventListener("keydown", (event) => {
  const [step, at] = [STEPS[event.key], focused()];
  if (!step || event.altKey || event.metaKey || !cells().length) return;
  event.preventDefault();
  const [column, row] = [(at % 5) + step[0], Math.floor(at / 5) + step[1]];
  if (at < 0) focus(cells()[12]);
  else if (column >= 0 && column < 5) focus(cells()[row * 5 + column]);
});

equip();
document.addEventListener("dicelink:page", equip);
document.addEventListener("dicelink:rotated", () => focus(cells()[focused()]));
