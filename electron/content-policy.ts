// What the page may load and run. The desktop app sends it as a header, and the site's pages carry it.
import { createHash } from 'node:crypto';

/** The style elements that libraries add to the page: Cytoscape's, and PaneForge's cursors, which start empty. */
const LIBRARY_STYLES = [
  '.__________cytoscape_container { position: relative; }',
  '',
  ...['ew', 'w', 'e', 'ns', 'n', 's'].map((way) => `*{cursor: ${way}-resize!important;}`),
];

const hash = (style: string) => `'sha256-${createHash('sha256').update(style).digest('base64')}'`;

const DIRECTIVES = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': `'self' ${LIBRARY_STYLES.map(hash).join(' ')}`,
  // The one style attribute in Bits UI's markup.
  'style-src-attr': `'unsafe-hashes' ${hash('display: contents;')}`,
  'font-src': "'self'",
  'img-src': 'data:',
  'base-uri': "'none'",
  'form-action': "'none'",
};

/** The policy, with a host's own directives. */
export function contentPolicy(own: Readonly<Record<string, string>>): string {
  return Object.entries({ ...DIRECTIVES, ...own })
    .map((directive) => directive.join(' '))
    .join('; ');
}
