// Starts the module, and runs whichever game the address names: #blast, or #blast/LINK.
import { unpack } from './delivery/built_in.js';
import { Core, now } from './core.js';
import { chooseFile, closeDialog, textButton } from './dialog.js';
import { byId, toast } from './dom.js';
import { Files, readFile } from './store/files.js';
import { Game } from './game.js';
import { listenToInput } from './input.js';
import { offerInstalling, takeLaunchedFiles } from './delivery/install.js';
import { jobImports } from './jobs.js';
import { chooseLanguage, languageImports } from './language.js';
import { askForLink, shareLink } from './links.js';
import { showMenu } from './menu.js';
import { painterImports } from './painter.js';
import { embeddedFile, isFreshVisit } from './delivery/playable.js';
import { askToDownload } from './saving.js';
import { soundImports } from './sound.js';
import { CONTRAST, DARK, STILL, StartScreen } from './start.js';
import { PREFIX, SETTINGS } from './store/storage.js';

const BACKUP = /\.pentablast$/i;
/** The state files that a running game follows. */
const SHARED = /(settings|-progress)$/;
/** @type {Files} */
let files;
/** @type {Core} */
let core;
/** @type {Words} */
let words;
/** @type {Game | null} */
let game = null;
/** @type {StartScreen} */
let startScreen;
/** Screens change one after another. */
let following = Promise.resolve();

/**
 * @param {string} action @param {File | undefined} file
 * @param {boolean} unasked The player did not name it, so it replaces none of theirs.
 */
async function openFile(action, file, unasked = false) {
  if (!file) return;
  const restores = action === 'restore' || BACKUP.test(file.name);
  if (!game) return restores ? startScreen.restore(words, file) : toast(words.noGame);
  const bytes = await readFile(file).catch(() => toast(words.unreadable));
  const opener = game;
  if (!bytes || !opener) return;
  if (restores) {
    await files.restore(file.name, bytes, (path) => opener.offer('restore', path));
    return followSettings();
  }
  const name = unasked ? files.harmlessName(file.name, bytes) : file.name;
  const fate = await files.take(name, bytes, {
    offer: (path) => opener.offer(action, path),
    isWhole: (path) => Boolean(core.call('is_whole', opener.kind, path)),
  });
  if (fate === 'damaged' || fate === 'unkept') toast(words[fate].replace('%s', () => name));
}

/** @param {string} id @param {() => unknown} then */
function goTo(id, then) {
  if (location.hash !== `#${id}`) history.pushState(null, '', `#${id}`);
  following = following.then(followAddress).then(async () => void (await then()));
}

/**
 * Follows a link in the text, unless the running game is to take it.
 * @param {string} text
 */
function followElsewhere(text) {
  const fragment = core.json('link_in', text);
  const own = game && words.apps[game.kind].game;
  if (!fragment || fragment.startsWith(`${own}/`)) return false;
  location.hash = fragment;
  return true;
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
  if (!clipboardData || target instanceof HTMLInputElement) return;
  pasted = clipboardData.getData('text/plain');
  if (!followElsewhere(pasted)) game?.send('key', 'Ctrl+V');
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
    const name = core.text(action);
    chooseFile((file) => openFile(name, file));
  },
  ask_to_save(...pointers) {
    const [action, title, name, endings] = pointers.map((pointer) => core.text(pointer));
    /** @param {string} chosen */
    const save = (chosen) => {
      const act = () => game?.act(action, `/${chosen}`);
      return action === 'back-up' ? files.amongPacks(act) : act();
    };
    queueMicrotask(() => askToDownload(words, { title, name, endings: endings.split(' ') }, save));
  },
  copy_text(...pointers) {
    const [text, done] = pointers.map((pointer) => core.text(pointer));
    (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => done && toast(done),
      () => toast(words.noClipboard),
    );
  },
  ask_for_paste(action) {
    const name = core.text(action);
    clipboardText().then(
      (text) => followElsewhere(text) || game?.send('paste', name, text || null),
      () => toast(words.noClipboard),
    );
  },
  share: (fragment) => shareLink(words, core.text(fragment)),
  start_program(...pointers) {
    const [id, path] = pointers.map((pointer) => core.text(pointer));
    // A puzzle is handed over in a state file, which saving would not download.
    const copy = path.startsWith('state/') && files.read(path);
    const file = copy ? new File([copy.bytes], path.slice('state/'.length)) : undefined;
    goTo(id, () => (file ? openFile('open', file, true) : path && game?.offer('open', path)));
  },
});

