// The start screen: the games, the editor, the settings that they share, and backups.
import { chooseFile, closeDialog, showDialog, textButton } from './dialog.js';
import { byId, isStale, make, toast } from './dom.js';
import { CODE_BASE, languageIn } from './language.js';
import { paint } from './painter.js';
import { readFile } from './store/files.js';
import { SETTINGS, isPersistent } from './store/storage.js';

export const DARK = matchMedia('(prefers-color-scheme: dark)');
export const CONTRAST = matchMedia('(prefers-contrast: more), (forced-colors: active)');
export const STILL = matchMedia('(prefers-reduced-motion: reduce)');

/** What each switch is until the player flips it. */
const USUAL = { dark: () => DARK.matches, animations: () => !STILL.matches, sound: () => true };
const SWITCHES = /** @type {(keyof USUAL)[]} */ (Object.keys(USUAL));

/** @param {string} code */
function nativeName(code) {
  const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) || code;
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {string} id @param {(Node | string)[]} contents */
const linkTo = (id, ...contents) => Object.assign(make('a', '', ...contents), { href: `#${id}` });

export class StartScreen {
  /**
   * @param {import('./core.js').Core} core @param {import('./store/files.js').Files} files
   * @param {string[]} languages @param {() => void} changed Called after it changes what is stored.
   */
  constructor(core, files, languages, changed) {
    this.core = core;
    this.files = files;
    this.languages = languages;
    this.changed = changed;
  }

  /** @param {Words} words @param {() => HTMLElement[]} otherWaysIn */
  show(words, otherWaysIn) {
    document.title = 'Pentablast';
    if (isStale(byId('start'), words.menu)) this.build(words, otherWaysIn());
    const on = SWITCHES.map((name) => Boolean(this.core.call('is_on', name, USUAL[name]())));
    const dark = on[SWITCHES.indexOf('dark')];
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
    const switches = byId('settings').querySelectorAll('button');
    switches.forEach((button, index) => button.setAttribute('aria-pressed', String(on[index])));
    const language = languageIn(this.files.shared.get(SETTINGS));
    const list = /** @type {HTMLSelectElement} */ (byId('language'));
    list.value = this.languages.includes(language) ? language : '';
    const pictures = byId('offers').querySelectorAll('canvas');
    pictures.forEach((canvas, kind) =>
      paint(canvas, (...size) =>
        this.core.call('draw_help_picture', kind, 0, dark, CONTRAST.matches, ...size),
      ),
    );
    isPersistent().then((safe) => {
      const lines = [words.progressHome, safe ? '' : words.progressAtRisk, words.backupAdvice];
      byId('progress-home').textContent = this.files.shared.storage ? lines.join(' ') : '';
    });
  }

  /** @param {Words} words @param {HTMLElement[]} otherWaysIn */
  build(words, otherWaysIn) {
    const games = words.apps.filter(({ id, game }) => id === game);
    const editors = words.apps.filter(({ id, game }) => id !== game);
    const hadFocus = document.activeElement?.id === 'language';
    byId('offers').replaceChildren(
      ...games.map(({ id, name, pitch }) =>
        linkTo(id, make('canvas', ''), make('h2', '', name), make('p', '', pitch)),
      ),
    );
    byId('ways-in').replaceChildren(
      ...otherWaysIn,
      ...editors.map(({ id, name, pitch }) => Object.assign(linkTo(id, name), { title: pitch })),
    );
    const switches = SWITCHES.map((name) =>
      textButton(words[name], () => this.change('flip', name, USUAL[name]())),
    );
    byId('settings').replaceChildren(this.languageList(words), ...switches);
    const backUp = () => this.files.amongPacks(() => this.core.json('back_up'));
    byId('backups').replaceChildren(
      textButton(words.backUp, async () => report(words, await backUp())),
      textButton(words.restore, () => chooseFile((file) => this.restore(words, file))),
    );
    if (hadFocus) byId('language').focus();
  }

  /** @param {Words} words */
  languageList(words) {
    const options = this.languages.map((code) => new Option(nativeName(code), code));
    const list = make('select', '', new Option(words.browserLanguage, ''), ...options);
    list.id = 'language';
    list.onchange = () => this.change('set_language', parseInt(list.value, CODE_BASE) || 0);
    return make('label', '', words.language, list);
  }

  /** @param {string} name @param {import('./core.js').Argument[]} values */
  change(name, ...values) {
    this.core.call(name, ...values);
    this.changed();
  }

  /** @param {Words} words @param {File} file */
  async restore(words, file) {
    const bytes = await readFile(file).catch(() => toast(words.unreadable));
    if (!bytes) return;
    const merge = (/** @type {string} */ path) => this.core.json('restore', path);
    report(words, await this.files.restore(file.name, bytes, merge));
    this.changed();
  }
}

/** @param {Words} words @param {{ heading: string, lines: string[] }} outcome */
function report(words, { heading, lines }) {
  if (!lines.length) return toast(heading);
  const paragraphs = lines.map((line) => make('p', '', line));
  showDialog(heading, paragraphs, [textButton(words.ok, closeDialog)]);
}
