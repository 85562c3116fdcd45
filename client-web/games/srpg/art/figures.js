// The five classes as toy figures. Each stands on the origin, faces right and is about a cell tall.
// Blue's are round-faced folk, and red's are horned imps.
import { BLOSSOM, BLUE, GOLD, INK, RED, SLATE, SOIL, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, inkedLine, oval, placed } from '../../../art/shapes.js';
import { polygon, polyline, stroke, union, within } from '../../../art/shapes.js';

/** @import { Ramp } from '../../../art/palette.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Side } from '../model.js' */
/** @typedef {{ imp: boolean, asleep?: boolean, cloth: Ramp, metal: Ramp, skin: string, trim: string, horse: string }} Look */
/** @typedef {(pen: Pen, look: Look) => void} Figure */

const STEEL = { pale: '#ffffff', light: '#e9eef8', main: '#bcc6dc', dark: '#8590ad' };
const IRON = { pale: '#b9b3cc', light: '#8d86a6', main: '#635c80', dark: '#453f5e' };
const FADED = { pale: '#e4e3ea', light: '#c5c4d1', main: '#9c9db3', dark: '#777891' };

/** @type {Record<Side, Look>} */
const LOOKS = {
  blue: { imp: false, cloth: BLUE, metal: STEEL, skin: '#ffdcb8', trim: GOLD.main, horse: WHITE },
  red: { imp: true, cloth: RED, metal: IRON, skin: '#d9bdf7', trim: RED.pale, horse: '#6b4a55' },
};
const ACTED = {
  asleep: true,
  cloth: FADED,
  metal: FADED,
  skin: FADED.pale,
  trim: FADED.light,
  horse: FADED.light,
};

const shape = (/** @type {string} */ outline) => new Path2D(outline);

/** @type {Figure} */
function horns(pen, { imp }) {
  if (!imp) return;
  inked(pen, shape('M-.17 -.08Q-.31 -.14 -.25 -.32Q-.2 -.2 -.09 -.17Z'), WHITE, 0.022);
  inked(pen, shape('M.17 -.08Q.31 -.14 .25 -.32Q.2 -.2 .09 -.17Z'), WHITE, 0.022);
}

/** @type {Figure} */
function face(pen, { imp, asleep, skin }) {
  inked(pen, oval(0, 0.01, 0.185, 0.165), skin);
  if (asleep) return stroke(pen, shape('M-.07 .05q.03 .03 .06 0M.07 .05q.03 .03 .06 0'), INK, 0.022);
  fill(pen, union([oval(-0.035, 0.05, 0.023, 0.034), oval(0.1, 0.05, 0.023, 0.034)]), INK);
  if (imp) {
    stroke(pen, shape('M-.08 0L0 .03M.14 0L.065 .03M-.01 .12H.08'), INK, 0.022);
    return fill(pen, polygon(0.04, 0.125, 0.085, 0.125, 0.065, 0.165), WHITE);
  }
  fill(pen, union([oval(-0.1, 0.1, 0.035, 0.022), oval(0.145, 0.1, 0.025, 0.02)]), BLOSSOM.main);
  stroke(pen, shape('M.01 .11q.025 .025 .05 0'), INK, 0.016);
}

/** @type {Figure} */
function helmeted(pen, look) {
  horns(pen, look);
  face(pen, look);
  inked(pen, shape('M-.195 -.03C-.2 -.28 .2 -.28 .195 -.03Z'), look.cloth.main);
  fill(pen, oval(-0.07, -0.14, 0.055, 0.03), look.cloth.light);
  inked(pen, box(-0.21, -0.075, 0.42, 0.055, 0.027), look.metal.light, 0.02);
}

/** @type {Figure} */
function tunic(pen, { cloth, trim }) {
  inked(pen, union([box(-0.12, -0.08, 0.1, 0.09, 0.035), box(0.03, -0.08, 0.1, 0.09, 0.035)]), SLATE.dark);
  inked(pen, shape('M-.11 -.36H.11L.17 -.08Q0 -.03 -.17 -.08Z'), cloth.main);
  fill(pen, box(-0.145, -0.18, 0.29, 0.04), trim);
}

