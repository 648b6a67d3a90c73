<!-- What holds for the whole game. The inspector shows it while nothing is selected. -->
<script lang="ts">
  import { Tabs } from 'bits-ui';
  import type { Component } from 'svelte';
  import type { WorldPage } from '../../editor/view.svelte';
  import { useWorkspace } from '../../editor/workspace';
  import Aliases from './Aliases.svelte';
  import Course from './Course.svelte';
  import Messages from './GameMessages.svelte';
  import Options from './Options.svelte';
  import Rules from './Rules.svelte';
  import Story from './Story.svelte';

  const PAGES: Record<WorldPage, Component> = { Story, Rules, Options, Aliases, Messages, Course };

  const { view } = useWorkspace();
  const Page = $derived(PAGES[view.page]);
</script>

<h2 class="title">World</h2>
<Tabs.Root bind:value={() => view.page, (page) => (view.page = page)} class="rows">
  <Tabs.List class="segments world-pages" aria-label="World">
    {#each Object.keys(PAGES) as page (page)}
      <Tabs.Trigger value={page} data-focus={page === view.page ? 'world' : undefined}>{page}</Tabs.Trigger>
    {/each}
  </Tabs.List>
  {#key view.page}<Tabs.Content value={view.page} class="rows" tabindex={-1}><Page /></Tabs.Content>{/key}
</Tabs.Root>

<style>
  :global(.world-pages) {
    margin-bottom: 4px;
  }

  :global(.segments.world-pages button) {
    flex: auto;
    padding: 0;
    font-size: 12px;
    text-align: center;
  }

  @container (width < 310px) {
    :global(.segments.world-pages) {
      flex-wrap: wrap;
    }

    :global(.segments.world-pages button) {
      flex-basis: 30%;
      height: 24px;
    }
  }
</style>
