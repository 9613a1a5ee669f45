// Hands a link to the player, and takes one from them.
import { builtWith } from './delivery/built_in.js';
import { closeDialog, showDialog, textButton } from './dialog.js';
import { make, toast } from './dom.js';

/** An address on file:// would lead nowhere on another computer. */
const publicAddress = () =>
  builtWith('address') || (location.protocol.startsWith('http') ? location.href.split('#')[0] : '');

/** @param {Words} words @param {string} link */
function showToCopy(words, link) {
  const entry = Object.assign(make('input', ''), { value: link, readOnly: true });
  entry.setAttribute('aria-label', words.copyLink);
  showDialog(words.copyLink, [entry], [textButton(words.ok, closeDialog)]);
  entry.select();
}

/** @param {Words} words @param {string} fragment GAME/LINK */
export async function shareLink(words, fragment) {
  const page = publicAddress();
  const link = page ? `${page}#${fragment}` : `pentablast:${fragment}`;
  try {
    await navigator.clipboard.writeText(link);
    toast(page ? words.linkCopied : words.textCopied);
  } catch (refused) {
    showToCopy(words, link);
  }
}

/**
 * A field needs no leave to read the clipboard.
 * @param {Words} words @param {(text: string) => boolean} follow
 */
export function askForLink(words, follow) {
  const entry = Object.assign(make('input', ''), { autocomplete: 'off', spellcheck: false });
  entry.setAttribute('aria-label', words.pasteLink);
  const note = make('p', '', words.pasteLink);
  note.setAttribute('role', 'status');
  const open = () => (follow(entry.value) ? closeDialog() : note.replaceChildren(words.notALink));
  entry.onkeydown = (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    open();
  };
  const buttons = [textButton(words.open, open), textButton(words.cancel, closeDialog)];
  showDialog(words.openLink.replace('…', ''), [note, entry], buttons);
}
