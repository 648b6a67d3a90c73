<!-- The heading of a list or a section, which folds it away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Disclosure from './Disclosure.svelte';

  interface Props {
    title: string;
    /** How many entries are under it. */
    count?: number | undefined;
    open: boolean;
    ontoggle: () => void;
    /** Buttons at its end. */
    children?: Snippet;
  }
  const { title, count, open, ontoggle, children }: Props = $props();
</script>

<div class="heading">
  <h2>
    <Disclosure {open} onclick={ontoggle}>
      {title}
      {#if count !== undefined}<span>{count.toLocaleString('en')}</span>{/if}
    </Disclosure>
  </h2>
  {@render children?.()}
</div>

<style>
  h2 {
    display: flex;
    flex: 1;
  }
  span {
    font-weight: 400;
    letter-spacing: 0;
  }
</style>
