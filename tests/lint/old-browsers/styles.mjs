// Finds what a stylesheet uses that is too new.
import postcss from 'postcss';
import parseValue from 'postcss-value-parser';
import { complaintAbout, data, featureAt } from './support.mjs';

const pathsUnder = (node, path) =>
  Object.keys(node)
    .filter((key) => key !== '__compat')
    .flatMap((key) => [`${path}.${key}`, ...pathsUnder(node[key], `${path}.${key}`)]);

/** Functions and units are filed under their kinds of value. The shallowest comes first. */
const TYPES = pathsUnder(data.css.types, 'css.types').sort(
  (a, b) => a.split('.').length - b.split('.').length,
);
const typeCalled = (name) => TYPES.find((path) => path.endsWith(`.${name}`));

function featuresOfValue(value, property) {
  const paths = [];
  parseValue(value).walk(({ type, value: word, nodes }) => {
    const ofProperty = `css.properties.${property}.${word}`;
    if (type === 'function') {
      paths.push(typeCalled(word) ?? ofProperty);
      if (nodes[0]?.value === 'from') paths.push(`${typeCalled(word)}.relative_syntax`);
      if (nodes[0]?.value === 'in') paths.push(`${typeCalled(word)}.interpolation_color_space`);
    } else if (type === 'word') {
      const { unit } = parseValue.unit(word);
      paths.push(unit ? `css.types.length.${unit}` : ofProperty, `css.types.global_keywords.${word}`);
    }
  });
  return paths;
}

function checkDeclaration({ prop, value, parent }) {
  const hasTwin = parent.some((other) => other.prop === `-webkit-${prop}` && other.value === value);
  const descriptor = parent.type === 'atrule' && `css.at-rules.${parent.name}.${prop}`;
  const path = descriptor && featureAt(descriptor) ? descriptor : `css.properties.${prop}`;
  if (!prop.startsWith('-') && !featureAt(path)) return [`${prop} is no property`];
  return [
    complaintAbout(path, hasTwin),
    ...featuresOfValue(value, prop).map((each) => complaintAbout(each, hasTwin)),
  ];
}

const isNested = ({ parent }) => Boolean(parent) && (parent.type === 'rule' || isNested(parent));

function checkRule(rule) {
  const pseudos = rule.selector.replace(/\[.*?\]/g, '').match(/(?<=:)[\w-]+/g) ?? [];
  const bare = isNested(rule) ? rule.selectors.filter((selector) => !selector.startsWith('&')) : [];
  return [
    ...pseudos.map((name) => complaintAbout(`css.selectors.${name}`)),
    ...bare.map((selector) => `the nested selector "${selector}" must begin with &`),
  ];
}

function checkAtRule({ name, params }) {
  const conditions = params.match(/(?<=\(\s*)[a-z-]+/g) ?? [];
  const functions = params.match(/[a-z-]+(?=\()/g) ?? [];
  return [
    '',
    ...conditions.map((condition) => `.${condition.replace(/^(min|max)-/, '')}`),
    ...functions.map((query) => `.${query}_queries_for_custom_properties`),
    ...functions.map((query) => `.${query}_queries`),
  ].map((ending) => complaintAbout(`css.at-rules.${name}${ending}`));
}

const CHECKS = { decl: checkDeclaration, rule: checkRule, atrule: checkAtRule };

/** @returns {{ line: number, complaint: string }[]} */
export function checkStyles(source) {
  const found = [];
  postcss.parse(source).walk((node) => {
    const complaints = new Set(CHECKS[node.type]?.(node).filter(Boolean));
    for (const complaint of complaints) found.push({ line: node.source.start.line, complaint });
  });
  return found;
}
