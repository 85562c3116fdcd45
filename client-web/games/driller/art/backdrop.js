// The ground that the shaft runs through, in bands of a few rows. Each stage has its own rock and its own
// finds, and shades into the next one's on the way down.
import { dice, mix, TURN } from '../../../art/motion.js';
import { GOLD, GRASS, INK, LEAF, RED, SOIL, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, oval, placed, polygon } from '../../../art/shapes.js';
import { polyline, stroke, union, within } from '../../../art/shapes.js';
import { COLUMNS, STAGE_ROWS } from '../model.js';
import { FINDS } from './finds.js';
import { letter } from './sparks.js';

/** @import { Pen } from '../../../art/shapes.js' */

/**
 * @typedef {object} Band
 * @property {number} stage
 * @property {number} index band 0 begins at row 1, and band -1 is what lies above the ground
 * @property {number} margin the cells of rock on either side of the shaft
 */

export const BAND_ROWS = 5;
export const GOAL_ROWS = 3;

/** @type {{ rock: number[], finds: (keyof typeof FINDS)[] }[]} */
const GROUNDS = [
  { rock: [190, 128, 80], finds: ['worm', 'bone', 'pot'] },
  { rock: [200, 104, 84], finds: ['pot', 'bone', 'chest'] },
  { rock: [214, 178, 116], finds: ['shell', 'fish', 'bone'] },
  { rock: [96, 152, 104], finds: ['toadstool', 'worm', 'toadstool'] },
  { rock: [62, 138, 168], finds: ['fish', 'shell', 'chest'] },
  { rock: [136, 98, 196], finds: ['amethyst', 'amethyst', 'star'] },
  { rock: [140, 186, 224], finds: ['ice', 'fish', 'ice'] },
  { rock: [116, 116, 134], finds: ['cog', 'chest', 'pot'] },
  { rock: [178, 62, 62], finds: ['ember', 'bone', 'ember'] },
  { rock: [232, 146, 48], finds: ['gold', 'star', 'chest'] },
];
const NIGHT = [30, 24, 50];

/** @param {number} stage */
const groundOf = (stage) => GROUNDS[Math.min(stage, GROUNDS.length) - 1];

/**
 * The rock's colour in a band: darker for a `shade` above 0, and lighter below.
 * @type {(stage: number, index: number, shade: number) => string}
 */
function rockColour(stage, index, shade) {
  const share = (Math.max(0, index) * BAND_ROWS) / STAGE_ROWS;
  const channels = groundOf(stage).rock.map((value, i) => {
    const blend = mix(mix(value, groundOf(stage + 1).rock[i], share * 0.6), NIGHT[i], share * 0.2);
    return Math.round(mix(blend, shade < 0 ? 255 : NIGHT[i], Math.abs(shade)));
  });
  return `rgb(${channels.join(' ')})`;
}

/** All below a wavy line. @type {(y: number, margin: number, phase: number) => Path2D} */
function stratum(y, margin, phase) {
  const points = [];
  for (let x = -Math.ceil(margin); x < COLUMNS + margin + 0.25; x += 0.25)
    points.push(x, y + Math.sin(x * 1.1 + phase) * 0.16 + Math.sin(x * 2.7 + phase * 3) * 0.06);
  return polygon(...points, COLUMNS + margin + 1, BAND_ROWS + 1, -margin - 1, BAND_ROWS + 1);
}

/** @type {(pen: Pen, band: Band, shade: number) => void} */
function drawRock(pen, { stage, index, margin }, shade) {
  /** @param {number} extra */
  const tone = (extra) => rockColour(stage, index, shade + extra * (1 - shade));
  fill(pen, box(-margin, 0, COLUMNS + margin * 2, BAND_ROWS), rockColour(stage, index - 1, shade));
  [0.16, 0.07, 0.2, 0].forEach((extra, i) =>
    fill(pen, stratum(0.4 + i * 1.2, margin, index * 5 + i * 2), tone(extra)),
  );
  for (let x = -Math.ceil(margin); x < COLUMNS + margin; x++) {
    const roll = dice(stage, index, x);
    for (let i = 0; i < 4; i++) {
      const [px, py, size] = [x + roll(), mix(0.2, BAND_ROWS - 0.25, roll()), mix(0.04, 0.15, roll() ** 2)];
      fill(pen, oval(px, py + 0.03, size * 1.3, size), tone(0.36));
      fill(pen, oval(px, py, size * 1.25, size * 0.9), tone(-0.14));
    }
  }
}

