// The schemas, as a tool finds them on a server.
import assert from 'node:assert/strict';

const BEGINNINGS = ['asyncapi.yaml', 'schemas/http.json', 'schemas/replay.json'];
const REFERENCES = /\$ref"?: ['"]([^'"#]+)/g;

/** Follows every `$ref` with `load(url)`. Gives the texts, by their path under /protocol/. */
export async function gatherSchemas(serverUrl, load) {
  const root = `${serverUrl}/protocol/`;
  const urls = new Set(BEGINNINGS.map((name) => root + name));
  const files = new Map();
  for (const url of urls) {
    assert.ok(url.startsWith(root), url);
    const text = await load(url);
    files.set(url.slice(root.length), text);
    for (const [, reference] of text.matchAll(REFERENCES)) urls.add(new URL(reference, url).href);
  }
  return files;
}
