// The files that the module sees: state, and what the player opens and downloads.
import { blankPage } from '../delivery/playable.js';
import { OpenedFiles } from './opened.js';
import { Sessions } from './sessions.js';
import { Texts, askToPersist, decodeEntry, encodeEntry } from './storage.js';

/** As FileResult in browser.h. */
const [DONE, MISSING, TOO_LARGE, NO_ROOM] = [0, 1, 2, 3];
/** As PAGE_PATH in browser.h. */
const PAGE = 'page';
/** More than any reader takes, so a larger file is refused without being read whole. */
const LARGEST_FILE = 2 ** 24 + 1;
/** A state file's line for a result, a figure of the player's, or the editor's work. */
const ACHIEVEMENT = /\n(best-|figure |unsaved )/;
const PACK = /\.(blast|lvl)$/i;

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
    this.shared = new Texts('localStorage');
    this.sessions = new Sessions(this.shared);
    this.opened = new OpenedFiles(this.shared);
    /** Blast's files, for a backup that is made or restored elsewhere. */
    this.packs = new OpenedFiles(this.shared);
    /** What the editor saves is opened again later. */
    this.keepsSavedPacks = false;
    /** @type {{ name: string, entry: import('./storage.js').Entry } | null} */
    this.restoring = null;
    /** @type {(name: string) => void} */
    this.onUnkept = () => {};
  }

  /**
   * @template Started
   * @param {{ id: string, game: string }} app @param {() => Started} start
   */
  async startGame({ id, game }, start) {
    await Promise.all([this.opened.load(game), this.sessions.prepare(id)]);
    this.keepsSavedPacks = id !== game;
    const started = start();
    this.sessions.settle();
    return started;
  }

  /**
   * Runs `work` where the module sees the player's packs, whichever game is running.
   * @template Result
   * @param {() => Result} work
   */
  async amongPacks(work) {
    if (this.opened.game !== 'blast') await this.packs.load('blast');
    const own = this.opened;
    if (own.game !== 'blast') this.opened = this.packs;
    try {
      return work();
    } finally {
      this.opened = own;
    }
  }

  /**
   * The packs that `merge` writes are kept, and not downloaded.
   * @template Result
   * @param {string} name @param {Uint8Array} bytes @param {(path: string) => Result} merge
   */
  restore(name, bytes, merge) {
    return this.amongPacks(() => {
      this.restoring = { name, entry: { time: 0, bytes } };
      const result = merge(name);
      this.restoring = null;
      return result;
    });
  }

  /** @param {string} path @param {Uint8Array} bytes */
  save(path, bytes) {
    if (!this.restoring) download(path.slice(1), bytes);
    if (!this.restoring && !(this.keepsSavedPacks && PACK.test(path))) return;
    this.opened.entries.set(path, { time: Date.now() / 1000, bytes });
    this.opened.keep(path).then((kept) => kept || this.onUnkept(path.slice(1)));
  }

  /** @param {string} path */
  read(path) {
    if (path === this.restoring?.name) return this.restoring.entry;
    if (path === PAGE) return { time: 0, bytes: blankPage() };
    if (path.startsWith('/')) return this.opened.entries.get(path);
    const text = this.sessions.get(path);
    return text === null ? undefined : decodeEntry(text);
  }

  /** @param {string} path @param {Uint8Array} bytes */
  store(path, bytes) {
    const text = encodeEntry({ time: Date.now() / 1000, bytes });
    if (!this.sessions.set(path, text)) return NO_ROOM;
    if (ACHIEVEMENT.test(text)) askToPersist();
    return DONE;
  }

  /**
   * Offers a file to the game, and keeps it unless it is refused or would replace a better one.
   * @param {string} name @param {Uint8Array} bytes
   * @param {Record<'offer' | 'isWhole', (path: string) => boolean>} game
   * @returns {Promise<'refused' | 'damaged' | 'unkept' | 'kept'>}
   */
  async take(name, bytes, { offer, isWhole }) {
    const path = `/${name}`;
    const { entries } = this.opened;
    const earlier = entries.get(path);
    const hadWhole = earlier && isWhole(path);
    entries.set(path, { time: Date.now() / 1000, bytes });
    const taken = offer(path);
    if (taken && (!hadWhole || isWhole(path)))
      return (await this.opened.keep(path)) ? 'kept' : 'unkept';
    if (earlier) entries.set(path, earlier);
    else entries.delete(path);
    return taken ? 'damaged' : 'refused';
  }

  /**
   * A name under which these bytes replace none of the player's own files.
   * @param {string} name @param {Uint8Array} bytes
   */
  harmlessName(name, bytes) {
    for (let number = 1; ; number++) {
      const tried = number > 1 ? name.replace(/(\.[^.]*)?$/, ` (${number})$1`) : name;
      const kept = this.opened.entries.get(`/${tried}`)?.bytes ?? bytes;
      const same = kept.length === bytes.length && kept.every((byte, at) => byte === bytes[at]);
      if (same) return tried;
    }
  }

  /** @param {import('../core.js').Core} core */
  imports(core) {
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
        this.save(path, bytes);
        return DONE;
      },
      /** @param {number} from @param {number} to */
      rename: (from, to) => {
        const entry = this.read(core.text(from));
        const result = entry ? this.store(core.text(to), entry.bytes) : MISSING;
        if (result === DONE) this.sessions.set(core.text(from), null);
        return result;
      },
      /** @param {number} path */
      file_time: (path) => (this.read(core.text(path)) || { time: -1 }).time,
      /** @param {number} path */
      lock: (path) => this.sessions.claim(core.text(path)),
    };
  }
}
