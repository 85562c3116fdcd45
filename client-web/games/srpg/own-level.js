// What SRPG and Duel say of a level of one's own.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';

/** @param {{ title?: string }} level its options, or its state */
export const levelTitle = ({ title }) => title?.trim() || t('srpg.own_level');

/**
 * For a menu, since other places may cut it short.
 * @param {{ title?: string }} state
 */
export const wholeTitle = ({ title }) => (title ? el('b', { class: 'srpg-whole-title' }, title) : '');

/**
 * Staying on the level of the last room, among the choices for the next.
 * @type {(options: any, parts: string[]) => import('../../play/manifest.js').Choice['values']}
 */
export function sameLevel(options, parts) {
  if (!options.map) return [];
  const level = Object.fromEntries(parts.map((name) => [name, options[name]]));
  return [{ title: levelTitle(options), options: level, isUsual: true }];
}
