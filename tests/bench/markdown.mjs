// Figures as the performance page shows them.

/** Three significant digits, or the whole number if it has more. */
export const show = (number) =>
  number.toLocaleString('en', number < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

export function printTable(head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([line(head), '|---'.repeat(head.length) + '|', ...rows.map(line), ''].join('\n'));
}
