// Dragging a tile to another's place. A finger must hold still first, since a swipe scrolls.
import { byId } from '../dom.js';

const HOLD_MS = 350;
const SLOP = 8;
/** Near the top or the bottom the page scrolls, by up to this many pixels a frame. */
const [EDGE, SCROLL_STEP] = [56, 14];

/** @typedef {import('./gallery.js').GalleryPage} GalleryPage */

class Drag {
  /** @param {GalleryPage} page @param {number} index @param {PointerEvent} press */
  constructor(page, index, press) {
    this.page = page;
    this.index = this.target = index;
    this.tile = page.tileAt(index);
    this.start = this.at = { x: press.clientX, y: press.clientY };
    this.startScroll = byId('page').scrollTop;
    this.byFinger = press.pointerType !== 'mouse';
    this.lifted = this.moved = false;
    this.timer = this.byFinger ? setTimeout(() => this.lift(), HOLD_MS) : 0;
    this.listening = new AbortController();
    const options = { signal: this.listening.signal, capture: true, passive: false };
    addEventListener('pointermove', (event) => this.move(event), options);
    addEventListener('pointerup', () => this.drop(), options);
    addEventListener('pointercancel', () => this.end(), options);
    // A held finger would otherwise bring up the menu in the middle of the drag.
    if (this.byFinger) addEventListener('contextmenu', swallow, options);
  }

  lift() {
    this.lifted = true;
    // The chosen tile keeps its element when it scrolls out of sight.
    this.page.selected = this.index;
    this.tile.classList.add('lifted');
    this.follow();
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.at = { x: event.clientX, y: event.clientY };
    if (Math.hypot(this.at.x - this.start.x, this.at.y - this.start.y) > SLOP) this.moved = true;
    if (this.lifted) this.aim();
    else if (this.moved && this.byFinger) this.end();
    else if (this.moved) this.lift();
  }

  /** Runs on every frame of the drag. */
  follow() {
    if (this.listening.signal.aborted) return;
    const { top, bottom } = byId('page').getBoundingClientRect();
    const depth = Math.min(0, this.at.y - top - EDGE) + Math.max(0, this.at.y - bottom + EDGE);
    const room = this.page.layout.height - byId('page').clientHeight - byId('page').scrollTop;
    const step = SCROLL_STEP * Math.max(-1, Math.min(depth / EDGE, 1));
    if (this.moved) byId('page').scrollTop += Math.min(step, Math.max(0, room));
    this.aim();
    requestAnimationFrame(() => this.follow());
  }

  aim() {
    const { layout, grid, tiles } = this.page;
    const down = this.at.y - this.start.y + byId('page').scrollTop - this.startScroll;
    this.tile.style.translate = `${this.at.x - this.start.x}px ${down}px`;
    const box = grid.getBoundingClientRect();
    const column = Math.floor(((this.at.x - box.left) / box.width) * layout.columns);
    tiles.get(this.target)?.classList.remove('drop-target');
    this.target = layout.itemAt(
      Math.max(0, this.at.y - box.top),
      Math.max(0, Math.min(column, layout.columns - 1)),
    );
    if (this.target !== this.index) tiles.get(this.target)?.classList.add('drop-target');
  }

  drop() {
    this.end();
    if (!this.lifted) return;
    // The click that follows a mouse's release would choose the tile.
    addEventListener('click', swallow, true);
    setTimeout(() => removeEventListener('click', swallow, true));
    if (!this.moved) this.page.game.send('open_item_menu', this.index);
    else if (this.target !== this.index) this.page.game.send('move_item', this.index, this.target);
  }

  end() {
    clearTimeout(this.timer);
    this.listening.abort();
    this.tile.classList.remove('lifted');
    this.tile.style.translate = '';
    this.page.tiles.get(this.target)?.classList.remove('drop-target');
  }
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {GalleryPage} page @param {HTMLElement} tile @param {number} index */
export function allowDragging(page, tile, index) {
  /** @type {Drag | undefined} */
  let drag;
  tile.onpointerdown = (press) => {
    if (press.isPrimary && press.button === 0) drag = new Drag(page, index, press);
  };
  // A browser heeds only listeners that were there before the touch began.
  for (const type of ['touchmove', 'touchend']) {
    const keepForDrag = (/** @type {Event} */ event) => drag?.lifted && event.preventDefault();
    tile.addEventListener(type, keepForDrag, { passive: false });
  }
}
