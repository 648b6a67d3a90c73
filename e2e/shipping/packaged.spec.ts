// The archive that `npm run package` made, unpacked away from the checkout.
import { listPackage } from '@electron/asar';
import { FuseV1Options as Fuse, getCurrentFuseWire } from '@electron/fuses';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runtimeFlags } from '../../electron/runtime/system';
import { PROJECT } from '../driver/app';
import { expect, test } from '../driver/fixture';
import { flagsFor, opensPlaysAndSaves } from './outside';

test('the packaged app has its fuses set, holds no spare files, and opens, plays and saves', async ({
  home,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux has an archive.');
  const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  mkdirSync(home.path('app'));
  const archive = join(PROJECT, `dist/roomwright-${version}-linux-${process.arch}.tar.gz`);
  execFileSync('tar', ['-xzf', archive, '-C', home.path('app'), '--strip-components=1']);

  const wire = await getCurrentFuseWire(home.path('app/roomwright'));
  const fuses = [
    Fuse.RunAsNode,
    Fuse.EnableNodeOptionsEnvironmentVariable,
    Fuse.EnableNodeCliInspectArguments,
    Fuse.OnlyLoadAppFromAsar,
  ];
  expect(fuses.map((fuse) => String.fromCharCode(wire[fuse]))).toEqual(['0', '0', '0', '1']);
  const held = listPackage(home.path('app/resources/app.asar'), { isPack: false });
  expect(
    held.filter(
      (path) => !/^\/(out|LICENSE|package\.json)/.test(path) || /bin\.js|printing-|\.ts$|\.map$/.test(path),
    ),
  ).toEqual([]);
  expect(held.filter((path) => /english.*\.(bdic|txt)$/.test(path))).toHaveLength(2);

  await opensPlaysAndSaves(home, [home.path('app/roomwright'), ...runtimeFlags(), ...flagsFor(home)]);
});
