<!-- A question's answer and its kind. They are stored once they agree, and until then the author's draft is kept. -->
<script lang="ts">
  import {
    ANSWER_KINDS,
    ANSWERS,
    caseless,
    changeRecord,
    quoted,
    valuesOf,
    type AnswerKind,
    type LineOf,
  } from '../../engine/editor';
  import { commandFor } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import NameField from '../fields/NameField.svelte';

  const KIND_LABELS: Record<AnswerKind, string> = {
    text: 'Text',
    boolean: 'True or false',
    number: 'Number',
    json: 'JSON',
    python: 'Python',
  };

  const { line }: { line: LineOf<'riddle' | 'challenge'> } = $props();
  const { editor, view } = useWorkspace();

  const stored = $derived.by(() => {
    const { kind, answer } = valuesOf(line.entry);
    return { kind: caseless(kind) as AnswerKind, answer };
  });
  /** A draft stands only as long as what it was meant to replace. */
  const key = $derived(`${line.id};${stored.kind};${stored.answer}`);
  const draft = $derived(view.answerDrafts.get(key));
  const { kind, answer } = $derived(draft ?? stored);

  function keep(wanted: typeof stored | undefined): void {
    const others = [...view.answerDrafts].filter(([each]) => each !== key);
    view.answerDrafts = new Map(wanted ? [...others, [key, wanted]] : others);
  }

  function choose(wanted: typeof stored): void {
    const edit = changeRecord(editor.world, line, wanted);
    keep('refused' in edit ? wanted : undefined);
    if (!('refused' in edit)) editor.apply(edit);
  }

  /** A draft is no step of the history, so Undo's keys must take it back before they reach an earlier edit. */
  function onkeydown(event: KeyboardEvent): void {
    if (!draft || editor.pending || commandFor(event) !== 'undo') return;
    event.preventDefault();
    keep(undefined);
  }
</script>

<div role="presentation" {onkeydown}>
  <select
    class="field"
    aria-label="Kind of answer"
    value={kind}
    onchange={({ currentTarget: { value } }) => choose({ kind: value as AnswerKind, answer })}
  >
    {#each ANSWER_KINDS as each (each)}<option value={each}>{KIND_LABELS[each]}</option>{/each}
  </select>
  {#if kind === 'boolean'}
    <select
      class="field"
      aria-label="Answer"
      value={draft ? '' : answer.toLowerCase()}
      onchange={({ currentTarget: { value } }) => choose({ kind, answer: value })}
    >
      {#if draft}<option value="" disabled>Choose</option>{/if}
      <option>true</option><option>false</option>
    </select>
  {:else}
    <NameField
      label="Answer"
      names="answer"
      value={answer}
      edit={(to) => changeRecord(editor.world, line, { kind, answer: to })}
      oncommit={(to) => choose({ kind, answer: to })}
    />
  {/if}
</div>
{#if draft}
  <p class="caution" role="alert">
    Not stored yet: the answer must be {ANSWERS[kind].wants}. Until it is, the game still takes
    {quoted(stored.answer)}, as {KIND_LABELS[stored.kind]}.
  </p>
{:else if kind !== 'boolean'}
  <p class="muted small">The answer is {ANSWERS[kind].wants}.</p>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 5px;
    align-items: start;
  }
</style>
