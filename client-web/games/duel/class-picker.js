// The classes that the picked recruit can become, each with its figures and with how many the army has of it.
import { el, setContent } from '../../lib/dom.js';
import { labelled, t, text } from '../../lib/i18n.js';
import { setEnabled } from '../../ui/widgets.js';
import { glyph } from '../srpg/icons.js';
import { portrait } from '../srpg/pictures.js';
import { countOf } from './army.js';

/** @import { GlyphName } from '../srpg/icons.js' */
/** @import { UnitClass } from '../srpg/model.js' */
/** @import { Deployment } from './deployment.js' */
/** @import { DuelState } from './model.js' */

/** @type {(picture: GlyphName, name: string, value: number) => HTMLElement} */
function figure(picture, name, value) {
  const words = text(`srpg.stat.${name}`);
  words.className = 'spoken';
  return el('span', {}, glyph(picture), words, ` ${value} `);
}

/** @type {(kind: UnitClass, deployment: Deployment) => { choice: HTMLElement, render: (most: number) => void }} */
function classButton({ name, hp, attack, defence, speed }, deployment) {
  const picture = portrait(() => (deployment.isOpen ? { class: name, side: deployment.side } : undefined));
  const tally = el('span', { class: 'duel-tally' });
  const figures = [
    figure('heart', 'hp', hp),
    figure('sword', 'attack', attack),
    figure('shield', 'defence', defence),
    figure('boot', 'speed', speed),
  ];
  const choice = el(
    'button',
    { type: 'button', class: 'button' },
    picture.canvas,
    el('b', {}, text(`srpg.class.${name}`)),
    tally,
    el('small', {}, ...figures),
  );
  // One that is dimmed says why when it is pressed.
  choice.addEventListener('click', () => deployment.become(name));
  return {
    choice,
    render(most) {
      const { army, picked, isOpen } = deployment;
      const count = isOpen ? countOf(army, name) : 0;
      const pips = Array.from({ length: most }, (_, i) => el('i', { class: i < count ? 'taken' : '' }));
      setContent(tally, ...pips, el('span', { class: 'spoken' }, t('duel.words.tally', { count, most })));
      choice.setAttribute('aria-pressed', String(isOpen && army[picked].class === name));
      setEnabled(choice, isOpen && deployment.mayBecome(name));
      picture.redraw();
    },
  };
}

/** @type {(state: DuelState, deployment: Deployment) => { element: HTMLElement, render: () => void }} */
export function classPicker({ classes, most_of_a_class: most }, deployment) {
  const buttons = classes.map((kind) => classButton(kind, deployment));
  const element = el('div', { class: 'duel-classes', role: 'group' }, ...buttons.map(({ choice }) => choice));
  return {
    element: labelled(element, 'duel.classes'),
    render() {
      if (element.hidden && !deployment.isOpen) return;
      element.hidden = !deployment.isOpen;
      for (const { render } of buttons) render(most);
    },
  };
}
