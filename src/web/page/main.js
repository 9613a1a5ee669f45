// Starts the module, and runs whichever game the address names: #blast, or #blast/LINK.
import { builtWith, unpack } from './delivery/built_in.js';
import { Core, now } from './core.js';
import { byId, make, toast } from './dom.js';
import { Files, readFile } from './store/files.js';
import { Game } from './game.js';
import { listenToInput } from './input.js';
import { offerInstalling, takeLaunchedFiles } from './delivery/install.js';
import { jobImports } from './jobs.js';
import { languageImports } from './language.js';
import { showMenu } from './menu.js';
import { paint, painterImports } from './painter.js';
import { askToDownload } from './saving.js';
import { soundImports } from './sound.js';
import { isPersistent } from './store/storage.js';

const DARK = matchMedia('(prefers-color-scheme: dark)');
const CONTRAST = matchMedia('(prefers-contrast: more), (forced-colors: active)');
const STILL = matchMedia('(prefers-reduced-motion: reduce)');
/** Marks an address that Share made, so that a reload does not follow it. */
const OWN_LINK = 'own link';
const files = new Files();
/** @type {Core} */
let core;
/** @type {Words} */
let words;
/** @type {Game | null} */
let game = null;

/** @param {string} action @param {File | undefined} file */
async function openFile(action, file) {
  if (!file) return;
  if (!game) return toast(words.noGame);
  const bytes = await readFile(file).catch(() => toast(words.unreadable));
  const opener = game;
  if (!bytes || !opener) return;
  const fate = await files.take(file.name, bytes, {
    offer: (path) => opener.offer(action, path),
    isWhole: (path) => Boolean(core.call('is_whole', opener.kind, path)),
  });
  if (fate === 'damaged' || fate === 'unkept') toast(words[fate].replace('%s', () => file.name));
}

/** @param {string} text @param {() => void} refused */
function copy(text, refused) {
  const done = navigator.clipboard ? navigator.clipboard.writeText(text) : Promise.reject();
  return done.then(() => true, refused);
}

/** @type {string | null} What the paste event that is being handled carries. */
let pasted = null;

/** A paste event needs no permission, unlike reading the clipboard unasked. */
function clipboardText() {
  if (pasted !== null) return Promise.resolve(pasted);
  return navigator.clipboard ? navigator.clipboard.readText() : Promise.reject();
}

/** @param {ClipboardEvent} event */
function onPaste({ target, clipboardData }) {
  if (!game || !clipboardData || target instanceof HTMLInputElement) return;
  pasted = clipboardData.getData('text/plain');
  game.send('key', 'Ctrl+V');
  pasted = null;
}

/**
 * The module is in the middle of an event when it asks, so answers come afterwards.
 * @returns {Record<string, (...pointers: number[]) => void>}
 */
const hostImports = () => ({
  toast: (text) => toast(core.text(text)),
  quit: () => (location.hash = ''),
  ask_to_open(action) {
    const chooser = /** @type {HTMLInputElement} */ (byId('chooser'));
    const name = core.text(action);
    chooser.value = '';
    chooser.onchange = () => openFile(name, (chooser.files || [])[0]);
    chooser.click();
  },
  ask_to_save(...pointers) {
    const [action, title, name, endings] = pointers.map((pointer) => core.text(pointer));
    queueMicrotask(() =>
      askToDownload(
        words,
        { title, name, endings: endings.split(' ') },
        (chosen) => game && game.act(action, `/${chosen}`),
      ),
    );
  },
  async copy_text(...pointers) {
    const [text, done] = pointers.map((pointer) => core.text(pointer));
    if ((await copy(text, () => toast(words.noClipboard))) && done) toast(done);
  },
  ask_for_paste(action) {
    const name = core.text(action);
    clipboardText().then(
      (text) => game && game.send('paste', name, text || null),
      () => toast(words.noClipboard),
    );
  },
  async share(fragment) {
    const hash = `#${core.text(fragment)}`;
    const link = (builtWith('address') || location.href.split('#')[0]) + hash;
    const refused = () => {
      history.replaceState(OWN_LINK, '', hash);
      toast(words.linkInAddress);
    };
    if (await copy(link, refused)) toast(words.linkCopied);
  },
});

