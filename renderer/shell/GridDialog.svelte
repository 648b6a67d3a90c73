<script lang="ts">
  import { counted, gridRefusal, insertGrid, type GridPlan } from '../../engine/editor';
  import { revealSelection, useWorkspace } from '../editor/workspace';
  import Modal from '../ui/Modal.svelte';

  const workspace = useWorkspace();
  const { editor, view, messages } = workspace;
  const close = () => (view.dialog = undefined);

  const plan = $state<{ -readonly [Key in keyof GridPlan]: GridPlan[Key] }>({
    rows: 5,
    columns: 5,
    exits: 'compass',
  });
  const refusal = $derived(gridRefusal(plan));

  function insert(event: Event): void {
    event.preventDefault();
    close();
    const wanted = { ...plan };
    // A room of a grid has six lines.
    messages.during('Insert Grid…', 6 * plan.rows * plan.columns, () =>
      editor.apply(insertGrid(editor.world, editor.cells, wanted), undefined, () =>
        revealSelection(workspace),
      ),
    );
  }
</script>

<Modal title="Insert a grid" onclose={close}>
  <form onsubmit={insert} novalidate>
    <div class="size">
      <label>
        Rows<input
          class="field"
          type="number"
          min="1"
          bind:value={plan.rows}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <label>Columns<input class="field" type="number" min="1" bind:value={plan.columns} /></label>
    </div>
    <div role="radiogroup" aria-label="Exits">
      <label>
        <input type="radio" name="exits" value="compass" bind:group={plan.exits} /> north, south, east and west
      </label>
      <label>
        <input type="radio" name="exits" value="screen" bind:group={plan.exits} /> up, down, left and right
      </label>
    </div>
    <p class={refusal ? 'refused' : 'muted'} aria-live="polite">
      {refusal?.refused ??
        `${counted(plan.rows * plan.columns, 'room')}, each joined both ways to its neighbours.`}
    </p>
    <div class="modal-buttons">
      <button type="button" class="button" onclick={close}>Cancel</button>
      <button class="button primary" disabled={refusal !== undefined}>Insert</button>
    </div>
  </form>
</Modal>

<style>
  form,
  .size {
    display: grid;
    gap: 10px;
  }

  .size {
    grid-template-columns: 1fr 1fr;
  }

  label {
    display: block;
    min-height: 24px;
  }

  .refused {
    color: var(--bad);
  }
</style>
