// SRPG on the start page: a battle of one's choice, or a walk.
import { el } from '../../lib/dom.js';
import { onLanguageChange } from '../../lib/i18n.js';
import { gameCard, modeButton } from '../../start/card.js';
import { field } from '../../ui/widgets.js';
import { bestTurns, SCENARIO_COUNT, scenarioNumbers, scenarioTitle } from './campaign.js';
import { glyph } from './icons.js';
import { poster } from './pictures.js';

/** @param {import('../index.js').StartRoom} start */
export function startCard(start) {
  const scenarios = scenarioNumbers(SCENARIO_COUNT);
  const choice = el('select');

  function listScenarios() {
    const chosen = Number(choice.value) || scenarios.find((scenario) => !bestTurns(scenario));
    choice.replaceChildren(
      ...scenarios.map((scenario) => {
        const label = scenarioTitle(scenario) + (bestTurns(scenario) ? ' ★' : '');
        return new Option(label, String(scenario), false, scenario === chosen);
      }),
    );
  }
  listScenarios();
  onLanguageChange(listScenarios);

  const fight = () => start({ mode: 'battle', scenario: Number(choice.value) }, ['player']);
  return gameCard('srpg', {
    poster: poster(),
    modes: [
      modeButton('srpg.mode.battle', glyph('sword'), fight, true),
      modeButton('srpg.mode.explore', glyph('map'), () => start({}, ['player'])),
    ],
    options: [field('srpg.scenario', choice)],
  });
}
