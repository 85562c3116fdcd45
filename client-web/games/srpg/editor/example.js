// The battle that a newcomer finds in the editor: a ford to cross, and a leader on the hill behind it.

/** @type {import('./battle.js').BattleParts} */
export const EXAMPLE = {
  map: [
    '221115511444',
    '211115112144',
    '112155111014',
    '111151120011',
    '000000000121',
    '112135311111',
    '111135531221',
    '211113551122',
    '222111555122',
  ],
  units: [
    { side: 'player', class: 'soldier', at: [4, 1], leader: true },
    { side: 'player', class: 'knight', at: [4, 3] },
    { side: 'player', class: 'archer', at: [3, 2] },
    { side: 'player', class: 'flier', at: [6, 2] },
    { side: 'enemy', class: 'soldier', at: [4, 7] },
    { side: 'enemy', class: 'rider', at: [6, 8] },
    { side: 'enemy', class: 'archer', at: [3, 7], stance: 'wait' },
    { side: 'enemy', class: 'knight', at: [2, 9], leader: true, stance: 'hold' },
  ],
  objective: { kind: 'defeat_leader' },
};
