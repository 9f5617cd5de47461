/** Gives the Send button the phone's own share sheet, and adds Copy beside it. */

/**
 * @param {HTMLElement} link
 * @returns {Promise<boolean>}
 */
async function copy(link) {
  getSelection()?.selectAllChildren(link);
  try {
    await navigator.clipboard.writeText(link.dataset.share ?? "");
    return true;
  } catch {
    // Plain http has no clipboard interface.
    return document.execCommand("copy");
  }
}

function equip() {
  const link = document.querySelector("[data-share]");
  const send = document.querySelector("[data-message]");
  if (!(link instanceof HTMLElement && send instanceof HTMLAnchorElement)) return;

  const words = link.parentElement?.dataset ?? {};
  const button = document.createElement("button");
  button.className = "button";
  button.textContent = words.copy ?? "";
  button.setAttribute("aria-live", "polite");
  button.onclick = async () => {
    button.textContent = ((await copy(link)) ? words.copied : words.selected) ?? "";
  };
  document.querySelector(".share .ways")?.append(button);

  send.onclick = (event) => {
    if (!navigator.share) return;
    event.preventDefault();
    navigator.share({ text: send.dataset.message, url: link.dataset.share }).catch((error) => {
      if (error.name !== "AbortError") location.href = send.href;
    });
  };
}

equip();
document.addEventListener("dicelink:page", equip);
