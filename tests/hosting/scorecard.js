/** The scoring of Dice Five, written apart from the server's so that each checks the other. */

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];

/**
 * @param {number[]} numbers
 * @returns {number}
 */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export class Scorecard {
  /** @type {Map<string, number>} */
  #boxes = new Map();
  #jokerBonus = 0;

  /**
   * @param {string} box
   * @param {number[]} dice
   */
  fill(box, dice) {
    const faces = [...new Set(dice)].sort();
    const mostAlike = Math.max(...faces.map((face) => dice.filter((die) => die === face).length));
    const isJoker = mostAlike === 5 && this.#boxes.has("five-kind");
    /** @type {Record<string, number>} */
    const lower = {
      "three-kind": mostAlike >= 3 ? sum(dice) : 0,
      "four-kind": mostAlike >= 4 ? sum(dice) : 0,
      "full-house": isJoker || (faces.length === 2 && mostAlike === 3) ? 25 : 0,
      "small-straight": isJoker || /1234|2345|3456/.test(faces.join("")) ? 30 : 0,
      "large-straight": isJoker || /12345|23456/.test(faces.join("")) ? 40 : 0,
      "five-kind": mostAlike === 5 ? 50 : 0,
      chance: sum(dice),
    };
    if (isJoker && this.#boxes.get("five-kind") === 50) this.#jokerBonus += 100;
    this.#boxes.set(box, lower[box] ?? sum(dice.filter((die) => UPPER[die - 1] === box)));
  }

  get total() {
    const upper = sum(UPPER.map((box) => this.#boxes.get(box) ?? 0));
    return sum([...this.#boxes.values()]) + (upper >= 63 ? 35 : 0) + this.#jokerBonus;
  }
}
