/**
 * Lets a score pad's dice be tapped in, with no request before the box. It knows no rule: each box has
 * its points for every five dice in `data-table`, and the status has its sentences in `data-say-…`.
 */

const FACES = [1, 2, 3, 4, 5, 6];
/** Every five dice in rising order, as a table lists them. */
const ROLLS = [1, 2, 3, 4].reduce(
  (rolls) => rolls.flatMap((roll) => FACES.filter((face) => face >= Number(roll.slice(-1))).map((face) => roll + face)),
  FACES.map(String),
);
/** A table has 0 points as "A", and something below that for a box that the dice may not fill. */
const NO_POINTS = 65;

const all = (/** @type {string} */ selector) => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(`.pad ${selector}`)]);
const diceInHand = () => all(".turn [name=dice]")[0].value;

const die = (/** @type {string} */ face) => Object.assign(document.createElement("i"), { className: `d ${face ? `f${face}` : "gap"}`, textContent: face });

/**
 * @param {string} key The one on a keyboard that presses it.
 * @param {() => void} press
 */
function keyButton(key, press) {
  const button = Object.assign(document.createElement("button"), { type: "button", onclick: press });
  Object.assign(button.dataset, { key, step: "" });
  return button;
}

/** @param {string} key */
function say(key) {
  const [status] = all(".status");
  const words = status.getAttribute(`data-say-${key}`);
  if (status.textContent?.trim() === words) return;
  status.classList.remove("advises");
  status.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
  document.dispatchEvent(new CustomEvent("dicelink:say", { detail: words }));
}

/** @param {string} dice */
function drawDice(dice) {
  const label = Object.assign(document.createElement("span"), { className: "sr", textContent: all(".typed")[0].dataset.remove });
  all(".typed button")[0].replaceChildren(...[0, 1, 2, 3, 4].map((place) => die(dice.charAt(place))), label);
}

/** @param {HTMLElement} [box] The one that asks for a second tap. */
function ask(box) {
  all("[name=confirm]")[0]?.remove();
  for (const other of all("[data-table]")) other.classList.toggle("ask", other === box);
  if (!box) return;
  const value = box.getAttribute("value");
  all(".turn")[0].append(Object.assign(document.createElement("input"), { type: "hidden", name: "confirm", value }));
  say("zero");
}

/** @param {string} dice */
function enter(dice) {
  const place = ROLLS.indexOf([...dice].sort().join(""));
  for (const field of all("[name=dice]")) field.value = dice;
  for (const box of all("[data-table]")) {
    const points = (box.dataset.table ?? "").charCodeAt(place) - NO_POINTS;
    box.disabled = !(points >= 0);
    if (box.disabled) delete box.dataset.offer;
    else box.dataset.offer = `${points}`;
    box.lastElementChild?.replaceChildren(box.dataset.offer ?? "");
  }
  all(".asks-advice")[0].hidden = place < 0;
  all(".corrects")[0].hidden = place >= 0;
  ask();
  drawDice(dice);
  say(place < 0 ? "short" : new Set(dice).size === 1 ? dice[0] : "five");
}

function equip() {
  const [faces] = all(".faces:not(.tapped)");
  if (!faces) return;
  faces.classList.add("tapped");
  for (const face of FACES.map(String)) {
    faces.appendChild(keyButton(face, () => diceInHand().length < 5 && enter(diceInHand() + face))).append(die(face));
  }
  all(".typed")[0].replaceChildren(keyButton("backspace", () => enter(diceInHand().slice(0, -1))));
  drawDice(diceInHand());
}

document.addEventListener("click", (event) => {
  const box = event.target instanceof Element && event.target.closest(".pad [data-offer='0']:not(.ask)");
  if (!(box instanceof HTMLElement)) return;
  event.preventDefault();
  ask(box);
});
document.addEventListener("dicelink:page", equip);
equip();
