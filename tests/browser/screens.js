/** The screens that every page is laid out for, as width, height and the browser's font size. */

/** Here a game fits without scrolling, and every control is 44 px or more. */
export const ORDINARY = {
  phone: [390, 664, 16],
  narrow: [360, 640, 16],
  short: [375, 548, 16],
  "short iPhone, whose normal text is 17 px": [375, 548, 17],
  landscape: [740, 330, 16],
  desktop: [1280, 800, 16],
};

/** Here a page may scroll, but downwards only. */
export const CRAMPED = {
  "320 px": [320, 568, 16],
  "320 px in landscape": [568, 320, 16],
  "200% zoom": [195, 332, 16],
  "130% text": [360, 640, 21],
  "200% text": [390, 664, 32],
};

/** Gives a function that puts `page` on a screen. The font size is the browser's own setting, not a style. */
export async function screenChanger(page) {
  const browser = await page.context().newCDPSession(page);
  return async ([width, height, standard = 16]) => {
    await page.setViewportSize({ width, height });
    // This lasts only until the next page, or the next change of media.
    await browser.send("Page.setFontSizes", { fontSizes: { standard } });
  };
}
