// Runs background jobs, one after another, in its own copy of the module.
import { Core, now } from './core.js';

/** @type {Promise<Core> | null} */
let started = null;

/** @param {Core} core */
const imports = (core) => ({
  now,
  translate: () => 0,
  job_reply: (/** @type {number} */ bytes, /** @type {number} */ size) =>
    self.postMessage(core.bytes(bytes, size)),
});

// After its replies, a job posts null, or false if it has failed.
self.onmessage = async ({ data: { module, work, request } }) => {
  try {
    started = started || Core.start(module, imports);
    (await started).call('run_job', work, request, request.length);
    self.postMessage(null);
  } catch (error) {
    self.postMessage(false);
    throw error;
  }
};
