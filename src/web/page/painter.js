// The module's canvas operations, on a canvas element at the screen's full resolution.

const MOST_STAMPS = 64;
/** @type {CanvasTextAlign[]} */
const ALIGNS = ['left', 'center', 'right'];

/** @param {number} rgba */
const colourOf = (rgba) => `#${(rgba >>> 0).toString(16).padStart(8, '0')}`;

/** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function prepare(canvas, width, height) {
  const [across, down] = [width, height].map((size) =>
    Math.max(1, Math.round(size * devicePixelRatio)),
  );
  if (canvas.width !== across || canvas.height !== down)
    [canvas.width, canvas.height] = [across, down];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  context.lineCap = context.lineJoin = 'round';
  context.beginPath();
  return context;
}

/** @type {CanvasRenderingContext2D} */
let target;
/** @type {CanvasRenderingContext2D} The target, or a stamp while that is being painted. */
let pen;
/** @type {HTMLCanvasElement} */
let stamp;
/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();
const bitmap = document.createElement('canvas');

/** @param {HTMLCanvasElement} canvas @param {(width: number, height: number) => void} draw */
export function paint(canvas, draw) {
  const { width, height } = canvas.getBoundingClientRect();
  if (!width || !height) return;
  pen = target = prepare(canvas, width, height);
  draw(width, height);
}

/**
 * @param {import('./core.js').Core} core
 * @returns {Record<string, (...values: number[]) => unknown>}
 */
export const painterImports = (core) => ({
  move_to: (x, y) => pen.moveTo(x, y),
  line_to: (x, y) => pen.lineTo(x, y),
  curve_to: (x1, y1, x2, y2, x, y) => pen.bezierCurveTo(x1, y1, x2, y2, x, y),
  close_path: () => pen.closePath(),
  fill(colour) {
    pen.fillStyle = colourOf(colour);
    pen.fill();
    pen.beginPath();
  },
  stroke(colour, width) {
    pen.strokeStyle = colourOf(colour);
    pen.lineWidth = width;
    if (width > 0) pen.stroke();
    pen.beginPath();
  },
  text(text, x, y, size, colour, align, bold) {
    pen.font = `${bold ? 'bold ' : ''}${size}px system-ui, sans-serif`;
    pen.textAlign = ALIGNS[align];
    pen.fillStyle = colourOf(colour);
    // Capitals and digits are about 0.7 of the size high, and it is they that should look centred.
    pen.fillText(core.text(text), x, y + 0.35 * size);
  },
  pixels(rgba, columns, rows, ...area) {
    const bytes = new Uint8ClampedArray(core.bytes(rgba, 4 * columns * rows).buffer);
    [bitmap.width, bitmap.height] = [columns, rows];
    bitmap.getContext('2d')?.putImageData(new ImageData(bytes, columns), 0, 0);
    const [x, y, width, height] = area.map((value) => Math.round(value * devicePixelRatio));
    // At a fractional density the browser may stretch the canvas itself by part of a pixel.
    pen.canvas.style.imageRendering = 'pixelated';
    pen.save();
    pen.resetTransform();
    pen.imageSmoothingEnabled = false;
    pen.drawImage(bitmap, x, y, width, height);
    pen.restore();
  },
  stamp_find(painter, variant, size) {
    const key = `${painter} ${variant} ${size} ${devicePixelRatio}`;
    const known = stamps.get(key);
    stamp = known || document.createElement('canvas');
    if (known) return false;
    if (stamps.size === MOST_STAMPS) stamps.clear();
    stamps.set(key, stamp);
    pen = prepare(stamp, size, size);
    return true;
  },
  stamp_show(x, y) {
    const scale = devicePixelRatio;
    pen = target;
    pen.drawImage(
      stamp,
      Math.round(x * scale) / scale,
      Math.round(y * scale) / scale,
      stamp.width / scale,
      stamp.height / scale,
    );
  },
});
