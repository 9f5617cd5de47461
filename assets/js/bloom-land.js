/**
 * Shows the piece on the board ahead of the server: as a ghost where it would go, and for real from
 * the tap until the answer. Where it does not fit, it says so. A drag names the cell under it with
 * `dicelink:aim`, and sends `dicelink:drop` to the one where it ends.
 */

/** @type {Element | null} The cell under the mouse, the drag or the keyboard's cursor. */
let aim = null;
/** The places of the dice that are waiting for an answer, and when they landed. */
let landing = { places: /** @type {number[]} */ ([]), at: 0 };

/** @param {string} selector */
const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

/** @param {EventTarget | null} target */
const cellOf = (target) => (target instanceof Element ? target.closest(".cell") : null);

/**
 * A hint's outline is no place for the piece: a tap on it plays the hint.
 * @param {EventTarget | null} target
 */
const aimedAt = (target) => (target instanceof HTMLLabelElement ? null : cellOf(target));

/** @param {string} selector */
const removeAll = (selector) => all(selector).forEach((tag) => tag.remove());

/**
 * The piece's dice, each with the cell that it covers when the first is on `cell`.
 * @param {Element} cell
 * @returns {[HTMLElement, Element][]}
 */
function spread(cell) {
  const cells = /** @type {Element[]} */ (all(".cell"));
  const step = cell.closest("[data-lie=down]") ? 5 : 1;
  return all(".piece .d").map((die, place) => [die, cells[cells.indexOf(cell) + place * step]]);
}

/**
 * @param {[HTMLElement, Element][]} dice
 * @param {string} look
 */
function draw(dice, look) {
  for (const [die, cell] of dice) {
    cell.appendChild(document.createElement("i")).className = `${die.className} ${look}`;
  }
}

/** @param {Element | null} cell */
function showGhost(cell) {
  aim = cell;
  removeAll(".ghost");
  if (cell?.querySelector(":enabled") && !cell.closest("[aria-busy]")) {
    draw(spread(cell), "ghost");
  }
}

/** @param {[HTMLElement, Element][]} dice */
function land(dice) {
  const [piece] = all(".piece");
  removeAll(".ghost");
  draw(dice, "landed");
  landing = { places: dice.map(([, cell]) => all(".cell").findIndex((other) => other === cell)), at: performance.now() };
  // Hidden, the piece waits over the cell, so that it can be seen going back.
  piece.classList.add("placed");
  piece.style.transform = "";
  const [from, to] = [all(".piece .d")[0], dice[0][1]].map((tag) => tag.getBoundingClientRect());
  piece.style.transform = `translate(${to.x - from.x}px,${to.y - from.y}px)`;
}

/** @param {Element} cell */
function refuse(cell) {
  const note = Object.assign(document.createElement("p"), { className: "problem misfit" });
  note.setAttribute("role", "alert");
  note.textContent = all(".board")[0].dataset.noFit ?? "";
  removeAll(".misfit");
  all("#status")[0].prepend(note);
  cell.classList.add("refused");
  cell.addEventListener("animationend", () => cell.classList.remove("refused"), { once: true });
}

/**
 * @param {Element | null} cell
 * @returns {cell is Element}
 */
const isClosed = (cell) => !!cell?.querySelector(":disabled") && !cell.closest("[aria-busy]");

document.addEventListener("pointerdown", () => removeAll(".misfit"));
document.addEventListener("keydown", ({ key, target }) => {
  const cell = cellOf(target);
  removeAll(".misfit");
  if ((key === "Enter" || key === " ") && isClosed(cell)) refuse(cell);
});
// A tap on a die says nothing, because most are the second half of a double tap.
document.addEventListener("click", ({ target }) => {
  const cell = aimedAt(target);
  if (isClosed(cell) && !cell.querySelector("button .d")) refuse(cell);
});
document.addEventListener("dicelink:drop", ({ target }) => {
  const cell = cellOf(target);
  const button = cell?.querySelector("button");
  if (isClosed(cell)) refuse(cell);
  else button?.click();
});

document.addEventListener("pointermove", ({ target, pointerType, buttons }) => {
  if (pointerType === "mouse" && !buttons && aimedAt(target) !== aim) showGhost(aimedAt(target));
});
document.addEventListener("keyup", ({ target, key }) => key !== "Enter" && cellOf(target) && showGhost(cellOf(target)));
document.addEventListener("focusout", ({ target }) => cellOf(target) === aim && !aim?.matches(":hover") && showGhost(null));
document.addEventListener("dicelink:aim", (event) => showGhost(/** @type {CustomEvent} */ (event).detail.cell));
document.addEventListener("dicelink:rotated", () => showGhost(aim));

document.addEventListener("dicelink:move", (event) => {
  /** @type {HTMLElement} */
  const control = /** @type {CustomEvent} */ (event).detail.control;
  const cell = cellOf(control);
  if (cell) land(spread(cell));
  else if (control.matches("#hint")) land(all(".hinted .d").map((die) => [die, /** @type {Element} */ (cellOf(die))]));
});

document.addEventListener("dicelink:lost", () => {
  removeAll(".landed");
  landing.places = [];
  for (const piece of all(".piece")) {
    piece.classList.remove("placed");
    piece.style.transform = "";
  }
});

// A quick answer would cut the landing short, so the real dice carry it on.
document.addEventListener("dicelink:page", () => {
  for (const place of landing.places.splice(0)) {
    const die = all(".cell")[place]?.querySelector("button .d");
    if (!(die instanceof HTMLElement)) continue;
    die.style.animation = `settle .16s ease-out ${landing.at - performance.now()}ms`;
  }
  aim = null;
});
