// The room's small dialogs.
import { el } from '../lib/dom.js';
import { addTexts, t } from '../lib/i18n.js';
import { playerName, setPlayerName } from '../lib/player-name.js';
import { button, field, nameBox, openDialog, toast } from '../ui/widgets.js';

/** @import { Session } from '../play/session.js' */

addTexts({
  'name.later': { en: 'Your new name shows after this round.', ja: '新しい名前は終了後に反映されます。' },
});

/**
 * A dialog gets out of the way when the friend has come, the round that it would end is over, or the
 * next game is no longer this player's to pick.
 * @param {Session} session
 */
export function closeOutdatedDialogs({ emptySeats, over, mayGoOn }) {
  for (const dialog of document.querySelectorAll('dialog'))
    if (
      (dialog.matches('.offers-seat') && !emptySeats.length) ||
      (dialog.matches('.ends-round') && over) ||
      (dialog.matches('.next-game') && !mayGoOn)
    )
      dialog.close();
}

/**
 * Resolves to whether a name was saved, once the server has it. Dismissing the dialog changes nothing.
 * @param {Session} session
 * @param {{ title: string, confirm: string }} [keys] of its texts
 * @returns {Promise<boolean>}
 */
export async function askForName(
  session,
  { title, confirm } = { title: 'name.change', confirm: 'name.save' },
) {
  const save = button(confirm, () => {}, { look: 'primary' });
  Object.assign(save, { type: 'submit', value: 'confirmed' });
  const box = nameBox(session.ownName || playerName);
  const dialog = openDialog(
    title,
    el('form', { method: 'dialog', class: 'row' }, field('name.label', box), save),
  );
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  if (dialog.returnValue !== save.value) return false;
  setPlayerName(box.value);
  const isSaved = await session.admission.sendName();
  if (isSaved && session.contest.isOn && (session.ownName ?? playerName) !== playerName)
    toast(t('name.later'));
  return isSaved;
}
