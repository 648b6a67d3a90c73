<!-- For each item of a card that nothing brings into the game, the ways to put it there. -->
<script lang="ts">
  import {
    addItem,
    addRecord,
    clausesOf,
    exists,
    keyOf,
    roomNamed,
    valuesOf,
    type ClauseLine,
    type Edit,
  } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';

  const { line }: { line: ClauseLine } = $props();
  const { editor, view } = useWorkspace();

  const room = $derived(roomNamed(editor.world, valuesOf(line.entry).room) ?? editor.world.rooms[0]);
  const missing = $derived.by(() => {
    const named = clausesOf(line.entry)?.mentions.filter(({ role }) => role === 'item') ?? [];
    const uses = new Set(named.flatMap(({ text }) => editor.items.get(keyOf(text)) ?? []));
    return [...uses].filter((use) => !exists(use));
  });

  function place(edit: Edit): void {
    editor.apply(edit);
    view.focus('rule');
  }
</script>

{#each missing as { name } (name)}
  <div class="caution trouble" role="group" aria-label="Missing item {name}">
    The {name} is not in the game yet.
    <div class="wrapping adders">
      {#if room}
        <button class="link" onclick={() => place(addItem(room, name))}>Put it in {room.name}</button>
        <button
          class="link"
          onclick={() => place(addRecord(editor.world, 'scenery', { room: room.name, item: name }))}
        >
          Make it scenery there
        </button>
      {/if}
      <button class="link" onclick={() => place(addRecord(editor.world, 'carry', { item: name }))}>
        Start with it carried
      </button>
    </div>
  </div>
{/each}
