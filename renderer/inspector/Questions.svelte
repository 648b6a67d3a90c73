<!-- The riddles on some of a room's items, or the challenges on some of its exits. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import {
    addQuestion,
    ANSWER_KINDS,
    ANSWERS,
    caseless,
    changeRecord,
    isKind,
    recordsOf,
    sameName,
    setAnswerKind,
    valuesOf,
    type AnswerKind,
    type LineOf,
    type Room,
  } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import NameField from '../fields/NameField.svelte';
  import ProseField from '../fields/ProseField.svelte';
  import Adder from './Adder.svelte';
  import RecordCard from './RecordCard.svelte';

  const KIND_LABELS: Record<AnswerKind, string> = {
    text: 'Text',
    boolean: 'True or false',
    number: 'Number',
    json: 'JSON',
    python: 'Python',
  };

  interface Props {
    kind: 'riddle' | 'challenge';
    room: Room;
    /** Items, or directions. */
    subjects: readonly string[];
    /** The author has asked for one: it is added if there is no choice of subject, and else the choices take the keys. */
    eager?: boolean;
  }

  const { kind, room, subjects, eager }: Props = $props();
  const { editor, view } = useWorkspace();

  const verb = $derived(kind === 'riddle' ? 'take' : 'go');
  const subjectOf = ({ entry }: LineOf<typeof kind>) =>
    isKind(entry, 'riddle') ? valuesOf(entry).item : valuesOf(entry).direction;
  const isAbout = (line: LineOf<typeof kind>, subject: string) => sameName(subjectOf(line), subject);
  const lines = $derived(
    recordsOf(editor.world, kind, { room: room.name }).filter((line) =>
      subjects.some((each) => isAbout(line, each)),
    ),
  );
  const free = $derived(
    [...new Set(subjects)].filter((subject) => !lines.some((line) => isAbout(line, subject))),
  );
  let element = $state<HTMLElement>();

  function add(subject: string): void {
    editor.apply(addQuestion(editor.world, kind, room, subject));
    view.editNewestRecord(element);
  }

  onMount(async () => {
    if (!eager) return;
    await tick();
    if (free.length === 1) add(free[0] ?? '');
    else element?.querySelector('button')?.focus();
  });
</script>

<div class="rows" bind:this={element}>
  {#each lines as line (line.id)}
    {const subject = $derived(subjectOf(line))}
    {const { kind: written, answer, question } = $derived(valuesOf(line.entry))}
    {const answerKind = $derived(caseless(written) as AnswerKind)}
    <RecordCard label="{kind} on {subject}" {line}>
      {#snippet head()}<p class="clipped">
          <span class="muted">Asked at</span> <b>{verb} {subject}</b>
        </p>{/snippet}
      <ProseField
        label="Question"
        size="line"
        placeholder="What the player is asked"
        value={question}
        edit={(to) => changeRecord(editor.world, line, { question: to })}
      />
      <div class="answer">
        <select
          class="field"
          aria-label="Kind of answer"
          value={answerKind}
          onchange={({ currentTarget: { value } }) =>
            editor.apply(setAnswerKind(editor.world, line, value as AnswerKind))}
        >
          {#each ANSWER_KINDS as each (each)}<option value={each}>{KIND_LABELS[each]}</option>{/each}
        </select>
        {#if answerKind === 'boolean'}
          <select
            class="field"
            aria-label="Answer"
            value={answer.toLowerCase()}
            onchange={({ currentTarget: { value } }) =>
              editor.apply(changeRecord(editor.world, line, { answer: value }))}
          >
            <option>true</option><option>false</option>
          </select>
        {:else}
          <NameField
            label="Answer"
            names="answer"
            value={answer}
            edit={(to) => changeRecord(editor.world, line, { answer: to })}
          />
        {/if}
      </div>
      {#if answerKind !== 'boolean'}<p class="muted small">The answer is {ANSWERS[answerKind].wants}.</p>{/if}
    </RecordCard>
  {/each}
  {#if free.length > 0}
    <div class="wrapping adders">
      {#each free.slice(0, 30) as subject (subject)}
        <Adder
          label="Add a {kind} on {subject}"
          text={subjects.length > 1 ? `${verb} ${subject}` : kind === 'riddle' ? 'Riddle' : 'Challenge'}
          onclick={() => add(subject)}
        />
      {/each}
    </div>
  {/if}
</div>

<style>
  p.clipped {
    align-self: center;
    padding-left: 2px;
  }
  b {
    font-weight: 600;
  }
  .answer {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 5px;
    align-items: start;
  }
</style>
