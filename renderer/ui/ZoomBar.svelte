<!-- The controls that float on the map and on the chart: the zoom, then the pane's own. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Camera } from '../editor/camera.svelte';
  import { canRun, runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import { COMMANDS, type CommandId } from '../host/commands';

  interface Props {
    camera: Camera;
    label: string;
    /** One that has `pressed` is a switch. */
    buttons: readonly { id: CommandId; text: string; pressed?: boolean }[];
  }

  const { camera, label, buttons }: Props = $props();
  const workspace = useWorkspace();

  const does = (id: CommandId) => ({
    title: COMMANDS[id].label + (keysOf(id) && ` (${keysOf(id)})`),
    disabled: !canRun(workspace, id),
    onclick: () => runCommand(workspace, id),
    // The pane keeps the keys.
    onmousedown: (event: Event) => event.preventDefault(),
  });
</script>

<div class="floating" role="group" aria-label={label}>
  <button aria-label="Zoom out" data-repeats {...does('zoom-out')}><Minus size={14} /></button>
  <button class="zoom" {...does('zoom-reset')}>{Math.max(1, Math.round(camera.zoom * 100))}%</button>
  <button aria-label="Zoom in" data-repeats {...does('zoom-in')}><Plus size={14} /></button>
  <span></span>
  <button {...does('fit')}>Fit</button>
  {#each buttons as { id, text, pressed } (id)}
    <span></span>
    <button aria-pressed={pressed} {...does(id)}>{text}</button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    bottom: 14px;
    left: 14px;
    z-index: 2;
    /* A layer of its own. Otherwise all that floats shares one as large as the map, blended every frame. */
    will-change: transform;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
    max-width: calc(100% - 28px);
    padding: 2px;
  }
  button {
    display: flex;
    gap: 5px;
    align-items: center;
    justify-content: center;
    height: 28px;
    padding: 0 7px;
    border-radius: 7px;
    white-space: nowrap;
  }
  /* A tapped button counts as hovered until the next tap. */
  button:enabled:hover:where(:global(:not(.by-finger *))) {
    background: var(--hover);
  }
  [aria-pressed]::before {
    content: '';
    width: 10px;
    height: 10px;
    border: 1.5px solid;
    border-radius: 50%;
  }
  [aria-pressed='true'] {
    color: var(--good);
  }
  [aria-pressed='true']::before {
    background: currentColor;
  }
  .zoom {
    width: 46px;
    font-variant-numeric: tabular-nums;
  }
  span {
    height: 16px;
    border-left: 1px solid var(--field-edge);
  }
</style>
