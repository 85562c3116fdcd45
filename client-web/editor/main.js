// The editor's page. The games give the map and the brushes, and this page all that lies around them.
import { el, setContent } from '../lib/dom.js';
import { addTexts, labelled, onLanguageChange, t, text } from '../lib/i18n.js';
import { keyName } from '../lib/keys.js';
import { SITE_NAME } from '../lib/site.js';
import { KINDS, wayButtons, WORKSHOP } from '../maps/kinds.js';
import { icon } from '../ui/icons.js';
import { masthead } from '../ui/masthead.js';
import { showPage } from '../ui/page.js';
import { button } from '../ui/widgets.js';
import { editorBar } from './bar.js';
import { Desk } from './desk.js';
import { errands } from './errands.js';
import { takeDroppedFiles } from './files.js';
import { openAddress } from './opening.js';
import { TEXTS } from './texts.js';
import { asTitle, titleBox } from './title-box.js';
import { verdictLine } from './verdict.js';

addTexts(TEXTS);

let isShown = false;
const desk = new Desk(() => isShown && render());
await openAddress(desk);

const bench = WORKSHOP.build(desk);
const bar = editorBar(desk, bench);
const verdict = verdictLine(desk, bench);
const { play, save, share } = errands(desk, bench);

const title = labelled(titleBox(), 'editor.title');
title.addEventListener('input', () => desk.change({ ...desk.draft, title: asTitle(title.value) }));
const saveButton = button('editor.save', save);
saveButton.dataset.meaning = 'save';
const shareButton = button('invite.button', share, { icon: 'share' });
const playButtons = KINDS.map(({ ways }) => wayButtons(ways.slice(0, 2), play).reverse());
const actions = el('div', { class: 'actions' }, saveButton, shareButton, ...playButtons.flat());
const heading = el('h1', {}, text('editor.heading'));

function render() {
  const { draft, kind, isSaved } = desk;
  desk.checker.check(desk.level);
  document.title = [draft.title.trim(), t('editor.heading'), SITE_NAME].filter(Boolean).join(' · ');
  if (title.value !== draft.title) title.value = draft.title;
  title.placeholder = t('editor.title');
  setContent(saveButton, icon(isSaved ? 'check' : 'map'), text(isSaved ? 'editor.saved' : 'editor.save'));
  playButtons.forEach((buttons, i) => buttons.forEach((control) => (control.hidden = KINDS[i] !== kind)));
  actions.classList.toggle('crowded', kind.ways.length > 1);
  for (const part of [bar, verdict, bench]) part.render();
}

addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || keyName(event) !== 's') return;
  event.preventDefault();
  if (!document.querySelector('dialog[open]')) save();
});
takeDroppedFiles(desk);
onLanguageChange(render);

bench.stage.classList.add('stage');
bench.tools.classList.add('editor-tools');
isShown = true;
render();
showPage(
  masthead(el('div', { class: 'heading editor-heading' }, heading, title)),
  el('main', { class: 'editor' }, bar.element, bench.stage, verdict.element, bench.tools, actions),
);
