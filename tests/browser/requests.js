/** Playing by requests alone, which reaches a state far sooner than tapping does. The page must be on the site. */

/**
 * Runs in the page. Posts `form`, if any, to `address`, and then plays until `turns` boxes are filled or
 * pieces placed, or the game stops. Gives the address it ends at, and the link that page offers to send.
 * Players with different seeds choose differently.
 */
async function play({ address, form, turns = 0, isStranger = false, seed = 0 }) {
  let page;
  const request = async (url, fields) => {
    // The server reads the referrer. A link that is only opened comes from outside, and has none.
    const referrer = fields ? address : "";
    const post = fields && { method: "POST", body: new URLSearchParams(fields) };
    const response = await fetch(url, { credentials: isStranger ? "omit" : "same-origin", referrer, ...post });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok) throw new Error(`${response.status} for ${JSON.stringify(fields)} at ${url}`);
    address = response.url;
  };
  const move = (fields) => {
    const { action, elements } = page.querySelector("[name=move]:is([value=roll], [value=a1])").form;
    const name = elements.you?.type === "hidden" && { you: elements.you.value };
    return request(action, { ...name, ...fields });
  };
  const fillBox = async () => {
    for (let rolls = 1 + (seed % 3); rolls > 0 && !page.querySelector("[value=roll]:disabled"); rolls--) {
      await move({ move: "roll", ...(page.querySelector("[data-face]") && { [`hold${1 + (seed % 5)}`]: "on" }) });
    }
    const [best] = [...page.querySelectorAll("[data-offer]")].sort((a, b) => b.dataset.offer - a.dataset.offer);
    await move({ move: best.value, confirm: best.value });
  };
  const placePiece = () => {
    const { board, piece, lie } = page.querySelector("main").dataset;
    const step = lie === "down" ? 5 : 1;
    const hasRoom = (cell) => board[cell + step] === "." && (step === 5 || cell % 5 < 4);
    const cells = [...board].map((_, cell) => (cell + seed) % 25);
    const open = cells.filter((cell) => board[cell] === "." && (piece.length === 1 || hasRoom(cell)));
    const cell = open.find((cell) => [board[cell - 1], board[cell - 5]].includes(piece[0])) ?? open[0];
    return move({ move: cell === undefined ? "rotate" : "abcde"[cell % 5] + (1 + Math.floor(cell / 5)) });
  };

  await request(address, form);
  for (; turns > 0 && page.querySelector("main[data-status=playing]"); turns--) {
    await (page.querySelector("[data-board]") ? placePiece() : fillBox());
  }
  return { address, link: page.querySelector("[data-share]")?.dataset.share };
}

export const TO_THE_END = 1000;

/** Plays with the page's cookies. */
export const byRequests = (page, address, form, turns) => page.evaluate(play, { address, form, turns });

/** Plays as someone else, who has no cookies. */
export const byStranger = (page, address, form, turns, seed) =>
  page.evaluate(play, { address, form, turns, seed, isStranger: true });
