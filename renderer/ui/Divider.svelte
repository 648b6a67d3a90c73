<!-- The line between two panes, which resizes them by mouse or arrow keys. -->
<script lang="ts">
  import { PaneResizer } from 'paneforge';

  const { label, hidden = false }: { label: string; hidden?: boolean } = $props();
</script>

<PaneResizer class="divider" aria-label={label} {hidden} />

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
    .divider:is(:hover, [data-active]) {
      background: var(--accent);
    }
  }
</style>
