<!-- Writes one of the usual puzzles from a few choices, and says first what that will add. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { chiefLineOf, choicesOf, RECIPES, writePuzzle, type RecipeId } from '../../engine/editor';
  import { goTo, useWorkspace } from '../editor/workspace';
  import Modal from '../ui/Modal.svelte';
  import { prefilled } from './prefill';
  import RecipeField from './RecipeField.svelte';

  const workspace = useWorkspace();
  const { editor, view } = workspace;
  const close = () => (view.dialog = undefined);

  const IDS = Object.keys(RECIPES) as RecipeId[];
  let id = $state<RecipeId>('use');
  /** Each recipe keeps its answers while the author looks at another. */
  const kept = $state(
    Object.fromEntries(IDS.map((each) => [each, prefilled(editor, RECIPES[each].choices)])),
  );
  let form = $state<HTMLElement>();

  const recipe = $derived(RECIPES[id]);
  const answers = $derived(kept[id] ?? {});
  const surveyed = $derived({ world: editor.world, items: editor.items });
  const choices = $derived(choicesOf(surveyed, recipe, answers));
  const puzzle = $derived(writePuzzle(surveyed, editor.cells, recipe, answers));
  const isBlank = $derived(
    choices.some(([key, { asks, optional }]) => typeof asks === 'string' && !optional && !answers[key]),
  );

  function add(): void {
    const edit = puzzle;
    if ('refused' in edit) return;
    close();
    editor.apply(edit, undefined, () => {
      goTo(workspace, { rule: chiefLineOf(editor.world, edit) });
      workspace.view.showForm('rule');
    });
  }

  /** Gives the keys to the next field, or to the first from the list. After the last, it adds the puzzle. */
  function next(): void {
    // An answer may have brought a further field.
    flushSync();
    const fields = [...(form?.querySelectorAll<HTMLElement>('input, select') ?? [])];
    const field = fields[fields.findIndex((each) => each === document.activeElement) + 1];
    if (!field) return add();
    field.focus();
    if (field instanceof HTMLInputElement) field.select();
  }
</script>

<Modal title="Add a puzzle" width={1040} onclose={close}>
  <div class="columns">
    <div role="radiogroup" aria-label="Recipes">
      {#each IDS as each (each)}
        <label class="option">
          <input
            class="unseen"
            type="radio"
            name="recipe"
            value={each}
            bind:group={id}
            onkeydown={({ key }) => key === 'Enter' && next()}
          />
          {RECIPES[each].title}
        </label>
      {/each}
    </div>
    <div class="recipe">
      <p>{recipe.summary}</p>
      {#key id}
        <!-- A field that is taken down still answers, and that is for its own recipe. -->
        {const own = untrack(() => answers)}
        <div class="choices" bind:this={form}>
          {#each choices as [key, choice] (key)}
            <RecipeField
              {choice}
              answer={own[key] ?? ''}
              room={own.room ?? ''}
              onanswer={(answer) => (own[key] = answer)}
              onnext={next}
            />
          {/each}
        </div>
      {/key}
    </div>
    <div class="preview">
      <h3 class="heading">What this adds</h3>
      {#if 'refused' in puzzle}
        <p class={isBlank ? 'muted' : 'refused'} role="status">{puzzle.refused}</p>
      {:else}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys scroll to it) -->
        <ul tabindex="0" aria-label="What this adds">
          {#each puzzle.preview as sentence, index (index)}<li>{sentence}</li>{/each}
        </ul>
      {/if}
    </div>
  </div>
  <div class="modal-buttons">
    <button class="button" onclick={close}>Cancel</button>
    <button class="button primary" disabled={'refused' in puzzle} onclick={add}>Add Puzzle</button>
  </div>
</Modal>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 210px minmax(0, 6fr) minmax(0, 5fr);
    gap: 10px;
    height: 460px;
    min-height: 0;

    & > div {
      position: relative;
      overflow-y: auto;
    }
  }
  label:hover {
    background: var(--hover);
  }
  label:has(:checked) {
    background: var(--accent-wash);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .recipe,
  .preview {
    padding: 4px 4px 4px 14px;
    border-left: 1px solid var(--rule);
  }
  .choices {
    display: grid;
    grid-template-columns: 124px minmax(0, 1fr);
    gap: 6px 10px;
    margin-top: 12px;
  }
  ul {
    display: grid;
    gap: 4px;
    padding-left: 18px;
    list-style: disc;
    user-select: text;
  }
  .refused {
    color: var(--bad);
  }
</style>
