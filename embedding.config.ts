import { build, type Plugin, type Rolldown } from 'vite';

const QUERY = '?bundled';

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
        build: {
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
