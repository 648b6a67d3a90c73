<script lang="ts">
  import { keyOf, roomAt, turned, type Link } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import CommandButtons from './CommandButtons.svelte';
  import ExitRow from './ExitRow.svelte';
  import LockTexts from './LockTexts.svelte';
  import Questions from './Questions.svelte';
  import RoomLink from './RoomLink.svelte';

  const { link }: { link: Link } = $props();
  const { editor } = useWorkspace();
  const sides = $derived([link, turned(link)].filter((side) => side !== undefined));
</script>

<h2 class="title">{link.back ? 'Two-way exit' : 'One-way exit'}</h2>
{#each sides as side (side.exit.id)}
  {const { lock } = $derived(side.exit)}
  <div class="rows">
    <p><span class="muted">From</span> <RoomLink room={side.from} /></p>
    <ExitRow link={side} leads={side.exit.id === link.exit.id} />
    {#if lock !== undefined}
      <p class="muted">
        {#each [...new Set(editor.items.get(keyOf(lock))?.rooms)].slice(0, 10) as id, index (id)}
          {index === 0 ? `The ${lock} lies in` : ' and in'} <RoomLink room={roomAt(editor.world, id)} />
        {:else}
          {editor.items.get(keyOf(lock))?.buried ? `The ${lock} is buried.` : `No ${lock} lies anywhere yet.`}
        {/each}
      </p>
      <LockTexts room={side.from} exit={side.exit} />
    {/if}
    <Questions kind="challenge" room={side.from} subjects={[side.exit.direction]} />
  </div>
{/each}
<CommandButtons ids={['reverse', 'delete']} />

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
