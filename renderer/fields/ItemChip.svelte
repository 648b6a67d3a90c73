<!-- An item's name. A click selects it, and it can be dragged onto a room, an exit or another thing. -->
<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Shovel from '@lucide/svelte/icons/shovel';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { exists, keyOf, roomAt, sameName, type RoomId } from '../../engine/editor';
  import type { Carried } from '../editor/view.svelte';
  import { whereaboutsOf } from '../editor/uses-in-words';
  import { goTo, openMenuOn, useWorkspace } from '../editor/workspace';

  interface Props {
    name: string;
    from?: Carried['from'];
    /** The room of the one copy that it stands for. */
    copyIn?: RoomId | undefined;
  }
  const { name, from, copyIn = from?.room }: Props = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;

  const use = $derived(editor.items.get(keyOf(name)));
  const isKey = $derived(use !== undefined && use.locks.length > 0);

  const missing = $derived(use !== undefined && !exists(use));
  const scenery = $derived(Boolean(use?.scenery.length));
  /** It comes into the game only by a rule. */
  const made = $derived(use?.made && !exists({ ...use, made: false }));
  const title = $derived(
    use && (scenery || made || use.carried > 0) ? `${name}: ${whereaboutsOf(editor.structure, use)}` : name,
  );

  function firstCopy(): Carried['from'] {
    const room = use?.rooms[0];
    if (room === undefined) return undefined;
    return { room, index: roomAt(editor.world, room).items.findIndex((item) => sameName(item, name)) };
  }
</script>

<button
  class={['chip', { key: isKey, scenery, missing }]}
  aria-pressed={use !== undefined && use === editor.item}
  title={missing ? `${name} lies in no room. Drag it onto one.` : title}
  data-item={name}
  data-menu
  data-map-keys={use === editor.item ? '' : undefined}
  onclick={() => goTo(workspace, { item: name, copyIn })}
  onpointerdown={(event) => event.button === 0 && view.carry?.({ name, from: from ?? firstCopy() }, event)}
  oncontextmenu={(event) => openMenuOn(workspace, { item: name, copyIn }, event)}
>
  {#if isKey}<KeyRound size={12} />{/if}
  {#if use?.buried}<Shovel size={12} />{/if}
  {#if use?.carried}<Backpack size={12} />{/if}
  {#if made}<Sparkles size={12} />{/if}
  <span class="clipped">{name}</span>
</button>

<style>
  .chip {
    touch-action: none;
  }
  .scenery {
    border: 1px solid var(--card-edge);
    background: none;
    color: var(--muted);
  }
  .missing {
    border: 1px dashed;
    background: none;
  }
</style>