/** @type {(pen: Pen, look: Look, length: number) => void} */
function lance(pen, { metal }, length) {
  inkedLine(pen, polyline(0, 0.14, 0, -length), SOIL.light, 0.03);
  inked(pen, polygon(-0.05, -length, 0, -length - 0.17, 0.05, -length, 0, 0.04 - length), metal.pale, 0.02);
}

/** @type {Figure} */
function soldier(pen, look) {
  tunic(pen, look);
  placed(pen, { x: 0, y: -0.49 }, () => helmeted(pen, look));
  placed(pen, { x: 0.22, y: -0.22, angle: 0.3 }, () => {
    inked(pen, polygon(-0.042, -0.06, -0.042, -0.38, 0, -0.46, 0.042, -0.38, 0.042, -0.06), WHITE, 0.022);
    fill(pen, polygon(0, -0.06, 0, -0.46, 0.042, -0.38, 0.042, -0.06), STEEL.main);
    inked(pen, box(-0.09, -0.08, 0.18, 0.04, 0.02), look.trim, 0.02);
    inked(pen, disc(0, 0.01, 0.045), look.skin, 0.02);
  });
  inked(pen, disc(-0.17, -0.21, 0.115), look.metal.light);
  fill(pen, disc(-0.17, -0.21, 0.08), look.cloth.dark);
  fill(pen, disc(-0.17, -0.21, 0.032), look.trim);
}

/** @type {Figure} */
function knight(pen, look) {
  const { cloth, metal, trim } = look;
  placed(pen, { x: -0.31, y: -0.18 }, () => lance(pen, look, 0.46));
  inked(pen, union([box(-0.19, -0.1, 0.15, 0.11, 0.04), box(0.03, -0.1, 0.15, 0.11, 0.04)]), metal.dark);
  inked(pen, box(-0.22, -0.4, 0.44, 0.33, 0.1), cloth.main);
  inked(pen, oval(-0.22, -0.33, 0.105, 0.09), metal.light);
  placed(pen, { x: -0.01, y: -0.52 }, () => {
    inked(pen, shape('M.04 -.17C.06 -.36 -.2 -.36 -.24 -.16Q-.12 -.24 -.05 -.15Z'), cloth.light, 0.022);
    horns(pen, look);
    const helm = box(-0.18, -0.18, 0.36, 0.35, 0.12);
    inked(pen, helm, metal.light);
    within(pen, helm, () => fill(pen, box(-0.2, 0.07, 0.4, 0.2), metal.main));
    fill(pen, union([box(-0.11, -0.04, 0.28, 0.08, 0.035), box(0.01, 0, 0.045, 0.13, 0.02)]), INK);
    if (!look.asleep) fill(pen, union([disc(-0.04, 0, 0.022), disc(0.105, 0, 0.022)]), GOLD.light);
  });
  placed(pen, { x: 0.19, y: -0.21 }, () => {
    const shield = shape('M-.16 -.19Q0 -.24 .16 -.19V.04Q.14 .17 0 .23Q-.14 .17 -.16 .04Z');
    inked(pen, shield, metal.light);
    placed(pen, { x: 0, y: 0, scale: 0.78 }, () => fill(pen, shield, cloth.main));
    fill(pen, look.imp ? polygon(0, -0.1, 0.08, 0.06, -0.08, 0.06) : disc(0, -0.01, 0.06), trim);
  });
}

