<!-- One ending: what it says, where it happens, and whether a play gets there. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import Trophy from '@lucide/svelte/icons/trophy';
  import {
    asSentence,
    isPending,
    openAnswer,
    type Analysis,
    type ListedEnding,
    type Play,
  } from '../../engine/editor';

  interface Props {
    ending: ListedEnding;
    analysis: Analysis;
    onshow: () => void;
    onreplay: (play: Play) => void;
  }

  const { ending, analysis, onshow, onreplay }: Props = $props();
  const { name, text, line, play } = $derived(ending);
  const isWin = $derived(ending.ending === 'won');
  const Icon = $derived(isWin ? Trophy : Skull);
</script>

<div>
  <Icon
    size={14}
    color={isWin ? 'var(--good)' : 'var(--muted)'}
    role="img"
    aria-label={isWin ? 'Win' : 'Loss'}
  />
  <button class="name" title={text || name} onclick={onshow}>
    <span class="clipped"><bdi>{text || name}</bdi></span>
    <span class="muted clipped small">{isWin ? 'Win' : 'Loss'} at line {line}{text && `, ${name}`}</span>
  </button>
  {#if typeof play === 'object'}
    <button class="link" onclick={() => onreplay(play)}>Replay</button>
  {:else if play}
    <span class="muted small" title={asSentence(openAnswer(analysis, 'endings'))}>
      {isPending(analysis, 'endings') ? 'looking…' : 'undecided'}
    </span>
  {:else}<span class="never small">never</span>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 8px;
    align-items: center;
    padding: 2px 0;
  }
  .name {
    display: grid;
    border-radius: 3px;
    line-height: 1.3;
  }
  .name:hover :first-child {
    text-decoration: underline;
  }
  .link {
    min-height: 24px;
  }
  .small {
    font-size: 12px;
  }
  .never {
    color: var(--warn);
    font-weight: 600;
  }
</style>
