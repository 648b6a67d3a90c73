<!-- One turn of the transcript. In a world with rules, a button beside it says why it came out so. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import {
    clauseRecordsById,
    echo,
    withPictures,
    type OutputLine,
    type PlayedTurn,
  } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import PrintedLine from './PrintedLine.svelte';
  import Reasons from './Reasons.svelte';

  const { turn, index }: { turn: PlayedTurn; index: number } = $props();
  const { editor, playtest } = useWorkspace();

  let open = $state(false);
  const hasRules = $derived(clauseRecordsById(editor.structure).size > 0);
  const typed = (input: string): OutputLine => ({ key: 'prompt', text: echo(editor.world, input) });

  /** Tab stops at the last turn only, and the arrows lead to the others. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    const own = event.currentTarget.parentElement;
    const next = event.key === 'ArrowUp' ? own?.previousElementSibling : own?.nextElementSibling;
    const button = next?.querySelector<HTMLElement>('.why');
    if (!button) return;
    event.preventDefault();
    button.focus();
  }
</script>

<!-- No white space parts the blocks, since it would become text of the transcript. -->
<div class={{ changed: index === playtest.changed }}>
  {#if hasRules}
    <button
      class="icon-button why"
      aria-label={index === 0 ? 'Explain the opening' : `Explain turn ${index}`}
      title="Which rules ran, and why others did not"
      aria-expanded={open}
      aria-live="off"
      tabindex={index === playtest.turns.length - 1 ? 0 : -1}
      onclick={() => (open = !open)}
      {onkeydown}
    >
      <CircleHelp size={13} />
    </button>
  {/if}{#each withPictures(turn.input === undefined ? turn.output : [typed(turn.input), ...turn.output]) as line, at (at)}
    <PrintedLine {...line} />
  {/each}{#if hasRules && open}<Reasons {turn} {index} />{/if}
</div>

<style>
  .changed {
    margin-left: -8px;
    padding-left: 5px;
    border-left: 3px solid var(--warn);
    background: color-mix(in srgb, var(--warn) 10%, transparent);
  }
  .why {
    float: right;
    width: 24px;
    height: 18px;
    opacity: 0.55;
    outline-offset: -2px;
    user-select: none;
  }
  div:hover > .why,
  .why:is(:focus-visible, [aria-expanded='true']) {
    opacity: 1;
  }
</style>
