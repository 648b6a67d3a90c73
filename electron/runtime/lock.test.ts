import { readFileSync } from 'node:fs';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';

const read = (name: string) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');
const packages = Object.entries<{ engines?: { node?: string }; resolved?: string }>(
  JSON.parse(read('package-lock.json')).packages,
);

test('every package accepts the Node that the README names, so that installing prints no warning', () => {
  const [, named] = /Node\.js (\d+\.\d+) or later/.exec(read('README.md')) ?? [];
  const refusing = packages.filter(([, { engines }]) => !satisfies(`${named}.0`, engines?.node ?? '*'));
  expect(refusing.map(([name]) => name)).toEqual([]);
});

test("the lock ties no package to a registry other than npm's", () => {
  const addresses = packages.flatMap(([, { resolved }]) => resolved ?? []);
  expect(addresses.filter((address) => !address.startsWith('https://registry.npmjs.org/'))).toEqual([]);
});
