/** Ticks the clock on from the server's reading, as far as the server would count this pause. */

let shownAt = performance.now();

document.addEventListener("dicelink:page", () => {
  shownAt = performance.now();
});

setInterval(() => {
  const clock = document.querySelector("[data-clock]");
  if (!(clock instanceof HTMLElement)) return;
  const running = Number(clock.dataset.clock) + Math.floor((performance.now() - shownAt) / 1000);
  const seconds = Math.min(running, Number(clock.dataset.clockStop));
  clock.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}, 250);
