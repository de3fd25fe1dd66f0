/** The sounds themselves: a few struck notes each, made of sine waves that die away. */

/**
 * @typedef {object} Voice
 * @property {[ratio: number, level: number][]} partials The higher ones die away sooner.
 * @property {number} decay The fundamental's time constant, in seconds.
 */

/** @type {Voice} */
const WOOD = {
  partials: [
    [1, 1],
    [2.4, 0.6],
    [4.1, 0.3],
  ],
  decay: 0.018,
};
/** @type {Voice} */
const MARIMBA = {
  partials: [
    [1, 1],
    [2, 0.3],
    [4, 0.2],
  ],
  decay: 0.09,
};
/** @type {Voice} */
const BELL = {
  partials: [
    [1, 1],
    [2, 0.25],
    [3, 0.1],
  ],
  decay: 0.2,
};

const ATTACK_SECONDS = 0.004;
/** After so many time constants a note is 70 dB down, and can stop without a click. */
const RING = 8;
/** A note that starts in the past loses its attack, and clicks. */
const LEAD_SECONDS = 0.02;

/** @typedef {{voice: Voice, pitch: number, at: number, level: number}} Note */

/**
 * @param {Voice} voice
 * @param {number} level
 * @param {number[]} pitches As MIDI numbers them: 72 is the C above middle C.
 * @param {number} gap Seconds from one note to the next.
 * @param {number} [start]
 * @returns {Note[]}
 */
const notes = (voice, level, pitches, gap, start = 0) =>
  pitches.map((pitch, index) => ({ voice, level, pitch, at: start + gap * index }));

export const SOUNDS = {
  tile: notes(WOOD, 0.13, [74], 0),
  card: notes(WOOD, 0.13, [79, 86], 0.055),
  turn: notes(MARIMBA, 0.12, [74, 81], 0.11),
  miss: notes(MARIMBA, 0.13, [65, 62], 0.12),
  hit: notes(BELL, 0.11, [76, 79, 84], 0.075),
  bingo: [
    ...notes(MARIMBA, 0.1, [72, 74, 76, 79, 81, 84], 0.06),
    ...notes(BELL, 0.11, [88], 0, 0.36),
  ],
  win: [
    ...notes(MARIMBA, 0.13, [67, 72, 76, 79, 76], 0.12),
    ...notes(BELL, 0.07, [72, 76, 79, 84], 0.02, 0.66),
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/**
 * @param {BaseAudioContext} context
 * @param {Sound} sound
 * @param {number} time On the context's clock.
 */
export function schedule(context, sound, time) {
  for (const { voice, pitch, at, level } of SOUNDS[sound]) {
    const start = time + LEAD_SECONDS + at;
    for (const [ratio, share] of voice.partials) {
      const decay = voice.decay / Math.sqrt(ratio);
      const tone = new OscillatorNode(context, {
        frequency: ratio * 440 * 2 ** ((pitch - 69) / 12),
      });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(level * share, start + ATTACK_SECONDS);
      volume.gain.setTargetAtTime(0, start + ATTACK_SECONDS, decay);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + ATTACK_SECONDS + RING * decay);
    }
  }
}
