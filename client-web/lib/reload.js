// The way out for a page whose files do not fit the server, as when that was upgraded while they were fetched.

/** In a rolling upgrade the next try may fail too, and must not come at once. */
const PAUSE_MS = 3000;

let timer = 0;

export function reloadSoon() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  timer ||= setTimeout(
    () => location.reload(),
    arrival?.type === 'reload' ? PAUSE_MS - performance.now() : 0,
  );
}
