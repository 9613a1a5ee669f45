// Chooses a language as the browser's settings ask, and translates for the module.

/**
 * The first of the wanted languages that the page has.
 * @param {string[]} codes
 */
export function chooseLanguage(codes) {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  return wanted.find((code) => codes.includes(code)) || 'en';
}

/** @param {import('./core.js').Core} core @param {Catalogues} texts @param {string} language */
export function languageImports(core, texts, language) {
  const plural = PENTABLAST_PLURALS[language];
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
      const forms = plural && texts[language][places.get(core.text(english)) ?? -1];
      return forms ? keep(forms[forms.length > 1 ? plural(Math.abs(count)) : 0]) : 0;
    },
  };
}
