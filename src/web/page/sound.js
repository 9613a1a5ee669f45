// Plays the module's samples with Web Audio.

/** Long enough for the longest effect. After it, the page lets the sound device rest. */
const REST_AFTER = 3000;

/** @type {AudioContext | undefined} */
let audio;
let restTimer = 0;

/** Sounds come only from the player's moves, so the browser has had the gesture it asks for. */
function wake() {
  const context = audio || new AudioContext();
  context.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context.suspend().catch(() => {}), REST_AFTER);
  return (audio = context);
}

/**
 * @param {import('./core.js').Core} core
 * @returns {Record<string, (...values: number[]) => unknown>}
 */
export const soundImports = (core) => ({
  play_sound(pointer, count, rate) {
    if (!window.AudioContext) return;
    const context = wake();
    const samples = new Int16Array(core.bytes(pointer, 2 * count).buffer);
    const buffer = context.createBuffer(1, count, rate);
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  },
});
