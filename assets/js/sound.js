/** Short synthesised tones for each `data-moment`. It is loaded once sound is chosen, and is silent while that is off again. */

/**
 * Each tune's notes, in semitones above middle C.
 * @type {Record<string, number[]>}
 */
const TUNES = {
  hold: [12],
  roll: [-5, -1, -7, -3],
  score: [7, 12],
  place: [0],
  pop: [12, 16, 19],
  five: [0, 4, 7, 12, 16, 19],
  joker: [12, 6, 12, 18, 24],
  straight: [0, 2, 4, 5, 7],
  "score-lead": [7, 7, 14],
  "pop-long": [12, 16, 19, 24, 28],
  best: [0, 4, 7, 12, 16, 12, 16, 19, 24],
  bonus: [7, 12, 16, 19],
  win: [0, 4, 7, 12, 7, 12, 16],
  over: [7, 4, 0],
};
const NOTE_SECONDS = 0.07;
/** A running context drains the battery. This outlasts the wait for a move, whose tune has no gesture to wake it. */
const IDLE_MS = 15000;

/** @type {AudioContext | undefined} */
let audio;
let idleTimer = 0;

function stayAwake() {
  audio?.resume();
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => audio?.suspend(), IDLE_MS);
}

/** @param {string} [moment] */
function play(moment = "") {
  if (!document.documentElement.dataset.sound) return;
  stayAwake();
  TUNES[moment]?.forEach((semitones, place) => {
    if (!audio) return;
    const start = audio.currentTime + place * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.6 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.16);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.16);
  });
}

/** Browsers allow sound only from a gesture on. */
function allow() {
  audio ??= new AudioContext();
  stayAwake();
}

for (const gesture of ["click", "keydown", "pointerup"]) document.addEventListener(gesture, allow, true);
document.addEventListener("dicelink:page", () => play(document.querySelector("main")?.dataset.moment));
document.addEventListener("change", (event) => {
  if (event.target instanceof HTMLElement && event.target.dataset.face) play("hold");
});
