// Names a key press as the action tables do, on any layout.

/** @type {Record<string, string>} */
const NAMES = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ' ': 'Space',
  '+': 'Plus',
  '-': 'Minus',
};
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'NumLock'];

/**
 * A Latin letter means itself wherever it is. Other alphabets go by the key's place, and so does
 * the top row, whose digits need Shift on AZERTY.
 * @param {KeyboardEvent} event
 */
function portableKey({ key, code, shiftKey }) {
  const byPlace = /^(?:Key|Digit)(.)$/.exec(code);
  const foreign = key.length === 1 && key > '~';
  return byPlace && (foreign || (code.startsWith('Digit') && !shiftKey)) ? byPlace[1] : key;
}

/** @param {KeyboardEvent} event @returns {string | null} Null for a lone modifier. */
export function keyName(event) {
  if (!event.key || MODIFIERS.includes(event.key)) return null;
  const key = portableKey(event);
  // Where Shift only picks the character, it is not part of the name.
  const shift = event.shiftKey && !/^[^a-z ]$/i.test(key);
  const held = [
    event.ctrlKey || event.metaKey ? 'Ctrl+' : '',
    event.altKey ? 'Alt+' : '',
    shift ? 'Shift+' : '',
  ];
  return held.join('') + (NAMES[key] || (key.length === 1 ? key.toUpperCase() : key));
}
