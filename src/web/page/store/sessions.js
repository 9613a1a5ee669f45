// Keeps each tab's game its own. No lock can: a tab may be duplicated, or put away by the browser
// and brought back. So a tab remembers its session's slot and text in sessionStorage, which follows
// it through all that, and moves to another slot once some other tab has written to its own.
import { Holds } from './holds.js';
import { Texts } from './storage.js';

/** As SESSIONS_ALWAYS_TRIED in state_file.h. */
const SLOTS = 16;

/** @typedef {{ path: string, text?: string | null }} Own With no text, the slot is trusted. */

/** @param {string} game */
const slotsOf = (game) =>
  Array.from({ length: SLOTS }, (_, index) => `state/${game}-session-${index + 1}`);

export class Sessions {
  /** @param {Texts} shared */
  constructor(shared) {
    this.shared = shared;
    this.tab = new Texts('sessionStorage');
    this.holds = new Holds();
    /** @type {Map<string, Own>} By game. A game that the tab has left stays its own. */
    this.own = new Map();
    this.game = '';
    /** The path that the module knows the running game's session by, wherever it has moved. */
    this.claimed = '';
    /** @type {string[] | null} What the game that is starting may claim. */
    this.free = null;
    for (const game of this.tab.paths()) {
      try {
        const own = JSON.parse(this.tab.get(game) || '');
        if (slotsOf(game).includes(own.path)) this.remember(game, own);
      } catch (damaged) {
        this.tab.remove(game);
      }
    }
    // A page that holds a lock is kept out of the back/forward cache.
    addEventListener('pagehide', () => this.own.forEach(({ path }) => this.holds.release(path)));
    addEventListener('pageshow', () => this.own.forEach(({ path }) => this.holds.take(path)));
  }

  /** @param {string} game @param {Own} own */
  remember(game, own) {
    const before = this.own.get(game);
    if (before && before.path !== own.path) this.holds.release(before.path);
    this.holds.take(own.path);
    this.own.set(game, own);
    if (!this.tab.set(game, JSON.stringify(own)))
      this.tab.set(game, JSON.stringify({ path: own.path }));
  }

  /**
   * The module wants an answer at once when it claims a session.
   * @param {string} game
   */
  async prepare(game) {
    [this.game, this.claimed] = [game, ''];
    const own = this.own.get(game);
    const taken = own ? [] : await this.holds.ofAllTabs();
    const free = own ? [own.path] : slotsOf(game).filter((path) => !taken.includes(path));
    if (!free.length) {
      free.push(this.spareSlot());
      this.remember(game, { path: free[0], text: null });
    }
    this.free = free;
  }

  /**
   * The module tries several slots, and stays with the last that it gets. Restoring a
   * backup asks too, but any other tab makes way for that by itself.
   * @param {string} path
   */
  claim(path) {
    if (!this.free) return path !== this.claimed && !this.holds.held.has(path);
    if (!this.free.includes(path)) return false;
    this.claimed = path;
    return true;
  }

  /** Once the module has opened the game. */
  settle() {
    this.free = null;
    const own = this.own.get(this.game) || { path: this.claimed };
    const text = own.text === undefined ? this.shared.get(own.path) : own.text;
    this.remember(this.game, { path: own.path, text });
  }

  /** Once the module has closed the game. */
  leave() {
    this.claimed = '';
  }

  /** An empty slot, or else the one that was written longest ago. */
  spareSlot() {
    const timeOf = (/** @type {string} */ path) => parseFloat(this.shared.get(path) || '') || 0;
    return slotsOf(this.game).sort((a, b) => timeOf(a) - timeOf(b))[0];
  }

  /** @param {string} path */
  get(path) {
    const text = path === this.claimed ? this.own.get(this.game)?.text : undefined;
    return text === undefined ? this.shared.get(path) : text;
  }

  /**
   * Returns false if there is no room.
   * @param {string} path @param {string | null} text Null removes the file.
   */
  set(path, text) {
    const own = path === this.claimed ? this.own.get(this.game) : undefined;
    const stored = own && this.shared.get(own.path);
    const overtaken = own && own.text !== undefined && stored !== null && stored !== own.text;
    if (own) path = overtaken ? this.spareSlot() : own.path;
    if (text === null) {
      if (!overtaken) this.shared.remove(path);
    } else if (!this.shared.set(path, text)) {
      return false;
    }
    if (own) this.remember(this.game, { path, text });
    return true;
  }
}
