<script lang="ts">
  import { counted, setRegion } from '../../engine/editor';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import { regionChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import CommandButtons from './CommandButtons.svelte';
  import ExitForm from './ExitForm.svelte';
  import ItemForm from './ItemForm.svelte';
  import RoomForm from './RoomForm.svelte';

  const { editor } = useWorkspace();
  const sharedRegion = $derived(
    new Set(editor.rooms.map(({ region }) => region)).size === 1 ? editor.rooms[0]?.region : undefined,
  );
</script>

<section aria-label="Inspector" data-pane-stop>
  {#if editor.room}
    {#key editor.room.id}<RoomForm room={editor.room} />{/key}
  {:else if editor.link}
    {#key editor.link.exit.id}<ExitForm link={editor.link} />{/key}
  {:else if editor.item}
    <ItemForm item={editor.item} />
  {:else if editor.rooms.length > 0}
    <h2 class="title">{counted(editor.rooms.length, 'room')}</h2>
    <div>
      <h3 class="heading">Region</h3>
      <NameField
        label="Region"
        names="region"
        placeholder="Put them all in a region"
        value={sharedRegion ?? ''}
        choices={regionChoices(editor)}
        edit={(name) => setRegion(editor.rooms, name)}
      />
    </div>
    <CommandButtons ids={['tidy', 'duplicate', 'copy', 'delete']} />
  {:else}
    <h2 class="title">Nothing selected</h2>
    <p class="muted">Click a room, an exit or an item to edit it here.</p>
    <dl>
      <dt>New room</dt>
      <dd><kbd>Double-click the paper</kbd></dd>
      <dt>New exit</dt>
      <dd><kbd>Drag from a room's dot</kbd></dd>
      <dt>Both at once</dt>
      <dd><kbd>Shift+arrow</kbd></dd>
      <dt>Lock an exit</dt>
      <dd><kbd>Drag an item onto it</kbd></dd>
      <dt>All the keys</dt>
      <dd><kbd>{keysOf('shortcuts')}</kbd></dd>
    </dl>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
    padding: 14px 16px;
    overflow: hidden auto;
    container-type: inline-size;
  }
  section :global(h2.title) {
    font-size: 16px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  section :global(.rows) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 6px 12px;
    justify-content: space-between;
  }
  dd {
    text-align: end;
  }
</style>
