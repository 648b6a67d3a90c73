<script lang="ts">
  import { Command } from 'bits-ui';
  import { tick } from 'svelte';
  import { useWorkspace } from '../editor/workspace';
  import Modal from '../ui/Modal.svelte';
  import { finderFor, type Found } from './finding';

  /** How many matches a group shows at first, and how many more each time that is asked for. */
  const SHOWN = { first: 8, more: 40 };

  const workspace = useWorkspace();
  const hasRules = $derived(workspace.editor.world.settings.rules.length > 0);
  const close = () => (workspace.view.dialog = undefined);

  let query = $state('');
  /** The value of the row that Enter would choose. */
  let chosen = $state('');
  /** How many matches are shown in each group where more were asked for, until the query changes. */
  let shown = $state.raw<Readonly<Record<string, number>>>({});
  const find = $derived(finderFor(workspace));
  const groups = $derived(find(query, (heading) => shown[heading] ?? SHOWN.first));
  const valueOf = (heading: string, index: number) => `${heading} ${index} ${query}`.trim();

  async function showMore(heading: string, count: number): Promise<void> {
    shown = { ...shown, [heading]: count + SHOWN.more };
    await tick();
    chosen = valueOf(heading, count);
  }

  async function choose({ go }: Found): Promise<void> {
    close();
    // The dialog holds the keys until it has gone.
    await tick();
    go();
  }
</script>

<Modal title="Find anything" bare width={560} onclose={close}>
  <Command.Root
    class="finder"
    label="Find anything"
    shouldFilter={false}
    vimBindings={false}
    loop
    bind:value={chosen}
  >
    <Command.Input
      class="field title"
      placeholder="Find a room, an item, {hasRules ? 'a flag, a rule, ' : ''}some text or a command"
      dir="auto"
      bind:value={query}
      oninput={() => (shown = {})}
    />
    <Command.List class="finds" aria-label="Found" tabindex={0} hidden={groups.length === 0}>
      <Command.Viewport>
        {#each groups as { heading, found, more } (heading)}
          <Command.Group>
            <Command.GroupHeading class="heading">{heading}</Command.GroupHeading>
            <Command.GroupItems>
              {#each found as each, index (`${index} ${query}`)}
                <Command.Item class="option" value={valueOf(heading, index)} onSelect={() => choose(each)}>
                  <span class="clipped" dir="auto">{each.text}</span><kbd class="clipped">{each.detail}</kbd>
                </Command.Item>
              {/each}
              {#if more > 0}
                <Command.Item
                  class="option"
                  value="{heading} more"
                  onSelect={() => showMore(heading, found.length)}
                >
                  <span class="muted">{more.toLocaleString('en')} more…</span>
                </Command.Item>
              {/if}
            </Command.GroupItems>
          </Command.Group>
        {/each}
      </Command.Viewport>
    </Command.List>
    {#if groups.length === 0}<p class="muted">Nothing matches.</p>{/if}
  </Command.Root>
</Modal>

<style>
  :global {
    .finder {
      display: flex;
      flex-direction: column;
      min-height: 0;
      outline: 0;
    }
    .finder .field {
      flex: none;
      font-weight: 400;
    }
    .finds {
      overflow: hidden auto;
    }
    .finds .heading {
      padding: 8px 9px 0;
    }
  }
  kbd {
    flex: none;
    max-width: 40%;
  }
  p {
    padding: 12px 9px 6px;
  }
</style>
