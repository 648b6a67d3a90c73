<!-- The kept playthroughs, and whether each still comes out the same. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { hasErrors, rerun } from '../../engine/editor';
  import { host } from '../editor/current-host';
  import { useWorkspace } from '../editor/workspace';
  import FoldHeading from '../ui/FoldHeading.svelte';
  import Differences from './Differences.svelte';

  const { editor, file, transcripts, messages, playtest, proof, view } = useWorkspace();

  let comparing = $state<string>();
  const open = $derived(!view.folds.has('list playthroughs'));
  const faulty = $derived(hasErrors(editor.world));
  const hasGoal = $derived(
    editor.structure.rooms.some(({ goal }) => goal) ||
      editor.structure.settings.rules.some(({ effects }) => effects.some((effect) => effect.do === 'win')),
  );

  function tell(fault: string | undefined): void {
    if (fault !== undefined) messages.tell(fault);
  }

  function replay(name: string): void {
    const saved = transcripts.all.find((each) => each.name === name);
    comparing = undefined;
    if (!saved || !('text' in saved) || editor.world.rooms.length === 0) return;
    // Played afresh, since the worker's answer may be a rename behind.
    const { commands, seed } = rerun(editor.world, saved.text);
    playtest.begin(commands, { seed });
  }
</script>

{#if transcripts.all.length > 0}
  <FoldHeading
    title="Playthroughs"
    count={transcripts.all.length}
    {open}
    ontoggle={() => view.folds.toggle('list playthroughs')}
  />
{/if}
{#if transcripts.all.length > 0 && open}
  <ul aria-label="Playthroughs">
    {#each transcripts.all as each (each.name)}
      {const { name } = $derived(each)}
      {const result = $derived(proof.reruns.get(name))}
      <li>
        <button
          class="row"
          title={'fault' in each
            ? each.fault
            : result?.diff.length
              ? 'Show what has changed'
              : 'Replay it in the console'}
          onclick={() =>
            'fault' in each ? tell(each.fault) : result?.diff.length ? (comparing = name) : replay(name)}
        >
          <span class="clipped" dir="auto">{name}</span>
          {#if 'fault' in each}
            <span class="state bad">unreadable</span>
          {:else if result?.diff.length}
            <span class="state bad">differs</span>
          {:else if result && !file.edited && transcripts.awaitsSave(name)}
            <span class="state plain" title="Its file still has the old names. Save to give it the new.">
              not saved
            </span>
          {:else if result && hasGoal && !result.wins}
            <span class="state plain">passes, no win</span>
          {:else if result && faulty}
            <span class="state plain" title="roomwright test refuses a world with errors">passes here</span>
          {:else if result}
            <span class="state"><Check size={13} />passes</span>
          {/if}
        </button>
        {#if transcripts.canUndoAccept(name)}
          <button
            class="icon-button"
            aria-label="Undo accepting {name}"
            title="Undo the last Accept"
            onclick={async () => tell(await transcripts.undoAccept(name))}
          >
            <Undo size={13} />
          </button>
        {/if}
        {#if host.downloadTranscript}
          <button
            class="icon-button"
            aria-label="Download {name}"
            title="Download it as a .transcript file"
            onclick={() => host.downloadTranscript?.(name)}
          >
            <Download size={13} />
          </button>
        {/if}
        <button
          class="icon-button"
          aria-label={host.inBrowser ? `Delete ${name}` : `Move ${name} to the trash`}
          title={host.inBrowser ? 'Delete it' : 'Move it to the trash'}
          onclick={async () => tell(await transcripts.trash(name))}
        >
          <Trash size={13} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if comparing !== undefined}
  {const name = $derived(comparing)}
  <Differences {name} onreplay={() => replay(name)} onclose={() => (comparing = undefined)} />
{/if}

<style>
  ul {
    min-height: 26px;
    overflow: hidden auto;
  }
  li {
    display: flex;
    align-items: center;
  }
  .row {
    display: flex;
    flex: 1;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
    height: 26px;
    padding: 0 4px 0 15px;
    border-radius: 6px;
  }
  .row:hover {
    background: var(--hover);
  }
  .state {
    display: flex;
    gap: 2px;
    align-items: center;
    color: var(--good);
    font-size: 12px;
    white-space: nowrap;
  }
  .plain {
    color: var(--muted);
  }
  .bad {
    color: var(--bad);
  }
</style>
