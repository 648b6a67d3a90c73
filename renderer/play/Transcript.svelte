<script lang="ts">
  import { echo } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';

  /** A long game shows this many turns at first, so that the next command stays quick. */
  const PAGE = 200;

  const { playtest } = useWorkspace();
  let pages = $state(1);
  let log = $state<HTMLElement>();

  const count = $derived(playtest.turns.length);
  const hidden = $derived(Math.max(0, count - pages * PAGE));

  $effect(() => {
    if (log && count > 0) log.scrollTop = log.scrollHeight;
  });
</script>

{#if hidden > 0}
  <button class="link" onclick={() => pages++}>Show earlier turns</button>
{/if}
{#if count === 0}<p class="muted">The game starts here as soon as there is a room.</p>{/if}
<!-- It scrolls, so the keys must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="log" aria-label="Transcript" tabindex="0" bind:this={log}>
  {#each playtest.turns.slice(hidden) as { input, output }, index (index + hidden)}
    <div>
      {#if input !== undefined}<span class="typed">
          {`${echo(input)}\n`}
        </span>{/if}{#each output as { text, key }, at (at)}<span class={key}>{`${text}\n`}</span>{/each}
    </div>
  {/each}
</div>

<style>
  [role='log'] {
    flex: 1;
    min-height: 0;
    margin: 0 -14px 0 -8px;
    padding: 0 14px 0 8px;
    overflow: hidden auto;
    font: 12.5px/1.5 var(--mono);
    overflow-wrap: anywhere;
    user-select: text;
  }
  span {
    white-space: pre-wrap;
  }
  .typed {
    color: var(--accent);
  }
  .room {
    color: var(--warn);
    font-weight: 700;
  }
  .won,
  .won-one {
    color: var(--good);
    font-weight: 700;
  }
</style>
