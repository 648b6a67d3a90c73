<script lang="ts">
  import { addRecord, keyOf, roomAt, turned, type Link } from '../../engine/editor';
  import { startCard } from '../editor/rules';
  import { useWorkspace } from '../editor/workspace';
  import Adder from './Adder.svelte';
  import CommandButtons from './CommandButtons.svelte';
  import ExitRow from './ExitRow.svelte';
  import LockTexts from './LockTexts.svelte';
  import Questions from './Questions.svelte';
  import RoomLink from './RoomLink.svelte';
  import Cards from './rules/Cards.svelte';

  const { link }: { link: Link } = $props();
  const workspace = useWorkspace();
  const { editor } = workspace;
  const sides = $derived([link, turned(link)].filter((side) => side !== undefined));

  /** Where a key comes from that lies in no room. */
  function whereabouts(key: string): string {
    const { buried, carried, made } = editor.items.get(keyOf(key)) ?? {};
    if (buried) return `The ${key} is buried.`;
    if (carried) return `The player starts with the ${key}.`;
    return made ? `A rule brings the ${key} into the game.` : `No ${key} lies anywhere yet.`;
  }

  const addGate = ({ from, exit }: Link) =>
    startCard(workspace, () =>
      addRecord(editor.world, 'gate', { room: from.name, direction: exit.direction, clauses: '' }),
    );
</script>

<h2 class="title">{link.back ? 'Two-way exit' : 'One-way exit'}</h2>
{#each sides as side (side.exit.id)}
  {const { lock, gate, direction } = $derived(side.exit)}
  <div class="rows">
    <p><span class="muted">From</span> <RoomLink room={side.from} /></p>
    <ExitRow link={side} leads={side.exit.id === link.exit.id} />
    {#if lock !== undefined}
      <p class="muted">
        {#each [...new Set(editor.items.get(keyOf(lock))?.rooms)].slice(0, 10) as id, index (id)}
          {index === 0 ? `The ${lock} lies in` : ' and in'} <RoomLink room={roomAt(editor.world, id)} />
        {:else}
          {whereabouts(lock)}
        {/each}
      </p>
      <LockTexts room={side.from} exit={side.exit} />
    {/if}
    {#if gate}<Cards ids={[gate.id]} here={side.from.name} />{/if}
    <Questions kind="challenge" room={side.from} subjects={[direction]}>
      {#if !gate}<Adder label="Add a gate on {direction}" text="Gate" onclick={() => addGate(side)} />{/if}
    </Questions>
  </div>
{/each}
<CommandButtons ids={['reverse', 'insert-room', 'delete']} />

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
