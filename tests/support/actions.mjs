// What acting looks like in every game.
export const RESTART = { kind: 'restart' };

/** The message that carries an action. */
export const act = (action, fields) => ({ type: 'act', action, ...fields });
