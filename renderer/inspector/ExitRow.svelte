<!-- One exit of a room: its direction, whether it has a way back, where it leads, and its lock. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import X from '@lucide/svelte/icons/x';
  import {
    disconnect,
    lockExit,
    noRoomCalled,
    reattach,
    redirect,
    roomNamed,
    toggleWayBack,
    type Edit,
    type Link,
  } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import { DIRECTIONS, itemChoices, roomChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';

  const { link, leads = false }: { link: Link; leads?: boolean } = $props();
  const { editor, view } = useWorkspace();
  const { from, exit, to, back } = $derived(link);
  const unlocked = $derived(!exit.gate ? 'open' : exit.gate.text === undefined ? 'secret' : 'gated');

  function leadTo(name: string): Edit {
    const room = roomNamed(editor.world, name.trim());
    return room ? reattach(editor.world, link, 'to', room) : { refused: noRoomCalled(name.trim()) };
  }

  const ondone = (how: string) => (how === 'escape' || (how === 'enter' && leads)) && view.focusMiddle();
</script>

<div role="group" aria-label="Exit {exit.direction}">
  <NameField
    label="Direction"
    names="direction"
    data-focus={leads ? 'name' : undefined}
    value={exit.direction}
    choices={DIRECTIONS}
    edit={(word) => redirect(editor.world, link, word)}
    {ondone}
  />
  <button
    class="icon-button"
    aria-label="Two-way"
    aria-pressed={back !== undefined}
    title={back
      ? `Two-way, with ${back.direction} leading back. Click for one-way.`
      : 'One-way. Click to add the way back.'}
    onclick={() => editor.apply(toggleWayBack(editor.world, link))}
  >
    {#if back}<ArrowLeftRight size={15} />{:else}<ArrowRight size={15} />{/if}
  </button>
  <NameField
    label="Leads to"
    names="room"
    value={to.name}
    choices={roomChoices(editor)}
    edit={leadTo}
    {ondone}
  />
  <NameField
    label="Locked with"
    class="key"
    names="item"
    placeholder={unlocked}
    data-focus={leads ? 'lock' : undefined}
    value={exit.lock ?? ''}
    choices={itemChoices(editor, exit.gate ? 'no lock' : 'open')}
    edit={(item) => lockExit(from, exit, item)}
    {ondone}
  />
  <button
    class="icon-button"
    aria-label="Remove exit"
    title={back ? 'Remove this exit and its way back' : 'Remove this exit'}
    onclick={() => {
      editor.apply(disconnect(link));
      view.focusMiddle();
    }}
  >
    <X size={13} />
  </button>
</div>

<style>
  div {
    display: grid;
    /* The first is wide enough for "southwest". */
    grid-template-columns: minmax(6em, 3fr) 24px minmax(0, 6fr) minmax(0, 4fr) 24px;
    gap: 2px;
    align-items: start;
    margin-right: -10px;
  }
  div :global(.field) {
    padding-inline: 6px 2px;
  }
  div :global(.fault) {
    position: absolute;
    right: 0;
    z-index: 3;
    width: 150px;
  }
  div > :global(:first-child .fault) {
    left: 0;
  }
  button {
    width: 24px;
    height: 30px;
  }
</style>
