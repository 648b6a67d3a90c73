<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';

  const { label, text, onclick }: { label: string; text: string; onclick: () => void } = $props();
</script>

<button class="link" aria-label={label} {onclick}>
  <Plus size={12} /><span class="clipped">{text}</span>
</button>

<style>
  button {
    display: inline-flex;
    gap: 2px;
    align-items: center;
    max-width: 100%;
    min-height: 24px;
  }
</style>
