<!-- The field that lies over a card while its room is being named. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CARD, centreOf, findRoom, renameRoom } from '../../engine/editor';
  import type { View } from '../editor/view.svelte';
  import { useWorkspace } from '../editor/workspace';
  import NameField from '../fields/NameField.svelte';

  const { naming }: { naming: NonNullable<View['naming']> } = $props();
  // The field is left as it goes, by when the view is naming nothing, and the room may be gone.
  const { room: id, fresh, thenFocus } = untrack(() => naming);
  const { editor, camera, view } = useWorkspace();

  const room = $derived(findRoom(editor.world, id));
  const at = $derived(camera.toScreen(centreOf(editor.cellOf(id))));
  $effect(() => {
    if (!room) view.naming = undefined;
  });
  const creation = editor.history.done.at(-1);
</script>

<div
  style:left="{at.x}px"
  style:top="{at.y - 15}px"
  style:width="{Math.max(140, (CARD.width - 12) * camera.zoom)}px"
>
  <NameField
    label="Name on the card"
    names="room"
    value={room?.name ?? ''}
    edit={(name) => (room ? renameRoom(editor.world, room, name) : { refused: 'That room is gone.' })}
    merge={fresh && editor.history.done.at(-1) === creation ? 'amend' : undefined}
    eager
    ondone={(how) => {
      const next = how === 'blur' ? undefined : thenFocus;
      if (view.naming?.room === id) view.naming = undefined;
      if (next) view.focus(next);
    }}
  />
</div>

<style>
  div {
    position: absolute;
    translate: -50%;
  }
  div :global(input) {
    font-size: 14px;
    font-weight: 600;
    text-align: center;
  }
</style>
