<!-- A room's own commands: its `action` lines. -->
<script lang="ts">
  import { addRecord, changeRecord, isShadowed, recordsOf, valuesOf, type Room } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import NameField from '../fields/NameField.svelte';
  import ProseField from '../fields/ProseField.svelte';
  import LongList from './LongList.svelte';
  import RecordCard from './RecordCard.svelte';
  import Section from './Section.svelte';

  const { room }: { room: Room } = $props();
  const { editor, view } = useWorkspace();
</script>

<Section title="Commands" part="command" count={room.actions.length} adds>
  {#snippet children(ondone)}
    <LongList list={recordsOf(editor.world, 'action', { room: room.name })} key={({ id }) => id}>
      {#snippet children(line)}
        {const { command, response } = $derived(valuesOf(line.entry))}
        <RecordCard label="command {command}" {line}>
          {#snippet head()}
            <NameField
              label="The player types"
              class="strong"
              names="command"
              value={command}
              edit={(to) => changeRecord(editor.world, line, { command: to })}
            />
          {/snippet}
          <ProseField
            label="Response"
            size="line"
            placeholder="What the game answers"
            value={response}
            edit={(text) => changeRecord(editor.world, line, { response: text })}
          />
          {#if isShadowed(editor.world.settings, room, command)}
            <p class="caution">This never runs, because the game itself answers it here.</p>
          {/if}
        </RecordCard>
      {/snippet}
    </LongList>
    {#if view.adding === 'command'}
      <NameField
        label="New command"
        names="command"
        placeholder="What the player types, such as ring bell"
        value=""
        eager
        edit={(command) =>
          addRecord(editor.world, 'action', { room: room.name, command, response: 'Nothing happens.' })}
        {ondone}
      />
    {/if}
  {/snippet}
</Section>
