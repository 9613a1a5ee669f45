// The files that the module sees: state in localStorage, and what the player opens and downloads.
import { bytesOf } from './core.js';

/** As FileResult in browser.h. */
const [DONE, MISSING, TOO_LARGE, NO_ROOM] = [0, 1, 2, 3];
const PREFIX = 'pentablast:';
/** More than any reader takes, so a larger file is refused without being read whole. */
const LARGEST_FILE = 2 ** 24 + 1;
const LARGEST_REMEMBERED = 2 ** 20;
const SESSION_SLOTS = 16;

/** @typedef {{ time: number, bytes: Uint8Array }} Entry */

function findStorage() {
  try {
    // Reading is what a browser refuses. A store that is merely full is reported on writing.
    localStorage.getItem(PREFIX);
    return localStorage;
  } catch (refused) {
    return null;
  }
}

/** @param {string} name @param {Uint8Array} bytes */
function download(name, bytes) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {File} file */
export const readFile = async (file) =>
  new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());

export class Files {
  constructor() {
    this.storage = findStorage();
    /** @type {Map<string, Entry>} */
    this.unstored = new Map();
    /** @type {Map<string, () => void>} Each lock that this page holds, and how to release it. */
    this.locks = new Map();
  }

  /** @param {string} path @returns {Entry | undefined} */
  read(path) {
    const text = this.storage && this.storage.getItem(PREFIX + path);
    if (this.unstored.has(path) || text === null) return this.unstored.get(path);
    // The time, a space, and one character a byte. Anything else reaches the module as damage.
    return { time: parseFloat(text) || 0, bytes: bytesOf(text.slice(text.indexOf(' ') + 1)) };
  }

  /** @param {string} path @param {Uint8Array} bytes */
  store(path, bytes) {
    const time = Date.now() / 1000;
    if (!this.storage) {
      this.unstored.set(path, { time, bytes });
      return DONE;
    }
    try {
      const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
      this.storage.setItem(PREFIX + path, `${time} ${text}`);
      return DONE;
    } catch (full) {
      return NO_ROOM;
    }
  }

  /** @param {string} path */
  remove(path) {
    this.unstored.delete(path);
    if (this.storage) this.storage.removeItem(PREFIX + path);
  }

  /**
   * The latest few files are stored, so that a pack is still there after a reload. One that is
   * refused leaves them alone, even one of its own name.
   * @param {string} name @param {Uint8Array} bytes
   * @param {(path: string) => boolean} offer Gets the path under which the module finds the file.
   */
  take(name, bytes, offer) {
    const path = `/${name}`;
    const earlier = this.unstored.get(path);
    const entry = { time: Date.now() / 1000, bytes };
    this.unstored.set(path, entry);
    if (offer(path)) {
      this.remove(path);
      if (bytes.length > LARGEST_REMEMBERED || this.store(path, bytes) !== DONE)
        this.unstored.set(path, entry);
      this.forgetOldFiles();
    } else if (earlier) {
      this.unstored.set(path, earlier);
    } else {
      this.unstored.delete(path);
    }
  }

  forgetOldFiles() {
    const files = Object.entries(this.storage || {}).filter(([key]) =>
      key.startsWith(`${PREFIX}/`),
    );
    files.sort(([, a], [, b]) => parseFloat(b) - parseFloat(a));
    let total = 0;
    files.forEach(([key, text], age) => {
      total += text.length;
      if (age > 0 && total > LARGEST_REMEMBERED) this.remove(key.slice(PREFIX.length));
    });
  }

  /**
   * The module asks for locks and wants an answer at once, so every free one is taken beforehand.
   * @param {string} game
   */
  async reserveSessions(game) {
    for (let slot = 1; slot <= SESSION_SLOTS; slot++) {
      const path = `state/${game}-session-${slot}`;
      await new Promise((answered) => {
        /** @param {unknown} lock */
        const hold = (lock) => {
          const held = lock && new Promise((release) => this.locks.set(path, () => release(null)));
          answered(null);
          return held;
        };
        // Without the Web Locks API, all tabs share the first session.
        if (navigator.locks)
          navigator.locks
            .request(PREFIX + path, { ifAvailable: true }, hold)
            .catch(() => hold(true));
        else hold(true);
      });
    }
  }

  /** @param {string} path */
  unlock(path) {
    const release = this.locks.get(path);
    this.locks.delete(path);
    if (release) release();
  }

  /** @param {import('./core.js').Core} core */
  imports(core) {
    /** @type {Set<string>} */
    const claimed = new Set();
    // Once the module has opened a game, the sessions that it passed over go free.
    const releaseUnclaimed = () =>
      queueMicrotask(() =>
        [...this.locks.keys()].forEach((path) => claimed.has(path) || this.unlock(path)),
      );
    return {
      /** @param {number} path @param {number} limit @param {number} buffer */
      read_file: (path, limit, buffer) => {
        const entry = this.read(core.text(path));
        if (!entry) return MISSING;
        if (entry.bytes.length > limit) return TOO_LARGE;
        core.fill(buffer, entry.bytes);
        return DONE;
      },
      /** @param {number} pointer @param {number} data @param {number} length */
      write_file: (pointer, data, length) => {
        const [path, bytes] = [core.text(pointer), core.bytes(data, length)];
        if (!path.startsWith('/')) return this.store(path, bytes);
        download(path.slice(1), bytes);
        return DONE;
      },
      /** @param {number} from @param {number} to */
      rename: (from, to) => {
        const entry = this.read(core.text(from));
        const result = entry ? this.store(core.text(to), entry.bytes) : MISSING;
        if (result === DONE) this.remove(core.text(from));
        return result;
      },
      /** @param {number} path */
      file_time: (path) => (this.read(core.text(path)) || { time: -1 }).time,
      /** @param {number} pointer */
      lock: (pointer) => {
        const path = core.text(pointer);
        // Past the reserved slots there is nobody to ask.
        const free = this.locks.has(path) || parseInt(path.replace(/.*-/, '')) > SESSION_SLOTS;
        if (free) claimed.add(path);
        releaseUnclaimed();
        return free;
      },
      /** @param {number} path */
      unlock: (path) => {
        claimed.delete(core.text(path));
        releaseUnclaimed();
      },
    };
  }
}
