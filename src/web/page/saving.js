// Stands in for a file chooser: asks for the name of a download, with a button for each format.
import { closeDialog, showDialog, textButton } from './dialog.js';
import { make } from './dom.js';

/**
 * @param {Words} words
 * @param {{ title: string, name: string, endings: string[] }} request
 * @param {(name: string) => void} chosen
 */
export function askToDownload(words, { title, name, endings }, chosen) {
  const ending = new RegExp(`\\.(${endings.join('|')})$`, 'i');
  const stemOf = (/** @type {string} */ text) => text.trim().replace(ending, '');
  const entry = make('input', '');
  entry.value = stemOf(name);
  entry.setAttribute('aria-label', words.fileName);

  /** @param {string} format */
  const download = (format) => {
    closeDialog();
    chosen(`${(stemOf(entry.value) || stemOf(name)).replace(/\//g, '-')}.${format}`);
  };
  entry.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    const typed = ending.exec(entry.value.trim());
    download(typed ? typed[1] : endings[0]);
  };
  const buttons = endings.map((format) =>
    textButton(words.download.replace('%s', `.${format}`), () => download(format)),
  );
  showDialog(title, [entry], [...buttons, textButton(words.cancel, closeDialog)]);
  entry.select();
}
