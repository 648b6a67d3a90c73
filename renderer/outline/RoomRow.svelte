<!-- A room in the outline. Small marks say what is special about it, so that its name keeps the width. -->
<script lang="ts" module>
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Play from '@lucide/svelte/icons/play';
  import Skull from '@lucide/svelte/icons/skull';
  import Target from '@lucide/svelte/icons/target';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Trophy from '@lucide/svelte/icons/trophy';

  const MARKS = {
    start: { Icon: Play, colour: 'muted' },
    goal: { Icon: Target, colour: 'good' },
    win: { Icon: Trophy, colour: 'good' },
    lose: { Icon: Skull, colour: 'bad' },
    trap: { Icon: TriangleAlert, colour: 'warn' },
    unreachable: { Icon: CircleDashed, colour: 'warn' },
  };
  const REMARKS = Object.keys(MARKS) as (keyof typeof MARKS)[];
</script>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { extrasOf } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import type { ListedRoom } from './rows';

  const { room, ...rest }: HTMLButtonAttributes & { room: ListedRoom } = $props();
  const { editor, proof } = useWorkspace();

  const remarks = $derived.by(() => {
    const { win, lose } = extrasOf(editor.structure, room.id);
    const holds = {
      start: room.id === editor.structure.rooms[0]?.id,
      goal: room.goal !== undefined,
      win: win.length > 0,
      lose: lose.length > 0,
      trap: room.id === proof.trapRoom,
      unreachable: proof.unreachable.has(room.id),
    };
    return REMARKS.filter((remark) => holds[remark]);
  });
</script>

<button
  aria-label={room.name}
  title={remarks.length > 0 ? `${room.name} (${remarks.join(', ')})` : room.name}
  data-map-keys
  data-room={room.id}
  {...rest}
>
  <bdi class="clipped">{room.name}</bdi>{#each remarks as remark (remark)}
    {const { Icon, colour } = MARKS[remark]}
    <Icon size={12} strokeWidth={2.4} color="var(--{colour})" />
  {/each}
</button>

<style>
  button {
    display: flex;
    gap: 3px;
    align-items: center;
    width: 100%;
    height: var(--row);
    padding: 0 6px 0 var(--indent);
    border-radius: 6px;
    outline-offset: -2px;
    /* The list hides a new row until it is measured, and a hidden one cannot take the keys. */
    visibility: visible;
  }
  bdi {
    margin-right: auto;
  }
  button:hover {
    background: var(--hover);
  }
  button:global(.concerned) {
    color: var(--key);
    font-weight: 600;
  }
  button[aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
