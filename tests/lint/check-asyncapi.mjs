// Validates the AsyncAPI document, and the schemas that it refers to, with the official parser.
// Usage: node tests/lint/check-asyncapi.mjs [FILE]
import { fileURLToPath } from 'node:url';
import { DiagnosticSeverity, fromFile, Parser } from '@asyncapi/parser';

const file = process.argv[2] ?? fileURLToPath(new URL('../../protocol/asyncapi.yaml', import.meta.url));

const { document, diagnostics } = await fromFile(new Parser(), file).parse();
const problems = diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
for (const { source = file, range, message, code } of problems) {
  console.error(`${source}:${range.start.line + 1}: ${message} (${code})`);
}
if (!document || problems.length > 0) process.exitCode = 1;
