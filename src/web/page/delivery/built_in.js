// What the build wrote into the page. It is all there, since a page on file:// can fetch nothing.
import { bytesOf } from '../core.js';
import { byId } from '../dom.js';

/**
 * Empty unless the build set it.
 * @param {'version' | 'address'} name
 */
export const builtWith = (name) =>
  document.querySelector(`meta[name=pentablast-${name}]`)?.getAttribute('content') || '';

/** @param {string} id Of an element that holds gzip in base64. */
export function unpack(id) {
  const packed = new Blob([bytesOf(atob(byId(id).textContent || ''))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')));
}
