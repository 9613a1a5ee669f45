// Runs before the rest of the page has arrived, to say that it is on its way.
import { chooseLanguage } from '../language.js';
import { SETTINGS, Texts } from '../store/storage.js';

const settings = new Texts('localStorage').get(SETTINGS);
const language = chooseLanguage(Object.keys(PENTABLAST_EARLY_WORDS), settings);
const notice = /** @type {HTMLElement} */ (document.getElementById('loading'));
document.documentElement.lang = language;
notice.textContent = PENTABLAST_EARLY_WORDS[language].loading;
notice.dataset.unsupported = PENTABLAST_EARLY_WORDS[language].unsupported;
