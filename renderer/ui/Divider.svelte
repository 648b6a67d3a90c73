<!-- The line between two panes, which resizes them by mouse, finger or arrow keys. -->
<script lang="ts">
  import { PaneResizer } from 'paneforge';
  import { on } from 'svelte/events';

  const { label, hidden = false }: { label: string; hidden?: boolean } = $props();
</script>

<PaneResizer class="divider" aria-label={label} {hidden}>
  {#snippet child({ props: { ontouchstart, ...props } })}
    <!-- paneforge cancels the touch, which it cannot do in the passive listener that Svelte would give it. -->
    <div {...props} {@attach (line) => on(line, 'touchstart', ontouchstart as EventListener)}></div>
  {/snippet}
</PaneResizer>

<style>
  :global {
    .divider {
      position: relative;
      z-index: 5;
      flex: 0 0 1px;
      background: var(--rule);
    }
    .divider::after {
      position: absolute;
      inset: -3px;
      content: '';
    }
    .by-finger .divider::after {
      inset: -9px;
    }
    .divider:is(:hover:not(.by-finger *), [data-active]) {
      background: var(--accent);
    }
  }
</style>
