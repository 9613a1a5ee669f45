// State files in localStorage. Each is its time, a space, and one character a byte.
import { bytesOf } from '../core.js';

export const PREFIX = 'pentablast:';
export const SETTINGS = 'state/settings';

/** @typedef {{ time: number, bytes: Uint8Array }} Entry */

/**
 * Anything that is not an entry reaches the module as damage.
 * @param {string} text
 */
export const decodeEntry = (text) => ({
  time: parseFloat(text) || 0,
  bytes: bytesOf(text.slice(text.indexOf(' ') + 1)),
});

/** @param {Entry} entry */
export const encodeEntry = ({ time, bytes }) =>
  `${time} ${Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')}`;

/** Texts by path. If the browser forbids the storage, they last as long as the page. */
export class Texts {
  /** @param {'localStorage' | 'sessionStorage'} name */
  constructor(name) {
    /** @type {Map<string, string>} */
    this.unstored = new Map();
    try {
      // Reading is what a browser refuses. A store that is merely full is reported on writing.
      window[name].getItem(PREFIX);
      this.storage = window[name];
    } catch (refused) {
      this.storage = null;
    }
  }

  paths() {
    const keys = Object.keys(this.storage || {}).filter((key) => key.startsWith(PREFIX));
    return [...this.unstored.keys(), ...keys.map((key) => key.slice(PREFIX.length))];
  }

  /** @param {string} path */
  get(path) {
    return this.storage ? this.storage.getItem(PREFIX + path) : this.unstored.get(path) ?? null;
  }

  /**
   * Returns false if there is no room.
   * @param {string} path @param {string} text
   */
  set(path, text) {
    try {
      if (this.storage) this.storage.setItem(PREFIX + path, text);
      else this.unstored.set(path, text);
      return true;
    } catch (full) {
      return false;
    }
  }

  /** @param {string} path */
  remove(path) {
    if (this.storage) this.storage.removeItem(PREFIX + path);
    else this.unstored.delete(path);
  }
}

let askedToPersist = false;

/** Some browsers ask the player, so this waits until there is something to lose. */
export function askToPersist() {
  if (askedToPersist || !navigator.storage?.persist) return;
  askedToPersist = true;
  navigator.storage.persist().catch(() => {});
}

export const isPersistent = async () =>
  Boolean(await navigator.storage?.persisted?.().catch(() => false));
