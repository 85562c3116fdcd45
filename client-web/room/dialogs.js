// The room's small dialogs.
import { el } from '../lib/dom.js';
import { button, nameField, openDialog } from '../ui/widgets.js';

/** @import { Session } from '../play/session.js' */

/**
 * Gets out of the way when the friend has come.
 * @param {Session} session
 */
export function closeAnsweredInvite(session) {
  const dialog = document.querySelector('dialog.offers-seat');
  if (dialog instanceof HTMLDialogElement && !session.emptySeats.length) dialog.close();
}

/**
 * Resolves once the server has the name, to whether the dialog was confirmed rather than dismissed.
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
  const dialog = openDialog(title, el('form', { method: 'dialog', class: 'row' }, nameField(), save));
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  await session.admission.sendName();
  return dialog.returnValue === save.value;
}
