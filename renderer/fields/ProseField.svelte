<!-- A field for prose. Each key changes the world at once, and a burst of typing is one undo step. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Edit } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';

  /** A field lays out all its text at each key. The text view does not, and takes over beyond these. */
  const MOST = { lines: 2000, characters: 200_000 };

  interface Props {
    label: string;
    value: string;
    edit: (text: string) => Edit;
    placeholder: string;
    /** Takes the keys as it appears. */
    eager?: boolean;
    /** Plain front ends read its first line, so a ";" there is warned about. */
    classic?: boolean;
    /** It starts one line high. `line`: and the file has only one line for it. */
    size?: 'line' | 'list';
    'data-focus'?: string;
  }
  const { label, value, edit, eager, classic, size, ...rest }: Props = $props();
  const { editor, view } = useWorkspace();
  const id = $props.id();

  // The world drops spaces at the ends, which the author is in the middle of typing. They show until it says otherwise.
  let typed = $state.raw<{ text: string; gave: string }>();
  const shown = $derived(typed?.gave === value ? typed.text : value);
  const lines = $derived(value.split('\n', MOST.lines + 1));
  const tooLong = $derived(!typed && (lines.length > MOST.lines || value.length > MOST.characters));
</script>

{#if tooLong}
  <button class="link" onclick={() => view.sendToText('focus')}>
    {label}: too long for this field. Edit it in the text.
  </button>
{:else}
  <div>
    <textarea
      class={['field', { short: size }]}
      dir="auto"
      spellcheck="true"
      aria-label={label}
      {...rest}
      value={shown}
      oninput={({ currentTarget: { value: text } }) => {
        editor.apply(edit(text), { run: id });
        typed = { text, gave: value };
      }}
      onblur={() => (typed = undefined)}
      onkeydown={(event) => {
        if (size === 'line' && event.key === 'Enter' && !event.isComposing) event.preventDefault();
        view.leaveOnEscape(event);
      }}
      {@attach (element) => {
        if (untrack(() => eager)) element.focus();
      }}></textarea>
    {#if typed && /;[ \t]*$/m.test(shown)}
      <p role="alert">
        A ";" that ends a line is not stored.{classic
          ? ' Plain front ends will split this text at any other.'
          : ''}
      </p>
    {:else if classic && lines[0]?.includes(';')}
      <p role="alert">Plain front ends will split this text at its ";". Use a comma or a dash.</p>
    {/if}
  </div>
{/if}

<style>
  textarea {
    display: block;
    field-sizing: content;
    min-height: 58px;
    max-height: 220px;
    padding: 7px 9px;
    resize: none;
  }
  .short {
    min-height: 30px;
    padding: 5px 8px;
  }

  p {
    margin-top: 4px;
    color: var(--warn);
    font-size: 12px;
  }
</style>
