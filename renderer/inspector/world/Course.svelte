<!-- The course rules, each ticked or with what falls short of it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { counted, COURSE, isPending, setOption, thinRooms, whyImperfect } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';
  import RoomLink from '../RoomLink.svelte';

  const MOST = 50;

  const { editor, proof, view } = useWorkspace();
  const { rooms, settings } = $derived(editor.world);
  const thin = $derived(thinRooms(editor.world));
  const flaw = $derived(
    rooms.length === 0
      ? 'there is no room yet'
      : !proof.analysis || isPending(proof.analysis, 'perfect')
        ? 'still being worked out'
        : whyImperfect(proof.analysis),
  );
</script>

{#snippet rule(text: string, met: boolean, shortfall: Snippet)}
  <li class={{ met }}>
    {#if met}<Check size={15} role="img" aria-label="Met:" />{:else}<X
        size={15}
        role="img"
        aria-label="Not met:"
      />{/if}
    <div>
      <p class="strong">{text}</p>
      {#if !met}{@render shortfall()}{/if}
    </div>
  </li>
{/snippet}

{#snippet few()}<p class="muted">This world has {rooms.length}.</p>{/snippet}
{#snippet unscored()}
  <button
    class="link"
    onclick={() => {
      editor.apply(setOption(editor.world, editor.cells, 'score', true));
      view.focus('world');
    }}
  >
    Turn it on
  </button>
{/snippet}
{#snippet imperfect()}<p class="muted flaw">{flaw}.</p>{/snippet}
{#snippet short()}
  <p class="muted">Exits, distinct items, characters and commands count.</p>
  {#each thin.slice(0, MOST) as { room, commands } (room.id)}
    <p><RoomLink {room} /> <span class="muted">has {commands}</span></p>
  {/each}
  {#if thin.length > MOST}<p class="muted">And {counted(thin.length - MOST, 'more room')}.</p>{/if}
{/snippet}

<ul class="rows" aria-label="Course rules">
  {@render rule(`At least ${COURSE.rooms} rooms`, rooms.length >= COURSE.rooms, few)}
  {@render rule('A score of one point a room', settings.options.has('score'), unscored)}
  {@render rule('One play can enter every room', flaw === undefined, imperfect)}
  {@render rule(
    `At least ${COURSE.commands} commands in each room`,
    rooms.length > 0 && thin.length === 0,
    short,
  )}
</ul>

<style>
  li {
    display: flex;
    gap: 7px;
    padding: 2px 0;
    overflow-wrap: anywhere;
  }

  li :global(svg) {
    margin-top: 2px;
    color: var(--bad);
  }

  .met :global(svg) {
    color: var(--good);
  }

  li :global(.link) {
    min-height: 24px;
  }

  .flaw::first-letter {
    text-transform: uppercase;
  }
</style>
