// A daily result as a line of text. It gives no move away, and links to the puzzle and not to the solved room.
import { el } from '../../lib/dom.js';
import { addTexts, t } from '../../lib/i18n.js';
import { copyField } from '../../ui/copy-field.js';
import { loopbackWarning } from '../../ui/link-dialog.js';
import { openDialog } from '../../ui/widgets.js';
import { DAILY_LINK } from './daily-link.js';
import { MOST_STARS } from './progress.js';

addTexts({
  'tank.share': { en: 'Share result', ja: '結果を共有' },
  'tank.share.label': { en: 'Your result', ja: 'あなたの結果' },
  'tank.share.help': {
    en: 'It gives no move away. The link opens today’s puzzle.',
    ja: '手順は含まれません。リンクから今日のパズルを開けます。',
  },
  'tank.share.line': {
    en: 'Tank Change {date} {stars} {moves} moves, par {par}',
    ja: 'タンク・チェンジ {date} {stars} {moves}手（最短{par}手）',
  },
});

/** @type {(state: import('./model.js').State, stars: number) => void} */
export function openShareDialog({ daily: date = '', moves, par }, stars) {
  if (document.querySelector('dialog[open]')) return;
  const line = t('tank.share.line', { date, stars: '★'.repeat(stars).padEnd(MOST_STARS, '☆'), moves, par });
  openDialog(
    'tank.share',
    el('p', { class: 'tank-result' }, line),
    copyField('tank.share', `${line} ${DAILY_LINK}`, 'primary', 'text'),
    loopbackWarning(),
  );
}
