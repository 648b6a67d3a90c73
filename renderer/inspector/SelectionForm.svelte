<!-- Several rooms or labels. If the rooms are a whole region, this is the region's form. -->
<script lang="ts">
  import AlignCenterHorizontal from '@lucide/svelte/icons/align-center-horizontal';
  import AlignCenterVertical from '@lucide/svelte/icons/align-center-vertical';
  import AlignEndHorizontal from '@lucide/svelte/icons/align-end-horizontal';
  import AlignEndVertical from '@lucide/svelte/icons/align-end-vertical';
  import SpaceAcross from '@lucide/svelte/icons/align-horizontal-distribute-center';
  import AlignStartHorizontal from '@lucide/svelte/icons/align-start-horizontal';
  import AlignStartVertical from '@lucide/svelte/icons/align-start-vertical';
  import SpaceDown from '@lucide/svelte/icons/align-vertical-distribute-center';
  import { removeRegion, renameRegion, setRegion, sharedRegion } from '../../engine/editor';
  import { canRun, runCommand } from '../editor/commands';
  import { countInWords } from '../editor/selection';
  import { useWorkspace } from '../editor/workspace';
  import { regionChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import { COMMANDS } from '../host/commands';
  import CommandButtons from './CommandButtons.svelte';
  import RegionColour from './RegionColour.svelte';

  const ARRANGING = [
    ['align-top', AlignStartHorizontal],
    ['align-row', AlignCenterHorizontal],
    ['align-bottom', AlignEndHorizontal],
    ['align-left', AlignStartVertical],
    ['align-column', AlignCenterVertical],
    ['align-right', AlignEndVertical],
    ['space-across', SpaceAcross],
    ['space-down', SpaceDown],
  ] as const;

  const workspace = useWorkspace();
  const { editor, view } = workspace;
  const { region } = $derived(editor);
</script>

{#if region !== undefined}
  <NameField
    label="Region name"
    class="title"
    names="region"
    data-focus="name"
    value={region}
    edit={(name) => renameRegion(editor.world, region, name)}
    ondone={(how) => how !== 'blur' && view.focusMiddle()}
  />
  <p class="muted">A region of {countInWords(editor)}.</p>
  <div class="rows">
    <h2 class="heading">Colour</h2>
    <RegionColour {region} custom />
  </div>
{:else}
  <h2 class="title">{countInWords(editor)}</h2>
  {#if editor.rooms.length > 0}
    <div>
      <h3 class="heading">Region</h3>
      <NameField
        label="Region"
        names="region"
        placeholder="Put them all in a region"
        value={sharedRegion(editor.rooms) ?? ''}
        choices={regionChoices(editor)}
        edit={(name) => setRegion(editor.world, editor.rooms, name)}
      />
    </div>
  {/if}
{/if}
{#if editor.rooms.length > 1}
  <div role="group" aria-label="Align and space">
    <h3 class="heading">Align and space</h3>
    <div class="wrapping">
      {#each ARRANGING as [id, Icon] (id)}
        <button
          class="icon-button"
          aria-label={COMMANDS[id].label}
          title={COMMANDS[id].label}
          disabled={!canRun(workspace, id)}
          onclick={() => runCommand(workspace, id)}
        >
          <Icon size={18} />
        </button>
      {/each}
    </div>
  </div>
{/if}
<CommandButtons
  ids={[
    ...(region === undefined ? (['select-region'] as const) : []),
    ...(editor.rooms.length > 0 ? (['tidy'] as const) : []),
    'duplicate',
    'copy',
    'delete',
  ]}
/>
{#if region !== undefined}
  <div>
    <button
      class="link"
      onclick={() => {
        editor.commitPending();
        if (editor.region !== undefined) editor.apply(removeRegion(editor.world, editor.region));
        view.focusMiddle();
      }}
    >
      Remove the region, and keep its rooms
    </button>
  </div>
{/if}
