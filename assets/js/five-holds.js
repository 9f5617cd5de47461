/**
 * Keeps the held dice through a reload or a closed tab. They are filed under the end of the link,
 * which differs from roll to roll, so those of an earlier roll never come back.
 */

const STORE = "dicelink-holds";
const MOST_ROLLS = 12;

const dice = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[data-face]:enabled")]);
const thisRoll = () => location.pathname.slice(-12);

/**
 * A browser that blocks cookies blocks storage too. There the tab's history still outlasts a reload.
 * @returns {[string, boolean[]][]} newest first
 */
function remembered() {
  try {
    return JSON.parse(localStorage[STORE]);
  } catch {
    return history.state?.holds ?? [];
  }
}

function restore() {
  const held = remembered().find(([roll]) => roll === thisRoll())?.[1];
  if (held) dice().forEach((die, place) => (die.checked = held[place]));
}

document.addEventListener("change", (event) => {
  if (!dice().some((die) => die === event.target)) return;
  const others = remembered().filter(([roll]) => roll !== thisRoll());
  const holds = [[thisRoll(), dice().map((die) => die.checked)], ...others].slice(0, MOST_ROLLS);
  try {
    localStorage[STORE] = JSON.stringify(holds);
  } catch {
    history.replaceState({ holds }, "");
  }
});
document.addEventListener("dicelink:page", restore);
restore();