function showStart() {
  document.title = 'Pentablast';
  document.documentElement.dataset.theme = DARK.matches ? 'dark' : 'light';
  const offers = words.games.map(({ id, name, pitch }) => {
    const offer = make('a', '', make('canvas', ''), make('h2', '', name), make('p', '', pitch));
    offer.href = `#${id}`;
    return offer;
  });
  byId('offers').replaceChildren(...offers);
  isPersistent().then((safe) => {
    const lines = [words.progressHome, safe ? '' : words.progressAtRisk];
    byId('progress-home').textContent = files.shared.storage ? lines.join(' ') : '';
  });
  offers.forEach((offer, kind) =>
    paint(/** @type {HTMLCanvasElement} */ (offer.firstChild), (width, height) =>
      core.call('draw_help_picture', kind, 0, DARK.matches, CONTRAST.matches, width, height),
    ),
  );
}

function followSystem() {
  if (!game) return showStart();
  const { clientWidth, clientHeight } = byId('stage');
  if (clientWidth) game.send('resize', clientWidth, clientHeight);
  const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  game.send('set_style', DARK.matches, !STILL.matches, CONTRAST.matches, textScale);
  game.draw();
  if (game.screen.page === 'gallery') game.gallery.followSize();
}

async function followAddress() {
  const [id, link] = location.hash.slice(1).split(/\/(.*)/);
  const kind = words.games.findIndex((each) => each.id === id);
  if (game && !game.handle) return location.reload();
  // These were opened for the puzzle that is being left.
  showMenu(false);
  /** @type {HTMLDialogElement} */ (byId('saving')).close();
  if (game && game.kind !== kind) {
    game.close();
    game = null;
  }
  if (!game && kind >= 0) {
    const ids = words.games.map((each) => each.id);
    game = await files.startGame(id, ids, () => new Game(core, kind));
    byId('scene').setAttribute('aria-label', words.games[kind].name);
  }
  byId('start').hidden = Boolean(game);
  byId('game').hidden = !game;
  followSystem();
  if (game && link !== undefined && history.state !== OWN_LINK) {
    // So that a reload resumes the game. A refused link stays, to be mended or taken elsewhere.
    if (game.offer('open-link', link)) history.replaceState(null, '', `#${id}`);
  } else if (!game && id) {
    toast(words.unknownLink);
  }
}

/** Resolves once the first screen is shown. */
function listenToPage() {
  let following = followAddress();
  addEventListener('hashchange', () => (following = following.then(followAddress)));
  takeLaunchedFiles((id, file) => {
    history.pushState(null, '', `#${id}`);
    following = following.then(followAddress).then(() => openFile('open', file));
  });
  addEventListener('resize', followSystem);
  new ResizeObserver(followSystem).observe(byId('stage'));
  [DARK, STILL, CONTRAST].forEach((query) => query.addEventListener('change', followSystem));
  addEventListener('focus', () => game && game.send('set_focused', true));
  addEventListener('blur', () => game && game.send('set_focused', false));
  // A phone may end a page that is out of sight with no further word.
  const store = () => game && game.send('store');
  document.addEventListener('visibilitychange', store);
  addEventListener('pagehide', store);
  document.addEventListener('paste', onPaste);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer) openFile('open', event.dataTransfer.files[0]);
  });
  return following;
}

function today() {
  const date = new Date();
  return date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
}

async function start() {
  const module = await WebAssembly.compile(await unpack('packed-module').arrayBuffer());
  const texts = await unpack('packed-texts').json();
  core = await Core.start(module, (starting) => ({
    now,
    today,
    clock: () => Date.now() / 1000,
    ...files.imports(starting),
    ...jobImports(starting, module),
    ...languageImports(starting, texts, document.documentElement.lang),
    ...painterImports(starting),
    ...soundImports(starting),
    ...hostImports(),
  }));
  words = core.json('words');
  byId('menu-button').setAttribute('aria-label', words.menu);
  byId('search').setAttribute('aria-label', words.search);
  byId('search').setAttribute('placeholder', words.search);
  if (!files.shared.storage) byId('warning').textContent = words.noStorage;
  core.onBroken = () => {
    // The module's memory can no longer be trusted, so nothing more may be stored.
    if (game) game.handle = 0;
    byId('warning').textContent = words.broken;
  };
  listenToInput(() => game);
  await listenToPage();
  byId('loading').remove();
  offerInstalling(() => toast(words.updated));
}

start().catch((error) => {
  byId('loading').textContent = byId('loading').dataset.unsupported || '';
  throw error;
});