/** @type {(pen: Pen, band: Band) => void} */
function drawFinds(pen, { stage, index, margin }) {
  const { finds } = groundOf(stage);
  for (let x = 1.2; x < margin; x += 1.9) {
    for (const side of [-1, 1]) {
      const roll = dice(stage, index, x, side);
      const spot = { x: side < 0 ? -x : COLUMNS + x, y: mix(1, 3.4, roll()), angle: roll() * 1.4 - 0.7 };
      if (roll() < 0.8) placed(pen, spot, () => FINDS[finds[Math.floor(roll() * finds.length)]](pen));
    }
  }
  // A phone has no rock beside the shaft, so its back wall has finds too.
  const roll = dice(stage, index);
  for (const [i, find] of finds.entries()) {
    const spot = { x: mix(0.6, COLUMNS - 0.6, roll()), y: 0.9 + i * 1.6, angle: roll() - 0.5, alpha: 0.1 };
    placed(pen, spot, () => FINDS[find](pen));
  }
}

/** Pit props line the shaft, with the depth on a sign every ten rows. @type {(pen: Pen, band: Band) => void} */
function drawTimber(pen, { stage, index, margin }) {
  for (const x of [-0.22, COLUMNS + 0.03]) {
    inked(pen, box(x, -1, 0.19, BAND_ROWS + 2), SOIL.light, 0.03);
    fill(pen, box(x + 0.12, -1, 0.07, BAND_ROWS + 2), SOIL.main);
    for (const y of [2, 4.5])
      inked(pen, box(x - 0.01, y - 0.1, 0.21, 0.2, 0.04), rockColour(stage, index, 0.45));
  }
  if (index % 2 === 0 || margin < 1.3) return;
  const depth = (stage - 1) * STAGE_ROWS + (index + 1) * BAND_ROWS;
  placed(pen, { x: -0.76, y: 4.5 }, () => {
    inked(pen, polygon(-0.46, -0.24, 0.3, -0.24, 0.5, 0, 0.3, 0.24, -0.46, 0.24), SOIL.pale, 0.03);
    letter(pen, String(depth), WHITE, 0.3);
  });
}

/** @type {(pen: Pen, band: Band) => void} */
function drawMeadow(pen, { margin }) {
  const sky = pen.createLinearGradient(0, 0, 0, BAND_ROWS);
  sky.addColorStop(0, '#6cc4f5');
  sky.addColorStop(1, '#e2f8ff');
  pen.fillStyle = sky;
  pen.fillRect(-margin, 0, COLUMNS + margin * 2, BAND_ROWS);
  fill(pen, disc(6, 1.3, 0.85), 'rgb(255 243 189 / 0.5)');
  inked(pen, disc(6, 1.3, 0.55), GOLD.light);
  const places = Array.from({ length: 12 }, (_, i) => ({ x: i * 3.3 - 15.4, luck: dice(i, 2)() }));
  for (const { x, luck } of places) {
    const y = mix(0.9, 2.4, luck);
    const cloud = [
      box(x - 0.7, y, 1.5, 0.4, 0.2),
      disc(x - 0.15, y + 0.02, 0.33),
      disc(x + 0.3, y + 0.08, 0.25),
    ];
    fill(pen, union(cloud), WHITE);
    fill(pen, oval(x + 1, 5.2, 2.5, mix(1.3, 2, luck)), GRASS.pale);
  }
  for (const { x, luck } of places) fill(pen, oval(x - 0.6, 5.3, 2.2, mix(1.3, 0.8, luck)), GRASS.light);
  for (const { x } of places.filter((place) => place.x < -0.8 || place.x > COLUMNS + 0.6)) {
    inked(pen, box(x - 0.09, 4, 0.18, 1), SOIL.main);
    inked(
      pen,
      union([disc(x, 3.45, 0.5), disc(x - 0.35, 3.85, 0.38), disc(x + 0.35, 3.85, 0.38)]),
      LEAF.main,
    );
    fill(pen, union([disc(x - 0.12, 3.35, 0.26), disc(x - 0.42, 3.78, 0.18)]), LEAF.light);
  }
  for (const x of [-margin - 1, COLUMNS]) inked(pen, box(x, 4.8, margin + 1, 0.5, 0.12), LEAF.main, 0.03);
}

