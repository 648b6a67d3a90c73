<!-- Offers to write a rule for the command of one turn, if the game refused it. -->
<script lang="ts">
  import { draftRule } from '../../engine/editor';
  import { startRule } from '../editor/rules';
  import { useWorkspace } from '../editor/workspace';

  const { index }: { index: number } = $props();
  const workspace = useWorkspace();
  const { editor, playtest, messages } = workspace;

  function write(): void {
    // The turn on screen may be an edit behind, and that edit may have answered it.
    editor.commitPending();
    playtest.catchUp();
    const [before, turn] = playtest.turns.slice(index - 1);
    if (!before || turn?.unanswered === undefined) return;
    const draft = draftRule(editor.world, before.game, { ...turn, unanswered: turn.unanswered });
    if ('refused' in draft) return messages.tell(draft.refused);
    const run = () => startRule(workspace, draft.values);
    if (draft.cautions.length === 0) return run();
    messages.question = {
      title: 'Write a rule for this?',
      message: draft.cautions.join(' '),
      choices: [{ label: 'Write the Rule', run }],
    };
  }
</script>

{#if playtest.turns[index]?.unanswered}
  <button class={['link', { quiet: editor.world.addedKinds.length === 0 }]} onclick={write}>
    Write a rule for this
  </button>
{/if}

<style>
  button {
    flex: none;
  }
  .quiet {
    color: var(--muted);
  }
</style>
