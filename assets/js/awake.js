/** Keeps the screen on while `<main>` has `data-awake`. A browser lets go when the page is hidden, so it asks again. */

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

function keepAwake() {
  const isWanted = !document.hidden && document.querySelector("main[data-awake]");
  if (isWanted) {
    // A browser may refuse, as when the battery is low. The next move then asks again.
    lock ??= navigator.wakeLock?.request("screen").then(
      (held) => {
        held.onrelease = () => (lock = undefined);
        return held;
      },
      () => (lock = undefined),
    );
  } else {
    lock?.then((held) => held && ((held.onrelease = null), held.release()));
    lock = undefined;
  }
}

for (const type of ["visibilitychange", "dicelink:page"]) document.addEventListener(type, keepAwake);
keepAwake();
