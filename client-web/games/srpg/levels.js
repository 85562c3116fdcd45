// SRPG's kinds of level, and the workshop in which every kind is made.
import { BATTLE } from './editor/battle.js';
import { FAULT_TEXTS } from './editor/fault-texts.js';
import { explainGrid } from './editor/faults.js';
import { limits } from './editor/limits.js';
import { openPasteDialog } from './editor/paste-dialog.js';
import { readGrid, withMap } from './editor/pasted.js';
import { emptied, isMap } from './editor/terrain.js';
import { EDITOR_TEXTS } from './editor/texts.js';
import { WALK } from './editor/walk.js';
import { Workbench } from './editor/workbench.js';
import { SPOKEN } from './texts-spoken.js';
import { TEXTS } from './texts.js';

/** @type {import('../../play/levels.js').GameLevels} */
export default {
  texts: { ...TEXTS, ...SPOKEN, ...EDITOR_TEXTS, ...FAULT_TEXTS },
  kinds: [BATTLE, WALK],
  workshop: {
    storedAs: 'srpg_draft',
    // The first drafts were all walks, and did not say so.
    readStored: (stored) =>
      isMap(stored?.map) ? { kind: WALK.name, title: '', work: '', ...stored } : undefined,
    cleared: ({ kind, title, work, map }) => ({ kind, title, work, map: emptied(map) }),
    longestTitle: () => limits().most_title_letters,
    readGrid,
    explainGrid,
    withMap,
    openPasteDialog,
    build: (desk) => new Workbench(desk),
  },
};
