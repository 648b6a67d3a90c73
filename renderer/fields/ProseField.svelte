<!-- A field for prose. Each key changes the world at once, and a burst of typing is one undo step. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Edit } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';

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
</script>

<div>
  <textarea
    class={['field', { short: size }]}
    dir="auto"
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
  {#if classic && value.split('\n')[0]?.includes(';')}
    <p role="alert">Plain front ends will split this text at its ";". Use a comma or a dash.</p>
  {/if}
</div>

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
