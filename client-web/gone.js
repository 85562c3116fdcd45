// The server sends this to a page that asks for a script of another release.
import { reloadSoon } from './lib/reload.js';

reloadSoon();
// Whoever imported it must not go on.
await new Promise(() => {});
