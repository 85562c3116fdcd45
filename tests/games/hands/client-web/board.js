import { el } from 'gridhall/lib/dom.js';

export function draw({ state, seat, nameOf, control }) {
  const rows = Object.entries(state.hands).map(([holder, cards]) => {
    const faces = cards.map((card, index) =>
      control({ does: { kind: 'play', index }, enabled: holder === seat }, card ? `${card}` : '?'),
    );
    return el('p', { class: 'row', 'data-seat': holder }, nameOf(holder), ...faces);
  });
  return el('div', {}, ...rows);
}
