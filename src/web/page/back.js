// Makes the browser's Back close what is open over the game before it leaves the game. Each such
// layer gets an entry in the history. An entry whose layer was closed otherwise is used again, or
// passed over, since a page can remove one only by navigating.
import { byId } from './dom.js';
import { leaveMenu, menuDepth } from './menu.js';

/** @typedef {import('./game.js').Game} Game */

const entries = () => Number(history.state?.layers) || 0;
/** Where in the history the page last was. */
let place = { hash: location.hash, entries: entries() };

const downloadDialog = () => /** @type {HTMLDialogElement} */ (byId('saving'));

/** @param {Game} game */
function countLayers({ screen }) {
  const isModal = ['dialog', 'notice'].includes(screen.card.kind);
  const layers = [screen.page !== 'scene', screen.hasWayBack, isModal, downloadDialog().open];
  return menuDepth() + layers.filter(Boolean).length;
}

/** @param {Game} game */
function followLayers(game) {
  for (let layers = entries() + 1; layers <= countLayers(game); layers++)
    history.pushState({ layers }, '');
  place = { hash: location.hash, entries: entries() };
  game.setCovered(menuDepth() > 0 || downloadDialog().open || document.hidden);
}

/** @param {Game} game */
function closeLayer(game) {
  if (downloadDialog().open) downloadDialog().close();
  else if (menuDepth()) leaveMenu();
  else game.send('go_back');
}

/** @param {() => Game | null} running */
export function listenToBack(running) {
  const follow = () => {
    const game = running();
    if (game) followLayers(game);
  };
  addEventListener('popstate', () => {
    const game = running();
    const wentBack = location.hash === place.hash && entries() < place.entries;
    place = { hash: location.hash, entries: entries() };
    if (!game || !wentBack) return;
    if (countLayers(game) <= entries()) return history.back();
    closeLayer(game);
    follow();
  });
  const watcher = new MutationObserver(follow);
  watcher.observe(byId('menu'), { attributeFilter: ['hidden', 'class'] });
  watcher.observe(downloadDialog(), { attributeFilter: ['open'] });
  watcher.observe(byId('game'), { attributeFilter: ['data-page'] });
  watcher.observe(byId('stage'), { attributeFilter: ['data-card'] });
  document.addEventListener('visibilitychange', follow);
}
