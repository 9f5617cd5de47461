/**
 * Turns the pair with no request. The turns travel with the placement as its `turn` field, and the
 * server has said in `data-fits` where the pair can lie either way.
 */

/** @param {HTMLElement} main */
function rotate(main) {
  const [board, piece] = [main.querySelector(".board"), main.querySelector(".piece")];
  if (!board || !(piece instanceof HTMLElement)) return;
  const turn =
    /** @type {HTMLInputElement | null} */ (board.querySelector("[name=turn]")) ??
    board.appendChild(Object.assign(document.createElement("input"), { type: "hidden", name: "turn" }));
  turn.value = `${(Number(turn.value) + 1) % 4}`;

  const lie = main.dataset.lie === "across" ? "down" : "across";
  // Clockwise, the left die goes to the top, and the top die to the right.
  if (lie === "across") {
    piece.append(piece.querySelectorAll(".d")[0]);
    main.dataset.piece = [...(main.dataset.piece ?? "")].reverse().join("");
  }
  main.dataset.lie = lie;
  const spoken = piece.dataset[`spoken${turn.value}`] ?? "";
  piece.children[0].textContent = spoken;
  for (const outdated of main.querySelectorAll(".advice")) outdated.remove();
  for (const cell of board.querySelectorAll("button")) cell.disabled = !cell.dataset.fits?.includes(lie);
  // The animation fills forwards, which keeps it there to be started again.
  piece.classList.add("turned");
  for (const motion of piece.getAnimations()) motion.currentTime = 0;
  const voice = document.querySelector("body > [aria-live]");
  if (voice) voice.textContent = spoken;
  document.dispatchEvent(new Event("dicelink:rotated"));
}

document.addEventListener(
  "submit",
  (event) => {
    const main = event.target instanceof Element && event.target.matches(".spin") && event.target.closest("main");
    if (!main) return;
    event.preventDefault();
    if (!main.hasAttribute("aria-busy")) rotate(main);
  },
  true,
);
