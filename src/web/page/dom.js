// Making and updating elements. Text only ever goes in as text.

const SVG = 'http://www.w3.org/2000/svg';

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} data An SVG path on a grid of 24. */
export function icon(data) {
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.setAttribute('aria-hidden', 'true');
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', data);
  return picture;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Whether the element was last built from something else. Rebuilding it needlessly would drop the
 * focus, and a click that is half done.
 * @param {Element} element @param {unknown} source
 */
export function isStale(element, source) {
  const text = JSON.stringify(source);
  const stale = shown.get(element) !== text;
  shown.set(element, text);
  return stale;
}

/** @param {HTMLElement} element @param {Toned | string} value */
export function setText(element, value) {
  const { text, tone } = typeof value === 'string' ? { text: value, tone: '' } : value;
  if (element.textContent !== text) element.textContent = text;
  element.dataset.tone = tone;
  return element;
}

const SMALLEST_TEXT = 11;

/**
 * Makes the words in a place of a fixed size smaller, as far as they need and can be read.
 * @param {HTMLElement} place
 */
export function fitWords(place) {
  const words = /** @type {HTMLElement} */ (place.firstElementChild);
  if (!isStale(place, [words.textContent, place.clientWidth, place.clientHeight])) return;
  words.style.fontSize = '';
  let size = parseFloat(getComputedStyle(words).fontSize);
  const sticksOut = () =>
    words.offsetHeight > place.offsetHeight || words.scrollWidth > words.clientWidth;
  while (size > SMALLEST_TEXT && sticksOut()) words.style.fontSize = `${--size}px`;
}

/** @param {string} keys */
export const keyLabel = (keys) => keys.split(' ')[0].replace('Plus', '+').replace('Minus', '−');

/** @param {ActionButton} action */
export function buttonFor(action) {
  const button = make('button', '');
  button.dataset.action = action.name;
  if (action.icon) button.append(icon(action.icon));
  if (action.hasPicture) button.append(make('canvas', ''));
  if (action.labelled) button.append(make('span', '', action.label));
  else if (action.caption) button.append(make('span', 'caption', action.caption));
  button.setAttribute('aria-label', action.label);
  button.title = action.keys ? `${action.label} (${keyLabel(action.keys)})` : action.label;
  return button;
}

/**
 * What the buttons are built from, apart from their state.
 * @param {ActionButton[]} actions
 */
export const namesOf = (actions) => actions.map(({ name, label }) => name + label);

/** @param {HTMLElement} container @param {ActionButton[]} actions In the order of its buttons. */
export function showStates(container, actions) {
  /** @type {NodeListOf<HTMLButtonElement>} */
  const buttons = container.querySelectorAll('[data-action]');
  actions.forEach((action, index) => {
    buttons[index].disabled = !action.enabled;
    if (action.isSwitch) buttons[index].setAttribute('aria-pressed', String(action.checked));
  });
}

/** @param {HTMLElement} container @param {ActionButton[][]} groups */
export function showButtons(container, groups) {
  if (isStale(container, groups.map(namesOf))) {
    const rows = groups.map((group) => make('div', 'group', ...group.map(buttonFor)));
    container.replaceChildren(...rows);
  }
  showStates(container, groups.flat());
}

let toastTimer = 0;
/** @type {string[]} The toasts of one event, which are shown together. */
let burst = [];

/** @param {string} line */
export function toast(line) {
  burst.push(line);
  queueMicrotask(() => (burst = []));
  const text = burst.join('\n');
  const element = setText(byId('toast'), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText(element, ''), 3000 + 50 * text.length);
}
