<!-- A field for a label's text. It commits on Enter, on blur and before any command, so that retyping never deletes the label. -->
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
    'data-focus'?: string;
    /** The author is finished here, or a command has applied the text. */
    ondone: (how: 'enter' | 'escape' | 'blur' | 'command') => void;
  }
  const { label, value, edit, eager, ondone, ...rest }: Props = $props();
  const { editor } = useWorkspace();

  let typed = $state<string>();

  function setTyped(text: string | undefined): void {
    const wasTyping = typed !== undefined;
    // The field is also left as it is taken down, when `value` must not be read.
    typed = text === undefined || text === value ? undefined : text;
    if (typed !== undefined)
      editor.pending = {
        edit: () => edit(typed ?? value),
        commit: () => finish('command'),
        discard: () => setTyped(undefined),
      };
    else if (wasTyping) editor.pending = undefined;
  }

  function finish(how: Parameters<typeof ondone>[0]): void {
    const made = typed === undefined || how === 'escape' ? undefined : edit(typed);
    setTyped(undefined);
    if (made) editor.apply(made);
    ondone(how);
  }
</script>

<textarea
  class="field"
  dir="auto"
  spellcheck="true"
  aria-label={label}
  {...rest}
  value={typed ?? value}
  oninput={({ currentTarget }) => setTyped(currentTarget.value)}
  onblur={() => finish('blur')}
  onkeydown={(event) => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    finish(event.key === 'Enter' ? 'enter' : 'escape');
  }}
  {@attach (element) => {
    if (untrack(() => eager)) {
      element.focus();
      element.select();
    }
    return () => untrack(() => typed !== undefined && setTyped(undefined));
  }}></textarea>

<style>
  textarea {
    display: block;
    flex: none;
    field-sizing: content;
    max-height: 220px;
    resize: none;
  }
</style>
