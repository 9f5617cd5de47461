/** Drags the piece from the tray to the board, by touch or mouse. */

/** How far above a finger the piece rides, so that the finger does not hide it. */
const LIFT_PX = 64;

/**
 * The cell that each die of the piece is over, if the piece may land there.
 * @param {HTMLElement} piece
 * @returns {HTMLElement[]}
 */
function cellsUnder(piece) {
  const dice = piece.querySelectorAll(".d");
  const { x, y, width, height } = dice[0].getBoundingClientRect();
  const cells = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".cell"))];
  const under = document.elementsFromPoint(x + width / 2, y + height / 2);
  const first = cells.findIndex((cell) => under.includes(cell) && cell.querySelector(":enabled"));
  const step = piece.closest("[data-lie=down]") ? 5 : 1;
  return first < 0 ? [] : [...dice].map((_, place) => cells[first + place * step]);
}

/** @param {HTMLElement[]} cells */
function showGhost(cells) {
  for (const cell of document.querySelectorAll(".cell")) {
    cell.classList.toggle("target", cells.some((target) => target === cell));
  }
}

function slideHome() {
  showGhost([]);
  /** @type {HTMLElement | null} */ (document.querySelector(".piece"))?.style.removeProperty("transform");
}

document.addEventListener("pointerdown", (down) => {
  const piece = down.target instanceof Element && down.target.closest(".piece");
  if (!(piece instanceof HTMLElement) || down.button || !down.isPrimary || piece.closest("[aria-busy]")) return;
  const lift = down.pointerType === "mouse" ? 0 : LIFT_PX;
  // The dice are spaced like the board's cells while they are carried.
  const scale = (document.querySelector(".cell")?.clientWidth ?? 56) / 56;
  piece.setPointerCapture(down.pointerId);
  piece.classList.add("dragged");

  piece.onpointermove = ({ clientX, clientY }) => {
    piece.style.transform = `translate(${clientX - down.clientX}px,${clientY - down.clientY - lift}px) scale(${scale})`;
    showGhost(cellsUnder(piece));
  };
  piece.onpointerup = piece.onpointercancel = (up) => {
    const [cell] = up.type === "pointerup" ? cellsUnder(piece) : [];
    piece.onpointermove = piece.onpointerup = piece.onpointercancel = null;
    piece.classList.remove("dragged");
    if (cell) cell.querySelector("button")?.click();
    else slideHome();
  };
});

document.addEventListener("dicelink:lost", slideHome);
