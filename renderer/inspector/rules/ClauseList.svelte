<!--
  A card's conditions, or its effects but the text. A clause with an empty blank is a draft, which the view keeps and
  the file does not get until it is complete.
-->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { flushSync } from 'svelte';
  import { on } from 'svelte/events';
  import {
    isSpeech,
    printClause,
    readClauses,
    roomNamed,
    setClauses,
    valuesOf,
    type Clause,
    type ClauseLine,
    type Edit,
  } from '../../../engine/editor';
  import { commandFor } from '../../editor/keys';
  import type { Blank, ClauseDraft, Filling } from '../../editor/view.svelte';
  import { useWorkspace } from '../../editor/workspace';
  import ClauseWords from './ClauseWords.svelte';
  import Menu, { type MenuChoice } from './Menu.svelte';
  import { withRoom } from './new-room';
  import {
    blankRefusal,
    clauseInWords,
    clauseOf,
    fillingOf,
    NOUNS,
    phraseOf,
    PHRASES,
    type Phrase,
  } from './phrases';

  interface Props {
    line: ClauseLine;
    list: ClauseDraft['list'];
    /** The word before the first. */
    lead: string;
    'data-focus'?: string | undefined;
  }
  const { line, list, lead, ...rest }: Props = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;

  /** A clause of the line, a draft, or a draft that is to replace a clause. */
  interface Row {
    readonly stored?: Clause | undefined;
    readonly draft?: ClauseDraft | undefined;
    readonly filling: Filling;
  }

  const noun = $derived(list === 'conditions' ? 'condition' : 'effect');
  const all = $derived(readClauses(valuesOf(line.entry).clauses));
  const clauses = $derived<readonly Clause[]>([...all[list]].filter((clause) => !isSpeech(clause)));
  const rows = $derived.by((): Row[] => {
    const drafts = view.clauseDrafts.filter((draft) => draft.line === line.id && draft.list === list);
    const written = clauses.map((stored) => {
      const at = drafts.findIndex(({ replaces }) => replaces === printClause(stored));
      const [draft] = at < 0 ? [] : drafts.splice(at, 1);
      return { stored, draft, filling: draft ? withKnownRoom(draft) : fillingOf(stored) };
    });
    return [...written, ...drafts.map((draft) => ({ draft, filling: withKnownRoom(draft) }))];
  });
  let element = $state<HTMLElement>();

  function typed({ label, values }: Filling, blank: Blank, text: string): Filling {
    return { label, values: { ...values, [blank]: text } };
  }

  /** A draft's room may have been renamed or deleted since, and a line that named it would be left out of the game. */
  function withKnownRoom(filling: Filling): Filling {
    return roomNamed(editor.world, filling.values.room ?? '') ? filling : typed(filling, 'room', '');
  }

  function storing(wanted: readonly Clause[]): Edit {
    const speech = list === 'effects' ? all.effects.filter(isSpeech) : [];
    return setClauses(editor.world, line, { ...all, [list]: [...wanted, ...speech] });
  }

  /** The edit that makes a row say something else. For a draft it changes nothing. */
  function filled(index: number, filling: Filling): Edit {
    const clause = clauseOf(filling);
    return clause ? storing(clauses.toSpliced(index, 1, clause)) : { name: 'Edit rule', revisions: [] };
  }

  /** Keeps a filling as a row's draft for as long as it is incomplete. */
  function keep(index: number, filling: Filling | undefined): void {
    const { stored, draft: old } = rows[index] ?? {};
    const replaces = stored && printClause(stored);
    const kept = filling && !clauseOf(filling) ? [{ ...filling, line: line.id, list, replaces }] : [];
    const drafts = view.clauseDrafts;
    view.clauseDrafts = drafts.toSpliced(old ? drafts.indexOf(old) : drafts.length, 1, ...kept);
  }

  function typing(index: number, filling: Filling, blank: Blank, text: string): Edit {
    const refused = blankRefusal(phraseOf(filling), blank, text);
    if (refused !== undefined) return { refused };
    const edit = filled(index, typed(filling, blank, text));
    return blank === 'room' ? withRoom(workspace, edit, text) : edit;
  }

  function rowAt(index: number): Element | undefined {
    flushSync();
    return element?.querySelectorAll('.clause')[index];
  }

  function focus(target: Element | null | undefined): void {
    const control = target ?? element?.querySelector('.adds');
    if (control instanceof HTMLElement) control.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  function choose(index: number, phrase: Phrase): void {
    const { number = '', ...names } = rows[index]?.filling.values ?? {};
    const fits = blankRefusal(phrase, 'number', number) === undefined;
    const filling = { label: phrase.label, values: { ...names, number: fits ? number : '1' } };
    const edit = filled(index, filling);
    const place = clauseOf(filling) ? Math.min(index, clauses.length) : index;
    keep(index, filling);
    editor.apply(edit);
    const fields = [...(rowAt(place)?.querySelectorAll('input') ?? [])];
    focus(fields.find(({ value }) => value === '') ?? fields[0]);
  }

  function move(index: number, by: number): void {
    editor.apply(storing(clauses.toSpliced(index, 1).toSpliced(index + by, 0, clauses[index] as Clause)));
    focus(rowAt(index + by)?.querySelector('[aria-haspopup="menu"]'));
  }

  /** What is half typed in the row goes with it. Stored first, it could add a room, or change the order of the rows. */
  function remove(index: number): void {
    const { stored, draft } = rows[index] as Row;
    if (rowAt(index)?.contains(document.activeElement)) editor.pending?.discard?.();
    else flushSync(() => editor.commitPending());
    view.clauseDrafts = view.clauseDrafts.filter((each) => each !== draft);
    if (stored) editor.apply(storing(clauses.toSpliced(index, 1)));
    focus(undefined);
  }

  /** Gives a draft up. A clause that it was to replace stays. */
  function abandon(index: number): void {
    keep(index, undefined);
    focus(undefined);
  }

  /** A draft is no step of the history, so Undo's keys must take it back before they reach an earlier edit. */
  function onkeydown(event: KeyboardEvent, index: number): void {
    if (!rows[index]?.draft || editor.pending || commandFor(event) !== 'undo') return;
    event.preventDefault();
    abandon(index);
  }

  function ondone(how: string, index: number): void {
    if (how === 'escape') {
      const { stored, filling } = rows[index] as Row;
      const before = stored ? fillingOf(stored).values : {};
      const isUntouched = phraseOf(filling).blanks.every(
        (blank) => blank === 'number' || !filling.values[blank] || filling.values[blank] === before[blank],
      );
      if (isUntouched) abandon(index);
      else focus(undefined);
      return;
    }
    const field = document.activeElement as HTMLInputElement;
    flushSync();
    const fields = [...(field.closest('.clause')?.querySelectorAll('input') ?? [])];
    focus(fields[fields.indexOf(field) + 1]);
  }

  /** The phrases about items, those about flags, and the rest. */
  function phrasesFor(index: number): MenuChoice[][] {
    const offered = PHRASES[list].filter(
      ({ model }) => line.entry.kind === 'on' || !('do' in model && model.do === 'continue'),
    );
    const groups = Map.groupBy(offered, ({ blanks }) => blanks.find((each) => /item|flag/.test(each)));
    return [...groups.values()].map((phrases) =>
      phrases.map((phrase) => ({
        label: phrase.label,
        parts: phrase.parts.map((part) =>
          typeof part === 'string' ? [part, false] : [NOUNS[part.blank], true],
        ),
        run: () => choose(index, phrase),
      })),
    );
  }

  function movesFor(index: number): MenuChoice[] {
    if (list === 'conditions' || index >= clauses.length) return [];
    return [
      ...(index > 0 ? [{ label: 'Do it earlier', run: () => move(index, -1) }] : []),
      ...(index < clauses.length - 1 ? [{ label: 'Do it later', run: () => move(index, 1) }] : []),
    ];
  }
</script>

<div class="lines" bind:this={element}>
  {#each rows as { stored, draft, filling }, index (index)}
    {const words = $derived(stored && !draft ? clauseInWords(stored) : `unfinished: ${filling.label}`)}
    <div
      class="line clause"
      role="group"
      aria-label="{index === 0 ? lead : 'and'} {words}"
      {@attach (row) => on(row, 'keydown', (event) => onkeydown(event, index))}
    >
      <span class="lead">{index === 0 ? lead : 'and'}</span>
      <ClauseWords
        {filling}
        edit={(blank, text) => typing(index, filling, blank, text)}
        onname={(blank, text) => draft && keep(index, typed(filling, blank, text))}
        ondone={(how) => how !== 'blur' && ondone(how, index)}
      />
      <Menu label="Change {noun}" class="icon-button" groups={() => [movesFor(index), ...phrasesFor(index)]}>
        <ChevronDown size={14} />
      </Menu>
      <button
        class="icon-button"
        aria-label="Remove {noun}"
        title="Remove {noun}"
        onmousedown={(event) => event.preventDefault()}
        onclick={() => remove(index)}
      >
        <X size={13} />
      </button>
    </div>
    {#if draft}
      <p class="caution aside unfinished">
        Not stored until its blanks are filled.{stored ? ` Until then: ${clauseInWords(stored)}.` : ''}
      </p>
    {/if}
  {/each}
  <div class="line">
    <span class="lead">{rows.length === 0 ? lead : ''}</span>
    <div>
      <Menu label="Add {noun}" class="link adds" groups={() => phrasesFor(rows.length)} {...rest}>
        <Plus size={12} />{list === 'conditions' ? 'Condition' : 'Effect'}
      </Menu>
    </div>
  </div>
</div>

<style>
  /* A blank that is being filled in needs no warning. */
  .clause:focus-within + .unfinished {
    color: var(--muted);
  }
</style>
