// A link as a QR code, for a phone's camera.
import { el } from '../lib/dom.js';
import { labelled } from '../lib/i18n.js';
import { correction, generate } from '../vendor/lean-qr/nano.js';

/** The standard's margin, in modules. */
const QUIET_ZONE = 4;
const PIXELS_A_MODULE = 8;

/**
 * Black on white in either theme: many readers take nothing else.
 * @type {(key: string, link: string) => HTMLElement}
 */
export function qrCode(key, link) {
  const code = generate(link, { minCorrectionLevel: correction.M });
  const modules = code.size + 2 * QUIET_ZONE;
  const canvas = labelled(el('canvas', { class: 'qr-code', role: 'img' }), key);
  canvas.width = canvas.height = modules * PIXELS_A_MODULE;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(PIXELS_A_MODULE, PIXELS_A_MODULE);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, modules, modules);
  pen.fillStyle = '#000';
  for (let y = 0; y < code.size; y++)
    for (let x = 0; x < code.size; x++)
      if (code.get(x, y)) pen.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1);
  return canvas;
}
