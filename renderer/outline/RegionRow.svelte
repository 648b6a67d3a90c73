<!-- The heading over a region's rooms. It folds them away, and its count selects them. -->
<script lang="ts">
  import SquareDashedMousePointer from '@lucide/svelte/icons/square-dashed-mouse-pointer';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { counted, type Hue } from '../../engine/editor';
  import { regionSelection } from '../editor/selection';
  import { revealSelection, useWorkspace } from '../editor/workspace';
  import Disclosure from '../ui/Disclosure.svelte';
  import type { Group } from './rows';

  const { group, hue, ...rest }: HTMLButtonAttributes & { group: Group; hue: Hue | undefined } = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;

  const { region, rooms } = $derived(group);
  const name = $derived(region || 'No region');
  const open = $derived(!view.closedRegions.has(region));
  const selects = $derived(`Select the ${counted(rooms.length, 'room')} in ${region || 'no region'}`);

  function selectRooms(): void {
    editor.select(
      region ? regionSelection(editor.world, editor.cells, region) : { rooms: rooms.map(({ id }) => id) },
    );
    revealSelection(workspace);
    view.focusMiddle();
  }
</script>

<div class={{ selected: rooms.every(({ id }) => editor.roomIds.has(id)) }}>
  <Disclosure
    {open}
    aria-label={region ? `Region ${region}` : name}
    title={name}
    onclick={() => view.closedRegions[open ? 'add' : 'delete'](region)}
    {...rest}
  >
    <span class="swatch" style:background={hue && `hsl(${hue.hue} ${50 * hue.strength}% 58%)`}></span>
    <bdi class="clipped">{name}</bdi>
  </Disclosure>
  <button class="count" aria-label={selects} title={selects} tabindex={rest.tabindex} onclick={selectRooms}>
    {rooms.length.toLocaleString('en')}<SquareDashedMousePointer size={13} />
  </button>
</div>

<style>
  div {
    display: flex;
    height: var(--row);
    padding-left: 6px;
    border-radius: 6px;
    font-weight: 600;
    visibility: visible;
  }
  .selected {
    background: var(--accent-wash);
  }
  .swatch {
    flex: none;
    width: 10px;
    height: 10px;
    border: 1px solid color-mix(in srgb, var(--ink) 25%, transparent);
    border-radius: 3px;
  }
  .count {
    display: flex;
    flex: none;
    gap: 4px;
    align-items: center;
    padding: 0 5px;
    border-radius: 6px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }
  .count:hover {
    background: var(--hover);
    color: var(--ink);
  }
</style>
