<!-- The field that lies over a card while its room is being named. -->
<script lang="ts">
  import { CARD, centreOf, findRoom, renameRoom } from '../../engine/editor';
  import type { View } from '../editor/view.svelte';
  import { useWorkspace } from '../editor/workspace';
  import NameField from '../fields/NameField.svelte';

  const { room: id, fresh, thenFocus }: NonNullable<View['naming']> = $props();
  const { editor, camera, view } = useWorkspace();

  const room = $derived(findRoom(editor.world, id));
  const at = $derived(camera.toScreen(centreOf(editor.cellOf(id))));
  const creation = editor.history.done.at(-1);
</script>

{#if room}
  <div
    style:left="{at.x}px"
    style:top="{at.y - 15}px"
    style:width="{Math.max(140, (CARD.width - 12) * camera.zoom)}px"
  >
    <NameField
      label="Name on the card"
      names="room"
      value={room.name}
      edit={(name) => renameRoom(editor.world, room, name)}
      merge={fresh && editor.history.done.at(-1) === creation ? 'amend' : undefined}
      eager
      ondone={(how) => {
        const next = how === 'blur' ? undefined : thenFocus;
        view.naming = undefined;
        if (next) view.focus(next);
      }}
    />
  </div>
{/if}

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
