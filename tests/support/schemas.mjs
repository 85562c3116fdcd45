// The published schemas, as checks of what the server sends.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';

const root = new URL('../../protocol/schemas/', import.meta.url);
const TUTORIAL_REASONS = new URL('../../docs/tutorial/four/protocol/reason.json', import.meta.url);

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(new URL(`${entry.name}/`, folder)) : [new URL(entry.name, folder)],
  );
}

const gameReasons = [...filesUnder(root), TUTORIAL_REASONS]
  .filter((file) => file.pathname.endsWith('/reason.json'))
  .flatMap((file) => JSON.parse(readFileSync(file, 'utf8')).examples);

function load(options, reviver) {
  const ajv = new Ajv({ strict: true, strictRequired: false, allowUnionTypes: true, ...options });
  for (const file of filesUnder(root)) {
    ajv.addSchema(JSON.parse(readFileSync(file, 'utf8'), reviver), file.href);
  }
  return ajv;
}

/** Gives a function that says how a value breaks the named schema, or null if it does not. */
function checker(options, reviver) {
  let ajv;
  return (name, value) => {
    ajv ??= load(options, reviver);
    const validate = ajv.getSchema(root.href + name);
    return validate(value) ? null : ajv.errorsText(validate.errors);
  };
}

// The published schemas leave room to grow. Our own server gets none: a type, kind, code, reason or
// field that they do not describe is a hole in the documentation.
function close(key, schema) {
  if (key === 'code' && schema.examples) return { ...schema, enum: schema.examples };
  if (key === 'reason' && schema.examples) {
    return { ...schema, enum: [...new Set([...schema.examples, ...gameReasons])] };
  }
  if (!schema?.title || !schema.properties) return schema;
  const cases = schema.allOf?.filter((entry) => entry.if);
  if (!cases?.length) return { ...schema, additionalProperties: false };
  const [tag] = schema.required;
  return { ...schema, properties: { [tag]: { enum: cases.map((entry) => entry.if.properties[tag].const) } } };
}

// Every test file compiles the strict ones anew, so only the published ones are checked to be well formed.
const QUICK_TO_COMPILE = { validateSchema: false, inlineRefs: false, code: { optimize: false } };

export const publishedFault = checker({});
export const strictFault = checker(QUICK_TO_COMPILE, close);

export function assertConforms(name, value) {
  const fault = strictFault(name, value);
  if (fault) assert.fail(`${name}: ${fault}\n${JSON.stringify(value).slice(0, 2000)}`);
}
