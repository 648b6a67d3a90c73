<!-- The hint that the author asked for. It is no part of the transcript or the game. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { counted } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import Spinner from '../ui/Spinner.svelte';

  const { hinter, playtest, view } = useWorkspace();
  const { hint } = $derived(hinter);

  /** The button goes with the hint, so the keys go back to the console. */
  function finish(action?: () => void): void {
    action?.();
    hinter.dismiss();
    view.focus('command');
  }
</script>

<div role="status" aria-label="Hint" class={{ unseen: !hint, note: hint }}>
  {#if hint}
    <div class="words">
      {#if hint === 'working'}
        <p class="muted"><Spinner /> Looking for a way to win from here…</p>
      {:else}
        <p class={hint.kind}>{hint.text}</p>
        {#if hint.kind === 'step' && hint.commands.length > 0}
          {const { commands } = $derived(hint)}
          <button
            class="link"
            title={commands.join(', ')}
            onclick={() => finish(() => playtest.advance(commands))}
          >
            {commands.length === 1 ? 'Play it' : `Play it (${counted(commands.length, 'command')})`}
          </button>
        {:else if hint.kind === 'lost' && hint.keep !== undefined}
          {const keep = $derived(hint.keep)}
          <button class="link" onclick={() => finish(() => playtest.backTo(keep))}>
            Take back {counted(playtest.turns.length - 1 - keep, 'command')}
          </button>
        {/if}
      {/if}
    </div>
    <button
      class="icon-button"
      aria-label={hint === 'working' ? 'Cancel the hint' : 'Close the hint'}
      onclick={() => finish()}
    >
      <X size={13} />
    </button>
  {/if}
</div>

<style>
  .note {
    display: flex;
    min-height: 30px;
    max-height: 45%;
    padding: 2px 2px 2px 9px;
    border-radius: 7px;
    background: var(--chip);
    font-size: 12px;
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 4px 0;
  }
  /* Only the text scrolls, so that what it offers stays in view. */
  .link {
    align-self: start;
  }
  p {
    overflow: hidden auto;
    overflow-wrap: anywhere;
    user-select: text;
  }
  .lost {
    color: var(--warn);
  }
</style>
