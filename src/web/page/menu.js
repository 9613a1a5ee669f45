// The main menu.
import { byId } from './dom.js';

/** @param {boolean} open */
export function showMenu(open) {
  byId('menu').hidden = !open;
  byId('menu-button').setAttribute('aria-expanded', String(open));
  if (open) enabledMenuItems()[0].focus();
}

const enabledMenuItems = () =>
  [...byId('menu').querySelectorAll('button')].filter((item) => !item.disabled);

/** @param {string} key */
export function menuKey(key) {
  const items = enabledMenuItems();
  const step = { Down: 1, Up: items.length - 1 }[key];
  if (step)
    items[
      (items.findIndex((item) => item === document.activeElement) + step) % items.length
    ].focus();
  if (key === 'Escape') {
    showMenu(false);
    byId('scene').focus();
  }
  return Boolean(step);
}