/** @type {(pen: Pen, band: Band) => void} */
function drawCavern(pen, { stage, margin }) {
  fill(pen, box(-margin, 0, COLUMNS + margin * 2, BAND_ROWS), rockColour(stage, 0, 0.66));
  const { finds } = groundOf(stage);
  for (let x = -Math.ceil(margin); x < COLUMNS + margin; x++) {
    const roll = dice(stage, x);
    fill(pen, polygon(x - 0.6, 5, x + 0.2, mix(2.4, 4.2, roll()), x + 1, 5), rockColour(stage, 0, 0.54));
    fill(pen, polygon(x - 0.2, 0, x + 0.4, mix(1.2, 2.8, roll()), x + 1, 0), rockColour(stage, 0, 0.45));
    if (x < -1 || x > COLUMNS) placed(pen, { x, y: 4.55 }, () => x % 2 && FINDS[finds[0]](pen));
  }
  for (let x = -Math.ceil(margin); x < COLUMNS + margin + 1; x++) {
    const tip = mix(0.6, 1.6, dice(x, stage)());
    inked(pen, polygon(x - 0.6, -0.1, x, tip, x + 0.6, -0.1), rockColour(stage, 0, 0.1), 0.03);
  }
  for (const x of [-margin - 1, COLUMNS])
    inked(pen, box(x, 4.8, margin + 1, 0.5, 0.12), rockColour(stage, 0, -0.2), 0.03);
}

/** Draws a band with its top at y = 0, and the shaft's left side at x = 0. @type {(pen: Pen, band: Band) => void} */
export function drawBand(pen, band) {
  if (band.index < 0) return (band.stage === 1 ? drawMeadow : drawCavern)(pen, band);
  drawRock(pen, band, 0);
  within(pen, box(-0.1, 0, COLUMNS + 0.2, BAND_ROWS), () => drawRock(pen, { ...band, margin: 0.25 }, 0.68));
  drawFinds(pen, band);
  drawTimber(pen, band);
}

/** The finish under the bottom row, with its top at y = 0. @param {Pen} pen */
export function drawGoal(pen) {
  const glow = pen.createLinearGradient(0, 0, 0, GOAL_ROWS);
  glow.addColorStop(0, 'rgb(255 227 115 / 0.75)');
  glow.addColorStop(1, 'rgb(255 227 115 / 0)');
  pen.fillStyle = glow;
  pen.fillRect(0, 0, COLUMNS, GOAL_ROWS);
  fill(pen, box(0, 0, COLUMNS, 0.46), INK);
  pen.fillStyle = WHITE;
  for (let i = 0; i < COLUMNS * 5; i++) pen.fillRect(i * 0.2, 0.03 + (i % 2) * 0.2, 0.2, 0.2);
  for (let x = 0.5; x < COLUMNS; x++) {
    placed(pen, { x, y: 0.9, angle: TURN / 2 }, () => {
      stroke(pen, polyline(-0.16, 0.08, 0, -0.08, 0.16, 0.08), INK, 0.15);
      stroke(pen, polyline(-0.16, 0.08, 0, -0.08, 0.16, 0.08), x % 2 < 1 ? WHITE : RED.light, 0.08);
    });
  }
}
