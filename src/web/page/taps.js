// Notices double taps and clicks. If the first brought something new under the finger, such as a
// map in the place of a button, the second was not meant for it and is dropped.
import { byId } from './dom.js';

/** In milliseconds, from the first one's end. */
const LONGEST_PAUSE = 400;
const FARTHEST = { touch: 24, mouse: 5 };

/** @typedef {{ x: number, y: number, control: Element | string | null }} Press */

/** @type {Press | null} */
let press = null;
/** @type {(Press & { time: number }) | null} */
let lastTap = null;
let repeats = false;
let dropped = false;

/** Whether the latest press is the second, or a later one, of a quick run in one place. */
export const pressRepeats = () => repeats;

/**
 * An action's button may be built afresh, and is still the same.
 * @param {number} x @param {number} y
 */
function controlAt(x, y) {
  const control = document.elementFromPoint(x, y)?.closest('button, a, input, #scene') || null;
  return control?.getAttribute('data-action') || control;
}

/** @param {Press} earlier @param {PointerEvent} event */
const isNear = ({ x, y }, { clientX, clientY, pointerType }) =>
  Math.hypot(clientX - x, clientY - y) <= FARTHEST[pointerType === 'mouse' ? 'mouse' : 'touch'];

/** @param {Event} event */
function dropIfUnmeant(event) {
  if (!dropped) return;
  event.stopPropagation();
  event.preventDefault();
}

/** @param {PointerEvent} event */
function onPress(event) {
  const first = event.isPrimary && event.button === 0 ? lastTap : null;
  const pause = first ? event.timeStamp - first.time : Infinity;
  const control = controlAt(event.clientX, event.clientY);
  repeats = Boolean(first && pause >= 0 && pause <= LONGEST_PAUSE && isNear(first, event));
  // With a mouse, clicking quickly through menus and dialogs is meant.
  const isOnScene = [control, first?.control].includes(byId('scene'));
  const matters = event.pointerType !== 'mouse' || isOnScene;
  dropped = Boolean(first && repeats && matters && controlAt(first.x, first.y) !== first.control);
  press = dropped ? first : { x: event.clientX, y: event.clientY, control };
  dropIfUnmeant(event);
}

/** @param {PointerEvent} event */
function onRelease(event) {
  const isTap = event.isPrimary && event.button === 0 && press && isNear(press, event);
  lastTap = isTap && press ? { ...press, time: event.timeStamp } : null;
  dropIfUnmeant(event);
}

export function watchTaps() {
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  // A click that a key made has no detail.
  addEventListener('click', (event) => event.detail > 0 && dropIfUnmeant(event), true);
}
