// The server's addresses, found from this script's own, so that a path prefix needs no setting.

/** @typedef {{ invite?: string, seats?: string[] }} Claim a wish to sit down: in those seats, or a free one */

/** More than any real claim. A `join` past the server's size limit would be cut off at every try. */
const LONGEST_FRAGMENT = 512;

export const ROOT = new URL('../../', import.meta.url);

/** @param {string} room */
export const watchUrl = (room) => new URL(`r/${encodeURIComponent(room)}`, ROOT).href;

/**
 * The claim rides in the fragment, which browsers send to no server.
 * @type {(room: string, claim: Claim) => string}
 */
export function claimUrl(room, { invite, seats }) {
  const fields = [invite && `invite=${invite}`, seats && `seats=${seats.join(',')}`].filter(Boolean);
  return [watchUrl(room), fields.join('&')].filter(Boolean).join('#');
}

/** @returns {Claim | undefined} */
export function claimInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1, LONGEST_FRAGMENT));
  const invite = fields.get('invite');
  return invite ? { invite, seats: fields.get('seats')?.split(',') } : undefined;
}

/** The room in the page's address, spelt as the server does: its key is filed under that. */
export function roomInAddress() {
  const typed = location.pathname.split('/').at(-1) ?? '';
  return typed.toUpperCase().replace(/%20|-/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
}

/** @param {string} room */
export const socketUrl = (room) =>
  new URL(`ws/${encodeURIComponent(room)}`, ROOT).href.replace(/^http/, 'ws');

export const onLoopback = () =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(location.hostname);
