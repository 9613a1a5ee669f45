// The page's own dialog, for what is not a game's to ask or say.
import { byId, make } from './dom.js';

const dialog = () => /** @type {HTMLDialogElement} */ (byId('saving'));

export const closeDialog = () => dialog().close();

/** @param {string} label @param {() => void} pressed */
export const textButton = (label, pressed) =>
  Object.assign(make('button', '', label), { onclick: pressed });

/** @param {string} title @param {Node[]} contents @param {HTMLButtonElement[]} buttons */
export function showDialog(title, contents, buttons) {
  const heading = make('h2', '', title);
  heading.id = 'saving-heading';
  closeDialog();
  dialog().replaceChildren(heading, ...contents, make('div', 'buttons', ...buttons));
  dialog().showModal();
}

/** @param {(file: File) => void} chosen */
export function chooseFile(chosen) {
  const chooser = /** @type {HTMLInputElement} */ (byId('chooser'));
  chooser.value = '';
  chooser.onchange = () => chooser.files?.[0] && chosen(chooser.files[0]);
  chooser.click();
}
