// The main menu. A submenu takes the place of the rest, under its own row, which then leads back.
import { byId, isStale, keyLabel, make, namesOf, showStates } from './dom.js';

const openSubmenu = () => byId('menu').querySelector('.open');

const enabledItems = () =>
  [...byId('menu').querySelectorAll('button')].filter((item) => item.offsetWidth && !item.disabled);

/** @param {Element | null} opened */
function showSubmenu(opened) {
  const left = openSubmenu();
  for (const group of byId('menu').querySelectorAll('.submenu')) {
    group.classList.toggle('open', group === opened);
    group.firstElementChild?.setAttribute('aria-expanded', String(group === opened));
  }
  byId('menu').classList.toggle('nested', Boolean(opened));
  (opened || left)?.querySelector('button')?.focus();
}

/** @param {ActionButton} action */
function itemFor({ name, label, keys }) {
  const item = make('button', '', make('span', '', label), make('kbd', '', keyLabel(keys)));
  item.dataset.action = name;
  return item;
}

/** @param {GameScreen['menu'][0]} group */
function groupFor({ label, actions }) {
  const group = make('div', label ? 'group submenu' : 'group', ...actions.map(itemFor));
  if (!label) return group;
  const row = make('button', '', make('span', '', label));
  row.onclick = () => showSubmenu(openSubmenu() ? null : group);
  group.prepend(row);
  return group;
}

/** @param {GameScreen} screen */
export function fillMenu({ menu, menuFoot }) {
  const actions = [...menu.flatMap((group) => group.actions), ...menuFoot];
  if (isStale(byId('menu'), namesOf(actions))) {
    byId('menu').replaceChildren(
      make('div', 'groups', ...menu.filter((group) => group.actions.length).map(groupFor)),
      make('div', 'group foot', ...menuFoot.map(itemFor)),
    );
    showSubmenu(null);
  }
  showStates(byId('menu'), actions);
  const button = /** @type {HTMLButtonElement} */ (byId('menu-button'));
  button.hidden = !actions.length;
  button.disabled = !actions.some((action) => action.enabled);
  // An alert may come up while the menu is open.
  if (button.disabled) showMenu(false);
}

/** @param {boolean} open */
export function showMenu(open) {
  byId('menu').hidden = !open;
  byId('menu-button').setAttribute('aria-expanded', String(open));
  showSubmenu(null);
  if (open) enabledItems()[0].focus();
}

/** 0 when it is closed, and 2 in a submenu. */
export const menuDepth = () => (byId('menu').hidden ? 0 : openSubmenu() ? 2 : 1);

/** Leaves the submenu, or else the menu. */
export function leaveMenu() {
  if (openSubmenu()) return showSubmenu(null);
  showMenu(false);
  byId('scene').focus();
}

/** @param {string} key */
export function menuKey(key) {
  const items = enabledItems();
  const at = items.findIndex((item) => item === document.activeElement);
  const step = { Down: 1, Up: items.length - 1 }[key];
  if (step) items[(at + step) % items.length].focus();
  if (key === 'Right' && items[at]?.getAttribute('aria-expanded') === 'false') items[at].click();
  if (key === 'Escape' || (key === 'Left' && openSubmenu())) leaveMenu();
  return Boolean(step);
}
