<script lang="ts">
  import type { Room } from '../../engine/editor';
  import { goTo, useWorkspace } from '../editor/workspace';

  const { room }: { room: Room } = $props();
  const workspace = useWorkspace();
</script>

<button
  class="link"
  onclick={() => {
    goTo(workspace, { rooms: [room.id] });
    workspace.view.focusMiddle();
  }}
>
  {room.name}
</button>
