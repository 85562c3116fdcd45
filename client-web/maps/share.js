// The dialog with a map's link.
import { mapUrl } from '../net/addresses.js';
import { loopbackWarning, mainLink } from '../ui/link-dialog.js';
import { openDialog } from '../ui/widgets.js';

/** @param {string} id */
export const shareMap = (id) =>
  openDialog('maps.share.title', ...mainLink('maps.link', mapUrl(id)), loopbackWarning());
