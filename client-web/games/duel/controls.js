// The row of buttons: one set for deploying, one for a player's turns, and one for a spectator.
import { el } from '../../lib/dom.js';
import { contestActions } from '../../play/contest-actions.js';
import { button, setEnabled } from '../../ui/widgets.js';
import { battleCommands } from '../srpg/commands.js';
import { changingButton } from '../srpg/controls.js';
import { withGlyph } from '../srpg/icons.js';
import { latestTurn } from './recap.js';

/** @import { Battle } from '../srpg/battle.js' */
/** @import { Switch } from '../srpg/switches.js' */
/** @import { Deployment } from './deployment.js' */
/** @import { DuelSight } from './sight.js' */

/**
 * @param {DuelSight} sight
 * @param {Deployment} deployment
 * @param {Record<'threats' | 'blue' | 'red', Switch>} switches
 * @param {{ menu: () => void, recap: () => void }} open
 */
export function controls(sight, deployment, switches, open) {
  const menu = withGlyph(button('srpg.menu', open.menu), 'menu');
  const recap = button('duel.recap.button', open.recap, { icon: 'back' });
  const reset = button('duel.deploy.reset', () => deployment.reset(), { icon: 'restart' });
  const crown = withGlyph(
    button('duel.deploy.crown', () => deployment.crown()),
    'crown',
  );
  const ready = button('duel.deploy.ready', () => deployment.confirm(), { icon: 'check', look: 'primary' });
  const changing = [changingButton(), changingButton(), changingButton()];
  const { draw, resign } = contestActions(sight.session);
  for (const lesser of [menu, recap]) lesser.classList.add('srpg-lesser');
  for (const ending of [draw, resign]) ending.classList.add('duel-ending');
  for (const { element } of [switches.blue, switches.red]) element.classList.add('duel-reach');
  ready.classList.add('duel-ready');
  const aids = [switches.threats.element, recap, switches.blue.element, switches.red.element];
  const commands = changing.map((each) => each.element);

  return {
    element: el('div', {}, menu, reset, crown, ready, ...aids, ...commands, draw, resign),

    /** @param {Battle} battle */
    render(battle) {
      const { state } = sight;
      const isChoosing = deployment.army.length > 0;
      const isPlaying = !isChoosing && state.held.length > 0 && state.status !== 'over';
      for (const each of [reset, crown, ready]) each.hidden = !isChoosing;
      setEnabled(reset, deployment.isOpen && !deployment.isAsSuggested);
      setEnabled(crown, deployment.unit?.leader === false);
      setEnabled(ready, deployment.mayConfirm);
      switches.threats.element.hidden = !isPlaying;
      switches.blue.element.hidden = switches.red.element.hidden =
        state.held.length > 0 || state.status === 'over';
      recap.hidden = isChoosing;
      setEnabled(recap, Boolean(latestTurn(state)) && !battle.orders.sending);
      const offered = isPlaying ? battleCommands(battle) : [];
      changing.forEach(({ show }, i) => show(offered[i]));
    },
  };
}
