// Background jobs in workers. A worker that is busy hears nothing, so cancelling ends it.

/** @param {import('./core.js').Core} core @param {WebAssembly.Module} module */
export function jobImports(core, module) {
  const source = URL.createObjectURL(new Blob([PENTABLAST_WORKER], { type: 'text/javascript' }));
  /** @type {Worker[]} */
  const idle = [];
  /** @type {Record<number, { worker: Worker | null, replies: Uint8Array[], failed: boolean }>} */
  const jobs = {};
  let lastNumber = 0;

  /** @param {number} number */
  function cancel(number) {
    const job = jobs[number];
    if (job.worker) job.worker.terminate();
    job.worker = null;
  }

  /** @param {number} work @param {number} request @param {number} size */
  function start(work, request, size) {
    const worker = idle.pop() || new Worker(source);
    const number = ++lastNumber;
    const job = (jobs[number] = {
      worker: /** @type {Worker | null} */ (worker),
      replies: /** @type {Uint8Array[]} */ ([]),
      failed: /** @type {boolean} */ (false),
    });
    const fail = () => {
      job.failed = true;
      cancel(number);
    };
    worker.onmessage = ({ data }) => {
      if (!job.worker) return;
      if (data) {
        job.replies.push(data);
      } else if (data === false) {
        fail();
      } else {
        job.worker = null;
        idle.push(worker);
      }
    };
    worker.onerror = worker.onmessageerror = () => job.worker && fail();
    worker.postMessage({ module, work, request: core.bytes(request, size) });
    return number;
  }

  return {
    /** @param {number} work @param {number} request @param {number} size */
    job_start(work, request, size) {
      try {
        return start(work, request, size);
      } catch (refused) {
        return 0;
      }
    },
    /** @param {number} number @param {number} buffer */
    job_receive(number, buffer) {
      const reply = jobs[number].replies.shift();
      if (reply) core.fill(buffer, reply);
      return Boolean(reply);
    },
    job_has_ended: (/** @type {number} */ number) => !jobs[number].worker,
    job_has_failed: (/** @type {number} */ number) => jobs[number].failed,
    job_cancel: cancel,
    /** @param {number} number */
    job_close(number) {
      cancel(number);
      delete jobs[number];
    },
  };
}
