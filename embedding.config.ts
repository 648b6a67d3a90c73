import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build, Visitor, type Plugin, type Rolldown } from 'vite';

const QUERY = '?bundled';
const BYTES = '?bytes';

const { resolve } = createRequire(import.meta.url);

/** The oldest browsers that an exported page is for. */
const BROWSERS = ['safari15', 'chrome97', 'firefox125'];

/** One emoji, as far as it changes a width, in a regular expression without the `v` flag. Node says which pairs are flags. */
function emojiPattern(): string {
  const letters = Array.from({ length: 26 }, (_, index) => String.fromCodePoint(0x1f1e6 + index));
  const isEmoji = new RegExp(String.raw`^\p{RGI_Emoji}$`, 'v');
  const flags = letters.map(
    (first) => `${first}[${letters.filter((second) => isEmoji.test(first + second)).join('')}]`,
  );
  const others = [
    String.raw`[#*\d]\uFE0F\u20E3`,
    String.raw`(?![#*\d]|\p{Emoji_Presentation})\p{Emoji}\uFE0F`,
    String.raw`\p{Emoji_Modifier_Base}\p{Emoji_Modifier}`,
  ];
  return `(?:${[...flags, ...others].join('|')})`;
}

/** string-width's regular expressions have the `v` flag, which Safari lacks before 17 and no bundler takes away. */
const withoutUnicodeSets: Plugin = {
  name: 'without-unicode-sets',
  transform: {
    filter: { id: /string-width/ },
    handler: (code) =>
      code.replaceAll('/v;', '/u;').replace(String.raw`^\p{RGI_Emoji}`, `^${emojiPattern()}`),
  },
};

/** What a kind of line says for the editor, the schema and the problems. A page's world has been checked already. */
const FOR_AUTHORS = ['noun', 'unit', 'audience', 'json', 'fault', 'faultIn', 'caution', 'cautionIn'];

/** No bundler drops a property that is never read, and these hold several kilobytes of sentences. */
const withoutChecks: Plugin = {
  name: 'without-checks',
  transform: {
    filter: { id: /engine[\\/]kinds[\\/]/ },
    order: 'pre',
    handler(code) {
      const cuts: { start: number; end: number; text?: string }[] = [];
      new Visitor({
        CallExpression({ callee, arguments: [kind] }) {
          const defines = callee.type === 'Identifier' && /^(room|world)Kind$/.test(callee.name);
          if (!defines || kind?.type !== 'ObjectExpression') return;
          for (const each of kind.properties) {
            if (each.type !== 'Property' || each.key.type !== 'Identifier') continue;
            if (FOR_AUTHORS.includes(each.key.name)) cuts.push(each);
            // The page asks only whether a line hangs on another, to read it last.
            else if (each.key.name === 'hangsOn') cuts.push({ ...each.value, text: '{}' });
          }
        },
      }).visit(this.parse(code, { lang: 'ts' }));
      return cuts.reduceRight(
        (rest, { start, end, text }) =>
          rest.slice(0, start) +
          (text === undefined ? rest.slice(end).replace(/^,/, '') : text + rest.slice(end)),
        code,
      );
    },
  },
};

/** Nor has a page any misspelt clause, for which to look for the nearest keyword. */
const withoutSuggestions: Plugin = {
  name: 'without-suggestions',
  transform: {
    filter: { id: /read-clauses\.ts$/ },
    order: 'pre',
    handler: (code) => code.replace(/nearFinder\(\(\) => \w+\)\(\w+\)/g, '[]'),
  },
};

/**
 * CodeMirror writes its rules into a style element, which needs a nonce, and a file server can give none. In a shadow
 * root it adopts a style sheet instead, which the content policy allows. This has it do so in the document too.
 */
export const adoptedStyles: Plugin = {
  name: 'adopted-styles',
  transform: {
    filter: { id: /style-mod/ },
    handler(code) {
      const test = '!root.head && root.adoptedStyleSheets';
      if (!code.includes(test)) this.error('style-mod has changed how it chooses where its rules go.');
      return code.replace(test, 'root.adoptedStyleSheets');
    },
  },
};

/** The libraries' notices, with the terms that several share given once, after all their copyright lines. */
function condensed(notices: string): string {
  const terms = /Permission is hereby granted.*?DEALINGS\s+IN\s+THE\s+SOFTWARE\.\s*/gs;
  const shared = new Set(notices.match(terms)?.map((text) => text.replace(/\s+/g, ' ').trim()));
  if (shared.size !== 1) return notices;
  return `${notices.replace(terms, '')}## The MIT License, for each of the above that names it\n\n${[...shared].join('')}\n`;
}

/**
 * Lets `import script from './main.ts?bundled'` give that module and its imports as one script for a browser, and
 * `import bytes from 'package/file?bytes'` that file, which then needs neither a disk nor a request.
 */
export function embedding(): Plugin {
  return {
    name: 'embedding',
    enforce: 'pre',
    resolveId(id) {
      // The ending keeps Vite from taking it for an asset.
      return id.endsWith(BYTES) ? `\0${id}.js` : undefined;
    },
    async load(id) {
      if (id.endsWith(`${BYTES}.js`)) {
        const base64 = readFileSync(resolve(id.slice(1, id.lastIndexOf(BYTES))), 'base64');
        return `import { fromBase64 } from '@exodus/bytes/base64.js';\nexport default fromBase64('${base64}');`;
      }
      if (!id.endsWith(QUERY)) return undefined;
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'warn',
        plugins: [withoutUnicodeSets, withoutChecks, withoutSuggestions],
        build: {
          target: BROWSERS,
          write: false,
          minify: true,
          license: true,
          lib: { entry: id.slice(0, -QUERY.length), formats: ['iife'], name: 'page' },
        },
      })) as [Rolldown.RolldownOutput];
      // The notices of the bundled libraries go wherever the script does.
      const notices = output.flatMap((file) => (file.type === 'asset' ? String(file.source) : [])).join('');
      const code = `/*\n${condensed(notices).replaceAll('*/', '* /')}*/\n${output[0].code}`;
      if (/<\/script|<!--/i.test(code)) this.error('The script could not stand inside a page.');
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