function openEmbedded() {
  const embedded = embeddedFile();
  if (embedded) goTo(embedded.game, () => openFile('open', embedded.file, true));
}

function otherWaysIn() {
  const name = embeddedFile()?.file.name.replace(/\.[^.]*$/, '');
  const label = name && words.play.replace('%s', () => name);
  const link = textButton(words.openLink, () => askForLink(words, followElsewhere));
  return label ? [textButton(label, openEmbedded), link] : [link];
}

function translate() {
  const settings = files.shared.get(SETTINGS);
  document.documentElement.lang = chooseLanguage(startScreen.languages, settings);
  words = core.json('words');
  byId('menu-button').setAttribute('aria-label', words.menu);
  byId('search').setAttribute('aria-label', words.search);
  byId('search').setAttribute('placeholder', words.search);
  if (!files.shared.storage) byId('warning').textContent = words.noStorage;
}

/** After this tab or another has changed them. */
function followSettings() {
  if (game && !game.handle) return;
  translate();
  game?.send('take_in_changes');
  followSystem();
}

function followSystem() {
  if (!game) return startScreen.show(words, otherWaysIn);
  const { clientWidth, clientHeight } = byId('stage');
  if (clientWidth) game.send('resize', clientWidth, clientHeight);
  const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  game.send('set_style', DARK.matches, !STILL.matches, CONTRAST.matches, textScale);
  game.draw();
  if (game.screen.page === 'gallery') game.gallery.followSize();
}

async function followAddress() {
  const [id, link] = location.hash.slice(1).split(/\/(.*)/);
  const kind = words.apps.findIndex((each) => each.id === id);
  if (game && !game.handle) return location.reload();
  // These were opened for the puzzle that is being left.
  showMenu(false);
  closeDialog();
  if (game && game.kind !== kind) {
    game.close();
    files.sessions.leave();
    game = null;
  }
  if (!game && kind >= 0) {
    game = await files.startGame(words.apps[kind], () => new Game(core, kind));
    byId('scene').setAttribute('aria-label', words.apps[kind].name);
  }
  byId('start').hidden = Boolean(game);
  byId('game').hidden = !game;
  followSystem();
  if (game && link !== undefined) {
    // So that a reload resumes the game. A refused link stays, to be mended or taken elsewhere.
    if (game.offer('open-link', link)) history.replaceState(null, '', `#${id}`);
  } else if (!game && id) {
    toast(words.unknownLink);
  }
}

/** Resolves once the first screen is shown. */
function listenToPage() {
  const embedded = embeddedFile();
  if (embedded && isFreshVisit() && ['', `#${embedded.game}`].includes(location.hash)) {
    history.replaceState(null, '', `#${embedded.game}`);
    openEmbedded();
  } else {
    following = followAddress();
  }
  addEventListener('hashchange', () => (following = following.then(followAddress)));
  takeLaunchedFiles((id, file) => goTo(id, () => openFile('open', file)));
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX) && SHARED.test(key)) following.then(followSettings);
  });
  addEventListener('pageshow', ({ persisted }) => persisted && followSettings());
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
  // Not sooner: to a file that asks at once, Chromium may give a storage that no other tab sees.
  files = new Files();
  core = await Core.start(module, (starting) => ({
    now,
    today,
    clock: () => Date.now() / 1000,
    ...files.imports(starting),
    ...jobImports(starting, module),
    ...languageImports(starting, texts),
    ...painterImports(starting),
    ...soundImports(starting),
    ...hostImports(),
  }));
  startScreen = new StartScreen(core, files, Object.keys(texts), followSettings);
  translate();
  files.onUnkept = (name) => toast(words.unkept.replace('%s', () => name));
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
