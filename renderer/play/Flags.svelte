<!-- The flags that are set, and on request the others. -->
<script lang="ts">
  import type { Game } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';

  /** The outline lists them all. */
  const MOST = 100;

  const { game }: { game: Game } = $props();
  const { editor } = useWorkspace();

  let showsAll = $state(false);
  const values = $derived(game.flags);
  const flags = $derived(
    Array.from(editor.flags, ([key, { name }]) => ({ name, value: values.get(key) ?? 0 })),
  );
  const unset = $derived(flags.filter(({ value }) => value === 0));
  const shown = $derived([...flags.filter(({ value }) => value > 0), ...(showsAll ? unset : [])]);
</script>

{#if flags.length > 0}
  <div class="wrapping" role="group" aria-label="Flags in the game">
    {#each shown.slice(0, MOST) as { name, value } (name)}
      <button
        class={['chip', { muted: value === 0 }]}
        title="Select this flag"
        aria-pressed={editor.flag?.name === name}
        onclick={() => editor.select({ flag: name })}
      >
        <bdi class="clipped">{name}</bdi>
        <b>{value}</b>
      </button>
    {/each}
    {#if shown.length > MOST}<span class="muted">and {shown.length - MOST} more</span>{/if}
    {#if unset.length > 0}
      <button class="link" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
        {showsAll ? 'Hide those at 0' : `${unset.length} ${unset.length === 1 ? 'flag' : 'flags'} at 0`}
      </button>
    {/if}
  </div>
{/if}

<style>
  .wrapping {
    flex: 1;
    gap: 3px 4px;
    align-items: center;
    min-width: 0;
    max-height: 43px;
    overflow: hidden auto;
  }
  .chip {
    height: 20px;
    padding: 0 6px;
    border-radius: 5px;
  }
  b {
    font-weight: 600;
  }
  .link {
    outline-offset: -1px;
  }
</style>
