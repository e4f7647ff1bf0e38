// Quiet sounds for a move, an offer, and a game's start and end. They are made here, not downloaded.

import { one } from "./dom.js";
import { page, whenShown } from "./page.js";
import { isSilent } from "./settings.js";

const VOLUME = 0.08;
const NOTE_SECONDS = 0.11;
/** In hertz. */
const TUNES = { move: [330], offer: [587, 587], start: [392, 523], end: [523, 392, 330] };

/** @type {AudioContext | undefined} */
let audio;

const look = () => ({
  ply: page.ply,
  hasStarted: one("#room") !== null,
  isOver: one("#afterwards") !== null,
  isOffered: one("#offer button") !== null,
});
let before = look();

/** @param {number[]} tune */
function sound(tune) {
  if (isSilent()) return;
  audio ??= new AudioContext();
  // Until the browser allows sound, notes would pile up and then all play at once.
  if (audio.state !== "running") return;
  for (const [index, frequency] of tune.entries()) {
    const [note, gain] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + index * NOTE_SECONDS;
    gain.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + NOTE_SECONDS);
    note.connect(gain).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}

function wake() {
  if (!page.room || isSilent()) return;
  audio ??= new AudioContext();
  audio.resume();
}

document.addEventListener("click", wake);
document.addEventListener("keydown", wake);

whenShown(() => {
  const now = look();
  if (now.isOver && !before.isOver) sound(TUNES.end);
  else if (now.hasStarted && !before.hasStarted) sound(TUNES.start);
  else if (now.isOffered && !before.isOffered) sound(TUNES.offer);
  else if (now.ply !== before.ply) sound(TUNES.move);
  before = now;
});