/** @type {Figure} */
function rider(pen, look) {
  const { cloth, horse } = look;
  inked(pen, shape('M-.26 -.3Q-.46 -.34 -.42 -.08Q-.32 -.14 -.27 -.22Z'), cloth.dark, 0.022);
  const legs = [-0.27, -0.16, 0.04, 0.15].map((x) => box(x, -0.18, 0.075, 0.19, 0.03));
  const neck = shape(
    'M.08 -.3L.17 -.53L.19 -.64L.26 -.55Q.36 -.52 .44 -.4Q.44 -.3 .34 -.32L.27 -.35L.22 -.18Z',
  );
  inked(pen, shape('M.19 -.57Q.04 -.52 .04 -.3H.14Z'), cloth.dark, 0.022);
  inked(pen, union([...legs, box(-0.31, -0.35, 0.55, 0.23, 0.11), neck]), horse);
  fill(pen, union([-0.27, -0.16, 0.04, 0.15].map((x) => box(x, -0.035, 0.075, 0.045))), SLATE.dark);
  fill(pen, disc(0.29, -0.46, 0.022), look.imp ? GOLD.light : INK);
  stroke(pen, polyline(0.37, -0.46, 0.32, -0.34), cloth.main, 0.025);
  inked(pen, box(-0.21, -0.35, 0.26, 0.19, 0.05), cloth.light, 0.018);
  inked(pen, box(-0.17, -0.5, 0.18, 0.24, 0.07), cloth.main, 0.022);
  placed(pen, { x: -0.27, y: -0.42, angle: -0.18 }, () => lance(pen, look, 0.28));
  placed(pen, { x: -0.07, y: -0.61, scale: 0.8 }, () => helmeted(pen, look));
}

/** @type {Figure} */
function archer(pen, look) {
  const { cloth } = look;
  placed(pen, { x: -0.04, y: 0 }, () => {
    inkedLine(pen, polyline(-0.14, -0.16, -0.25, -0.36), SOIL.main, 0.08);
    tunic(pen, look);
    placed(pen, { x: 0, y: -0.47 }, () => {
      horns(pen, look);
      face(pen, look);
      inked(pen, shape('M-.24 -.01Q-.16 -.12 -.12 -.36Q.1 -.24 .26 -.03Q0 -.08 -.24 -.01Z'), cloth.main);
      inked(pen, shape('M-.07 -.1Q-.26 -.14 -.29 -.3Q-.12 -.26 -.07 -.1Z'), look.trim, 0.018);
    });
  });
  stroke(pen, polyline(0.23, -0.62, 0.08, -0.27, 0.23, 0.02), WHITE, 0.018);
  inkedLine(pen, shape('M.23 -.62C.44 -.48 .44 -.12 .23 .02'), SOIL.light, 0.045);
  inkedLine(pen, polyline(0.06, -0.27, 0.42, -0.28), WHITE, 0.018);
  inked(pen, polygon(0.41, -0.32, 0.5, -0.28, 0.41, -0.24), look.metal.pale, 0.016);
  inked(pen, disc(0.07, -0.26, 0.04), look.skin, 0.018);
}

/** @type {Figure} */
function flier(pen, look) {
  const feathers =
    'M.08 -.34Q.2 -.7 .5 -.74Q.53 -.6 .44 -.54Q.5 -.44 .38 -.4Q.4 -.28 .26 -.29Q.16 -.2 .08 -.34Z';
  const leather = 'M.08 -.34Q.18 -.66 .42 -.76Q.53 -.58 .5 -.38Q.42 -.48 .35 -.32Q.27 -.42 .2 -.25Z';
  for (const flip of [-1, 1]) {
    pen.save();
    pen.scale(flip, 1);
    inked(pen, shape(look.imp ? leather : feathers), look.imp ? look.cloth.dark : look.horse);
    stroke(pen, shape('M.2 -.42L.39 -.6M.22 -.37L.35 -.44'), look.cloth.light, 0.022);
    pen.restore();
  }
  placed(pen, { x: 0, y: -0.13, scale: 0.86, angle: 0.08 }, () => {
    tunic(pen, look);
    placed(pen, { x: 0, y: -0.49 }, () => {
      horns(pen, look);
      face(pen, look);
      inked(pen, shape('M-.195 0C-.22 -.28 .22 -.28 .19 -.04Q0 -.08 -.195 0Z'), look.cloth.main);
      for (const x of [-0.04, 0.1]) inked(pen, disc(x, -0.11, 0.05), GOLD.pale, 0.02);
    });
    placed(pen, { x: 0.14, y: -0.2, angle: 1.95 }, () => lance(pen, look, 0.16));
  });
}

/** @type {Record<string, Figure>} */
const FIGURES = { soldier, knight, rider, archer, flier };

/** @type {(pen: Pen, unit: { class: string, side: Side, acted?: boolean }) => void} */
export const drawFigure = (pen, unit) =>
  (FIGURES[unit.class] ?? soldier)(pen, { ...LOOKS[unit.side], ...(unit.acted && ACTED) });
