import { toXml } from 'xast-util-to-xml';
import type { x } from 'xastscript';

export type Element = Extract<ReturnType<typeof x>, { type: 'element' }>;

/** An XML file. No text in the tree may hold a line break other than CRLF, which is written so that attributes keep it. */
export function printXml(root: Element): string {
  // The library leaves these three as they are, though XML would lose the first and forbids the others.
  const body = toXml(root, { closeEmptyElements: true })
    .replaceAll('\r\n', '&#xD;&#xA;')
    .replaceAll(']]>', ']]&gt;')
    .replace(/[\ufffe\uffff]/g, '\ufffd');
  return `<?xml version="1.0" encoding="utf-8"?>\n${body}\n`;
}

/** Elements as the children of another, each on a line of its own. */
export function onLines(children: readonly Element[], indent = ''): (Element | string)[] {
  return [...children.flatMap((child) => [`\n${indent}  `, child]), `\n${indent}`];
}
