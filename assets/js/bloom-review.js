/**
 * Steps through a review's moves. The slider always holds the move that is wanted: a step that comes
 * while a page is on its way moves it on, and that move is asked for as soon as the page is there.
 */

const slider = () => /** @type {HTMLInputElement | null} */ (document.getElementById("slider"));
const showWanted = () => slider()?.form?.querySelector("button")?.click();

/** The slider of the page that is on its way out, and the id of the control that had the focus there. */
let leaving = { slider: slider(), inUse: "" };

document.addEventListener("change", ({ target }) => target === slider() && showWanted());

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-step]");
  if (button instanceof HTMLElement) slider()?.stepUp(Number(button.dataset.step));
});

document.addEventListener("dicelink:move", () => (leaving = { slider: slider(), inUse: document.activeElement?.id ?? "" }));
document.addEventListener("dicelink:lost", () => slider()?.form?.reset());

document.addEventListener("dicelink:page", () => {
  const [shown, wanted] = [slider(), leaving.slider?.value];
  document.getElementById(leaving.inUse)?.focus({ preventScroll: true });
  if (!shown || !wanted || shown.value === wanted) return;
  shown.value = wanted;
  showWanted();
});
