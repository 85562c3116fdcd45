// The paints that every game draws with. The pages' own colours are in styles/tokens.css.

/** @typedef {{ pale: string, light: string, main: string, dark: string }} Ramp */

export const INK = '#2b2540';
export const WHITE = '#fffdf6';
export const SHADOW = 'rgb(43 37 64 / 0.2)';

/** @type {(pale: string, light: string, main: string, dark: string) => Ramp} */
const ramp = (pale, light, main, dark) => ({ pale, light, main, dark });

export const BLUE = ramp('#cfe3ff', '#86bbff', '#3d86f2', '#2651ad');
export const RED = ramp('#ffd6c8', '#ff9b7e', '#f0523e', '#a52d35');
export const GOLD = ramp('#fff3bd', '#ffe373', '#ffcb2e', '#e08f1b');
export const FLAME = ramp('#fff6cf', '#ffc53d', '#ff8a2a', '#dd4526');
export const GRASS = ramp('#c0e88f', '#a2d970', '#92cf65', '#72b556');
export const LEAF = ramp('#a4dd78', '#72c362', '#4ca555', '#2f7d52');
export const PINE = ramp('#7fcf9a', '#4fae7f', '#338c69', '#236a5a');
export const BLOSSOM = ramp('#ffeef2', '#ffd0de', '#ffa9c4', '#e07ba4');
export const VIOLET = ramp('#f0e2ff', '#cfa6ff', '#a263f0', '#6f3bbf');
export const WATER = ramp('#e2f8ff', '#9fe3f5', '#62c6e8', '#43a3d4');
export const SOIL = ramp('#f0d39a', '#dcae6c', '#b9794b', '#8a5339');
export const STONE = ramp('#fcf4df', '#f1e4c6', '#dccaa3', '#b39d7a');
export const SLATE = ramp('#d5d2de', '#a8a3b8', '#7f7a94', '#4b4662');
