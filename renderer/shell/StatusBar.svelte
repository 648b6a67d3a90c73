<script lang="ts">
  import { counted } from '../../engine/editor';
  import { afterMap } from '../editor/after-map.svelte';
  import { tally } from '../editor/problem-count';
  import { useWorkspace } from '../editor/workspace';
  import { hintFor } from './hint';

  const workspace = useWorkspace();
  const { editor } = workspace;

  const hint = $derived.by(afterMap(workspace.view, () => hintFor(workspace)));
  const structure = $derived.by(afterMap(workspace.view, () => editor.structure));

  const { rooms } = $derived(structure);
  const { addedKinds } = $derived(editor.world);
  const exits = $derived(rooms.reduce((sum, room) => sum + room.exits.length, 0));
  const found = $derived(
    Object.entries(tally(workspace)).flatMap(([severity, count]) =>
      count > 0 ? counted(count, severity) : [],
    ),
  );
  const standing = $derived(found.join(', ') || (addedKinds.length === 0 && 'Plays in any plain front end'));
  // Bare, these two would read as part of the sentence.
  const kinds = $derived(addedKinds.map((kind) => (kind === 'on' || kind === 'while' ? `“${kind}”` : kind)));
  const skipped = $derived(
    `${kinds.slice(0, 3).join(', ')}${addedKinds.length > 3 ? ` and ${addedKinds.length - 3} more` : ''}`,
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
