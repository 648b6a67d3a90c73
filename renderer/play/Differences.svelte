<!-- How a kept playthrough differs from what the game prints now, and accepting that. -->
<script lang="ts">
  import { lossesOf, rerun } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import Modal from '../ui/Modal.svelte';

  const MOST_LINES = 400;

  const { name, onreplay, onclose }: { name: string; onreplay: () => void; onclose: () => void } = $props();
  const { editor, transcripts, messages } = useWorkspace();

  // Played afresh, since the worker's answer may be an edit behind, and what is accepted must be what was shown.
  const result = $derived.by(() => {
    const saved = transcripts.all.find((each) => each.name === name);
    return saved && 'text' in saved && editor.world.rooms.length > 0
      ? rerun(editor.world, saved.text)
      : undefined;
  });
  const losses = $derived(result ? lossesOf(result).join(' ') : '');

  async function write(playthrough: string, text: string): Promise<void> {
    const undo = async () =>
      messages.tell((await transcripts.undoAccept(playthrough)) ?? `"${playthrough}" is as it was.`);
    const fault = await transcripts.accept(playthrough, text);
    if (fault !== undefined) messages.tell(fault);
    else
      messages.tell(`"${playthrough}" now holds what the game prints.`, {
        label: 'Undo',
        takesUndoKeys: true,
        run: () => void undo(),
      });
  }

  function accept(text: string): void {
    // These are gone once the dialog is.
    const [playthrough, lost] = [name, losses];
    const run = () => void write(playthrough, text);
    onclose();
    if (lost === '') run();
    else
      messages.question = {
        title: `Accept "${playthrough}" as it plays now?`,
        message: lost,
        choices: [{ label: 'Accept Anyway', run }],
      };
  }
</script>

{#if result}
  {const { diff, text } = $derived(result)}
  <Modal title={`What changed in "${name}"`} width={720} {onclose}>
    <p class="muted">Lines marked - are as they were kept, and lines marked + are as the game plays now.</p>
    {#if losses}<p class="losses">{losses}</p>{/if}
    <!-- It scrolls, so the keys must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="diff" role="group" aria-label="Differences" tabindex="0">
      {#each diff.slice(0, MOST_LINES) as line, index (index)}
        <div class={{ gone: line.startsWith('-'), come: line.startsWith('+'), muted: line.startsWith('@') }}>
          {line.charAt(0)}<bdi>{line.slice(1)}</bdi>
        </div>
      {/each}
      {#if diff.length > MOST_LINES}<div class="muted">And {diff.length - MOST_LINES} more lines.</div>{/if}
    </div>
    <div class="modal-buttons">
      <button class="button" onclick={onclose}>Close</button>
      <button class="button" onclick={onreplay}>Replay It</button>
      <button class="button primary" title="Keep what the game prints now" onclick={() => accept(text)}>
        Accept
      </button>
    </div>
  </Modal>
{/if}

<style>
  .losses {
    flex: none;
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
