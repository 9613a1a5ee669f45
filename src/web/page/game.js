// One running game: passes events to the module and shows the screen that comes back.
import { showCard, showFloating } from './cards.js';
import {
  buttonFor,
  byId,
  fitWords,
  isStale,
  make,
  setText,
  showButtons,
  showStates,
} from './dom.js';
import { GalleryPage } from './gallery/gallery.js';
import { fillMenu } from './menu.js';
import { paint } from './painter.js';
import { showHelp, showShortcuts } from './reading.js';

/** Whether a finger is the device's main pointer. */
export const TOUCH_SCREEN = matchMedia('(pointer: coarse)');

export class Game {
  /** @param {import('./core.js').Core} core @param {number} kind An index into Words.apps. */
  constructor(core, kind) {
    this.core = core;
    this.kind = kind;
    this.handle = core.call('open', kind);
    core.call('set_touch', this.handle, TOUCH_SCREEN.matches);
    /** @type {GameScreen} */
    this.screen = this.json('screen');
    this.gallery = new GalleryPage(this);
    this.needsDrawing = true;
    this.frame = 0;
    this.timer = 0;
    this.updating = false;
    this.covered = false;
  }

  close() {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.core.call('close', this.handle);
    this.handle = 0;
  }

  /** @param {string} name @param {import('./core.js').Argument[]} values */
  json(name, ...values) {
    return this.core.json(name, this.handle, ...values);
  }

  /**
   * Events that showing the screen causes, such as those of focus, are not the player's.
   * @param {string} name @param {import('./core.js').Argument[]} values
   */
  send(name, ...values) {
    if (!this.handle || this.updating) return 0;
    this.core.call('advance', this.handle);
    const result = this.core.call(name, this.handle, ...values);
    this.updating = true;
    try {
      this.show(this.json('screen'));
    } finally {
      this.updating = false;
    }
    return result;
  }

  /** @param {boolean} covered Whether something of the page's own hides the scene. */
  setCovered(covered) {
    if (covered === this.covered) return;
    this.covered = covered;
    this.send('set_covered', covered);
  }

  /** @param {string} action @param {string | null} argument */
  act(action, argument = null) {
    this.send('act', action, argument);
  }

  /**
   * Opens a file or a link, over any alert. Returns whether the game took it.
   * @param {string} action @param {string} argument
   */
  offer(action, argument) {
    this.act('dismiss');
    return Boolean(this.send('offer', action, argument));
  }

  /** @param {GameScreen} screen */
  show(screen) {
    this.screen = screen;
    document.documentElement.dataset.theme = screen.dark ? 'dark' : 'light';
    document.documentElement.dataset.input = screen.touch ? 'touch' : 'keys';
    document.title = [screen.title, screen.subtitle].filter(Boolean).join(' – ');
    showHeader(screen);
    this.showPage(screen);
    this.paintPalette();
    showPanel(screen);
    ['heading', 'note-slot', 'line-slot'].map(byId).forEach(fitWords);
    showFloating(screen);
    showCard(this);
    if (isStale(byId('speech'), screen.speech)) byId('speech').textContent = screen.speech;
    this.needsDrawing = this.needsDrawing || screen.redraw;
    if ((this.needsDrawing || screen.animating) && !this.frame) {
      this.frame = requestAnimationFrame(() => this.drawFrame());
    }
    clearTimeout(this.timer);
    if (screen.wakeIn !== null)
      this.timer = setTimeout(() => this.send('advance'), Math.ceil(screen.wakeIn * 1000));
  }

  /** @param {GameScreen} screen */
  showPage(screen) {
    const page = byId('page');
    const turned = isStale(byId('game'), [this.kind, screen.page]);
    byId('game').dataset.page = screen.page;
    if (screen.page === 'gallery') {
      this.gallery.show(screen, turned);
    } else if (screen.page === 'scene') {
      if (turned) page.replaceChildren();
      if (turned) byId('scene').focus();
    } else if (isStale(page, [screen.page, screen.dark, screen.highContrast]) || turned) {
      (screen.page === 'help' ? showHelp : showShortcuts)(this, page);
      page.scrollTop = 0;
      page.focus();
    }
  }

  paintPalette() {
    for (const canvas of byId('palette').querySelectorAll('canvas')) {
      const name = canvas.parentElement?.dataset.action || '';
      if (isStale(canvas, [devicePixelRatio, canvas.clientWidth]))
        paint(canvas, (...size) =>
          this.core.call('draw_action_picture', this.handle, name, ...size),
        );
    }
  }

  drawFrame() {
    this.frame = 0;
    if (this.screen.animating) this.send('advance');
    this.draw();
  }

  draw() {
    if (!this.handle) return;
    this.needsDrawing = false;
    paint(/** @type {HTMLCanvasElement} */ (byId('scene')), () =>
      this.core.call('draw', this.handle),
    );
  }
}

/** @param {GameScreen} screen */
function showHeader(screen) {
  setText(byId('title'), screen.title);
  setText(byId('subtitle'), screen.subtitle);
  showButtons(byId('header-start'), screen.headerStart);
  showButtons(byId('header-end'), screen.headerEnd);
  fillMenu(screen);
  showButtons(byId('palette'), screen.palette);
}

/** @param {GameScreen} screen */
function showPanel(screen) {
  byId('panel').hidden = !screen.stats.length;
  showStats(screen.stats);
  showButtons(byId('tools'), screen.tools);
  showButtons(byId('zoom'), screen.zoom);
  const name = /** @type {HTMLButtonElement} */ (setText(byId('name'), screen.name));
  name.dataset.action = screen.nameAction;
  name.disabled = !screen.nameAction;
  name.hidden = !screen.name;
  setText(byId('status'), screen.status);
  setText(byId('note'), screen.note);
  byId('note-slot').classList.toggle('slot', screen.noteVaries || screen.hasDetails);
  setText(byId('details'), screen.details);
  byId('details-slot').hidden = !screen.hasDetails;
  byId('game').dataset.hasDetails = String(screen.hasDetails);
}

/**
 * A new value leaves the buttons beside it in place, to be pressed again.
 * @param {Stat[]} stats
 */
function showStats(stats) {
  const list = byId('stats');
  const layout = stats.map(({ label, steps }) => [label, steps.length]);
  if (isStale(list, layout)) {
    list.replaceChildren(
      ...stats.map(({ label, steps }) => {
        const [less, more] = steps.flat().map(buttonFor);
        const parts = [less, make('span', 'value'), more].filter(Boolean);
        const value = make('dd', less ? 'stepper' : '', ...parts);
        return make('div', '', make('dt', '', label), value);
      }),
    );
  }
  /** @type {NodeListOf<HTMLElement>} */
  const values = list.querySelectorAll('.value');
  stats.forEach(({ value }, index) => setText(values[index], value));
  const steps = stats.flatMap((stat) => stat.steps.flat());
  showStates(list, steps);
}
