<!-- The kept playthroughs, and whether each still comes out the same. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trash from '@lucide/svelte/icons/trash';
  import { rerun } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import Modal from '../ui/Modal.svelte';

  const MOST_LINES = 400;

  const { editor, transcripts, messages, playtest, proof } = useWorkspace();

  let comparing = $state<string>();
  const compared = $derived(comparing === undefined ? undefined : proof.reruns.get(comparing));

  function tell(fault: string | undefined): void {
    if (fault !== undefined) messages.tell(fault);
  }

  function replay(name: string): void {
    const { commands = [], seed } = proof.reruns.get(name) ?? {};
    playtest.begin(commands, { seed });
    comparing = undefined;
  }

  async function accept(name: string): Promise<void> {
    const saved = transcripts.all.find((each) => each.name === name);
    comparing = undefined;
    // Played afresh, since the worker's answer may be an edit behind.
    if (saved && 'text' in saved) tell(await transcripts.replace(name, rerun(editor.world, saved.text).text));
  }
</script>

{#if transcripts.all.length > 0}
  <h2 class="heading">Playthroughs</h2>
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
          <span class="clipped">{name}</span>
          {#if 'fault' in each}
            <span class="state bad">unreadable</span>
          {:else if result?.diff.length}
            <span class="state bad">differs</span>
          {:else if result}
            <span class="state"><Check size={13} />passes</span>
          {/if}
        </button>
        <button
          class="icon-button"
          aria-label="Move {name} to the trash"
          title="Move it to the trash"
          onclick={async () => tell(await transcripts.trash(name))}
        >
          <Trash size={13} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if comparing !== undefined && compared}
  {const name = $derived(comparing)}
  <Modal title={`What changed in "${name}"`} width={720} onclose={() => (comparing = undefined)}>
    <p class="muted">
      Lines marked - are as they were kept, and lines marked + are as the game plays now.{compared.wins
        ? ''
        : ' It does not end in a win.'}
    </p>
    <!-- It scrolls, so the keys must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="diff" role="group" aria-label="Differences" tabindex="0">
      {#each compared.diff.slice(0, MOST_LINES) as line, index (index)}
        <div class={{ gone: line.startsWith('-'), come: line.startsWith('+'), muted: line.startsWith('@') }}>
          {line}
        </div>
      {/each}
      {#if compared.diff.length > MOST_LINES}<div class="muted">
          And {compared.diff.length - MOST_LINES} more lines.
        </div>{/if}
    </div>
    <div class="modal-buttons">
      <button class="button" onclick={() => (comparing = undefined)}>Close</button>
      <button class="button" onclick={() => replay(name)}>Replay It</button>
      <button class="button primary" title="Keep what the game prints now" onclick={() => accept(name)}>
        Accept
      </button>
    </div>
  </Modal>
{/if}

<style>
  ul {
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
    height: 28px;
    padding: 0 4px 0 8px;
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
  }
  .bad {
    color: var(--bad);
  }
  .diff {
    padding: 6px 0;
    overflow: hidden auto;
    border: 1px solid var(--rule);
    border-radius: 8px;
    font: 12.5px/1.5 var(--mono);
    user-select: text;
  }
  .diff div {
    padding: 0 10px 0 calc(10px + 1ch);
    text-indent: -1ch;
    white-space: pre-wrap;
  }
  .gone {
    background: var(--bad-wash);
  }
  .come {
    background: var(--good-wash);
  }
</style>
