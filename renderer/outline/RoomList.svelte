<!-- Every room, in file order. Only the rows in view exist. The map's keys work here too. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { extrasOf, type Room } from '../../engine/editor';
  import { runCommand } from '../editor/commands';
  import { holdsMod } from '../editor/keys';
  import { concernsOf, toggled } from '../editor/selection';
  import { goTo, useWorkspace } from '../editor/workspace';

  const ROW = 28;
  /** A list this short is all there, for screen readers and find-in-page alike. */
  const SHORT = 120;

  const workspace = useWorkspace();
  const { editor, view, proof } = workspace;
  let list = $state<VirtualizerHandle>();
  let scroller = $state<HTMLElement>();

  const rooms = $derived(editor.world.rooms);
  /** Those with a line that the selected item, flag or rule has to do with. */
  const concerned = $derived.by(() => {
    const { rules, rooms: ids } = concernsOf(editor);
    return rules.size > 0 ? ids : undefined;
  });
  const indexOf = (id: number | undefined) => editor.world.indexById.get(id ?? -1);
  const selected = $derived(indexOf(editor.selection.rooms?.at(-1)));
  /** The place of the row that last had the keys, which another takes if that one is deleted. */
  let lastFocused = $state(0);
  /** The one row that Tab stops at. */
  const current = $derived(selected ?? Math.min(lastFocused, rooms.length - 1));
  /** Whether the author last put the keys in the list. A row that goes takes them along, and nothing is told of that. */
  let hasKeys = false;
  function noteKeys({ target, defaultPrevented }: Event): void {
    // Some buttons, such as Undo, leave the keys where they are.
    if (!defaultPrevented) hasKeys = scroller?.contains(target as Node) ?? false;
  }

  $effect(() => {
    if (selected !== undefined) untrack(() => list)?.scrollToIndex(selected, { align: 'nearest' });
  });

  /** Keeps the keys on the current row, as it changes or is made. */
  function keepKeys(row: HTMLElement): void {
    if (hasKeys) row.focus({ preventScroll: true });
  }

  /** Selects a row, or with `extend` all from the first selected one to it. */
  function choose(index: number, extend: boolean): void {
    const anchor = (extend ? indexOf(editor.selection.rooms?.[0]) : undefined) ?? index;
    const range = rooms.slice(Math.min(anchor, index), Math.max(anchor, index) + 1).map(({ id }) => id);
    if (extend) editor.select({ rooms: index < anchor ? range.reverse() : range });
    else goTo(workspace, { rooms: range });
  }

  function onkeydown(event: KeyboardEvent, room: Room, index: number): void {
    const page = Math.floor((scroller?.clientHeight ?? 0) / ROW);
    const moves: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      // On the map these move the room, which nobody expects of a list.
      ArrowLeft: 0,
      ArrowRight: 0,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const move = event.key === 'Enter' && room !== editor.room ? 0 : moves[event.key];
    if (move === undefined || holdsMod(event)) return;
    event.preventDefault();
    choose(Math.min(rooms.length - 1, Math.max(0, index + move)), event.shiftKey);
  }

  const remarkOn = (room: Room, index: number) =>
    [
      index === 0 && 'start',
      room.goal && 'goal',
      extrasOf(editor.structure, room.id).win.length > 0 && 'win',
      extrasOf(editor.structure, room.id).lose.length > 0 && 'lose',
      room.id === proof.trapRoom && 'trap',
      proof.unreachable.has(room.id) && 'unreachable',
    ]
      .filter(Boolean)
      .join(', ');
</script>

<svelte:document onfocusin={noteKeys} onmousedown={noteKeys} />

<div class="scroller" bind:this={scroller}>
  <div role="list" aria-label="Rooms">
    {#if scroller}
      <Virtualizer
        bind:this={list}
        data={rooms}
        scrollRef={scroller}
        getKey={(room: Room) => room.id}
        itemSize={ROW}
        bufferSize={rooms.length <= SHORT ? SHORT * ROW : 4 * ROW}
        keepMounted={rooms.length <= SHORT ? [...rooms.keys()] : [current]}
        itemProps={({ index }) => ({
          role: 'listitem',
          'aria-setsize': rooms.length,
          'aria-posinset': index + 1,
        })}
      >
        {#snippet children(room: Room, index: number)}
          {const remark = $derived(remarkOn(room, index))}
          <button
            class={{ concerned: concerned?.has(room.id) }}
            tabindex={index === current ? 0 : -1}
            {@attach index === current && keepKeys}
            onfocus={() => (lastFocused = index)}
            aria-pressed={editor.roomIds.has(room.id)}
            aria-label={room.name}
            title={remark ? `${room.name} (${remark})` : room.name}
            data-map-keys
            data-room={room.id}
            data-remark={remark}
            onclick={(event) =>
              holdsMod(event)
                ? editor.select(toggled(editor.selection, room.id))
                : choose(index, event.shiftKey)}
            ondblclick={() => runCommand(workspace, 'rename')}
            onkeydown={(event) => onkeydown(event, room, index)}
            oncontextmenu={({ clientX, clientY }) => {
              if (!editor.roomIds.has(room.id)) choose(index, false);
              view.menu = { x: clientX, y: clientY };
            }}
          >
            <bdi class="clipped">{room.name}</bdi>
          </button>
        {/snippet}
      </Virtualizer>
    {/if}
  </div>
</div>

<style>
  .scroller {
    overflow: hidden auto;
    overflow-anchor: none;
  }
  button {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    height: 28px;
    padding: 0 8px;
    border-radius: 6px;
    outline-offset: -2px;
    /* The list hides a new row until it is measured, and a hidden one cannot take the keys. */
    visibility: visible;
  }
  button::after {
    flex: none;
    color: var(--muted);
    content: attr(data-remark);
    font-size: 12px;
    font-weight: 400;
  }
  button:hover {
    background: var(--hover);
  }
  .concerned {
    color: var(--key);
    font-weight: 600;
  }
  button[aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
