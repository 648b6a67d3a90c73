<!-- The chart for the keys and for a screen reader. It lies over the drawing, which shows the same steps. -->
<script lang="ts">
  import { runCommand } from '../editor/commands';
  import { commandFor } from '../editor/keys';
  import type { ChartState } from './chart-state.svelte';
  import { stepAfter, stepInWords, type Move } from './steps';

  const MOVES: Readonly<Record<string, Move>> = {
    ArrowUp: 'up',
    ArrowDown: 'down',
    ArrowLeft: 'previous',
    ArrowRight: 'next',
    Home: 'first',
    End: 'last',
  };

  const { shown }: { shown: ChartState } = $props();
  const prefix = $props.id();
  const { steps, current, done, workspace } = $derived(shown);

  function onkeydown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const command = commandFor(event);
    const move = altKey || ctrlKey || metaKey || shiftKey ? undefined : MOVES[key];
    if (move) {
      const card = stepAfter(steps, current, move) ?? current;
      if (card) {
        shown.choose(card);
        shown.reveal(card);
      }
    } else if (command === 'fit') runCommand(workspace, command);
    else if (command === 'rename' && current) shown.edit();
    else if (key === 'Escape') shown.choose(undefined);
    else return;
    event.preventDefault();
  }
</script>

<div
  role="listbox"
  aria-label="Steps"
  aria-activedescendant={current && `${prefix}-${steps.cards.indexOf(current)}`}
  tabindex="0"
  data-focus="chart"
  {onkeydown}
>
  {#each steps.cards as card, index (card.node.id)}
    <div class="unseen" id="{prefix}-{index}" role="option" aria-selected={card === current}>
      {stepInWords(steps, card.node, done.has(card.node.id))}
    </div>
  {/each}
</div>

<style>
  [role='listbox'] {
    position: absolute;
    inset: 0;
    z-index: 1;
    outline-width: 1px;
    pointer-events: none;
  }
</style>
