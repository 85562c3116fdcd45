// Race, as the pages know it.

export { summary } from './summary.js';
export { card } from './start-card.js';
export const room = () => import('./room.js');
export const replay = () => import('./replay.js');
