/** Drags the piece from the tray to the board, by touch or mouse. A touch that ends in the tray turns it. */

/** How far above a finger the piece rides at most, so that the finger does not hide it. */
const LIFT_PX = 64;
/** A press that strays less than this leaves the piece where it lies. */
const TAP_PX = 6;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {Element} tag */
function centreOf(tag) {
  const { x, y, width, height } = tag.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Element | null} cell */
const aimAt = (cell) => document.dispatchEvent(new CustomEvent("dicelink:aim", { detail: { cell } }));

/**
 * @param {HTMLElement} piece
 * @param {Element} board
 * @param {PointerEvent} down
 */
function drag(piece, board, down) {
  for (const motion of piece.getAnimations()) motion.finish();
  const dice = [...piece.querySelectorAll(".d")].map(centreOf);
  const [first, last] = [dice[0], dice[dice.length - 1]];
  const isMouse = down.pointerType === "mouse";
  // A finger holds the lowest die, so that no die is ever under the hand.
  const grip = { x: clamp(down.clientX, first.x, last.x), y: isMouse ? clamp(down.clientY, first.y, last.y) : last.y };
  let hasMoved = false;
  /** @type {Element | null} */
  let cell = null;
  piece.setPointerCapture(down.pointerId);

  piece.onpointermove = ({ clientX, clientY }) => {
    hasMoved ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > TAP_PX;
    if (!hasMoved) return;
    // The lift fades towards the board's lower edge. So the bottom row is reached with the finger still
    // on the board, and a finger that is back in the tray has brought the piece with it.
    const lift = isMouse ? 0 : clamp((board.getBoundingClientRect().bottom - clientY) / 2, 0, LIFT_PX);
    const [x, y] = [clientX - grip.x, clientY - grip.y - lift];
    piece.classList.add("dragged");
    board.classList.add("carrying");
    piece.style.transform = `translate(${x}px,${y}px)`;
    cell = document.elementsFromPoint(first.x + x, first.y + y).find((tag) => tag.matches(".cell")) ?? null;
    aimAt(cell);
  };

  piece.onpointerup = piece.onpointercancel = ({ type, clientX, clientY }) => {
    piece.onpointermove = piece.onpointerup = piece.onpointercancel = null;
    piece.classList.remove("dragged");
    board.classList.remove("carrying");
    aimAt(null);
    const spin = document.querySelector("[value=rotate]");
    const isInTray = document.elementsFromPoint(clientX, clientY).some((tag) => tag.matches(".tray"));
    if (type === "pointerup" && isInTray && spin instanceof HTMLElement) spin.click();
    else if (type === "pointerup") cell?.dispatchEvent(new Event("dicelink:drop", { bubbles: true }));
    if (!piece.matches(".placed")) piece.style.transform = "";
  };
}

document.addEventListener("pointerdown", (down) => {
  const [piece, board] = [down.target instanceof Element && down.target.closest(".piece"), document.querySelector(".board")];
  if (piece instanceof HTMLElement && board && !down.button && down.isPrimary && !piece.closest("[aria-busy]")) {
    drag(piece, board, down);
  }
});
