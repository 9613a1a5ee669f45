// A page of thumbnails. Only the rows in sight have elements, so its length does not matter.
import { byId, isStale, make, setText } from '../dom.js';
import { allowDragging } from './dragging.js';
import { GalleryLayout, TILE_HEIGHT } from './layout.js';
import { paint } from '../painter.js';

export class GalleryPage {
  /** @param {import('../game.js').Game} game */
  constructor(game) {
    this.game = game;
    this.grid = make('div', 'gallery');
    /** @type {Map<number, HTMLButtonElement>} */
    this.tiles = new Map();
    this.selected = 0;
    this.captions = 0;
    this.width = 0;
    this.layout = new GalleryLayout(0, 0, []);
  }

  /** @param {GameScreen} screen @param {boolean} opening */
  show({ gallery, dark }, opening) {
    const search = /** @type {HTMLInputElement} */ (byId('search'));
    const page = byId('page');
    search.hidden = !gallery.searchAction;
    if (search.value !== gallery.searchText && document.activeElement !== search)
      search.value = gallery.searchText;
    const changed = isStale(this.grid, [gallery.revision, dark]);
    if (!opening && !changed && this.captions !== gallery.captions) this.replaceCaptions();
    this.captions = gallery.captions;
    // Items that are merely added must not move the grid under the player.
    if (!opening && !changed) return this.fitCount();
    const hadFocus = page.contains(document.activeElement);
    page.replaceChildren(this.grid);
    page.onscroll = () => this.fill();
    this.layOut();
    this.select(gallery.selected, opening || hadFocus);
  }

  replaceCaptions() {
    for (const [index, tile] of this.tiles) {
      const caption = /** @type {HTMLElement} */ (tile.querySelector('b + small'));
      setText(caption, this.game.json('gallery_item', index).caption);
    }
  }

  layOut() {
    this.tiles.clear();
    this.grid.replaceChildren();
    this.width = this.grid.clientWidth;
    this.fitCount();
    for (const { first, title, totals } of this.game.screen.gallery.headings) {
      const heading = make('h2', 'section', make('span', '', title), make('small', '', totals));
      heading.style.top = `${this.layout.topOf(first)}px`;
      this.grid.append(heading);
    }
  }

  /** Keeps the focus, and the same items in sight. */
  followSize() {
    const page = byId('page');
    const hadFocus = this.grid.contains(document.activeElement);
    const first = this.layout.itemAt(page.scrollTop + TILE_HEIGHT / 2, 0);
    const above = page.scrollTop - this.layout.topOf(first);
    this.layOut();
    page.scrollTop = this.layout.topOf(first) + above;
    this.fill();
    if (hadFocus) this.tileAt(this.selected).focus({ preventScroll: true });
  }

  fitCount() {
    const { count, headings } = this.game.screen.gallery;
    this.layout = new GalleryLayout(this.width, count, headings);
    this.grid.style.height = `${this.layout.height}px`;
    this.fill();
  }

  fill() {
    const { page: shown, gallery } = this.game.screen;
    if (shown !== 'gallery' || !this.game.handle) return;
    const page = byId('page');
    const first = this.layout.itemAt(page.scrollTop - TILE_HEIGHT, 0);
    const below = page.scrollTop + page.clientHeight + TILE_HEIGHT;
    const end = Math.min(gallery.count, this.layout.itemAt(below, this.layout.columns - 1) + 1);
    for (const [index, tile] of this.tiles) {
      if ((index < first || index >= end) && index !== this.selected) {
        tile.remove();
        this.tiles.delete(index);
      }
    }
    for (let index = first; index < end; index++) this.tileAt(index);
  }

  /** @param {number} index */
  tileAt(index) {
    const known = this.tiles.get(index);
    if (known) return known;
    const game = this.game;
    /** @type {GalleryItem} */
    const item = game.json('gallery_item', index);
    const picture = make('canvas', '');
    const tile = make(
      'button',
      'tile',
      picture,
      make('small', '', game.screen.gallery.headings.length ? '' : item.section),
      make('b', '', item.title),
      setText(make('small', ''), item.caption),
    );
    tile.setAttribute('aria-disabled', String(item.locked));
    tile.tabIndex = index === this.selected ? 0 : -1;
    tile.style.width = `${100 / this.layout.columns}%`;
    tile.style.height = `${TILE_HEIGHT}px`;
    tile.style.left = `${(100 * this.layout.columnOf(index)) / this.layout.columns}%`;
    tile.style.top = `${this.layout.topOf(index)}px`;
    tile.onfocus = () => (this.selected = index);
    tile.onclick = () => game.send('choose', index);
    if (item.menuLabel) this.addMenu(tile, index, item.menuLabel);
    if (game.screen.gallery.canMove) allowDragging(this, tile, index);
    this.grid.append(tile);
    this.tiles.set(index, tile);
    paint(picture, (width, height) =>
      game.core.call('draw_gallery_item', game.handle, index, width, height),
    );
    return tile;
  }

  /**
   * The mark is part of the tile's button, since buttons do not nest. Keys reach it by F2 or Menu.
   * @param {HTMLButtonElement} tile @param {number} index @param {string} label
   */
  addMenu(tile, index, label) {
    const mark = make('span', 'more', '⋯');
    mark.title = `${label} (F2)`;
    mark.setAttribute('aria-hidden', 'true');
    tile.setAttribute('aria-keyshortcuts', 'F2');
    /** @param {Event} event */
    const open = (event) => {
      event.preventDefault();
      event.stopPropagation();
      this.game.send('open_item_menu', index);
    };
    mark.onclick = tile.oncontextmenu = open;
    tile.onkeydown = (event) => {
      if (event.key === 'F2') open(event);
    };
    tile.append(mark);
  }

  /** @param {number} index @param {boolean} takeFocus */
  select(index, takeFocus) {
    const count = this.game.screen.gallery.count;
    if (!count) return;
    this.tiles.forEach((tile) => (tile.tabIndex = -1));
    this.selected = Math.max(0, Math.min(index, count - 1));
    const tile = this.tileAt(this.selected);
    tile.tabIndex = 0;
    tile.scrollIntoView({ block: 'nearest' });
    if (takeFocus) tile.focus();
    this.fill();
  }

  /** @param {string} key @returns {boolean} Whether it is a key that moves. */
  moveByKey(key) {
    const screenful = Math.floor(byId('page').clientHeight / TILE_HEIGHT);
    const byRows = (/** @type {number} */ rows) =>
      this.layout.itemBelow(this.selected, rows) - this.selected;
    /** @type {Record<string, number>} */
    const steps = {
      Left: -1,
      Right: 1,
      Up: byRows(-1),
      Down: byRows(1),
      PageUp: byRows(-screenful),
      PageDown: byRows(screenful),
      Home: -Infinity,
      End: Infinity,
    };
    if (key in steps) this.select(this.selected + steps[key], true);
    return key in steps;
  }
}
