<!-- What the desktop's window gives the page: its menus, its title and its dialogs. It also says where the work is. -->
<script lang="ts">
  import { isInDialog } from '../../renderer/editor/focus';
  import { commandFor } from '../../renderer/editor/keys';
  import { workOffline } from '../offline';
  import { tab } from '../tab.svelte';
  import { restoreTheme } from './entries';
  import MenuBar from './MenuBar.svelte';
  import Question from './Question.svelte';
  import { whereabouts } from './whereabouts';

  /** The rest of the site is fetched only once the first map has had the network to itself. */
  const OFFLINE_AFTER_MS = 1000;

  restoreTheme();
  const place = $derived(whereabouts(tab));
  $effect(() => {
    const name = `${tab.title}${tab.state?.edited ? ' (edited)' : ''}`;
    document.title = tab.opening ? `${name} - Roomwright` : 'Roomwright';
  });
  $effect(() => {
    if (tab.isUp) setTimeout(() => void workOffline(() => (tab.hasUpdate = true)), OFFLINE_AFTER_MS);
  });

  /** Where the page does nothing with these keys, as in a dialog, the browser would save the page itself, or leave it. */
  function onkeydown(event: KeyboardEvent): void {
    const id = commandFor(event);
    // The page's own listener may come later, and passes over a key that has been prevented.
    if ((id === 'save' || id === 'save-as' || id === 'open') && (isInDialog() || !tab.opening))
      event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onstorage={({ key }) => key === 'theme' && restoreTheme()} />

<nav aria-label="Roomwright">
  <MenuBar />
  {#if tab.hasUpdate}
    <p class="clipped update" aria-live="polite">A new version starts once you close every Roomwright tab</p>
  {/if}
  <p class="clipped muted" role="note" aria-label="Where the work is" title={place}>{place}</p>
</nav>
<Question />

<style>
  :global(body) {
    display: flex;
    flex-direction: column;
    /* A pull or a swipe would reload the page, or leave it. */
    overscroll-behavior: none;
  }
  :global(html) {
    overscroll-behavior: none;
  }
  :global(#app) {
    flex: 1;
    min-height: 0;
  }
  nav {
    display: flex;
    flex: none;
    gap: 16px;
    align-items: center;
    height: 29px;
    padding: 0 16px 0 7px;
    border-bottom: 1px solid var(--rule);
  }
  p {
    font-size: 12px;
  }
  [role='note'] {
    margin-left: auto;
  }
  .update {
    flex-shrink: 100;
    color: var(--accent);
  }
</style>
