/** Keys that press a control: 1 to 5 hold a die, and R rolls, or in Dice Bloom rotates. */

document.addEventListener("keydown", (event) => {
  // Held down, Enter would roll, score and confirm its way through a game.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target instanceof HTMLInputElement && event.target.type === "text") return;
  const wanted = /^[1-5]$/.test(event.key) ? `[name=hold${event.key}]` : /^r$/i.test(event.key) && "[value=roll],[value=rotate]";
  const control = wanted && document.querySelector(wanted);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.click();
  }
});
