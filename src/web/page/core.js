// The WebAssembly module, with the copying of text and bytes in and out of its memory.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @typedef {number | boolean | string | Uint8Array | null} Argument */

export class Core {
  /**
   * @param {WebAssembly.Module} module
   * @param {(core: Core) => Record<string, Function>} makeImports Whatever it leaves out fails if
   *   it is called, as does the C library's own way to the outside.
   */
  static async start(module, makeImports) {
    const core = new Core();
    const given = makeImports(core);
    /** @type {WebAssembly.Imports} */
    const imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      const missing = () => {
        throw new Error(`${group}.${name} cannot be used here`);
      };
      imports[group] = {
        ...imports[group],
        [name]: (group === 'browser' && given[name]) || missing,
      };
    }
    core.exports = (await WebAssembly.instantiate(module, imports)).exports;
    core.call('_initialize');
    return core;
  }

  constructor() {
    /** @type {Record<string, any>} */
    this.exports = {};
    this.onBroken = () => {};
  }

  /** A fresh view each time, since memory moves when it grows. */
  get memory() {
    return new Uint8Array(this.exports.memory.buffer);
  }

  /** @param {number} pointer @param {number} length */
  bytes(pointer, length) {
    return this.memory.slice(pointer >>> 0, (pointer >>> 0) + length);
  }

  /** @param {number} pointer */
  text(pointer) {
    const memory = this.memory;
    return decoder.decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
  }

  /**
   * Text and bytes are passed as pointers that hold until the call returns.
   * @param {string} name @param {Argument[]} values @returns {number}
   */
  call(name, ...values) {
    /** @type {number[]} */
    const borrowed = [];
    const passed = values.map((value) => {
      const bytes = typeof value === 'string' ? encoder.encode(value) : value;
      if (!(bytes instanceof Uint8Array)) return Number(bytes);
      const pointer = this.exports.allocate(bytes.length + 1);
      this.memory.set(bytes, pointer);
      borrowed.push(pointer);
      return pointer;
    });
    try {
      const result = this.exports[name](...passed);
      borrowed.forEach((pointer) => this.exports.free(pointer));
      return result;
    } catch (error) {
      this.onBroken();
      throw error;
    }
  }

  /** @param {string} name @param {Argument[]} values */
  json(name, ...values) {
    const pointer = this.call(name, ...values);
    const text = this.text(pointer);
    this.exports.free(pointer);
    return JSON.parse(text);
  }

  /** @param {number} buffer A pointer to a C Buffer. @param {Uint8Array} bytes */
  fill(buffer, bytes) {
    this.call('buffer_add', buffer, bytes, bytes.length);
  }
}

export const now = () => performance.now() / 1000;

/** @param {string} text One character a byte. */
export function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
