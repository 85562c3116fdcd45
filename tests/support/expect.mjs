import assert from 'node:assert/strict';

/** Asserts that `actual` has the fields of `expected`, whatever else it has. */
export function assertHas(actual, expected, context = '') {
  const picked = Object.fromEntries(Object.keys(expected).map((field) => [field, actual[field]]));
  try {
    assert.deepEqual(picked, expected);
  } catch (error) {
    assert.fail(`${error.message}\n${context.slice(0, 300)}\ngot ${JSON.stringify(actual).slice(0, 600)}`);
  }
}

export const typesOf = (messages) => messages.map((message) => message.type);

/** A seat in `members`, held by a person. */
export const person = (name = '', online = true) => ({ name, online, bot: false });

/** A copy with no `member` ids, which differ from run to run. */
export const withoutIds = (value) =>
  JSON.parse(JSON.stringify(value, (key, field) => (key === 'member' ? undefined : field)));
