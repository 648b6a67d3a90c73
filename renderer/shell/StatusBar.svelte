<script lang="ts">
  import { counted } from '../../engine/editor';
  import { keysOf } from '../editor/keys';
  import { tally } from '../editor/problem-count';
  import { useWorkspace } from '../editor/workspace';

  const workspace = useWorkspace();
  const { editor, view } = workspace;

  const hint = $derived.by(() => {
    if (view.naming) return 'Type its name, then Enter.';
    if (view.hint !== undefined) return view.hint;
    if (view.mode === 'text')
      return `One record a line. Ctrl+Space completes a name, F2 renames it everywhere, ${keysOf('replace')} finds and replaces.`;
    if (editor.link)
      return 'A: one-way or two-way. V: reverse. L: lock. U, D, I, O: up, down, in, out. Drag an end to reattach it.';
    if (editor.item)
      return 'Drag the item onto a room to move it, or onto an exit to lock it. F2 renames it everywhere.';
    if (editor.room)
      return `Drag from a dot to make an exit, or press Shift+arrow to dig. ${keysOf('describe')} describes the room.`;
    if (editor.rooms.length > 0)
      return `Drag the rooms or use the arrows to move them. T tidies them, ${keysOf('duplicate')} duplicates them.`;
    return 'Double-click the paper for a new room. Drag with the right button to pan, and use the wheel to zoom.';
  });

  const { rooms, addedKinds } = $derived(editor.world);
  const exits = $derived(editor.structure.rooms.reduce((sum, room) => sum + room.exits.length, 0));
  const found = $derived(
    Object.entries(tally(workspace)).flatMap(([severity, count]) =>
      count > 0 ? counted(count, severity) : [],
    ),
  );
  const standing = $derived(found.join(', ') || (addedKinds.length === 0 && 'Plays in any plain front end'));
  const skipped = $derived(
    `${addedKinds.slice(0, 3).join(', ')}${addedKinds.length > 3 ? ` and ${addedKinds.length - 3} more` : ''}`,
  );
</script>

<footer>
  <span class="clipped hint">{hint}</span>
  <span>{counted(rooms.length, 'room')} · {counted(exits, 'exit')}</span>
  {#if standing && (rooms.length > 0 || found.length > 0)}<span>{standing}</span>{/if}
  {#if addedKinds.length > 0}<span
      title="Plain front ends read only room, exit, item, lock and goal lines. They skip: {addedKinds.join(
        ', ',
      )}."
    >
      Plain front ends skip {skipped}
    </span>{/if}
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    gap: 18px;
    align-items: center;
    height: 26px;
    padding: 0 16px;
    border-top: 1px solid var(--rule);
    color: var(--muted);
    font-size: 12px;
    white-space: nowrap;
    contain: strict;
  }
  .hint {
    flex: 1;
  }
</style>
