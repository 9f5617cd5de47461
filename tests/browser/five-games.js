/** Games of Dice Five in a wanted state, reached by posting forms with a page's cookies and not by tapping. */

export const LONG_NAMES = ["Wilhelmina Montgomer", "Maximilian Wolfgango", "Bartholomew", "Alexandrina", "Christopher", "Anastasia-Marie"];

/** Posts a form and gives the address and text of the page that it leads to. */
export async function post(page, address, form) {
  const answer = await page.request.post(address, { form });
  return { url: answer.url().replace(/\/send$/, ""), html: await answer.text() };
}

/** Rolls `rolls` times, holding the first two dice, and takes the best offer. */
export async function postTurn(page, game, rolls = 3) {
  game = await post(page, game.url, { move: "roll" });
  for (let roll = 1; roll < rolls; roll++) game = await post(page, game.url, { move: "roll", hold1: "on", hold2: "on" });
  const offers = [...game.html.matchAll(/value="([a-z-]+)" data-offer="(\d+)"/g)];
  const [, box] = offers.sort((a, b) => b[2] - a[2])[0];
  return post(page, game.url, { move: box, confirm: box });
}

/** A friend game after some turns. Unless it is played `together`, the page has no seat in it. */
export async function friendGame(page, origin, { players, turns, together = false }) {
  const fields = ["you", "friend", "friend2", "friend3", "friend4", "friend5"].slice(0, players);
  const names = Object.fromEntries(fields.map((field, seat) => [field, LONG_NAMES[seat]]));
  let game = await post(page, `${origin}/new`, { game: "friend", ...names, ...(together && { together: "on" }) });
  for (let turn = 0; turn < turns; turn++) {
    game = await postTurn(page, game);
    if (!together) await page.context().clearCookies();
  }
  return game;
}
