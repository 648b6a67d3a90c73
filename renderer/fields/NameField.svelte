<!--
  A field for a name, with suggestions if it is given some. It commits on Enter, on blur and before any command,
  not on each key, because retyping "Hall 2" passes through "Hall".
-->
<script lang="ts">
  import { mergeProps } from 'bits-ui';
  import { untrack } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { NAME_ROLES, nameRefusal, type Edit, type NameRole } from '../../engine/editor';
  import type { UndoMerge } from '../editor/history.svelte';
  import { useWorkspace } from '../editor/workspace';
  import SuggestionList from './SuggestionList.svelte';
  import { suggest, type Choices } from './suggestions';

  interface Props extends Pick<HTMLInputAttributes, 'class' | 'placeholder'> {
    label: string;
    value: string;
    names: NameRole;
    edit?: (text: string) => Edit;
    /** Is given a name that is accepted, just before its `edit` is made. One that is no part of the world needs no `edit`. */
    onname?: (name: string) => void;
    /** Takes over applying the text, and keeping one that `edit` refuses. */
    oncommit?: (text: string) => void;
    choices?: Choices | undefined;
    merge?: UndoMerge | undefined;
    /** Takes the keys as it appears. */
    eager?: boolean;
    'data-focus'?: string | undefined;
    /** See `View.editNewestRecord`. */
    'data-wording'?: true;
    /**
     * The author is finished here: by Enter, by Escape, or by leaving. `blur` also comes while the field's form is
     * taken down, when the form's props must not be read.
     */
    ondone?: (how: 'enter' | 'escape' | 'blur') => void;
  }
  const { label, value, names, edit, onname, oncommit, choices, merge, eager, ondone, ...rest }: Props =
    $props();
  const { editor, messages } = useWorkspace();
  const id = $props.id();

  let typed = $state<string>();
  let fault = $state<string>();
  let open = $state(false);
  /** The author has moved to a suggestion since the last letter, so Enter takes that. */
  let browsing = false;
  /** A form has many such fields and a list is slow to build, so each waits until its field is entered. */
  let entered = $state(false);
  let wiring = $state.raw<Record<string, unknown>>();
  const suggestions = $derived(open && choices ? suggest(choices, value, typed) : []);

  function setTyped(text: string | undefined): void {
    const wasTyping = typed !== undefined;
    typed = text === value ? undefined : text;
    fault = undefined;
    if (typed !== undefined && edit)
      editor.pending = {
        edit: () => edit(typed ?? value),
        commit() {
          open = false;
          commit(false);
        },
        discard: () => setTyped(undefined),
      };
    else if (wasTyping) editor.pending = undefined;
  }

  /** Applies the text. A refusal is shown here if the author is `staying`, and as a notice if not. */
  function commit(staying: boolean): void {
    const name = typed?.trim() ?? value;
    if (oncommit) {
      setTyped(undefined);
      oncommit(name);
      return;
    }
    const result = name === value ? undefined : edit?.(name);
    if (result && staying && 'refused' in result && !result.choices) {
      fault = result.refused;
      return;
    }
    setTyped(undefined);
    if (!result || !('refused' in result)) onname?.(name);
    if (result) editor.apply(result, merge);
  }

  function finish(): void {
    open = false;
    commit(true);
    if (fault === undefined && !messages.question) ondone?.('enter');
  }

  /** Takes in the field's text. An input method's is left as it is until it is done. */
  function take(input: HTMLInputElement, composing: boolean): void {
    const text = input.value;
    const { oneWord } = NAME_ROLES[names];
    // A space in a one-word name becomes the hyphen that the author would have to type.
    const allowed = (part: string) =>
      (oneWord ? part.trimStart().replace(/\s/g, '-') : part).replaceAll(';', '');
    if (!composing && allowed(text) !== text) {
      const caret = allowed(text.slice(0, input.selectionStart ?? undefined)).length;
      input.value = allowed(text);
      input.setSelectionRange(caret, caret);
    }
    setTyped(input.value);
    if (!composing && text.includes(';')) fault = nameRefusal(names, text)?.refused;
    open = true;
    browsing = false;
  }

  const own = $derived({
    ...rest,
    class: ['field', rest.class],
    ...(choices && { role: 'combobox', 'aria-expanded': false }),
    dir: 'auto' as const,
    'data-edits-world': edit && '',
    'aria-label': label,
    'aria-invalid': fault !== undefined,
    'aria-describedby': fault === undefined ? undefined : id,
    oninput: (event: Event) =>
      take(event.currentTarget as HTMLInputElement, (event as InputEvent).isComposing),
    oncompositionend: (event: Event) => take(event.currentTarget as HTMLInputElement, false),
    onkeydown(event: KeyboardEvent) {
      if (event.isComposing) return;
      const list = document.getElementById(
        (event.target as Element).getAttribute('aria-activedescendant') ?? '',
      );
      browsing ||= /^(Arrow(Up|Down)|Page(Up|Down))$/.test(event.key);
      if (event.key === 'Enter' && !(open && list && browsing)) {
        event.preventDefault();
        fault = undefined;
        finish();
      } else if (event.key === 'Escape') {
        event.preventDefault();
        open = false;
        setTyped(undefined);
        ondone?.('escape');
      }
    },
    onfocus: () => (entered = true),
    onblur() {
      open = browsing = false;
      if (typed !== undefined) commit(false);
      ondone?.('blur');
    },
  });

  let host = $state<Element>();

  function arrive(input: HTMLInputElement) {
    host = input.closest('main, [role="dialog"]') ?? undefined;
    if (untrack(() => eager)) {
      entered = true;
      input.focus();
      input.select();
    }
    return () => setTyped(undefined);
  }
</script>

<div class="name-field">
  <input {...wiring ? mergeProps(own, wiring) : own} value={typed ?? value} {@attach arrive} />
  {#if choices && entered}
    <SuggestionList
      bind:open
      {suggestions}
      {host}
      onwire={(attributes) => (wiring = attributes)}
      onchoose={(text) => {
        setTyped(text);
        finish();
      }}
    />
  {/if}
  {#if fault}<p {id} class="fault" role="alert">{fault}</p>{/if}
</div>

<style>
  .name-field {
    position: relative;
    min-width: 0;
  }
  .fault {
    margin-top: 4px;
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--bad-wash);
    color: var(--bad);
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
