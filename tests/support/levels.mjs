// Battles and duels of one's own, as options.

export const plain = (rows, cols, digit = '1') => Array(rows).fill(digit.repeat(cols));
export const rowOf = (row, count, first = 0) => Array.from({ length: count }, (_, col) => [row, first + col]);

export const own = (name, at, more) => ({ side: 'player', class: name, at, ...more });
export const foe = (name, at, more) => ({ side: 'enemy', class: name, at, ...more });
export const battleOn = (map, units, more) => ({ mode: 'battle', map, units, ...more });

/** The smallest that has a row between its zones. */
export const smallDuel = (more) => ({
  map: plain(3, 5),
  zones: { blue: rowOf(2, 5), red: rowOf(0, 5) },
  flags: [[1, 2]],
  ...more,
});

/** 19 enemies who all have to find their way across the largest map, and whose ranges are the widest. */
export function largestBattle(more) {
  const classes = ['rider', 'rider', 'rider', 'archer'];
  const enemies = Array.from({ length: 19 }, (_, index) =>
    foe(classes[index % classes.length], [6 + 3 * (index % 5), 6 + 3 * Math.floor(index / 5)]),
  );
  return battleOn(plain(32, 32, '0'), [own('knight', [31, 31], { leader: true }), ...enemies], more);
}

/** Only the archer can shoot over the water, and the enemy's archers fell it in their first turn. */
export const DOOMED_BATTLE = battleOn(
  ['1111151', '1111151', '1111151'],
  [own('knight', [0, 0]), own('archer', [1, 4]), foe('archer', [0, 6]), foe('archer', [2, 6])],
);
