<!-- The menus. As a system's do, they give the keys back to what had them, and only then run a command. -->
<script lang="ts">
  import { Menubar } from 'bits-ui';
  import { tick } from 'svelte';
  import { host } from '../../renderer/editor/current-host';
  import { isInDialog, isOnMap, isTyping } from '../../renderer/editor/focus';
  import type { Listed } from '../../renderer/host/host';
  import { menusFor, type Choice } from './entries';
  import MenuItems from './MenuItems.svelte';

  /** Arriving at another title opens its menu. A press this soon after, as a tap's is, was meant to do the same. */
  const ARRIVAL_MS = 300;

  let bar = $state<HTMLElement | null>(null);
  /** The label of the menu that is open. */
  let open = $state('');
  let recent = $state.raw<readonly Listed[]>([]);
  let inText = $state(false);
  let opener: Element | null = null;
  let chosen: Choice | undefined;
  let switchedAt = -Infinity;
  const menus = $derived(menusFor(recent, inText));

  $effect(() => {
    if (open === 'File') void host.library().then((library) => (recent = library.recent));
  });

  const hasKeys = () => bar?.contains(document.activeElement) === true;

  function noteOpener(): void {
    if (open !== '' || hasKeys()) return;
    opener = document.activeElement;
    inText = isTyping() || (getSelection()?.isCollapsed === false && !isOnMap());
  }

  function giveKeysBack(): void {
    if (!hasKeys() && document.activeElement !== document.body) return;
    if (opener instanceof HTMLElement && opener.isConnected && opener !== document.body) opener.focus();
    else (document.activeElement as HTMLElement).blur();
  }

  async function setOpen(label: string): Promise<void> {
    if (open !== '' && label !== '' && label !== open) switchedAt = performance.now();
    open = label;
    if (label !== '') return;
    await tick();
    if (open !== '') return;
    giveKeysBack();
    const choice = chosen;
    chosen = undefined;
    choice?.run();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, code, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (key === 'Escape' && open === '' && hasKeys()) return giveKeysBack();
    if (ctrlKey || metaKey || shiftKey || (open === '' && isInDialog())) return;
    // On a Mac, Option with a letter types.
    const byLetter = altKey && !host.isMac && menus.find(({ label }) => code === `Key${label.charAt(0)}`);
    const menu = key === 'F10' && !altKey ? menus[0] : byLetter;
    if (!menu) return;
    event.preventDefault();
    noteOpener();
    void setOpen(menu.label);
  }
</script>

<!-- Bits UI waits for a finger's click, which a drag on the map never gives. -->
<svelte:window
  onkeydowncapture={onkeydown}
  onpointerdowncapture={({ target }) => open !== '' && !bar?.contains(target as Node) && setOpen('')}
/>

<Menubar.Root
  class="menu-bar"
  aria-label="Menus"
  bind:ref={bar}
  bind:value={() => open, (label) => void setOpen(label)}
  onpointerdowncapture={noteOpener}
>
  {#each menus as { label, items } (label)}
    <Menubar.Menu value={label}>
      <Menubar.Trigger
        data-repeats
        onpointerdown={(event) =>
          open === label && performance.now() - switchedAt < ARRIVAL_MS && event.preventDefault()}
        onmousedown={(event) => event.preventDefault()}
      >
        {label}
      </Menubar.Trigger>
      {#if open === label}
        <Menubar.Content
          class="floating bar-menu"
          aria-label={label}
          strategy="fixed"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          preventScroll={false}
          onInteractOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <MenuItems {items} onchoose={(choice) => (chosen = choice)} />
        </Menubar.Content>
      {/if}
    </Menubar.Menu>
  {/each}
</Menubar.Root>

<style>
  :global {
    .menu-bar {
      display: flex;
      flex: none;
    }
    .menu-bar > button {
      height: 24px;
      padding: 0 9px;
      border-radius: 6px;

      &:hover,
      &[data-state='open'] {
        background: var(--hover);
      }
    }
    .bar-menu {
      min-width: 200px;
      max-width: min(480px, 100vw - 16px);
      max-height: var(--bits-floating-available-height);
      padding: 4px;
      overflow: hidden auto;
      white-space: nowrap;
    }
    .bar-menu [data-state='open'].option {
      background: var(--accent-wash);
    }
    .bar-menu [data-disabled] {
      cursor: default;
      opacity: 0.45;
    }
  }
</style>
