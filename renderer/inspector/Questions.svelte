<!-- The riddles on some of a room's items, or the challenges on some of its exits. -->
<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import {
    addQuestion,
    changeRecord,
    isKind,
    keyOf,
    recordsOf,
    valuesOf,
    type LineOf,
    type Room,
  } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import ProseField from '../fields/ProseField.svelte';
  import Adder from './Adder.svelte';
  import Answer from './Answer.svelte';
  import LongList from './LongList.svelte';
  import RecordCard from './RecordCard.svelte';

  interface Props {
    kind: 'riddle' | 'challenge';
    room: Room;
    /** Items, or directions. */
    subjects: readonly string[];
    /** The author has asked for one: it is added if there is no choice of subject, and else the choices take the keys. */
    eager?: boolean;
    /** Further buttons, beside those that add a question. */
    children?: Snippet;
  }

  const { kind, room, subjects, eager, children: further }: Props = $props();
  const { editor, view } = useWorkspace();

  const verb = $derived(kind === 'riddle' ? 'take' : 'go');
  const subjectOf = ({ entry }: LineOf<typeof kind>) =>
    isKind(entry, 'riddle') ? valuesOf(entry).item : valuesOf(entry).direction;
  const wanted = $derived(new Set(subjects.map(keyOf)));
  const lines = $derived(
    recordsOf(editor.world, kind, { room: room.name }).filter((line) => wanted.has(keyOf(subjectOf(line)))),
  );
  const asked = $derived(new Set(lines.map((line) => keyOf(subjectOf(line)))));
  const free = $derived([...new Set(subjects)].filter((subject) => !asked.has(keyOf(subject))));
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
  <LongList list={lines} key={({ id }) => id}>
    {#snippet children(line)}
      {const subject = $derived(subjectOf(line))}
      {const { question } = $derived(valuesOf(line.entry))}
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
        <Answer {line} />
      </RecordCard>
    {/snippet}
  </LongList>
  {#if free.length > 0 || further}
    <div class="wrapping adders">
      {#each free.slice(0, 30) as subject (subject)}
        <Adder
          label="Add a {kind} on {subject}"
          text={subjects.length > 1 ? `${verb} ${subject}` : kind === 'riddle' ? 'Riddle' : 'Challenge'}
          onclick={() => add(subject)}
        />
      {/each}
      {@render further?.()}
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
</style>
