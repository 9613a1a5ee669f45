// Where a gallery's tiles lie. Each heading starts a new row, with room for itself above.
const REM = parseFloat(getComputedStyle(document.documentElement).fontSize);
const [TILE_WIDTH, HEADING_HEIGHT] = [10 * REM, 3 * REM];
export const TILE_HEIGHT = 124 + 4 * REM;

export class GalleryLayout {
  /** @param {number} width @param {number} count @param {{first: number}[]} headings */
  constructor(width, count, headings) {
    this.columns = Math.max(2, Math.floor(width / TILE_WIDTH));
    this.height = 0;
    let row = 0;
    const firsts = [0, ...headings.map(({ first }) => first)];
    /** The first has no heading, and may be empty. */
    this.sections = firsts.map((first, at) => {
      const end = firsts[at + 1] ?? count;
      const section = { first, end, row, top: this.height + (at ? HEADING_HEIGHT : 0) };
      const rows = Math.ceil((end - first) / this.columns);
      row += rows;
      this.height = section.top + rows * TILE_HEIGHT;
      return section;
    });
  }

  /** @param {'first' | 'row' | 'top'} measure @param {number} value */
  sectionAt(measure, value) {
    return this.sections.reduce((found, section) => (section[measure] <= value ? section : found));
  }

  /** @param {number} index */
  columnOf(index) {
    return (index - this.sectionAt('first', index).first) % this.columns;
  }

  /** @param {number} index */
  topOf(index) {
    const { first, top } = this.sectionAt('first', index);
    return top + Math.floor((index - first) / this.columns) * TILE_HEIGHT;
  }

  /** @param {{first: number, end: number}} section @param {number} row @param {number} column */
  nearestIn({ first, end }, row, column) {
    return Math.max(first, Math.min(first + row * this.columns + column, end - 1));
  }

  /** @param {number} y @param {number} column */
  itemAt(y, column) {
    const section = this.sectionAt('top', y);
    const row = Math.floor((y - section.top) / TILE_HEIGHT);
    const lastRow = Math.floor((section.end - section.first - 1) / this.columns);
    return this.nearestIn(section, Math.min(row, lastRow), column);
  }

  /** @param {number} index @param {number} rows Negative for an item above. */
  itemBelow(index, rows) {
    const from = this.sectionAt('first', index);
    const row = from.row + Math.floor((index - from.first) / this.columns) + rows;
    const section = this.sectionAt('row', row);
    return this.nearestIn(section, row - section.row, this.columnOf(index));
  }
}
