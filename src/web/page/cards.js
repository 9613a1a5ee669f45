// What lies over the scene: the card, and the buttons that float beside a piece.
import { byId, isStale, make, setText, showButtons } from './dom.js';

const MARGIN = 8;

/**
 * As near to the corner `x`, `y` as the room allows. All three are from the stage's corner.
 * @param {HTMLElement} element @param {number} x @param {number} y @param {Rect} room
 */
function placeInside(element, x, y, room) {
  const stage = byId('stage').getBoundingClientRect();
  /** @param {number} start @param {number} spare */
  const kept = (start, spare) =>
    Math.max(0, Math.min(MARGIN, spare / 2), Math.min(start, spare - MARGIN));
  const left = stage.x + room.x + kept(x - room.x, room.width - element.offsetWidth);
  const top = stage.y + room.y + kept(y - room.y, room.height - element.offsetHeight);
  element.style.left = `${Math.round(left)}px`;
  element.style.top = `${Math.round(top)}px`;
}

function wholeStage() {
  const { clientWidth, clientHeight } = byId('stage');
  return { x: 0, y: 0, width: clientWidth, height: clientHeight };
}

/** @param {GameScreen} screen */
export function showFloating({ floating, floatingBeside: thing }) {
  const buttons = byId('floating');
  showButtons(buttons, floating);
  if (!floating.length) return;
  const above = thing.y - MARGIN - buttons.offsetHeight;
  placeInside(
    buttons,
    thing.x + (thing.width - buttons.offsetWidth) / 2,
    above >= 0 ? above : thing.y + thing.height + MARGIN,
    wholeStage(),
  );
}

/** @param {Card} card */
const isDialog = ({ kind }) => ['dialog', 'notice'].includes(kind);

/**
 * A card that needs the room may cover the panel, and a dialog all else too.
 * @param {GameScreen} screen
 */
function roomForCard({ card, cardArea, cardSpares: spared }) {
  const stage = byId('stage').getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  /** @param {number} x @param {number} y */
  const from = (x, y) => ({
    x,
    y,
    width: clientWidth - stage.x - x,
    height: clientHeight - stage.y - y,
  });
  if (!spared.width) return isDialog(card) ? from(-stage.x, -stage.y) : from(0, 0);
  const [below, beside] = [from(0, spared.y + spared.height), from(spared.x + spared.width, 0)];
  const [usual, other] = cardArea.y >= below.y ? [below, beside] : [beside, below];
  const em = parseFloat(getComputedStyle(document.body).fontSize);
  /**
   * How much of a banner's usual size it has.
   * @param {Rect} room
   */
  const ease = ({ width, height }) => Math.min(1, width / (12 * em), height / (9 * em));
  return ease(other) > ease(usual) ? other : usual;
}

/** @param {Card} card */
function entryFor(card) {
  const entry = make('input', card.entryDigits ? 'digits' : '');
  entry.value = card.entryText;
  entry.autocomplete = 'off';
  entry.setAttribute('aria-label', card.entryLabel);
  if (card.entryDigits) {
    entry.inputMode = 'numeric';
    entry.oninput = () => (entry.value = entry.value.replace(/\D/g, '').slice(0, card.entryDigits));
  }
  return entry;
}

/** @param {import('./game.js').Game} game @param {Card} card */
function contentsOf(game, card) {
  const entry = card.entryLabel ? entryFor(card) : null;
  const press = (/** @type {number} */ index) =>
    game.send('press_card_button', index, entry && entry.value);
  if (entry) {
    entry.onkeydown = (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      press(0);
    };
  }
  const buttons = card.buttons.map((label, index) => {
    const button = make('button', '', label);
    button.onclick = () => press(index);
    button.onfocus = () => game.send('focus_card_button', index);
    if (card.kind === 'menu') button.onpointermove = () => button.focus();
    return button;
  });
  const heading = setText(make('h2', ''), card.heading);
  heading.id = 'card-heading';
  const body = make('p', card.body.length > 140 ? 'long' : '', card.body);
  const split = card.secondColumn;
  const columns = [buttons.slice(0, split), buttons.slice(split)];
  const all = split
    ? make('div', 'buttons columns', ...columns.map((column) => make('div', '', ...column)))
    : make('div', 'buttons', ...buttons);
  return [heading, body, ...(entry ? [entry] : []), all];
}

/** @param {import('./game.js').Game} game */
export function showCard(game) {
  const { card, cardArea, cardFocus, cardSpares } = game.screen;
  const element = byId('card');
  const isNew = isStale(element, [game.kind, card]);
  byId('stage').dataset.card = card.kind;
  byId('game').dataset.hasCard = String(Boolean(card.kind));
  if (isNew) {
    if (element.contains(document.activeElement)) byId('scene').focus();
    element.replaceChildren(...(card.kind ? contentsOf(game, card) : []));
    element.setAttribute('role', card.kind === 'banner' ? 'alert' : 'dialog');
  }
  if (!card.kind) return;
  const area = cardArea.width ? cardArea : wholeStage();
  const room = roomForCard(game.screen);
  const width = cardSpares.width || isDialog(card) ? room.width : wholeStage().width;
  element.style.setProperty('--room-width', `${width - 2 * MARGIN}px`);
  element.style.maxHeight = `${room.height - MARGIN}px`;
  placeInside(
    element,
    area.x + (area.width - element.offsetWidth) / 2,
    area.y + (area.height - element.offsetHeight) / 2,
    room,
  );
  const buttons = element.querySelectorAll('button');
  if (card.kind === 'banner' || !isStale(/** @type {Element} */ (element.lastChild), cardFocus))
    return;
  buttons.forEach((button, index) => button.classList.toggle('chosen', index === cardFocus));
  const entry = isNew && element.querySelector('input');
  if (entry) entry.select();
  (entry || buttons[cardFocus] || element).focus({ preventScroll: true });
}
