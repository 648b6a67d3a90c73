<!--
  Content that is shown in a holder, and is still to be seen there once it is taken down, until other content takes its place.
  What stays hears no input and follows no state, so it cannot act on what it shows.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { holder, children }: { holder: HTMLElement; children: Snippet } = $props();

  /** The content waits for this, since moving a field would take the keys from it. */
  let placed = $state(false);

  function place(element: HTMLElement): void {
    holder.replaceChildren(element);
    holder.parentElement?.scrollTo(0, 0);
    placed = true;
  }

  /** `inert` would have all of it styled, laid out and painted again. A new press or key brings the next content first. */
  function silence(element: Element): void {
    element.ariaHidden = 'true';
    for (const type of [
      'click',
      'dblclick',
      'contextmenu',
      'pointerup',
      'mouseup',
      'input',
      'change',
      'focusin',
    ])
      element.addEventListener(type, (event) => (event.stopPropagation(), event.preventDefault()), true);
  }

  // As the first effect, this ends before the content's do, so a field with the keys still hears that it loses them.
  $effect.pre(() => () => {
    const element = holder.firstElementChild;
    if (element?.contains(document.activeElement)) element.remove();
    else if (element) silence(element);
  });
</script>

<!-- Svelte removes only the outer element. -->
<div hidden>
  <div class="content" {@attach place}>
    {#if placed}{@render children()}{/if}
  </div>
</div>

<style>
  .content {
    display: contents;
  }
</style>
