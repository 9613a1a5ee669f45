// Tells a new tab which sessions the open tabs hold. It is only advice: see sessions.js.
import { PREFIX } from './storage.js';

const ROLL_CALL_MS = 200;

export class Holds {
  constructor() {
    /** @type {Map<string, () => void>} Each path that this tab holds, and how to release it. */
    this.held = new Map();
    this.channel = new BroadcastChannel(`${PREFIX}holds`);
    this.channel.onmessage = ({ data }) => data || this.channel.postMessage([...this.held.keys()]);
  }

  /** @param {string} path */
  take(path) {
    if (this.held.has(path)) return;
    const released = new Promise((release) => this.held.set(path, () => release(null)));
    navigator.locks?.request(PREFIX + path, { mode: 'shared' }, () => released).catch(() => {});
  }

  /** @param {string} path */
  release(path) {
    this.held.get(path)?.();
    this.held.delete(path);
  }

  /** A plain http:// host has no Web Locks, so there the other tabs are asked. */
  async ofAllTabs() {
    const locks = await navigator.locks?.query().catch(() => null);
    if (locks) return (locks.held || []).map(({ name = '' }) => name.slice(PREFIX.length));
    /** @type {string[]} */
    const paths = [];
    const hear = (/** @type {MessageEvent} */ { data }) => paths.push(...(data || []));
    this.channel.addEventListener('message', hear);
    this.channel.postMessage(null);
    await new Promise((over) => setTimeout(over, ROLL_CALL_MS));
    this.channel.removeEventListener('message', hear);
    return paths;
  }
}
