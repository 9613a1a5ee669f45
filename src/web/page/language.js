// Chooses a language as the player or the browser asks, and translates for the module.

/** The settings hold numbers, so a code is stored as one in this base. 0 is no choice. */
export const CODE_BASE = 36;

/** @param {string | null} settings The state file's text. */
export function languageIn(settings) {
  const number = Number(/\nlanguage (\d+)\n/.exec(settings || '')?.[1]);
  return number ? number.toString(CODE_BASE) : '';
}

/**
 * The first of the wanted languages that the page has.
 * @param {string[]} codes @param {string | null} settings
 */
export function chooseLanguage(codes, settings) {
  const browsers = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  return [languageIn(settings), ...browsers].find((code) => codes.includes(code)) || 'en';
}

/** @param {import('./core.js').Core} core @param {Catalogues} texts */
export function languageImports(core, texts) {
  const places = new Map(texts.en.map((text, place) => [text, place]));
  /** @type {Map<string, number>} The module may hold on to a translation, so none is freed. */
  const kept = new Map();

  /** @param {string} text */
  function keep(text) {
    if (!kept.has(text)) {
      const bytes = new TextEncoder().encode(text);
      const pointer = core.call('allocate', bytes.length + 1);
      core.memory.set(bytes, pointer);
      kept.set(text, pointer);
    }
    return kept.get(text);
  }

  return {
    /** @param {number} english @param {number} count */
    translate(english, count) {
      const language = document.documentElement.lang;
      const plural = PENTABLAST_PLURALS[language];
      const forms = plural && texts[language][places.get(core.text(english)) ?? -1];
      return forms ? keep(forms[forms.length > 1 ? plural(Math.abs(count)) : 0]) : 0;
    },
  };
}
