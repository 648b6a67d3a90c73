<!-- A field for prose. Each key changes the world at once, and a burst of typing is one undo step. -->
<script lang="ts">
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
    'data-focus'?: string;
  }
  const { label, value, edit, eager, classic, ...rest }: Props = $props();
  const { editor, view } = useWorkspace();
  const id = $props.id();

  // The world drops spaces at the ends, which the author is in the middle of typing. They show until it says otherwise.
  let typed = $state.raw<{ text: string; gave: string }>();
  const shown = $derived(typed?.gave === value ? typed.text : value);
</script>

<div>
  <textarea
    class="field"
    dir="auto"
    aria-label={label}
    {...rest}
    value={shown}
    oninput={({ currentTarget: { value: text } }) => {
      editor.apply(edit(text), { run: id });
      typed = { text, gave: value };
    }}
    onblur={() => (typed = undefined)}
    onkeydown={(event) => view.leaveOnEscape(event)}
    {@attach (element) => {
      if (eager) element.focus();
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
  p {
    margin-top: 4px;
    color: var(--warn);
    font-size: 12px;
  }
</style>
