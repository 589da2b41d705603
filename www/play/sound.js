/** Short synthesised sounds: no audio is downloaded. */

/** @type {Record<string, [hertz: number, startsAt: number, lasts: number, wave?: OscillatorType][]>} */
const TUNES = {
  opened: [[520, 0, 0.05]],
  cascade: [
    [520, 0, 0.06],
    [660, 0.05, 0.06],
    [780, 0.1, 0.1],
  ],
  flagged: [[880, 0, 0.07, 'triangle']],
  unflagged: [[600, 0, 0.06, 'triangle']],
  nothing: [[190, 0, 0.05]],
  lost: [
    [110, 0, 0.3, 'sawtooth'],
    [62, 0.05, 0.55, 'sawtooth'],
  ],
  won: [523, 659, 784, 1047].map((hertz, step) => [hertz, step * 0.09, 0.3, 'triangle']),
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {import('../engine/core.js').Outcome} outcome */
export function playSound({ kind, opened, status }) {
  audio ??= new AudioContext();
  audio.resume();
  const ending = kind !== 'nothing' && TUNES[status];
  for (const [hertz, startsAt, lasts, type] of ending || TUNES[opened > 8 ? 'cascade' : kind] || TUNES.unflagged) {
    const start = audio.currentTime + startsAt;
    const tone = new OscillatorNode(audio, { frequency: hertz, type });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + lasts);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}
