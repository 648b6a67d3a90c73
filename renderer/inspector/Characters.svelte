<script lang="ts">
  import {
    addCharacter,
    changeRecord,
    counted,
    keyOf,
    recordsOf,
    renameCharacter,
    setLines,
    valuesOf,
    type Room,
  } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import { characterChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import ProseField from '../fields/ProseField.svelte';
  import LongList from './LongList.svelte';
  import RecordCard from './RecordCard.svelte';
  import Section from './Section.svelte';

  const { room }: { room: Room } = $props();
  const { editor, view } = useWorkspace();
</script>

<Section title="Characters" part="character" count={room.characters.length} adds>
  {#snippet children(ondone)}
    <LongList list={recordsOf(editor.world, 'npc', { room: room.name })} key={({ id }) => id}>
      {#snippet children(line)}
        {const { name, greeting } = $derived(valuesOf(line.entry))}
        <RecordCard label="character {name}" {line}>
          {#snippet head()}
            <NameField
              label="Character name"
              class="strong"
              names="character"
              value={name}
              edit={(to) => renameCharacter(editor.world, name, to)}
            />
          {/snippet}
          <ProseField
            label="Greeting"
            size="line"
            placeholder="What they say when talked to"
            value={greeting}
            edit={(text) => changeRecord(editor.world, line, { greeting: text })}
          />
          {const hints = $derived(editor.world.settings.hints.get(keyOf(name)) ?? [])}
          <p class="muted small">
            {counted(hints.length, 'hint')}, one a line. Up to five are told, at random.
          </p>
          <ProseField
            label="Hints"
            size="list"
            placeholder="What they say when asked"
            value={hints.join('\n')}
            edit={(text) => setLines(editor.world, 'hint', { name }, text)}
          />
        </RecordCard>
      {/snippet}
    </LongList>
    {#if view.adding === 'character'}
      <NameField
        label="New character"
        names="character"
        placeholder="A name, such as Old Sailor"
        value=""
        eager
        choices={characterChoices(editor)}
        edit={(name) => addCharacter(editor.world, room, name)}
        {ondone}
      />
    {/if}
  {/snippet}
</Section>
