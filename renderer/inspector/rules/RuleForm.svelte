<!-- The selected card, open, among the other cards of its room or those that hold anywhere. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { flushSync } from 'svelte';
  import { clauseLines, exitToward, findRoom, type ClauseRecord } from '../../../engine/editor';
  import type { Selection } from '../../editor/selection';
  import { useWorkspace } from '../../editor/workspace';
  import LongList from '../LongList.svelte';
  import Card from './Card.svelte';
  import { cardsOf, isRule } from './lists';
  import OpenCard from './OpenCard.svelte';
  import RuleSection from './RuleSection.svelte';

  const { rule }: { rule: ClauseRecord } = $props();
  const { editor, view } = useWorkspace();

  /** Rules are tried in one order whatever their rooms, so a card may have to pass one from elsewhere. */
  let mixed = $state(false);
  const room = $derived(findRoom(editor.world, rule.room));
  const isRival = (each: ClauseRecord) =>
    isRule(each) && (each.room === undefined) !== (rule.room === undefined);
  const hasRivals = $derived(cardsOf(editor.structure, isRival).length > 0);
  const ids = $derived(
    cardsOf(editor.structure, (each) => each.room === rule.room || (mixed && isRival(each))),
  );
  const lines = $derived(clauseLines(editor.world, ids));

  /** Gives the function that goes back to a form, and gives the keys to the card there. */
  function backTo(selection: Selection): () => void {
    const { id } = rule;
    return () => {
      if (!selection.rooms && selection.exit === undefined) view.page = 'Rules';
      editor.select(selection);
      flushSync();
      const card = document.querySelector<HTMLElement>(`[data-card="${id}"]`);
      if (card) card.focus();
      else view.focusMiddle();
    };
  }

  const owner = () => (room ? { rooms: [room.id] } : {});
  function closer(): () => void {
    const exit = room && rule.kind === 'gate' ? exitToward(room, rule.subject) : undefined;
    return backTo(exit ? { exit: exit.id } : owner());
  }
</script>

<h2 class="title">
  <button aria-label="Back to {room?.name ?? 'World'}" onclick={() => backTo(owner())()}>
    <ChevronLeft size={16} /><span class="clipped">{room?.name ?? 'World'}</span>
  </button>
</h2>
<RuleSection title={room ? 'Rules' : 'Rules for anywhere'} room={room?.name ?? ''}>
  <LongList list={lines} key={({ id }) => id} around={ids.indexOf(rule.id)}>
    {#snippet children(line, index)}
      {#if line.id === rule.id}
        <OpenCard {line} above={lines[index - 1]} below={lines[index + 1]} {closer} />
      {:else}
        <Card {line} here={room?.name} />
      {/if}
    {/snippet}
  </LongList>
  {#if hasRivals}
    <label class="check small">
      <input type="checkbox" bind:checked={mixed} />
      Show the order with {room ? 'the rules for anywhere' : "the rooms' rules"}
    </label>
  {/if}
</RuleSection>

<style>
  button {
    display: flex;
    gap: 2px;
    align-items: center;
    max-width: 100%;
    margin-left: -4px;
    border-radius: 5px;
  }
  button:hover {
    color: var(--accent);
  }
</style>
