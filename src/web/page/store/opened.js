// The files that the player has opened, by game. They are in IndexedDB, which has room for any pack
// and takes none from the state files. The module reads at once, so a game's are also in memory.
import { PREFIX, askToPersist, decodeEntry } from './storage.js';

/** @typedef {import('./storage.js').Entry & { game: string, path: string }} Opened */

/** @returns {Promise<IDBDatabase>} */
const openDatabase = () =>
  new Promise((opened, failed) => {
    const request = indexedDB.open('pentablast', 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore('opened', { keyPath: ['game', 'path'] });
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      opened(request.result);
    };
    request.onerror = () => failed(request.error);
  });

export class OpenedFiles {
  /** @param {import('./storage.js').Texts} shared */
  constructor(shared) {
    this.shared = shared;
    this.database = openDatabase().catch(() => null);
    this.game = '';
    /** @type {Map<string, import('./storage.js').Entry>} */
    this.entries = new Map();
    // What all tabs share may name a file that another tab has opened.
    this.channel = new BroadcastChannel(`${PREFIX}opened`);
    this.channel.onmessage = (/** @type {MessageEvent<Opened>} */ { data }) => {
      if (data.game === this.game) this.entries.set(data.path, data);
    };
  }

  /**
   * Resolves to whether it was done.
   * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => void} work
   * @returns {Promise<boolean>}
   */
  async transact(mode, work) {
    const database = await this.database;
    if (!database) return false;
    return new Promise((over) => {
      const transaction = database.transaction('opened', mode);
      transaction.oncomplete = () => over(true);
      transaction.onabort = () => over(false);
      work(transaction.objectStore('opened'));
      // A write need not wait for a page that may be closing. A read would lose its large files.
      if (mode === 'readwrite') transaction.commit();
    }).catch(() => false);
  }

  /** @param {string} game */
  async load(game) {
    this.game = game;
    const entries = (this.entries = new Map());
    // Version 0.1 kept one set of files for both games, among the state files.
    const old = this.shared.paths().filter((path) => path.startsWith('/'));
    old.forEach((path) => entries.set(path, decodeEntry(this.shared.get(path) || '')));
    const move = (/** @type {IDBObjectStore} */ store) =>
      entries.forEach((entry, path) =>
        ['pentamino', 'blast'].forEach((owner) => store.put({ ...entry, game: owner, path })),
      );
    if (old.length && (await this.transact('readwrite', move)))
      old.forEach((path) => this.shared.remove(path));
    await this.transact('readonly', (store) => {
      const request = store.getAll(IDBKeyRange.bound([game], [game, []]));
      request.onsuccess = () => request.result.forEach((file) => entries.set(file.path, file));
    });
  }

  /**
   * Resolves to whether the file will be there after a reload.
   * @param {string} path
   */
  async keep(path) {
    const file = { ...this.entries.get(path), game: this.game, path };
    if (!(await this.transact('readwrite', (store) => store.put(file)))) return false;
    this.shared.remove(path);
    this.channel.postMessage(file);
    askToPersist();
    return true;
  }
}
