// Listens to the page, and passes what happens to whichever game is running.
import { listenToBack } from './back.js';
import { byId, setText } from './dom.js';
import { TOUCH_SCREEN } from './game.js';
import { keyName } from './keys.js';
import { menuKey, showMenu } from './menu.js';
import { pressRepeats, watchTaps } from './taps.js';

/** As PointerKind in ui/app.h. */
const [MOVE, PRESS, RELEASE, WHEEL, LEAVE, CANCEL] = [0, 1, 2, 3, 4, 5];
/** The bit in PointerEvent.buttons of the left, middle and right button. */
const BUTTON_BITS = [1, 4, 2];
const ZOOM_STEP = 1.75;
const WHEEL_NOTCH = 50;

/** @typedef {() => import('./game.js').Game | null} Running */

/**
 * A text field, or a button reached with Tab, keeps the keys that work it.
 * @param {EventTarget | null} target @param {string} key
 */
function belongsToControl(target, key) {
  if (target instanceof HTMLInputElement) return key !== 'Escape';
  const presses = key === 'Enter' || key === 'Space';
  return presses && target instanceof HTMLButtonElement && !target.classList.contains('chosen');
}

/** @param {Running} running */
function listenToKeys(running) {
  document.addEventListener('keydown', (event) => {
    const game = running();
    const key = keyName(event);
    if (!game || !key || event.defaultPrevented || belongsToControl(event.target, key)) return;
    // The paste event that follows brings the text with it.
    if (key === 'Ctrl+V' || byId('saving').hasAttribute('open')) return;
    if (!byId('menu').hidden) {
      if (menuKey(key)) event.preventDefault();
    } else if (game.screen.page === 'gallery' && game.gallery.moveByKey(key)) {
      event.preventDefault();
    } else if (game.send('key', key)) {
      event.preventDefault();
      const { page, card } = game.screen;
      if (page === 'scene' && ['', 'banner'].includes(card.kind)) byId('scene').focus();
    }
  });
}

/** @param {Running} running */
function listenToButtons(running) {
  document.addEventListener('click', (event) => {
    const game = running();
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    const inMenu = byId('menu').contains(button);
    if (inMenu && !button?.dataset.action) return;
    showMenu(button === byId('menu-button') && byId('menu').hidden);
    if (!game || !button || !button.dataset.action) return;
    const scene = byId('scene');
    // A click leaves the keyboard with the scene.
    if ((event.detail > 0 || inMenu) && game.screen.card.kind !== 'menu') scene.focus();
    if (byId('zoom').contains(button)) {
      game.send(
        'zoom',
        button.dataset.action === 'in' ? ZOOM_STEP : 1 / ZOOM_STEP,
        scene.clientWidth / 2,
        scene.clientHeight / 2,
      );
    } else {
      game.act(button.dataset.action);
    }
  });
  const search = /** @type {HTMLInputElement} */ (byId('search'));
  search.onkeydown = (event) => {
    const game = running();
    if (!game || event.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    // On a phone, Enter only puts the keyboard away, to show the matches.
    const opens = event.key === 'Enter' && !game.screen.touch && game.screen.gallery.count > 0;
    if (opens) game.send('choose', game.gallery.selected);
    else game.gallery.select(game.gallery.selected, true);
  };
  search.oninput = () => {
    const game = running();
    if (game) game.act(game.screen.gallery.searchAction, search.value);
  };
}

/** @param {MouseEvent} event */
function placeOf(event) {
  const { left, top } = byId('scene').getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** @param {Running} running */
function listenToPointers(running) {
  const scene = byId('scene');
  let byFinger = TOUCH_SCREEN.matches;
  document.addEventListener(
    'pointerdown',
    ({ pointerType }) => (byFinger = pointerType === 'touch' || TOUCH_SCREEN.matches),
    true,
  );
  // Only once a press is over, since a change moves what lies under it.
  const noteInput = () => {
    const game = running();
    if (byId('menu').hidden && game?.screen.touch !== byFinger) game?.send('set_touch', byFinger);
  };
  document.addEventListener('click', (event) => event.detail > 0 && noteInput(), true);
  document.addEventListener('pointerup', ({ target }) => target === scene && noteInput());
  /** @param {number} kind @returns {(event: PointerEvent) => void} */
  const pass = (kind) => (event) => {
    const game = running();
    // A press outside the open menu only closes it.
    if (!game || (kind === PRESS && !byId('menu').hidden)) return;
    if (kind === PRESS) {
      scene.setPointerCapture(event.pointerId);
      // The move may make it untrue.
      setText(byId('toast'), '');
    }
    if (event.pointerType === 'touch') {
      if (kind !== LEAVE)
        game.send('touch', kind, event.pointerId, ...placeOf(event), pressRepeats());
    } else if (kind === LEAVE || kind === CANCEL || event.button < 0) {
      game.send('mouse', kind, ...placeOf(event), 0, 0);
    } else if (event.button < BUTTON_BITS.length) {
      // A second button, pressed or released while one is held, arrives as a move.
      const held = event.buttons & BUTTON_BITS[event.button];
      const [button, repeats] = [event.button + 1, kind === PRESS && pressRepeats()];
      game.send('mouse', held ? PRESS : RELEASE, ...placeOf(event), button, 0, repeats);
    }
  };
  scene.onpointerdown = pass(PRESS);
  scene.onpointermove = pass(MOVE);
  scene.onpointerup = pass(RELEASE);
  scene.onpointercancel = pass(CANCEL);
  scene.onpointerleave = pass(LEAVE);
  scene.oncontextmenu = (event) => event.preventDefault();
  // Otherwise Chromium makes an unseen fling of a flick, and the next tap only stops that.
  scene.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault());
  // Otherwise the click that follows a tap would press a button that the tap has just brought up.
  scene.addEventListener(
    'touchend',
    (event) => event.cancelable && byId('menu').hidden && event.preventDefault(),
  );
}

/** @param {Running} running */
function listenToWheel(running) {
  let turned = 0;
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    const game = running();
    if (!game) return;
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_NOTCH / 3;
    const [across, down] = [event.deltaX * scale, event.deltaY * scale];
    if (event.ctrlKey) {
      game.send('zoom', Math.exp(-down / 300), ...placeOf(event));
    } else if (!game.send('pan', -across, -down) && Math.abs((turned += down)) >= WHEEL_NOTCH) {
      game.send('mouse', WHEEL, ...placeOf(event), 0, Math.sign(turned));
      turned = 0;
    }
  };
  byId('scene').addEventListener('wheel', onWheel, { passive: false });
}

/** @param {Running} running */
export function listenToInput(running) {
  watchTaps();
  listenToBack(running);
  listenToKeys(running);
  listenToButtons(running);
  listenToPointers(running);
  listenToWheel(running);
}
