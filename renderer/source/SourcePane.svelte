<!-- The world as its text. CodeMirror is loaded only when this is first shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useWorkspace } from '../editor/workspace';
  import './source.css';

  const workspace = useWorkspace();
  const loading = import('./text-view.svelte');
</script>

<section aria-label="Text" data-pane-stop>
  {#await loading then { mountText }}
    <div class="source" {@attach (parent) => untrack(() => mountText(parent, workspace))}></div>
  {/await}
</section>

<style>
  section,
  div {
    height: 100%;
  }
</style>
