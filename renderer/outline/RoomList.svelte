<!-- Every room, in file order within its region. Only the rows in view exist. The map's keys work here too. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { findRoom, regionHues } from '../../engine/editor';
  import { afterMap } from '../editor/after-map.svelte';
  import { runCommand } from '../editor/commands';
  import { holdsMod } from '../editor/keys';
  import { concernsOf, toggled } from '../editor/selection';
  import { goTo, useWorkspace } from '../editor/workspace';
  import RegionRow from './RegionRow.svelte';
  import RoomRow from './RoomRow.svelte';
  import {
    isGroup,
    keyOfRow,
    roomsBetween,
    rowsOf,
    stepFrom,
    type Group,
    type ListedRoom,
    type Row,
  } from './rows';

  const ROW = 24;
  /** A list this short is all there, for screen readers and find-in-page alike. */
  const SHORT = 120;
  /** The rooms get this percentage of the outline's height before all the lists share what is left. */
  const LEAST_SHARE = 34;

  /** With no groups, the rooms are listed as they are in the file. */
  const { rooms, groups }: { rooms: readonly ListedRoom[]; groups: readonly Group[] } = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;
  const { closedRegions } = view;
  let list = $state<VirtualizerHandle>();
  let scroller = $state<HTMLElement>();

  const rows = $derived<readonly Row[]>(groups.length > 0 ? rowsOf(groups, closedRegions) : rooms);
  /** The rows that are out of sight wait until the window has been painted and is idle. */
  let hasIdled = $state(false);
  onMount(() => {
    const callback = requestIdleCallback(() => (hasIdled = true), { timeout: 500 });
    return () => cancelIdleCallback(callback);
  });
  const isAllThere = $derived(hasIdled && rows.length <= SHORT);
  const [structure, selection, roomIds] = $derived.by(
    afterMap(view, () => [editor.structure, editor.selection, editor.roomIds] as const, 'outline'),
  );
  const hues = $derived(regionHues(structure));
  /** Those with a line that the selected item, flag or rule has to do with. */
  const concerned = $derived.by(() => {
    const { rules, rooms: ids } = concernsOf(editor);
    return rules.size > 0 ? ids : undefined;
  });

  function indexOf(key: number | string | undefined): number | undefined {
    const index = key === undefined ? -1 : rows.findIndex((row) => keyOfRow(row) === key);
    return index < 0 ? undefined : index;
  }

  const newest = $derived(selection.rooms?.at(-1));
  const itsRegion = $derived.by(() => {
    const room = findRoom(structure, newest);
    return room && (room.region ?? '');
  });
  /** The region whose heading has been given the keys since the selection last changed. */
  let heading = $state<string>();
  /** The place of the row that last had the keys, which another takes if that one is deleted. */
  let lastFocused = $state(0);
  /** The one row that Tab stops at. */
  const current = $derived(
    indexOf(heading) ?? indexOf(newest) ?? indexOf(itsRegion) ?? Math.min(lastFocused, rows.length - 1),
  );
  /** Whether the author last put the keys in the list. A row that goes takes them along, and nothing is told of that. */
  let hasKeys = false;
  function noteKeys({ target, defaultPrevented }: Event): void {
    // Some buttons, such as Undo, leave the keys where they are.
    if (!defaultPrevented) hasKeys = scroller?.contains(target as Node) ?? false;
  }

  /** Whether several rooms are selected, and they are just those of one region or more. Their headings then stand for them. */
  function selectsWhole(region: string): boolean {
    const { rooms = [] } = groups.find((group) => group.region === region) ?? {};
    return editor.rooms.length > 1 && rooms.every(({ id }) => editor.roomIds.has(id));
  }

  $effect.pre(() => {
    const [{ rooms }, region] = [selection, itsRegion];
    heading = undefined;
    if (rooms && region !== undefined) untrack(() => selectsWhole(region) || closedRegions.delete(region));
  });

  /** The selected room's place, apart from the folding of groups above it, which must not scroll the list. */
  const place = $derived(`${newest} ${itsRegion} ${structure.indexById.get(newest ?? -1)} ${groups.length}`);
  $effect(() => {
    if (!list || !place || itsRegion === undefined) return;
    untrack(() => reveal((selectsWhole(itsRegion) ? indexOf(itsRegion) : undefined) ?? current));
  });

  function reveal(index: number): void {
    list?.scrollToIndex(index, { align: 'nearest' });
  }

  /** Keeps the keys on the current row, as it changes or is made. */
  function keepKeys(row: HTMLElement): void {
    if (hasKeys) row.focus({ preventScroll: true });
  }

  /** Selects a room, or with `extend` all from the first selected one to it. A heading only gets the keys. */
  function choose(index: number, extend: boolean): void {
    const row = rows[index];
    if (!row) return;
    heading = isGroup(row) ? row.region : undefined;
    const anchor = (extend ? indexOf(editor.selection.rooms?.[0]) : undefined) ?? index;
    if (isGroup(row)) reveal(index);
    else if (extend) editor.select({ rooms: roomsBetween(rows, anchor, index) });
    else goTo(workspace, { rooms: [row.id] });
  }

  /** As in a tree, Left goes up to the heading and closes it, and Right opens it. */
  function goSideways(row: Row, opens: boolean): void {
    if (isGroup(row)) closedRegions[opens ? 'delete' : 'add'](row.region);
    else choose((opens ? undefined : indexOf(row.region ?? '')) ?? current, false);
  }

  function onkeydown(event: KeyboardEvent, row: Row, index: number): void {
    if (holdsMod(event)) return;
    const { key, shiftKey } = event;
    const page = Math.floor((scroller?.clientHeight ?? 0) / ROW);
    const moves: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
      Enter: isGroup(row) || row.id === editor.room?.id ? undefined : 0,
    };
    const move = moves[key];
    if (move !== undefined) choose(stepFrom(rows, index, move, shiftKey || Math.abs(move) > page), shiftKey);
    // On the map these move the room, which nobody expects of a list.
    else if (key === 'ArrowLeft' || key === 'ArrowRight') goSideways(row, key === 'ArrowRight');
    else return;
    event.preventDefault();
  }
