/**
 * Turns the pair with no request. The turns travel with a placement or a hint as `turn`, and the
 * server has said in `data-fits` where the pair can lie either way. The page's entry in the history
 * keeps them through a reload. Whatever has the class `advice`, a hint included, is about the way that the
 * piece lay, and goes.
 */

const turnField = () => /** @type {HTMLInputElement | null} */ (document.querySelector(".board [name=turn]"));

/** @param {HTMLElement} main */
function rotate(main) {
  const [turn, piece] = [turnField(), main.querySelector(".piece")];
  if (!turn || !(piece instanceof HTMLElement)) return;
  turn.value = `${(Number(turn.value) + 1) % 4}`;
  const hint = main.querySelector(".hint a");
  if (hint instanceof HTMLAnchorElement) hint.search = `hint&turn=${turn.value}`;

  const lie = main.dataset.lie === "across" ? "down" : "across";
  // Clockwise, the left die goes to the top, and the top die to the right.
  if (lie === "across") {
    piece.append(piece.querySelectorAll(".d")[0]);
    main.dataset.piece = [...(main.dataset.piece ?? "")].reverse().join("");
  }
  main.dataset.lie = lie;
  piece.children[0].textContent = piece.dataset[`spoken${turn.value}`] ?? "";
  for (const outdated of main.querySelectorAll(".advice")) outdated.remove();
  const cells = /** @type {NodeListOf<HTMLButtonElement>} */ (main.querySelectorAll(".cell button"));
  for (const cell of cells) cell.disabled = !cell.dataset.fits?.includes(lie);
}

/** @param {HTMLElement} main */
function tell(main) {
  const piece = main.querySelector(".piece");
  if (!piece) return;
  // The animation fills forwards, which keeps it there to be started again.
  piece.classList.add("turned");
  for (const motion of piece.getAnimations()) motion.currentTime = 0;
  document.dispatchEvent(new CustomEvent("dicelink:say", { detail: piece.children[0].textContent }));
  document.dispatchEvent(new Event("dicelink:rotated"));
}

document.addEventListener(
  "submit",
  (event) => {
    const main = event.target instanceof Element && event.target.matches(".spin") && event.target.closest("main");
    if (!main) return;
    event.preventDefault();
    if (main.hasAttribute("aria-busy")) return;
    rotate(main);
    tell(main);
    history.replaceState({ link: location.pathname, turn: turnField()?.value }, "");
  },
  true,
);

// A reload may have led on to a later move, which another tab made.
const [kept, loaded] = [history.state, document.querySelector("main")];
if (loaded && kept?.link === location.pathname) {
  for (let turns = 0; turns < 3 && turnField()?.value !== kept.turn; turns++) rotate(loaded);
}
