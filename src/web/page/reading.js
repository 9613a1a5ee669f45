// The pages on how to play and on the shortcuts.
import { keyLabel, make } from './dom.js';
import { paint } from './painter.js';

/** @param {import('./game.js').Game} game @param {HTMLElement} page */
export function showHelp(game, page) {
  const column = make('div', 'reading');
  page.replaceChildren(column);
  /** @type {HelpTopic[]} */
  const topics = game.json('help');
  const pictures = topics.map(({ heading, text, hasPicture }) => {
    const picture = make('canvas', '');
    if (text) column.append(make('h2', '', heading), make('p', '', text));
    if (text && hasPicture) column.append(picture);
    return picture;
  });
  const { dark, highContrast } = game.screen;
  pictures.forEach((picture, topic) =>
    paint(picture, (width, height) =>
      game.core.call('draw_help_picture', game.kind, topic, dark, highContrast, width, height),
    ),
  );
}

/** @param {import('./game.js').Game} game @param {HTMLElement} page */
export function showShortcuts(game, page) {
  const column = make('div', 'reading');
  /** @type {ShortcutGroup[]} */
  const groups = game.json('shortcuts');
  for (const { heading, shortcuts } of groups) {
    const rows = shortcuts.map(({ label, keys }) =>
      make(
        'li',
        '',
        make('span', '', label),
        ...keys.split(' ').map((key) => make('kbd', '', keyLabel(key))),
      ),
    );
    column.append(make('h2', '', heading), make('ul', '', ...rows));
  }
  page.replaceChildren(column);
}
