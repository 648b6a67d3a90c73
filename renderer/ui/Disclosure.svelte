<!-- The button in a heading that folds away what is under it. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { open, children, ...rest }: HTMLButtonAttributes & { open: boolean } = $props();
</script>

<button class="disclosure" aria-expanded={open} {...rest}>{@render children?.()}</button>

<style>
  button {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    min-width: 24px;
    min-height: 24px;
    border-radius: 5px;
    white-space: nowrap;
  }
  button:hover {
    color: var(--ink);
  }
  /* An icon would be a component more for each heading of each form that comes up. */
  button::before {
    flex: none;
    width: 6px;
    height: 6px;
    margin: 0 2px 0 1px;
    border: solid var(--muted);
    border-width: 0 1.5px 1.5px 0;
    content: '';
    rotate: -45deg;
  }
  button[aria-expanded='true']::before {
    rotate: 45deg;
    translate: 1px -2px;
  }
</style>
