/** What can be wrong with a page as it is laid out. Each function runs in the page, and lists its faults. */

/** Text that overlaps other text, is cut off, leaves its box, has figures too small to read, or makes the page scroll sideways. */
export function textFaults() {
  const SLACK = 1.5;
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = new Set(scrollWidth > clientWidth ? ["scrolls sideways"] : []);
  const style = (tag) => getComputedStyle(tag);
  const around = (tag) => (tag === document.body ? [] : [tag, ...around(tag.parentElement)]);
  const isLifted = (tag) => ["absolute", "fixed", "sticky"].includes(style(tag).position);
  /** What a fold opens over the page, and what stays put while the page scrolls, are meant to cover it. */
  const isLayer = (tag) => style(tag).position === "sticky" || (isLifted(tag) && tag.matches("[open] > :not(summary), [open] + .whole"));
  const isPainted = (tag) => style(tag).display !== "inline" && style(tag).backgroundColor !== "rgba(0, 0, 0, 0)";
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isEmpty = ({ left, right, top, bottom }) => right - left < SLACK || bottom - top < SLACK;
  const isInside = (a, b) => Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) < SLACK;

  /** A line's rectangle has room above and below its letters, which may overlap harmlessly. */
  const letters = ({ left, right, top, bottom }, tag) => {
    const spare = style(tag).writingMode === "horizontal-tb" ? (bottom - top) / 5 : 0;
    return { left, right, top: top + spare, bottom: bottom - spare };
  };

  /** The part of a line that shows. Scrolling to the rest, or an ellipsis in its place, is no fault. */
  const shownPart = (line, tags, words) => {
    let isContained = false;
    for (const tag of tags) {
      const [box, { overflowY, textOverflow }] = [tag.getBoundingClientRect(), style(tag)];
      if (overflowY !== "visible") {
        const isMeant = overflowY === "auto" || textOverflow === "ellipsis";
        if (!isMeant && !isInside(line, box)) faults.add(`cut off: ${words}`);
        line = shared(line, box);
        if (isEmpty(line)) break;
      }
      if (!isContained && isPainted(tag) && !isInside(line, box)) faults.add(`leaves its box: ${words}`);
      isContained ||= isPainted(tag) || isLifted(tag);
    }
    if (!isEmpty(line) && (line.left < -SLACK || line.right > clientWidth + SLACK)) faults.add(`off screen: ${words}`);
    return line;
  };

  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const [tag, words] = [text.parentElement, text.data.trim()];
    const isDrawn = tag.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    // A die's digit, like the text for screen readers, is there for those who do not see the styles.
    if (!words || !isDrawn || tag.closest(".d") || around(tag).some((tag) => tag.clientWidth === 1)) continue;
    const range = document.createRange();
    range.setStart(text, text.data.indexOf(words));
    range.setEnd(text, range.startOffset + words.length);
    const layer = around(tag).find(isLayer);
    if (/\d/.test(words) && innerWidth >= 320 && !tag.closest("svg") && parseFloat(style(tag).fontSize) < 10) faults.add(`under 10 px: ${words}`);
    for (const line of range.getClientRects()) {
      if (!isEmpty(line)) lines.push({ text, words, layer, box: shownPart(letters(line, tag), around(tag), words) });
    }
  }
  lines.forEach((a, place) => {
    for (const b of lines.slice(place + 1)) {
      const isOverlap = a.text !== b.text && a.layer === b.layer && !isEmpty(shared(a.box, b.box));
      if (isOverlap) faults.add(`overlap: ${a.words} | ${b.words}`);
    }
  });
  return [...faults];
}

/** A game that has to be scrolled, and controls too small for a thumb. */
export function fitFaults() {
  const isPlaying = document.querySelector("[data-status=playing]");
  const faults = isPlaying && document.documentElement.scrollHeight > innerHeight ? ["scrolls down"] : [];
  for (const control of document.querySelectorAll("a, button, summary, input, select")) {
    const boxes = [control, control.closest("label")].map((tag) => tag?.getBoundingClientRect());
    const isLarge = boxes.some((box) => box && Math.min(box.width, box.height) >= 43.5);
    if (control.checkVisibility() && !isLarge) faults.push(`small: ${control.outerHTML.slice(0, 120)}`);
  }
  return faults;
}

/** The controls that are gold, if there are several. */
export function rivalGoldButtons() {
  const isGold = (tag) => tag.checkVisibility() && getComputedStyle(tag).backgroundColor === "rgb(255, 197, 61)";
  const gold = [...document.querySelectorAll("a, button, summary, .pill")].filter(isGold);
  return gold.length > 1 ? gold.map((tag) => tag.textContent.trim()) : [];
}

/** Dice that lie on each other, or leave their square of the board, their paper or the screen. */
export function diceFaults() {
  const SLACK = 1.5;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const isInside = (a, b) => Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) < SLACK;
  const around = (tag) => (tag === document.body ? [] : [tag, ...around(tag.parentElement)]);
  /** A fan of dice is meant to overlap. */
  const isTilted = (die) => new DOMMatrix(getComputedStyle(die).transform).b !== 0 || getComputedStyle(die).rotate !== "none";
  /** So is what a fold opens over the page, what stays put while the page scrolls, and a replay's stage. */
  const layerOf = (die) => around(die).find((tag) => getComputedStyle(tag).position === "sticky" || tag.matches("[open] > .panel, .stage"));
  const dice = [...document.querySelectorAll(".d")]
    .filter((die) => die.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !isTilted(die))
    .map((die) => ({ die, box: die.getBoundingClientRect(), layer: layerOf(die) }));
  const faults = new Set();
  dice.forEach(({ die, box, layer }, place) => {
    const where = around(die).slice(1, 4).map((tag) => tag.classList[0] ?? tag.localName).join(" in ");
    const holder = die.closest(".cell, .picture, .card li, .panel");
    if (dice.slice(place + 1).some((other) => other.layer === layer && overlap(box, other.box))) faults.add(`dice overlap: ${where}`);
    if (holder && getComputedStyle(holder).overflowY !== "auto" && !isInside(box, holder.getBoundingClientRect())) faults.add(`die leaves its box: ${where}`);
    if (box.left < -SLACK || box.right > document.documentElement.clientWidth + SLACK) faults.add(`die off screen: ${where}`);
  });
  return [...faults];
}
