import { build, type Plugin, type Rolldown } from 'vite';

const QUERY = '?bundled';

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

/** Lets `import script from './main.ts?bundled'` give that module and its imports as one script for a browser. */
export function embedding(): Plugin {
  return {
    name: 'embedding',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'warn',
        plugins: [withoutUnicodeSets],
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
      const code = `/*\n${notices.replaceAll('*/', '* /')}*/\n${output[0].code}`;
      if (/<\/script|<!--/i.test(code)) this.error('The script could not stand inside a page.');
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
