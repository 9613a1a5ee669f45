// A playable page is a copy of this one that carries a pack or a figure.
import { byId } from '../dom.js';

/** As it was before any game drew on it. */
const ORIGINAL = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** The single file, with nothing in it but the place that ui/files/playable_page.c fills. */
export function blankPage() {
  const marker = document.createComment('pentablast:embedded');
  ORIGINAL.querySelector('#embedded')?.replaceChildren(marker);
  ORIGINAL.querySelector('meta[name=pentablast-version]')?.setAttribute('content', '');
  // The markup is only read.
  // eslint-disable-next-line no-restricted-properties
  return new TextEncoder().encode(`<!DOCTYPE html>\n${ORIGINAL.outerHTML}\n`);
}

/** What this copy carries, if anything. */
export function embeddedFile() {
  const parts = /^([^\n]+)\n([^\n]+)\n(.*)$/s.exec(byId('embedded').textContent || '');
  return parts && { game: parts[1], file: new File([parts[3]], parts[2].replace(/\//g, '-')) };
}

/** A reload, Back and Forward carry on with the game instead. */
export function isFreshVisit() {
  const [visit] = performance.getEntriesByType('navigation');
  return /** @type {PerformanceNavigationTiming | undefined} */ (visit)?.type === 'navigate';
}