</script>

<svelte:document onfocusin={noteKeys} onmousedown={noteKeys} />

<div
  class="scroller"
  style:--row="{ROW}px"
  style:min-height="min({Math.min(rows.length, SHORT) * ROW}px, {LEAST_SHARE}cqh)"
  style:--indent={groups.length > 0 ? '21px' : '15px'}
  bind:this={scroller}
>
  <div role="list" aria-label="Rooms">
    {#if scroller}
      <Virtualizer
        bind:this={list}
        data={rows}
        scrollRef={scroller}
        getKey={keyOfRow}
        itemSize={ROW}
        bufferSize={isAllThere ? SHORT * ROW : 4 * ROW}
        keepMounted={isAllThere || current < 0 ? [...rows.keys()] : [current]}
        itemProps={({ index }) => ({
          role: 'listitem',
          'aria-setsize': rows.length,
          'aria-posinset': index + 1,
        })}
      >
        {#snippet children(row: Row, index: number)}
          {const isCurrent = $derived(index === current)}
          {#if isGroup(row)}
            <RegionRow
              group={row}
              hue={hues.get(row.region)}
              tabindex={isCurrent ? 0 : -1}
              {@attach isCurrent && keepKeys}
              onfocus={() => (heading = row.region)}
              onkeydown={(event) => onkeydown(event, row, index)}
            />
          {:else}
            <RoomRow
              room={row}
              aria-pressed={roomIds.has(row.id)}
              class={{ concerned: concerned?.has(row.id) }}
              tabindex={isCurrent ? 0 : -1}
              {@attach isCurrent && keepKeys}
              onfocus={() => (lastFocused = index)}
              onclick={(event) =>
                holdsMod(event)
                  ? editor.select(toggled(editor.selection, row.id))
                  : choose(index, event.shiftKey)}
              ondblclick={() => runCommand(workspace, 'rename')}
              onkeydown={(event) => onkeydown(event, row, index)}
              data-menu
              oncontextmenu={({ clientX, clientY }) => {
                if (!editor.roomIds.has(row.id)) choose(index, false);
                view.menu = { x: clientX, y: clientY };
              }}
            />
          {/if}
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
</style>
