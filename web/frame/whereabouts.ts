import type { tab } from '../tab.svelte';

type Facts = Pick<typeof tab, 'opening' | 'state' | 'world' | 'worldFault' | 'copy'>;

/** Where the work on screen is, in a sentence. */
export function whereabouts({ opening, state, world, worldFault, copy }: Facts): string {
  if (!opening) return '';
  if (state?.edited ?? opening.recovered !== undefined)
    return copy === 'kept'
      ? 'Unsaved changes are kept in this browser only'
      : 'Unsaved changes are in this tab only';
  if (!world) return 'Not saved anywhere yet';
  const { fileName, via } = world;
  if (via === 'file') return `Saved in the file ${fileName}`;
  const isKept = worldFault === undefined;
  return via === 'upload'
    ? `A copy of ${fileName}, ${isKept ? 'kept in this browser' : 'in this tab only'}. Save downloads it`
    : `Sent to your downloads as ${fileName}, ${isKept ? 'and' : 'but not'} kept in this browser`;
}
