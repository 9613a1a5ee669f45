// Lets a browser install the hosted page, keep it for use offline, and open files with it.
import { builtWith } from './built_in.js';
import { make } from '../dom.js';

/** @param {() => void} updated Called when the next load will be of a newer version. */
export function offerInstalling(updated) {
  // The single file has no version. On file://, asking for a manifest is an error.
  if (!builtWith('version') || !location.protocol.startsWith('http')) return;
  const links = { manifest: 'manifest.json', 'apple-touch-icon': 'icon-apple.png' };
  for (const [rel, href] of Object.entries(links))
    document.head.append(Object.assign(make('link', ''), { rel, href }));
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.onmessage = ({ data }) => data !== builtWith('version') && updated();
  // The page plays without it.
  workers.register('service-worker.js').catch(() => {});
}

/** @param {(game: string, file: File) => void} open */
export function takeLaunchedFiles(open) {
  window.launchQueue?.setConsumer(async ({ files: [handle] }) => {
    if (handle) open(/\.pmn$/i.test(handle.name) ? 'pentamino' : 'blast', await handle.getFile());
  });
}
