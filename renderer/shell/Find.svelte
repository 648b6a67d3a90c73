<script lang="ts">
  import { Command } from 'bits-ui';
  import { tick } from 'svelte';
  import { useWorkspace } from '../editor/workspace';
  import Modal from '../ui/Modal.svelte';
  import { find, type Found } from './finding';

  const workspace = useWorkspace();
  const close = () => (workspace.view.dialog = undefined);

  let query = $state('');
  const groups = $derived(find(workspace, query));

  async function choose({ go }: Found): Promise<void> {
    close();
    // The dialog holds the keys until it has gone.
    await tick();
    go();
  }
</script>

<Modal title="Find anything" bare width={560} onclose={close}>
  <Command.Root class="finder" label="Find anything" shouldFilter={false} vimBindings={false} loop>
    <Command.Input
      class="field title"
      placeholder="Find a room, an item, some text or a command"
      bind:value={query}
    />
    <Command.List class="finds" aria-label="Found" tabindex={0} hidden={groups.length === 0}>
      <Command.Viewport>
        {#each groups as [heading, found] (heading)}
          <Command.Group>
            <Command.GroupHeading class="heading">{heading}</Command.GroupHeading>
            <Command.GroupItems>
              {#each found as each, index (`${index} ${query}`)}
                <Command.Item class="option" value="{heading} {index} {query}" onSelect={() => choose(each)}>
                  <span class="clipped">{each.text}</span><kbd class="clipped">{each.detail}</kbd>
                </Command.Item>
              {/each}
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
