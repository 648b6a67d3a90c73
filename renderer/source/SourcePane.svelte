<!-- The world as its text. CodeMirror is loaded only when this is first shown. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { useWorkspace } from '../editor/workspace';
  import NameField from '../fields/NameField.svelte';
  import type { Renamer } from './renaming';
  import './source.css';

  const workspace = useWorkspace();
  const loading = import('./text-view.svelte');

  let renamer = $state.raw<Renamer>();
  // At once, so that nothing typed next goes into the text.
  const onrename = (wanted: Renamer) => flushSync(() => (renamer = wanted));

  function finish(how: string): void {
    renamer = undefined;
    if (how !== 'blur') workspace.view.textRequest = 'focus';
  }
</script>

<section aria-label="Text" data-pane-stop>
  {#await loading then { mountText }}
    <div class="source" {@attach (parent) => untrack(() => mountText(parent, workspace, onrename))}></div>
  {/await}
  {#each renamer ? [renamer] : [] as { role, name, edit } (name)}
    <div class="floating renamer">
      <span class="muted" aria-hidden="true">Rename {role}</span>
      <NameField label="Rename {role}" names={role} value={name} {edit} eager ondone={finish} />
    </div>
  {/each}
</section>

<style>
  section {
    position: relative;
  }
  section,
  .source {
    height: 100%;
  }
  .renamer {
    position: absolute;
    top: 8px;
    right: 20px;
    display: grid;
    gap: 4px;
    width: min(260px, 80%);
    padding: 8px;
    border-radius: 9px;
  }
</style>
