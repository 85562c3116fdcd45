// Finds what scripts use that is too new. TypeScript says what each name is: `filter` may be an array's or a canvas's.
// Newer syntax, and the newer built-ins that TypeScript has no types for, already fail `tsc`.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { complaintAbout, featureAt } from './support.mjs';

const CONFIG = fileURLToPath(new URL('../tsconfig.json', import.meta.url));
const project = ts.getParsedCommandLineOfConfigFile(CONFIG, {}, ts.sys);

export const CLIENT_SCRIPTS = project.fileNames.filter((name) => name.endsWith('.js'));

const kebab = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** @returns {{ file: string, line: number, complaint: string }[]} */
export function checkScripts(files) {
  const program = ts.createProgram(files, project.options);
  const checker = program.getTypeChecker();

  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((declaration) =>
      program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );

  /** The names of a type and of all that it extends. */
  function lineage(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
    const apparent = checker.getApparentType(type);
    const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
    const name = isBuiltIn(apparent.symbol)
      ? apparent.symbol.name.replace(/^Readonly|Constructor$/g, '')
      : [];
    return [name, ...bases.flatMap(lineage)].flat();
  }

  /** The data's entries for a member of what that expression gives. */
  function membersOf(owner, member) {
    const types = lineage(checker.getTypeAtLocation(owner));
    if (types.includes('CSSStyleDeclaration') && featureAt(`css.properties.${kebab(member)}`))
      return [`css.properties.${kebab(member)}`];
    const statics =
      ts.isIdentifier(owner) && isBuiltIn(checker.getSymbolAtLocation(owner)) ? [owner.text] : [];
    return [
      ...statics.flatMap((name) => [`api.${name}.${member}_static`, `javascript.builtins.${name}.${member}`]),
      ...types.flatMap((type) => [`api.${type}.${member}`, `javascript.builtins.${type}.${member}`]),
      ...(types.includes('Window') ? globalsCalled(member) : []),
    ];
  }

  const globalsCalled = (name) => [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

  const keysOf = (node) =>
    node && ts.isObjectLiteralExpression(node) ? node.properties.flatMap(({ name }) => name?.text ?? []) : [];

  /** Events, options and attributes are named in a call's arguments. */
  function featuresOfCall({ expression: callee, arguments: [first, ...rest] }) {
    const owner = ts.isPropertyAccessExpression(callee) ? callee.expression : undefined;
    const name = owner ? callee.name.text : callee.text;
    const word = first && ts.isStringLiteralLike(first) ? first.text : undefined;
    if (name === 'addEventListener' && word)
      return owner
        ? membersOf(owner, `${word}_event`)
        : [`api.Window.${word}_event`, `api.Element.${word}_event`];
    if (name === 'setProperty' && word) return [`css.properties.${word}`];
    if (name === 'setAttribute' && word) return [`html.global_attributes.${word}`];
    if (name === 'assign' && first) return rest.flatMap(keysOf).flatMap((key) => membersOf(first, key));
    if (name === 'el' && word) {
      const attribute = (key) => [`html.elements.${word}.${key}`, `html.global_attributes.${key}`];
      return [`html.elements.${word}`, ...keysOf(rest[0]).flatMap(attribute)];
    }
    const options = [first, ...rest].flatMap(keysOf);
    return featuresOf(callee).flatMap((path) => options.map((key) => `${path}.options_${key}_parameter`));
  }

  function featuresOf(node) {
    if (ts.isPropertyAccessExpression(node)) return membersOf(node.expression, node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      return membersOf(node.parent, (node.propertyName ?? node.name).getText());
    if (ts.isCallExpression(node)) return featuresOfCall(node);
    if (ts.isIdentifier(node) && node.parent.name !== node && node.parent.propertyName !== node)
      return isBuiltIn(checker.getSymbolAtLocation(node)) ? globalsCalled(node.text) : [];
    return [];
  }

  const found = [];
  function visit(node) {
    const source = node.getSourceFile();
    for (const complaint of new Set(featuresOf(node).map((path) => complaintAbout(path)))) {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (complaint) found.push({ file: source.fileName, line, complaint });
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return found;
}
