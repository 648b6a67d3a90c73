<script lang="ts">
  import {
    addRecord,
    addShortcuts,
    changeRecord,
    missingShortcuts,
    recordsOf,
    removeRecord,
    valuesOf,
  } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';
  import NameField from '../../fields/NameField.svelte';
  import LongList from '../LongList.svelte';
  import Remover from '../Remover.svelte';
  import Section from '../Section.svelte';

  const { editor, view } = useWorkspace();
  const lines = $derived(recordsOf(editor.world, 'alias'));
  const missing = $derived(missingShortcuts(editor.world).map(({ word }) => word));
</script>

<Section title="A word for a command" part="alias" adds>
  {#snippet children(ondone)}
    <LongList list={lines} key={({ id }) => id}>
      {#snippet children(line)}
        {const { word, command } = $derived(valuesOf(line.entry))}
        <div class="alias record" role="group" aria-label="alias {word}">
          <NameField
            label="Alias"
            class="strong"
            names="alias"
            value={word}
            edit={(to) => changeRecord(editor.world, line, { word: to })}
          />
          <NameField
            label="Stands for"
            names="command"
            data-wording
            value={command}
            edit={(to) => changeRecord(editor.world, line, { command: to })}
          />
          <Remover label="Remove alias {word}" edit={() => removeRecord(editor.world, line)} />
        </div>
      {/snippet}
    </LongList>
    {#if view.adding === 'alias'}
      <NameField
        label="New alias"
        names="alias"
        placeholder="One word, such as backpack"
        value=""
        eager
        edit={(word) => addRecord(editor.world, 'alias', { word, command: 'look' })}
        {ondone}
      />
    {:else if lines.length === 0}
      <p class="muted">None yet. An alias lets the player type "n" for "go north".</p>
    {/if}
  {/snippet}
</Section>
{#if missing.length > 0}
  <div>
    <button
      class="button"
      onclick={() => {
        editor.apply(addShortcuts(editor.world));
        view.focus('world');
      }}
    >
      Add {missing.join(', ')}
    </button>
  </div>
{/if}

<style>
  .alias {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
    gap: 5px;
    align-items: start;
  }

  .alias :global(.icon-button) {
    height: 30px;
  }
</style>
