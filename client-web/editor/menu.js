// The editor's menu: another map, files, and the keys.
import { el } from '../lib/dom.js';
import { t, text } from '../lib/i18n.js';
import { WORKSHOP } from '../maps/kinds.js';
import { myMapsUrl } from '../net/addresses.js';
import { button, linkButton, openDialog } from '../ui/widgets.js';
import { levelOf } from './desk.js';
import { chooseFile, saveFile } from './files.js';
import { exampleOf } from './opening.js';

/** @import { Bench, Draft } from '../play/levels.js' */
/** @import { IconName } from '../ui/icons.js' */
/** @import { Desk } from './desk.js' */

/** @param {Desk} desk */
function offerNewMap(desk) {
  /** @type {(key: string, draft: Draft) => HTMLElement} */
  function choice(key, draft) {
    const control = button(key, () => {
      dialog.close();
      desk.open(draft);
    });
    control.prepend(desk.kind.picture(levelOf(draft).options));
    return control;
  }
  const example = exampleOf(desk.kind);
  const dialog = openDialog(
    'editor.new',
    el('p', {}, text('editor.new.help')),
    el(
      'div',
      { class: 'row picture-choices' },
      choice('editor.new.example', example),
      choice('editor.new.empty', desk.kind.furnish(WORKSHOP.cleared(example))),
    ),
  );
}

/** @type {(desk: Desk, bench: Bench) => void} */
export function openMenu(desk, bench) {
  /** @type {(key: string, icon: IconName, run: (desk: Desk) => void) => HTMLElement} */
  function entry(key, icon, run) {
    const choose = () => {
      dialog.close();
      run(desk);
    };
    return button(key, choose, { icon });
  }
  const dialog = openDialog(
    'editor.menu',
    el(
      'div',
      { class: 'editor-menu' },
      entry('editor.new', 'restart', offerNewMap),
      linkButton('maps.title', myMapsUrl(), { icon: 'map' }),
      entry('editor.file.open', 'search', chooseFile),
      entry('editor.file.save', 'download', saveFile),
      entry('editor.paste', 'copy', WORKSHOP.openPasteDialog),
    ),
    el('p', { class: 'editor-note' }, t('editor.menu.note')),
    bench.keys(),
  );
  // Back must not lead to an open menu.
  addEventListener('pagehide', () => dialog.close(), { once: true });
}
