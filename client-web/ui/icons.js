// Line icons on a grid of 24.

const SVG = 'http://www.w3.org/2000/svg';
const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';

const ICONS = {
  back: 'M18 6v12l-9-6zM6 6v12',
  bot: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4h2M9 13v2M15 13v2',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  check: 'M5 13l5 5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  crosshair: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  diagonal: 'M6 18L18 6M11 6h7v7M13 18H6v-7',
  door: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
  download: 'M12 3v12M8 11l4 4 4-4M5 16v5h14v-5',
  equal: 'M5 9h14M5 15h14',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  flag: 'M6 21V4M6 5c5-3 8 3 13 0v9c-5 3-8-3-13 0',
  forward: 'M6 6v12l9-6zM18 6v12',
  friend: 'M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM3 20c1-6 13-6 14 0M20 7v6M17 10h6',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  hand: 'M8 13V6a1.5 1.5 0 0 1 3 0V4.5a1.5 1.5 0 0 1 3 0V6a1.5 1.5 0 0 1 3 0v2a1.5 1.5 0 0 1 3 0v7c0 8-10 8-13 3l-3-5c-.5-2 2.5-2.5 4 1M11 6v5M14 6v5M17 8v3',
  left: 'M15 5l-7 7 7 7',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  menu: 'M4 6h16M4 12h16M4 18h16',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  pause: 'M8 5v14M16 5v14',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  phone: 'M7 3h10v18H7zM11 17.5h2',
  play: 'M7 5v14l12-7z',
  restart: 'M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5',
  right: 'M9 5l7 7-7 7',
  screen: 'M3 5h18v12H3zM8 21h8M12 17v4',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20',
  send: 'M4 12L20 4l-5 16-3.5-6.5zM11.5 13.5L20 4',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  sound: `${SPEAKER}M15.5 9.5c1.3 1.5 1.3 3.5 0 5M18.5 6.5c3 3.3 3 7.7 0 11`,
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 14v6M8 20h8',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}
