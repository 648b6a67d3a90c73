// What a tab shows when it comes up: a link's world, one that was handed over, its own from before a reload, or the sample.
import { isLink, worldIn } from '../renderer/host/link';
import { SAMPLES } from '../renderer/host/samples';
import { keptWorlds } from './database';
import { fromRecord, mayRead, opens, restored, sampleCalled, untitled } from './opening';
import { isGivenUp } from './other-tabs';
import { orphanedWork } from './recovery';
import { handedOver, placeBefore, showHere, type Showing } from './showing';
import { tab } from './tab.svelte';

const VISITED = 'visited';

/** What the tab had before it was reloaded, unless that needs a click, or another tab has it. */
async function beforeReload(): Promise<Showing | undefined> {
  const place = placeBefore();
  if (!place || !(await isGivenUp(place.copy))) return undefined;
  const work = (await orphanedWork()).find(({ id }) => id === place.copy);
  const world = (await keptWorlds()).find(({ id }) => id === (work?.world?.id ?? place.world));
  if (world && !((await mayRead(world, false)) && (await isGivenUp(world.id)))) return undefined;
  const plain = place.untitled && untitled(place.untitled.title, place.untitled.text);
  if (work) return restored(work, world, plain);
  return world ? fromRecord(world) : plain;
}

/** Takes the fragment out of the address, so that a reload brings back the work and not the link. */
function takeFragment(): string {
  const { hash, pathname, search } = location;
  history.replaceState(null, '', pathname + search);
  return hash;
}

/** Opens a copy of the world in the address, if there is one. */
export async function openLink(): Promise<void> {
  if (!isLink(location.hash)) return;
  const fragment = takeFragment();
  await opens('Could not open the link.', async () => {
    const { title, text } = await worldIn(fragment);
    const notice = 'This is your own copy of the world in the link. Save it to keep it.';
    return untitled(title, text, { notice });
  });
}

/** Shows what a tab that has just come up is for. */
export async function start(): Promise<void> {
  const isFirstVisit = localStorage.getItem(VISITED) === null;
  localStorage.setItem(VISITED, 'true');
  const handed = handedOver();
  if (handed) takeFragment();
  if (isLink(location.hash)) await openLink();
  else
    await opens('Could not open the world.', async () =>
      handed ? handed.showing : ((await beforeReload()) ?? sampleCalled(isFirstVisit ? SAMPLES[0]?.id : '')),
    );
  if (!tab.opening) await showHere(undefined);
}
