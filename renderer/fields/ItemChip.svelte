<!-- An item's name. A click selects it, and it can be dragged onto a room or an exit. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Shovel from '@lucide/svelte/icons/shovel';
  import { exists, keyOf, roomAt, sameName } from '../../engine/editor';
  import type { Carried } from '../editor/view.svelte';
  import { goTo, useWorkspace } from '../editor/workspace';

  const { name, from }: { name: string; from?: Carried['from'] } = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;

  const use = $derived(editor.items.get(keyOf(name)));
  const isKey = $derived(use !== undefined && use.locks.length > 0);

  const missing = $derived(use !== undefined && !exists(use));

  function firstCopy(): Carried['from'] {
    const room = use?.rooms[0];
    if (room === undefined) return undefined;
    return { room, index: roomAt(editor.world, room).items.findIndex((item) => sameName(item, name)) };
  }
</script>

<button
  class={['chip', { key: isKey, missing }]}
  aria-pressed={use !== undefined && use === editor.item}
  title={missing ? `${name} lies in no room. Drag it onto one.` : name}
  data-map-keys={use === editor.item ? '' : undefined}
  onclick={() => goTo(workspace, { item: name, copyIn: from?.room })}
  onpointerdown={(event) => event.button === 0 && view.carry?.({ name, from: from ?? firstCopy() }, event)}
  oncontextmenu={({ clientX, clientY }) => {
    editor.select({ item: name, copyIn: from?.room });
    view.menu = { x: clientX, y: clientY };
  }}
>
  {#if isKey}<KeyRound size={12} />{/if}
  {#if use?.buried}<Shovel size={12} />{/if}
  <span class="clipped">{name}</span>
</button>

<style>
  .chip {
    touch-action: none;
  }
  .missing {
    border: 1px dashed;
    background: none;
  }
</style>
