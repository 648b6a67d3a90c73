<!-- The blank row for a new exit. Naming a room that does not exist digs it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import {
    connect,
    dig,
    exitFacing,
    roomNamed,
    USUAL_DIRECTIONS,
    type Edit,
    type Room,
  } from '../../engine/editor';
  import { cellToward } from '../editor/building';
  import { useWorkspace } from '../editor/workspace';
  import { DIRECTIONS, roomChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';

  const { room, ondone }: { room: Room; ondone: (how: string) => void } = $props();
  const { editor, view } = useWorkspace();

  let direction = $state(untrack(() => USUAL_DIRECTIONS.find((word) => !exitFacing(room, word)) ?? ''));

  function leadTo(name: string): Edit {
    const { world, cells } = editor;
    const to = roomNamed(world, name.trim());
    if (to) return connect(world, room, direction, to);
    const edit = dig(world, cells, room, direction, cellToward(editor, room, direction), false, name);
    return 'refused' in edit ? edit : { ...edit, select: [room.name] };
  }
</script>

<div
  role="group"
  aria-label="New exit"
  onfocusout={({ currentTarget, relatedTarget }) =>
    !currentTarget.contains(relatedTarget as Node | null) && ondone('blur')}
>
  <NameField
    label="Direction"
    names="direction"
    eager
    value={direction}
    choices={DIRECTIONS}
    onname={(word) => (direction = word)}
    ondone={(how) => (how === 'enter' ? view.focus('destination') : how === 'escape' && ondone(how))}
  />
  <NameField
    label="Leads to"
    names="room"
    placeholder="To a room, old or new"
    data-focus="destination"
    value=""
    choices={roomChoices(editor, 'new room')}
    edit={leadTo}
    ondone={(how) => how !== 'blur' && ondone(how)}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    gap: 5px;
    align-items: start;
  }
</style>
